#include "view/kit/lens.h"

#include "study/world/sideways.h"
#include "view/kit/places.h"
#include "view/kit/plot.h"
#include "view/modes/mode.h"

enum { SAMPLES = 12, PROBES_FITTED = 64 };
static const double LEAST_ZOOM = 2e-5;
static const double MOST_ZOOM = 1e9;
static const double WORLD_EDGE = 1e7;

typedef struct Extent {
    Range x, y;
} Extent;

static void include(Extent *extent, Vec2 point) {
    if (vec_finite(point))
        *extent = (Extent){range_with(extent->x, clamp(point.x, -WORLD_EDGE, WORLD_EDGE)),
                           range_with(extent->y, clamp(point.y, -WORLD_EDGE, WORLD_EDGE))};
}

static double size_of(Extent extent) {
    return fmax(extent.x.high - extent.x.low, extent.y.high - extent.y.low);
}

// A search that runs away must not shrink everything else to a dot.
static void include_if_near(Extent *extent, Extent core, Vec2 point, double sizes) {
    Extent with = core;
    include(&with, point);
    if (size_of(with) <= sizes * size_of(core))
        include(extent, point);
}

static void include_shot(Extent *extent, const Study *study, bool working) {
    const Result *result = &study->result;
    const Extent start = *extent;
    const bool fires = result->solution.fires;
    const double end = study->frames;
    const int samples = study_steers(study) ? 5 * SAMPLES : SAMPLES;
    for (int i = 1; i <= samples; i++) {
        const double frame = end * i / samples;
        const double sizes = !fires ? 3 : result->shot.hit ? 40 : 4;
        include_if_near(extent, start, study_ship(study, 0, frame).position, sizes);
        include_if_near(extent, start, study_shooter(study, frame), 3);
        if (fires && frame >= result->shot.fired)
            include_if_near(extent, start, shot_position(&result->shot, frame), sizes);
    }
    const Extent core = *extent;
    for (int step = 1; step <= min_int(study->trace.count, 2) && study->solver->flies_trials;
         step++) {
        const Shot trial = study_trial(study, step);
        for (int i = 1; i <= 4; i++)
            include_if_near(extent, core, shot_position(&trial, trial.closest * i / 4), 2.2);
    }
    for (int i = 0; working && i < study->trace.quadratic.root_count; i++) {
        const double t = study->trace.quadratic.roots[i];
        include_if_near(extent, core, study_predicted(study, t), t < 0 ? 2 : 2.5);
    }
    for (int i = 0; i < min_int(study->true_roots.count, 2) && !study_steers(study); i++)
        include_if_near(extent, core, study_ship(study, 0, study->true_roots.at[i]).position, 2);
    if (fires && isfinite(result->solution.time))
        include_if_near(extent, core, study_predicted(study, result->solution.time), 3);
    for (int i = 0; i < min_int(study->trace.count, PROBES_FITTED); i++)
        if (isfinite(study->trace.steps[i].t))
            include_if_near(extent, core, study_predicted(study, study->trace.steps[i].t),
                            result->answer.outcome == OUTCOME_SOLVED ? 2.2 : 1.2);
}

static void include_world(Extent *extent, const Stage *stage) {
    const Rules *rules = &stage->scene->rules;
    for (int side = -1; side <= 1; side += 2)
        include(extent, vec_along(rules->shooter.position, vec(1, 1), side * mode_gear(rules)));
    const Extent start = *extent;
    // Room to dodge in.
    if (ship_type(&rules->target)->recorded && !rules->arena.wrap) {
        const double range = size_of(start);
        include(extent, vec_add(rules->target.position, vec(0, 0.6 * range)));
        include(extent, vec_add(rules->target.position, vec(0.2 * range, -0.6 * range)));
    }
    for (int i = 1; i <= 2 * SAMPLES && rules->wave.count == 0; i++) {
        const double frame = stage->timeline.frames * i / (2 * SAMPLES);
        include_if_near(extent, start, study_ship(stage->study, 0, frame).position, 3);
        include_if_near(extent, start, study_shooter(stage->study, frame), 3);
    }
}

static void include_notes(Extent *extent, const Stage *stage) {
    const Scene *scene = stage->scene;
    const Extent core = *extent;
    for (int i = 0; i < scene->note_count; i++) {
        const SceneNote *note = &scene->notes[i];
        if (note_is_shown(note) && !(scene->view.hide & layer_bit(LAYER_NOTES)))
            include_if_near(extent, core,
                            vec_add(place_of_anchor(stage->study, note->at, stage->timeline.frames),
                                    note->place),
                            4);
    }
}

static Extent action_of(const Stage *stage) {
    const Rules *rules = &stage->scene->rules;
    Fleet *fleet = stage->study->fleet;
    Extent extent = {range_empty(), range_empty()};
    include(&extent, rules->shooter.position);
    const uint32_t hidden = layers_hidden(stage->scene->view.hide);
    for (int i = 0; i < (hidden & layer_bit(LAYER_ENEMIES) ? 1 : fleet_count(fleet)); i++) {
        include(&extent, fleet_ship(fleet, i)->position);
        if (fleet_in_wave(fleet, i))
            include(&extent, vec(0, fleet_ship(fleet, i)->position.y));
    }
    if (rules->arena.wrap) {
        include(&extent, vec(rules->arena.x, rules->arena.y));
        include(&extent,
                vec(rules->arena.x + rules->arena.width, rules->arena.y + rules->arena.height));
    }
    if (rules->ground.solid)
        include_if_near(&extent, extent, vec(rules->shooter.position.x, rules->ground.y), 3);
    if (size_of(extent) == 0)
        include(&extent, vec_add(rules->shooter.position, vec(100, 0)));
    if (ship_type(&rules->target)->weaves) {
        const SineGuide guide = history_sine_guide(&rules->target);
        const Extent core = extent;
        include_if_near(&extent, core, guide.crest, 3);
        include_if_near(&extent, core, guide.repeat, 3);
    }
    if (stage->history)
        include_world(&extent, stage);
    else
        include_shot(&extent, stage->study, !(hidden & layer_bit(LAYER_WORKING)));
    include_notes(&extent, stage);
    return extent;
}

Lens lens_for(const Stage *stage, Rect box) {
    Camera camera = stage->scene->view.camera;
    Rect room = box;
    if (camera.width <= 0) {
        const Extent extent = action_of(stage);
        camera =
            (Camera){vec((extent.x.low + extent.x.high) / 2, (extent.y.low + extent.y.high) / 2),
                     extent.x.high - extent.x.low, extent.y.high - extent.y.low};
        // Room for the labels and the arrows.
        room = stage->scene->rules.arena.wrap
                   ? rect_inset(box, 30, 30)
                   : rect_inset(box, fmin(128, box.w * (box.w > 560 ? 0.19 : 0.16)),
                                fmin(78, box.h * 0.17));
    }
    const double zoom =
        clamp(fmin(room.w / camera.width, room.h / camera.height), LEAST_ZOOM, MOST_ZOOM);
    // Spare height is better given to the sky than to the earth.
    if (stage->scene->view.camera.width <= 0 && stage->scene->rules.ground.solid)
        camera.centre.y -= fmax(0, room.h / zoom - camera.height) * 0.4;
    return (Lens){box, camera.centre, zoom};
}

Camera lens_camera(const Lens *lens) {
    const Vec2 centre = vec(clamp(lens->centre.x, -WORLD_EDGE, WORLD_EDGE),
                            clamp(lens->centre.y, -WORLD_EDGE, WORLD_EDGE));
    return (Camera){centre, lens->box.w / lens->zoom, lens->box.h / lens->zoom};
}

Lens lens_zoomed(const Lens *lens, Vec2 point, double factor) {
    Lens zoomed = *lens;
    zoomed.zoom = clamp(lens->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    zoomed.centre = vec_along(lens_world(lens, point), vec_sub(point, rect_centre(lens->box)),
                              -1 / zoomed.zoom);
    return zoomed;
}
