// Marking a guess: whether it is right, a hint if it is not, and at last the answer.
#include "study/lesson/slide.h"

#include "base/number.h"
#include "study/words/explain.h"
#include "study/words/world.h"

#include <string.h>

// A guess at the next try is right within this share of the step to it.
static const double TRY_SLACK = 0.1;

const char *slide_ask(const Slide *slide) {
    static const char *const usual[QUESTION_COUNT] = {[QUESTION_NONE] = "",
                                                      [QUESTION_AIM] = "Where would you aim?",
                                                      [QUESTION_PROBE] =
                                                          "Which time will the search try next?",
                                                      [QUESTION_CHOICE] = "Which is it?",
                                                      [QUESTION_NUMBER] = "What is the number?"};
    return slide->question != QUESTION_NONE && slide->words[WORDING_ASK].length > 0
               ? slide_words(slide, WORDING_ASK)
               : usual[slide->question];
}

static Sentence filled(const Slide *slide, const Scene *scene, Studies *studies, Wording wording) {
    Text text = {0};
    slide_fill(scene, studies, slide_words(slide, wording), &text);
    const Sentence words = sentence("%s", text_string(&text));
    text_free(&text);
    return words;
}

// An answer in fixed words was written for the outcome that the slide expects.
static bool answer_known(const Slide *slide, const Scene *scene, Studies *studies) {
    return placeholder_any(slide_words(slide, WORDING_ANSWER)) ||
           slide_stands(slide, scene, studies);
}

int slide_right_choice(const Slide *slide, const Scene *scene, Studies *studies) {
    if (slide->question != QUESTION_CHOICE || !answer_known(slide, scene, studies))
        return -1;
    const Sentence answer = filled(slide, scene, studies, WORDING_ANSWER);
    for (int i = 0; i < slide_choices(slide); i++)
        if (strcmp(answer.text, filled(slide, scene, studies, wording_choice(i)).text) == 0)
            return i;
    return -1;
}

int slide_tries_shown(const Slide *slide, int tries) {
    return min_int(max_int(slide->scene.view.step, 1), tries - 1);
}

// The try that the class is to place; NULL when the search has none.
static const TraceStep *next_try(const Slide *slide, const Study *study) {
    const Trace *trace = &study->trace;
    return trace->construction == CONSTRUCTION_SEARCH && trace->count > 1
               ? &trace->steps[slide_tries_shown(slide, trace->count)]
               : NULL;
}

static double shown_time(const Scene *scene, double t) {
    return units_shown(&scene->terms.units, DIM_TIME, t);
}

double slide_right_number(const Slide *slide, const Scene *scene, Studies *studies) {
    if (slide->question == QUESTION_PROBE) {
        const TraceStep *next = next_try(slide, studies_study(studies));
        return next ? shown_time(scene, next->t) : NAN;
    }
    if (slide->question != QUESTION_NUMBER || !answer_known(slide, scene, studies))
        return NAN;
    Text sum = {0};
    double value = NAN;
    Error ignored;
    slide_fill_exactly(scene, studies, slide_words(slide, WORDING_ANSWER), &sum);
    const bool read = slide_read_number(slide, text_string(&sum), &value, &ignored);
    text_free(&sum);
    return read ? value : NAN;
}

static double tolerance_of(const Slide *slide, const Scene *scene, Studies *studies, double right) {
    double tolerance = 0;
    Error ignored;
    if (slide->question == QUESTION_PROBE && slide->words[WORDING_TOLERANCE].length == 0) {
        const TraceStep *next = next_try(slide, studies_study(studies));
        return next ? TRY_SLACK * shown_time(scene, fabs(next->t - next[-1].t)) : 0;
    }
    return slide_tolerance(slide, right, &tolerance, &ignored) ? tolerance : 0;
}

static Study *aimed(const Scene *scene, double angle) {
    Scene by_hand = *scene;
    by_hand.rules.by_hand = true;
    by_hand.rules.hand_angle = angle;
    Study *study = study_new();
    study_update(study, &by_hand);
    return study;
}

bool slide_correct(const Slide *slide, const Scene *scene, Studies *studies, Guess guess) {
    if (!guess.made || slide->question == QUESTION_NONE)
        return false;
    if (slide->question == QUESTION_CHOICE)
        return guess.value >= 0 && guess.value == slide_right_choice(slide, scene, studies);
    if (slide->question == QUESTION_AIM) {
        Rules rules = scene->rules;
        rules.by_hand = true;
        rules.hand_angle = isnan(guess.value) ? 0 : guess.value;
        const Result result = result_of(&rules, NULL);
        return isnan(guess.value) ? isnan(result_earliest(&result)) : result_hit(&result);
    }
    const double right = slide_right_number(slide, scene, studies);
    // An answer on the very edge of the tolerance must not be lost to rounding.
    return fabs(guess.value - right) <=
           tolerance_of(slide, scene, studies, right) + 1e-9 * fabs(right);
}

static Label with_unit(const Slide *slide, double value) {
    const Label unit = slide_unit(slide);
    const bool spaced = unit.text[0] && strcmp(unit.text, "°") != 0 && strcmp(unit.text, "%") != 0;
    return label("%s%s%s", number_digits(value, fabs(value) < 1e4 ? 4 : 9).text, spaced ? " " : "",
                 unit.text);
}

Sentence slide_guess_words(const Slide *slide, const Scene *scene, Studies *studies, Guess guess) {
    if (slide->question == QUESTION_AIM)
        return say(&scene->terms, isnan(guess.value) ? "It cannot be hit" : "{angle}",
                   AS_DIRECTION("angle", angle_wrap(guess.value), DECIMALS(1)));
    if (slide->question == QUESTION_CHOICE)
        return guess.value >= 0 && guess.value < slide_choices(slide)
                   ? filled(slide, scene, studies, wording_choice((int)guess.value))
                   : (Sentence){0};
    return sentence("%s", with_unit(slide, guess.value).text);
}

Sentence slide_mistake(const Slide *slide, const Scene *scene, Studies *studies, Guess guess) {
    const Terms *terms = &scene->terms;
    if (slide->question == QUESTION_AIM && isnan(guess.value))
        return say(terms, "There is a way to hit it.");
    if (slide->question == QUESTION_AIM) {
        Study *study = aimed(scene, guess.value);
        const Sentence hint = explain_hint(study);
        study_free(study);
        return hint.text[0] ? hint : say(terms, "That aim misses.");
    }
    const double right = slide_right_number(slide, scene, studies);
    if (isnan(right))
        return say(terms, "Not quite.");
    if (slide->question == QUESTION_PROBE)
        return say(terms, guess.value > right ? "That is too late." : "That is too early.");
    if (fabs(guess.value + right) <= tolerance_of(slide, scene, studies, right))
        return say(terms, "Check the sign.");
    return say(terms, guess.value > right ? "That is too high." : "That is too low.");
}

Sentence slide_hint(const Slide *slide, const Scene *scene, Studies *studies, Guess guess) {
    return words_then(slide_mistake(slide, scene, studies, guess),
                      filled(slide, scene, studies, WORDING_HINT));
}

// The number that a choice starts with, or NaN.
static double leading_number(const char *text) {
    double value = 0;
    Error ignored;
    const char *degrees = strstr(text, "°");
    const int length = min_int((int)strcspn(text, " "), degrees ? (int)(degrees - text) : 100);
    return number_parse(label("%.*s", length, text).text, &value, &ignored) ? value : NAN;
}

static Sentence judge_answer(const Slide *slide, const Scene *scene, Studies *studies,
                             Guess guess) {
    const bool choice = slide->question == QUESTION_CHOICE;
    const double right = slide_right_number(slide, scene, studies);
    if (choice ? !answer_known(slide, scene, studies) : isnan(right))
        return (Sentence){0};
    const Sentence answer = choice ? filled(slide, scene, studies, WORDING_ANSWER)
                                   : sentence("%s", with_unit(slide, right).text);
    const Sentence given = slide_guess_words(slide, scene, studies, guess);
    const double off =
        choice ? leading_number(given.text) - leading_number(answer.text) : guess.value - right;
    const char *words = !guess.made                                   ? "Answer: {answer}"
                        : slide_correct(slide, scene, studies, guess) ? "Right: {answer}"
                        : off > 0 ? "Answer: {answer}. Your guess was {off} too high."
                        : off < 0 ? "Answer: {answer}. Your guess was {off} too low."
                                  : "Not this time. Answer: {answer}";
    return say(&scene->terms, words, AS_TEXT("answer", answer.text),
               AS_NUMBER("off", fabs(off), DIGITS(4)));
}

static Sentence judge_try(const Slide *slide, const Study *study, Guess guess) {
    const Terms *terms = &study->scene.terms;
    const TraceStep *next = next_try(slide, study);
    if (!next)
        return say(terms, "The search has stopped: there is no next try.");
    const Units *units = &terms->units;
    const double t = units_round(units, DIM_TIME, next->t, 2);
    const double mine =
        units_round(units, DIM_TIME, units_unshown(units, DIM_TIME, guess.value), 2);
    const char *words =
        !guess.made ? "Try {n} is at {t}."
        : mine > t  ? "Try {n} is at {t}. Your guess of {mine:bare} was {off:bare} too late."
        : mine < t  ? "Try {n} is at {t}. Your guess of {mine:bare} was {off:bare} too early."
                    : "Try {n} is at {t}. Your guess was exact.";
    return say(terms, words, AS_NUMBER("n", (double)(next - study->trace.steps) + 1),
               AS_TIME("t", t), AS_TIME("mine", mine), AS_TIME("off", fabs(mine - t)));
}

static Sentence judge_aim(const Scene *scene, const Study *study, bool revealed) {
    Rules rules = scene->rules;
    rules.by_hand = true;
    const Shot shot = result_of(&rules, NULL).shot;
    const double mine = number_round(angle_wrap(rules.hand_angle), 1);
    const double exact = number_round(study_true_angle(study), 1);
    const Sentence outcome =
        say(&scene->terms,
            shot.hit ? "Your aim of {mine} hits." : "Your aim of {mine} misses by {miss}.",
            AS_DIRECTION("mine", mine), AS_LENGTH("miss", shot.miss, DECIMALS(1)));
    if (!revealed)
        return outcome;
    return words_then(
        outcome, say(&scene->terms,
                     isnan(exact) ? "No exact aim exists." : "It is {off} from the exact {exact}.",
                     AS_ANGLE("off", number_round(fabs(angle_wrap(mine - exact)), 1)),
                     AS_DIRECTION("exact", exact)));
}

Sentence slide_aim_outcome(const Scene *scene, Studies *studies) {
    return judge_aim(scene, studies_study(studies), false);
}

Sentence slide_judge(const Slide *slide, const Scene *scene, Studies *studies, Guess guess) {
    switch (slide->question) {
    case QUESTION_AIM:
        return guess.made && isnan(guess.value) ? slide_answer(slide, scene, studies)
                                                : judge_aim(scene, studies_study(studies), true);
    case QUESTION_PROBE:
        return judge_try(slide, studies_study(studies), guess);
    case QUESTION_CHOICE:
    case QUESTION_NUMBER:
        return judge_answer(slide, scene, studies, guess);
    default:
        return (Sentence){0};
    }
}

Sentence slide_answer(const Slide *slide, const Scene *scene, Studies *studies) {
    if (slide->question != QUESTION_AIM)
        return slide_judge(slide, scene, studies, (Guess){0});
    const double lead = angle_wrap(study_true_angle(studies_study(studies)) - slide_bearing(scene));
    return say(&scene->terms,
               isnan(lead) ? "No exact aim exists."
               : lead < 0  ? "The exact aim is {lead} anticlockwise from the {target}’s start."
                           : "The exact aim is {lead} clockwise from the {target}’s start.",
               AS_ANGLE("lead", fabs(lead), DECIMALS(1)));
}

void slide_conclusion(const Slide *slide, const Scene *scene, Studies *studies, Text *words) {
    if (slide_stands(slide, scene, studies)) {
        slide_fill(scene, studies, slide_words(slide, WORDING_REVEAL), words);
        return;
    }
    // With nothing dragged, the mistake is the author's.
    for (int i = 0; i < slide->claim_count && scene_same(scene, &slide->scene); i++) {
        const Claim *claim = &slide->claims[i];
        if (slide_claim_met(scene, studies, claim))
            continue;
        text_add(words, "This slide expects {%s} to be “%s”, but it is “%s”.",
                 claim->placeholder.text, claim->value.text,
                 slide_claim_actual(scene, studies, claim).text);
        return;
    }
    const History *history = studies_history(studies);
    text_add(words, "%s",
             words_then(say(&scene->terms, "Not as the slide had it."),
                        history ? explain_world(history, history_last(history))
                                : explain_verdict(studies_study(studies)))
                 .text);
}
