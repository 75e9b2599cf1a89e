// A formula's construction: the quadratic's right triangle and its roots, or the line of sight
// and the lead.
#include "study/words/derivation.h"
#include "view/arena/layers.h"
#include "view/kit/glossary.h"
#include "view/kit/marks.h"

static const double LEAST_SIDE = 16;

static void name_side(Arena *arena, const char *name, Vec2 from, Vec2 to, Vec2 inside,
                      Colour colour, Label text, const char *meaning) {
    const Vec2 middle = vec_mix(from, to, 0.55);
    const Vec2 across = vec_perp(vec_sub(to, from));
    labels_add(
        &arena->labels,
        (Tag){.name = name,
              .anchor = middle,
              .clearance = 4,
              .side = vec_scale(across, vec_dot(across, vec_sub(inside, middle)) > 0 ? -1 : 1),
              .colour = colour,
              .title = text,
              .stays = true,
              .meaning = meaning});
}

// A leg is start + speed·t long, or the opposite where that is below 0 at time t.
static void draw_leg(Arena *arena, Vec2 from, Vec2 to, Vec2 inside, bool upright, double t) {
    const QuadraticWork *work = &arena->study->trace.quadratic;
    const Units *units = &arena->terms->units;
    const Vec2 end = vec_along(work->r, work->v, t);
    const double sign =
        units_shown(units, upright ? DIM_Y : DIM_LENGTH, upright ? end.y : end.x) < 0 ? -1 : 1;
    const Vec2 r = vec_scale(work->r, sign);
    const double start = units_shown(units, upright ? DIM_Y : DIM_LENGTH, upright ? r.y : r.x);
    // A course along an axis leaves only rounding in the other leg's rate.
    const double part = sign * (upright ? work->v.y : work->v.x);
    const double rate = fabs(part) < 1e-12 * vec_length(work->v) ? 0 : part;
    const double speed = units_shown(units, upright ? DIM_VY : DIM_SPEED, rate);
    const Colour colour = speed == 0 ? arena->theme->ink : arena->theme->target;
    const bool unit = fabs(fabs(speed) - 1) < 1e-9;
    const char *pattern = speed == 0   ? "{a}"
                          : start == 0 ? (unit ? (speed < 0 ? "−t" : "t") : "{v}t")
                          : speed < 0  ? (unit ? "{a} − t" : "{a} − {size}t")
                                       : (unit ? "{a} + t" : "{a} + {size}t");
    const Terms *terms = arena->terms;
    const Dimension pace = upright ? DIM_VY : DIM_SPEED;
    const NumberSource moving = upright ? SOURCE_VY : SOURCE_VX;
    const Quantity numbers[] = {
        derivation_number(terms, upright ? AS(DIM_Y, "a", r.y, FROM(SOURCE_Y), .bare = true)
                                         : AS_LENGTH("a", r.x, FROM(SOURCE_X), .bare = true)),
        derivation_number(terms, AS(pace, "v", rate, FROM(moving), .bare = true)),
        derivation_number(terms, AS(pace, "size", speed < 0 ? -rate : rate, .bare = true))};
    if (vec_distance(from, to) < LEAST_SIDE)
        return;
    draw_line(arena->list, from, to, pen_solid(2.2, colour));
    name_side(arena, upright ? "leg-y" : "leg-x", from, to, inside, colour,
              say_label(arena->terms, pattern, numbers[0], numbers[1], numbers[2]),
              upright
                  ? N_("How far {the target} is from {the shooter} along the y axis, at time t.")
                  : N_("How far {the target} is from {the shooter} along the x axis, at time t."));
}

// Its legs are how far the target is across and down at time t, and the bullet flies the third.
static void draw_triangle(Arena *arena) {
    const Study *study = arena->study;
    const QuadraticWork *work = &study->trace.quadratic;
    const bool solved = study->result.solution.time > 0;
    const double t = solved ? study->result.solution.time : study->frames;
    const Vec2 from = arena_at_time(arena, study_reach_centre(study, t), t);
    const Vec2 to = arena_expected_at(arena, t);
    // A leg that does not grow starts at the shooter.
    const bool upright_first = work->v.y == 0 && work->v.x != 0;
    const Vec2 corner = upright_first ? vec(from.x, to.y) : vec(to.x, from.y);
    if (!(vec_distance(from, to) > 3 * LEAST_SIDE))
        return;
    const bool flat = fmin(vec_distance(from, corner), vec_distance(corner, to)) < LEAST_SIDE;
    const Vec2 across = vec_unit(vec_perp(vec_sub(to, from)));
    const Vec2 inside =
        flat ? vec_along(from, across, 40) : vec_mix(corner, vec_mix(from, to, 0.5), 0.6);
    draw_leg(arena, from, corner, inside, upright_first, t);
    draw_leg(arena, corner, to, inside, !upright_first, t);
    if (!flat)
        arena_right_angle(arena, corner, vec_sub(from, corner), vec_sub(to, corner));
    if (arena->stage->moment.frame == 0 && marks_time(arena->stage) != t) {
        draw_line(arena->list, from, to, pen_dashed(1.4, arena->theme->shooter));
        if (!stage_reached(arena->stage, STEP_ROOTS) || !solved)
            arena_ghost(arena, "corner", study_predicted(study, t), t, arena->theme->target);
    }
    name_side(arena, "hypotenuse", from, to, flat ? vec_along(from, across, -40) : inside,
              arena->theme->shooter,
              say_label(arena->terms, "{speed:bare}t",
                        derivation_number(arena->terms, AS_SPEED("speed", work->speed,
                                                                 FROM(SOURCE_BULLET_SPEED)))),
              N_("How far {the bullet} goes in time t: its speed times t."));
}

static void draw_roots(Arena *arena) {
    const Study *study = arena->study;
    const QuadraticWork *work = &study->trace.quadratic;
    for (int i = 0; i < work->root_count; i++) {
        const double t = work->roots[i];
        const Vec2 world = study_predicted(study, t), at = arena_expected_at(arena, t);
        const Colour colour = t < 0 ? arena->theme->soft : arena->theme->target;
        if (!isfinite(t) || (i > 0 && t == work->roots[0]) ||
            vec_distance(at, arena_expected_at(arena, fmax(marks_time(arena->stage), 0))) < 2)
            continue;
        if (t < 0)
            draw_line(arena->list, arena_expected_at(arena, 0), at, pen_dashed(1.2, colour));
        draw_ring(arena->list, arena_at_time(arena, study_reach_centre(study, t), t),
                  fabs(t) * work->speed * arena->lens.zoom,
                  pen_dashed(1.1, colour_fade(arena->theme->shooter, 0.5)));
        arena_ghost(arena, label("root.%d", i + 1).text, world, t, colour);
        if (arena_at_rest(arena))
            labels_add(
                &arena->labels,
                (Tag){.name = i == 0 ? "meeting-time" : "meeting-time-2",
                      .anchor = at,
                      .clearance = ENEMY_SIZE + 2,
                      .side = vec_sub(world, study->problem.shooter.position),
                      .colour = colour,
                      .title = say_label(arena->terms, "t = {t:bare}", AS_TIME("t", t)),
                      .note = say_plain_label(t < 0                          ? N_("in the past")
                                              : marks_time(arena->stage) > 0 ? N_("another meeting")
                                                                             : N_("a meeting")),
                      .meaning = glossary_template(TERM_ROOT)});
    }
}

static void draw_quadratic(Arena *arena) {
    const Stage *stage = arena->stage;
    const Study *study = arena->study;
    // Each of the other views explains the roots in its own way.
    if (arena->projection.turned || arena->projection.rides || stage->scene->view.triangle)
        return;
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

static void name_part(Arena *arena, const char *name, Vec2 at, Vec2 side, Colour colour, Label text,
                      const char *meaning) {
    labels_add(&arena->labels, (Tag){.name = name,
                                     .anchor = at,
                                     .clearance = 4,
                                     .side = side,
                                     .colour = colour,
                                     .title = text,
                                     .quiet = true,
                                     .stays = true,
                                     .meaning = meaning});
}

static bool has_reached(const Arena *arena, StepKind kind) {
    return stage_reached(arena->stage, kind) || stage_reached(arena->stage, STEP_ANSWER);
}

// The rough method takes the target to go round the shooter, as far as it really goes sideways.
static void draw_swing(Arena *arena, Vec2 at, Vec2 target) {
    const Theme *theme = arena->theme;
    const SightWork *work = &arena->study->trace.sight;
    const double radius = work->range * arena->lens.zoom, sideways = work->sideways * work->time;
    const Vec2 outward = vec_sub(target, at);
    if (has_reached(arena, STEP_TIME))
        arena_circle(arena, at, radius, (Colour){0},
                     pen_solid(1.2, colour_fade(theme->target, 0.4)));
    if (isfinite(sideways) && has_reached(arena, STEP_SIDEWAYS)) {
        const Vec2 tip = vec_along(target, arena_vector(arena, vec_at_angle(work->bearing + 90)),
                                   sideways * arena->lens.zoom);
        draw_arrow(arena->list, target, tip, pen_solid(2, theme->target));
        name_part(arena, "sideways", vec_mix(target, tip, 0.7), outward, theme->target,
                  say_label(arena->terms, "sideways {length}",
                            AS_LENGTH("length", fabs(sideways), DECIMALS(1))),
                  N_("How far {the target} moves across the line of sight in that time."));
    }
    if (!isfinite(work->lead) || !has_reached(arena, STEP_TURN))
        return;
    arena_arc(arena, at, radius, work->bearing, work->lead,
              pen_solid(5, colour_fade(theme->target, 0.5)));
    name_part(
        arena, "bent",
        vec_along(at, arena_vector(arena, vec_at_angle(work->bearing + work->lead * 0.6)), radius),
        vec_scale(outward, -1), theme->target, say_label(arena->terms, "bent round the circle"),
        N_("This method measures the sideways distance along the circle, to get its angle."));
    draw_line(arena->list, at,
              vec_along(at, arena_vector(arena, vec_at_angle(work->bearing + work->lead)), radius),
              pen_dashed(1.4, theme->shooter));
}

// The line of sight, and the lead from it. The speeds are on the velocity triangle.
static void draw_sight(Arena *arena) {
    const SightWork *work = &arena->study->trace.sight;
    const Vec2 at = arena_at_time(arena, arena->study->problem.shooter.position, 0);
    const Vec2 target = arena_expected_at(arena, 0);
    draw_line(arena->list, at, target, pen_solid(1.2, arena->theme->soft));
    name_part(arena, "range", vec_mix(at, target, 0.7),
              vec_scale(vec_perp(vec_sub(target, at)), work->sideways >= 0 ? -1 : 1),
              arena->theme->soft,
              say_label(arena->terms, "range {range}", AS_LENGTH("range", work->range)),
              N_("The range is how far away {the target} is at the start."));
    if (arena->study->trace.construction == CONSTRUCTION_POLAR)
        draw_swing(arena, at, target);
    if (isfinite(work->lead) && has_reached(arena, STEP_TURN))
        arena_lead(arena, work->bearing, work->lead, work->range * arena->lens.zoom);
}

void arena_lead(Arena *arena, double bearing, double lead, double range) {
    const Vec2 at = arena_at_time(arena, arena->study->problem.shooter.position, 0);
    const Vec2 middle = arena_vector(arena, vec_at_angle(bearing + lead / 2));
    // Inside the velocity triangle, it stays clear of the sides' names.
    const double corner =
        stage_shows_triangle(arena->stage) ? 40 : clamp(range / 4, fmin(60, range / 2), 120);
    // There a narrow angle has no room for its number, which goes across the line of sight.
    const bool narrow = stage_shows_triangle(arena->stage) && fabs(lead) < 50;
    const Vec2 along = arena_vector(arena, vec_at_angle(bearing));
    arena_arc(arena, at, corner, bearing, lead, pen_solid(1.4, arena->theme->soft));
    labels_add(
        &arena->labels,
        (Tag){.name = "lead",
              .anchor = vec_along(at, narrow ? along : middle, corner),
              .clearance = 3,
              .side = narrow ? vec_along(vec_scale(along, 0.3), vec_perp(along), lead > 0 ? -1 : 1)
                             : middle,
              .colour = arena->theme->ink,
              .title = say_label(arena->terms, "lead {lead}", AS_ANGLE("lead", fabs(lead))),
              .stays = true,
              .meaning = glossary_template(TERM_LEAD)});
}

void arena_working(Arena *arena) {
    if (arena->study->trace.construction == CONSTRUCTION_GOAL)
        arena_goal_working(arena);
    const Stage *stage = arena->stage;
    const Construction construction = arena->study->trace.construction;
    if (stage->history || stage->timeline.steps == 0)
        return;
    if (construction == CONSTRUCTION_QUADRATIC)
        draw_quadratic(arena);
    else if ((construction == CONSTRUCTION_POLAR || construction == CONSTRUCTION_TRIANGLE) &&
             stage->moment.step > 0 && stage->moment.frame == 0 && stage_shows_triangle(stage))
        draw_sight(arena);
}
