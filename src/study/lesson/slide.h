// A slide's words, with the solver's numbers in them. They are filled from the scene that is being
// studied, which is the slide's own until something is dragged.
#pragma once

#include "scene/lesson/placeholder.h"
#include "study/lesson/grade.h"

// In the scene's units; NaN for words, and where the scene has no such thing.
double slide_fact_number(const Scene *scene, Studies *studies, const Placeholder *placeholder);
Dimension placeholder_dimension(const Placeholder *placeholder);
// As slide_fill, but with the maths on one line, for a file or a screen reader.
void slide_fill_plainly(const Scene *scene, Studies *studies, const char *words, Text *filled);
// Appends the words with each placeholder filled, and their maths ready to be drawn.
void slide_fill(const Scene *scene, Studies *studies, const char *words, Text *filled);
// As language_use. The study is made first, since it keeps words in the language before.
const Language *slide_use_language(Studies *studies, const Language *language);
// As slide_fill, for words of this slide, in the language that it is shown in.
void slide_say(const Slide *slide, const Scene *scene, Studies *studies, const char *words,
               Text *filled);
// One of its texts, as a reader sees it.
Sentence slide_filled(const Slide *slide, const Scene *scene, Studies *studies, Wording wording);
// For a sum to be worked out: each number has all its digits.
void slide_fill_exactly(const Scene *scene, Studies *studies, const char *words, Text *filled);

// A number of the scene, in its units; and its title, with whose it is.
double slide_key_number(const Scene *scene, const char *key);
Label slide_key_title(const Scene *scene, const char *key);

// What a claim's placeholder shows now, in English, as claims are written.
Label slide_claim_actual(const Scene *scene, Studies *studies, const Claim *claim);
bool slide_claim_met(const Scene *scene, Studies *studies, const Claim *claim);
// Whether the slide's conclusion still stands: its claims in words are met, and those that are
// numbers have kept their sign.
bool slide_stands(const Slide *slide, const Scene *scene, Studies *studies);

// Where the target is now, seen from the shooter.
double slide_bearing(const Scene *scene);

// As it is shown: the author's question, or the usual one of its kind.
const char *slide_ask(const Slide *slide);
static inline bool slide_correct(const Slide *slide, const Scene *scene, Studies *studies,
                                 Guess guess) {
    return grade_guess(slide, scene, studies, guess) == GRADE_RIGHT;
}
// "57.7 frames", "Behind the target"
Sentence slide_guess_words(const Slide *slide, const Scene *scene, Studies *studies, Guess guess);
// Which way a wrong guess is wrong, and then the author's hint. It does not give the answer.
Sentence slide_hint(const Slide *slide, const Scene *scene, Studies *studies, Guess guess);
// Whether the scene's aim by hand hits, and no more.
Sentence slide_aim_outcome(const Scene *scene, Studies *studies);
// The answer, and how far off the guess was. An aim is the scene's own hand.angle.
Sentence slide_judge(const Slide *slide, const Scene *scene, Studies *studies, Guess guess);
// The right answer alone, for a key.
Sentence slide_answer(const Slide *slide, const Scene *scene, Studies *studies);
// Appends what the slide ends with: the author's words, or the solver's once those are untrue.
void slide_conclusion(const Slide *slide, const Scene *scene, Studies *studies, Text *words);

// A copy with its varied numbers drawn from the seed, such that its question still has an answer
// and what it expects still stands. Slides of one lesson take different streams.
Slide *slide_varied(const Slide *slide, uint32_t seed, int stream);
