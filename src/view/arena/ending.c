// What became of the single shot: where it was aimed, the hit or the miss, and a close-up when the
// two are too near to tell apart.
#include "base/number.h"
#include "draw/paragraph.h"
#include "study/words/explain.h"
#include "view/arena/burst.h"
#include "view/arena/layers.h"
#include "view/kit/glossary.h"
#include "view/kit/lettering.h"

// On the screen. A miss by less is hidden by the ship's own drawing.
static const double PLAIN_MISS = 30;
// On the screen. A hit that is further off centre is seen to be.
static const double BESIDE = 4;
// A hit that is further off centre than this share of the radius is worth a close-up.
static const double ROUGH_HIT = 0.25;
static const Vec2 CLOSEUP = {190, 160};

bool arena_decided(const Arena *arena) {
    const Stage *stage = arena->stage;
    const Study *study = arena->study;
    return !stage->history && study->result.solution.fires && stage->moment.frame > 0 &&
           stage->moment.frame >= study->frames;
}

// Else the bullet was flying away from the first, and is watched for a while all the same.
static bool ends_at_closest(const Study *study) {
    return study->frames <= study->result.shot.closest;
}

// Where the method meant the bullet to meet the target. Not finite when it meant nothing.
static Vec2 aim_of(const Study *study) {
    const Solution *solution = &study->result.solution;
    const Construction construction = study->trace.construction;
    if (!solution->fires || rules_by_hand(&study->scene.rules))
        return vec(NAN, NAN);
    if (construction == CONSTRUCTION_POLAR && !study_intercept_chosen(study))
        return vec_along(study->problem.shooter.position, solution->velocity, solution->time);
    return study_expected_place(study);
}

static void draw_aim(Arena *arena) {
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    const Colour colour = arena->theme->shooter;
    const Vec2 at = arena_at_time(arena, aim_of(study), study->result.solution.time);
    const Vec2 target = arena_ship_at(arena, 0, study->frames);
    // At the end the ship would cover it.
    if (!vec_finite(at) || (arena_decided(arena) && vec_distance(at, target) < PLAIN_MISS))
        return;
    const double due = shot->fired + study->result.solution.time;
    if (due > arena->now && arena->now >= shot->fired &&
        vec_distance(arena_shot_at(arena, shot, due), at) < 3)
        arena_track(arena, shot, due, arena->now, pen_dashed(1.4, colour));
    draw_ring(arena->list, at, 7, pen_solid(1.6, colour));
    for (int arm = 0; arm < 4; arm++)
        draw_line(arena->list, vec_along(at, vec_at_angle(90 * arm), 4),
                  vec_along(at, vec_at_angle(90 * arm), 11), pen_solid(1.6, colour));
    labels_block(&arena->labels, rect_around(at, 18, 18));
    labels_add(
        &arena->labels,
        (Tag){.name = "aimed",
              .anchor = at,
              .clearance = vec_distance(at, target) < PLAIN_MISS ? 22 : 12,
              .side = shot->muzzle.velocity,
              .colour = colour,
              .title =
                  say_plain_label(rules_adrift(&study->scene.rules) && !study_current_differs(study)
                                      ? N_("its track leads here")
                                      : N_("aimed here")),
              .note = study->result.solution.time < 0
                          ? say_label(arena->terms, "where it was {t} ago",
                                      AS_TIME("t", -study->result.solution.time))
                          : (Label){{0}},
              .stays = true,
              .meaning = N_("Where the method expected {the bullet} to meet {the target}.")});
}

// A hit shows the other meetings, and a shot that is never fired shows those that it passed up.
static void draw_other_meetings(Arena *arena) {
    const Study *study = arena->study;
    const Result *result = &study->result;
    const Vec2 now = arena_ship_at(arena, 0, arena->now);
    const Vec2 muzzle = study->problem.shooter.position;
    // The meetings are those of a bullet that leaves when the method expects it to.
    const bool late = study->scene.rules.delay > rules_wait(&study->scene.rules);
    if (arena->now != study->frames || late || (result->solution.fires && !result->shot.hit))
        return;
    for (int i = 0; i < min_int(study->true_roots.count, 3); i++) {
        const double t = study->true_roots.at[i];
        const double frame = rules_wait(&study->scene.rules) + t;
        const Vec2 world = study_ship(study, 0, frame).position, at = arena_at(arena, world, frame);
        if (vec_distance(at, now) < PLAIN_MISS || !rect_has(arena->lens.box, at))
            continue;
        if (study->scene.rules.bullet.gravity == 0 && !bullet_curves(&study->scene.rules.bullet) &&
            !arena->projection.rides)
            draw_line(arena->list, arena_at_time(arena, muzzle, 0), at,
                      pen_dashed(1.4, arena->theme->shooter));
        arena_ghost(arena, label("meeting.%d", i + 1).text, world, t, arena->theme->target);
        labels_add(&arena->labels,
                   (Tag){.name = "other-meeting",
                         .anchor = at,
                         .clearance = ENEMY_SIZE + 3,
                         .side = vec_sub(world, muzzle),
                         .colour = arena->theme->target,
                         .title = say_plain_label(frame < arena->now ? N_("an earlier meeting")
                                                                     : N_("a later meeting")),
                         .note = say_label(arena->terms, "after {t}", AS_TIME("t", t)),
                         .meaning = glossary_template(TERM_MEETING)});
    }
}

// The corner of the check's triangle. One that is out of sight is named where its line leaves.
static void draw_aim_point(Arena *arena) {
    const Study *study = arena->study;
    const Vec2 drift = studies_check(arena->stage->studies)->drift;
    if (vec_length(drift) == 0 || arena->projection.raised != 0)
        return;
    const Vec2 target = study_ship(study, 0, study->frames).position;
    const Vec2 from = arena_at(arena, target, study->frames);
    const Vec2 at = arena_at(arena, vec_sub(target, drift), study->frames);
    const Rect box = rect_inset(arena->lens.box, 12, 12);
    const Vec2 muzzle = arena_point(arena, study_shooter(study, study->scene.rules.delay));
    const Colour colour = arena->theme->target;
    double share = 1;
    while (share > 0 && !rect_has(box, vec_mix(muzzle, at, share)))
        share -= 1.0 / 256;
    draw_line(arena->list, from, at, pen_dashed(1.4, colour));
    if (!arena->projection.rides)
        draw_line(arena->list, muzzle, at, pen_dashed(1.4, arena->theme->shooter));
    draw_diamond(arena->list, at, 7, colour);
    labels_add(&arena->labels, (Tag){.name = "aimed",
                                     .anchor = vec_mix(muzzle, at, share),
                                     .clearance = 9,
                                     .side = drift,
                                     .colour = colour,
                                     .title = say_plain_label(
                                         share == 1 ? N_("aim point") : N_("to the aim point"))});
}

void arena_aims(Arena *arena) {
    const Stage *stage = arena->stage;
    arena_roots(arena);
    if (stage->checking)
        draw_aim_point(arena);
    if (stage->history || stage->moment.frame == 0 || stage->moment.frame > arena->study->frames ||
        study_steers(arena->study))
        return;
    draw_aim(arena);
    if (!stage->conceal && arena->projection.raised == 0)
        draw_other_meetings(arena);
}

static void draw_miss(Arena *arena, Vec2 target) {
    const Result *result = &arena->study->result;
    const Shot *shot = &result->shot;
    const Vec2 bullet = arena_shot_at(arena, shot, shot->closest);
    const Vec2 apart = vec_unit(vec_sub(bullet, target));
    const double length = vec_distance(bullet, target);
    if (length > TARGET_SIZE)
        draw_line(arena->list, vec_along(target, apart, TARGET_SIZE * 0.7), bullet,
                  pen_solid(2.2, arena->theme->fault));
    if (arena->now > shot->closest) {
        arena_draw_target(
            arena, target,
            arena_heading(arena, fleet_heading(arena->study->fleet, 0, shot->closest)), ENEMY_SIZE,
            arena->theme->target, true);
        arena_outcome(arena, bullet, false, 1);
    } else {
        arena_draw_bullet(arena, shot, shot->closest, arena->theme->shooter, false);
    }
    const Vec2 across = vec_perp(apart);
    const Quantity miss = explain_miss(arena->study);
    // In a narrow arena, two short lines find room where one long one would not.
    const bool stacked = arena->lens.box.w < ARENA_NARROW && !result_cut_short(result);
    labels_add(&arena->labels,
               (Tag){.name = "miss",
                     .anchor = vec_mix(target, bullet, 0.5),
                     .clearance = fmax(6, TARGET_SIZE + 4 - length / 4),
                     .side = vec_scale(across, vec_dot(across, shot->muzzle.velocity) < 0 ? -1 : 1),
                     .colour = arena->theme->fault,
                     .title = say_label(arena->terms,
                                        result_cut_short(result) ? N_("still {miss} away")
                                        : stacked                ? N_("missed")
                                                                 : N_("missed by {miss}"),
                                        miss),
                     // Translators: the second line under "missed".
                     .note = stacked ? say_label(arena->terms, "by {miss}", miss) : (Label){{0}},
                     .stays = arena->now > shot->closest,
                     .meaning = glossary_template(TERM_MISS)});
}

static bool has_closeup(const Arena *arena) {
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    const double radius = study->scene.rules.target.radius, zoom = arena->lens.zoom;
    if (!ends_at_closest(study) || study_lands(study) || arena->stage->scene->view.causes ||
        study->goal != GOAL_MEET)
        return false;
    if (!shot->hit)
        return shot->miss * zoom <= PLAIN_MISS;
    // In a narrow arena it would hide more than it shows.
    return study->explanation.off_centre && shot->miss > ROUGH_HIT * radius &&
           radius * zoom <= TARGET_SIZE && arena->lens.box.w >= ARENA_NARROW;
}

static void name_hit_zone(Arena *arena, Vec2 at) {
    const Shot *shot = &arena->study->result.shot;
    const double radius = arena->study->scene.rules.target.radius * arena->lens.zoom;
    const Vec2 bullet = arena_shot_at(arena, shot, shot->closest);
    labels_add(
        &arena->labels,
        (Tag){.name = "hit-zone",
              .anchor = at,
              .clearance = fmax(radius + 2, shot->hit ? 28 : TARGET_SIZE),
              .side = vec_sub(at, bullet),
              .colour = arena->theme->target,
              .title = say_label(arena->terms, "hit zone"),
              .quiet = true,
              .stays = true,
              .meaning =
                  N_("{A bullet} hits if it comes into this circle round {the target}’s centre.")});
}

// The circle that decides, wherever the drawing of the ship could be taken to decide otherwise.
static void draw_hit_zone(Arena *arena, Vec2 at) {
    const Shot *shot = &arena->study->result.shot;
    const Colour colour = arena->theme->target;
    const double radius = arena->study->scene.rules.target.radius * arena->lens.zoom;
    const double apart = shot->miss * arena->lens.zoom;
    const bool in_doubt = shot->hit ? apart > BESIDE : apart < radius + PLAIN_MISS;
    const bool off_centre = arena->study->explanation.off_centre && radius > BESIDE;
    if (!in_doubt && !off_centre && radius <= TARGET_SIZE + 10)
        return;
    arena_circle(arena, at, radius, colour_fade(colour, 0.14), pen_solid(3.2, arena->theme->panel));
    arena_circle(arena, at, radius, (Colour){0}, pen_solid(1.4, colour));
    // The close-up names it instead.
    if (in_doubt && !has_closeup(arena))
        name_hit_zone(arena, at);
}

// The distance along the bank, from the target to where the boat comes ashore.
static void draw_landing(Arena *arena) {
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    const double frame = study->landing.frame;
    const Vec2 at = arena_shot_at(arena, shot, frame), target = arena_ship_at(arena, 0, frame);
    const Colour colour = study->goal == GOAL_MEET ? arena->theme->fault : arena->theme->ink;
    const bool crossed = frame > shot->fired;
    if (crossed && vec_distance(at, target) > 2 * TARGET_SIZE)
        draw_line(arena->list, vec_along(target, vec_unit(vec_sub(at, target)), TARGET_SIZE),
                  vec_along(at, vec_unit(vec_sub(target, at)), TARGET_SIZE),
                  pen_solid(2.6, colour));
    labels_add(&arena->labels,
               (Tag){.name = "landing",
                     .anchor = at,
                     .clearance = TARGET_SIZE + 3,
                     .side = arena_vector(arena, shot->muzzle.velocity),
                     .colour = colour,
                     .title = explain_landing_place(study),
                     .note = say_label(arena->terms,
                                       crossed ? N_("lands here after {t}") : N_("lands here"),
                                       AS_TIME("t", frame - shot->fired)),
                     .stays = true,
                     .meaning = N_("Where {the bullet} comes to the bank.")});
    if (study->goal != GOAL_MEET && crossed && shot->closest <= frame)
        arena_goal_nearest(arena);
}

static void draw_outcome(Arena *arena) {
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    const Vec2 target = study_ship(study, 0, shot->closest).position;
    const Vec2 at = arena_at(arena, target, shot->closest);
    const double radius = study->scene.rules.target.radius * arena->lens.zoom;
    if (study_lands(study)) {
        draw_landing(arena);
        return;
    }
    if (study->result.verdict == VERDICT_PASSES) {
        arena_goal_nearest(arena);
        return;
    }
    if (!shot->hit && !ends_at_closest(study)) {
        labels_add(&arena->labels,
                   (Tag){.name = "missed",
                         .anchor = arena_shot_at(arena, shot, fmin(arena->now, shot->ends)),
                         .clearance = 8,
                         .side = vec(0, -1),
                         .colour = arena->theme->fault,
                         .title = say_label(arena->terms, "{the bullet} missed"),
                         .note = say_label(arena->terms, "never nearer than {miss}",
                                           AS_LENGTH("miss", shot->miss, DECIMALS(1))),
                         .meaning = glossary_template(TERM_MISS)});
        return;
    }
    draw_hit_zone(arena, at);
    if (!shot->hit) {
        draw_miss(arena, at);
        return;
    }
    arena_outcome(arena, at, true, 1);
    labels_block(&arena->labels, rect_around(at, 42, 42));
    if (arena_names_root(arena, at))
        return;
    labels_add(
        &arena->labels,
        (Tag){
            .name = "hit",
            .anchor = at,
            .clearance = clamp(radius, 28, 44),
            .side = arena_vector(arena, shot->muzzle.velocity),
            .colour = arena->theme->ink,
            .title = say_label(arena->terms,
                               arena_is_numbered(arena) || arena_looks(arena) != LOOKS_SHIP ||
                                       arena_compares(arena)
                                   ? (study_steers(study) ? N_("in the hit zone") : N_("they meet"))
                                   : N_("hit")),
            .note = say_label(arena->terms, "after {t}", AS_TIME("t", study->explanation.flight)),
            .stays = arena->now > study->frames,
            .meaning = N_(
                "{The bullet} and {the target} meet here, this long after {the bullet} leaves.")});
    if (arena_is_numbered(arena) && !arena->projection.rides &&
        vec_distance(target, study->scene.rules.target.position) > 0)
        labels_add(&arena->labels,
                   (Tag){.name = "hit-place",
                         .anchor = at,
                         .clearance = clamp(radius, 28, 44),
                         .side = vec_perp(shot->muzzle.velocity),
                         .colour = arena->theme->ink,
                         .title = say_label(arena->terms, "at {at:bare}",
                                            AS_POINT("at", target, DECIMALS(2))),
                         .quiet = true,
                         .stays = arena->now > study->frames,
                         .meaning = N_("The place of the meeting, on the numbered axes.")});
}

void arena_ending(Arena *arena) {
    arena_compared_misses(arena);
    if (!arena->stage->history)
        burst_follow(arena, arena_decided(arena), TARGET_SIZE);
    if (!arena_decided(arena))
        return;
    draw_outcome(arena);
    if (arena->study->goal == GOAL_MEET)
        arena_causes(arena);
}

void arena_name_enlarged(const Arena *arena, Labels *labels, bool bullet, Vec2 at, Vec2 side) {
    labels_add(labels, (Tag){.name = bullet ? "close-up-bullet" : "close-up-target",
                             .anchor = at,
                             .clearance = 5,
                             .side = side,
                             .colour = bullet ? arena->theme->shooter : arena->theme->target,
                             .title = say_label(arena->terms, bullet ? "{bullet}" : "{target}"),
                             .quiet = true});
}

// The target's hit zone, and the bullet where it is nearest.
static double draw_enlarged(const Arena *arena, Rect box, Vec2 apart) {
    const Theme *theme = arena->theme;
    const Shot *shot = &arena->study->result.shot;
    const double radius = arena->stage->scene->rules.target.radius;
    const double outer = fmax(shot->miss, radius);
    const double zoom = (fmin(box.w, box.h) - 30) / (outer + radius);
    const Vec2 way = vec_unit(apart);
    const Vec2 target = vec_along(rect_centre(box), way, (radius - outer) / 2 * zoom);
    const Vec2 bullet = vec_along(target, apart, zoom);
    const Vec2 back = vec_unit(
        vec_sub(shot_position(shot, shot->closest - 1e-3), shot_position(shot, shot->closest)));
    Labels labels;
    draw_push_clip(arena->list, box);
    labels_begin(&labels, arena->list, box);
    draw_disc(arena->list, target, radius * zoom, colour_fade(theme->target, 0.14));
    draw_ring(arena->list, target, radius * zoom, pen_solid(1.2, theme->target));
    draw_line(arena->list, bullet, vec_along(bullet, back, box.w), pen_solid(2.4, theme->shooter));
    draw_line(arena->list, target, bullet, pen_solid(2.2, shot->hit ? theme->ink : theme->fault));
    arena_draw_target(arena, target, fleet_heading(arena->study->fleet, 0, shot->closest),
                      clamp(radius * zoom * 0.8, 6, TARGET_SIZE), theme->target, false);
    draw_disc(arena->list, bullet, 4, theme->shooter);
    arena_name_enlarged(arena, &labels, true, bullet, vec_scale(back, -1));
    labels_add(&labels, (Tag){.name = "close-up-target",
                              .anchor = target,
                              .clearance = radius * zoom,
                              .side = vec(1, 0),
                              .colour = theme->target,
                              .title = say_plain_label("hit zone"),
                              .quiet = true});
    lettering_labels(arena->ui, arena->stage, &labels, theme->soft);
    draw_pop_clip(arena->list);
    return zoom;
}

void arena_closeup(Arena *arena) {
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    if (arena->list->muted || !arena_decided(arena) || !has_closeup(arena))
        return;
    const Vec2 target = study_ship(study, 0, shot->closest).position;
    const Vec2 at = arena_at(arena, target, shot->closest);
    const double shrink = clamp(arena->lens.box.h / 420, 0.8, 1.15);
    labels_expect(&arena->labels, rect_around(at, 200, 90));
    labels_expect(&arena->labels,
                  rect_around(arena_point(arena, study->scene.rules.target.position), 240, 60));
    const Vec2 size = vec_scale(CLOSEUP, shrink);
    // With no room for it, it would cover the ships that it is to explain.
    if (!labels_free(&arena->labels, labels_card_place(&arena->labels, size, at))) {
        name_hit_zone(arena, at);
        return;
    }
    Rect box = labels_claim(&arena->labels, size, at);
    const Vec2 edge =
        vec(clamp(at.x, box.x, rect_right(box)), clamp(at.y, box.y, rect_bottom(box)));
    const Pen pen = pen_solid(1, arena->theme->soft);
    const double lens = PLAIN_MISS * (shot->hit ? 0.9 : 0.6) + shot->miss * arena->lens.zoom / 2;
    draw_ring(arena->list, at, lens, pen);
    draw_line(arena->list, vec_along(at, vec_unit(vec_sub(edge, at)), lens), edge, pen);
    draw_box(arena->list, box, 8, arena->theme->panel);
    draw_frame(arena->list, box, 8, 1, arena->theme->soft);
    arena_explain(arena, rect_centre(box), box.h / 2,
                  N_("This enlarges the moment when the two are nearest. {A bullet} hits only if "
                     "it comes into the shaded circle."));
    box = rect_inset(box, 4, 4);
    const Rect head = rect_inset(cut_top(&box, 22), 6, 0);
    const double zoom =
        draw_enlarged(arena, box, vec_sub(shot_position(shot, shot->closest), target));
    draw_text_in(arena->list, head, ALIGN_LEFT, font_bold(14), arena->theme->ink, tr("Close-up"));
    draw_text_in(
        arena->list, head, ALIGN_RIGHT, font_regular(13), arena->theme->soft,
        label("%s×", language_number(number_digits(zoom / arena->lens.zoom, 2)).text).text);
}
