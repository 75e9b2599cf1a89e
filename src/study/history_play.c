// A recording is immutable and shared, so each tick makes a new one that is a frame longer.
#include "study/history_play.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

Vec2 history_steer_to(Vec2 position, Vec2 pointer, double speed) {
    const Vec2 way = vec_sub(pointer, position);
    return vec_length(way) <= speed ? way : vec_scale(vec_unit(way), speed);
}

Vec2 history_steer_keys(Vec2 keys, double speed) {
    return vec_length(keys) > 0 ? vec_scale(vec_unit(keys), speed) : vec(0, 0);
}

bool history_record(Scene *scene, int frame, Vec2 velocity, Error *error) {
    assert(frame >= 0);
    if (frame >= MAX_FRAMES)
        return error_set(error, ERROR_INPUT, "a recording holds at most %d frames", MAX_FRAMES);
    const Ship *target = &scene->rules.target;
    const int kept = target->path == PATH_PLAYED ? min_int(target->input.count, frame) : 0;
    Vec2 *input = NEW(Vec2, frame + 1);
    if (kept > 0)
        memcpy(input, target->input.at, (size_t)kept * sizeof *input);
    for (int i = kept; i < frame; i++)
        input[i] = i > 0 ? input[i - 1] : target->velocity;
    input[frame] = velocity;
    const bool recorded =
        scene_set_points(scene, "target.input", (Points){input, frame + 1}, error);
    free(input);
    return recorded && scene_set_number(scene, "target.path", PATH_PLAYED, error);
}
