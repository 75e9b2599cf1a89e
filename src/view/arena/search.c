// The search in the arena: the bullet's reach as a circle, the gap between that and where the
// method expects the target, and the numbered tries.
#include "view/arena/layers.h"
#include "view/kit/glossary.h"
#include "view/kit/marks.h"

static const double CROWD_RADIUS = 60;

// The time of flight that the reach is drawn for; NaN when there is none to draw.
static double reach_time(const Arena *arena) {
    const Stage *stage = arena->stage;
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    // The velocity triangle has a circle of its own, and two would be taken for each other.
    const bool searching = stage->moment.frame == 0 && study->solver->family == FAMILY_SEARCH;
    if (stage->history || study->solver->flies_trials ||
        study->trace.construction == CONSTRUCTION_GOAL ||
        (stage_shows_triangle(stage) && !searching && !stage->moment.picked))
        return NAN;
    if (stage->moment.frame == 0)
        return study->trace.construction != CONSTRUCTION_POLAR && marks_time(stage) >= 0
                   ? marks_time(stage)
                   : NAN;
    // In flight the bullet rides on its reach, where the two agree and it can be seen that they do.
    const bool rides = stage->scene->rules.bullet.gravity == 0 && shot->fired == 0 &&
                       !study_inheritance_differs(study) && !study_current_differs(study) &&
                       !study_drag_differs(study) && !study_steers(study);
    return stage->moment.frame <= study->frames && (rides || !study->result.solution.fires)
               ? stage_clock(stage, stage->moment.frame)
               : NAN;
}

// The way to a place on the circle that is in view and has room beside it: ahead of the target
// for choice, and clear of the labels that gather round the end of a shot. NaN when there is none.
static double reach_label_angle(const Arena *arena, Vec2 centre, double t) {
    static const double tries[] = {1, -1, 1.6, -1.6, 2.4, -2.4, 3.2, -3.2, 4.2, -4.2, 0.5, -0.5};
    const double radius = study_reach(arena->study, t);
    const Vec2 target = study_predicted(arena->study, t), along = vec_sub(target, centre);
    const double apart = fmin(50, to_degrees(85 / (radius * arena->lens.zoom)));
    const double turn = vec_cross(along, arena->study->problem.target.velocity) >= 0 ? 1 : -1;
    const Vec2 busy = arena_at_time(arena, study_true_place(arena->study, t), t);
    double best = NAN, least = INFINITY;
    for (int i = 0; i < COUNT(tries); i++) {
        const double angle = vec_angle(along) + turn * apart * tries[i];
        const Vec2 outward = vec_at_angle(angle);
        const Vec2 at = arena_at_time(arena, vec_along(centre, outward, radius), t);
        if (!rect_has(rect_inset(arena->lens.box, 12, 30), at) ||
            !labels_free(&arena->labels, rect_around(at, 30, 30)))
            continue;
        for (int side = -1; side <= 1; side += 2) {
            const Rect box = rect_around(
                vec_add(at, vec(side * outward.x * 85, side * outward.y * 36)), 150, 44);
            const double cost = i + (labels_crowding(&arena->labels, box) > 0 ? 20 : 0) +
                                (labels_free(&arena->labels, box) ? 0 : 40) +
                                (arena_decided(arena) && vec_distance(at, busy) < 125 ? 15 : 0);
            if (cost < least) {
                least = cost;
                best = angle;
            }
        }
    }
    return best;
}

static void name_reach(Arena *arena, Vec2 centre, double t) {
    const Vec2 outward = vec_at_angle(reach_label_angle(arena, centre, t));
    const bool drifts = vec_distance(centre, arena->study->problem.shooter.position) > 0;
    // A narrow arena needs its room for the labels of a miss.
    if (!vec_finite(outward) || (arena->lens.box.w < ARENA_NARROW && arena_decided(arena) &&
                                 !arena->study->result.shot.hit))
        return;
    labels_add(&arena->labels,
               (Tag){.name = "reach",
                     .anchor = arena_at_time(
                         arena, vec_along(centre, outward, study_reach(arena->study, t)), t),
                     .clearance = 5,
                     .side = outward,
                     .colour = arena->theme->shooter,
                     .title = say_label(arena->terms, drifts ? N_("where {the bullet} can be")
                                                      : arena_looks(arena) == LOOKS_SHIP
                                                          ? N_("how far {the bullet} flies")
                                                          : N_("how far {the bullet} goes")),
                     // Translators: the second line under "how far the bullet flies".
                     .note = say_label(arena->terms, drifts ? N_("after {t}") : N_("in {t}"),
                                       marks_quantity(arena->stage, "t", t)),
                     .meaning = glossary_template(TERM_REACH)});
}

void arena_reach(Arena *arena) {
    const Study *study = arena->study;
    const Colour colour = arena->theme->shooter;
    const double t = reach_time(arena);
    arena_cone(arena);
    if (!(t > 0))
        return;
    const Vec2 centre = study_reach_centre(study, t);
    const Vec2 at = arena_at_time(arena, centre, t);
    const Vec2 muzzle = arena_at_time(arena, study->problem.shooter.position, 0);
    const double radius = study_reach(study, t) * arena->lens.zoom;
    arena_circle(arena, at, radius, colour_fade(colour, mix(0.055, 0.12, arena->projection.raised)),
                 pen_solid(1.5, colour));
    // The cone has a label of its own, and shows how its centre moves.
    if (!arena_at_rest(arena) || arena->projection.raised > 0)
        return;
    name_reach(arena, centre, t);
    if (vec_distance(at, arena_at(arena, study_shooter(study, arena->now), arena->now)) > 14 &&
        vec_distance(at, muzzle) > 14) {
        draw_line(arena->list, muzzle, at, pen_dotted(1.8, colour));
        draw_disc(arena->list, at, 3, colour);
        arena_note(arena, "centre", at, vec_sub(at, muzzle), colour, tr("the circle’s centre"));
    }
}

static void name_gap(Arena *arena, double t, Vec2 target, Vec2 tip, Vec2 along) {
    const TraceStep *step = stage_step(arena->stage, arena->stage->moment.step);
    const bool flying = arena->stage->moment.frame > 0;
    const bool tried = !flying && !arena->stage->moment.picked && step && step->kind == STEP_PROBE;
    const double gap = tried ? step->bdif : study_bdif(arena->study, t);
    const double length = vec_distance(target, tip);
    if (!tried && length < 0.5)
        return;
    // At the end the check gives the two distances, with a rounding of its own.
    const bool ended = arena->stage->moment.frame >= arena->stage->timeline.frames;
    const bool least = ended && gap <= study_bdif(arena->study, 0.99 * t) &&
                       gap <= study_bdif(arena->study, 1.01 * t);
    const bool long_gap = length > 110;
    const Vec2 outer = gap < 0 ? tip : target;
    labels_add(
        &arena->labels,
        (Tag){.name = "gap",
              .anchor = long_gap ? vec_mix(target, tip, 0.5) : outer,
              .clearance = long_gap ? 4 : fmax(6, TARGET_SIZE + 2 - vec_distance(outer, target)),
              .side = long_gap ? vec_perp(along) : along,
              .colour = arena->theme->gap,
              .title = say_label(arena->terms,
                                 !flying || gap <= 0 ? N_("gap {gap}")
                                 : least             ? N_("too far, even at best")
                                 : ended             ? N_("still too far")
                                                     : N_("{gap} too far"),
                                 AS_LENGTH("gap", gap, DECIMALS(1))),
              .meaning = glossary_template(TERM_GAP)});
}

void arena_gap(Arena *arena) {
    const Study *study = arena->study;
    const double t = reach_time(arena);
    const bool flying = arena->stage->moment.frame > 0;
    // With no shot to watch, the gap shows why there is none.
    if (!(t >= 0) || (flying && study->result.solution.fires))
        return;
    const Vec2 expected = study_predicted(study, t), centre = study_reach_centre(study, t);
    const Vec2 along = vec_unit(arena_vector(arena, vec_sub(expected, centre)));
    const Vec2 target = arena_expected_at(arena, t);
    const Vec2 tip = arena_at_time(arena, study_reach_towards(study, t, t), t);
    draw_line(arena->list, arena_at_time(arena, centre, t), tip,
              pen_dashed(1.4, arena->theme->shooter));
    draw_line(arena->list, target, tip, pen_solid(4.5, arena->theme->gap));
    if (arena_at_rest(arena))
        name_gap(arena, t, target, tip, along);
    if (vec_distance(target, arena_at_time(arena, study_true_place(study, t), t)) < 4)
        return;
    arena_ghost(arena, "expected", expected, t, arena->theme->target);
    if (arena_at_rest(arena))
        labels_add(&arena->labels,
                   (Tag){.name = "expected",
                         .anchor = target,
                         .clearance = ENEMY_SIZE + 2,
                         .side = vec_perp(along),
                         .colour = arena->theme->target,
                         .quiet = true,
                         .title = say_plain_label("expected here"),
                         .meaning = N_(
                             "Where the method thinks that {the target} will be at this time.")});
}

void arena_tries(Arena *arena) {
    const Stage *stage = arena->stage;
    Mark marks[MAX_MARKS];
    const int count =
        stage->moment.frame > 0 || stage->history || arena->study->solver->flies_trials
            ? 0
            : marks_choose(stage, marks);
    // The ship itself stands for the selected one, unless the user has taken it to another time.
    for (int i = 0; i < count; i++)
        marks[i].at = i == 0 && !stage->moment.picked
                          ? vec(NAN, NAN)
                          : arena_expected_at(arena, stage_step(stage, marks[i].step)->t);
    marks_draw(arena->ui, stage, "arena", marks, count, &arena->labels);
    // The plot tells apart those that crowd round the ship.
    const Vec2 ship = arena_expected_at(arena, fmax(marks_time(stage), 0));
    for (int i = 0; i < count; i++)
        marks[i].numbered |= vec_distance(marks[i].at, ship) < CROWD_RADIUS;
    marks_name_hidden(stage, marks, count, arena->theme->target, &arena->labels);
}
