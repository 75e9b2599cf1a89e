#include "tests/support/player.h"

// How far a speed of 1 carries the bullet in t frames.
static double spread(const Puzzle *puzzle, double t) {
    const double k = puzzle->slide->scene.rules.bullet.air.linear;
    return k > 0 ? (1 - exp(-k * t)) / k : t;
}

// From where a bullet with no speed of its own would be, to the target.
static Vec2 offset(const Puzzle *puzzle, double t) {
    const Rules *rules = &puzzle->slide->scene.rules;
    Vec2 carried =
        vec_along(rules->shooter.position, rules->shooter.velocity, rules->bullet.inherit ? t : 0);
    carried = vec_along(carried, rules->bullet.air.wind, t - spread(puzzle, t));
    carried = vec_along(carried, rules->bullet.air.current, t);
    carried.y += rules->bullet.gravity * t * t / 2;
    return vec_sub(study_ship(puzzle->study, 0, t).position, carried);
}

static bool beyond(const Puzzle *puzzle, double t) {
    return vec_length(offset(puzzle, t)) >
           puzzle->slide->scene.rules.bullet.speed * spread(puzzle, t);
}

PlayerMeetings player_meetings(const Puzzle *puzzle) {
    PlayerMeetings found = {0};
    for (int frame = 0; frame < 600 && found.count < COUNT(found.time); frame++) {
        double low = frame, high = frame + 1;
        if (beyond(puzzle, low) == beyond(puzzle, high))
            continue;
        for (int i = 0; i < 40; i++)
            *(beyond(puzzle, (low + high) / 2) == beyond(puzzle, frame) ? &low : &high) =
                (low + high) / 2;
        found.time[found.count] = low;
        found.angle[found.count++] = vec_angle(offset(puzzle, low));
    }
    return found;
}

// How near a shot would come to a target that held this velocity. A missile is taken to chase it.
static double clearance(const Dodge *dodge, const Shot *shot, Vec2 velocity) {
    const double limit = dodge->scene.rules.bullet.turn;
    Body missile = shot_body(shot, dodge->frame);
    double least = INFINITY;
    for (int ahead = 1; ahead <= 40 && dodge->frame + ahead < shot->ends; ahead++) {
        const Vec2 at = vec_along(dodge->position, velocity, ahead);
        const double heading = vec_angle(missile.velocity);
        const double off = angle_wrap(vec_angle(vec_sub(at, missile.position)) - heading);
        missile.velocity = vec_scale(vec_at_angle(heading + clamp(off, -limit, limit)),
                                     vec_length(missile.velocity));
        missile.position = shot->track ? vec_add(missile.position, missile.velocity)
                                       : shot_position(shot, dodge->frame + ahead);
        least = fmin(least, vec_distance(at, missile.position));
    }
    return least;
}

Vec2 player_evade(const Puzzle *puzzle, const Dodge *dodge) {
    const Vec2 home = vec_add(puzzle->camera.centre, vec(150, 0));
    const int shots = dodge->frame > 0 ? history_shot_count(dodge->history) : 0;
    Vec2 best = {0, 0};
    double best_worth = -INFINITY;
    for (int way = 0; way < 8; way++) {
        const Vec2 unit = vec_at_angle(45.0 * way);
        double room = 45;
        for (int i = max_int(0, shots - 5); i < shots; i++)
            room = fmin(room, clearance(dodge, &history_round(dodge->history, i)->shot,
                                        vec_scale(unit, dodge_speed(puzzle))));
        const double worth = room - vec_distance(vec_along(dodge->position, unit, 60), home) / 20;
        if (worth > best_worth) {
            best_worth = worth;
            best = vec(round(unit.x), round(unit.y));
        }
    }
    return best;
}
