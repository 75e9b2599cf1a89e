#include "view/arena/sources.h"

#include "view/arena/layers.h"
#include "view/arena/triangle.h"
#include "view/kit/numbers.h"

// On the screen
static const double LONGEST_ARROW = 150, ARC = 46, ARM = 90, LEAST_RING = 19, NEAR = 6;

static Vec2 point_of(const Arena *arena, const Tracing *tracing, int index) {
    return arena_at_time(
        arena, tracing->points[index],
        mix(tracing->first, tracing->last, (double)index / max_int(tracing->count - 1, 1)));
}

static Vec2 arrow_tip(const Arena *arena, const Tracing *arrow) {
    return vec_along(point_of(arena, arrow, 0), arena_vector(arena, arrow->points[1]),
                     fmin(LONGEST_ARROW, fmin(arena->lens.box.w, arena->lens.box.h) / 3));
}

static double ring_radius(const Arena *arena, const Tracing *circle) {
    return circle->radius > 0 ? circle->radius * arena->lens.zoom : LEAST_RING;
}

// A halo is the same shape with no arrowhead and no arms.
static void draw_tracing(const Arena *arena, const Tracing *tracing, Pen pen, bool halo) {
    const Vec2 at = point_of(arena, tracing, 0);
    Vec2 points[TRACING_MAX_POINTS];
    switch (tracing->kind) {
    case TRACING_LINE:
        for (int i = 0; i < tracing->count; i++)
            points[i] = point_of(arena, tracing, i);
        draw_curve(arena->list, points, tracing->count, pen);
        break;
    case TRACING_ARROW:
        (halo ? draw_line : draw_arrow)(arena->list, at, arrow_tip(arena, tracing), pen);
        break;
    case TRACING_ANGLE:
        arena_arc(arena, at, ARC, tracing->from, tracing->sweep, pen);
        for (int arm = 0; arm <= 1 && !halo; arm++)
            draw_line(
                arena->list, at,
                vec_along(at,
                          arena_vector(arena, vec_at_angle(tracing->from + arm * tracing->sweep)),
                          ARM),
                pen_solid(1.6, pen.colour));
        break;
    case TRACING_CIRCLE:
        arena_circle(arena, at, ring_radius(arena, tracing), (Colour){0}, pen);
        break;
    }
}

static Vec2 middle_of(const Arena *arena, const Tracing *tracing) {
    const Vec2 at = point_of(arena, tracing, 0);
    switch (tracing->kind) {
    case TRACING_LINE:
        return vec_mix(point_of(arena, tracing, (tracing->count - 1) / 2),
                       point_of(arena, tracing, tracing->count / 2), 0.5);
    case TRACING_ARROW:
        return arrow_tip(arena, tracing);
    case TRACING_ANGLE:
        return vec_along(at, arena_vector(arena, vec_at_angle(tracing->from + tracing->sweep / 2)),
                         ARC);
    case TRACING_CIRCLE:
        break;
    }
    return at;
}

// Beside its shape, where no label is if that can be done.
static void draw_caption(const Arena *arena, Vec2 at, Vec2 outward, Colour colour,
                         const char *text) {
    const Font font = font_bold(15);
    const Vec2 size = vec(draw_text_width(arena->list, font, text) + 14, 24);
    const Rect room = arena->labels.box;
    enum { PLACES = 32 }; // eight ways round, at four distances
    Rect box = {0};
    for (int i = PLACES; i >= 0; i--) {
        const int turns = (i % 8 + 1) / 2 * (i % 2 ? 1 : -1);
        const Vec2 way = vec_at_angle(vec_angle(outward) + 45 * turns);
        const double apart = 16 + 3 * (i % PLACES - i % 8);
        const Rect place = rect(clamp(at.x + way.x * (size.x / 2 + apart) - size.x / 2, room.x,
                                      rect_right(room) - size.x),
                                clamp(at.y + way.y * (size.y / 2 + apart) - size.y / 2, room.y,
                                      rect_bottom(room) - size.y),
                                size.x, size.y);
        box = i == PLACES || labels_free(&arena->labels, place) ? place : box;
    }
    draw_box(arena->list, box, 6, colour);
    draw_text(arena->list, rect_centre(box), ALIGN_CENTRE, font, arena->theme->panel, text);
}

// A speed that the velocity triangle has is shown there, and not on an arrow of its own.
static Tracings tracings_of(Arena *arena, Mention mention) {
    Vec2 ends[2];
    if (!arena_triangle_side(arena, mention, ends))
        return source_tracings(arena->study, mention);
    const double start = -rules_wait(&arena->study->scene.rules);
    return (Tracings){1,
                      {{TRACING_LINE,
                        source_belongs(mention.source),
                        2,
                        {arena_under(arena, ends[0]), arena_under(arena, ends[1])},
                        .first = start,
                        .last = start}}};
}

static void draw_lit(Arena *arena, Mention lit, bool named) {
    const Tracings tracings = tracings_of(arena, lit);
    if (tracings.count == 0)
        return;
    for (int i = 1; i < tracings.count; i++)
        draw_tracing(arena, &tracings.at[i],
                     pen_solid(2, belonging_colour(arena->theme, tracings.at[i].belongs)), false);
    const Tracing *own = &tracings.at[0];
    const Colour colour = belonging_colour(arena->theme, own->belongs);
    draw_tracing(arena, own, pen_solid(13, colour_fade(colour, 0.2)), true);
    draw_tracing(arena, own, pen_solid(3.5, colour), false);
    const Vec2 middle = middle_of(arena, own);
    const Vec2 outward = vec_sub(middle, point_of(arena, own, 0));
    if (!named && vec_finite(middle))
        draw_caption(arena, middle, own->kind == TRACING_LINE ? vec_perp(outward) : outward, colour,
                     source_caption(arena->study, lit).text);
}

static bool points_at(const Arena *arena, Mention mention) {
    const Tracings tracings = source_tracings(arena->study, mention);
    const Vec2 pointer = arena->ui->input.pointer;
    for (int i = 1; tracings.count > 0 && i < tracings.at[0].count; i++)
        if (distance_to_segment(pointer, point_of(arena, &tracings.at[0], i - 1),
                                point_of(arena, &tracings.at[0], i)) <= NEAR)
            return true;
    return false;
}

// The lengths that the arena shows by itself: those of the selected try, or of the finished shot.
static void link_lines(const Arena *arena) {
    static const NumberSource of_try[] = {SOURCE_REACH, SOURCE_GAP};
    static const NumberSource of_shot[] = {SOURCE_MOVED, SOURCE_FLOWN, SOURCE_MISS};
    const Stage *stage = arena->stage;
    const TraceStep *step = stage_step(stage, stage->moment.step);
    const bool tried = stage->moment.frame == 0 && step && step->kind == STEP_PROBE;
    const bool over = stage->moment.frame >= arena->study->frames;
    for (int i = 0; i < (tried ? COUNT(of_try) : over ? COUNT(of_shot) : 0); i++) {
        const Mention mention =
            source_mention(arena->study, (tried ? of_try : of_shot)[i], tried ? step->t : 0);
        if (points_at(arena, mention))
            numbers_point_at(arena->ui, mention, true);
    }
}

static void link_handles(const Arena *arena) {
    static const struct {
        const char *name;
        NumberSource source;
    } handles[] = {{"handle.target", SOURCE_RANGE},
                   {"handle.target.velocity", SOURCE_TARGET_SPEED},
                   {"handle.shooter.velocity", SOURCE_SHOOTER_SPEED},
                   {"handle.triangle.target", SOURCE_TARGET_SPEED},
                   {"handle.triangle.bullet", SOURCE_BULLET_SPEED},
                   {"handle.aim", SOURCE_AIM}};
    Ui *ui = arena->ui;
    const Name *attended = ui_dragging(ui)     ? &ui->active
                           : ui->focus.text[0] ? &ui->focus
                                               : &ui->hot;
    for (int i = 0; i < COUNT(handles); i++)
        if (name_is(attended, handles[i].name))
            numbers_point_at(ui, source_mention(arena->study, handles[i].source, 0), false);
}

void arena_sources(Arena *arena) {
    Ui *ui = arena->ui;
    if (!numbers_linked(arena->stage))
        return;
    if (arena->ground.hover && !arena->ground.dragged)
        link_lines(arena);
    link_handles(arena);
    if (ui->list->muted)
        return;
    const Mention lit = numbers_lit(ui);
    const bool named = numbers_link_labels(ui, arena->stage, &arena->labels);
    if (numbers_traced(ui))
        draw_lit(arena, lit, named);
}
