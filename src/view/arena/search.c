// The search in the arena: the bullet's reach as a circle, the target where the solver expects
// it, and bdif as the gap between them. A formula gets its construction instead.
#include "base/number.h"
#include "draw/clip.h"
#include "study/words/explain.h"
#include "view/arena/arena.h"
#include "view/kit/marks.h"

static void draw_reach(Arena *arena, Vec2 centre, double radius) {
    const Vec2 at = arena_point(arena, centre);
    draw_disc(arena->list, at, radius * arena->lens.zoom,
              colour_fade(arena->theme->shooter, 0.055));
    draw_ring(arena->list, at, radius * arena->lens.zoom, pen_solid(1.5, arena->theme->shooter));
}

// Beside the line of fire, at a place on the circle that is in view.
static void name_reach(Arena *arena, Vec2 centre, double radius, double angle, const char *time) {
    const double apart = fmin(50, to_degrees(130 / (radius * arena->lens.zoom)));
    const double turn =
        vec_cross(vec_at_angle(angle), arena->study->problem.target.velocity) >= 0 ? 1 : -1;
    const double tries[] = {turn, -turn, turn / 2, -turn / 2};
    for (int i = 0; i < COUNT(tries); i++) {
        const Vec2 outward = vec_at_angle(angle + apart * tries[i]);
        const Vec2 at = arena_point(arena, vec_along(centre, outward, radius));
        if (rect_has(rect_inset(arena->lens.box, 12, 36), at)) {
            labels_add(&arena->labels, (Tag){.anchor = at,
                                             .clearance = 4,
                                             .side = vec_scale(outward, -1),
                                             .colour = arena->theme->shooter,
                                             .quiet = true,
                                             .title = label("bullet’s reach"),
                                             .note = time ? label("at t = %s", time) : label(" ")});
            return;
        }
    }
}

static void draw_gap(Arena *arena, double t) {
    const Stage *stage = arena->stage;
    const Study *study = arena->study;
    const Theme *theme = arena->theme;
    const TraceStep *step = stage_step(stage, stage->moment.step);
    const Vec2 centre = study_reach_centre(study, t);
    const Vec2 target = study_predicted(study, t);
    const Vec2 along = vec_unit(vec_sub(target, centre));
    const double radius = study->problem.bullet.speed * t;
    const Vec2 tip = vec_along(centre, along, radius);
    draw_reach(arena, centre, radius);
    if (vec_distance(arena_point(arena, centre),
                     arena_point(arena, study->problem.shooter.position)) > 14) {
        draw_line(arena->list, arena_point(arena, study->problem.shooter.position),
                  arena_point(arena, centre), pen_dotted(1.8, theme->shooter));
        draw_disc(arena->list, arena_point(arena, centre), 3, theme->shooter);
        arena_note(arena, centre, vec_scale(along, -1), theme->shooter, "the reach drifts to here");
    }
    draw_line(arena->list, arena_point(arena, centre), arena_point(arena, tip),
              pen_dashed(1.4, theme->shooter));
    draw_line(arena->list, arena_point(arena, target), arena_point(arena, tip),
              pen_solid(4, theme->gap));

    // On the way between two steps, a number would disagree with the sentence.
    const bool exact = step && step->kind == STEP_PROBE && marks_settled(stage);
    const double gap = exact ? step->bdif : study_bdif(study, t);
    const Number bdif = exact && fabs(gap) < 0.01 ? number_digits(gap, 2) : number_fixed(gap, 2);
    const bool beyond = study_bdif(study, t) < 0;
    const bool long_gap = vec_distance(target, tip) * arena->lens.zoom > 110;
    const Vec2 anchor = long_gap ? vec_mix(target, tip, 0.5) : beyond ? tip : target;
    arena_tag(arena, anchor, long_gap ? 4 : MARK_RADIUS, long_gap ? vec_perp(along) : along,
              theme->gap, marks_settled(stage) ? label("bdif %s", bdif.text).text : "bdif");
    const Number when = exact ? explain_probe_time(study, step) : number_short(t, 2);
    if (radius > 0)
        name_reach(arena, centre, radius, vec_angle(along),
                   marks_settled(stage) ? when.text : NULL);
}

static void draw_expected(Arena *arena, double t, Colour colour, const char *name) {
    const Study *study = arena->study;
    const Vec2 at = study_predicted(study, t);
    draw_ship(arena->list, arena_point(arena, at), vec_angle(study->problem.target.velocity), 11,
              colour, true);
    labels_block(&arena->labels, rect_around(arena_point(arena, at), 20, 20));
    labels_add(&arena->labels, (Tag){.anchor = arena_point(arena, at),
                                     .clearance = 13,
                                     .side = vec_sub(at, study->problem.shooter.position),
                                     .colour = colour,
                                     .title = label("t = %s", number_short(t, 2).text),
                                     .note = label("%s", name)});
}

static void draw_quadratic(Arena *arena) {
    const Study *study = arena->study;
    const QuadraticWork *work = &study->trace.quadratic;
    const Body shooter = study->problem.shooter;
    const bool answered = stage_reached(arena->stage, STEP_ANSWER);
    if (!answered && !stage_reached(arena->stage, STEP_ROOTS)) {
        const Vec2 from = arena_point(arena, shooter.position);
        const Vec2 to = arena_point(arena, study->problem.target.position);
        if (vec_distance(from, to) < 60)
            return;
        draw_arrow(arena->list, from, vec_along(to, vec_unit(vec_sub(from, to)), 21),
                   pen_solid(1.6, arena->theme->ink));
        arena_note(
            arena, vec_along(shooter.position, work->r, 0.5), vec_perp(vec_scale(work->r, -1)),
            arena->theme->ink,
            label("r = (%s, %s)", number_short(work->r.x, 2).text, number_short(work->r.y, 2).text)
                .text);
        return;
    }
    for (int i = 0; i < work->root_count; i++) {
        const double t = work->roots[i];
        if (!isfinite(t) || (i > 0 && t == work->roots[0]))
            continue;
        const bool taken = answered && work->taken >= 0 && t == work->roots[work->taken];
        if (t < 0)
            draw_line(arena->list, arena_point(arena, study_predicted(study, 0)),
                      arena_point(arena, study_predicted(study, t)),
                      pen_dashed(1.2, arena->theme->soft));
        if (!taken || t < 0)
            draw_ring(arena->list, arena_point(arena, study_reach_centre(study, t)),
                      fabs(t) * work->speed * arena->lens.zoom,
                      pen_dashed(1.1, colour_fade(arena->theme->shooter, 0.6)));
        draw_expected(arena, t, t < 0 ? arena->theme->soft : arena->theme->target,
                      t < 0                                                          ? "in the past"
                      : taken                                                        ? "taken"
                      : answered && work->taken >= 0 && t < work->roots[work->taken] ? "not taken"
                      : answered                                                     ? "later"
                                                                                     : "");
    }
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
    arena_note(arena, vec_mix(origin, target, 0.55), vec_scale(lead_side, -1), theme->soft,
               label("range %s", number_short(work->range, 2).text).text);
    if (polar && (answered || stage_reached(stage, STEP_TIME)))
        draw_ring(arena->list, at, radius, pen_solid(1.2, colour_fade(theme->shooter, 0.6)));
    if (polar && isfinite(work->time) && (answered || stage_reached(stage, STEP_SIDEWAYS))) {
        const Vec2 tangent = vec_along(target, vec_perp(along), work->sideways * work->time);
        draw_arrow(arena->list, arena_point(arena, target), arena_point(arena, tangent),
                   pen_solid(2, theme->target));
        arena_note(
            arena, vec_mix(target, tangent, 0.92), along, theme->target,
            label("sideways %s px", number_short(fabs(work->sideways * work->time), 1).text).text);
    }
    if (!isfinite(work->lead) || !(answered || stage_reached(stage, STEP_TURN)))
        return;
    const Vec2 aim = vec_at_angle(work->bearing + work->lead);
    if (polar) {
        draw_arc(arena->list, at, radius, work->bearing, work->lead,
                 pen_solid(5, colour_fade(theme->target, 0.5)));
        arena_note(arena,
                   vec_along(origin, vec_at_angle(work->bearing + work->lead * 0.6), work->range),
                   vec_scale(along, -1), theme->target, "bent round the circle");
    }
    if (polar || !answered)
        draw_line(arena->list, at, vec_along(at, aim, radius), pen_dashed(1.4, theme->shooter));
    const double corner = fmin(70, radius / 2);
    draw_arc(arena->list, at, corner, work->bearing, work->lead, pen_solid(1.6, theme->shooter));
    const Vec2 middle = vec_at_angle(work->bearing + work->lead / 2);
    arena_tag(arena, vec_along(origin, middle, corner / arena->lens.zoom), 3, middle,
              theme->shooter, label("lead %s°", number_short(fabs(work->lead), 2).text).text);
}

void arena_search(Arena *arena) {
    const Stage *stage = arena->stage;
    const Study *study = arena->study;
    const Construction construction = study->trace.construction;
    if (arena->list->muted)
        return;
    if (stage->moment.frame > 0) {
        // The bullet rides on its reach, until the shot is decided.
        const Shot *shot = &study->result.shot;
        const double t = fmin(stage->moment.frame, shot->closest) - shot->fired;
        if (study->result.solution.fires && t > 0 && shot->fired == 0 &&
            !study_gravity_differs(study) && !study_inheritance_differs(study))
            draw_reach(arena, study_reach_centre(study, t), study->problem.bullet.speed * t);
        return;
    }
    const double t = marks_time(stage);
    if (t >= 0 && construction != CONSTRUCTION_POLAR)
        draw_gap(arena, t);
    if (stage->moment.step == 0)
        return;
    if (construction == CONSTRUCTION_QUADRATIC)
        draw_quadratic(arena);
    else if (construction == CONSTRUCTION_POLAR || construction == CONSTRUCTION_TRIANGLE)
        draw_sight(arena);
    if (isfinite(t) &&
        (construction == CONSTRUCTION_TRIANGLE || construction == CONSTRUCTION_DIRECT))
        draw_expected(arena, t, arena->theme->target, "");
}

// A probe that is out of view gets an arrow at the edge.
static void point_at_probe(Arena *arena, Mark mark) {
    Vec2 middle = rect_centre(arena->lens.box);
    Vec2 edge = mark.at;
    if (rect_has(arena->lens.box, mark.at) ||
        !clip_segment(rect_inset(arena->lens.box, 8, 48), &middle, &edge))
        return;
    const Vec2 way = vec_unit(vec_sub(edge, middle));
    const Vec2 tail = vec_along(edge, way, -26);
    draw_arrow(arena->list, tail, edge, pen_solid(3, arena->theme->target));
    labels_add(&arena->labels, (Tag){.anchor = tail,
                                     .clearance = 6,
                                     .side = vec_sub(vec_perp(way), way),
                                     .colour = arena->theme->target,
                                     .title = label("probe %d", mark.step),
                                     .note = label("out of view")});
}

void arena_probes(Arena *arena) {
    const Stage *stage = arena->stage;
    Mark marks[MAX_MARKS];
    const int count = stage->moment.frame > 0 ? 0 : marks_choose(stage, marks);
    for (int i = 0; i < count; i++)
        marks[i].at = arena_point(
            arena, study_predicted(arena->study, i == 0 && isfinite(marks_time(stage))
                                                     ? marks_time(stage)
                                                     : stage_step(stage, marks[i].step)->t));
    marks_draw(arena->ui, stage, "arena", marks, count, &arena->labels);
    if (count > 0)
        point_at_probe(arena, marks[0]);
}
