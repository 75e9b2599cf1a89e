// One row for each key, in the order of a saved file. A new key is a field and a row here; its
// default is whatever scene_default leaves in that field. Labels and help are templates for say(),
// and must hold in any units and on any axes.
#include "aim/trace.h"
#include "scene/keys/choices.h"
#include "scene/keys/param.h"
#include "scene/scene.h"

#include <assert.h>

// clang-format off
#define RULES(field) .owner = OWNER_SCENE, .offset = offsetof(Scene, rules.field)
#define TERMS(field) .owner = OWNER_SCENE, .offset = offsetof(Scene, terms.field)
#define VIEW(field)  .owner = OWNER_VIEW, .offset = offsetof(View, field)
#define SHIP(field)  .owner = OWNER_SHIP, .offset = offsetof(Ship, field)
#define RING(field)  .owner = OWNER_RING, .offset = offsetof(Ring, field)

// The limits, then the slider's range.
#define REAL(low, high, from, to)  PARAM_REAL, {low, high}, {from, to}
#define WHOLE(low, high, from, to) PARAM_WHOLE, {low, high}, {from, to}
#define SCALE(low, high, from, to) REAL(low, high, from, to), .logarithmic = true
#define FLAG          PARAM_FLAG, {0, 1}, {0, 1}
#define CHOICE(list)  PARAM_CHOICE, .choice = (list)
#define POINTS(limit, most) PARAM_POINTS, {-(limit), limit}, .most_points = (most)
#define NAME          PARAM_TEXT, .is_name = true
#define ALWAYS .always = true
#define KEPT(how) .keeping = KEPT_##how

#define TINY PARAM_ABOVE_ZERO
#define FAR  1e7
#define FAST 1e6
#define VAST 1e15 // a view may follow a ship far past where one can start
#define PLACE        REAL(-FAR, FAR, -600, 600)
#define VELOCITY     REAL(-FAST, FAST, -12, 12)
#define ACCELERATION REAL(-FAST, FAST, -0.2, 0.2)
#define ANGLE        REAL(-360, 360, -180, 180)
#define UNIT_SIZE    REAL(1e-12, 1e12, 0.5, 2), KEPT(AS_ONE)
#define SEEN         REAL(-VAST, VAST, -1000, 1000)

static const Param table[] = {
    {"caption", "Caption", DIM_NUMBER, "The text under a figure.",
     PARAM_TEXT, .owner = OWNER_SCENE, .offset = offsetof(Scene, caption)},

    {"units.length", "Length", DIM_NUMBER, "The unit of length. Naming one converts nothing.",
     CHOICE(length_choice), KEPT(BY_NAME), TERMS(units.length)},
    {"units.time", "Time", DIM_NUMBER, "The unit of time. Naming one converts nothing.",
     CHOICE(time_choice), KEPT(BY_NAME), TERMS(units.time)},
    {"units.axes", "Axes", DIM_NUMBER, "Which way y points, and how angles are measured.",
     CHOICE(axes_choice), KEPT(WITH_UNITS), TERMS(units.axes)},
    {"units.tick", "Tick", DIM_TIME, "How long one tick of the world’s clock lasts.",
     UNIT_SIZE, TERMS(units.frame)},
    {"units.scale", "Scale", DIM_LENGTH,
     "The length that the defaults are in proportion to: 1/300 of the first range.",
     UNIT_SIZE, TERMS(units.pixel)},
    {"units.beat", "Beat", DIM_TIME,
     "The time that the defaults are in proportion to: 1/50 of the first range ÷ {bullet} speed.",
     SCALE(1e-6, 1e6, 0.1, 10), KEPT(WITH_UNITS), RULES(beat)},

    {"names.shooter", "Who aims", DIM_NUMBER, "What to call the one that aims.",
     NAME, TERMS(names.shooter)},
    {"names.target", "At what", DIM_NUMBER, "What to call the one that is aimed at.",
     NAME, TERMS(names.target)},
    {"names.bullet", "With what", DIM_NUMBER, "What to call the thing that is sent to meet it.",
     NAME, TERMS(names.bullet)},

    {"shooter.x", "Position x", DIM_LENGTH, "Where the {shooter} starts, along the x axis.",
     PLACE, ALWAYS, RULES(shooter.position.x)},
    {"shooter.y", "Position y", DIM_Y, "Where the {shooter} starts, along the y axis.",
     PLACE, ALWAYS, RULES(shooter.position.y)},
    {"shooter.vx", "Velocity x", DIM_SPEED, "How fast the {shooter} moves along the x axis.",
     VELOCITY, ALWAYS, RULES(shooter.velocity.x)},
    {"shooter.vy", "Velocity y", DIM_VY, "How fast the {shooter} moves along the y axis.",
     VELOCITY, ALWAYS, RULES(shooter.velocity.y)},
    {"shooter.speed", "Speed", DIM_SPEED, "How fast the {shooter} moves; in place of vx and vy.",
     REAL(0, FAST, 0, 12), KEPT(AS_SPEED), RULES(shooter.velocity)},
    {"shooter.course", "Course", DIM_DIRECTION, "The direction in which the {shooter} moves.",
     ANGLE, KEPT(AS_COURSE), RULES(shooter.velocity)},
    {"shooter.mode", "Kind of {shooter}", DIM_NUMBER,
     "A plain gun, the burst bot or the ring turret.",
     CHOICE(mode_choice), ALWAYS, RULES(mode)},
    {"shooter.delay", "Firing delay", DIM_TIME, "How long after aiming the {bullet} leaves.",
     REAL(0, MAX_FRAMES, 0, 30), RULES(delay)},
    {"shooter.reload", "Reload", DIM_TIME, "The time between single shots; 0 fires once.",
     WHOLE(0, MAX_FRAMES, 0, 120), RULES(reload)},

    {"hand.aim", "Aim by hand", DIM_NUMBER, "Fire at the set angle, whatever the method says.",
     FLAG, RULES(by_hand)},
    {"hand.angle", "Aim angle", DIM_DIRECTION, "The direction of a shot aimed by hand.",
     ANGLE, RULES(hand_angle)},

    {"bullet.speed", "{Bullet} speed", DIM_SPEED, "How fast the {bullet} leaves the {shooter}.",
     REAL(TINY, FAST, 0.5, 20), ALWAYS, RULES(bullet.speed)},
    {"bullet.inherit", "Inherit velocity", DIM_NUMBER,
     "Add the {shooter}’s velocity to the {bullet}’s.",
     FLAG, RULES(bullet.inherit)},
    {"bullet.gravity", "Gravity", DIM_ACCELERATION, "The {bullet}’s acceleration downwards.",
     REAL(-FAST, FAST, 0, 0.3), RULES(bullet.gravity)},
    {"bullet.lifetime", "Lifetime", DIM_TIME,
     "How long after leaving the {bullet} vanishes; 0 is never.",
     REAL(0, MAX_FRAMES, 0, 200), RULES(bullet.lifetime)},

    {"ground.solid", "Ground", DIM_NUMBER, "Draw a level ground, at which the {bullet} stops.",
     FLAG, RULES(ground.solid)},
    {"ground.y", "Ground level", DIM_Y, "Where the ground lies, along the y axis.",
     PLACE, RULES(ground.y)},

    {"target.x", "Position x", DIM_LENGTH, "Where it starts, along the x axis.",
     PLACE, ALWAYS, SHIP(position.x)},
    {"target.y", "Position y", DIM_Y, "Where it starts, along the y axis.",
     PLACE, ALWAYS, SHIP(position.y)},
    {"target.vx", "Velocity x", DIM_SPEED, "How fast it moves along the x axis.",
     VELOCITY, ALWAYS, SHIP(velocity.x)},
    {"target.vy", "Velocity y", DIM_VY, "How fast it moves along the y axis.",
     VELOCITY, ALWAYS, SHIP(velocity.y)},
    {"target.range", "Range", DIM_LENGTH,
     "How far from the {shooter} it starts; in place of x and y.",
     REAL(0, FAR, 0, 800), KEPT(AS_RANGE), SHIP(position)},
    {"target.bearing", "Bearing", DIM_DIRECTION,
     "The direction from the {shooter} in which it starts.",
     ANGLE, KEPT(AS_BEARING), SHIP(position)},
    {"target.speed", "Speed", DIM_SPEED, "How fast it moves; in place of vx and vy.",
     REAL(0, FAST, 0, 12), KEPT(AS_SPEED), SHIP(velocity)},
    {"target.course", "Course", DIM_DIRECTION, "The direction in which it moves.",
     ANGLE, KEPT(AS_COURSE), SHIP(velocity)},
    {"target.ax", "Accel. x", DIM_ACCELERATION, "On a line, the acceleration along the x axis.",
     ACCELERATION, SHIP(acceleration.x)},
    {"target.ay", "Accel. y", DIM_AY, "On a line, the acceleration along the y axis.",
     ACCELERATION, SHIP(acceleration.y)},
    {"target.radius", "Hit radius", DIM_LENGTH,
     "The {bullet} hits if it comes this near the centre.",
     REAL(TINY, FAR, 1, 50), SHIP(radius)},
    {"target.path", "Path", DIM_NUMBER, "The rule that it moves by.",
     CHOICE(path_choice), ALWAYS, SHIP(path)},
    {"target.sine.amplitude", "Amplitude", DIM_LENGTH, "How far it weaves from its centre line.",
     REAL(0, FAR, 0, 200), SHIP(sine.amplitude)},
    {"target.sine.scale", "Wave scale", DIM_LENGTH, "The wavelength divided by 2π.",
     REAL(0.001, FAR, 20, 200), SHIP(sine.scale)},
    {"target.sine.offset", "Start offset", DIM_LENGTH, "How far from its centre line it starts.",
     REAL(-FAR, FAR, -200, 200), SHIP(sine.offset)},
    {"target.homing.divisor", "Divisor", DIM_TIME,
     "The sideways speed that it wants is its sideways distance from the {shooter} over this.",
     SCALE(0.001, FAST, 1, 50), SHIP(homing.divisor)},
    {"target.homing.max_speed", "Top drift", DIM_SPEED, "The limit on the sideways speed.",
     REAL(0, FAST, 0, 12), SHIP(homing.max_speed)},
    {"target.zigzag.amplitude", "Amplitude", DIM_LENGTH, "How far the zigzag swings to each side.",
     REAL(0, FAR, 0, 200), SHIP(zigzag.amplitude)},
    {"target.zigzag.period", "Period", DIM_TIME, "The time for one zig and one zag.",
     REAL(2, MAX_FRAMES, 10, 240), SHIP(zigzag.period)},
    {"target.circle.turn", "Turn rate", DIM_TURN_RATE,
     "How fast its heading turns; the sign says which way.",
     REAL(-180, 180, -5, 5), SHIP(circle.turn)},
    {"target.dodge.interval", "Dodge every", DIM_TIME, "The mean time between changes of heading.",
     REAL(1, MAX_FRAMES, 5, 120), SHIP(dodge.interval)},
    {"target.dodge.turn", "Sharpest turn", DIM_ANGLE, "The largest change of heading in a dodge.",
     REAL(0, 180, 0, 180), SHIP(dodge.turn)},
    {"target.points", "Drawn points", DIM_LENGTH, "The drawn path, measured from where it starts.",
     POINTS(FAR, MAX_DRAWN_POINTS), SHIP(points)},
    {"target.input", "Recorded input", DIM_SPEED,
     "The played path: one velocity for each tick of the clock.",
     POINTS(FAST, MAX_FRAMES), SHIP(input)},

    {"solver.name", "Method", DIM_NUMBER, "How the aim is worked out.",
     CHOICE(solver_choice), ALWAYS, RULES(solver.solver)},
    {"solver.predict", "Prediction", DIM_NUMBER, "What a search assumes that the {target} will do.",
     CHOICE(prediction_choice), RULES(solver.predict)},
    {"solver.arithmetic", "Number type", DIM_NUMBER,
     "16.16 for scan and halving, float for the quadratics; the others stay in double.",
     CHOICE(arithmetic_choice), RULES(solver.arithmetic)},
    {"solver.tolerance", "Close enough", DIM_LENGTH,
     "Searches other than scan and halving stop when the gap (bdif) is this near 0.",
     SCALE(TINY, FAR, 1e-9, 10), RULES(solver.tolerance)},
    {"solver.horizon", "Look-ahead", DIM_TIME, "How far ahead a search looks.",
     SCALE(TINY, MAX_FRAMES, 10, 10000), RULES(solver.horizon)},
    {"solver.intercept", "Meeting", DIM_NUMBER,
     "Fire at this meeting, counted from 1; 0 takes the method’s answer.",
     WHOLE(0, 16, 0, 4), RULES(intercept)},
    {"solver.allow_delay", "Allow for delay", DIM_NUMBER,
     "Aim for when the {bullet} will really leave, and count its flight from then.",
     FLAG, RULES(allow_delay)},
    {"scan.step", "Step", DIM_TIME, "The time from one try of the scan to the next.",
     SCALE(TINY, MAX_FRAMES, 0.1, 20), RULES(solver.scan.step)},
    {"scan.tolerance", "Close enough", DIM_LENGTH,
     "The scan stops when the gap (bdif) is nearer 0 than this.",
     SCALE(TINY, FAR, 0.1, 50), RULES(solver.scan.tolerance)},
    {"halving.step", "First step", DIM_TIME, "The step that halving starts with.",
     REAL(TINY, MAX_FRAMES, 1, 64), RULES(solver.halving.step)},
    {"halving.tolerance", "Close enough", DIM_LENGTH,
     "Halving stops when the gap (bdif) is nearer 0 than this.",
     SCALE(TINY, FAR, 1e-4, 100), RULES(solver.halving.tolerance)},

    {"burst.shots", "Shots", DIM_NUMBER, "How many aims the bot plans at once.",
     WHOLE(1, MAX_BURST, 1, 12), RULES(burst.shots)},
    {"burst.interval", "Interval", DIM_TIME, "The time between the shots of a burst.",
     WHOLE(1, 1000, 1, 30), RULES(burst.interval)},
    {"burst.sweep", "Sweep", DIM_TURN_RATE, "How fast the cone turns while the bot searches.",
     REAL(-180, 180, 0, 20), RULES(burst.sweep)},
    {"burst.cone", "Cone width", DIM_ANGLE, "The full width of what the bot can see.",
     REAL(1, 360, 2, 120), RULES(burst.cone)},
    {"burst.angle", "Start angle", DIM_DIRECTION, "Where the bot looks at the start.",
     ANGLE, RULES(burst.angle)},

    {"turret.rule", "Turning rule", DIM_NUMBER, "How the barrel chooses which way to turn.",
     CHOICE(turret_rule_choice), RULES(turret.rule)},
    {"turret.angle", "Start angle", DIM_DIRECTION, "Where the barrel points at the start.",
     ANGLE, RULES(turret.angle)},
    {"turret.speed", "Turn speed", DIM_ANGLE_RATE, "The fastest that the barrel turns.",
     REAL(0, 180, 0.1, 10), RULES(turret.speed)},
    {"turret.band", "Lock band", DIM_ANGLE,
     "The turret is locked when it is this near its bearing.",
     REAL(0, 180, 0, 20), RULES(turret.band)},
    {"turret.lead", "Lead the {target}", DIM_NUMBER,
     "Follow the method’s aim, not the {target} itself.",
     FLAG, RULES(turret.lead)},
    {"turret.wrap_fix", "Wrap fix", DIM_NUMBER,
     "The published rule keeps its bearing within ±180°.",
     FLAG, RULES(turret.wrap_fix)},
    {"turret.ray", "Ray", DIM_NUMBER,
     "Test the rings exactly, or march along the ray in real or in whole numbers.",
     CHOICE(ray_choice), RULES(turret.ray)},
    {"turret.reload", "Reload", DIM_TIME, "The least time between the turret’s shots.",
     WHOLE(1, MAX_FRAMES, 1, 120), RULES(turret.reload)},
    {"turret.ringed", "Rings", DIM_NUMBER, "Three spinning rings surround the turret, which must fire through their openings.",
     FLAG, RULES(turret.ringed)},
    {"turret.rings.0.radius", "Radius", DIM_LENGTH, "The ring’s distance from the turret.",
     REAL(1, 150, 20, 150), RING(radius)},
    {"turret.rings.0.gap", "Opening", DIM_ANGLE, "The full width of the ring’s opening.",
     REAL(0, 360, 0, 360), RING(gap)},
    {"turret.rings.0.angle", "Opening angle", DIM_DIRECTION,
     "Where the middle of the opening is at the start.",
     ANGLE, RING(angle)},
    {"turret.rings.0.speed", "Spin", DIM_TURN_RATE,
     "How fast the ring turns; the sign says which way.",
     REAL(-180, 180, -5, 5), RING(speed)},

    {"wave.count", "Ships", DIM_NUMBER, "How many random ships fly in; 0 for no wave.",
     WHOLE(0, MAX_WAVE, 0, 32), RULES(wave.count)},
    {"wave.interval", "Interval", DIM_TIME, "The time between the ships of the wave.",
     WHOLE(0, 1000, 0, 120), RULES(wave.interval)},
    {"wave.repaired", "Repaired spawn", DIM_NUMBER, "Start each weaving ship within its own swing.",
     FLAG, RULES(wave.repaired)},

    {"arena.wrap", "Wrap at edges", DIM_NUMBER,
     "A ship that leaves by one edge enters by the other.",
     FLAG, RULES(arena.wrap)},
    {"arena.x", "Left edge", DIM_LENGTH, "The left edge of the wrapping rectangle.",
     PLACE, RULES(arena.x)},
    {"arena.y", "Top edge", DIM_Y, "The top edge of the wrapping rectangle.",
     PLACE, RULES(arena.y)},
    {"arena.width", "Width", DIM_LENGTH, "The width of the wrapping rectangle.",
     REAL(1, FAR, 200, 2000), RULES(arena.width)},
    {"arena.height", "Height", DIM_LENGTH, "The height of the wrapping rectangle.",
     REAL(1, FAR, 200, 2000), RULES(arena.height)},

    {"seed", "Seed", DIM_NUMBER, "Picks the wave and the dodges.",
     WHOLE(0, UINT32_MAX, 1, 100), RULES(seed)},

    {"view.page", "Page", DIM_NUMBER, "The page that is open.",
     CHOICE(page_choice), VIEW(page)},
    {"view.step", "Try", DIM_NUMBER,
     "The selected try or line, from 1; 0 is before the first, and -1 is unset.",
     WHOLE(-1, TRACE_MAX_STEPS, 0, 52), VIEW(step)},
    {"view.frame", "Moment", DIM_NUMBER, "The tick of the flight that is shown, once above 0.",
     REAL(0, VAST, 0, 600), VIEW(frame)},
    {"view.probe", "Time marker", DIM_TIME,
     "The time that is marked on the {target}’s path; -1 hides it.",
     REAL(-1, VAST, 0, 200), VIEW(probe), .unsettable = true},
    {"view.causes", "Show causes", DIM_NUMBER, "Draw a miss as the sum of its causes.",
     FLAG, VIEW(causes)},
    {"view.plot", "Plot", DIM_NUMBER, "What the panels beside the arena show.",
     CHOICE(plot_choice), VIEW(plot)},
    {"view.ship", "Ship", DIM_NUMBER,
     "Whose motion is plotted: 0 is the {target}, then the enemies, then the wave.",
     WHOLE(0, MAX_ENEMIES + MAX_WAVE, 0, MAX_ENEMIES), VIEW(ship)},
    {"view.roots", "Roots plot", DIM_NUMBER, "The parabola, false roots or the complex plane.",
     CHOICE(roots_choice), VIEW(roots)},
    {"view.camera.x", "Centre x", DIM_LENGTH,
     "The middle of what the arena shows, along the x axis.",
     SEEN, VIEW(camera.centre.x)},
    {"view.camera.y", "Centre y", DIM_Y, "The middle of what the arena shows, along the y axis.",
     SEEN, VIEW(camera.centre.y)},
    {"view.camera.width", "Width", DIM_LENGTH, "How much of the world is shown; 0 fits the action.",
     REAL(0, VAST, 0, 2000), VIEW(camera.width)},
    {"view.camera.height", "Height", DIM_LENGTH,
     "How much of the world is shown from top to bottom.",
     REAL(0, VAST, 0, 2000), VIEW(camera.height)},
    {"view.axes.t_min", "Least t", DIM_TIME, "The plot’s left end; equal ends follow the search.",
     SEEN, VIEW(axes.t_min)},
    {"view.axes.t_max", "Greatest t", DIM_TIME, "The plot’s right end.",
     SEEN, VIEW(axes.t_max)},
    {"view.axes.bdif_min", "Least gap", DIM_LENGTH,
     "The plot’s bottom; equal ends follow the search.",
     SEEN, VIEW(axes.bdif_min)},
    {"view.axes.bdif_max", "Greatest gap", DIM_LENGTH, "The plot’s top.",
     SEEN, VIEW(axes.bdif_max)},
    {"view.race.solvers", "Methods", DIM_NUMBER, "The methods that race.",
     PARAM_CHOICES, .choice = solver_choice, VIEW(race.solvers)},
    {"view.race.common", "Same for all", DIM_NUMBER,
     "All searches in the race stop at the same gap.",
     FLAG, VIEW(race.common)},
    {"view.race.tolerance", "Close enough", DIM_LENGTH,
     "The gap at which all searches in the race stop.",
     SCALE(TINY, FAR, 1e-9, 10), VIEW(race.tolerance)},
    {"view.map.over", "Map over", DIM_NUMBER, "What varies from cell to cell of the map.",
     CHOICE(map_over_choice), VIEW(map.over)},
    {"view.map.colour", "Colour by", DIM_NUMBER, "What a cell’s colour shows.",
     CHOICE(map_colour_choice), VIEW(map.colour)},
};
// clang-format on
static_assert(COUNT(table) <= PARAM_MOST_ROWS, "a scene has a bit for each row");

int param_count(void) {
    return COUNT(table);
}

const Param *param_at(int index) {
    return &table[index];
}
