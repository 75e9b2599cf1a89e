// The world's frames 0..N and its shots, for scrubbing. The same scene gives the same history, a
// longer one begins as a shorter one does, and nothing up to frame n depends on later input.
#pragma once

#include "platform/clock.h"
#include "scene/scene.h"
#include "sim/frame.h"

typedef struct History History;

History *history_new(void);
void history_free(History *history);

// Makes frames 0..last (at most MAX_FRAMES), keeping its own copy of the scene. When the scene is
// the one before, or that with more recorded input, only what is new is computed.
//
// Work is bounded. Where a costly solver fires at a high rate for a long time, the history stops
// short, always at the same frame, and this returns false and says why. It is still good to read
// up to history_last.
bool history_update(History *history, const Scene *scene, int last, Error *error);
// The same as a job, for someone who is waiting at the window: it stops short after much less work.
// Beginning makes a slice of fixed size, which is the whole of most histories.
void history_begin(History *history, const Scene *scene, int last);
void history_advance(History *history, Deadline deadline);
// The frame that it is expected to reach. The job is done when history_last is there.
int history_span(const History *history);

const Rules *history_rules(const History *history);
const Terms *history_terms(const History *history);
int history_last(const History *history);
// The frame in force at a time, which is clamped to 0..last.
int history_index(const History *history, double time);
const Frame *history_frame(const History *history, double time);
// What has stopped the solver by that time, if anything has. It fires no more after that.
ScriptError history_solver_error(const History *history, double time);
// The barrel's angle, turning smoothly between frames.
double history_angle(const History *history, double time);

// The shots that have left by the last frame, in order of firing. Each is followed to its end,
// even past the last frame.
int history_shot_count(const History *history);
// Shots come first; after them, up to a frame's `rounds`, are those aimed and yet to leave.
const Round *history_round(const History *history, int index);

// The rounds that may be in flight at a time: from `first` up to, but not including, `end`.
typedef struct Flying {
    int first, end;
} Flying;

Flying history_flying(const History *history, double time);

typedef struct Tally {
    int fired, decided, hits;
    double rate; // hits ÷ decided; 0 before any is
    int latest;  // the round that was decided last, or −1
} Tally;

// The score at the frame in force. A shot counts only once it has hit or passed the target.
Tally history_tally(const History *history, double time);

// Whether more happens than one shot at a known path, so that a view needs the history.
bool history_applies(const Rules *rules);
// How many frames of a scene are worth showing.
int history_suggested_frames(const Rules *rules);
// The frame that tells the story best, for a still picture. It may read every frame.
int history_telling_frame(const History *history);

// Live play: the player's wishes become the target's velocity, one frame at a time.

// Towards the pointer at up to `speed`, stopping on it.
Vec2 history_steer_to(Vec2 position, Vec2 pointer, double speed);
// `keys` is right minus left, and down minus up. A diagonal is no faster.
Vec2 history_steer_keys(Vec2 keys, double speed);

// Records the target's velocity during `frame` and drops any later input, so play can resume from
// a frame that was scrubbed back to. A target on another path starts a new recording. Refused
// from MAX_FRAMES on. Then history_update to frame + 1.
bool history_record(Scene *scene, int frame, Vec2 velocity, Error *error);
