// What each shooter mode makes of its history. A mode's row is defined in its own file.
#pragma once

#include "study/shot/study.h"
#include "study/world/history.h"

// Which code ran in a frame, for the code panel: hand these to listing_read and listing_row.
typedef struct CodeSpot {
    const char *title; // "Searching", "Published rule"
    const char *asset, *region;
    int line; // the source line that decided; 0 when none of it ran in this frame
} CodeSpot;

enum { MAX_CODE_SPOTS = 4 };

// Returns how many it stored, in the order in which they run.
int history_code(const History *history, double time, CodeSpot spots[MAX_CODE_SPOTS]);
// How a ship of the wave is spawned.
CodeSpot history_spawn_code(void);
// How the bullet flies.
CodeSpot flight_code(const Bullet *bullet);

enum { MODE_MOST_COLUMNS = 2 };

// One of a mode's own fields in what `simulate` prints.
typedef struct ModeColumn {
    const char *name; // NULL ends the list
    const char *(*value)(const Frame *frame);
    bool quoted; // in JSON
} ModeColumn;

typedef struct ModeStudy {
    // What the shooter is doing in a frame in which no fault strikes.
    Sentence (*sentence)(const History *history, int now);
    Fault (*fault)(const History *history, int now);
    int (*code)(const Rules *rules, const Frame *frame, CodeSpot spots[MAX_CODE_SPOTS]);
    // How many frames are worth showing, and which of those up to `until` tells the story best.
    double (*frames)(const Rules *rules);
    int (*telling)(const History *history, int until);
    // How far the barrel swings between two frames. NULL where it snaps to each aim.
    double (*swing)(const Rules *rules, const Frame *frame, const Frame *next);
    // Whether the barrel is near enough to its aim to fire. NULL where there is no such state.
    bool (*locked)(const Frame *frame);
    bool breeds; // it has the experiment of evolve.h

    ModeColumn columns[MODE_MOST_COLUMNS + 1];
    // The same in a word or two, for the text format. NULL, or empty, for nothing to say.
    const char *(*remark)(const Frame *frame);
} ModeStudy;

extern const ModeStudy single_study, burst_study, turret_study;

const ModeStudy *mode_study(const Rules *rules);

// "Searching", "Thinking", "Shooting"
const char *burst_state_title(BotState state);
