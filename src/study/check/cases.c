// A problem is built along a direction whose length is a whole number, from small whole numbers and
// powers of two. So "exactly as fast" and "only just" are exact in any language, even in floats.
#include "study/check/cases.h"

#include "base/number.h"
#include "base/random.h"

#include <assert.h>

const char *const case_columns[CASE_COLUMNS] = {"target_x", "target_y", "target_vx", "target_vy",
                                                "speed"};

typedef struct Span {
    int low, high;
} Span;

// Velocities are in fifths of the bullet's speed. Each scale is a power of ten.
typedef struct CaseKind {
    int count;
    Span away, across;
    int size, nearness; // scales of the whole problem, and of the range alone
    bool touching;
    double spare; // added to the bullet's speed
} CaseKind;

static const CaseKind kinds[] = {
    {10, .away = {-3, 2}, .across = {1, 3}},                 // slower, and crossing
    {2, .away = {0, 0}},                                     // at rest
    {3, .away = {-4, -1}},                                   // head on
    {4, .away = {3, 3}, .across = {0, 2}},                   // slower, and fleeing
    {8, .away = {6, 9}, .across = {0, 4}},                   // both roots are in the past
    {8, .away = {-12, -6}, .across = {0, 4}},                // two meetings
    {5, .away = {-6, 3}, .across = {6, 9}},                  // no roots
    {2, .away = {-3, -3}, .across = {4, 4}},                 // exactly as fast, and closing
    {2, .away = {-4, -4}, .across = {3, 3}},                 // likewise
    {1, .away = {-5, -5}},                                   // likewise, head on
    {1, .away = {3, 3}, .across = {4, 4}},                   // exactly as fast, and leaving
    {1, .away = {0, 0}, .across = {5, 5}},                   // likewise, straight across
    {1, .away = {5, 5}},                                     // likewise, straight away
    {2, .away = {-4, -4}, .across = {3, 3}, .spare = 1e-6},  // all but as fast
    {2, .away = {-12, -8}, .across = {5, 5}},                // grazing: one double root
    {1, .away = {1, 3}, .across = {1, 3}, .touching = true}, // already there
    {3, .away = {-3, 2}, .across = {1, 3}, .size = -3},      // too small for an epsilon
    {2, .away = {-3, 2}, .across = {1, 3}, .size = 3},       // huge
    {2, .away = {-3, 2}, .across = {1, 3}, .nearness = -2},  // over within a frame or so
};

static double within(Random *random, Span span) {
    return span.low + random_below(random, span.high - span.low + 1);
}

// Dividing gives the double nearest to the short decimal.
static double scaled(double value, int power) {
    double factor = 1;
    for (int i = 0; i < power || i < -power; i++)
        factor *= 10;
    return (power < 0 ? value / factor : value * factor) + 0.0;
}

static Case case_of(const CaseKind *kind, Random *random) {
    static const struct {
        double x, y, length, fifth;
    } directions[] = {
        {1, 0, 1, 1.5}, {3, 4, 5, 0.25}, {4, 3, 5, 0.5}, {5, 12, 13, 0.125}, {15, 8, 17, 0.125}};
    const int row = random_below(random, COUNT(directions));
    Vec2 along = vec(directions[row].x, directions[row].y);
    for (int turns = random_below(random, 4); turns > 0; turns--)
        along = vec(-along.y, along.x);
    const double length = directions[row].length, fifth = directions[row].fifth;
    const double range = kind->touching ? 0 : round(within(random, (Span){120, 600}) / length);
    const double away = within(random, kind->away) * fifth;
    const double side = random_below(random, 2) ? fifth : -fifth;
    const double across = within(random, kind->across) * side;
    const int place = kind->size + kind->nearness;
    return (Case){vec(scaled(along.x * range, place), scaled(along.y * range, place)),
                  vec(scaled(along.x * away - along.y * across, kind->size),
                      scaled(along.y * away + along.x * across, kind->size)),
                  number_round(scaled(5 * fifth * length, kind->size) + kind->spare, 6)};
}

void cases_make(uint64_t seed, Case cases[CASE_COUNT]) {
    Random random = random_start(seed, 0);
    int count = 0;
    for (int i = 0; i < COUNT(kinds); i++)
        for (int k = 0; k < kinds[i].count && count < CASE_COUNT; k++)
            cases[count++] = case_of(&kinds[i], &random);
    assert(count == CASE_COUNT);
}

void cases_write(uint64_t seed, Text *csv) {
    Case cases[CASE_COUNT];
    cases_make(seed, cases);
    text_add(csv, "case");
    for (int i = 0; i < CASE_COLUMNS; i++)
        text_add(csv, ",%s", case_columns[i]);
    for (int i = 0; i < CASE_COUNT; i++) {
        const Case *problem = &cases[i];
        text_add(csv, "\n%d,%s,%s,%s,%s,%s", i + 1, number_exact(problem->position.x).text,
                 number_exact(problem->position.y).text, number_exact(problem->velocity.x).text,
                 number_exact(problem->velocity.y).text, number_exact(problem->speed).text);
    }
    text_add(csv, "\n");
}
