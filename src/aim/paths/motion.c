// One rule for each path, marked for the code panel. `line` and `circle` are formulas in t. The
// others are chains of straight legs, and their rule says how one leg leads to the next.
#include "aim/paths/motion.h"

#include "base/random.h"

// Notes the line above as the one that decided this leg.
#define TRACE_RAN() (leg->line = __LINE__)

// By the angle whose cosine and sine these are.
static Vec2 rotate(Vec2 v, double c, double s) {
    return vec_along(vec_scale(v, c), vec_perp(v), s);
}

Motion motion_line(Vec2 v, Vec2 a, double t) {
    // shown: line
    Vec2 mean = vec_along(v, a, t / 2);
    Vec2 moved = vec_scale(mean, t);
    Vec2 velocity = vec_along(v, a, t);
    // end shown
    return (Motion){vec_within_far(moved), vec_within_far(velocity), a, 0, INFINITY};
}

Motion motion_circle(Vec2 v, double turn, double t) {
    // Dividing by less would overflow, and the curve could not be told from a line.
    if (fabs(turn) < 1e-100)
        return motion_line(v, vec(0, 0), t);
    t = within_far(t);
    // shown: circle
    // The chord points half way round.
    double half = turn * t / 2;
    double c = cos(half), s = sin(half);
    Vec2 chord = rotate(v, c, s);
    double k = 2 * s / turn;
    Vec2 moved = vec_scale(chord, k);
    Vec2 velocity = rotate(chord, c, s);
    // end shown
    return (Motion){moved, velocity, vec(0, 0), turn, INFINITY};
}

static void arc_step(Leg *leg) {
    double x = leg->moved.x, y = leg->moved.y;
    double vx = leg->velocity.x, vy = leg->velocity.y;
    // shown: arc
    // Each frame: move, then fall faster.
    x += vx;
    y += vy;
    vy += fabs(vx) / 100;
    TRACE_RAN();
    // end shown
    leg->moved = vec(x, y);
    leg->velocity = vec(vx, vy);
}

static void sine_step(const Path *path, Leg *leg, bool first) {
    const double a = path->ship.sine.amplitude, T = path->ship.sine.scale, v = path->speed;
    double d = leg->side, w = leg->drift;
    // shown: sine
    // d: distance from the centre line
    // w: sideways speed
    if (first) {
        w = a / T * cos(asin(d / a)) * v;
        TRACE_RAN();
    } else {
        d += w;
        w -= d * (v * v / (T * T));
        TRACE_RAN();
    }
    // end shown
    leg->side = d;
    leg->drift = w;
    // Catches the arcsine's NaN as well as an unstable recurrence.
    if (!(fabs(d + w) < SINE_RUNAWAY))
        leg->end = INFINITY;
}

static void homing_step(const Path *path, Leg *leg, bool first) {
    const Vec2 to_shooter = vec_along(vec_sub(path->chased.position, path->ship.position),
                                      path->chased.velocity, leg->start);
    const double shooter = vec_dot(to_shooter, path->across);
    const double divisor = path->ship.homing.divisor, max = path->ship.homing.max_speed;
    const bool passed = vec_dot(to_shooter, path->forward) < path->speed * leg->start;
    if (first) {
        leg->wanted = passed ? 0 : within_far(shooter / divisor);
        return;
    }
    double d = leg->side, w = leg->drift;
    // shown: homing
    d += w; // w: sideways speed
    double want = (shooter - d) / divisor;
    TRACE_RAN();
    if (passed) {
        w -= clamp(w, -0.5, 0.5);
        TRACE_RAN();
    } else if (w < want && w < max) {
        w += 0.5;
        TRACE_RAN();
    } else if (w > want && w > -max) {
        w -= 0.5;
        TRACE_RAN();
    }
    // end shown
    leg->side = d;
    leg->drift = w;
    leg->wanted = passed ? 0 : within_far(want);
}

static double zigzag_side(const Ship *ship, double frame, Leg *leg) {
    const double amplitude = ship->zigzag.amplitude, period = ship->zigzag.period;
    // shown: zigzag
    // Out, right across, and back.
    double gone = fmod(frame, period);
    double d = 4 * amplitude * gone / period;
    TRACE_RAN();
    if (gone > period * 3 / 4) {
        d -= 4 * amplitude;
        TRACE_RAN();
    } else if (gone > period / 4) {
        d = 2 * amplitude - d;
        TRACE_RAN();
    }
    // end shown
    return d;
}

// Sets the world's view of a ship that is `side` across its line of travel.
static void sway(const Path *path, Leg *leg, double first_side) {
    if (isinf(leg->end))
        leg->drift = 0;
    leg->moved =
        vec_along(vec_scale(path->ship.velocity, leg->start), path->across, leg->side - first_side);
    leg->velocity = vec_along(path->ship.velocity, path->across, leg->drift);
}

Leg motion_zigzag_leg(const Path *path, double t) {
    const double period = path->ship.zigzag.period;
    if (path->speed == 0 || !(period > 0))
        return (Leg){.end = INFINITY, .velocity = path->ship.velocity};
    Leg leg = {.start = lesser(floor(t), PATH_LAST_FRAME), .end = INFINITY};
    leg.side = zigzag_side(&path->ship, leg.start, &leg);
    if (leg.start < PATH_LAST_FRAME) {
        // It runs on to the last whole frame before the next corner.
        const double corner = leg.start + period / 2 - fmod(leg.start + period / 4, period / 2);
        leg.end = clamp(floor(corner), leg.start + 1, PATH_LAST_FRAME);
        leg.drift = (zigzag_side(&path->ship, leg.end, &leg) - leg.side) / (leg.end - leg.start);
    }
    sway(path, &leg, 0);
    return leg;
}

static void dodge_step(const Path *path, Leg *leg, bool first) {
    // A stream for each leg, so that a walk can start again from any of them.
    Random dice = random_start(path->seed, (uint64_t)leg->index);
    const double largest_turn = first ? 0 : to_radians(path->ship.dodge.turn);
    const double interval = path->ship.dodge.interval;
    Vec2 v = leg->velocity;
    // shown: dodge
    // Swerve, then hold the new heading.
    double by = random_between(&dice, -1, 1);
    by *= largest_turn;
    v = rotate(v, cos(by), sin(by));
    double k = random_between(&dice, 0.5, 1.5);
    double frames = fmax(1, round(k * interval));
    // end shown
    leg->velocity = v;
    leg->end = leg->start + frames;
}

static void drawn_step(const Path *path, Leg *leg) {
    const Vec2 *points = path->ship.points.at;
    const int i = leg->index, count = path->ship.points.count;
    const double speed = path->speed;
    const Vec2 here = i > 0 ? points[i - 1] : vec(0, 0);
    Vec2 v = vec(0, 0);
    double frames = INFINITY;
    // shown: drawn
    // Head for the next point, if any.
    if (i < count && speed > 0) {
        Vec2 to = vec_sub(points[i], here);
        v = vec_scale(vec_unit(to), speed);
        frames = vec_length(to) / speed;
    }
    // end shown
    leg->moved = here;
    leg->velocity = v;
    leg->end = leg->start + frames;
}

static void played_step(const Path *path, Leg *leg) {
    const Vec2 *input = path->ship.input.at;
    const int frame = leg->index, count = path->ship.input.count;
    Vec2 v = leg->velocity;
    // shown: played
    // After the recording, the last one holds.
    if (frame < count)
        v = input[frame];
    // end shown
    leg->velocity = v;
    if (frame + 1 >= count)
        leg->end = INFINITY;
}

// Turns the leg before, whose index and start have moved on, into this one.
static void begin_leg(const Path *path, Leg *leg, double elapsed) {
    const bool first = leg->index == 0, last = leg->start >= PATH_LAST_FRAME;
    leg->end =
        last || (path->speed == 0 && path->ship.path != PATH_PLAYED) ? INFINITY : leg->start + 1;
    switch (path->ship.path) {
    case PATH_ARC:
        if (!first)
            arc_step(leg);
        break;
    case PATH_SINE:
        sine_step(path, leg, first);
        sway(path, leg, path->ship.sine.offset);
        break;
    case PATH_HOMING:
        homing_step(path, leg, first);
        sway(path, leg, 0);
        break;
    case PATH_DODGE:
        leg->moved = vec_along(leg->moved, leg->velocity, elapsed);
        if (isfinite(leg->end))
            dodge_step(path, leg, first);
        break;
    case PATH_DRAWN:
        drawn_step(path, leg);
        break;
    default:
        leg->moved = vec_along(leg->moved, leg->velocity, elapsed);
        played_step(path, leg);
    }
}

Leg motion_first_leg(const Path *path) {
    Leg leg = {.velocity = path->ship.velocity};
    if (path->ship.path == PATH_SINE)
        leg.side = path->ship.sine.offset;
    begin_leg(path, &leg, 0);
    return leg;
}

void motion_next_leg(const Path *path, Leg *leg) {
    const double elapsed = leg->end - leg->start;
    leg->index++;
    leg->start = leg->end;
    begin_leg(path, leg, elapsed);
}

bool sine_is_nan_spawn(const Ship *ship) {
    return ship->path == PATH_SINE && fabs(ship->sine.offset) > fabs(ship->sine.amplitude);
}

bool sine_is_unstable(const Ship *ship) {
    return ship->path == PATH_SINE && !sine_is_nan_spawn(ship) && ship->sine.amplitude != 0 &&
           vec_length(ship->velocity) >= 2 * ship->sine.scale;
}

Sway sine_closed_form(const Ship *ship, double t) {
    const double a = ship->sine.amplitude, rate = vec_length(ship->velocity) / ship->sine.scale;
    const double phase = asin(ship->sine.offset / a) + rate * t;
    if (!isfinite(phase))
        return (Sway){ship->sine.offset, 0};
    return (Sway){a * sin(phase), within_far(a * rate * cos(phase))};
}
