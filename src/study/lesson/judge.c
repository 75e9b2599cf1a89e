// Marking the class's guess: what was right, and how far off they were.
#include "study/lesson/slide.h"

#include "base/number.h"
#include "study/words/explain.h"
#include "study/words/world.h"

#include <string.h>

const char *slide_ask(const Slide *slide) {
    static const char *const usual[QUESTION_COUNT] = {[QUESTION_NONE] = "",
                                                      [QUESTION_AIM] = "Where would you aim?",
                                                      [QUESTION_PROBE] =
                                                          "At what t will the next probe be?",
                                                      [QUESTION_CHOICE] = "Which is it?"};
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

// The number that a choice starts with, or NaN.
static double leading_number(const char *text) {
    double value = 0;
    Error ignored;
    const char *degrees = strstr(text, "°");
    const int length = min_int((int)strcspn(text, " "), degrees ? (int)(degrees - text) : 100);
    return number_parse(label("%.*s", length, text).text, &value, &ignored) ? value : NAN;
}

static Sentence judge_choice(const Slide *slide, const Scene *scene, Studies *studies,
                             Guess guess) {
    if (!answer_known(slide, scene, studies))
        return sentence("%s", "");
    const Sentence answer = filled(slide, scene, studies, WORDING_ANSWER);
    if (!guess.made || guess.value >= slide_choices(slide))
        return sentence("Answer: %s", answer.text);
    const Sentence chosen = filled(slide, scene, studies, wording_choice((int)guess.value));
    const double off = leading_number(chosen.text) - leading_number(answer.text);
    if (strcmp(chosen.text, answer.text) == 0)
        return sentence("Right: %s", answer.text);
    if (isnan(off) || off == 0)
        return sentence("Not this time. Answer: %s", answer.text);
    return sentence("Answer: %s. Your guess was %s too %s.", answer.text,
                    number_short(fabs(off), 4).text, off > 0 ? "high" : "low");
}

static Sentence judge_probe(const Study *study, Guess guess, int step) {
    if (study->trace.construction != CONSTRUCTION_SEARCH || step >= study->trace.count)
        return sentence("The search has stopped: there is no next probe.");
    const double t = number_round(study->trace.steps[step].t, 2);
    const double off = number_round(number_round(guess.value, 2) - t, 2);
    const Label where = label("Probe %d is at t = %s.", step + 1, number_short(t, 2).text);
    if (!guess.made)
        return sentence("%s", where.text);
    if (off == 0)
        return sentence("%s Your guess was exact.", where.text);
    return sentence("%s Your guess of %s was %s too %s.", where.text,
                    number_short(guess.value, 2).text, number_short(fabs(off), 2).text,
                    off > 0 ? "late" : "early");
}

static Sentence judge_aim(const Scene *scene, const Study *study) {
    Rules rules = scene->rules;
    rules.by_hand = true;
    const Shot shot = result_of(&rules, NULL).shot;
    const Label outcome =
        shot.hit ? label("hits") : label("misses by %s px", number_short(shot.miss, 1).text);
    const double mine = number_round(angle_wrap(rules.hand_angle), 1);
    const double exact = number_round(slide_true_angle(study), 1);
    if (isnan(exact))
        return sentence("Your aim of %s° %s. No exact aim exists.", number_short(mine, 1).text,
                        outcome.text);
    return sentence("Your aim of %s° %s. It is %s° from the exact %s°.", number_short(mine, 1).text,
                    outcome.text,
                    number_short(number_round(fabs(angle_wrap(mine - exact)), 1), 1).text,
                    number_short(exact, 1).text);
}

Sentence slide_judge(const Slide *slide, const Scene *scene, Studies *studies, Guess guess,
                     int step) {
    switch (slide->question) {
    case QUESTION_AIM:
        return judge_aim(scene, studies_study(studies));
    case QUESTION_PROBE:
        return judge_probe(studies_study(studies), guess, step);
    case QUESTION_CHOICE:
        return judge_choice(slide, scene, studies, guess);
    default:
        return sentence("%s", "");
    }
}

Sentence slide_answer(const Slide *slide, const Scene *scene, Studies *studies, int step) {
    if (slide->question != QUESTION_AIM)
        return slide_judge(slide, scene, studies, (Guess){0}, step);
    const double exact = slide_true_angle(studies_study(studies));
    if (isnan(exact))
        return sentence("No exact aim exists.");
    const double lead = angle_wrap(exact - slide_bearing(scene));
    return sentence("The exact aim is %s° %s of the line of sight.",
                    number_short(fabs(lead), 1).text, lead < 0 ? "anticlockwise" : "clockwise");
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
    text_add(words, "Not as the slide had it. %s",
             history ? explain_world(history, history_last(history)).text
                     : explain_verdict(studies_study(studies)).text);
}
