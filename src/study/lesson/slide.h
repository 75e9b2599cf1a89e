// A slide's words, with the solver's numbers in them. They are filled from the scene that is being
// studied, which is the slide's own until something is dragged.
#pragma once

#include "scene/lesson/lesson.h"
#include "scene/lesson/placeholder.h"
#include "study/studies.h"

// "57.74", "hits"; "none" where the scene has no such thing.
Label slide_fact(const Scene *scene, Studies *studies, const Placeholder *placeholder);
// Appends the words with each placeholder filled.
void slide_fill(const Scene *scene, Studies *studies, const char *words, Text *filled);

// What a claim's placeholder shows now.
Label slide_claim_actual(const Scene *scene, Studies *studies, const Claim *claim);
bool slide_claim_met(const Scene *scene, Studies *studies, const Claim *claim);
// Whether the slide's conclusion still stands: its claims in words are met, and those that are
// numbers have kept their sign.
bool slide_stands(const Slide *slide, const Scene *scene, Studies *studies);

// The angle of the exact shot at the true path; NaN when there is none.
double slide_true_angle(const Study *study);
// Where the target is now, seen from the shooter.
double slide_bearing(const Scene *scene);

// The class's answer: a choice's index, or a probe's time. An aim is the scene's own hand.angle.
typedef struct Guess {
    bool made;
    double value;
} Guess;

// The author's question, or the usual one of its kind.
const char *slide_ask(const Slide *slide);
// The index of the right choice; −1 when the scene has changed so that none is.
int slide_right_choice(const Slide *slide, const Scene *scene, Studies *studies);
// How the guess did, and how far off it was. `step` is the last probe that the class was shown.
Sentence slide_judge(const Slide *slide, const Scene *scene, Studies *studies, Guess guess,
                     int step);
// The right answer alone, for a key.
Sentence slide_answer(const Slide *slide, const Scene *scene, Studies *studies, int step);
// Appends what the slide ends with: the author's words, or the solver's once those are untrue.
void slide_conclusion(const Slide *slide, const Scene *scene, Studies *studies, Text *words);
