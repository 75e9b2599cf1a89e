// A fan: the shot at each value of a swept key, and the curve that their hits lie on.
#include "scene/keys/choices.h"
#include "sim/bounds.h"
#include "study/shot/swept.h"
#include "view/arena/layers.h"

enum { SHIP_SIZE = 10, SHOOTER_SIZE = 8 };
// A step along the curve that is this many times both its neighbours is a jump to another meeting.
static const double JUMP = 5;
// On the screen, between two shots that are named.
static const double NAMES_APART = 26;

typedef void (*ShotPart)(Arena *arena, int index);

static double end_of(const Study *study) {
    const Shot *shot = &study->result.shot;
    return study->result.solution.fires && shot->hit ? shot->closest : study->frames;
}

static double step_length(const Vec2 *hits, int from) {
    return from >= 0 && from + 1 < SWEPT_HITS ? vec_distance(hits[from], hits[from + 1]) : NAN;
}

static void draw_hits(Arena *arena) {
    const Vec2 *hits = arena->stage->swept->hits;
    Vec2 points[2 * SWEPT_HITS];
    int count = 0;
    for (int i = 0; i < SWEPT_HITS; i++) {
        if (step_length(hits, i - 1) > JUMP * fmax(step_length(hits, i - 2), step_length(hits, i)))
            points[count++] = vec(NAN, NAN);
        points[count++] = arena_point(arena, hits[i]);
    }
    draw_curve(arena->list, points, count, pen_solid(2, arena->theme->gap));
}

static void draw_path(Arena *arena, int index) {
    arena_ship_track(arena, 0, 0, end_of(arena->study), pen_solid(1.3, arena->theme->target));
    if (index == arena->stage->swept->count - 1)
        draw_hits(arena);
}

static void draw_shot(Arena *arena, int index) {
    (void)index;
    const Result *result = &arena->study->result;
    if (result->solution.fires)
        arena_track(arena, &result->shot, result->shot.fired,
                    fmin(end_of(arena->study), result->shot.ends),
                    pen_solid(1.5, arena->theme->shooter));
}

static void draw_ships(Arena *arena, int index) {
    const Study *study = arena->study;
    const PathState last = study_ship(study, 0, end_of(study));
    const Vec2 shooter = arena_point(arena, study_shooter(study, 0));
    const Vec2 start = arena_ship_at(arena, 0, 0), end = arena_point(arena, last.position);
    draw_disc(arena->list, shooter, SHOOTER_SIZE, arena->theme->shooter);
    draw_disc(arena->list, start, 5, arena->theme->target);
    arena_draw_target(arena, end, vec_angle(last.velocity), SHIP_SIZE, arena->theme->target,
                      !study->result.solution.fires || !study->result.shot.hit);
    if (index > 0)
        return;
    arena_tag(arena, "shooter", study_shooter(study, 0), SHOOTER_SIZE, vec_sub(shooter, start),
              arena->theme->shooter, say_label(arena->terms, "{shooter}").text);
    arena_tag(arena, "target", study_ship(study, 0, 0).position, 6, vec_sub(start, shooter),
              arena->theme->target, say_label(arena->terms, "{target}").text);
}

// This share of the way along its bullet's track, or its target's path if none is fired.
static Vec2 place_along(const Arena *arena, int index, double share) {
    const Study *study = arena->stage->swept->studies[index];
    const Shot *shot = &study->result.shot;
    return study->result.solution.fires
               ? arena_shot_at(arena, shot,
                               mix(shot->fired, fmin(end_of(study), shot->ends), share))
               : arena_point(arena, study_ship(study, 0, share * end_of(study)).position);
}

static void draw_outcome(Arena *arena, int index) {
    if (arena->study->result.solution.fires && !arena->study->result.shot.hit)
        arena_outcome(arena, place_along(arena, index, 1), false, 1);
}

static void name_shot(Arena *arena, int index, double share, Vec2 side) {
    const Swept *swept = arena->stage->swept;
    const bool fires = swept->studies[index]->result.solution.fires;
    labels_add(&arena->labels,
               (Tag){.name = "fan-value",
                     .anchor = place_along(arena, index, share),
                     .clearance = share < 1 ? 2 : SHIP_SIZE,
                     .side = side,
                     .colour = arena->theme->ink,
                     .title = swept_label(swept, arena->terms, swept->values[index], true),
                     .note = fires ? (Label){{0}} : say_label(arena->terms, "no shot"),
                     .quiet = true,
                     .shot = index + 1});
}

// Across the row of ends: the way that the target goes, or if it goes along the row, the bullet.
static Vec2 side_of_end(const Arena *arena, int index) {
    const Swept *swept = arena->stage->swept;
    const Vec2 end = place_along(arena, index, 1);
    const Vec2 across =
        vec_unit(vec_perp(vec_sub(place_along(arena, min_int(index + 1, swept->count - 1), 1),
                                  place_along(arena, max_int(index - 1, 0), 1))));
    const Vec2 start = arena_point(arena, study_ship(swept->studies[index], 0, 0).position);
    const Vec2 shooter = arena_point(arena, study_shooter(swept->studies[index], 0));
    const double onward = vec_dot(across, vec_unit(vec_sub(end, start)));
    const double way = fabs(onward) > 0.5 ? onward : vec_dot(across, vec_sub(end, shooter));
    return vec_scale(across, way < 0 ? -1 : 1);
}

// At their ends, as many as can be told apart. Where all end in one place, the first and the last
// are named half way along.
static void name_shots(Arena *arena) {
    const Swept *swept = arena->stage->swept;
    const int last = swept->count - 1;
    Vec2 named[SWEPT_MOST];
    int indexes[SWEPT_MOST], count = 0;
    for (int turn = 0; turn <= last; turn++) {
        const int index = turn == 0 ? 0 : turn == 1 ? last : turn - 1;
        bool apart = true;
        named[count] = place_along(arena, index, 1);
        for (int i = 0; i < count; i++)
            apart &= vec_distance(named[i], named[count]) >= NAMES_APART;
        indexes[count] = index;
        count += apart;
    }
    if (count == 1) {
        const Vec2 across = vec_sub(place_along(arena, last, 0.5), place_along(arena, 0, 0.5));
        name_shot(arena, 0, 0.5, vec_scale(across, -1));
        name_shot(arena, last, 0.5, across);
        return;
    }
    for (int i = 0; i < count; i++)
        name_shot(arena, indexes[i], 1, side_of_end(arena, indexes[i]));
}

static void draw_each(Arena *arena, Layer layer, ShotPart part) {
    const Swept *swept = arena->stage->swept;
    const char *outer = arena->list->layer;
    draw_layer(arena->list, layer_choices[layer].name);
    for (int i = 0; i < swept->count && arena_shows(arena, layer); i++) {
        arena->study = swept->studies[i];
        part(arena, i);
    }
    arena->study = arena->stage->study;
    draw_layer(arena->list, outer);
}

void arena_fan(Arena *arena) {
    arena_draw(arena, LAYER_GROUND);
    draw_each(arena, LAYER_PATHS, draw_path);
    draw_each(arena, LAYER_SHOTS, draw_shot);
    draw_each(arena, LAYER_SHIPS, draw_ships);
    draw_each(arena, LAYER_OUTCOME, draw_outcome);
    name_shots(arena);
    arena_draw(arena, LAYER_MEASURE);
    arena_draw(arena, LAYER_NOTES);
}
