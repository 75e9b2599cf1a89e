#include "study/lesson/practice.h"

#include "base/number.h"
#include "base/random.h"

typedef struct Triple {
    int x, y, length;
} Triple;

static int between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

static int either_sign(Random *random, int value) {
    return random_below(random, 2) ? value : -value;
}

static Triple any_triple(Random *random) {
    static const Triple triples[] = {{4, 3, 5},   {3, 4, 5},   {8, 6, 10},  {6, 8, 10},
                                     {12, 5, 13}, {5, 12, 13}, {12, 9, 15}, {15, 8, 17}};
    Triple triple = triples[random_below(random, COUNT(triples))];
    triple.y = either_sign(random, triple.y);
    return triple;
}

static Number whole(double value) {
    return number_fixed(value, 0);
}

static Label pair(Vec2 value) {
    return label("(%s, %s)", whole(value.x).text, whole(value.y).text);
}

// The target that is at `bullet` × time then. It is slower than the bullet, so the root is unique.
static Practice meeting(Random *random, Triple bullet, bool crossing) {
    const double time = 10 * between(random, 2, 6);
    const int vx = either_sign(random, between(random, 1, 2));
    const int vy = either_sign(random, between(random, 1, bullet.length / 2));
    const Vec2 velocity = crossing ? vec(0, bullet.y) : vec(vx, vy);
    return (Practice){.position = vec_scale(vec_sub(vec(bullet.x, bullet.y), velocity), time),
                      .velocity = velocity,
                      .speed = bullet.length,
                      .time = time};
}

static Label setting(const Practice *problem) {
    return label("A target at %s has velocity %s.", pair(problem->position).text,
                 pair(problem->velocity).text);
}

static Vec2 target_then(const Practice *problem) {
    return vec_along(problem->position, problem->velocity, problem->time);
}

static Label coefficients(const Practice *problem) {
    const Vec2 r = problem->position;
    const Vec2 v = problem->velocity;
    return label("A = %s, B = %s, C = %s",
                 whole(vec_dot(v, v) - problem->speed * problem->speed).text,
                 whole(2 * vec_dot(r, v)).text, whole(vec_dot(r, r)).text);
}

static Practice bdif_problem(Random *random) {
    Practice problem = meeting(random, any_triple(random), false);
    const double distance = problem.speed * problem.time;
    problem.speed += either_sign(random, between(random, 1, 2));
    problem.other = distance - problem.speed * problem.time;
    problem.question =
        sentence("%s The bullet’s speed is %s. Find bdif(%s). Is the bullet short or past?",
                 setting(&problem).text, whole(problem.speed).text, whole(problem.time).text);
    problem.answer =
        sentence("bdif = %s, so it is %s. The target is then at %s, %s away, and the reach is %s.",
                 whole(problem.other).text, problem.other > 0 ? "short" : "past",
                 pair(target_then(&problem)).text, whole(distance).text,
                 whole(problem.speed * problem.time).text);
    return problem;
}

static Practice intercept_problem(Random *random, bool crossing) {
    const Triple bullet = any_triple(random);
    Practice problem = meeting(random, bullet, crossing);
    problem.question =
        sentence("%s The bullet’s speed is %s. When and where can it hit, and with what velocity?",
                 setting(&problem).text, whole(problem.speed).text);
    problem.answer = sentence("t = %s, at %s, with velocity %s. On the way: %s.",
                              whole(problem.time).text, pair(target_then(&problem)).text,
                              pair(vec(bullet.x, bullet.y)).text, coefficients(&problem).text);
    return problem;
}

// Head on, the roots are range / (u + s) and range / (u − s).
static Practice two_roots_problem(Random *random) {
    const int speed = between(random, 3, 6);
    const int faster = speed + between(random, 2, 4);
    const int scale = between(random, 2, 5);
    Practice problem = {.position = vec(scale * (faster * faster - speed * speed), 0),
                        .velocity = vec(-faster, 0),
                        .speed = speed,
                        .time = scale * (faster - speed),
                        .other = scale * (faster + speed)};
    problem.question =
        sentence("%s The bullet’s speed is %s. Find both times at which it could hit.",
                 setting(&problem).text, whole(speed).text);
    problem.answer = sentence(
        "t = %s, head on, and t = %s, as the target overtakes a bullet fired the other way. On "
        "the way: %s.",
        whole(problem.time).text, whole(problem.other).text, coefficients(&problem).text);
    return problem;
}

static Practice speed_problem(Random *random) {
    Practice problem = meeting(random, any_triple(random), false);
    problem.question = sentence("%s How fast must the bullet be to hit it at exactly t = %s?",
                                setting(&problem).text, whole(problem.time).text);
    problem.answer =
        sentence("Speed %s. The target is then at %s, %s away.", whole(problem.speed).text,
                 pair(target_then(&problem)).text, whole(problem.speed * problem.time).text);
    return problem;
}

Practice practice_make(uint32_t seed, PracticeKind kind) {
    Random random = random_start(seed, (uint64_t)kind);
    switch (kind) {
    case PRACTICE_BDIF:
        return bdif_problem(&random);
    case PRACTICE_TWO_ROOTS:
        return two_roots_problem(&random);
    case PRACTICE_SPEED:
        return speed_problem(&random);
    default:
        return intercept_problem(&random, kind == PRACTICE_CROSSING);
    }
}
