// The formats for programs (JSON, CSV, log) use ASCII numbers that read back; those for people
// (text, Markdown) use the window's own words and digits.
#include "study/report/report.h"

#include "scene/json/json.h"
#include "study/words/explain.h"

#include <string.h>

const char *const report_format_names[] = {"text", "json", "csv", "markdown", "log", NULL};

static bool is_probe(const Study *study, int index) {
    const TraceStep *step = &study->trace.steps[index];
    return step->kind == STEP_PROBE && isfinite(step->t) && isfinite(step->bdif);
}

static Number full(double value) {
    return isfinite(value) ? number_exact(value + 0.0) : (Number){"null"};
}

static Label full_vector(Vec2 v) {
    return label("{\"x\": %s, \"y\": %s}", full(v.x).text, full(v.y).text);
}

static void json_string(const char *text, Text *out) {
    if (text)
        json_add_string(out, text);
    else
        text_add(out, "null");
}

static void json_shot(const Study *study, Text *out) {
    const Shot *shot = &study->result.shot;
    const Causes *causes = &study->causes;
    if (!study->result.solution.fires) {
        text_add(out, "null");
        return;
    }
    text_add(out, "{\"hit\": %s, \"miss\": %s, \"causes\": {\n", shot->hit ? "true" : "false",
             full(shot->miss).text);
    text_add(out, "    \"solver\": %s,\n    \"model\": %s,\n    \"delay\": %s\n  }}",
             full_vector(causes->solver).text, full_vector(causes->model).text,
             full_vector(causes->delay).text);
}

static void write_json(const Study *study, Text *out) {
    const Result *result = &study->result;
    const Solution *solution = &result->solution;
    text_add(out, "{\n  \"solver\": \"%s\",\n  \"outcome\": \"%s\",\n", study->solver->name,
             outcome_name(solution->outcome));
    text_add(out, "  \"time\": %s,\n  \"true_time\": %s,\n", full(solution->time).text,
             full(result->true_time).text);
    text_add(out, "  \"velocity\": %s,\n  \"evaluations\": %d,\n  \"steps\": [",
             solution->fires ? full_vector(solution->velocity).text : "null",
             solution->evaluations);
    int written = 0;
    for (int i = 0; i < study->trace.count; i++)
        if (is_probe(study, i))
            text_add(out, "%s\n    {\"t\": %s, \"bdif\": %s}", written++ ? "," : "",
                     full(study->trace.steps[i].t).text, full(study->trace.steps[i].bdif).text);
    text_add(out, "%s],\n  \"shot\": ", written ? "\n  " : "");
    json_shot(study, out);
    text_add(out, ",\n  \"intercepts\": [");
    for (int i = 0; i < study->true_roots.count; i++)
        text_add(out, "%s%s", i ? ", " : "", full(study->true_roots.at[i]).text);
    text_add(out, "],\n  \"verdict\": \"%s\",\n  \"fault\": ", verdict_name(result->verdict));
    json_string(fault_name(&study->fault), out);
    if (study->scene.caption[0]) {
        text_add(out, ",\n  \"caption\": ");
        json_string(study->scene.caption, out);
    }
    text_add(out, "\n}\n");
}

// A formula has no probes, so its one row is its answer. The caption is left out, so that no
// spreadsheet can take it for a formula.
static void write_csv(const Study *study, Text *out) {
    text_add(out, "step,t,bdif\n");
    for (int i = 0; i < study->trace.count; i++) {
        const TraceStep *step = &study->trace.steps[i];
        if (isfinite(step->t) && isfinite(step->bdif))
            text_add(out, "%d,%s,%s\n", i + 1, full(step->t).text, full(step->bdif).text);
    }
}

static void write_log(const Study *study, Text *out) {
    for (int i = 0; i < study->trace.count; i++)
        if (is_probe(study, i))
            text_add(out, "frame:%f bdif:%f\n", study->trace.steps[i].t,
                     study->trace.steps[i].bdif);
    text_add(out, "number of tries:%d\n", study->result.answer.evaluations);
}

// On one line, without the control characters that a terminal would obey. In Markdown any ASCII
// punctuation may be escaped, and once it is, nothing in the caption is markup.
static void write_caption(const char *caption, bool markdown, Text *out) {
    caption += strspn(caption, " \t\r\n");
    if (!*caption)
        return;
    for (const unsigned char *at = (const unsigned char *)caption; *at; at++) {
        const bool two_byte_control = at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0;
        if (*at < ' ' || *at == 0x7F || two_byte_control)
            text_add(out, " ");
        else
            text_add(out, "%s%c",
                     markdown && strchr("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~", *at) ? "\\" : "",
                     *at);
        at += two_byte_control;
    }
    text_add(out, "\n\n");
}

// printf pads by bytes, and a minus sign is three.
static void pad_left(const char *text, int width, Text *out) {
    for (const char *at = text; *at; at++)
        width -= (*at & 0xC0) != 0x80;
    text_add(out, "%*s%s", max_int(width, 1), "", text);
}

static void write_probes(const Study *study, bool markdown, Text *out) {
    const int t_width = study->t_decimals + 9, bdif_width = study->bdif_decimals + 10;
    if (markdown)
        text_add(out, "| step | t | bdif | then |\n|---:|---:|---:|---|\n");
    else
        text_add(out, "%6s%*s%*s  then\n", "step", t_width, "t", bdif_width, "bdif");
    for (int step = 1; step <= study->trace.count; step++) {
        const ProbeRow row = explain_probe(study, step);
        if (markdown) {
            text_add(out, "| %d | %s | %s | %s |\n", step, row.t.text, row.bdif.text,
                     row.then.text);
        } else {
            text_add(out, "%6d", step);
            pad_left(row.t.text, t_width, out);
            pad_left(row.bdif.text, bdif_width, out);
            text_add(out, "  %s\n", row.then.text);
        }
    }
}

static void write_working(const Study *study, bool markdown, Text *out) {
    for (int step = 1; step <= study->trace.count; step++) {
        const Working w = explain_working(study, step);
        text_add(out, "%s%s", markdown ? "- `" : "  ", w.name.text);
        if (w.formula.text[0])
            text_add(out, " = %s", w.formula.text);
        if (w.numbers.text[0])
            text_add(out, " = %s", w.numbers.text);
        text_add(out, " %s %s%s\n", w.rounded ? "≈" : "=", w.value.text, markdown ? "`" : "");
    }
}

static Label pair(Vec2 v) {
    return label("(%s, %s)", number_short(number_round(v.x, 2), 2).text,
                 number_short(number_round(v.y, 2), 2).text);
}

static void write_summary(const Study *study, const char *bullet, Text *out) {
    const Result *result = &study->result;
    const Solution *solution = &result->solution;
    text_add(out, "%sOutcome: %s", bullet, outcome_name(solution->outcome));
    if (!isnan(solution->time))
        text_add(out, ", t = %s", number_short(solution->time, 6).text);
    text_add(out, "\n%sEvaluations: %d\n", bullet, solution->evaluations);
    text_add(out, "%sEarliest intercept: %s%s\n", bullet,
             number_short(result_earliest(result), 6).text,
             isnan(result->late_time) ? "" : ", beyond the horizon");
    if (solution->fires)
        text_add(out, "%sBullet velocity: (%s, %s) px/frame\n", bullet,
                 number_short(solution->velocity.x, 6).text,
                 number_short(solution->velocity.y, 6).text);
    if (solution->fires && result->shot.miss >= 0.005)
        text_add(out, "%sCauses of the miss, in px: solver %s, model %s, delay %s\n", bullet,
                 pair(study->causes.solver).text, pair(study->causes.model).text,
                 pair(study->causes.delay).text);
    const bool picked = result->verdict == VERDICT_LATER_ROOT && study_intercept_chosen(study);
    text_add(out, "%sVerdict: %s%s\n\n%s\n", bullet, verdict_name(result->verdict),
             picked ? ", as picked" : "", explain_verdict(study).text);
    const Fault *fault = &study->fault;
    if (!fault->repair_key)
        return;
    const char *quote = *bullet ? "`" : "";
    text_add(out, "%s: %s--set %s=%s", fault->repair.text, quote, fault->repair_key,
             fault->repair_value);
    for (int i = 0; i < COUNT(fault->also) && fault->also[i].key; i++)
        text_add(out, " --set %s=%s", fault->also[i].key, fault->also[i].value);
    text_add(out, "%s\n", quote);
}

static void write_for_people(const Study *study, bool markdown, Text *out) {
    write_caption(study->scene.caption, markdown, out);
    const Arithmetic used = solver_arithmetic(&study->scene.rules.solver);
    text_add(out, "Solver: %s%s\n%s\n\n", study->solver->name,
             used == ARITHMETIC_FIXED   ? ", in 16.16."
             : used == ARITHMETIC_FLOAT ? ", in float."
                                        : ".",
             explain_step(study, 0).text);
    if (study->trace.construction == CONSTRUCTION_SEARCH)
        write_probes(study, markdown, out);
    else
        write_working(study, markdown, out);
    text_add(out, "\n");
    write_summary(study, markdown ? "- " : "", out);
}

void report_study(const Study *study, ReportFormat format, Text *out) {
    if (format == REPORT_JSON)
        write_json(study, out);
    else if (format == REPORT_CSV)
        write_csv(study, out);
    else if (format == REPORT_LOG)
        write_log(study, out);
    else
        write_for_people(study, format == REPORT_MARKDOWN, out);
}
