// One slide as a pupil has it, or had it: with a scene and a timeline of its own, so that nothing
// done on it can reach the editor. Only the aim, the camera, the slide's sliders and its
// scripts can be changed.
#pragma once

#include "app/state/last_run.h"
#include "app/state/notices.h"
#include "app/state/playback.h"
#include "view/lesson/slide.h"

typedef enum AttemptPhase {
    ATTEMPT_WAITING,
    ATTEMPT_FLYING,  // the pupil's own shot, with the answer still hidden
    ATTEMPT_PLAYING, // what the slide builds
    ATTEMPT_ENDED
} AttemptPhase;

// Starts as {0}, and must stay where it is.
typedef struct SlideAttempt {
    Slide *slide;
    Scene scene;
    Studies *studies;
    LastRun last_run;
    uint64_t revision;
    bool scripts_changed; // its owner stores them, and clears this
    Playback playback;
    AttemptPhase phase;
    Guess guess;
    int changes; // of slide, and answers; it survives slide_attempt_free
    bool last;   // no attempt follows the one that is on show
} SlideAttempt;

void slide_attempt_free(SlideAttempt *shown);
// Takes the slide, and shows its start.
void slide_attempt_show(SlideAttempt *shown, Slide *slide);
Stage slide_attempt_stage(SlideAttempt *shown);
// Refuses it while the slide's question is open, and for a script that the slide does not run.
bool slide_attempt_edit_script(SlideAttempt *shown, const Request *request, Error *error);
// Shows what an attempt leads to: a hint, or after the last one the answer.
void slide_attempt_answer(SlideAttempt *shown, Guess guess, bool last);
// Plays a slide that asks nothing.
void slide_attempt_play(SlideAttempt *shown);
// Cuts short whatever is playing.
void slide_attempt_skip(SlideAttempt *shown);
void slide_attempt_nudge(SlideAttempt *shown, int stride);
// Whether a slide that asks nothing has more to show.
bool slide_attempt_has_more(SlideAttempt *shown);

bool slide_attempt_moving(const SlideAttempt *shown);
void slide_attempt_advance(SlideAttempt *shown, double seconds);
// True when Enter was pressed on an answer. With no `notices` it is only to be watched.
bool slide_attempt_draw(SlideAttempt *shown, Ui *ui, Rect box, Notices *notices);
