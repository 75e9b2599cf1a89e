// Everything that decides what happens in the world. The same rules give the same history.
#pragma once

#include "aim/goal.h"
#include "aim/problem.h"

enum { MAX_ENEMIES = 64, MAX_WAVE = 64, MAX_FRAMES = 100000, RING_COUNT = 3, MAX_BURST = 32 };

// Each has a ModeType in modes/, and a row in rules.c.
typedef enum ShooterMode { MODE_SINGLE, MODE_BURST, MODE_TURRET, MODE_COUNT } ShooterMode;
typedef enum TurretRule { RULE_REPAIRED, RULE_PUBLISHED } TurretRule;
typedef enum RayKind { RAY_EXACT, RAY_REAL, RAY_INTEGER } RayKind;

typedef struct BurstRules {
    int shots, interval;
    double sweep; // degrees a frame while searching
    double cone;  // its full width, in degrees
    double angle; // where it looks at frame 0
} BurstRules;

typedef struct Ring {
    double radius;
    double gap;   // its full width, in degrees
    double angle; // of the gap's middle at frame 0
    double speed; // degrees a frame
} Ring;

typedef struct TurretRules {
    TurretRule rule;
    double angle, speed, band;
    bool lead;     // track the solver's aim, not the target's present position
    bool wrap_fix; // the published rule with the article's own fix for angles past 180°
    RayKind ray;
    int reload;  // least frames between shots
    bool ringed; // without its rings, nothing is ever in the way
    Ring rings[RING_COUNT];
} TurretRules;

typedef struct WaveRules {
    int count;     // 0 for no wave
    int interval;  // frames between ships
    bool repaired; // a sinusoid starts within its wave
} WaveRules;

// The rectangle whose edges wrap, by its top left corner.
typedef struct Bounds {
    bool wrap;
    double x, y, width, height;
} Bounds;

// A level ground, at which bullets end when it is solid.
typedef struct Ground {
    bool solid;
    double y;
} Ground;

typedef struct Rules {
    // The frames that stand for one frame of the default scene. It is 1 unless the scene's units
    // fix the length of a frame, and it paces the constants of the paths' rules and of the wave.
    double beat;
    Body shooter;
    ShooterMode mode;
    double delay;     // frames between aiming and firing
    bool allow_delay; // aim for when the bullet will leave, and count times of flight from then
    int reload;       // single mode: frames between shots; 0 fires once
    bool by_hand;     // single mode: fire at `hand_angle`, whatever the solver says
    double hand_angle;
    Goal goal; // read it through rules_goal
    Bullet bullet;
    SolverSettings solver;
    int intercept; // single mode: fire at the nth root of bdif; 0 for the solver's own answer
    BurstRules burst;
    TurretRules turret;
    WaveRules wave;
    Bounds arena;
    Ground ground;
    uint32_t seed;
    Ship target;
    int enemy_count;
    Ship enemies[MAX_ENEMIES];
} Rules;

Rules rules_default(void);

// Ship 0 is the target, and the enemies follow.
static inline const Ship *rules_ship(const Rules *rules, int index) {
    return index == 0 ? &rules->target : &rules->enemies[index - 1];
}

typedef struct Turn Turn;

// One kind of shooter. Code outside its own files asks for a trait, never for the kind.
typedef struct ModeType {
    const char *name;        // in files: "burst"
    const char *title;       // on the screen: "Burst bot"
    const char *description; // a plain sentence or two, as a template for say()
    // A gun with no will of its own: `reload`, `by_hand` and `intercept` apply, and it may fire
    // once.
    bool plain_gun;
    // It aims from what it has seen, some frames before it fires, as if the target flew straight.
    bool plans_ahead;
    void (*step)(const Turn *turn); // fills in one frame
} ModeType;

const ModeType *mode_type(ShooterMode mode);

// Whether a current carries the bullet off its heading as it leaves.
bool rules_adrift(const Rules *rules);
// Whether one bullet and the target both keep their velocities for ever.
bool rules_are_steady(const Rules *rules);
// The question that is answered: how to meet, unless the rules are steady.
Goal rules_goal(const Rules *rules);
// Whether the user aims, in a mode and for a goal that let them.
bool rules_by_hand(const Rules *rules);
// Which root of bdif the user has picked to fire at, from 1; 0 when the solver or the hand decides.
int rules_picked_root(const Rules *rules);
// Whether the shooter fires at frame 0 and never again.
bool rules_fire_once(const Rules *rules);
// The frames from aiming until the moment that the aim is for: the delay, if it is allowed for, as
// every goal but meeting does.
double rules_wait(const Rules *rules);
