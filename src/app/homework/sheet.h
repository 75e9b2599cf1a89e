// One slide as a pupil has it, or had it: with a scene and a timeline of its own, so that nothing
// done on it can reach the editor. Only the aim, the camera and the slide's sliders move.
#pragma once

#include "app/state/notices.h"
#include "app/state/playback.h"
#include "view/lesson/slide.h"

typedef enum SheetPhase {
    SHEET_WAITING,
    SHEET_FLYING,  // the pupil's own shot, with the answer still hidden
    SHEET_PLAYING, // what the slide builds
    SHEET_ENDED
} SheetPhase;

// Starts as {0}, and must stay where it is.
typedef struct Sheet {
    Slide *slide;
    Scene scene;
    Studies *studies;
    uint64_t revision;
    Playback playback;
    SheetPhase phase;
    Guess guess;
    bool last; // no attempt follows the one that is on show
} Sheet;

void sheet_free(Sheet *sheet);
// Takes the slide, and shows its start.
void sheet_show(Sheet *sheet, Slide *slide);
// Shows what an attempt leads to: a hint, or after the last one the answer.
void sheet_answer(Sheet *sheet, Guess guess, bool last);
// Plays a slide that asks nothing.
void sheet_play(Sheet *sheet);
// Cuts short whatever is playing.
void sheet_skip(Sheet *sheet);
void sheet_nudge(Sheet *sheet, int direction, bool far);
// Whether a slide that asks nothing has more to show.
bool sheet_has_more(Sheet *sheet);

bool sheet_moving(const Sheet *sheet);
void sheet_advance(Sheet *sheet, double seconds);
// True when Enter was pressed on an answer. With no `notices` it is only to be watched.
bool sheet_draw(Sheet *sheet, Ui *ui, Rect box, Notices *notices);
