// Live play: the pointer or the keys become the target's velocity, recorded a frame at a time at
// 60 a second whatever the display's rate.
#pragma once

#include "scene/scene.h"

typedef enum Way { WAY_LEFT, WAY_RIGHT, WAY_UP, WAY_DOWN, WAY_COUNT } Way;

typedef struct Player {
    bool live;
    int frame;        // the next to record
    double owed;      // frames of time that have passed and are not yet recorded
    double speed;     // the target's top speed
    uint64_t gesture; // the whole run is one step of undo
    bool held[WAY_COUNT];
    bool pointing; // the pointer has moved since a key was last pressed
    bool aimed;    // `goal` is set
    Vec2 goal;
    Vec2 position; // the target's, unwrapped
} Player;

// Readies `scene` for a run from `frame`, where the target is at `position`.
bool player_start(Player *player, Scene *scene, int frame, Vec2 position, Error *error);
// Records the frames that fit in this much time. Fails at the limit of a recording.
bool player_advance(Player *player, Scene *scene, double seconds, Error *error);
