// Every explanation is true. Scenes are drawn from every method, path, flight and kind of unit, and
// each claim is checked by other means than made it: a plain integrator, a sweep of all aims, and a
// trial of every combination of edits. EXPLANATION_SEEDS=FIRST:COUNT runs others than the usual,
// and a count of 1 prints the scene.
#include "base/random.h"
#include "sim/fleet.h"
#include "sim/gun.h"
#include "study/words/explain.h"
#include "tests/support/check.h"
#include "tests/support/flier.h"
#include "tests/support/scenes.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = SOLVER_COUNT * PATH_COUNT * FLIGHT_COUNT, MOST_FIGURES = 24, AIMS = 180 };

// The integrator's places are good to this many pixels.
static const double ROUGH = 0.02;

typedef struct Sample {
    int seed;
    Study *study;
    const Rules *rules;
    Sentence says;
} Sample;

static int untruths;

static void require(const Sample *sample, bool truth, const char *claim) {
    if (!truth)
        print_error("seed %d, causes %#x: %s\n    %s\n", sample->seed,
                    sample->study->explanation.causes, claim, sample->says.text);
    untruths += !truth;
}

static void show(const Sample *sample) {
    Text scene = {0};
    scene_write(&sample->study->scene, &scene);
    // print_message cuts a long text short.
    printf("%s%s\n", text_string(&scene), sample->says.text);
    text_free(&scene);
}

static void set(Scene *scene, const char *key, double value) {
    Error error;
    if (!scene_set_number(scene, key, value, &error))
        fail_msg("%s", error.message);
}

static Vec2 some_vector(Random *random, double least, double most) {
    const double angle = random_between(random, 0, 360);
    return vec_scale(vec_at_angle(angle), random_between(random, least, most));
}

static void draw_flight(Random *random, FlightKind kind, Bullet *bullet) {
    if (kind == FLIGHT_PURSUIT || kind == FLIGHT_PROPORTIONAL) {
        bullet->guidance = kind == FLIGHT_PURSUIT ? GUIDANCE_PURSUIT : GUIDANCE_PROPORTIONAL;
        bullet->turn = random_below(random, 2) ? random_between(random, 0.1, 3) : 0;
        return;
    }
    if (random_below(random, 3) == 0)
        bullet->gravity = random_between(random, 0, 0.2);
    if (kind == FLIGHT_LINEAR || (kind == FLIGHT_QUADRATIC && random_below(random, 4) == 0))
        bullet->air.linear = random_between(random, 0.0005, 0.025);
    if (kind == FLIGHT_QUADRATIC)
        bullet->air.quadratic = random_between(random, 0.0001, 0.003);
    if (kind != FLIGHT_FREE && random_below(random, 3) == 0)
        bullet->air.wind = some_vector(random, 0, 3);
}

static void draw_complications(Random *random, Rules *rules) {
    if (random_below(random, 4) == 0) {
        rules->shooter.velocity = some_vector(random, 0, 4);
        rules->bullet.inherit = random_below(random, 2);
    }
    if (random_below(random, 5) == 0)
        rules->target.acceleration = some_vector(random, 0, 0.1);
    if (random_below(random, 4) == 0) {
        rules->delay = random_below(random, 40);
        rules->allow_delay = random_below(random, 2);
    }
    if (random_below(random, 8) == 0)
        rules->bullet.lifetime = random_between(random, 10, 120);
    if (random_below(random, 8) == 0)
        rules->ground = (Ground){true, random_between(random, 0, 300)};
    if (random_below(random, 6) == 0)
        rules->solver.arithmetic = (Arithmetic)random_below(random, 3);
    rules->arena.wrap = random_below(random, 16) == 0;
    rules->solver.horizon = random_below(random, 8) == 0 ? random_between(random, 10, 100) : 1000;
    rules->intercept = random_below(random, 20) == 0 ? 2 : 0;
    rules->by_hand = random_below(random, 20) == 0;
    rules->hand_angle = random_between(random, -180, 180);
    if (random_below(random, 4) == 0)
        rules->bullet.air.current = some_vector(random, 0, 5);
}

// Any SEEDS seeds in a row have every method, path and flight together.
static Scene scene_for(int seed) {
    static const char *const units[] = {"", "units.length=m units.time=s units.axes=maths",
                                        "units.length=km units.time=h units.axes=compass",
                                        "units.length=ft units.time=min"};
    Random random = random_start(21, (uint64_t)seed);
    Scene scene = scenes_with(units[random_below(&random, COUNT(units))]);
    const Vec2 place = some_vector(&random, 40, 300), velocity = some_vector(&random, 0, 7);
    set(&scene, "solver.name", seed % SOLVER_COUNT);
    set(&scene, "solver.predict", random_below(&random, 3));
    set(&scene, "target.x", place.x);
    set(&scene, "target.y", place.y);
    set(&scene, "target.vx", velocity.x);
    set(&scene, "target.vy", velocity.y);
    set(&scene, "bullet.speed", random_between(&random, 2, 10));
    set(&scene, "target.radius", random_below(&random, 3) ? 10 : 0.3);
    Vec2 points[40];
    const PathKind path = (PathKind)(seed / SOLVER_COUNT % PATH_COUNT);
    const bool drawn = path_type(path)->drawn;
    for (int i = 0; i < COUNT(points); i++)
        points[i] =
            drawn ? some_vector(&random, 0, 300) : vec_add(velocity, some_vector(&random, 0, 2));
    Error error;
    if (drawn || path_type(path)->recorded)
        assert_true(scene_set_points(&scene, drawn ? "target.points" : "target.input",
                                     (Points){points, drawn ? 4 : COUNT(points)}, &error));
    set(&scene, "target.path", path);
    draw_flight(&random, (FlightKind)(seed / SOLVER_COUNT / PATH_COUNT % FLIGHT_COUNT),
                &scene.rules.bullet);
    draw_complications(&random, &scene.rules);
    return scene;
}

// How near an aim comes. The program's own flight stands in for one that steers, which
// test_flights.c holds against small steps.
static double miss_of(const Rules *rules, double angle, double frames) {
    if (!bullet_is_guided(&rules->bullet))
        return flier_fly(rules, angle, frames).miss;
    Path path;
    fleet_target_path(rules, &path);
    const Shot shot = gun_fly(rules, &path, gun_velocity(rules, angle), rules->delay, frames);
    return shot.hit ? 0 : shot.miss;
}

// Infinite if it fires nothing.
static double own_miss(const Rules *rules) {
    Path path;
    fleet_target_path(rules, &path);
    const Firing firing = gun_fire(rules, &path, 0, NULL);
    if (!firing.solution.fires)
        return INFINITY;
    // The integrator is slow, so it goes on only a while after where the program says it is
    // nearest.
    const double frames = fmin(firing.duration, firing.shot.closest + 100);
    return miss_of(rules, gun_angle(rules, firing.solution.velocity), frames);
}

static Problem assumptions(const Rules *rules, Path *path) {
    fleet_target_path(rules, path);
    const Problem problem = gun_problem(rules, path, 0);
    return solver_assumptions(&problem);
}

static void keep_steady(const Rules *scene, Rules *rules) {
    Path path;
    const Problem assumed = assumptions(scene, &path);
    const bool turns = assumed.settings.predict == PREDICT_TURN && !path.type->turns_steadily;
    rules->target.velocity = path_at(&path, 0).velocity;
    rules->target.acceleration = vec(0, 0);
    rules->target.path = turns ? PATH_CIRCLE : PATH_LINE;
    rules->target.circle.turn = to_degrees(path_turn_rate(&path, 0));
}

// The world without the causes, as docs/comparing.md defines each.
static Rules world_without(const Rules *scene, CauseSet set) {
    Path path;
    const Problem assumed = assumptions(scene, &path);
    Rules rules = *scene;
    Bullet *bullet = &rules.bullet;
    if (causes_have(set, CAUSE_STEERING))
        *bullet = (Bullet){.speed = bullet->speed,
                           .lifetime = bullet->lifetime,
                           .air.current = bullet->air.current};
    bullet->lifetime *= !causes_have(set, CAUSE_LIFETIME);
    bullet->turn *= !causes_have(set, CAUSE_TURN_LIMIT);
    bullet->gravity *= !causes_have(set, CAUSE_GRAVITY);
    bullet->air.linear *= !causes_have(set, CAUSE_LINEAR_DRAG);
    bullet->air.quadratic *= !causes_have(set, CAUSE_QUADRATIC_DRAG);
    rules.delay *= !causes_have(set, CAUSE_DELAY);
    rules.intercept *= !causes_have(set, CAUSE_CHOICE);
    rules.ground.solid &= !causes_have(set, CAUSE_GROUND);
    rules.arena.wrap &= !causes_have(set, CAUSE_EDGES);
    if (causes_have(set, CAUSE_CURRENT))
        bullet->air.current = vec(0, 0);
    if (causes_have(set, CAUSE_HORIZON))
        rules.solver.horizon = 1e5;
    if (causes_have(set, CAUSE_MOTION))
        keep_steady(scene, &rules);
    if (causes_have(set, CAUSE_CARRY) && !scene->by_hand &&
        bullet->inherit != assumed.bullet.inherit)
        bullet->inherit = assumed.bullet.inherit;
    else if (causes_have(set, CAUSE_CARRY))
        rules.shooter.velocity = vec(0, 0);
    const Vec2 v = path_at(&path, 0).velocity;
    const bool carried = scene->bullet.inherit || assumed.bullet.inherit;
    if (causes_have(set, CAUSE_SLOW))
        bullet->speed = 2 * fmax(fmax(vec_length(v), vec_distance(v, scene->bullet.air.current)),
                                 carried * vec_distance(v, scene->shooter.velocity));
    return rules;
}

static Rules as_pictured(const Rules *scene, const Rules *rules) {
    Path path;
    const Problem assumed = assumptions(rules, &path);
    Rules picture = *rules;
    picture.bullet = assumed.bullet;
    picture.bullet.lifetime = 0;
    picture.ground.solid = picture.arena.wrap = false;
    picture.delay = rules->allow_delay ? rules->delay : 0;
    if (assumed.settings.predict == PREDICT_STRAIGHT ||
        (assumed.settings.predict == PREDICT_TURN && !path.type->turns_steadily))
        keep_steady(scene, &picture);
    return picture;
}

// The exact aim is the judge's, but only the integrator says whether it hits.
static double miss_without(const Sample *sample, CauseSet set) {
    const Rules rules = world_without(sample->rules, set);
    const bool told = causes_have(set, CAUSE_HAND) || causes_have(set, CAUSE_PICTURE) ||
                      (causes_have(set, CAUSE_STEERING) &&
                       (causes_have(set, CAUSE_METHOD) || isfinite(own_miss(&rules))));
    if (!told && !causes_have(set, CAUSE_METHOD))
        return own_miss(&rules);
    if (!told && rules_picked_root(&rules) > 0)
        return INFINITY;
    const Rules aimed = told ? rules : as_pictured(sample->rules, &rules);
    const Chance exact = told && __builtin_popcount(set) == 1 ? sample->study->explanation.chance
                                                              : chance_of_meeting(&aimed, NULL);
    return exact.kind == CHANCE_MEETING
               ? miss_of(&rules, exact.angle,
                         fmax(fmin(rules.solver.horizon, 3000), 2 * exact.time))
               : INFINITY;
}

static bool mentions(const Sample *sample, const char *choices) {
    for (const char *at = choices; *at; at += *at == '|') {
        const int length = (int)strcspn(at, "|");
        if (strstr(sample->says.text, label("%.*s", length, at).text))
            return true;
        at += length;
    }
    return false;
}

static void check_causes(const Sample *sample) {
    static const char *const names[CAUSE_COUNT] = {
        [CAUSE_LIFETIME] = "lasts only|does not last long enough",
        [CAUSE_GROUND] = "ground",
        [CAUSE_TURN_LIMIT] = "tightest circle|may turn only|turn sharply",
        [CAUSE_HORIZON] = "look|simulation ends|trial",
        [CAUSE_STEERING] = "steering|Chasing|It turns only|It heads for",
        [CAUSE_METHOD] = "method|search|formula|tries|trial|aimed|aims|step|computer",
        [CAUSE_GRAVITY] = "ravity",
        [CAUSE_QUADRATIC_DRAG] = " air|Air resistance",
        [CAUSE_LINEAR_DRAG] = " air|Air resistance",
        [CAUSE_CARRY] = "shooter is moving|shooter’s movement",
        [CAUSE_CURRENT] = "current",
        [CAUSE_MOTION] = "straight on|keep turning|speed or",
        [CAUSE_EDGES] = "edge",
        [CAUSE_DELAY] = "late|out of date",
        [CAUSE_CHOICE] = "ou chose",
        [CAUSE_HAND] = "aim|Aim",
        [CAUSE_SLOW] = "too slow|cannot catch up|does not close",
        [CAUSE_PICTURE] = "method|aim"};
    const CauseSet causes = sample->study->explanation.causes;
    const double radius = sample->rules->target.radius;
    const CauseSet limits = sample->study->explanation.limits;
    require(sample, causes != 0, "a miss has causes");
    if (limits) {
        const CauseSet exact =
            cause_set(CAUSE_HAND) |
            (bullet_is_guided(&sample->rules->bullet) ? cause_set(CAUSE_STEERING) : 0);
        require(sample, miss_without(sample, limits | exact) <= radius + ROUGH,
                "without its limits some aim hits");
        require(sample,
                !mentions(sample,
                          "our aim|cause is the method|method is another cause|way of steering"),
                "where no aim meets it, the aim is no cause");
    }
    require(sample,
            sample->study->explanation.chance.kind != CHANCE_NO_HIT ||
                !mentions(sample, "No hit yet"),
            "there is no hit to wait for");
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++)
        require(sample,
                !causes_have(limits ? limits : causes, cause) || mentions(sample, names[cause]),
                "each cause is named");
    require(sample, miss_without(sample, causes) <= radius + ROUGH, "without them it hits");
    for (CauseSet fewer = causes; fewer != 0;) {
        fewer = (fewer - 1) & causes;
        require(sample, miss_without(sample, fewer) >= radius - ROUGH, "no fewer would do");
    }
    const Bullet aimed = bullet_as_aimed(sample->rules->bullet);
    require(sample, !mentions(sample, "the wind") || vec_length(aimed.air.wind) > 0,
            "there is a wind");
    require(sample, !mentions(sample, " air|Air resistance") || air_drags(&aimed.air),
            "there is air");
}

static bool works(const Rules *rules) {
    if (own_miss(rules) > rules->target.radius - ROUGH)
        return false;
    const Result result = result_of(rules, NULL);
    return result.verdict == VERDICT_HIT && !isnan(result_earliest(&result));
}

static bool works_unaided(const Rules *rules) {
    return works(rules) && result_of(rules, NULL).solution.outcome != OUTCOME_GAVE_UP;
}

// Whether any combination of our edits, from this row on, passes the test.
static bool some_repair_works(const Rules *rules, int row, bool (*test)(const Rules *rules)) {
    static const char *const methods[] = {"earliest", "quadratic", "shooting"};
    const bool guided = bullet_is_guided(&rules->bullet), aims = !rules->by_hand;
    const int choices[] = {aims ? 2 + (rules->bullet.air.quadratic > 0) : 0,
                           aims && !ship_is_steady(&rules->target),
                           1,
                           rules->delay > 0 ? 2 : 0,
                           rules->bullet.turn > 0,
                           guided,
                           rules->bullet.lifetime > 0,
                           rules->intercept > 0};
    if (row == COUNT(choices))
        return test(rules);
    for (int choice = 0; choice < choices[row] && choice < COUNT(methods); choice++) {
        Rules edited = *rules;
        edited.solver.solver = row == 0 ? solver_find(methods[choice]) : edited.solver.solver;
        edited.solver.predict = row == 1 ? PREDICT_PATH : edited.solver.predict;
        edited.solver.horizon = row == 2 ? 1e4 : edited.solver.horizon;
        edited.allow_delay |= row == 3 && choice == 0 && aims;
        edited.delay *= !(row == 3 && choice == 1);
        edited.bullet.turn *= row != 4;
        if (row == 5)
            edited.bullet.guidance = rules->bullet.guidance == GUIDANCE_PURSUIT
                                         ? GUIDANCE_PROPORTIONAL
                                         : GUIDANCE_PURSUIT;
        edited.bullet.lifetime *= row != 6;
        edited.intercept *= row != 7;
        if (some_repair_works(&edited, row + 1, test))
            return true;
    }
    return some_repair_works(rules, row + 1, test);
}

static void check_repair(const Sample *sample) {
    const Study *study = sample->study;
    if (study->fault.repair_key) {
        Scene scene = scene_copy(&study->scene);
        Error error;
        const bool hits = fault_repair(&study->fault, &scene, &error) &&
                          own_miss(&scene.rules) <= scene.rules.target.radius + ROUGH;
        const bool lucky = result_of(&scene.rules, NULL).solution.outcome == OUTCOME_GAVE_UP &&
                           !bullet_is_guided(&scene.rules.bullet);
        scene_release(&scene);
        require(sample, hits, "the repair ends in a hit");
        require(sample, !lucky || !some_repair_works(sample->rules, 0, works_unaided),
                "a lucky hit is the last resort");
    } else if (!result_hit(&study->result) && (!sample->rules->by_hand || study_steers(study))) {
        require(sample, !some_repair_works(sample->rules, 0, works), "no repair works");
    }
}

// The nearest that any aim comes: all round, and then closely about the best.
static double least_miss(const Rules *rules) {
    Rules straight = *rules;
    straight.bullet = bullet_as_aimed(rules->bullet);
    Path path;
    fleet_target_path(rules, &path);
    double least = INFINITY, best = 0, step = 360.0 / AIMS;
    for (int pass = 0; pass < 4; pass++) {
        const int side = pass == 0 ? AIMS / 2 : 5;
        const double middle = best;
        for (int i = -side; i <= side; i++) {
            const double angle = middle + i * step;
            const Shot shot =
                gun_fly(&straight, &path, gun_velocity(&straight, angle), rules->delay, 2000);
            best = shot.miss < least ? angle : best;
            least = fmin(shot.miss, least);
        }
        step /= 5;
    }
    return least;
}

// A number as it is written, with the words that follow it.
typedef struct Figure {
    double value, half_unit;
    const char *at, *after;
} Figure;

static Figure figure_at(const char *at, bool negative) {
    char *end;
    Figure figure = {strtod(label("%.*s", (int)strspn(at, "0123456789."), at).text, &end), 0.5, at,
                     at};
    figure.after += strspn(at, "0123456789");
    if (figure.after[0] == '.' && isdigit((unsigned char)figure.after[1]))
        for (figure.after++; isdigit((unsigned char)*figure.after); figure.after++)
            figure.half_unit /= 10;
    if (figure.after[0] == 'e' && !isalpha((unsigned char)figure.after[1])) {
        const bool small = strncmp(figure.after + 1, "−", strlen("−")) == 0;
        const double power = strtod(figure.after + 1 + (small ? strlen("−") : 0), &end);
        figure.value *= pow(10, small ? -power : power);
        figure.half_unit *= pow(10, small ? -power : power);
        figure.after = end;
    }
    figure.value *= negative ? -1 : 1;
    return figure;
}

static bool starts(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// In a scene of hours, "42 min" and "1 h 12 min" are read as hours.
static Figure in_hours(Figure figure) {
    if (starts(figure.after, " min"))
        return (Figure){figure.value / 60, figure.half_unit / 60, figure.at, figure.after};
    if (!starts(figure.after, " h ") || !isdigit((unsigned char)figure.after[3]))
        return figure;
    const Figure minutes = figure_at(figure.after + 3, false);
    return (Figure){figure.value + copysign(minutes.value / 60, figure.value),
                    minutes.half_unit / 60, figure.at, minutes.after};
}

static int figures_in(const char *text, const Units *units, Figure *figures) {
    int count = 0;
    for (const char *at = text; *at && count < MOST_FIGURES;) {
        const bool negative = starts(at, "−");
        at += negative ? strlen("−") : 0;
        if (!isdigit((unsigned char)*at)) {
            at += *at != '\0';
            continue;
        }
        const Figure figure = figure_at(at, negative);
        figures[count] = strcmp(units->time, "h") == 0 ? in_hours(figure) : figure;
        at = figures[count++].after;
    }
    return count;
}

// The figure that follows these words, if they are there, is `value` in the scene's units.
static void check_figure(const Sample *sample, const char *words, double value, double unit,
                         double error) {
    Figure figures[MOST_FIGURES];
    const int count = figures_in(sample->says.text, &sample->study->scene.terms.units, figures);
    const char *at = strstr(sample->says.text, words);
    for (int i = 0; at && i < count; i++)
        if (figures[i].at == at + strlen(words))
            require(sample,
                    fabs(figures[i].value - value * unit) <=
                        figures[i].half_unit * 1.001 + error * unit,
                    words);
}

static void check_known_figures(const Sample *sample) {
    static const char *const misses[] = {"passes ",
                                         "is still ",
                                         "no nearer than ",
                                         "runs out ",
                                         "It is ",
                                         "hits the ground ",
                                         "only just touches the target, "};
    static const char *const flights[] = {"Hit after ", "meets the target after ",
                                          "reaches the target after ", "of the target after ",
                                          "by chance after "};
    static const char *const meetings[] = {"first meeting comes after ", "first meeting is at ",
                                           "the meeting at ", "both meetings, at ",
                                           "search gets near "};
    const Study *study = sample->study;
    const Rules *rules = sample->rules;
    const Shot *shot = &study->result.shot;
    const Chance *chance = &study->explanation.chance;
    const double length = study->scene.terms.units.pixel, time = study->scene.terms.units.frame;
    if (study->result.solution.fires) {
        Flown flown = {shot->miss, shot->closest - rules->delay};
        if (!study_steers(study)) {
            const double angle = gun_angle(rules, study->result.solution.velocity);
            const Flown stepped =
                flier_fly(rules, angle, fmin(study->result.duration, flown.flight + 300));
            require(sample, fabs(stepped.miss - flown.miss) <= ROUGH + 1e-5 * flown.miss,
                    "the miss");
            require(sample,
                    flier_fly(rules, angle, flown.flight + 1e-6).miss <=
                        flown.miss * (1 + 1e-5) + ROUGH,
                    "the time of flight");
        }
        for (int i = 0; i < COUNT(misses); i++)
            check_figure(sample, misses[i], flown.miss, length, 0);
        for (int i = 0; i < COUNT(flights); i++)
            check_figure(sample, flights[i], flown.flight, time, 0);
    }
    if (chance->kind == CHANCE_MEETING && chance->time < 5000) {
        Rules straight = *rules;
        straight.bullet = bullet_as_aimed(rules->bullet);
        const Flown best = flier_fly(&straight, chance->angle, chance->time + 1e-6);
        require(sample, best.miss <= ROUGH && fabs(best.flight - chance->time) < 0.1,
                "the meeting");
        check_figure(sample, "could meet after ", best.flight, time, 0.1);
        check_figure(sample, "could hit after ", best.flight, time, 0.1);
        check_figure(sample, "hits after only ", best.flight, time, 0.1);
        check_figure(sample, "heading takes ", best.flight, time, 0.1);
    }
    for (int i = 0; i < COUNT(meetings) && !mentions(sample, "own prediction"); i++)
        check_figure(sample, meetings[i], chance->kind == CHANCE_MEETING ? chance->time : NAN, time,
                     1e-4 * chance->time);
    check_figure(sample, "along at ", vec_length(rules->bullet.air.current), length / time,
                 mentions(sample, "shooter is moving|shooter’s movement to") ? INFINITY : 0);
    check_figure(sample, "lasts only ", rules->bullet.lifetime, time, 0);
    check_figure(sample, "bullet leaves ", rules->delay, time, 0);
    check_figure(sample, "looks only ", rules->solver.horizon, time, 0);
    check_figure(sample, "it goes ", rules->bullet.speed, length / time, 0);
    check_figure(sample, "must come within ", rules->target.radius, length, 0);
    check_figure(sample, "anything within ", rules->target.radius, length, 0);
    check_figure(sample, "further than ", rules->bullet.speed / rules->bullet.air.linear, length,
                 0);
}

static void check_heading(const Sample *sample) {
    const Study *study = sample->study;
    const Shot *shot = &study->result.shot;
    if (!study->result.solution.fires || shot->closest < shot->fired + 1)
        return;
    const Vec2 sight = vec_sub(study_ship(study, 0, shot->fired).position, shot->muzzle.position);
    const double lead = fabs(angle_wrap(study_heading(study) - vec_angle(sight)));
    require(sample, !mentions(sample, "shot is aimed ahead") || lead > 1e-6, "it is aimed ahead");
    require(sample, !mentions(sample, "straight at it works") || lead < 0.01,
            "it is aimed straight");
    const double leaves = gun_angle(sample->rules, shot_body(shot, shot->fired + 1e-6).velocity);
    require(sample, fabs(angle_wrap(leaves - study_heading(study))) < 0.01,
            "it leaves on the heading that is shown");
}

// Told in pixels and frames, every figure is the same but for the unit that is written after it.
static void check_units(const Sample *sample) {
    Units *units = &sample->study->scene.terms.units;
    const Units own = *units;
    Scene plain = sample->study->scene;
    plain.terms.units = terms_default()->units;
    plain.terms.units.axes = own.axes;
    Study *study = study_new();
    study_sketch(study, &plain);
    if (!study->explanation.traced)
        study_settle(study);
    const Sentence says = explain_verdict(study);
    study_free(study);
    const struct {
        const char *unit;
        double size;
    } sizes[] = {{" px/frame", own.pixel / own.frame},
                 {" px", own.pixel},
                 {" frame", own.frame},
                 {"°/frame", 1 / own.frame},
                 {"°", 1},
                 {"%", 1},
                 {"", own.pixel * own.pixel},
                 {"", 1}};
    Figure theirs[MOST_FIGURES], ours[MOST_FIGURES];
    const int count = figures_in(says.text, &plain.terms.units, ours);
    require(sample, figures_in(sample->says.text, &own, theirs) == count, says.text);
    for (int i = 0; i < count; i++) {
        int written = 0;
        while (!starts(ours[i].after, sizes[written].unit))
            written++;
        bool agrees = false;
        // One that is written bare may be of any kind.
        for (int k = 0; k < COUNT(sizes); k++)
            agrees |= (k == written || !sizes[written].unit[0]) &&
                      fabs(theirs[i].value - ours[i].value * sizes[k].size) <=
                          1.001 * (theirs[i].half_unit + ours[i].half_unit * sizes[k].size) +
                              1e-3 * fabs(theirs[i].value);
        require(sample, agrees, says.text);
    }
    require(sample, strcmp(own.length, "px") == 0 || !mentions(sample, " px|frame"), "no pixels");
}

TEST(every_explanation_is_true) {
    const char *asked = getenv("EXPLANATION_SEEDS");
    char *colon = NULL;
    const int first = asked ? (int)strtol(asked, &colon, 10) : 0;
    const int count = asked ? (int)strtol(colon + 1, NULL, 10) : SEEDS;
    Study *study = study_new();
    int misses = 0, repairs = 0, hopeless = 0;
    CauseSet seen = 0;
    for (int seed = first; seed < first + count; seed++) {
        Scene scene = scene_for(seed);
        study_update(study, &scene);
        scene_release(&scene);
        const Sample sample = {seed, study, &study->scene.rules, explain_verdict(study)};
        const Chance *chance = &study->explanation.chance;
        const double radius = sample.rules->target.radius;
        if (count == 1)
            show(&sample);
        if (!result_hit(&study->result))
            check_causes(&sample);
        else if (!study_steers(study) && study->result.shot.miss > radius / 100)
            require(&sample, mentions(&sample, "off centre|from its centre"),
                    "by how much it is off");
        check_repair(&sample);
        if (mentions(&sample, "No aim can hit|No heading can reach the target.")) {
            require(&sample, least_miss(sample.rules) > radius, "no aim hits");
            hopeless++;
        }
        if (mentions(&sample, "would just touch it"))
            require(&sample,
                    miss_of(sample.rules, chance->angle, 2 * chance->time + 1) <= radius + ROUGH,
                    "that aim clips it");
        check_known_figures(&sample);
        check_heading(&sample);
        check_units(&sample);
        require(&sample, !mentions(&sample, "bdif|e−| rad |none px|nan|…"), "plain words");
        misses += !result_hit(&study->result);
        repairs += study->fault.repair_key != NULL;
        seen |= study->explanation.causes;
    }
    study_free(study);
    assert_int_equal(untruths, 0);
    if (asked)
        return;
    assert_true(misses > SEEDS / 3 && repairs > SEEDS / 5 && hopeless > 10);
    assert_int_equal(seen, cause_set(CAUSE_COUNT) - 1);
}
