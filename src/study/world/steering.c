// Only velocities are recorded. The path adds them up, so a replay goes where the player went.
#include "study/world/history.h"

#include "base/memory.h"

#include <assert.h>

Vec2 history_steer_to(Vec2 position, Vec2 pointer, double speed) {
    const Vec2 way = vec_sub(pointer, position);
    return vec_length(way) <= speed ? way : vec_scale(vec_unit(way), speed);
}

Vec2 history_steer_keys(Vec2 keys, double speed) {
    return vec_length(keys) > 0 ? vec_scale(vec_unit(keys), speed) : vec(0, 0);
}

// Cuts the recording to `frames`, or lengthens it with the velocity that held.
static bool resize(Scene *scene, int frames, Error *error) {
    const Ship *target = &scene->rules.target;
    const int kept = ship_type(target)->recorded ? min_int(target->input.count, frames) : 0;
    Vec2 *input = NEW(Vec2, frames + 1);
    for (int i = 0; i < frames; i++)
        input[i] = kept > 0 ? target->input.at[min_int(i, kept - 1)] : target->velocity;
    const bool resized = scene_set_points(scene, "target.input", (Points){input, frames}, error);
    free(input);
    return resized && scene_set_number(scene, "target.path", PATH_PLAYED, error);
}

bool history_record(Scene *scene, int frame, Vec2 velocity, Error *error) {
    assert(frame >= 0);
    if (frame >= MAX_FRAMES)
        return error_input(error, "a recording holds at most {n} frames",
                           AS_COUNT("n", MAX_FRAMES));
    const Ship *target = &scene->rules.target;
    const bool continues = ship_type(target)->recorded && target->input.count == frame;
    return (continues || resize(scene, frame, error)) &&
           scene_append_point(scene, "target.input", velocity, error);
}
