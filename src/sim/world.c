// The loop that all modes share, and going back when the player's input changes.
#include "sim/world.h"

#include "base/memory.h"
#include "sim/bounds.h"
#include "sim/fleet.h"
#include "sim/gun.h"
#include "sim/modes/shooter.h"
#include "sim/work.h"

#include <assert.h>

static void keep_rounds(World *world, int count) {
    for (; world->round_count > count; world->round_count--) {
        Track *track = world->rounds[world->round_count - 1].track;
        if (track)
            track_free(track);
        free(track);
    }
}

static double fastest_from(const Ship *ship, int frame) {
    const Points input = ship->input;
    double fastest = input.count ? 0 : vec_length(ship->velocity);
    for (int i = clamp_int(input.count - 1, 0, frame); i < input.count; i++)
        fastest = fmax(fastest, vec_length(input.at[i]));
    return fastest;
}

// Whether no input from frame `now` on can change what became of a round: it is decided, and
// either over or leaving the target behind faster than the target can follow.
static bool settled(const World *world, const Round *round, int now, double fastest) {
    const Shot *shot = &round->shot;
    if (shot->fired + round->duration < now || shot->ends < now ||
        (shot_curves(shot) && shot->lost < now))
        return true;
    if (shot_curves(shot) || round->decided >= now || shot->closest >= now || shot->contact >= now)
        return false;
    const Bounds *arena = &world->rules->arena;
    const Body bullet = shot_body(shot, now);
    if (arena->wrap)
        return bounds_left_behind(arena, bullet, shot->gravity, shot->miss);
    const Vec2 away = vec_unit(vec_sub(bullet.position, world->frames[now].target));
    return vec_dot(bullet.velocity, away) > fastest && shot->gravity * away.y >= 0;
}

void world_resume(World *world, const Rules *rules, int keep) {
    assert(keep >= 0 && keep <= world->frame_count);
    world->rules = rules;
    world->frame_count = keep;
    if (keep <= world->error_frame)
        world->error = (ScriptError){0};
    keep_rounds(world, keep > 0 ? world->frames[keep - 1].rounds : 0);
    fleet_target_path(rules, &world->path);
    if (!world->path.type->recorded)
        return;
    // The path remembers this answer, which each copy would otherwise read the recording for.
    path_top_speed(&world->path, 0, PATH_LAST_FRAME);
    const double fastest = keep > 0 ? fastest_from(&rules->target, keep - 1) : 0;
    for (int i = 0; i < world->round_count; i++) {
        Round *round = &world->rounds[i];
        if (settled(world, round, keep - 1, fastest))
            continue;
        path_at(&world->path, round->aimed);
        shooter_fly(rules, &world->path, round);
    }
}

bool world_step(World *world) {
    const Rules *rules = world->rules;
    const int now = world->frame_count;
    GROW(world->frames, world->frame_capacity, now + 1);
    const Frame *before = now > 0 ? &world->frames[now - 1] : NULL;
    if (before && before->work > work_allowed(now))
        return false;

    const PathState state = path_at(&world->path, now);
    Frame *frame = &world->frames[world->frame_count++];
    *frame = (Frame){.shooter = gun_shooter(rules, now).position,
                     .target = bounds_wrap(&rules->arena, state.position),
                     .work = before ? before->work : 0};
    frame->bearing = vec_angle(vec_sub(frame->target, frame->shooter));
    const Turn turn = {world, rules, now, before, frame, {frame->target, state.velocity}};
    mode_type(rules->mode)->step(&turn);
    frame->rounds = world->round_count;
    return true;
}

void world_free(World *world) {
    keep_rounds(world, 0);
    free(world->frames);
    free(world->rounds);
    *world = (World){0};
}
