// The ruler and the protractor. Their ends snap to what is drawn.
#include "view/arena/handle.h"
#include "view/arena/layers.h"
#include "view/kit/places.h"

static const double SNAP = 14;

typedef struct Snap {
    Vec2 wanted, found; // in the world
    double reach;
} Snap;

static void offer(Snap *snap, Vec2 place) {
    if (vec_distance(place, snap->wanted) < snap->reach) {
        snap->reach = vec_distance(place, snap->wanted);
        snap->found = place;
    }
}

// The tools stay with whoever stands still, and measure what that one sees.
static void offer_at(const Arena *arena, Snap *snap, Vec2 place, double frame) {
    offer(snap, vec_sub(place, projection_drift(&arena->projection, frame)));
}

static void offer_drawn(const Arena *arena, Snap *snap) {
    const Study *study = arena->study;
    const Ship *target = &arena->stage->scene->rules.target;
    const Shot *shot = &study->result.shot;
    offer(snap, study_shooter(study, 0));
    offer_at(arena, snap, study_shooter(study, arena->now), arena->now);
    for (int i = 0; i < fleet_count(study->fleet); i++) {
        offer(snap, fleet_ship(study->fleet, i)->position);
        offer_at(arena, snap, study_ship(study, i, arena->now).position, arena->now);
    }
    for (int i = 0; ship_type(target)->drawn && i < target->points.count; i++)
        offer_at(arena, snap, vec_add(target->position, target->points.at[i]), arena->now);
    if (!arena_decided(arena))
        return;
    offer_at(arena, snap, shot_position(shot, shot->closest), shot->closest);
    for (int i = 0; i < study->true_roots.count; i++)
        offer_at(arena, snap, study_true_place(study, study->true_roots.at[i]),
                 rules_wait(&study->scene.rules) + study->true_roots.at[i]);
}

// To a thing, or else to a line along either axis through `from`.
static Vec2 snapped(const Arena *arena, Vec2 wanted, Vec2 from) {
    const double reach = SNAP / arena->lens.zoom;
    const Vec2 rounded = {handle_length(arena, wanted.x), handle_length(arena, wanted.y)};
    Snap snap = {wanted, rounded, reach};
    offer_drawn(arena, &snap);
    if (snap.reach < reach)
        return snap.found;
    return vec(fabs(wanted.x - from.x) < reach / 2 ? from.x : rounded.x,
               fabs(wanted.y - from.y) < reach / 2 ? from.y : rounded.y);
}

static void take_end(Arena *arena, const char *name, Vec2 place, Vec2 from) {
    const Vec2 at = arena_point(arena, place);
    const Handle handle = handle_take(arena, label("handle.measure.%s", name).text, at, 11);
    handle_describe(arena, N_("Measuring point"),
                    N_("Drag to measure. The point jumps to a thing that is near."));
    ring_draw(arena->ui, at, handle.touch, arena->theme->ink);
    if (!handle.moved)
        return;
    Vec2 to = arena_under(arena, handle.to);
    // An arrow key must be able to leave a thing, so it snaps only on the way to one.
    const Vec2 near = snapped(arena, to, from);
    if (handle.touch.dragged || vec_dot(vec_sub(near, place), handle.touch.nudge) > 0)
        to = near;
    stage_set(arena->stage, label("view.measure.%s.x", name).text, to.x);
    stage_set(arena->stage, label("view.measure.%s.y", name).text, to.y);
}

static void add_reading(Arena *arena, Vec2 at, Vec2 side, Label title, Label note) {
    labels_add(&arena->labels, (Tag){.name = "ruler",
                                     .anchor = at,
                                     .clearance = 6,
                                     .side = side,
                                     .colour = arena->theme->ink,
                                     .title = title,
                                     .note = note,
                                     .stays = true});
}

void arena_measure(Arena *arena) {
    const Measuring *tool = &arena->stage->scene->view.measure;
    if (tool->tool == MEASURE_NONE || arena->stage->live)
        return;
    const Pen pen = pen_solid(1.8, arena->theme->ink);
    const Vec2 from = arena_point(arena, tool->from), to = arena_point(arena, tool->to);
    const Vec2 line = vec_sub(tool->to, tool->from), other = vec_sub(tool->other, tool->from);
    draw_line(arena->list, from, to, pen);
    if (tool->tool == MEASURE_RULER) {
        add_reading(
            arena, vec_mix(from, to, 0.5), vec_scale(vec_perp(line), -1),
            say_label(arena->terms, "{length}", AS_LENGTH("length", vec_length(line), DIGITS(4))),
            say_label(arena->terms, "direction {way}",
                      AS_DIRECTION("way", vec_angle(line), DECIMALS(1))));
    } else {
        const double sweep = angle_wrap(vec_angle(other) - vec_angle(line));
        const double radius =
            clamp(fmin(vec_length(line), vec_length(other)) * arena->lens.zoom * 0.6, 24, 100);
        const Vec2 middle = arena_vector(arena, vec_at_angle(vec_angle(line) + sweep / 2));
        draw_line(arena->list, from, arena_point(arena, tool->other), pen);
        if (!arena->projection.turned)
            draw_sector(arena->list, from, radius, vec_angle(line), sweep,
                        colour_fade(pen.colour, 0.08));
        arena_arc(arena, from, radius, vec_angle(line), sweep, pen);
        add_reading(arena, vec_along(from, middle, radius), middle,
                    say_label(arena->terms, "{angle}", AS_ANGLE("angle", fabs(sweep), DECIMALS(1))),
                    (Label){{0}});
        take_end(arena, "other", tool->other, tool->from);
    }
    take_end(arena, "from", tool->from, tool->to);
    take_end(arena, "to", tool->to, tool->from);
}
