#include "view/kit/lens.h"

#include "study/paths/sideways.h"
#include "study/shot/swept.h"
#include "view/kit/places.h"
#include "view/kit/plot.h"
#include "view/modes/mode.h"

enum { SAMPLES = 12, PROBES_FITTED = 64, TRIANGLE_ROUNDS = 8, FAN_SIZES = 8 };
static const double LEAST_ZOOM = 2e-5;
static const double MOST_ZOOM = 1e9;
static const double WORLD_EDGE = 1e7;
// As a share of the picture.
static const double FLOOR_MARGIN = 0.17;
// On the screen, for the axis of time.
static const double AXIS_ROOM = 64;
// And for a ship at the edge of a framing that is kept.
static const double KEPT_MARGIN = 18;

// In the picture.
typedef struct Extent {
    Range x, y;
    const Projection *projection;
} Extent;

static void include_point(Extent *extent, Vec2 point) {
    if (!vec_finite(point))
        return;
    extent->x = range_with(extent->x, clamp(point.x, -WORLD_EDGE, WORLD_EDGE));
    extent->y = range_with(extent->y, clamp(point.y, -WORLD_EDGE, WORLD_EDGE));
}

static void include(Extent *extent, Vec2 world, double frame) {
    include_point(extent, projection_point(extent->projection, world, frame));
}

static double size_of(Extent extent) {
    return fmax(extent.x.high - extent.x.low, extent.y.high - extent.y.low);
}

// A search that runs away must not shrink everything else to a dot.
static void include_if_near(Extent *extent, Extent core, Vec2 world, double frame, double sizes) {
    Extent with = core;
    include(&with, world, frame);
    if (size_of(with) <= sizes * size_of(core))
        include(extent, world, frame);
}

static void include_expected(Extent *extent, Extent core, double t, double sizes) {
    const Study *study = extent->projection->study;
    const double frame = rules_wait(&study->scene.rules) + t;
    if (!extent->projection->turned || range_has(extent->projection->frames, frame))
        include_if_near(extent, core, study_predicted(study, t), frame, sizes);
}

// It grows out of the flat picture as the tilt begins.
static void include_cone(Extent *extent) {
    const Projection *projection = extent->projection;
    const Study *study = projection->study;
    const Range frames = projection->frames;
    const double wait = rules_wait(&study->scene.rules);
    const Vec2 apex = projection_point(projection, study->problem.shooter.position, wait);
    const bool round = study->problem.bullet.air.quadratic == 0;
    for (int i = 0; i <= SAMPLES; i++) {
        const double t =
            mix(frames.low < 0 ? frames.low : wait, frames.high, (double)i / SAMPLES) - wait;
        const Vec2 centre = projection_point(projection, study_reach_centre(study, t), wait + t);
        const Vec2 corner =
            vec_scale(vec(1, projection->squash), round ? study_reach(study, t) : 0);
        for (int side = -1; side <= 1; side += 2)
            include_point(extent,
                          vec_mix(apex, vec_along(centre, corner, side), projection->raised));
    }
    include_if_near(extent, *extent, study_ship(study, 0, frames.high).position, frames.high,
                    1 + 0.5 * projection->raised);
    // Some floor on every side of the shooter, which stands at a corner of it
    const Vec2 muzzle = study->problem.shooter.position;
    const double margin = FLOOR_MARGIN * projection->raised * size_of(*extent);
    for (int corner = 0; corner < 4; corner++)
        include(extent, vec_along(muzzle, vec_at_angle(45 + 90 * corner), margin), 0);
    // The floor under the end of the shot
    const Vec2 foot =
        projection_point(projection, study_ship(study, 0, study->frames).position, study->frames);
    include_if_near(
        extent, *extent,
        projection_place(projection, vec_along(foot, vec(0, projection->rise), study->frames), 0),
        0, 1.5);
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
        include_if_near(extent, start, study_ship(study, 0, frame).position, frame, sizes);
        include_if_near(extent, start, study_shooter(study, frame), frame, 3);
        if (fires && frame >= result->shot.fired)
            include_if_near(extent, start,
                            shot_position(&result->shot, fmin(frame, study->landing.frame)), frame,
                            sizes);
    }
    const Extent core = *extent;
    for (int step = 1; step <= min_int(study->trace.count, 2) && study->solver->flies_trials;
         step++) {
        const Shot trial = study_trial(study, step);
        for (int i = 1; i <= 4; i++)
            include_if_near(extent, core, shot_position(&trial, trial.closest * i / 4),
                            trial.closest * i / 4, 2.2);
    }
    for (int i = 0; working && i < study->trace.quadratic.root_count; i++) {
        const double t = study->trace.quadratic.roots[i];
        include_expected(extent, core, t, t < 0 ? 2 : 2.5);
    }
    for (int i = 0; i < min_int(study->true_roots.count, 2) && !study_steers(study); i++)
        include_if_near(extent, core, study_ship(study, 0, study->true_roots.at[i]).position,
                        study->true_roots.at[i], 2);
    // The corner of a goal's right-angled triangle.
    if (working && study->plan.time > 0)
        include_if_near(extent, core,
                        vec_along(study->problem.shooter.position,
                                  vec_sub(study->plan.u, study->plan.v), study->plan.time),
                        result->shot.fired, 2);
    if (fires && isfinite(result->solution.time))
        include_expected(extent, core, result->solution.time, 3);
    for (int i = 0; i < min_int(study->trace.count, PROBES_FITTED); i++)
        if (isfinite(study->trace.steps[i].t))
            include_expected(extent, core, study->trace.steps[i].t,
                             result->answer.outcome == OUTCOME_SOLVED ? 2.2 : 1.2);
}

static void include_fan(Extent *extent, const Swept *swept) {
    for (int i = 0; i < swept->count; i++) {
        include(extent, study_shooter(swept->studies[i], 0), 0);
        include(extent, study_ship(swept->studies[i], 0, 0).position, 0);
    }
    const Extent start = *extent;
    for (int i = 0; i < swept->count; i++) {
        const Study *study = swept->studies[i];
        const Shot *shot = &study->result.shot;
        for (int k = 1; k <= SAMPLES; k++) {
            const double frame = study->frames * k / SAMPLES;
            include_if_near(extent, start, study_ship(study, 0, frame).position, 0, FAN_SIZES);
            if (study->result.solution.fires && frame >= shot->fired)
                include_if_near(extent, start, shot_position(shot, frame), 0, FAN_SIZES);
        }
    }
    for (int i = 0; i < SWEPT_HITS; i++)
        include_if_near(extent, start, swept->hits[i], 0, FAN_SIZES);
}

static void include_world(Extent *extent, const Stage *stage) {
    const Rules *rules = &stage->scene->rules;
    for (int side = -1; side <= 1; side += 2)
        include(extent, vec_along(rules->shooter.position, vec(1, 1), side * mode_gear(rules)), 0);
    const Extent start = *extent;
    // Room to dodge in.
    if (ship_type(&rules->target)->recorded && !rules->arena.wrap) {
        const double range = size_of(start);
        include(extent, vec_add(rules->target.position, vec(0, 0.6 * range)), 0);
        include(extent, vec_add(rules->target.position, vec(0.2 * range, -0.6 * range)), 0);
    }
    for (int i = 1; i <= 2 * SAMPLES && rules->wave.count == 0; i++) {
        const double frame = stage->timeline.frames * i / (2 * SAMPLES);
        include_if_near(extent, start, study_ship(stage->study, 0, frame).position, frame, 3);
        include_if_near(extent, start, study_shooter(stage->study, frame), frame, 3);
    }
}

static void include_notes(Extent *extent, const Stage *stage) {
    const Scene *scene = stage->scene;
    const Extent core = *extent;
    for (int i = 0; i < scene->note_count; i++) {
        const SceneNote *note = &scene->notes[i];
        const Vec2 point = vec_add(
            place_of_anchor(extent->projection, note->at, stage->timeline.frames), note->place);
        if (note_is_shown(note) && note->panel == NOTE_IN_ARENA && stage_shows(stage, LAYER_NOTES))
            include_if_near(extent, core, projection_place(extent->projection, point, 0), 0,
                            stage->framings ? INFINITY : 4);
    }
}

static Extent action_of(const Stage *stage, const Projection *projection) {
    const Rules *rules = &stage->scene->rules;
    Fleet *fleet = stage->study->fleet;
    Extent extent = {range_empty(), range_empty(), projection};
    include(&extent, rules->shooter.position, 0);

    const bool alone = !stage_shows(stage, LAYER_ENEMIES) || stage_is_fan(stage);
    for (int i = 0; i < (alone ? 1 : fleet_count(fleet)); i++) {
        include(&extent, fleet_ship(fleet, i)->position, 0);
        if (fleet_in_wave(fleet, i))
            include(&extent, vec(0, fleet_ship(fleet, i)->position.y), 0);
    }
    if (rules->arena.wrap) {
        include(&extent, vec(rules->arena.x, rules->arena.y), 0);
        include(&extent,
                vec(rules->arena.x + rules->arena.width, rules->arena.y + rules->arena.height), 0);
    }
    if (rules->ground.solid)
        include_if_near(&extent, extent, vec(rules->shooter.position.x, rules->ground.y), 0, 3);
    if (size_of(extent) == 0)
        include(&extent, vec_add(rules->shooter.position, vec(100, 0)), 0);
    if (ship_type(&rules->target)->weaves) {
        const SineGuide guide = history_sine_guide(&rules->target);
        const Extent core = extent;
        include_if_near(&extent, core, guide.crest, 0, 3);
        include_if_near(&extent, core, guide.repeat, 0, 3);
    }
    if (stage_is_fan(stage))
        include_fan(&extent, stage->swept);
    else if (stage->history)
        include_world(&extent, stage);
    else
        include_shot(&extent, stage->study, stage_shows(stage, LAYER_WORKING));
    if (projection->turned)
        include_cone(&extent);
    include_notes(&extent, stage);
    return extent;
}

double lens_speed_scale(const Stage *stage, const Velocities *velocities, Rect box) {
    return 0.3 * fmin(box.w, box.h) /
           projection_usual_speed(&stage->scene->rules, velocities_fastest(velocities),
                                  (Range){0.7, 1.1});
}

static double zoom_for(Rect room, double width, double height) {
    return clamp(fmin(room.w / width, room.h / height), LEAST_ZOOM, MOST_ZOOM);
}

static double zoom_to_fit(Rect room, Extent extent) {
    return zoom_for(room, extent.x.high - extent.x.low, extent.y.high - extent.y.low);
}

// Its size is fixed on the screen, so its extent depends on the zoom, and the zoom on that.
static void include_triangle(Extent *extent, const Stage *stage, Rect box, Rect room) {
    const Velocities all = velocities_of(stage->study);
    const Vec2 origin = stage->study->problem.shooter.position;
    const Vec2 corner = vec(0.7 * all.speed, 0.7 * all.speed);
    const Vec2 tips[] = {all.target, vec_add(all.carry, corner), vec_sub(all.carry, corner)};
    for (int round = 0; round < TRIANGLE_ROUNDS; round++) {
        const double frames = lens_speed_scale(stage, &all, box) / zoom_to_fit(room, *extent);
        for (int i = 0; i < COUNT(tips); i++)
            include(extent, vec_along(origin, tips[i], frames), rules_wait(&stage->scene->rules));
    }
}

static Lens lens_of(Camera camera, Rect box) {
    return (Lens){box, camera.centre, zoom_for(box, camera.width, camera.height)};
}

// A figure keeps the framing that it was saved with, for as long as that holds the action.
static Lens kept_or(Lens fresh, const Stage *stage, Extent extent) {
    const Camera saved = stage->scene->view.figure.camera;
    if (!stage->framings || saved.width <= 0 || saved.height <= 0 ||
        camera_same(saved, lens_camera(&fresh)))
        return fresh;
    const Lens kept = lens_of(saved, fresh.box);
    const Rect room = rect_inset(kept.box, KEPT_MARGIN, KEPT_MARGIN);
    return rect_has(room, lens_point(&kept, vec(extent.x.low, extent.y.low))) &&
                   rect_has(room, lens_point(&kept, vec(extent.x.high, extent.y.high)))
               ? kept
               : fresh;
}

static Lens fitted(const Stage *stage, const Projection *projection, Rect box) {
    const Rules *rules = &stage->scene->rules;
    Extent extent = action_of(stage, projection);
    // Room for the labels and the arrows. A cone's are beside its narrow end.
    const Vec2 flat = rules->arena.wrap ? vec(30, 30)
                                        : vec(fmin(128, box.w * (box.w > 560 ? 0.19 : 0.16)),
                                              fmin(78, box.h * 0.17));
    const Vec2 margin =
        vec_mix(flat, vec(fmin(60, box.w * 0.08), fmin(48, box.h * 0.13)), projection->raised);
    Rect room = rect_inset(box, margin.x, margin.y);
    cut_right(&room, fmin(AXIS_ROOM, room.w / 4) * projection->raised);
    if (stage_shows_triangle(stage))
        include_triangle(&extent, stage, box, room);
    const double zoom = zoom_to_fit(room, extent);
    Vec2 centre = vec((extent.x.low + extent.x.high) / 2, (extent.y.low + extent.y.high) / 2);
    centre.x += AXIS_ROOM / 2 * projection->raised / zoom;
    // Spare height is better given to the sky than to the earth.
    if (rules->ground.solid)
        centre.y -= fmax(0, room.h / zoom - (extent.y.high - extent.y.low)) * 0.4 *
                    (1 - projection->raised);
    return kept_or((Lens){box, centre, zoom}, stage, extent);
}

Lens lens_for(const Stage *stage, const Projection *projection, Rect box) {
    const Camera camera = stage->scene->view.camera;
    return camera.width > 0 ? lens_of(camera, box) : fitted(stage, projection, box);
}

// The shooter's start goes straight across the screen, however the picture swings about its origin.
Lens lens_gliding(const Stage *stage, const Projection *projection, Rect box) {
    const Glide *glide = stage->glide;
    const Vec2 pivot = stage->scene->rules.shooter.position;
    const Projection first = projection_of(stage, glide->from),
                     last = projection_of(stage, glide->to);
    const Lens from = lens_of(glide->camera, box), to = lens_for(stage, &last, box);
    const double share = glide_share(glide), zoom = from.zoom * pow(to.zoom / from.zoom, share);
    const Vec2 at = vec_mix(lens_point(&from, projection_point(&first, pivot, 0)),
                            lens_point(&to, projection_point(&last, pivot, 0)), share);
    return (Lens){
        box,
        vec_along(projection_point(projection, pivot, 0), vec_sub(at, rect_centre(box)), -1 / zoom),
        zoom};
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

void lens_ask(const Stage *stage, Lens lens) {
    stage_ask(stage, (Request){.kind = REQUEST_CAMERA, .camera = lens_camera(&lens)});
}
