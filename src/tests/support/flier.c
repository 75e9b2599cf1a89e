#include "tests/support/flier.h"

#include "sim/fleet.h"

static Vec2 pull(const Bullet *bullet, Vec2 velocity) {
    const Vec2 through = vec_sub(vec_sub(velocity, bullet->air.current), bullet->air.wind);
    const double drag = bullet->air.linear + bullet->air.quadratic * vec_length(through);
    return vec(-drag * through.x, bullet->gravity - drag * through.y);
}

static Body stepped(const Bullet *bullet, Body body, double h) {
    const Vec2 v1 = body.velocity, a1 = pull(bullet, v1);
    const Vec2 v2 = vec_along(v1, a1, h / 2), a2 = pull(bullet, v2);
    const Vec2 v3 = vec_along(v1, a2, h / 2), a3 = pull(bullet, v3);
    const Vec2 v4 = vec_along(v1, a3, h), a4 = pull(bullet, v4);
    return (Body){vec_along(body.position, vec_along(vec_add(v1, v4), vec_add(v2, v3), 2), h / 6),
                  vec_along(v1, vec_along(vec_add(a1, a4), vec_add(a2, a3), 2), h / 6)};
}

static Vec2 shift_into_arena(const Bounds *arena, Vec2 place) {
    return arena->wrap ? vec(-arena->width * floor((place.x - arena->x) / arena->width),
                             -arena->height * floor((place.y - arena->y) / arena->height))
                       : vec(0, 0);
}

Flown flier_fly(const Rules *rules, double angle, double frames) {
    const Bullet *bullet = &rules->bullet;
    Path path;
    fleet_target_path(rules, &path);
    Body body = {vec_along(rules->shooter.position, rules->shooter.velocity, rules->delay),
                 vec_along(bullet->inherit ? rules->shooter.velocity : bullet->air.current,
                           vec_at_angle(angle), bullet->speed)};
    const double end = bullet->lifetime > 0 ? fmin(bullet->lifetime, frames) : frames;
    Vec2 target = path_at(&path, rules->delay).position;
    Vec2 shift = shift_into_arena(&rules->arena, target);
    Flown flown = {vec_distance(vec_add(target, shift), body.position), 0};
    double h = 0.1;
    for (double t = 0; t < end;) {
        // A step ends where the target turns a corner.
        h = fmin(fmin(h, end - t), fmax(path_motion(&path, rules->delay + t).left, 1e-7));
        const Body next = stepped(bullet, body, h);
        const Vec2 ahead = path_at(&path, rules->delay + t + h).position;
        const Vec2 next_shift = shift_into_arena(&rules->arena, ahead);
        const bool lands = rules->ground.solid && next.position.y > rules->ground.y;
        // It creeps up to the ground, and up to an edge.
        if ((lands || vec_distance(shift, next_shift) > 0) && h > 1e-7) {
            h /= 2;
            continue;
        }
        if (lands)
            break;
        const Vec2 from = vec_sub(body.position, vec_add(target, next_shift));
        const Vec2 chord = vec_sub(vec_sub(next.position, vec_add(ahead, next_shift)), from);
        const double share = clamp(-vec_dot(from, chord) / vec_dot(chord, chord), 0, 1);
        const double miss = vec_length(vec_along(from, chord, share));
        if (miss < flown.miss)
            flown = (Flown){miss, t + share * h};
        t += h;
        body = next;
        target = ahead;
        shift = next_shift;
        // Far from the nearest approach so far, longer steps will do.
        h = clamp((miss - flown.miss) / 100, 0.1, 4);
    }
    return flown;
}
