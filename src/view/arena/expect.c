// What the arena will draw at one moment or another. Cards and the labels that stay keep clear of
// it from the start, and so never have to move.
#include "study/shot/swept.h"
#include "view/arena/layers.h"
#include "view/kit/marks.h"
#include "view/modes/mode.h"

enum { SAMPLES = 48, MOST_TRIES = 24, MOST_ENEMIES = 3 };

static void expect_round(Arena *arena, Vec2 at, double radius) {
    labels_expect(&arena->labels, rect_around(at, 2 * radius, 2 * radius));
}

static void expect_circle(Arena *arena, Vec2 at, double radius) {
    Vec2 points[2 * SAMPLES + 1];
    for (int i = 0; i < COUNT(points); i++)
        points[i] = vec_along(at, arena_vector(arena, vec_at_angle(180.0 * i / SAMPLES)),
                              radius * arena->lens.zoom);
    labels_expect_faint_line(&arena->labels, points, COUNT(points));
}

static void expect_try(Arena *arena, double t) {
    const Study *study = arena->study;
    const int enemies = arena_shows(arena, LAYER_ENEMIES) ? study->scene.rules.enemy_count : 0;
    expect_round(arena, arena_expected_at(arena, t), 8);
    for (int i = 1; i <= min_int(enemies, MOST_ENEMIES); i++)
        expect_round(arena, arena_ship_at(arena, i, clamp(t, 0, study->frames)), 10);
}

static void expect_shot(Arena *arena) {
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    for (int step = 1; step <= min_int(study->trace.count, MOST_TRIES); step++)
        if (isfinite(stage_step(arena->stage, step)->t))
            expect_try(arena, stage_step(arena->stage, step)->t);
    for (int i = 0; i < min_int(fleet_count(study->fleet), 8); i++)
        expect_round(arena, arena_ship_at(arena, i, study->frames), i == 0 ? 20 : 10);
    if (arena_shows(arena, LAYER_REACH) && !study_steers(study) && !study->solver->flies_trials)
        expect_circle(arena,
                      arena_at_time(arena, study_reach_centre(study, study->frames), study->frames),
                      study_reach(study, study->frames));
    if (!study->result.solution.fires)
        return;
    Vec2 points[SAMPLES + 1];
    for (int i = 0; i < COUNT(points); i++)
        points[i] =
            arena_shot_at(arena, shot, mix(shot->fired, study->frames, (double)i / SAMPLES));
    labels_expect_line(&arena->labels, points, COUNT(points));
    expect_round(arena, points[SAMPLES], 8);
    const Vec2 miss[] = {points[SAMPLES], arena_ship_at(arena, 0, study->frames)};
    labels_expect_line(&arena->labels, miss, COUNT(miss));
}

static void expect_scene(Arena *arena) {
    const Rules *rules = &arena->stage->scene->rules;
    expect_round(arena, arena_point(arena, rules->shooter.position), 14);
    expect_round(arena, arena_point(arena, rules->target.position), 14);
    for (int i = 0; i < rules->enemy_count && arena_shows(arena, LAYER_ENEMIES); i++)
        expect_round(arena, arena_point(arena, rules->enemies[i].position), 7);
    if (mode_gear(rules) > 0)
        expect_circle(arena, arena_point(arena, rules->shooter.position), mode_gear(rules));
    arena_expect_paths(arena);
    // Where a label goes must not give away a shot that the class is still guessing.
    if (!arena->stage->history && !arena->stage->conceal)
        expect_shot(arena);
}

// Every picture of a sweep expects the same: all that its values show.
void arena_expect(Arena *arena) {
    const Stage *stage = arena->stage;
    if (!stage_is_sweeping(stage) || stage->history) {
        expect_scene(arena);
        return;
    }
    Stage other = *stage;
    arena->stage = &other;
    for (int i = 0; i < stage->swept->count; i++) {
        arena->study = other.study = stage->swept->studies[i];
        other.scene = &other.study->scene;
        other.timeline.frames = other.study->frames;
        expect_scene(arena);
    }
    arena->stage = stage;
    arena->study = stage->study;
}
