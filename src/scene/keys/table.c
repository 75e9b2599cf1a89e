// One row for each key, in the order of a saved file. A new key is a field and a row here; its
// default is whatever scene_default leaves in that field.
#include "aim/solver.h"
#include "scene/keys/param.h"
#include "scene/scene.h"

// clang-format off
#define RULES(field) .owner = OWNER_SCENE, .offset = offsetof(Scene, rules.field)
#define VIEW(field)  .owner = OWNER_VIEW, .offset = offsetof(View, field)
#define SHIP(field)  .owner = OWNER_SHIP, .offset = offsetof(Ship, field)
#define RING(field)  .owner = OWNER_RING, .offset = offsetof(Ring, field)

// The limits, then the slider's range.
#define REAL(low, high, from, to)  PARAM_REAL, {low, high}, {from, to}
#define WHOLE(low, high, from, to) PARAM_WHOLE, {low, high}, {from, to}
#define SCALE(low, high, from, to) REAL(low, high, from, to), .logarithmic = true
#define FLAG          PARAM_FLAG, {0, 1}, {0, 1}
#define CHOICE(names) PARAM_CHOICE, .choices = (names)
#define POINTS(limit, most) PARAM_POINTS, {-(limit), limit}, .most_points = (most)
#define ALWAYS .always = true

#define TINY PARAM_ABOVE_ZERO
#define FAR  1e7
#define FAST 1e6
#define VAST 1e15 // a view may follow a ship far past where one can start
#define PLACE        REAL(-FAR, FAR, -600, 600)
#define VELOCITY     REAL(-FAST, FAST, -12, 12)
#define ACCELERATION REAL(-FAST, FAST, -0.2, 0.2)
#define ANGLE        REAL(-360, 360, -180, 180)
#define SEEN         REAL(-VAST, VAST, -1000, 1000)

static const char *const modes[] = {"single", "burst", "turret", NULL};
static const char *const predictions[] = {"straight", "turn", "path", NULL};
static const char *const arithmetics[] = {"double", "fixed", "float", NULL};
static const char *const turret_rules[] = {"repaired", "published", NULL};
static const char *const rays[] = {"exact", "real", "integer", NULL};
static const char *const pages[] = {"explore", "race", "map", NULL};
static const char *const plots[] = {"aim", "ship", "experiment", NULL};
static const char *const root_plots[] = {"parabola", "squaring", NULL};
static const char *const map_axes[] = {"position", "velocity", NULL};
static const char *const map_colours[] = {"verdict", "evaluations", "miss", NULL};
#define SOLVERS NULL // the names come from the solver table

static const Param table[] = {
    {"caption", "Caption", "", "The text under a figure.",
     PARAM_TEXT, .owner = OWNER_SCENE, .offset = offsetof(Scene, caption)},

    {"shooter.x", "Position x", "px", "Where the shooter is at frame 0.",
     PLACE, ALWAYS, RULES(shooter.position.x)},
    {"shooter.y", "Position y", "px", "Where the shooter is at frame 0; y points down.",
     PLACE, ALWAYS, RULES(shooter.position.y)},
    {"shooter.vx", "Velocity x", "px/frame", "The shooter's speed to the right.",
     VELOCITY, ALWAYS, RULES(shooter.velocity.x)},
    {"shooter.vy", "Velocity y", "px/frame", "The shooter's speed downwards.",
     VELOCITY, ALWAYS, RULES(shooter.velocity.y)},
    {"shooter.mode", "Mode", "", "A plain gun, the burst bot or the ring turret.",
     CHOICE(modes), ALWAYS, RULES(mode)},
    {"shooter.delay", "Firing delay", "frames", "How long after aiming the bullet leaves.",
     REAL(0, MAX_FRAMES, 0, 30), RULES(delay)},
    {"shooter.reload", "Reload", "frames", "The time between single shots; 0 fires once.",
     WHOLE(0, MAX_FRAMES, 0, 120), RULES(reload)},

    {"hand.aim", "Aim by hand", "", "Fire at the set angle, whatever the solver says.",
     FLAG, RULES(by_hand)},
    {"hand.angle", "Aim angle", "°", "The direction of a shot aimed by hand, clockwise from +x.",
     ANGLE, RULES(hand_angle)},

    {"bullet.speed", "Bullet speed", "px/frame", "How fast the bullet leaves the gun.",
     REAL(TINY, FAST, 0.5, 20), ALWAYS, RULES(bullet.speed)},
    {"bullet.inherit", "Inherit velocity", "", "Add the shooter's velocity to the bullet's.",
     FLAG, RULES(bullet.inherit)},
    {"bullet.gravity", "Gravity", "px/frame²", "The bullet's acceleration downwards.",
     REAL(-FAST, FAST, 0, 0.3), RULES(bullet.gravity)},

    {"target.x", "Position x", "px", "Where the ship is at frame 0.",
     PLACE, ALWAYS, SHIP(position.x)},
    {"target.y", "Position y", "px", "Where the ship is at frame 0; y points down.",
     PLACE, ALWAYS, SHIP(position.y)},
    {"target.vx", "Velocity x", "px/frame", "The ship's speed to the right.",
     VELOCITY, ALWAYS, SHIP(velocity.x)},
    {"target.vy", "Velocity y", "px/frame", "The ship's speed downwards.",
     VELOCITY, ALWAYS, SHIP(velocity.y)},
    {"target.ax", "Accel. x", "px/frame²", "On a line, the acceleration to the right.",
     ACCELERATION, SHIP(acceleration.x)},
    {"target.ay", "Accel. y", "px/frame²", "On a line, the acceleration downwards.",
     ACCELERATION, SHIP(acceleration.y)},
    {"target.radius", "Hit radius", "px", "A bullet that comes this near the centre hits.",
     REAL(TINY, FAR, 1, 50), SHIP(radius)},
    {"target.path", "Path", "", "The rule that the ship moves by.",
     CHOICE(path_names), ALWAYS, SHIP(path)},
    {"target.sine.amplitude", "Amplitude", "px", "How far the wave swings from its centre line.",
     REAL(0, FAR, 0, 200), SHIP(sine.amplitude)},
    {"target.sine.scale", "Wave scale", "px", "The wavelength divided by 2π.",
     REAL(0.001, FAR, 20, 200), SHIP(sine.scale)},
    {"target.sine.offset", "Start offset", "px", "How far from the centre line the ship starts.",
     REAL(-FAR, FAR, -200, 200), SHIP(sine.offset)},
    {"target.homing.divisor", "Divisor", "", "The wanted sideways speed is the gap over this.",
     SCALE(0.001, FAST, 1, 50), SHIP(homing.divisor)},
    {"target.homing.max_speed", "Top drift", "px/frame", "The limit on the sideways speed.",
     REAL(0, FAST, 0, 12), SHIP(homing.max_speed)},
    {"target.zigzag.amplitude", "Amplitude", "px", "How far the zigzag swings to each side.",
     REAL(0, FAR, 0, 200), SHIP(zigzag.amplitude)},
    {"target.zigzag.period", "Period", "frames", "The time for one zig and one zag.",
     REAL(2, MAX_FRAMES, 10, 240), SHIP(zigzag.period)},
    {"target.circle.turn", "Turn rate", "°/frame", "How fast the heading turns, clockwise.",
     REAL(-180, 180, -5, 5), SHIP(circle.turn)},
    {"target.dodge.interval", "Dodge every", "frames", "The mean time between changes of heading.",
     REAL(1, MAX_FRAMES, 5, 120), SHIP(dodge.interval)},
    {"target.dodge.turn", "Sharpest turn", "°", "The largest change of heading in a dodge.",
     REAL(0, 180, 0, 180), SHIP(dodge.turn)},
    {"target.points", "Drawn points", "px", "The drawn path, relative to the ship's start.",
     POINTS(FAR, MAX_DRAWN_POINTS), SHIP(points)},
    {"target.input", "Recorded input", "px/frame", "The played path: the velocity in each frame.",
     POINTS(FAST, MAX_FRAMES), SHIP(input)},

    {"solver.name", "Solver", "", "The method that aims.",
     CHOICE(SOLVERS), ALWAYS, RULES(solver.solver)},
    {"solver.predict", "Prediction", "", "What a search assumes about the target's future.",
     CHOICE(predictions), RULES(solver.predict)},
    {"solver.arithmetic", "Arithmetic", "",
     "16.16 for scan and halving, float for the quadratics; the others stay in double.",
     CHOICE(arithmetics), RULES(solver.arithmetic)},
    {"solver.tolerance", "Tolerance", "px",
     "Searches other than scan and halving stop when bdif is this near 0.",
     SCALE(TINY, FAR, 1e-9, 10), RULES(solver.tolerance)},
    {"solver.horizon", "Horizon", "frames", "How far ahead a search looks.",
     SCALE(TINY, MAX_FRAMES, 10, 10000), RULES(solver.horizon)},
    {"solver.intercept", "Intercept", "",
     "Fire at this root of bdif, counted from 1; 0 takes the solver's answer.",
     WHOLE(0, 16, 0, 4), RULES(intercept)},
    {"scan.step", "Step", "frames", "The time between the scan's probes.",
     SCALE(TINY, MAX_FRAMES, 0.1, 20), RULES(solver.scan.step)},
    {"scan.tolerance", "Tolerance", "px", "The scan stops when bdif is nearer 0 than this.",
     SCALE(TINY, FAR, 0.1, 50), RULES(solver.scan.tolerance)},
    {"halving.step", "First step", "frames", "The step that halving starts with.",
     REAL(TINY, MAX_FRAMES, 1, 64), RULES(solver.halving.step)},
    {"halving.tolerance", "Tolerance", "px", "Halving stops when bdif is nearer 0 than this.",
     SCALE(TINY, FAR, 1e-4, 100), RULES(solver.halving.tolerance)},

    {"burst.shots", "Shots", "", "How many aims the bot plans at once.",
     WHOLE(1, MAX_BURST, 1, 12), RULES(burst.shots)},
    {"burst.interval", "Interval", "frames", "The time between the shots of a burst.",
     WHOLE(1, 1000, 1, 30), RULES(burst.interval)},
    {"burst.sweep", "Sweep", "°/frame", "How fast the cone turns while the bot searches.",
     REAL(-180, 180, 0, 20), RULES(burst.sweep)},
    {"burst.cone", "Cone width", "°", "The full width of what the bot can see.",
     REAL(1, 360, 2, 120), RULES(burst.cone)},
    {"burst.angle", "Start angle", "°", "Where the bot looks at frame 0.",
     ANGLE, RULES(burst.angle)},

    {"turret.rule", "Turning rule", "", "How the barrel chooses which way to turn.",
     CHOICE(turret_rules), RULES(turret.rule)},
    {"turret.angle", "Start angle", "°", "Where the barrel points at frame 0.",
     ANGLE, RULES(turret.angle)},
    {"turret.speed", "Turn speed", "°/frame", "The most that the barrel turns in a frame.",
     REAL(0, 180, 0.1, 10), RULES(turret.speed)},
    {"turret.band", "Lock band", "°", "The turret is locked when it is this near its bearing.",
     REAL(0, 180, 0, 20), RULES(turret.band)},
    {"turret.lead", "Lead the target", "", "Track the solver's aim, not the target's position.",
     FLAG, RULES(turret.lead)},
    {"turret.wrap_fix", "Wrap fix", "", "The published rule keeps its bearing within ±180°.",
     FLAG, RULES(turret.wrap_fix)},
    {"turret.ray", "Ray", "", "Test the rings exactly, or march in real or in whole pixels.",
     CHOICE(rays), RULES(turret.ray)},
    {"turret.reload", "Reload", "frames", "The least time between the turret's shots.",
     WHOLE(1, MAX_FRAMES, 1, 120), RULES(turret.reload)},
    {"turret.rings.0.radius", "Radius", "px", "The ring's distance from the turret.",
     REAL(1, 150, 20, 150), RING(radius)},
    {"turret.rings.0.gap", "Gap", "°", "The full width of the ring's opening.",
     REAL(0, 360, 0, 360), RING(gap)},
    {"turret.rings.0.angle", "Gap angle", "°", "Where the middle of the gap is at frame 0.",
     ANGLE, RING(angle)},
    {"turret.rings.0.speed", "Spin", "°/frame", "How fast the ring turns, clockwise.",
     REAL(-180, 180, -5, 5), RING(speed)},

    {"wave.count", "Ships", "", "How many random ships fly in; 0 for no wave.",
     WHOLE(0, MAX_WAVE, 0, 32), RULES(wave.count)},
    {"wave.interval", "Interval", "frames", "The time between the ships of the wave.",
     WHOLE(0, 1000, 0, 120), RULES(wave.interval)},
    {"wave.repaired", "Repaired spawn", "", "Start each sinusoid within its own wave.",
     FLAG, RULES(wave.repaired)},

    {"arena.wrap", "Wrap at edges", "", "A ship that leaves by one edge enters by the other.",
     FLAG, RULES(arena.wrap)},
    {"arena.x", "Left edge", "px", "Where the wrapping rectangle starts.",
     PLACE, RULES(arena.x)},
    {"arena.y", "Top edge", "px", "Where the wrapping rectangle starts; y points down.",
     PLACE, RULES(arena.y)},
    {"arena.width", "Width", "px", "The width of the wrapping rectangle.",
     REAL(1, FAR, 200, 2000), RULES(arena.width)},
    {"arena.height", "Height", "px", "The height of the wrapping rectangle.",
     REAL(1, FAR, 200, 2000), RULES(arena.height)},

    {"seed", "Seed", "", "Picks the wave and the dodges.",
     WHOLE(0, UINT32_MAX, 1, 100), RULES(seed)},

    {"view.page", "Page", "", "The page that is open.",
     CHOICE(pages), VIEW(page)},
    {"view.step", "Step", "", "The selected step, from 1; 0 is before the search, and -1 is unset.",
     WHOLE(-1, TRACE_MAX_STEPS, 0, 52), VIEW(step)},
    {"view.frame", "Frame", "", "The moment of the flight that is shown, once above 0.",
     REAL(0, VAST, 0, 600), VIEW(frame)},
    {"view.probe", "Probe", "frames", "When the probe reads the target's path; -1 hides it.",
     REAL(-1, VAST, 0, 200), VIEW(probe)},
    {"view.causes", "Show causes", "", "Draw a miss as the sum of its causes.",
     FLAG, VIEW(causes)},
    {"view.plot", "Plot", "", "What the panels beside the arena show.",
     CHOICE(plots), VIEW(plot)},
    {"view.ship", "Ship", "", "Whose motion is plotted: 0 is the target, then the enemies, then the wave.",
     WHOLE(0, MAX_ENEMIES + MAX_WAVE, 0, MAX_ENEMIES), VIEW(ship)},
    {"view.roots", "Roots plot", "", "Show the parabola, or how squaring adds false roots.",
     CHOICE(root_plots), VIEW(roots)},
    {"view.camera.x", "Centre x", "px", "The middle of what the arena shows.",
     SEEN, VIEW(camera.centre.x)},
    {"view.camera.y", "Centre y", "px", "The middle of what the arena shows; y points down.",
     SEEN, VIEW(camera.centre.y)},
    {"view.camera.width", "Width", "px", "How much of the world is shown; 0 fits the action.",
     REAL(0, VAST, 0, 2000), VIEW(camera.width)},
    {"view.camera.height", "Height", "px", "How much of the world is shown from top to bottom.",
     REAL(0, VAST, 0, 2000), VIEW(camera.height)},
    {"view.axes.t_min", "Least t", "frames", "The plot's left end; equal ends follow the search.",
     SEEN, VIEW(axes.t_min)},
    {"view.axes.t_max", "Greatest t", "frames", "The plot's right end.",
     SEEN, VIEW(axes.t_max)},
    {"view.axes.bdif_min", "Least bdif", "px", "The plot's bottom; equal ends follow the search.",
     SEEN, VIEW(axes.bdif_min)},
    {"view.axes.bdif_max", "Greatest bdif", "px", "The plot's top.",
     SEEN, VIEW(axes.bdif_max)},
    {"view.race.solvers", "Solvers", "", "The solvers that race.",
     PARAM_CHOICES, .choices = SOLVERS, VIEW(race.solvers)},
    {"view.race.common", "Same tolerance", "", "All searches in the race use one tolerance.",
     FLAG, VIEW(race.common)},
    {"view.race.tolerance", "Tolerance", "px", "The race's common tolerance.",
     SCALE(TINY, FAR, 1e-9, 10), VIEW(race.tolerance)},
    {"view.map.over", "Map over", "", "What varies from cell to cell of the map.",
     CHOICE(map_axes), VIEW(map.over)},
    {"view.map.colour", "Colour by", "", "What a cell's colour shows.",
     CHOICE(map_colours), VIEW(map.colour)},
};
// clang-format on

int param_count(void) {
    return COUNT(table);
}

const Param *param_at(int index) {
    return &table[index];
}
