#include "study/lesson/slide.h"

#include "scene/follow.h"
#include "study/code/scripts.h"

#include <ctype.h>
#include <string.h>

// A guess at the next try is right within this share of the step to it.
static const double TRY_SLACK = 0.1;
// An aim within this many degrees of the line of sight has no lead.
static const double STRAIGHT = 1;

bool slide_answer_known(const Slide *slide, const Scene *scene, Studies *studies) {
    return placeholder_any(slide_words(slide, WORDING_ANSWER)) ||
           slide_stands(slide, scene, studies);
}

// In the lesson's own language, whoever reads it, and with either decimal mark as a point.
static Sentence as_marked(const Slide *slide, const Scene *scene, Studies *studies,
                          Wording wording) {
    const Language *before = slide_use_language(studies, language_at(0));
    Sentence words = slide_filled(slide, scene, studies, wording);
    language_use(before);
    for (char *at = words.text; slide->language && (at = strchr(at, ',')); at++)
        if (at > words.text && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]))
            *at = '.';
    return words;
}

int slide_right_choice(const Slide *slide, const Scene *scene, Studies *studies) {
    if (slide->question != QUESTION_CHOICE || !slide_answer_known(slide, scene, studies))
        return -1;
    const Sentence answer = as_marked(slide, scene, studies, WORDING_ANSWER);
    for (int i = 0; i < slide_choices(slide); i++)
        if (strcmp(answer.text, as_marked(slide, scene, studies, wording_choice(i)).text) == 0)
            return i;
    return -1;
}

int slide_tries_shown(const Slide *slide, int tries) {
    return min_int(max_int(slide->scene.view.step, 1), tries - 1);
}

const TraceStep *slide_next_try(const Slide *slide, const Study *study) {
    const Trace *trace = &study->trace;
    return trace->construction == CONSTRUCTION_SEARCH && trace->count > 1
               ? &trace->steps[slide_tries_shown(slide, trace->count)]
               : NULL;
}

// Whether the answer is one placeholder and nothing else.
static bool lone_placeholder(const Slide *slide, Placeholder *placeholder) {
    const char *answer = slide_words(slide, WORDING_ANSWER);
    Piece piece = {.next = answer + strspn(answer, " \n")};
    return placeholder_next(&piece) && piece.braced && !piece.next[strspn(piece.next, " \n")] &&
           placeholder_parse(piece.start, piece.length, placeholder, NULL);
}

static bool same_kind(Dimension one, Dimension other) {
    const Powers a = units_powers(one), b = units_powers(other);
    return a.length == b.length && a.time == b.time && a.angle == b.angle;
}

// A lone placeholder is in the scene's units, and is converted. A sum is read as a pupil's is.
static bool work_out(const Slide *slide, const Scene *scene, Studies *studies, double *value,
                     Error *error) {
    const AnswerUnit unit = slide_answer_unit(slide);
    Placeholder lone;
    if (unit.dimension == DIM_NUMBER || !lone_placeholder(slide, &lone) ||
        placeholder_dimension(&lone) == DIM_NUMBER) {
        Text sum = {0};
        slide_fill_exactly(scene, studies, slide_words(slide, WORDING_ANSWER), &sum);
        const bool read = slide_read_number(slide, text_string(&sum), value, error);
        text_free(&sum);
        return read;
    }
    const Dimension dimension = placeholder_dimension(&lone);
    if (!same_kind(dimension, unit.dimension))
        return error_input(
            error, "it is in {given}, which cannot be turned into {wanted}",
            AS_TEXT("given", units_spoken(&scene->terms.units, dimension, false).text),
            AS_TEXT("wanted", slide_unit_shown(slide).text));
    *value = slide_fact_number(scene, studies, &lone) / (unit.convertible ? unit.size : 1);
    if (lone.decimals >= 0)
        *value = number_round(*value, lone.decimals);
    return isfinite(*value) || error_input(error, "this scene has no such number");
}

double slide_right_number(const Slide *slide, const Scene *scene, Studies *studies) {
    if (slide->question == QUESTION_PROBE) {
        const TraceStep *next = slide_next_try(slide, studies_study(studies));
        return next ? units_shown(&scene->terms.units, DIM_TIME, next->t) : NAN;
    }
    double value = NAN;
    const bool known = slide->question == QUESTION_NUMBER &&
                       slide_answer_known(slide, scene, studies) &&
                       work_out(slide, scene, studies, &value, NULL);
    return known ? value : NAN;
}

bool slide_check_answer(const Slide *slide, const Scene *scene, Studies *studies, Error *error) {
    double value = 0;
    if (slide->question == QUESTION_NONE && slide->level.task == TASK_NONE)
        return true;
    const KeyedScriptError broken = study_script_error(studies_study(studies));
    if (!keyed_script_error_check(&broken, error))
        return false;
    if (slide->question == QUESTION_NONE || slide->question == QUESTION_AIM)
        return true;
    if (slide->question == QUESTION_PROBE)
        return slide_next_try(slide, studies_study(studies)) ||
               error_input(error, "the search has no next try");
    if (!slide_answer_known(slide, scene, studies))
        return error_input(error, "the scene does not do what the slide expects");
    if (slide->question == QUESTION_CHOICE)
        return slide_right_choice(slide, scene, studies) >= 0 ||
               error_input(
                   error, "“{answer}” is not one of the choices",
                   AS_TEXT("answer", slide_filled(slide, scene, studies, WORDING_ANSWER).text));
    return work_out(slide, scene, studies, &value, error) ||
           error_prefix(error, "%.100s", slide_words(slide, WORDING_ANSWER));
}

double slide_difference(const Slide *slide, double value, double right) {
    const AnswerUnit unit = slide_answer_unit(slide);
    Placeholder lone;
    const bool angle = unit.dimension == DIM_NUMBER && lone_placeholder(slide, &lone)
                           ? same_kind(placeholder_dimension(&lone), DIM_ANGLE)
                           : unit.dimension == DIM_ANGLE;
    return angle ? remainder(value - right, 360 / unit.size) : value - right;
}

static bool is_near(const Slide *slide, const Study *study, double value, double right) {
    const TraceStep *next = slide->question == QUESTION_PROBE ? slide_next_try(slide, study) : NULL;
    double tolerance = 0;
    if (next && slide->words[WORDING_TOLERANCE].length == 0)
        tolerance = TRY_SLACK *
                    units_shown(&study->scene.terms.units, DIM_TIME, fabs(next->t - next[-1].t));
    else if (!slide_tolerance(slide, right, &tolerance, NULL))
        tolerance = 0;
    // An answer on the very edge of the tolerance must not be lost to rounding.
    return fabs(slide_difference(slide, value, right)) <= tolerance + 1e-9 * fabs(right);
}

// Where the question is the heading itself and two will do, whether it is the second.
static bool is_other_heading(const Slide *slide, const Study *study, double value, double right) {
    const Units *units = &study->scene.terms.units;
    return slide->question == QUESTION_NUMBER &&
           placeholder_uses(slide_words(slide, WORDING_ANSWER), FACT_COURSE) &&
           is_near(slide, study, units_shown(units, DIM_DIRECTION, study_heading(study)), right) &&
           is_near(slide, study, value,
                   units_shown(units, DIM_DIRECTION, study_other_heading(study)));
}

// Whether it is within 1% of the time that the bullet takes to where the target starts.
static bool ignores_motion(const Slide *slide, const Scene *scene, double value) {
    const AnswerUnit unit = slide_answer_unit(slide);
    const double frames = scene_range(scene) / scene->rules.bullet.speed;
    const double time = units_shown(&scene->terms.units, DIM_TIME, frames) / unit.size;
    const bool may_be_time = unit.dimension == DIM_TIME || !slide_unit(slide).text[0];
    return may_be_time && fabs(value - time) <= 0.01 * time;
}

static GuessGrade grade_number(const Slide *slide, const Scene *scene, Studies *studies,
                               double value) {
    const double right = slide_right_number(slide, scene, studies);
    if (isnan(right))
        return GRADE_UNANSWERABLE;
    const Study *study = studies_study(studies);
    if (is_near(slide, study, value, right) || is_other_heading(slide, study, value, right))
        return GRADE_RIGHT;
    if (slide->question == QUESTION_PROBE)
        return value > right ? GRADE_TOO_LATE : GRADE_TOO_EARLY;
    if (is_near(slide, study, -value, right))
        return GRADE_WRONG_SIGN;
    if (ignores_motion(slide, scene, value))
        return GRADE_IGNORED_MOTION;
    return slide_difference(slide, value, right) > 0 ? GRADE_TOO_HIGH : GRADE_TOO_LOW;
}

Study *grade_study_aim(const Scene *scene, double angle) {
    Scene by_hand = *scene;
    by_hand.rules.by_hand = true;
    by_hand.rules.hand_angle = angle_wrap(angle);
    Study *study = study_new();
    study_update(study, &by_hand);
    return study;
}

GuessGrade grade_aim(const Study *aimed) {
    if (result_hit(&aimed->result))
        return GRADE_RIGHT;
    const double bearing = slide_bearing(&aimed->scene);
    const double exact = angle_wrap(study_true_angle(aimed) - bearing);
    const double lead = angle_wrap(aimed->scene.rules.hand_angle - bearing);
    return isnan(exact)               ? GRADE_FIRED_IN_VAIN
           : fabs(lead) < STRAIGHT    ? GRADE_NO_LEAD
           : lead * exact < 0         ? GRADE_WRONG_SIDE
           : fabs(lead) < fabs(exact) ? GRADE_SHORT_LEAD
                                      : GRADE_LONG_LEAD;
}

GuessGrade grade_no_shot(const Study *study) {
    return isnan(result_earliest(&study->result)) ? GRADE_RIGHT : GRADE_SAID_IMPOSSIBLE;
}

GuessGrade grade_guess(const Slide *slide, const Scene *scene, Studies *studies, Guess guess) {
    if (!guess.made || slide->question == QUESTION_NONE)
        return GRADE_NONE;
    if (result_fault(&studies_study(studies)->result) != SCRIPT_FINE)
        return GRADE_UNANSWERABLE;
    if (slide_takes_number(slide))
        return grade_number(slide, scene, studies, guess.value);
    if (slide->question == QUESTION_CHOICE) {
        const int right = slide_right_choice(slide, scene, studies);
        return right < 0              ? GRADE_UNANSWERABLE
               : guess.value == right ? GRADE_RIGHT
                                      : (GuessGrade)(GRADE_CHOICE + (int)guess.value);
    }
    if (isnan(guess.value))
        return grade_no_shot(studies_study(studies));
    Study *aimed = grade_study_aim(scene, guess.value);
    const GuessGrade grade = grade_aim(aimed);
    study_free(aimed);
    return grade;
}
