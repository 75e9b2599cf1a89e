// What became of a single shot, and why, as ids and numbers. study/words turns it into sentences.
#pragma once

#include "study/shot/chance.h"

typedef enum Ending {
    ENDING_HIT,
    ENDING_HIT_AT_ONCE, // the target is within the radius as the bullet leaves
    ENDING_LUCKY,       // the method gave up and fired anyway
    ENDING_CLIPPED,     // no aim goes through the centre
    ENDING_LATER,       // another aim hits sooner
    ENDING_RAN_DOWN,    // a guided bullet's hit

    ENDING_UNFIRED,
    ENDING_STILL_CLOSING, // where it stops being followed
    ENDING_EXPIRED,
    ENDING_GROUNDED,
    ENDING_PARTING, // it is never nearer than as it leaves
    ENDING_NEAR,
    ENDING_BELOW,
    ENDING_BEHIND,
    ENDING_AHEAD,
    ENDING_WIDE,
    ENDING_CHASE_FAILED,
    ENDING_NO_NEARER, // as far as it is followed: a chase that costs too much, or a hopeless shot
    ENDING_COUNT
} Ending;

// Each says what it is to be without it. Of two that explain a miss as well, the first is named.
typedef enum Cause {
    CAUSE_LIFETIME,       // the bullet lasts for ever
    CAUSE_GROUND,         // there is none
    CAUSE_TURN_LIMIT,     // there is none
    CAUSE_HORIZON,        // it is as far as it can be
    CAUSE_STEERING,       // the bullet flies straight to the meeting
    CAUSE_METHOD,         // the aim is exact, in the method's own picture of the world
    CAUSE_GRAVITY,        // there is none
    CAUSE_QUADRATIC_DRAG, // there is none
    CAUSE_LINEAR_DRAG,    // there is none
    CAUSE_CARRY,   // the bullet inherits as the method expects, or if it does, the shooter is still
    CAUSE_CURRENT, // there is none
    CAUSE_MOTION,  // the target keeps its first velocity, or its first turn if that is expected
    CAUSE_EDGES,   // they do not wrap
    CAUSE_DELAY,   // there is none
    CAUSE_CHOICE,  // the user picks no meeting
    CAUSE_HAND,    // the user's aim is exact
    CAUSE_SLOW,    // the bullet is twice as fast as the target
    CAUSE_PICTURE, // the method, whose picture of the world holds no meeting, is told the true one
    CAUSE_COUNT
} Cause;

typedef uint32_t CauseSet;

static inline CauseSet cause_set(Cause cause) {
    return 1U << cause;
}

static inline bool causes_have(CauseSet set, Cause cause) {
    return (set & cause_set(cause)) != 0;
}

// CAUSE_COUNT for an empty set.
static inline Cause causes_first(CauseSet set) {
    return (Cause)__builtin_ctz(set | cause_set(CAUSE_COUNT));
}

// A guided bullet's flight beside a straight one's, both timed to the same place.
typedef struct ChaseTimes {
    bool to_centre; // or else to the first touch, since steering does not reach the centre
    double steered, straight; // the latter is NaN when no straight shot can meet the target
} ChaseTimes;

typedef struct Explanation {
    Ending ending;
    double flight;   // from the bullet's leaving to the ending: every time that is told counts so
    bool off_centre; // a hit, by enough to mention
    Chance chance;
    ChaseTimes chase; // for ENDING_RAN_DOWN

    // A smallest set of causes without which it would have hit, found by flying it without them.
    CauseSet causes;
    // When no meeting is possible, a smallest set without which one would be. For a miss they are
    // among `causes`.
    CauseSet limits;
    double needed; // the flight that it would take without the limits, or else without the causes
    bool traced;   // false while those three have been put off, as too slow for a drag
    Cause told;    // the one that the study's fault tells of, or CAUSE_COUNT
} Explanation;

// The causes that are named. Where no aim can meet the target, what is wrong with this aim is none.
static inline CauseSet explanation_named(const Explanation *explanation) {
    return explanation->limits ? explanation->limits : explanation->causes;
}
