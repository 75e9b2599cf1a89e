// A root of bdif is a meeting only if the bullet that is aimed at it lasts that long.
#include "sim/meeting.h"

#include "sim/gun.h"
#include "sim/wrap_segment.h"

// After this many roots that the ground is in the way of, the look ends and says so.
enum { MAX_BLOCKED = 256 };

// A meeting at ground level, or in the bullet's last instant, must not be lost to rounding.
static const double SLACK = 1 + 1e-9;

typedef Ruling (*Looking)(const Problem *problem, double from, double limit);

bool meeting_is_reached(const Rules *rules, const Problem *truth, double t) {
    if (!rules->ground.solid && rules->bullet.lifetime == 0)
        return true;
    const Body muzzle = {gun_shooter(rules, truth->now).position, problem_aim(truth, t)};
    return t <= gun_life(rules, muzzle).frames * SLACK;
}

// No bullet lasts longer than this, whichever way it is aimed.
static double longest_life(const Rules *rules, const Problem *truth) {
    const Body upwards = {gun_shooter(rules, truth->now).position, gun_velocity(rules, -90)};
    return gun_life(rules, upwards).frames * SLACK;
}

static Ruling first_reached(const Rules *rules, const Problem *truth, Looking look, double from,
                            double limit) {
    for (int i = 0; i < MAX_BLOCKED; i++) {
        const Ruling ruling = look(truth, from, limit);
        if (isnan(ruling.time) || meeting_is_reached(rules, truth, ruling.time))
            return ruling;
        from = judge_past_root(truth, ruling.time, fmin(limit, 2 * ruling.time + 1));
    }
    return (Ruling){NAN, from};
}

static Ruling across_tiles(const Rules *rules, const Problem *truth, double from, double limit) {
    const double now = truth->now, last = now + limit;
    Problem tiled = *truth;
    double start = now + from;
    for (int i = 0; i < MAX_WRAP_SEGMENTS; i++) {
        const WrapSegment segment = wrap_segment_from(rules, truth->path, start, last);
        tiled.shooter.position = vec_add(gun_shooter(rules, now).position, segment.tile);
        const Ruling ruling =
            first_reached(rules, &tiled, judge_between, start - now, segment.end - now);
        if (!isnan(ruling.time) || ruling.clear_to < segment.end - now)
            return ruling;
        if (segment.end >= last)
            return (Ruling){NAN, limit};
        start = segment.next;
    }
    return (Ruling){NAN, start - now};
}

// The time by which the bullet's reach has left the arena behind or covered it, for good.
static double arena_settled(const Rules *rules, const Problem *truth, double from) {
    const Bounds *arena = &rules->arena;
    const Vec2 half = vec(arena->width / 2, arena->height / 2);
    Problem untiled = *truth;
    untiled.shooter = gun_shooter(rules, truth->now);
    for (double t = from; t <= MAX_FRAMES;) {
        if (judge_rules_out(&untiled, t, vec_add(vec(arena->x, arena->y), half),
                            (PathBound){.wander = vec_length(half)}))
            return t;
        t = 1.25 * t + 1;
    }
    return INFINITY;
}

// A look that has reached `end`, past which no meeting can lie, is a proof.
static Ruling final_at(Ruling ruling, double end) {
    if (isnan(ruling.time) && ruling.clear_to >= end)
        ruling.clear_to = INFINITY;
    return ruling;
}

Ruling meeting_within(const Rules *rules, const Problem *truth, double limit) {
    const double end = longest_life(rules, truth);
    limit = fmin(limit, end);
    return final_at(rules->arena.wrap ? across_tiles(rules, truth, 0, fmin(limit, MAX_FRAMES))
                                      : first_reached(rules, truth, judge_between, 0, limit),
                    end);
}

Ruling meeting_after(const Rules *rules, const Problem *truth, double from) {
    double end = longest_life(rules, truth);
    if (!rules->arena.wrap)
        return final_at(first_reached(rules, truth, judge_onwards, from, end), end);
    end = fmin(end, arena_settled(rules, truth, from));
    const double limit = fmin(end, MAX_FRAMES);
    return final_at(from < limit ? across_tiles(rules, truth, from, limit) : (Ruling){NAN, from},
                    end);
}
