// By the ship's `input`, recorded in live play: one velocity for each frame.
#include "aim/paths/legs.h"
#include "base/words/language.h"

ALWAYS_INLINE void begin_leg(const Path *path, Leg *leg, double elapsed) {
    const Vec2 *input = path->ship.input.at;
    const int frame = leg->index, count = path->ship.input.count;
    Vec2 v = leg->velocity;
    leg->moved = vec_along(leg->moved, v, elapsed);
    // shown: played
    // After the recording, the last one holds.
    if (frame < count)
        v = input[frame];
    // end shown
    leg->velocity = v;
    if (frame + 1 >= count)
        leg->end = INFINITY;
}

static void walk(const Path *path, Leg *leg, double t, int last) {
    legs_walk(path, leg, t, last, begin_leg);
}

// Reads the recording only as far as it is asked about, rounded up to a power of two so that the
// answer does not depend on earlier questions.
static double top_speed(Path *path, double from, double to) {
    (void)from;
    const Points input = path->ship.input;
    if (input.count == 0)
        return path->speed;
    int octave = 0;
    while (octave + 1 < PATH_INPUT_OCTAVES && 1 << octave <= lesser(to, input.count - 1))
        octave++;
    for (int n = path->octave_count; n <= octave; n++) {
        double top = n > 0 ? path->input_speed[n - 1] : 0;
        for (int i = (1 << n) / 2; i < min_int(1 << n, input.count); i++)
            top = greater(vec_length(input.at[i]), top);
        path->input_speed[path->octave_count++] = top;
    }
    return path->input_speed[octave];
}

// What the player will do next is not there to be seen.
static double turn_rate(Path *path, double t) {
    return motion_turn_in_frame(path, t - 1);
}

// Until it is decided, a shot at a player is followed more than once.
static double work(const Ship *ship, double speed, double frames) {
    return motion_work_by_frame(ship, speed, frames) + 3 * lesser(frames, 1000);
}

const PathType played_path = {
    .name = "played",
    .title = N_("Flown by you"),
    .description = N_("You steer it while {the shooter} fires, and the flight is recorded."),
    .source = "aim/paths/played.c",
    .recorded = true,
    .walk = walk,
    .top_speed = top_speed,
    .turn_rate = turn_rate,
    .work = work,
};
