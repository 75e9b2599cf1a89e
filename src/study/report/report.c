// The formats for programs (JSON, CSV, log) use ASCII numbers that read back; those for people
// (text, Markdown) use the window's own words and digits.
#include "study/report/report.h"

#include "base/utf8.h"
#include "base/words/notation.h"
#include "scene/json/json.h"
#include "sim/gun.h"
#include "study/lesson/slide.h"
#include "study/words/derivation.h"
#include "study/words/explain.h"

#include <string.h>

const char *const report_format_names[] = {"text", "json", "csv", "markdown", "log", NULL};

static bool is_probe(const Study *study, int index) {
    const TraceStep *step = &study->trace.steps[index];
    return step->kind == STEP_PROBE && isfinite(step->t) && isfinite(step->bdif);
}

static Number full_as(const Study *study, Dimension dimension, double value) {
    return json_figures(isfinite(value) ? units_shown(&study->scene.terms.units, dimension, value)
                                        : NAN);
}

static Label full_vector(const Study *study, Dimension dimension, Vec2 value) {
    const Vec2 shown = units_shown_pair(&study->scene.terms.units, dimension, value);
    return label("{\"x\": %s, \"y\": %s}", json_figures(shown.x).text, json_figures(shown.y).text);
}

static void json_shot(const Study *study, Text *out) {
    const Shot *shot = &study->result.shot;
    const Causes *causes = &study->causes;
    if (!study->result.solution.fires) {
        text_add(out, "null");
        return;
    }
    text_add(out, "{\"hit\": %s, \"time\": %s, \"miss\": %s, \"closest\": %s, \"causes\": {\n",
             shot->hit ? "true" : "false",
             full_as(study, DIM_TIME, shot->contact - shot->fired).text,
             full_as(study, DIM_LENGTH, shot->miss).text,
             full_as(study, DIM_TIME, shot->closest - shot->fired).text);
    text_add(out, "    \"solver\": %s,\n    \"model\": %s,\n    \"delay\": %s\n  }}",
             full_vector(study, DIM_LENGTH, causes->solver).text,
             full_vector(study, DIM_LENGTH, causes->model).text,
             full_vector(study, DIM_LENGTH, causes->delay).text);
}

// As it is shown, with its values; to be freed.
static Text caption_of(const Study *study) {
    Text caption = {0};
    Studies *studies = studies_new();
    studies_follow(studies, &study->scene, 1);
    slide_fill_plainly(&study->scene, studies, tr_in("built in", study->scene.caption), &caption);
    studies_free(studies);
    return caption;
}

static void write_json(const Study *study, Text *out) {
    const Result *result = &study->result;
    const Solution *solution = &result->solution;
    const double barrel =
        isnan(study_heading(study)) ? NAN : gun_angle(&study->scene.rules, study->aimed);
    text_add(out, "{\n  \"solver\": \"%s\",\n  \"outcome\": \"%s\",\n",
             solver_at(study->scene.rules.solver.solver)->name, outcome_name(solution->outcome));
    text_add(out, "  \"time\": %s,\n  \"true_time\": %s,\n  \"searched_to\": %s,\n",
             full_as(study, DIM_TIME, solution->time).text,
             full_as(study, DIM_TIME, result_earliest(result)).text,
             full_as(study, DIM_TIME, result->searched_to).text);
    text_add(out, "  \"least_speed\": %s,\n",
             full_as(study, DIM_SPEED, gun_least_speed(&study->scene.rules)).text);
    text_add(
        out, "  \"angle\": %s,\n  \"point\": %s,\n", full_as(study, DIM_DIRECTION, barrel).text,
        isfinite(solution->time) ? full_vector(study, DIM_LENGTH, study_expected_place(study)).text
                                 : "null");
    text_add(out, "  \"velocity\": %s,\n  \"evaluations\": %d,\n  \"steps\": [",
             solution->fires ? full_vector(study, DIM_SPEED, study->aimed).text : "null",
             solution->evaluations);
    int written = 0;
    for (int i = 0; i < study->trace.count; i++)
        if (is_probe(study, i))
            text_add(out, "%s\n    {\"t\": %s, \"bdif\": %s}", written++ ? "," : "",
                     full_as(study, DIM_TIME, study->trace.steps[i].t).text,
                     full_as(study, DIM_LENGTH, study->trace.steps[i].bdif).text);
    text_add(out, "%s],\n  \"shot\": ", written ? "\n  " : "");
    json_shot(study, out);
    text_add(out, ",\n  \"intercepts\": [");
    for (int i = 0; i < study->true_roots.count; i++)
        text_add(out, "%s%s", i ? ", " : "",
                 full_as(study, DIM_TIME, study->true_roots.at[i]).text);
    text_add(out, "],\n  \"verdict\": \"%s\",\n  \"fault\": ", verdict_name(result->verdict));
    if (study->fault.kind)
        json_add_string(out, fault_name(&study->fault));
    else
        text_add(out, "null");
    if (study->scene.caption[0]) {
        text_add(out, ",\n  \"caption\": ");
        Text caption = caption_of(study);
        json_add_string(out, text_string(&caption));
        text_free(&caption);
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
            text_add(out, "%d,%s,%s\n", i + 1, full_as(study, DIM_TIME, step->t).text,
                     full_as(study, DIM_LENGTH, step->bdif).text);
    }
}

// The articles' format, so its time is in ticks.
static void write_log(const Study *study, Text *out) {
    for (int i = 0; i < study->trace.count; i++)
        if (is_probe(study, i))
            text_add(
                out, VERBATIM("frame:%f bdif:%f\n"), study->trace.steps[i].t,
                units_shown(&study->scene.terms.units, DIM_LENGTH, study->trace.steps[i].bdif));
    text_add(out, VERBATIM("number of tries:%d\n"), study->result.answer.evaluations);
}

// On one line, without the control characters that a terminal would obey. In Markdown any ASCII
// punctuation may be escaped, and once it is, nothing in the caption is markup.
static void write_caption(const char *caption, bool markdown, Text *out) {
    caption += strspn(caption, BLANK);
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

// A sentence may hold the user's names, which must not turn into markup.
static void write_words(const char *words, bool markdown, Text *out) {
    for (const char *at = words; *at; at++)
        text_add(out, "%s%c", markdown && strchr("\\`*_[]<&|~$", *at) ? "\\" : "", *at);
}

void report_pad_left(const char *text, int width, Text *out) {
    text_add(out, "%*s%s", max_int(width - utf8_length(text), 0), "", text);
}

static void write_probes(const Study *study, bool markdown, Text *out) {
    const bool trials = study->solver->flies_trials;
    // Translators: the headings of a table of tries. "then" is what the method does next.
    const char *const headings[] = {tr(NC_("heading", "step")),
                                    trials ? tr(NC_("heading", "angle")) : "t",
                                    trials ? tr(NC_("heading", "miss")) : tr(NC_("heading", "gap")),
                                    tr(NC_("heading", "then"))};
    const int widths[] = {6, study->t_decimals + 8, study->bdif_decimals + 9};
    for (int step = 0; step <= study->trace.count; step++) {
        const ProbeRow row = step > 0 ? explain_probe(study, step) : (ProbeRow){0};
        const Label number = label("%d", step);
        const char *const values[] = {number.text, row.t.text, row.bdif.text, row.then.text};
        const char *const *cells = step > 0 ? values : headings;
        if (markdown) {
            text_add(out, "| %s | %s | %s | %s |\n%s", cells[0], cells[1], cells[2], cells[3],
                     step > 0 ? "" : "|---:|---:|---:|---|\n");
            continue;
        }
        for (int i = 0; i < COUNT(widths); i++) {
            report_pad_left(cells[i], max_int(widths[i], utf8_length(headings[i])), out);
            text_add(out, " ");
        }
        text_add(out, " %s\n", cells[3]);
    }
}

static void write_working(const Study *study, bool markdown, Text *out) {
    Derivation derivation;
    derivation_of(study, &derivation);
    for (int i = 0; i < derivation.count; i++) {
        const DerivedLine *line = &derivation.lines[i];
        if (line->note.text[0]) {
            text_add(out, markdown ? "- " : "  ");
            write_words(line->note.text, markdown, out);
            text_add(out, "\n");
        }
        text_add(out, markdown ? "  - `%s`\n" : "    %s\n", notation_plain(line->maths.text).text);
    }
}

static Sentence earliest_line(const Study *study) {
    const Result *result = &study->result;
    return say(&study->scene.terms,
               !isnan(result->searched_to)
                   ? N_("Earliest meeting: none up to {looked}; a later one may still exist")
               : !isnan(result->late_time) ? N_("Earliest meeting: {t:bare}, beyond the horizon")
                                           : N_("Earliest meeting: {t:bare}"),
               AS_TIME("t", result_earliest(result), DECIMALS(6)),
               AS_TIME("looked", result->searched_to));
}

static Quantity cause(const Study *study, const char *slot, Vec2 gap) {
    const Units *units = &study->scene.terms.units;
    return AS_POINT(slot, vec(units_round(units, DIM_LENGTH, gap.x, 2),
                              units_round(units, DIM_LENGTH, gap.y, 2)));
}

static void write_item(const char *bullet, Sentence item, Text *out) {
    text_add(out, "%s", bullet);
    write_words(item.text, *bullet, out);
    text_add(out, "\n");
}

// An aim that allows for a fall or a drift does not point at the place of the meeting.
static Sentence aim_line(const Study *study) {
    const double heading = study_heading(study);
    const Vec2 place = study_expected_place(study);
    const Quantity angle = AS_DIRECTION("angle", heading);
    if (!vec_finite(place) || study_steers(study))
        return say(&study->scene.terms, "Aim: {angle}", angle);
    const double way = vec_angle(vec_sub(place, study->result.shot.muzzle.position));
    return say(&study->scene.terms,
               fabs(angle_wrap(way - heading)) < 1e-3
                   ? N_("Aim: {angle}, at the point {point}")
                   : N_("Aim: {angle}, expecting {the target} at {point}"),
               angle, AS_POINT("point", place));
}

static void write_shot(const Study *study, const char *bullet, Text *out) {
    const Terms *terms = &study->scene.terms;
    const Solution *solution = &study->result.solution;
    const bool adrift = rules_adrift(&study->scene.rules);
    if (!isnan(study_heading(study)))
        write_item(bullet,
                   adrift ? say(terms, "Heading: {angle}; track over the ground: {track}",
                                AS_DIRECTION("angle", study_heading(study)),
                                AS_DIRECTION("track", vec_angle(solution->velocity)))
                          : aim_line(study),
                   out);
    write_item(bullet,
               say(terms,
                   adrift ? N_("Velocity of {the bullet} over the ground: {v}")
                          : N_("Velocity of {the bullet}: {v}"),
                   AS_VELOCITY("v", solution->velocity, DECIMALS(6))),
               out);
    if (study->result.shot.miss >= 0.005 && !study_steers(study) && study->goal == GOAL_MEET)
        write_item(bullet,
                   say(terms,
                       "Causes of the miss, in {unit:length}: method {solver:bare}, model "
                       "{model:bare}, delay {delay:bare}",
                       cause(study, "solver", study->causes.solver),
                       cause(study, "model", study->causes.model),
                       cause(study, "delay", study->causes.delay)),
                   out);
}

static const char *verdict_line(const Study *study) {
    static const char *const lines[] = {
        N_("Verdict: hit"),        N_("Verdict: later root"),
        N_("Verdict: false hit"),  N_("Verdict: missed a possible shot"),
        N_("Verdict: impossible"), N_("Verdict: passes")};
    const Result *result = &study->result;
    if (!isnan(result->searched_to))
        return N_("Verdict: undecided");
    return result->verdict == VERDICT_LATER_ROOT && study_intercept_chosen(study)
               ? N_("Verdict: later root, as picked")
               : lines[result->verdict];
}

static void write_summary(const Study *study, const char *bullet, Text *out) {
    // Translators: what the method itself says about its answer.
    static const char *const outcomes[] = {[OUTCOME_SOLVED] = NC_("outcome", "solved"),
                                           [OUTCOME_UNREACHABLE] = NC_("outcome", "unreachable"),
                                           [OUTCOME_GAVE_UP] = NC_("outcome", "gave up")};
    const Solution *solution = &study->result.solution;
    write_item(bullet,
               say(&study->scene.terms,
                   isnan(solution->time) ? N_("Outcome: {outcome}")
                                         : N_("Outcome: {outcome}, t = {t:bare}"),
                   AS_TEXT("outcome", tr(outcomes[solution->outcome])),
                   AS_TIME("t", solution->time, DECIMALS(6))),
               out);
    // Translators: how many times the method worked out the gap.
    write_item(bullet, say_plain("Evaluations: {n}", AS_COUNT("n", solution->evaluations)), out);
    write_item(bullet, earliest_line(study), out);
    if (solution->fires)
        write_shot(study, bullet, out);
    text_add(out, "%s%s\n\n", bullet, tr(verdict_line(study)));
    write_words(explain_verdict(study).text, *bullet, out);
    text_add(out, "\n");
    const Fault *fault = &study->fault;
    if (!fault->repair_key)
        return;
    const char *quote = *bullet ? "`" : "";
    text_add(out, VERBATIM("%s: %s--set %s=%s"), fault->repair.text, quote, fault->repair_key,
             fault->repair_value);
    for (int i = 0; i < COUNT(fault->also) && fault->also[i].key; i++)
        text_add(out, VERBATIM(" --set %s=%s"), fault->also[i].key, fault->also[i].value);
    text_add(out, "%s\n", quote);
}

static void write_for_people(const Study *study, bool markdown, Text *out) {
    Text caption = caption_of(study);
    write_caption(text_string(&caption), markdown, out);
    text_free(&caption);
    const Arithmetic used = solver_arithmetic(&study->problem.settings);
    const bool meets = study->goal == GOAL_MEET;
    text_add(out, "%s\n",
             say_plain_label(
                 !meets                     ? N_("Goal: {name}.")
                 : used == ARITHMETIC_FIXED ? N_("Method: {name}, in 16.16.")
                 : used == ARITHMETIC_FLOAT ? N_("Method: {name}, in float.")
                                            : N_("Method: {name}."),
                 AS_TEXT("name", meets ? study->solver->name : goal_method(study->goal)->name))
                 .text);
    write_words(explain_step(study, 0).text, markdown, out);
    text_add(out, "\n\n");
    if (study->solver->family == FAMILY_SEARCH)
        write_probes(study, markdown, out);
    else
        write_working(study, markdown, out);
    text_add(out, "\n");
    write_summary(study, markdown ? "- " : "", out);
}

void report_study(const Study *study, ReportFormat format, Text *out) {
    const Language *asked = language_use(report_language(format));
    if (format == REPORT_JSON)
        write_json(study, out);
    else if (format == REPORT_CSV)
        write_csv(study, out);
    else if (format == REPORT_LOG)
        write_log(study, out);
    else
        write_for_people(study, format == REPORT_MARKDOWN, out);
    language_use(asked);
}
