// A fixed list of changes in round numbers is ranked by how large each change is, and tried in
// that order. So the first failure found is the nearest on the list. Changes are in the scene's own
// units, so that their numbers are round as they are shown.
#include "study/shot/breaker.h"

#include "base/memory.h"
#include "base/random.h"
#include "scene/follow.h"
#include "sim/gun.h"
#include "study/shot/verdict.h"

enum { GRID_REACH = 20, SPEED_STEPS = 24, SCATTERED = 2500 };

// As Result.work counts it. It bounds the wait where a single solve is slow.
static const int64_t WORK_BUDGET = 4000000;
// Changing one thing teaches more than changing three a little.
static const double COST_OF_A_CHANGE = 0.5;

typedef struct Change {
    Vec2 shooter, position, velocity;
    double speed;
    double cost;
    int order; // breaks ties, which qsort would leave to the library
} Change;

typedef struct Changes {
    Change start;
    double length, pace; // the scene's own scales
    double pixel;
    Change *items;
    int count, capacity;
} Changes;

typedef struct Effort {
    int scenes;
    int64_t work;
} Effort;

// The largest of 1, 2 or 5 times a power of ten that is not above `size`.
static double round_unit(double size) {
    const double power = pow(10, floor(log10(size)));
    return power * (size >= 5 * power ? 5 : size >= 2 * power ? 2 : 1);
}

// Dividing by a whole number gives the double that typing the decimal would.
static double snap(double value, double unit) {
    const double units = nearbyint(value / unit) + 0.0;
    return unit >= 1 ? units * unit : units / nearbyint(1 / unit);
}

static Vec2 snap_vec(Vec2 v, double unit) {
    return vec(snap(v.x, unit), snap(v.y, unit));
}

static double cost_of(double size) {
    return size > 0 ? COST_OF_A_CHANGE + size : 0;
}

static void add(Changes *changes, Change change) {
    const Change *start = &changes->start;
    const Vec2 was = vec_sub(start->position, start->shooter);
    change.cost =
        cost_of(vec_distance(vec_sub(change.position, change.shooter), was) / changes->length) +
        cost_of(vec_distance(change.velocity, start->velocity) / changes->pace) +
        cost_of(fabs(log2(change.speed / start->speed))) +
        cost_of(log10(1 + vec_distance(change.shooter, start->shooter) / changes->length));
    change.order = changes->count;
    if (!(change.cost > 0 && change.cost < INFINITY))
        return;
    GROW(changes->items, changes->capacity, changes->count + 1);
    changes->items[changes->count++] = change;
}

static void add_velocities_and_speeds(Changes *changes) {
    const double unit = round_unit(changes->pace / 4);
    Change change = changes->start;
    for (int x = -GRID_REACH; x <= GRID_REACH; x++)
        for (int y = -GRID_REACH; y <= GRID_REACH; y++) {
            change.velocity = snap_vec(vec(x * unit, y * unit), unit);
            add(changes, change);
        }
    change = changes->start;
    for (int i = 1; i <= SPEED_STEPS; i++) {
        change.speed = snap(i * unit / 2, unit / 2);
        add(changes, change);
    }
}

// A target exactly as fast as the bullet, which chance would never produce.
static void add_equal_speeds(Changes *changes, Vec2 inherited) {
    static const Vec2 fifths[] = {{5, 0}, {4, 3}, {3, 4}};
    Change change = changes->start;
    const double speeds[] = {change.speed, 5 * round_unit(change.speed / 4)};
    for (int s = 0; s < COUNT(speeds); s++)
        for (int i = 0; i < (s == 0 ? 1 : COUNT(fifths)); i++) {
            Vec2 v = s == 0 ? vec(speeds[s], 0) : vec_scale(fifths[i], speeds[s] / 5);
            for (int quarter = 0; quarter < 4; quarter++) {
                change.speed = speeds[s];
                change.velocity = vec_add(v, inherited);
                add(changes, change);
                v = vec_perp(v);
            }
        }
}

static void add_far_origins(Changes *changes) {
    const Vec2 offset = snap_vec(vec_sub(changes->start.position, changes->start.shooter),
                                 round_unit(changes->length / 20));
    Change change = changes->start;
    for (int power = 4; power <= 6; power++)
        for (int times = 1; times <= 9; times++) {
            change.shooter =
                vec_scale(vec(1, 1), times * pow(10, power) * round_unit(changes->pixel));
            change.position = vec_add(change.shooter, offset);
            add(changes, change);
        }
}

static void add_scattered(Changes *changes) {
    const double length_unit = round_unit(changes->length / 20);
    const double pace_unit = round_unit(changes->pace / 4);
    Random random = random_start(1, 0);
    for (int i = 0; i < SCATTERED; i++) {
        Change change = changes->start;
        const double reach = random_between(&random, 0.1, 1.5);
        const Vec2 there = vec_at_angle(random_between(&random, 0, 360));
        change.position =
            snap_vec(vec_along(change.position, there, reach * changes->length), length_unit);
        const double pace = random_between(&random, 0, 4) * changes->pace;
        if (i % 5 > 0)
            change.velocity =
                snap_vec(vec_scale(vec_at_angle(random_between(&random, 0, 360)), pace), pace_unit);
        if (i % 5 > 3)
            change.speed = snap(change.speed * random_between(&random, 0.3, 3), pace_unit / 2);
        add(changes, change);
    }
}

static int by_cost(const void *left, const void *right) {
    const Change *a = left, *b = right;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost) : a->order - b->order;
}

static bool set_pair(Scene *scene, const char *x, const char *y, Vec2 shown, Vec2 was) {
    if (vec_equal(shown, was))
        return true;
    const Vec2 value = units_unshown_pair(&scene->terms.units, param_find(x)->dimension, shown);
    return scene_set_number(scene, x, value.x, NULL) && scene_set_number(scene, y, value.y, NULL);
}

// False if a value is past its limits.
static bool apply(const Change *change, const Change *start, Scene *scene) {
    const double speed = units_unshown(&scene->terms.units, DIM_SPEED, change->speed);
    return set_pair(scene, "shooter.x", "shooter.y", change->shooter, start->shooter) &&
           set_pair(scene, "target.x", "target.y", change->position, start->position) &&
           set_pair(scene, "target.vx", "target.vy", change->velocity, start->velocity) &&
           (change->speed == start->speed || scene_set_number(scene, "bullet.speed", speed, NULL));
}

static bool fails(const Result *result) {
    return verdict_fails(result->verdict) && !isnan(result->true_time) &&
           result->path_error.fault == SCRIPT_FINE && result->answer.fault != SCRIPT_UNFINISHED;
}

// It would be unfair to count a firing delay, or an intercept so marginal that rounding decides it.
static bool fails_fairly(Rules *rules, Effort *effort) {
    const double delay = rules->delay, speed = rules->bullet.speed;
    rules->delay = 0;
    const Result prompt = result_of(rules, NULL);
    rules->bullet.speed *= 1 - 1e-4;
    const Result slower = result_of(rules, NULL);
    rules->delay = delay;
    rules->bullet.speed = speed;
    effort->work += prompt.work + slower.work;
    return fails(&prompt) && slower.true_time < prompt.true_time * 1.1;
}

static Sentence describe(const Rules *before, const Scene *scene) {
    // By a bit for each of the place, the velocity and the speed that has changed.
    static const char *const templates[] = {
        N_("It fails."),
        N_("It fails when {the target} starts at {place}."),
        N_("It fails when {the target}’s velocity is {velocity}."),
        N_("It fails when {the target} starts at {place} with a velocity of {velocity}."),
        N_("It fails when {the bullet}’s speed is {speed}."),
        N_("It fails when {the target} starts at {place} and {the bullet}’s speed is {speed}."),
        N_("It fails when {the target}’s velocity is {velocity} and {the bullet}’s speed is "
           "{speed}."),
        N_("It fails when {the target} starts at {place} with a velocity of {velocity}, and {the "
           "bullet}’s speed is {speed}.")};
    const Rules *after = &scene->rules;
    const int changed = (vec_distance(before->target.position, after->target.position) > 0) +
                        2 * (vec_distance(before->target.velocity, after->target.velocity) > 0) +
                        4 * (before->bullet.speed != after->bullet.speed);
    return say(
        &scene->terms,
        vec_distance(before->shooter.position, after->shooter.position) > 0
            ? N_("It fails when {the shooter} is at {muzzle} and {the target} starts at {place}.")
            : templates[changed],
        AS_POINT("muzzle", after->shooter.position, DIGITS(8)),
        AS_POINT("place", after->target.position, DIGITS(8)),
        AS_VELOCITY("velocity", after->target.velocity, DIGITS(5)),
        AS_SPEED("speed", after->bullet.speed, DIGITS(5)));
}

static Changes list_changes(const Scene *scene) {
    const Rules *rules = &scene->rules;
    const Units *units = &scene->terms.units;
    // A scene that is no larger than its target has no misses in it.
    const double length = fmax(fmax(scene_range(scene), 10 * rules->target.radius), 1e-9);
    Changes changes = {
        .start = {units_shown_pair(units, DIM_LENGTH, rules->shooter.position),
                  units_shown_pair(units, DIM_LENGTH, rules->target.position),
                  units_shown_pair(units, DIM_SPEED, rules->target.velocity),
                  .speed = units_written(units, DIM_SPEED, rules->bullet.speed)},
        .length = units_written(units, DIM_LENGTH, length),
        .pace = units_written(units, DIM_SPEED, fmax(rules->bullet.speed, 1e-9)),
        .pixel = units->pixel,
    };
    const Vec2 inherited = gun_carry(rules);
    add_velocities_and_speeds(&changes);
    add_equal_speeds(&changes, units_shown_pair(units, DIM_SPEED, inherited));
    if (solver_arithmetic(&rules->solver) == ARITHMETIC_FLOAT)
        add_far_origins(&changes);
    add_scattered(&changes);
    qsort(changes.items, (size_t)changes.count, sizeof *changes.items, by_cost);
    return changes;
}

// Applies the first change that makes `scene` fail. Otherwise it leaves it as it was.
static bool search(Scene *scene, Effort *effort, Sentence *says) {
    Changes changes = list_changes(scene);
    bool found = false;
    for (int i = 0; i < changes.count && effort->work < WORK_BUDGET && !found; i++) {
        Scene changed = *scene;
        if (!apply(&changes.items[i], &changes.start, &changed))
            continue;
        const Result result = result_of(&changed.rules, NULL);
        found = fails(&result) && fails_fairly(&changed.rules, effort);
        if (found) {
            *says = describe(&scene->rules, &changed);
            *scene = changed;
        }
        effort->scenes++;
        effort->work += result.work;
    }
    free(changes.items);
    return found;
}

static bool fails_now(Rules *rules, Effort *effort) {
    const Result result = result_of(rules, NULL);
    effort->work += result.script_work;
    return fails(&result) && fails_fairly(rules, effort);
}

// On a straight course bdif is convex, and chords and tangents cannot go wrong. A circling target
// bends it. The search is told the true path, so that a failure is still the method's own.
static bool search_circling(Scene *scene, Effort *effort, Sentence *says) {
    Rules *rules = &scene->rules;
    if (solver_at(rules->solver.solver)->family != FAMILY_SEARCH ||
        effort->work >= SCRIPT_UNFINISHED_WORK || !ship_type(&rules->target)->parabolic)
        return false;
    rules->target.path = PATH_CIRCLE;
    rules->target.acceleration = vec(0, 0);
    rules->solver.predict = PREDICT_PATH;
    // About half a lap while the bullet flies.
    const double turn = clamp(240 * rules->bullet.speed / scene_range(scene), 0.01, 20);
    const double tick = scene->terms.units.frame;
    if (!scene_set_number(scene, "target.circle.turn", round_unit(turn / tick) * tick, NULL))
        return false;
    Sentence changed = describe(rules, scene);
    if (!fails_now(rules, effort) && !search(scene, effort, &changed))
        return false;
    *says = words_then(say(&scene->terms, "It did not fail on any straight course, so {the target} "
                                          "now circles, and the method knows that."),
                       changed);
    return true;
}

Breakage breaker_find(Scene *scene) {
    const Terms *terms = &scene->terms;
    Scene broken = *scene;
    broken.rules.goal = GOAL_MEET;
    broken.rules.by_hand = false;
    broken.rules.intercept = 0;
    Effort effort = {0};
    Sentence says;
    if (fails_now(&broken.rules, &effort)) {
        if (!scene->rules.by_hand && scene->rules.intercept == 0)
            return (Breakage){BREAK_ALREADY, say(terms, "It already fails on this scene.")};
        says = say(terms, "It fails on this scene when it does the aiming.");
    } else if (!search(&broken, &effort, &says) && !search_circling(&broken, &effort, &says)) {
        return (Breakage){BREAK_NONE,
                          say(terms,
                              effort.work >= SCRIPT_UNFINISHED_WORK
                                  ? N_("Not finished: the script was too slow for this device.")
                                  : N_("No failure of “{method}” was found in {n} nearby scenes."),
                              AS_TEXT("method", tr(solver_at(scene->rules.solver.solver)->title)),
                              AS_NUMBER("n", effort.scenes))};
    }
    *scene = broken;
    return (Breakage){BREAK_FOUND, says};
}
