#include "tests/support/player.h"

// From where a bullet with no speed of its own would be, to the target.
static Vec2 offset(const Puzzle *puzzle, double t) {
    const Rules *rules = &puzzle->slide->scene.rules;
    Vec2 carried =
        vec_along(rules->shooter.position, rules->shooter.velocity, rules->bullet.inherit ? t : 0);
    carried.y += rules->bullet.gravity * t * t / 2;
    return vec_sub(study_ship(puzzle->study, 0, t).position, carried);
}

static bool beyond(const Puzzle *puzzle, double t) {
    return vec_length(offset(puzzle, t)) > puzzle->slide->scene.rules.bullet.speed * t;
}

Meetings player_meetings(const Puzzle *puzzle) {
    Meetings found = {0};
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

Vec2 player_evade(const Puzzle *puzzle, const Dodge *dodge) {
    const Vec2 home = vec_add(puzzle->camera.centre, vec(150, 0));
    const int shots = dodge->frame > 0 ? history_shot_count(dodge->history) : 0;
    Vec2 best = {0, 0};
    double best_worth = -INFINITY;
    for (int way = 0; way < 8; way++) {
        const Vec2 unit = vec_at_angle(45.0 * way);
        double room = 45;
        for (int ahead = 1; ahead <= 40; ahead++) {
            const Vec2 at = vec_along(dodge->position, unit, dodge_speed(puzzle) * ahead);
            for (int i = max_int(0, shots - 5); i < shots; i++)
                room = fmin(room,
                            vec_distance(at, shot_position(&history_round(dodge->history, i)->shot,
                                                           dodge->frame + ahead)));
        }
        const double worth = room - vec_distance(vec_along(dodge->position, unit, 60), home) / 20;
        if (worth > best_worth) {
            best_worth = worth;
            best = vec(round(unit.x), round(unit.y));
        }
    }
    return best;
}
