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
    double other;  // the angle that the other rule has reached on the same scene
    bool locked;
    Ray ray;
    int turn_line; // of the source, where the turn was chosen
} TurretFrame;

typedef struct Frame {
    Vec2 shooter, target; // the target is wrapped if the edges do
    double angle;         // of the barrel or the cone
    double bearing;       // of the target
    Action action;
    int line;   // of the source, where the action was chosen
    int rounds; // how many have been aimed up to and including this frame
    union {
        BotFrame bot;
        TurretFrame turret;
    };
} Frame;

typedef struct Round {
    int aimed;       // the frame in which it was aimed; a burst's are all aimed at once
    double angle;    // of the barrel
    double time;     // the solver's claimed time of flight, or NaN
    Vec2 expected;   // where the shooter takes the target to be when the shot is due
    Vec2 aim;        // where the bullet is after the claimed time, or after the range if none
    double duration; // how long the shot is followed
    double decided;  // when it hit or had passed the target; it counts from then on
    Shot shot;
} Round;
