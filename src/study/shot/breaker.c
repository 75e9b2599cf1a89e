// A fixed list of changes in round numbers is ranked by how large each change is, and tried in
// that order. So the first failure found is the nearest on the list.
#include "study/shot/breaker.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "scene/keys/param.h"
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
            change.shooter = vec_scale(vec(1, 1), times * pow(10, power));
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

static void apply(const Change *change, Rules *rules) {
    rules->shooter.position = change->shooter;
    rules->target.position = change->position;
    rules->target.velocity = change->velocity;
    rules->bullet.speed = change->speed;
}

static bool within(const char *key, double value) {
    const Range limits = param_find(key)->limits;
    return value >= limits.low && value <= limits.high;
}

static bool allowed(const Change *change) {
    return within("target.x", change->position.x) && within("target.y", change->position.y) &&
           within("target.vx", change->velocity.x) && within("target.vy", change->velocity.y) &&
           within("bullet.speed", change->speed) && change->speed > 0;
}

static bool fails(const Result *result) {
    return verdict_fails(result->verdict) && !isnan(result->true_time);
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

static Label pair(Vec2 v) {
    return label("(%s, %s)", number_short(v.x, 4).text, number_short(v.y, 4).text);
}

static Sentence describe(const Change *start, const Change *change) {
    Label parts[4];
    int count = 0;
    if (vec_distance(start->shooter, change->shooter) > 0)
        parts[count++] = label("the shooter is at %s", pair(change->shooter).text);
    if (vec_distance(start->position, change->position) > 0)
        parts[count++] = label("the target starts at %s", pair(change->position).text);
    if (vec_distance(start->velocity, change->velocity) > 0)
        parts[count++] = label("the target’s velocity is %s", pair(change->velocity).text);
    if (start->speed != change->speed)
        parts[count++] = label("the bullet’s speed is %s", number_short(change->speed, 4).text);
    Sentence says = sentence("It fails when");
    for (int i = 0; i < count; i++)
        says = sentence("%s%s%s", says.text,
                        i == 0          ? " "
                        : i + 1 < count ? ", "
                                        : " and ",
                        parts[i].text);
    return sentence("%s.", says.text);
}

static Changes list_changes(const Rules *rules) {
    const double range = vec_distance(rules->target.position, rules->shooter.position);
    Changes changes = {
        .start = {rules->shooter.position, rules->target.position, rules->target.velocity,
                  .speed = rules->bullet.speed},
        // A scene that is no larger than its target has no misses in it.
        .length = fmax(fmax(range, 10 * rules->target.radius), 1e-9),
        .pace = fmax(rules->bullet.speed, 1e-9),
    };
    add_velocities_and_speeds(&changes);
    add_equal_speeds(&changes, rules->bullet.inherit ? rules->shooter.velocity : vec(0, 0));
    if (solver_arithmetic(&rules->solver) == ARITHMETIC_FLOAT)
        add_far_origins(&changes);
    add_scattered(&changes);
    qsort(changes.items, (size_t)changes.count, sizeof *changes.items, by_cost);
    return changes;
}

// Applies the first change that makes `rules` fail. Otherwise it leaves them as they were.
static bool search(Rules *rules, Effort *effort, Sentence *says) {
    Changes changes = list_changes(rules);
    bool found = false;
    for (int i = 0; i < changes.count && effort->work < WORK_BUDGET && !found; i++) {
        const Change *change = &changes.items[i];
        apply(change, rules);
        const Result result = result_of(rules, NULL);
        found = fails(&result) && allowed(change) && fails_fairly(rules, effort);
        if (found)
            *says = describe(&changes.start, change);
        effort->scenes++;
        effort->work += result.work;
    }
    if (!found)
        apply(&changes.start, rules);
    free(changes.items);
    return found;
}

static bool fails_now(Rules *rules, Effort *effort) {
    const Result result = result_of(rules, NULL);
    return fails(&result) && fails_fairly(rules, effort);
}

// On a straight course bdif is convex, and chords and tangents cannot go wrong. A circling target
// bends it. The search is told the true path, so that a failure is still the method's own.
static bool search_circling(Rules *rules, Effort *effort, Sentence *says) {
    if (solver_at(rules->solver.solver)->family != FAMILY_SEARCH ||
        !ship_type(&rules->target)->parabolic)
        return false;
    rules->target.path = PATH_CIRCLE;
    rules->target.acceleration = vec(0, 0);
    rules->solver.predict = PREDICT_PATH;
    const double range = vec_distance(rules->target.position, rules->shooter.position);
    // About half a lap while the bullet flies.
    rules->target.circle.turn = round_unit(clamp(240 * rules->bullet.speed / range, 0.01, 20));
    Sentence changed = {{0}};
    if (!fails_now(rules, effort) && !search(rules, effort, &changed))
        return false;
    *says = sentence("No straight course broke it, so the target now circles, and the solver knows "
                     "that. %s",
                     changed.text[0] ? changed.text : "It fails.");
    return true;
}

Breakage breaker_find(Scene *scene) {
    Rules rules = scene->rules;
    rules.by_hand = false;
    rules.intercept = 0;
    Effort effort = {0};
    if (fails_now(&rules, &effort)) {
        if (!scene->rules.by_hand && scene->rules.intercept == 0)
            return (Breakage){BREAK_ALREADY, sentence("It already fails on this scene.")};
        scene->rules = rules;
        return (Breakage){BREAK_FOUND, sentence("It fails on this scene when it does the aiming.")};
    }
    Sentence says;
    if (!search(&rules, &effort, &says) && !search_circling(&rules, &effort, &says))
        return (Breakage){BREAK_NONE,
                          sentence("No failure of %s was found in %d nearby scenes.",
                                   solver_at(rules.solver.solver)->name, effort.scenes)};
    scene->rules = rules;
    return (Breakage){BREAK_FOUND, says};
}
