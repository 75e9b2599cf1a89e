#include "study/lesson/practice.h"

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

static Practice bdif_problem(Random *random) {
    Practice problem = meeting(random, any_triple(random), false);
    const double distance = problem.speed * problem.time;
    problem.speed += either_sign(random, between(random, 1, 2));
    problem.other = distance - problem.speed * problem.time;
    return problem;
}

// Head on, the roots are range / (u + s) and range / (u − s).
static Practice two_roots_problem(Random *random) {
    const int speed = between(random, 3, 6);
    const int faster = speed + between(random, 2, 4);
    const int scale = between(random, 2, 5);
    return (Practice){.position = vec(scale * (faster * faster - speed * speed), 0),
                      .velocity = vec(-faster, 0),
                      .speed = speed,
                      .time = scale * (faster - speed),
                      .other = scale * (faster + speed)};
}

static Practice numbers_of(uint32_t seed, PracticeKind kind) {
    Random random = random_start(seed, (uint64_t)kind);
    if (kind == PRACTICE_BDIF)
        return bdif_problem(&random);
    if (kind == PRACTICE_TWO_ROOTS)
        return two_roots_problem(&random);
    return meeting(&random, any_triple(&random), kind == PRACTICE_CROSSING);
}

// The numbers are whole as they stand, so they take the lesson's units and are not converted.
static Terms unconverted(const Terms *terms) {
    Terms plain = *terms;
    plain.units.pixel = plain.units.frame = 1;
    plain.units.axes = AXES_SCREEN;
    return plain;
}

Sentence practice_preamble(const Terms *terms) {
    return say(
        terms,
        "{The shooter} stands still at (0, 0). A velocity (a, b) means that x grows by a, and y by "
        "b, in each {unit:one time}. The gap is {the target}’s distance from {the shooter}, minus "
        "how far {the bullet} has flown. They meet when it is 0. Every answer is a whole number.");
}

Practice practice_make(const Terms *terms, uint32_t seed, PracticeKind kind) {
    static const char *const meet =
        N_("{The bullet} flies at {speed}. When and where can it hit, and with what velocity?");
    static const char *const met = N_(
        "After {t}, at {then}, with velocity {shot}. In the working, A = {a}, B = {b}, C = {c}.");
    const char *const words[PRACTICE_COUNT][2] = {
        [PRACTICE_BDIF] =
            {N_("{The bullet} flies at {speed}. Find the gap after {t}. Is that too "
                "early or too late?"),
             N_("The gap is {gap}. {The target} is then at {then}, {distance} away, and "
                "{the bullet} has flown {reach}.")},
        [PRACTICE_CROSSING] = {meet, met},
        [PRACTICE_SLANTING] = {meet, met},
        [PRACTICE_TWO_ROOTS] =
            {N_("{The bullet} flies at {speed}. Find both times at which it could hit."),
             N_("After {t}, from the front, and after {other}, as {the target} overtakes {a "
                "bullet} fired the other way. In the working, A = {a}, B = {b}, C = {c}.")},
        [PRACTICE_SPEED] = {N_("How fast must {the bullet} be to hit it after exactly {t}?"),
                            N_("At {speed}. {The target} is then at {then}, {distance} away.")}};
    const Terms plain = unconverted(terms);
    Practice problem = numbers_of(seed, kind);
    const Vec2 r = problem.position, v = problem.velocity, then = vec_along(r, v, problem.time);
    const Quantity quantities[] = {AS_POINT("start", r),
                                   AS_VELOCITY("velocity", v),
                                   AS_SPEED("speed", problem.speed),
                                   AS_TIME("t", problem.time),
                                   AS_TIME("other", problem.other),
                                   AS_LENGTH("gap", problem.other),
                                   AS_POINT("then", then),
                                   AS_VELOCITY("shot", vec_scale(then, 1 / problem.time)),
                                   AS_LENGTH("distance", vec_length(then)),
                                   AS_LENGTH("reach", problem.speed * problem.time),
                                   AS_NUMBER("a", vec_dot(v, v) - problem.speed * problem.speed),
                                   AS_NUMBER("b", 2 * vec_dot(r, v)),
                                   AS_NUMBER("c", vec_dot(r, r)),
                                   {0}};
    problem.question = words_then(
        words_sentence(&plain, "{The target} starts at {start}, with velocity {velocity}.",
                       quantities),
        words_sentence(&plain, words[kind][0], quantities));
    problem.answer = words_sentence(&plain, words[kind][1], quantities);
    if (kind == PRACTICE_BDIF)
        problem.answer =
            words_then(problem.answer, say(&plain, problem.other > 0 ? N_("That is too early.")
                                                                     : N_("That is too late.")));
    return problem;
}
