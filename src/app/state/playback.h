// Where on the timeline the window is, whether it is moving, and what earlier scenes have left in
// the arena: the ghosts of their shots, and the marks of their meetings.
#pragma once

#include "view/kit/stage.h"

typedef struct Playback {
    Timeline timeline;
    Moment moment;
    bool playing;
    bool still;               // nothing plays or glides unless it is asked to
    double seconds;           // along the timeline, while playing
    int speed;                // in doublings from normal
    Ghost ghosts[MAX_GHOSTS]; // newest first
    int ghost_count;
    bool watched; // the present shot has been seen to fly
    Ghost shot;   // that shot
    Meetings meetings;
} Playback;

// For a scene that has just been opened: plays from the start, unless its view names a moment.
void playback_start(Playback *playback, Timeline timeline, const View *view);
// The scene was edited. The moment stays where it was, and at an end if it was at one.
// Earlier shots stay as ghosts only while they are other ways to aim at the same problem.
void playback_follow(Playback *playback, Timeline timeline, bool same_problem);
// The same without a new shot, for a change of page.
void playback_fit(Playback *playback, Timeline timeline);
void playback_advance(Playback *playback, double seconds);
bool playback_moving(const Playback *playback);

void playback_play(Playback *playback);
// Pauses there.
void playback_seek(Playback *playback, Moment moment);
// The same with no glide.
void playback_rest_at(Playback *playback, Moment moment);
// By search steps, then by tenths of a single shot or by frames of a run of them. Back from the end
// of a single shot is its last try.
void playback_step(Playback *playback, int count);
// Plays the flight from its start.
void playback_fire(Playback *playback);
void playback_change_speed(Playback *playback, int doublings, bool cycle);
double playback_speed(const Playback *playback);

// Notes the shot that is being watched, so that it stays as a ghost once the aim changes.
void playback_watch(Playback *playback, const Study *study);
// With Trace on, marks the scene's meetings if they have moved. With it off, forgets them all.
void playback_trace(Playback *playback, const Stage *stage);

// In glide.c, which carries the arena smoothly from one point of view to the next.
// Starts a glide if the view has another viewpoint than it had. `seen` is what the arena shows now.
// With `at_once` the picture jumps, as it does the first time.
void glide_follow(Glide *glide, const Scene *scene, Camera seen, bool at_once);
void glide_advance(Glide *glide, double seconds);
