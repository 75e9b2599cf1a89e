// What each placeholder stands for.
#include "study/lesson/slide.h"

#include "base/utf8.h"
#include "base/words/notation.h"
#include "scene/follow.h"
#include "scene/keys/field.h"
#include "sim/gun.h"
#include "study/modes/mode.h"
#include "study/shot/parabola.h"
#include "study/words/explain.h"
#include "study/words/world.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { USUAL_DECIMALS = 2, MOST_COMPARED = 2000, FRAMES_SEARCHED = 600 };

double slide_bearing(const Scene *scene) {
    return vec_angle(vec_sub(scene->rules.target.position, scene->rules.shooter.position));
}

static double lead_of(const Study *study, double angle) {
    return fabs(angle_wrap(angle - slide_bearing(&study->scene)));
}

// The index of the nth of `count` things, or −1.
static int nth(double n, int count) {
    return n >= 1 && n <= count && n == floor(n) ? (int)n - 1 : -1;
}

static double shot_number(const Study *study, Fact fact, double n) {
    const Result *result = &study->result;
    const Trace *trace = &study->trace;
    const Rules *rules = &study->scene.rules;
    const int probe = trace->construction == CONSTRUCTION_SEARCH ? nth(n, trace->count) : -1;
    const int root = nth(n, study->true_roots.count);
    // A, B and D have no dimension of their own, so they are given as they are shown.
    const QuadraticWork shown = parabola_shown(&trace->quadratic, &study->scene.terms.units);
    const bool quadratic = trace->construction == CONSTRUCTION_QUADRATIC;
    switch (fact) {
    case FACT_TIME:
        return result->solution.time;
    case FACT_TRUE_TIME:
        return result_earliest(result);
    case FACT_PROBES:
        return result->answer.evaluations;
    case FACT_REPEATS:
        return trace->count > MOST_COMPARED ? NAN : (double)study_repeats(study, trace->count);
    case FACT_MISS:
        return result->solution.fires ? result->shot.miss : NAN;
    case FACT_CONTACT:
        return result_hit(result) ? result->shot.contact - result->shot.fired : NAN;
    case FACT_RANGE:
        return scene_range(&study->scene);
    case FACT_SPEED:
        return vec_length(rules->target.velocity);
    case FACT_LEAD:
        return result->solution.fires ? lead_of(study, gun_angle(rules, result->solution.velocity))
                                      : NAN;
    case FACT_TRUE_LEAD:
        return lead_of(study, study_true_angle(study));
    case FACT_COURSE:
        return study_heading(study);
    case FACT_CLOSEST:
        return result->solution.fires ? result->shot.closest - result->shot.fired : NAN;
    case FACT_LEAST_SPEED:
        return gun_least_speed(rules);
    case FACT_A:
        return quadratic ? shown.a : NAN;
    case FACT_B:
        return quadratic ? shown.b : NAN;
    case FACT_C:
        return quadratic ? trace->quadratic.c : NAN;
    case FACT_D:
        return quadratic ? shown.d : NAN;
    case FACT_DISTANCE:
        return vec_distance(study_predicted(study, n), study_reach_centre(study, n));
    case FACT_REACH:
        return study_reach(study, n);
    case FACT_BDIF:
        return study_bdif(study, n);
    case FACT_SLOPE:
        return problem_slope(&study->problem, n);
    case FACT_PROBE:
        return probe < 0 ? NAN : trace->steps[probe].t;
    case FACT_PROBE_BDIF:
        return probe < 0 ? NAN : trace->steps[probe].bdif;
    case FACT_ROOT:
        return root < 0 ? NAN : study->true_roots.at[root];
    default:
        return NAN;
    }
}

static double first_lock(const History *history) {
    const ModeStudy *mode = mode_study(history_rules(history));
    if (!mode->locked)
        return NAN;
    for (int frame = 0; frame <= history_last(history); frame++)
        if (mode->locked(history_frame(history, frame)))
            return frame;
    return NAN;
}

static double world_number(const History *history, Fact fact, double n) {
    const int round = nth(n, history_shot_count(history));
    const Shot *shot = round < 0 ? NULL : &history_round(history, round)->shot;
    const Frame *frame = n <= history_last(history) ? history_frame(history, n) : NULL;
    switch (fact) {
    case FACT_HITS:
        return history_tally(history, n).hits;
    case FACT_SHOTS:
        return history_tally(history, n).decided;
    case FACT_LOCKED:
        return first_lock(history);
    case FACT_FLIGHT:
        return shot ? shot->closest - history_round(history, 0)->shot.fired : NAN;
    case FACT_MISSED:
        return shot ? shot->miss : NAN;
    case FACT_BARREL:
        return frame ? frame->angle : NAN;
    case FACT_BEARING:
        return frame ? frame->bearing : NAN;
    default:
        return NAN;
    }
}

// The experiment runs a slice at a time, and the winner is the one so far.
static double winner(const Scene *scene, Studies *studies) {
    if (!mode_study(&scene->rules)->breeds)
        return NAN;
    const int shots = evolve_winner(studies_evolution(studies));
    return shots > 0 ? (double)shots : NAN;
}

// For a shooter that keeps firing, the first fault to strike.
static const FaultKind *first_fault(Studies *studies) {
    const History *history = studies_history(studies);
    const FaultKind *kind = history ? NULL : studies_settled(studies)->fault.kind;
    const int last = history ? min_int(history_last(history), FRAMES_SEARCHED) : -1;
    for (int frame = 0; frame <= last && !kind; frame++)
        kind = explain_world_fault(history, frame).kind;
    return kind;
}

// A placeholder's value, in the scene's units.
typedef struct Value {
    Label text;
    double number; // NaN for words
    bool missing;
} Value;

static Value in_words(const char *text) {
    return (Value){label("%s", text), NAN, false};
}

// In English a value is written as files have it, so that a slide can `expect` it.
static bool in_english(void) {
    return !language_now()->catalogue;
}

static Value in_figures(double number, int decimals, int usual) {
    const Number shown =
        decimals < 0 ? number_short(number, usual) : number_fixed(number, decimals);
    return (Value){label("%s", language_number(shown).text), number, isnan(number)};
}

// A bearing has three figures.
static Value as_written(const Units *units, Dimension dimension, Value value) {
    Number number;
    utf8_copy(number.text, sizeof number.text, value.text.text);
    value.text = label("%s", words_figures(units, dimension, number).text);
    return value;
}

static Value key_value(const Scene *scene, const Placeholder *placeholder) {
    Key key;
    if (!key_parse(placeholder->key.text, &key, NULL) || key.item >= field_items(scene, key.param))
        return in_figures(NAN, -1, 0);
    const double value = field_number(scene, key);
    if (key.param->type == PARAM_FLAG)
        return in_words(value != 0 ? tr("true") : tr("false"));
    if (key.param->type == PARAM_CHOICE)
        return in_words(in_english()
                            ? param_choice(key.param, (int)value)
                            : param_choice_title(&scene->terms, key.param, (int)value).text);
    const double shown = param_counts_ticks(key.param)
                             ? value
                             : units_shown(&scene->terms.units, key.param->dimension, value);
    // A setting is shown as it was typed.
    return as_written(
        &scene->terms.units, key.param->dimension,
        placeholder->decimals < 0
            ? (Value){label("%s", language_number(number_plain(shown, 9)).text), shown, false}
            : in_figures(shown, placeholder->decimals, 0));
}

double slide_key_number(const Scene *scene, const char *key) {
    return key_value(scene, &(Placeholder){.key = label("%s", key), .decimals = -1}).number;
}

Label slide_key_title(const Scene *scene, const char *key) {
    static const char *const titles[][2] = {{"bullet.speed", N_("{Bullet} speed")},
                                            {"target.speed", N_("{Target} speed")},
                                            {"target.course", N_("{Target} direction")},
                                            {"target.range", N_("{Target} distance")},
                                            {"target.x", N_("{Target} x")},
                                            {"target.y", N_("{Target} y")},
                                            {"target.vx", N_("{Target} x speed")},
                                            {"target.vy", N_("{Target} y speed")},
                                            {"target.radius", N_("{Target} radius")},
                                            {"current.speed", N_("{Current} speed")},
                                            {"halving.step", N_("First step")},
                                            {"scan.step", N_("Scan step")}};
    for (int i = 0; i < COUNT(titles); i++)
        if (strcmp(key, titles[i][0]) == 0)
            return say_label(&scene->terms, titles[i][1]);
    return param_label(&scene->terms, param_find(key));
}

Dimension placeholder_dimension(const Placeholder *placeholder) {
    if (placeholder->fact != FACT_KEY)
        return fact_types[placeholder->fact].dimension;
    const Param *param = param_find(placeholder->key.text);
    return param_counts_ticks(param) ? DIM_NUMBER : param->dimension;
}

static Value measured(const Scene *scene, Studies *studies, const Placeholder *placeholder) {
    const Units *units = &scene->terms.units;
    const Fact fact = placeholder->fact;
    const bool at_time = fact >= FACT_DISTANCE && fact <= FACT_SLOPE;
    const double n =
        at_time ? units_unshown(units, DIM_TIME, placeholder->argument) : placeholder->argument;
    const History *history = studies_history(studies);
    double value = history ? world_number(history, fact, n) : NAN;
    if (isnan(value))
        value = shot_number(studies_study(studies), fact, n);
    const Dimension dimension = fact_types[fact].dimension;
    const double shown = units_shown(units, dimension, value);
    const int usual =
        max_int(USUAL_DECIMALS, units_decimals_for(units, dimension, shown, USUAL_DECIMALS));
    return as_written(units, dimension, in_figures(shown, placeholder->decimals, usual));
}

static Value shot_value(const Scene *scene, Studies *studies, int decimals) {
    const Result *result = &studies_study(studies)->result;
    const Value miss =
        measured(scene, studies, &(Placeholder){.fact = FACT_MISS, .decimals = decimals});
    // Translators: these five are what {shot} stands for in a slide, as in "The shot {shot}." Each
    // follows its subject, and more of the sentence may come after it. "Sent" is for a boat.
    static const char *const sent = NC_("{shot}", "is never sent"),
                             *const fired = NC_("{shot}", "is never fired"),
                             *const passes = NC_("{shot}", "passes {miss} {unit:length} away"),
                             *const hits = NC_("{shot}", "hits"),
                             *const misses = NC_("{shot}", "misses by {miss} {unit:length}");
    const char *words = !result->solution.fires ? (scene_is_journey(scene) ? sent : fired)
                        : result->verdict == VERDICT_PASSES ? passes
                        : result->shot.hit                  ? hits
                                                            : misses;
    return in_words(say_label(&scene->terms, words, AS_TEXT("miss", miss.text.text)).text);
}

static Value accuracy_value(const Study *study) {
    const Solution *answer = &study->result.answer;
    if (answer->outcome != OUTCOME_SOLVED || isnan(answer->time))
        // Translators: what {accuracy} stands for in a slide, as in "Its answer {accuracy}."
        return in_words(tr(NC_("{accuracy}", "is missing")));
    const double gap = fabs(study_bdif(study, answer->time));
    const double tolerance =
        study->trace.tolerance > 0 ? study->trace.tolerance : study->problem.settings.tolerance;
    return in_words(say_label(&study->scene.terms,
                              gap <= tolerance ? NC_("{accuracy}", "is close enough")
                                               : NC_("{accuracy}", "is {gap} out: too far"),
                              AS_LENGTH("gap", gap, DIGITS(3)))
                        .text);
}

static Value value_of(const Scene *scene, Studies *studies, const Placeholder *placeholder) {
    // Translators: a number of meetings. It stands alone as a choice, and is what {meetings} shows.
    static const char *const counts[] = {N_IN("built in", "none"), N_IN("built in", "one"),
                                         N_IN("built in", "two"), N_IN("built in", "three")};
    const Study *study = studies_study(studies);
    const int roots = study->true_roots.count;
    switch (placeholder->fact) {
    case FACT_KEY:
        return key_value(scene, placeholder);
    case FACT_SHOT:
        return shot_value(scene, studies, placeholder->decimals);
    case FACT_ACCURACY:
        return accuracy_value(study);
    case FACT_VERDICT:
        return in_words(in_english() ? verdict_name(study->result.verdict)
                                     : tr(verdict_title(study->result.verdict)));
    case FACT_FAULT: {
        const FaultKind *kind = first_fault(studies);
        return kind ? in_words(in_english() ? kind->name
                                            : say_label(&scene->terms, kind->title,
                                                        AS_COUNT("n", scene->rules.intercept))
                                                  .text)
                    : in_figures(NAN, -1, 0);
    }
    case FACT_ROOTS:
        return roots < COUNT(counts)
                   ? (Value){label("%s", tr_in("built in", counts[roots])), roots, false}
                   : in_figures(roots, 0, 0);
    case FACT_WINNER:
        return in_figures(winner(scene, studies), placeholder->decimals, 0);
    default:
        return measured(scene, studies, placeholder);
    }
}

double slide_fact_number(const Scene *scene, Studies *studies, const Placeholder *placeholder) {
    return value_of(scene, studies, placeholder).number;
}

// The length of the scene's unit that the words start with, as the formatter writes it, or 0.
static size_t unit_length(const Terms *terms, const char *words) {
    const Label known[] = {
        label("°"), label("%%"),
        // Translators: a speed's unit as your slides spell it out: "5 px a frame".
        label(" %s", say_label(terms, "{unit:length} a {unit:one time}").text),
        label(" %s/%s", units_spoken(&terms->units, DIM_LENGTH, false).text,
              units_spoken(&terms->units, DIM_TIME, true).text),
        label(" %s", units_spoken(&terms->units, DIM_LENGTH, false).text),
        label(" %s", units_spoken(&terms->units, DIM_TIME, false).text)};
    for (int i = 0; i < COUNT(known); i++) {
        const size_t length = strlen(known[i].text);
        if (strncmp(words, known[i].text, length) == 0 && !isalpha((unsigned char)words[length]))
            return length;
    }
    return 0;
}

// An author's own bytes cannot open a formula. Like any other control, they are drawn as a box.
static void add_plain(Text *filled, const char *text, int length) {
    for (int i = 0; i < length; i++)
        text_add_bytes(filled, text[i] == *FORMULA_OPEN ? "\x01" : text + i, 1);
}

// Takes what has been gathered between two dollar signs. Maths with a fault is kept as it was
// typed.
static void add_maths(Text *filled, Text *maths, const char *typed, const char *end) {
    const Sentence source = sentence("%.*s", (int)(end - typed), typed);
    if (!placeholder_check(source.text, NULL) ||
        !tex_read(maths->bytes + 1, maths->length - 2, filled, NULL))
        add_plain(filled, typed, (int)(end - typed));
    text_free(maths);
}

static void fill(const Scene *scene, Studies *studies, const char *words, bool exactly,
                 Text *filled) {
    Text maths = {0};
    const char *opening = words;
    for (Piece piece = {.next = words}; placeholder_next(&piece);) {
        Text *to = piece.maths_end ? &maths : filled;
        opening = maths.length == 0 ? piece.source : opening;
        Placeholder placeholder;
        if (piece.braced && placeholder_parse(piece.start, piece.length, &placeholder, NULL)) {
            const Value value = value_of(scene, studies, &placeholder);
            if (exactly && isfinite(value.number) && placeholder.decimals < 0)
                text_add(to, "(%s)", number_exact(value.number).text);
            else
                text_add(to, piece.maths_end ? "\\text{%s}" : "%s", value.text.text);
            piece.next +=
                value.missing && !piece.maths_end ? unit_length(&scene->terms, piece.next) : 0;
        } else if (piece.braced) {
            add_plain(to, piece.source, (int)(piece.next - piece.source));
        } else {
            add_plain(to, piece.start, piece.length);
        }
        if (piece.next == piece.maths_end)
            add_maths(filled, &maths, opening, piece.maths_end);
    }
}

void slide_fill_plainly(const Scene *scene, Studies *studies, const char *words, Text *filled) {
    Text typeset = {0};
    fill(scene, studies, words, false, &typeset);
    formulas_flatten(text_string(&typeset), filled);
    text_free(&typeset);
}

void slide_fill(const Scene *scene, Studies *studies, const char *words, Text *filled) {
    fill(scene, studies, words, false, filled);
}

const Language *slide_use_language(Studies *studies, const Language *language) {
    if (language != language_now())
        studies_study(studies);
    return language_use(language);
}

void slide_say(const Slide *slide, const Scene *scene, Studies *studies, const char *words,
               Text *filled) {
    const Language *before = slide_use_language(studies, slide_language(slide));
    fill(scene, studies, words, false, filled);
    language_use(before);
}

Sentence slide_filled(const Slide *slide, const Scene *scene, Studies *studies, Wording wording) {
    Text text = {0};
    slide_say(slide, scene, studies, slide_shown(slide, wording), &text);
    const Sentence words = sentence("%s", text_string(&text));
    text_free(&text);
    return words;
}

void slide_fill_exactly(const Scene *scene, Studies *studies, const char *words, Text *filled) {
    fill(scene, studies, words, true, filled);
}

Label slide_claim_actual(const Scene *scene, Studies *studies, const Claim *claim) {
    const char *inside = claim->placeholder.text;
    Placeholder placeholder;
    const Language *before = slide_use_language(studies, language_at(0));
    const Label actual = placeholder_parse(inside, (int)strlen(inside), &placeholder, NULL)
                             ? value_of(scene, studies, &placeholder).text
                             : label("none");
    language_use(before);
    return actual;
}

bool slide_claim_met(const Scene *scene, Studies *studies, const Claim *claim) {
    const Label actual = slide_claim_actual(scene, studies, claim);
    return number_in(actual.text) == number_in(claim->value.text) ||
           strcasecmp(actual.text, claim->value.text) == 0;
}

bool slide_stands(const Slide *slide, const Scene *scene, Studies *studies) {
    for (int i = 0; i < slide->claim_count; i++) {
        const Claim *claim = &slide->claims[i];
        const double claimed = number_in(claim->value.text);
        const double actual = number_in(slide_claim_actual(scene, studies, claim).text);
        const bool same_sign = (claimed > 0 && actual > 0) || (claimed < 0 && actual < 0);
        if (!same_sign && !slide_claim_met(scene, studies, claim))
            return false;
    }
    return true;
}
