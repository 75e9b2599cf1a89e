#include "app/state/player.h"

#include "sim/bounds.h"
#include "study/world/history.h"

enum { USUAL_RELOAD = 20 };
static const double USUAL_SPEED = 3;

bool player_start(Player *player, Scene *scene, int frame, Vec2 position, Error *error) {
    const Rules *rules = &scene->rules;
    const double speed = vec_length(rules->target.velocity);
    *player = (Player){.live = true,
                       .frame = frame,
                       .owed = 1,
                       .speed = speed > 0 ? speed : USUAL_SPEED,
                       .position = position};
    if (rules_fire_once(rules) && !scene_set_number(scene, "shooter.reload", USUAL_RELOAD, error))
        return false;
    return player_advance(player, scene, 0, error);
}

static Vec2 wanted_velocity(const Player *player, const Bounds *arena) {
    if (player->pointing && player->aimed)
        return history_steer_to(bounds_wrap(arena, player->position), player->goal, player->speed);
    return history_steer_keys(vec(player->held[WAY_RIGHT] - player->held[WAY_LEFT],
                                  player->held[WAY_DOWN] - player->held[WAY_UP]),
                              player->speed);
}

bool player_advance(Player *player, Scene *scene, double seconds, Error *error) {
    player->owed += seconds * 60;
    const int frames = (int)(player->owed + 1e-9);
    player->owed -= frames;
    for (int i = 0; i < frames; i++) {
        const Vec2 velocity = wanted_velocity(player, &scene->rules.arena);
        if (!history_record(scene, player->frame, velocity, error))
            return false;
        player->position = vec_add(player->position, velocity);
        player->frame++;
    }
    return true;
}
