// Trace: a mark at each place where the meeting has been, as the scene is changed.
#include "view/arena/layers.h"

// On the screen.
static const double MARK_SIZE = 3.5, LEAST_APART = 5;
// With fewer marks, the label still says how to make more.
enum { FEW = 5 };

void arena_trace(Arena *arena) {
    const Meetings *meetings = arena->stage->meetings;
    if (!meetings || meetings->count == 0 || arena->stage->conceal)
        return;
    const Colour colour = arena->theme->gap;
    // Two meetings take turns in the list, so a mark is compared with the last two that were drawn.
    Vec2 last = vec(INFINITY, INFINITY), before = last;
    for (int i = 0; i < meetings->count; i++) {
        const Vec2 at = arena_on_ground(arena, meetings->at[i]);
        if (fmin(vec_distance(at, last), vec_distance(at, before)) < LEAST_APART)
            continue;
        draw_diamond(arena->list, at, MARK_SIZE, colour);
        labels_expect_faint_line(&arena->labels, &at, 1);
        before = last;
        last = at;
    }
    labels_add(
        &arena->labels,
        (Tag){.name = "trace",
              .anchor = arena_on_ground(arena, meetings->at[0]),
              .clearance = TARGET_SIZE,
              .side = vec(1, 1),
              .colour = colour,
              .title = say_label(arena->terms, "trace of the meeting"),
              .note =
                  meetings->count < FEW ? say_label(arena->terms, "drag anything") : (Label){{0}},
              .quiet = true,
              .meaning = N_("Each mark is a place where {the bullet} could meet {the target}, "
                            "before you changed the scene. Turn Trace off to clear them.")});
}
