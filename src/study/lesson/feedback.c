// What is said about a guess: a hint while it is wrong, and at last the answer.
#include "study/lesson/slide.h"

#include "study/words/explain.h"
#include "study/words/world.h"

#include <string.h>

const char *slide_ask(const Slide *slide) {
    static const char *const usual[QUESTION_COUNT] = {
        [QUESTION_NONE] = "",
        [QUESTION_AIM] = N_("Where would you aim?"),
        [QUESTION_PROBE] = N_("Which time will the search try next?"),
        [QUESTION_CHOICE] = N_("Which is it?"),
        [QUESTION_NUMBER] = N_("What is the number?")};
    return slide->question != QUESTION_NONE && slide->words[WORDING_ASK].length > 0
               ? slide_shown(slide, WORDING_ASK)
               : tr(usual[slide->question]);
}

static Label with_unit(const Slide *slide, double value) {
    const Label unit = slide_unit_shown(slide);
    const bool spaced = unit.text[0] && strcmp(unit.text, "°") != 0 && strcmp(unit.text, "%") != 0;
    return label("%s%s%s", language_number(number_digits(value, fabs(value) < 1e4 ? 4 : 9)).text,
                 spaced ? " " : "", unit.text);
}

Sentence slide_guess_words(const Slide *slide, const Scene *scene, Studies *studies, Guess guess) {
    if (slide->question == QUESTION_AIM)
        return say(&scene->terms, isnan(guess.value) ? N_("It cannot be hit") : "{angle}",
                   AS_DIRECTION("angle", angle_wrap(guess.value), DECIMALS(1)));
    if (slide->question == QUESTION_CHOICE)
        return guess.value >= 0 && guess.value < slide_choices(slide)
                   ? slide_filled(slide, scene, studies, wording_choice((int)guess.value))
                   : (Sentence){0};
    return sentence("%s", with_unit(slide, guess.value).text);
}

static Sentence direction_of_error(const Slide *slide, const Scene *scene, Studies *studies,
                                   Guess guess) {
    const Terms *terms = &scene->terms;
    if (slide->question == QUESTION_AIM && !isnan(guess.value)) {
        Study *aimed = grade_study_aim(scene, guess.value);
        const Sentence hint = explain_hint(aimed);
        study_free(aimed);
        return hint.text[0] ? hint : say(terms, "That aim misses.");
    }
    const double off =
        slide_difference(slide, guess.value, slide_right_number(slide, scene, studies));
    const GuessGrade grade = grade_guess(slide, scene, studies, guess);
    return say(terms, grade == GRADE_SAID_IMPOSSIBLE ? N_("There is a way to hit it.")
                      : grade == GRADE_TOO_LATE      ? N_("That is too late.")
                      : grade == GRADE_TOO_EARLY     ? N_("That is too early.")
                      : grade == GRADE_WRONG_SIGN    ? N_("Check the sign.")
                      : off > 0                      ? N_("That is too high.")
                      : off < 0                      ? N_("That is too low.")
                                                     : N_("That is not right."));
}

Sentence slide_hint(const Slide *slide, const Scene *scene, Studies *studies, Guess guess) {
    return words_then(direction_of_error(slide, scene, studies, guess),
                      slide_filled(slide, scene, studies, WORDING_HINT));
}

// The number that a choice starts with, or NaN.
static double leading_number(const Slide *slide, const char *text) {
    const Language *before = language_use(slide_language(slide));
    const bool decimal_comma = language_has_decimal_comma();
    language_use(before);
    const char *degrees = strstr(text, "°");
    const int length = min_int((int)strcspn(text, " "), degrees ? (int)(degrees - text) : 100);
    Label number = label("%.*s", length, text);
    char *comma = decimal_comma ? strchr(number.text, ',') : NULL;
    if (comma)
        *comma = '.';
    return number_in(number.text);
}

static Sentence judge_answer(const Slide *slide, const Scene *scene, Studies *studies,
                             Guess guess) {
    const bool choice = slide->question == QUESTION_CHOICE;
    const double right = slide_right_number(slide, scene, studies);
    Error error;
    // With nothing dragged, a question that has no answer is the author's mistake.
    if (!choice && scene_same(scene, &slide->scene) &&
        !slide_check_answer(slide, scene, studies, &error))
        return say(&scene->terms, "This question has no answer: {cause}.",
                   AS_TEXT("cause", error.message));
    if (choice ? !slide_answer_known(slide, scene, studies) : isnan(right))
        return (Sentence){0};
    const Sentence answer = choice ? slide_filled(slide, scene, studies, WORDING_ANSWER)
                                   : sentence("%s", with_unit(slide, right).text);
    const Sentence given = slide_guess_words(slide, scene, studies, guess);
    const double off = choice
                           ? leading_number(slide, given.text) - leading_number(slide, answer.text)
                           : slide_difference(slide, guess.value, right);
    const char *words = !guess.made                                   ? N_("Answer: {answer}")
                        : slide_correct(slide, scene, studies, guess) ? N_("Right: {answer}")
                        : off > 0 ? N_("Answer: {answer}. Your guess was {off} too high.")
                        : off < 0 ? N_("Answer: {answer}. Your guess was {off} too low.")
                                  : N_("That is not right. Answer: {answer}");
    return say(&scene->terms, words, AS_TEXT("answer", answer.text),
               AS_NUMBER("off", fabs(off), DIGITS(4)));
}

static Sentence judge_try(const Slide *slide, const Study *study, Guess guess) {
    const Terms *terms = &study->scene.terms;
    const TraceStep *next = slide_next_try(slide, study);
    if (!next)
        return say(terms, "The search has stopped: there is no next try.");
    const Units *units = &terms->units;
    const double t = units_round(units, DIM_TIME, next->t, 2);
    const double mine =
        units_round(units, DIM_TIME, units_unshown(units, DIM_TIME, guess.value), 2);
    const char *words =
        !guess.made ? N_("Try {n} is at {t}.")
        : mine > t  ? N_("Try {n} is at {t}. Your guess of {mine:bare} was {off:bare} too late.")
        : mine < t  ? N_("Try {n} is at {t}. Your guess of {mine:bare} was {off:bare} too early.")
                    : N_("Try {n} is at {t}. Your guess was exact.");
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
            shot.hit ? N_("Your aim of {mine} hits.") : N_("Your aim of {mine} misses by {miss}."),
            AS_DIRECTION("mine", mine), AS_LENGTH("miss", shot.miss, DECIMALS(1)));
    if (!revealed)
        return outcome;
    return words_then(outcome,
                      say(&scene->terms,
                          isnan(exact) ? N_("No exact aim exists.")
                                       : N_("It is {off} away from the exact aim, {exact}."),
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
               isnan(lead)                               ? N_("No exact aim exists.")
               : scene->terms.units.axes == AXES_COMPASS ? N_("The exact heading is {aim}.")
               : lead < 0 ? N_("The exact aim is {lead} anticlockwise from {the target}’s start.")
                          : N_("The exact aim is {lead} clockwise from {the target}’s start."),
               AS_ANGLE("lead", fabs(lead), DECIMALS(1)),
               AS_DIRECTION("aim", study_true_angle(studies_study(studies)), DECIMALS(1)));
}

void slide_conclusion(const Slide *slide, const Scene *scene, Studies *studies, Text *words) {
    if (slide_stands(slide, scene, studies)) {
        slide_say(slide, scene, studies, slide_shown(slide, WORDING_REVEAL), words);
        return;
    }
    // With nothing dragged, the mistake is the author's.
    for (int i = 0; i < slide->claim_count && scene_same(scene, &slide->scene); i++) {
        const Claim *claim = &slide->claims[i];
        if (slide_claim_met(scene, studies, claim))
            continue;
        text_add(words, "%s",
                 say_plain("This slide expects {name} to be “{expected}”, but it is “{actual}”.",
                           AS_TEXT("name", label("{%s}", claim->placeholder.text).text),
                           AS_TEXT("expected", claim->value.text),
                           AS_TEXT("actual", slide_claim_actual(scene, studies, claim).text))
                     .text);
        return;
    }
    const History *history = studies_history(studies);
    text_add(words, "%s",
             words_then(say(&scene->terms, "The result is no longer the one on the slide."),
                        history ? explain_world(history, history_last(history))
                                : explain_verdict(studies_settled(studies)))
                 .text);
}
