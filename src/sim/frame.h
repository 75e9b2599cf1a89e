// What the world records: a Frame for each step, and a Round for each shot that is aimed.
#pragma once

#include "sim/rules.h"
#include "sim/shot.h"

// What the shooter did in a frame.
typedef enum Action {
    ACTION_NONE,
    // Single mode
    ACTION_FIRE, // the burst bot and the turret too
    ACTION_RELOAD,
    ACTION_NO_AIM, // any mode: the solver offered nothing to fire
    // Burst bot
    ACTION_SWEEP,
    ACTION_SIGHT, // the first sighting
    ACTION_PLAN,  // the second sighting, and the aims that follow from the two
    ACTION_LOSE,  // the target left the cone between the two
    ACTION_WAIT,  // between the shots of a burst
    // Turret
    ACTION_SEEK,   // not locked
    ACTION_BLOCKED // locked, with a ring in the way
} Action;

typedef enum BotState { BOT_SEARCHING, BOT_THINKING, BOT_SHOOTING, BOT_STATE_COUNT } BotState;

typedef struct Sighting {
    int frame; // −1 when there is none
    Vec2 position;
} Sighting;

typedef struct BotFrame {
    BotState state;        // the one that ran in this frame
    Sighting sightings[2]; // behind the present burst
    Vec2 estimate;         // of the target's velocity, once there are two
    int first_round;       // the present plan is these rounds;
    int planned, spent;    // so many in all, and so many fired up to and including this frame
    int blind;             // frames so far in which it could not scan
} BotFrame;

typedef struct Ray {
    Vec2 end;
    int ring; // the one that stopped it, or −1 when it is clear
    int line; // of the source, where it ended
} Ray;

typedef struct TurretFrame {
    double wanted; // the angle it tracks: the bearing, or the solver's aim when it leads
    double turned; // in this frame, in degrees
    double wound;  // the angle without wrapping: the first one plus every turn
    double other, other_wound; // where the other rule has got to on the same scene
    double rotation;           // the published rule's sprite angle, whichever rule is in force
    bool leading;              // `wanted` is the solver's aim
    bool locked;
    Ray ray;
    int turn_line; // of the source, where the turn was chosen
} TurretFrame;

typedef struct Frame {
    Vec2 shooter, target; // the target is wrapped if the edges do
    double angle;         // of the barrel or the cone
    double bearing;       // of the target
    Action action;
    int line;    // of the source, where the action was chosen
    int rounds;  // how many have been aimed up to and including this frame
    double work; // spent so far on aiming and flying, as sim/work.h counts it
    union {
        BotFrame bot;
        TurretFrame turret;
    };
} Frame;

typedef struct Round {
    int aimed;       // the frame in which it was aimed; a burst's are all aimed at once
    int due;         // the frame in which the trigger is pulled; it leaves `delay` later
    int nth;         // its place in its burst, from 0
    double angle;    // of the barrel
    double time;     // the solver's claimed time of flight, or NaN
    Body believed;   // the target at frame `due`, as the shooter has it
    Vec2 aim;        // where it is meant to be after the claimed time, or after the range if none
    double duration; // how long the shot is followed
    Shot shot;
    Track *track; // a guided bullet's, which the world owns; else NULL
    // From `decided` on it counts: it has hit or passed the target. A player can still fly into
    // a bullet that has passed, which then counts as a hit from its contact on.
    double decided;
    double passed_by; // a miss's nearest approach until then
    double surprise;  // how far the target then was from where `believed` would have taken it
} Round;

// Notes which line of a shown region ran. Keep each use on a line of its own.
#define TRACE_LINE(slot) ((slot) = __LINE__)
