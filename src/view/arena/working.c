// A formula's construction: the quadratic's right triangle and its roots, or the line of sight
// and the lead.
#include "study/words/derivation.h"
#include "view/arena/layers.h"
#include "view/kit/glossary.h"
#include "view/kit/marks.h"

static const double LEAST_SIDE = 16;

static void name_side(Arena *arena, Vec2 from, Vec2 to, Vec2 inside, Colour colour, Label text,
                      const char *meaning) {
    const Vec2 middle = vec_mix(from, to, 0.55);
    const Vec2 across = vec_perp(vec_sub(to, from));
    labels_add(
        &arena->labels,
        (Tag){.anchor = middle,
              .clearance = 4,
              .side = vec_scale(across, vec_dot(across, vec_sub(inside, middle)) > 0 ? -1 : 1),
              .colour = colour,
              .title = text,
              .segments = true,
              .meaning = meaning});
}

// A leg is start + speed·t long.
static void draw_leg(Arena *arena, Vec2 from, Vec2 to, Vec2 inside, bool upright) {
    const QuadraticWork *work = &arena->study->trace.quadratic;
    const Units *units = &arena->terms->units;
    const double start =
        units_shown(units, upright ? DIM_Y : DIM_LENGTH, upright ? work->r.y : work->r.x);
    // A course along an axis leaves only rounding in the other leg's rate.
    const double part = upright ? work->v.y : work->v.x;
    const double rate = fabs(part) < 1e-12 * vec_length(work->v) ? 0 : part;
    const double speed = units_shown(units, upright ? DIM_VY : DIM_SPEED, rate);
    const Colour colour = speed == 0 ? arena->theme->ink : arena->theme->target;
    const char *pattern = speed == 0   ? "{a}"
                          : start == 0 ? "{v}t"
                          : speed < 0  ? "{a} − {size}t"
                                       : "{a} + {size}t";
    const Terms *terms = arena->terms;
    const Dimension pace = upright ? DIM_VY : DIM_SPEED;
    const NumberSource moving = upright ? SOURCE_VY : SOURCE_VX;
    const Quantity numbers[] = {
        derivation_number(terms, upright ? AS(DIM_Y, "a", work->r.y, FROM(SOURCE_Y), .bare = true)
                                         : AS_LENGTH("a", work->r.x, FROM(SOURCE_X), .bare = true)),
        derivation_number(terms, AS(pace, "v", rate, FROM(moving), .bare = true)),
        derivation_number(terms, AS(pace, "size", speed < 0 ? -rate : rate, .bare = true))};
    if (vec_distance(from, to) < LEAST_SIDE)
        return;
    draw_line(arena->list, from, to, pen_solid(2.2, colour));
    name_side(arena, from, to, inside, colour,
              say_label(arena->terms, pattern, numbers[0], numbers[1], numbers[2]),
              upright ? "How far the {target} is from the {shooter} along the y axis, at time t."
                      : "How far the {target} is from the {shooter} along the x axis, at time t.");
}

// Its legs are how far the target is across and down at time t, and the bullet flies the third.
static void draw_triangle(Arena *arena) {
    const Study *study = arena->study;
    const QuadraticWork *work = &study->trace.quadratic;
    const bool solved = study->result.solution.time > 0;
    const double t = solved ? study->result.solution.time : study->frames;
    const Vec2 from = arena_point(arena, study_reach_centre(study, t));
    const Vec2 to = arena_point(arena, study_predicted(study, t));
    // A leg that does not grow starts at the shooter.
    const bool upright_first = work->v.y == 0 && work->v.x != 0;
    const Vec2 corner = upright_first ? vec(from.x, to.y) : vec(to.x, from.y);
    if (!(vec_distance(from, to) > 3 * LEAST_SIDE))
        return;
    const bool flat = fmin(vec_distance(from, corner), vec_distance(corner, to)) < LEAST_SIDE;
    const Vec2 across = vec_unit(vec_perp(vec_sub(to, from)));
    const Vec2 inside =
        flat ? vec_along(from, across, 40) : vec_mix(corner, vec_mix(from, to, 0.5), 0.6);
    draw_leg(arena, from, corner, inside, upright_first);
    draw_leg(arena, corner, to, inside, !upright_first);
    if (!flat) {
        const Vec2 back = vec_along(corner, vec_unit(vec_sub(from, corner)), 13);
        const Vec2 on = vec_scale(vec_unit(vec_sub(to, corner)), 13);
        draw_polyline(arena->list, (Vec2[]){back, vec_add(back, on), vec_add(corner, on)}, 3, 1.2,
                      arena->theme->soft);
    }
    if (arena->stage->moment.frame == 0 && arena->now != t) {
        draw_line(arena->list, from, to, pen_dashed(1.4, arena->theme->shooter));
        if (!stage_reached(arena->stage, STEP_ROOTS) || !solved)
            arena_ghost(arena, "corner", study_predicted(study, t), t, arena->theme->target);
    }
    name_side(arena, from, to, flat ? vec_along(from, across, -40) : inside, arena->theme->shooter,
              say_label(arena->terms, "{speed:bare}t",
                        derivation_number(arena->terms, AS_SPEED("speed", work->speed,
                                                                 FROM(SOURCE_BULLET_SPEED)))),
              "How far the {bullet} flies in time t: its speed times t.");
}

static void draw_roots(Arena *arena) {
    const Study *study = arena->study;
    const QuadraticWork *work = &study->trace.quadratic;
    for (int i = 0; i < work->root_count; i++) {
        const double t = work->roots[i];
        const Vec2 world = study_predicted(study, t), at = arena_point(arena, world);
        const Colour colour = t < 0 ? arena->theme->soft : arena->theme->target;
        if (!isfinite(t) || (i > 0 && t == work->roots[0]) ||
            vec_distance(world, study_predicted(study, arena->now)) * arena->lens.zoom < 2)
            continue;
        if (t < 0)
            draw_line(arena->list, arena_point(arena, study_predicted(study, 0)), at,
                      pen_dashed(1.2, colour));
        draw_ring(arena->list, arena_point(arena, study_reach_centre(study, t)),
                  fabs(t) * work->speed * arena->lens.zoom,
                  pen_dashed(1.1, colour_fade(arena->theme->shooter, 0.5)));
        arena_ghost(arena, label("root.%d", i + 1).text, world, t, colour);
        if (arena_at_rest(arena))
            labels_add(&arena->labels,
                       (Tag){.anchor = at,
                             .clearance = ENEMY_SIZE + 2,
                             .side = vec_sub(world, study->problem.shooter.position),
                             .colour = colour,
                             .title = say_label(arena->terms, "t = {t:bare}", AS_TIME("t", t)),
                             .note = label("%s", t < 0            ? "in the past"
                                                 : arena->now > 0 ? "another meeting"
                                                                  : "a meeting"),
                             .meaning = glossary_template(TERM_ROOT)});
    }
}

static void draw_quadratic(Arena *arena) {
    const Stage *stage = arena->stage;
    const Study *study = arena->study;
    if (stage->moment.frame > 0) {
        // The flight draws the triangle's third side, when it goes as worked out.
        if (result_hit(&study->result) && !study_prediction_differs(study) &&
            !arena_compares(arena) &&
            vec_distance(study_reach_centre(study, study->frames),
                         study->problem.shooter.position) == 0 &&
            stage->scene->rules.delay == 0 && !stage->scene->rules.by_hand &&
            stage->moment.frame <= study->frames)
            draw_triangle(arena);
        return;
    }
    if (!stage->conceal && !stage->scene->rules.by_hand)
        draw_triangle(arena);
    if (stage_reached(stage, STEP_ROOTS) || stage_reached(stage, STEP_ANSWER))
        draw_roots(arena);
}

static void name_part(Arena *arena, Vec2 world, Vec2 side, Colour colour, Label text,
                      const char *meaning) {
    labels_add(&arena->labels, (Tag){.anchor = arena_point(arena, world),
                                     .clearance = 4,
                                     .side = side,
                                     .colour = colour,
                                     .title = text,
                                     .quiet = true,
                                     .segments = true,
                                     .meaning = meaning});
}

// The line of sight, how far the target moves across it, and the lead that answers that.
static void draw_sight(Arena *arena) {
    const Stage *stage = arena->stage;
    const Theme *theme = arena->theme;
    const SightWork *work = &arena->study->trace.sight;
    const bool polar = arena->study->trace.construction == CONSTRUCTION_POLAR;
    const bool answered = stage_reached(stage, STEP_ANSWER);
    const Vec2 origin = arena->study->problem.shooter.position;
    const Vec2 at = arena_point(arena, origin);
    const Vec2 along = vec_at_angle(work->bearing);
    const Vec2 target = vec_add(origin, work->r);
    const double radius = work->range * arena->lens.zoom;
    const Vec2 lead_side = vec_scale(vec_perp(along), work->sideways >= 0 ? 1 : -1);
    draw_line(arena->list, at, arena_point(arena, target), pen_solid(1.2, theme->soft));
    name_part(arena, vec_mix(origin, target, 0.55), vec_scale(lead_side, -1), theme->soft,
              say_label(arena->terms, "range {range}", AS_LENGTH("range", work->range)),
              "The range is how far away the {target} is at the start.");
    if (polar && (answered || stage_reached(stage, STEP_TIME)))
        draw_ring(arena->list, at, radius, pen_solid(1.2, colour_fade(theme->shooter, 0.6)));
    if (polar && isfinite(work->time) && (answered || stage_reached(stage, STEP_SIDEWAYS))) {
        const Vec2 tangent = vec_along(target, vec_perp(along), work->sideways * work->time);
        draw_arrow(arena->list, arena_point(arena, target), arena_point(arena, tangent),
                   pen_solid(2, theme->target));
        name_part(arena, vec_mix(target, tangent, 0.7), along, theme->target,
                  say_label(arena->terms, "sideways {length}",
                            AS_LENGTH("length", fabs(work->sideways * work->time), DECIMALS(1))),
                  "How far the {target} moves across the line of sight in that time.");
    }
    if (!isfinite(work->lead) || !(answered || stage_reached(stage, STEP_TURN)))
        return;
    const Vec2 aim = vec_at_angle(work->bearing + work->lead);
    if (polar) {
        draw_arc(arena->list, at, radius, work->bearing, work->lead,
                 pen_solid(5, colour_fade(theme->target, 0.5)));
        name_part(arena,
                  vec_along(origin, vec_at_angle(work->bearing + work->lead * 0.6), work->range),
                  vec_scale(along, -1), theme->target, label("bent round the circle"),
                  "This rule lays the sideways distance along the circle to get its angle.");
    }
    if (polar || !answered)
        draw_line(arena->list, at, vec_along(at, aim, radius), pen_dashed(1.4, theme->shooter));
    arena_lead(arena, origin, work->bearing, work->lead, radius);
}

void arena_lead(Arena *arena, Vec2 origin, double bearing, double lead, double range) {
    const Vec2 at = arena_point(arena, origin);
    const Vec2 middle = vec_at_angle(bearing + lead / 2);
    const double corner = clamp(range / 4, fmin(60, range / 2), 120);
    draw_arc(arena->list, at, corner, bearing, lead, pen_solid(1.4, arena->theme->soft));
    labels_add(&arena->labels,
               (Tag){.anchor = vec_along(at, middle, corner),
                     .clearance = 3,
                     .side = middle,
                     .colour = arena->theme->ink,
                     .title = say_label(arena->terms, "lead {lead}", AS_ANGLE("lead", fabs(lead))),
                     .segments = true,
                     .meaning = glossary_template(TERM_LEAD)});
}

void arena_working(Arena *arena) {
    const Stage *stage = arena->stage;
    const Construction construction = arena->study->trace.construction;
    if (stage->history || stage->timeline.steps == 0)
        return;
    if (construction == CONSTRUCTION_QUADRATIC)
        draw_quadratic(arena);
    else if ((construction == CONSTRUCTION_POLAR || construction == CONSTRUCTION_TRIANGLE) &&
             stage->moment.step > 0 && stage->moment.frame == 0)
        draw_sight(arena);
}
