#include "view/kit/projection.h"

// Time's height is a speed too: this many times the usual one.
static const double HEIGHT = 1.6;
static const double LEAST_SQUASH = 1e-3, RAISED_AT = 24;
// The picture goes on this far beyond the last thing that happens.
static const double HEADROOM = 1.18;
enum { MOST_TRIES = 64, MOST_ROOTS = 3 };

double projection_usual_speed(const Rules *rules, double speed, Range multiples) {
    return clamp(rules_default().bullet.speed / rules->beat, speed * multiples.low,
                 speed * multiples.high);
}

static double later_if_near(double last, double t, double limit) {
    return t <= limit ? fmax(last, t) : last;
}

static Range frames_shown(const Stage *stage) {
    const Study *study = stage->study;
    const Problem *problem = &study->problem;
    const QuadraticWork *work = &study->trace.quadratic;
    const double wait = rules_wait(&study->scene.rules), story = study->frames - wait;
    double last = story, first = 0;
    for (int i = 0; i < min_int(study->roots.count, MOST_ROOTS); i++)
        last = later_if_near(last, study->roots.at[i], 4 * story);
    for (int i = 0; i < min_int(study->trace.count, MOST_TRIES); i++)
        last = later_if_near(last, study->trace.steps[i].t / 1.1, 2 * story);
    // This grows as the bullet slows, so the top stays much where it is while two roots merge.
    const double straight =
        vec_distance(problem->target.position, problem->shooter.position) / problem->bullet.speed;
    const double top = fmax(HEADROOM * last, fmin(1.25 * straight, 2.5 * last));
    if (stage_shows(stage, LAYER_WORKING))
        for (int i = 0; i < work->root_count; i++)
            first = fmin(first, HEADROOM * work->roots[i]);
    // As a negative root goes too far down to show, its cone shrinks away.
    const double depth = fmin(-first, 5 * top + 2 * first);
    return (Range){depth > wait ? wait - depth : 0, wait + top};
}

Projection projection_of(const Stage *stage, Viewpoint viewpoint) {
    if (stage->history)
        viewpoint.tilt = viewpoint.spin = 0;
    const Vec2 tilt = vec_at_angle(viewpoint.tilt);
    const double usual = projection_usual_speed(
        &stage->scene->rules, stage->study->problem.bullet.speed, (Range){0.65, 2});
    const bool turned = viewpoint.tilt != 0 || viewpoint.spin != 0;
    const Range frames = turned ? frames_shown(stage) : (Range){0, 1};
    // Two cones of the usual shape would make a tall and narrow picture.
    const double height = HEIGHT * mix(1, frames.high / (frames.high - frames.low), 0.85);
    return (Projection){.study = stage->study,
                        .viewpoint = viewpoint,
                        .rides = viewpoint.with_target != 0 || viewpoint.with_shooter != 0 ||
                                 viewpoint.with_bullet != 0 || viewpoint.with_water != 0,
                        .turned = turned,
                        .spin = vec_at_angle(viewpoint.spin),
                        .squash = fmax(tilt.x, LEAST_SQUASH),
                        .rise = height * usual * tilt.y,
                        .raised = fmin(viewpoint.tilt / RAISED_AT, 1),
                        .frames = frames};
}

static double bearing_at(const Study *study, double t) {
    return vec_angle(vec_sub(study_predicted(study, t), study_reach_centre(study, t)));
}

// Two meetings go on the near side. One goes just in front of the outline, where the gap is level.
// With none, the nearest place goes on the outline, so that the path is seen to stay outside.
double projection_best_spin(const Study *study) {
    const Roots *roots = &study->roots;
    const double first = bearing_at(study, roots->count > 0 ? roots->at[0] : study->frames);
    const double apart = roots->count > 1 ? angle_wrap(bearing_at(study, roots->at[1]) - first) : 0;
    const double middle = angle_wrap(first + apart / 2),
                 inside = roots->count == 0 ? -12 : 20 + fabs(apart) / 2;
    return 5 * round(angle_wrap((fabs(middle) <= 90 ? inside : 180 - inside) - middle) / 5);
}

// It goes with the shooter until it leaves. Its past is taken to be straight.
static Vec2 bullet_moved(const Study *study, double frame) {
    const Shot *shot = &study->result.shot;
    const Body start = study->scene.rules.shooter;
    if (!study->result.solution.fires || (frame < shot->fired && shot->fired > 0))
        return vec_scale(start.velocity, frame);
    return vec_sub(shot_position(shot, fmin(frame, fmin(shot->ends, study->landing.frame))),
                   start.position);
}

Vec2 projection_drift(const Projection *projection, double frame) {
    if (!projection->rides || !isfinite(frame))
        return vec(0, 0);
    const Study *study = projection->study;
    const Rules *rules = &study->scene.rules;
    const Viewpoint *viewpoint = &projection->viewpoint;
    Vec2 drift = vec_along(vec_scale(rules->shooter.velocity, frame * viewpoint->with_shooter),
                           rules->bullet.air.current, frame * viewpoint->with_water);
    if (viewpoint->with_bullet != 0)
        drift = vec_along(drift, bullet_moved(study, frame), viewpoint->with_bullet);
    if (viewpoint->with_target == 0)
        return drift;
    // A path has no past, so that is taken to be straight, as the quadratic takes it.
    const PathState start = study_ship(study, 0, 0);
    return vec_along(drift,
                     frame < 0 ? vec_scale(start.velocity, frame)
                               : vec_sub(study_ship(study, 0, frame).position, start.position),
                     viewpoint->with_target);
}

Vec2 projection_vector(const Projection *projection, Vec2 world) {
    if (!projection->turned)
        return world;
    const Vec2 spun =
        vec_along(vec_scale(projection->spin, world.x), vec_perp(projection->spin), world.y);
    return vec(spun.x, spun.y * projection->squash);
}

Vec2 projection_world_vector(const Projection *projection, Vec2 vector) {
    if (!projection->turned)
        return vector;
    const Vec2 spun = vec(vector.x, vector.y / projection->squash);
    return vec(vec_dot(spun, projection->spin), vec_cross(projection->spin, spun));
}

static Vec2 height_of(const Projection *projection, double frame) {
    return vec(0, projection->turned ? -projection->rise * frame : 0);
}

Vec2 projection_point(const Projection *projection, Vec2 world, double frame) {
    return vec_add(
        projection_vector(projection, vec_sub(world, projection_drift(projection, frame))),
        height_of(projection, frame));
}

Vec2 projection_place(const Projection *projection, Vec2 point, double frame) {
    return vec_add(
        projection_world_vector(projection, vec_sub(point, height_of(projection, frame))),
        projection_drift(projection, frame));
}

Label rider_text(const Scene *scene, SeenFrom from, RiderText which) {
    static const char *const texts[FROM_COUNT + 1][RIDER_TEXT_COUNT] = {
        {N_("Seen from the ground"), ""},
        {N_("Seen from {the target}"), N_("the axes move with {the target}")},
        {N_("Seen from {the shooter}"), N_("the axes move with {the shooter}")},
        {N_("Seen from {the bullet}"), N_("the axes move with {the bullet}")},
        {N_("Seen from the water"), N_("the axes move with the water")},
        {N_("Seen from the moving air"), N_("the axes move with the air")}};
    const bool air = from == FROM_WATER && scene_looks(scene) == LOOKS_AIRCRAFT;
    return say_label(&scene->terms, texts[air ? FROM_COUNT : from][which]);
}
