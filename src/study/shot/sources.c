#include "study/shot/sources.h"

#include "sim/gun.h"

#include <assert.h>

typedef struct SourceRow {
    Dimension dimension;
    Belonging belongs;
    const char *key;
    const char *caption, *meaning; // templates, in which {it} is the number and {t} its time
} SourceRow;

static const SourceRow rows[] = {
    // Translators: in each short caption, {it} is a number with its unit.
    [SOURCE_RANGE] = {DIM_LENGTH, OF_NEITHER, "target.range", N_("range {it}"),
                      N_("The range: how far {the target} starts from {the shooter}.")},
    [SOURCE_BEARING] =
        {DIM_DIRECTION, OF_NEITHER, "target.bearing", N_("bearing {it}"),
         N_("The bearing: the direction from {the shooter} to where {the target} starts.")},
    [SOURCE_X] = {DIM_LENGTH, OF_NEITHER, "target.x", "x {it}",
                  N_("How far {the target} is from {the shooter}, along the x axis.")},
    [SOURCE_Y] = {DIM_Y, OF_NEITHER, "target.y", "y {it}",
                  N_("How far {the target} is from {the shooter}, along the y axis.")},
    [SOURCE_TARGET_SPEED] = {DIM_SPEED, OF_TARGET, "target.speed", N_("{target} {it}"),
                             N_("{The target}’s speed.")},
    [SOURCE_COURSE] = {DIM_DIRECTION, OF_TARGET, "target.course", N_("{target} {it}"),
                       N_("The direction in which {the target} moves.")},
    [SOURCE_VX] = {DIM_SPEED, OF_TARGET, "target.vx", N_("{it} along x"),
                   N_("The part of {the target}’s speed that is along the x axis.")},
    [SOURCE_VY] = {DIM_VY, OF_TARGET, "target.vy", N_("{it} along y"),
                   N_("The part of {the target}’s speed that is along the y axis.")},
    [SOURCE_BULLET_SPEED] = {DIM_SPEED, OF_BULLET, "bullet.speed", N_("{bullet} {it}"),
                             N_("{The bullet}’s speed.")},
    [SOURCE_SHOOTER_SPEED] = {DIM_SPEED, OF_BULLET, "shooter.speed", N_("{shooter} {it}"),
                              N_("{The shooter}’s own speed.")},
    [SOURCE_RADIUS] = {DIM_LENGTH, OF_TARGET, "target.radius", N_("hit radius {it}"),
                       N_("How near to {the target}’s centre {the bullet} must come.")},
    [SOURCE_DELAY] =
        {DIM_TIME, OF_TARGET, "shooter.delay", N_("waits {it}"),
         N_("How long after aiming {the bullet} leaves. Meanwhile {the target} moves on.")},
    [SOURCE_LIFETIME] = {DIM_TIME, OF_BULLET, "bullet.lifetime", N_("lasts {it}"),
                         N_("How long {the bullet} lasts.")},
    [SOURCE_GRAVITY] = {DIM_ACCELERATION, OF_BULLET, "bullet.gravity", N_("gravity {it}"),
                        N_("How much downward speed {the bullet} gains in each {unit:one time}.")},
    [SOURCE_CROSSING] =
        {DIM_ANGLE, OF_TARGET, NULL, N_("angle {it}"),
         N_("The angle between {the target}’s course and the line to it from {the shooter}.")},
    [SOURCE_SIDEWAYS] = {DIM_SPEED, OF_TARGET, NULL, N_("sideways {it}"),
                         N_("The part of {the target}’s speed that is across the line to it.")},
    [SOURCE_AWAY] = {DIM_SPEED, OF_TARGET, NULL, N_("{it} along the line"),
                     N_("The part of {the target}’s speed that is along the line to it.")},
    [SOURCE_CLOSING] = {DIM_SPEED, OF_NEITHER, NULL, N_("closing {it}"),
                        N_("How fast the distance between {the bullet} and {the target} shrinks.")},
    [SOURCE_LEAD] = {DIM_ANGLE, OF_BULLET, NULL, N_("lead {it}"),
                     N_("The lead: the angle by which to aim ahead of {the target}.")},
    [SOURCE_A] = {DIM_NUMBER, OF_NEITHER, NULL, "A = {it}",
                  N_("A is {the target}’s speed squared, minus {the bullet}’s speed squared.")},
    [SOURCE_B] = {DIM_NUMBER, OF_NEITHER, NULL, "B = {it}",
                  N_("B is twice the range, times the speed at which {the target} moves away.")},
    [SOURCE_C] = {DIM_NUMBER, OF_NEITHER, NULL, "C = {it}", N_("C is the range squared.")},
    [SOURCE_D] = {DIM_NUMBER, OF_NEITHER, NULL, "D = {it}",
                  N_("D is B² − 4AC. It is below 0 when {the bullet} is slower than {the target}’s "
                     "sideways speed.")},
    [SOURCE_TIME] = {DIM_TIME, OF_TARGET, NULL, N_("after {it}"),
                     N_("A time from the start. It fixes where {the target} is, and how far {the "
                        "bullet} has gone.")},
    [SOURCE_DISTANCE] =
        {DIM_LENGTH, OF_TARGET, NULL, N_("distance {it}"),
         N_("How far {the bullet} must go to where {the target} is expected after {t}.")},
    [SOURCE_REACH] = {DIM_LENGTH, OF_BULLET, NULL, N_("{bullet} goes {it}"),
                      N_("How far {the bullet} goes in {t}.")},
    [SOURCE_GAP] = {DIM_LENGTH, OF_GAP, NULL, N_("gap {it}"),
                    N_("The distance to {the target} after {t}, minus how far {the bullet} goes in "
                       "that time.")},
    [SOURCE_PLACE] = {DIM_LENGTH, OF_TARGET, NULL, N_("after {t}"),
                      N_("Where {the target} is expected after {t}.")},
    [SOURCE_AIM] = {DIM_DIRECTION, OF_BULLET, NULL, N_("{bullet} {it}"),
                    N_("The direction in which {the bullet} is sent.")},
    [SOURCE_MISS] = {DIM_LENGTH, OF_MISS, NULL, NC_("the distance of a miss", "miss {it}"),
                     N_("How far apart {the bullet} and {the target} are at their closest.")},
    [SOURCE_NEAREST] =
        {DIM_LENGTH, OF_GAP, NULL, N_("nearest {it}"),
         N_("How far apart {the bullet} and {the target} are when they are nearest.")},
    [SOURCE_MOVED] = {DIM_LENGTH, OF_TARGET, NULL, N_("{target} goes {it}"),
                      N_("How far {the target} moves in that time.")},
    [SOURCE_FLOWN] = {DIM_LENGTH, OF_BULLET, NULL, N_("{bullet} goes {it}"),
                      N_("How far {the bullet} goes: its speed times the time.")},
};
static_assert(COUNT(rows) == SOURCE_COUNT, "every source has a row");

static bool agrees(double a, double b) {
    return a == b || fabs(a - b) <= 1e-7 * fmax(fabs(a), fabs(b));
}

bool source_is_round(const Units *units, Dimension dimension, double value) {
    const double shown = units_shown(units, dimension, value);
    return fabs(number_significant(shown, 6) - shown) <= 1e-11 * fabs(shown);
}

bool source_posed_polar(const Units *units, Dimension dimension, Vec2 vector) {
    const double size = vec_length(vector);
    const bool on_axis = fmin(fabs(vector.x), fabs(vector.y)) <= 1e-12 * size;
    if (on_axis || (source_is_round(units, dimension, vector.x) &&
                    source_is_round(units, dimension, vector.y)))
        return false;
    return units->axes == AXES_COMPASS ||
           (source_is_round(units, dimension, size) &&
            source_is_round(units, DIM_DIRECTION, vec_angle(vector)));
}

static Vec2 sight_of(const Study *study) {
    return vec_sub(study->problem.target.position, study->problem.shooter.position);
}

// The target's velocity in the frame that the method gives the bullet.
static Vec2 passing(const Study *study) {
    const Problem *problem = &study->problem;
    return vec_sub(problem->target.velocity,
                   bullet_carry(&problem->bullet, problem->shooter.velocity));
}

static double aim_of(const Study *study) {
    const Rules *rules = &study->scene.rules;
    return !study->result.solution.fires ? NAN
           : rules_by_hand(rules)        ? rules->hand_angle
                                         : gun_angle(rules, study->result.solution.velocity);
}

static double lead_of(const Study *study) {
    return isfinite(study->trace.sight.lead) && study->trace.sight.range > 0
               ? study->trace.sight.lead
               : angle_wrap(aim_of(study) - vec_angle(sight_of(study)));
}

static double value_of(const Study *study, NumberSource source, double when) {
    const Rules *rules = &study->scene.rules;
    const Shot *shot = &study->result.shot;
    const bool fires = study->result.solution.fires;
    const Vec2 sight = sight_of(study), velocity = study->problem.target.velocity;
    switch (source) {
    case SOURCE_RANGE:
        return vec_length(sight);
    case SOURCE_BEARING:
        return vec_angle(sight);
    case SOURCE_TARGET_SPEED:
        return vec_length(velocity);
    case SOURCE_COURSE:
        return vec_angle(velocity);
    case SOURCE_BULLET_SPEED:
        return gun_speed(rules);
    case SOURCE_SHOOTER_SPEED:
        return vec_length(rules->shooter.velocity);
    case SOURCE_RADIUS:
        return rules->target.radius;
    case SOURCE_DELAY:
        return rules->delay;
    case SOURCE_LIFETIME:
        return rules->bullet.lifetime;
    case SOURCE_GRAVITY:
        return rules->bullet.gravity;
    case SOURCE_SIDEWAYS:
        return fabs(vec_cross(vec_unit(sight), passing(study)));
    case SOURCE_LEAD:
        return fabs(lead_of(study));
    case SOURCE_TIME:
        return when;
    case SOURCE_DISTANCE:
        return study_bdif(study, when) + study_reach(study, when);
    case SOURCE_REACH:
        return study_reach(study, when);
    case SOURCE_GAP:
        return study_bdif(study, when);
    case SOURCE_AIM:
        return aim_of(study);
    case SOURCE_MISS:
        return fires ? shot->miss : NAN;
    case SOURCE_MOVED:
        return fires ? vec_distance(study_ship(study, 0, shot->closest).position,
                                    rules->target.position)
                     : NAN;
    case SOURCE_FLOWN:
        return fires ? gun_speed(rules) * (shot->closest - shot->fired) : NAN;
    default:
        return NAN; // the words that have these always state their source
    }
}

Mention source_mention(const Study *study, NumberSource source, double when) {
    return (Mention){.source = source,
                     .dimension = rows[source].dimension,
                     .value = value_of(study, source, when),
                     .when = when};
}

// Whether it is the time of a try, a root or the end of the shot; if so, as a time of flight.
static double known_time(const Study *study, double tried, double t) {
    const Result *result = &study->result;
    const QuadraticWork *q = &study->trace.quadratic;
    bool known =
        agrees(t, tried) || agrees(t, result->solution.time) || agrees(t, result_earliest(result));
    for (int i = 0; i < study->roots.count; i++)
        known |= agrees(t, study->roots.at[i]);
    for (int i = 0; i < study->true_roots.count; i++)
        known |= agrees(t, study->true_roots.at[i]);
    for (int i = 0; i < q->root_count; i++)
        known |= agrees(t, q->roots[i]);
    if (known)
        return t;
    const bool ends = agrees(t, result->shot.closest) || agrees(t, result->shot.contact);
    return result->solution.fires && ends ? t - rules_wait(&study->scene.rules) : NAN;
}

Mention source_resolve(const Study *study, int step, double frame, Mention mention) {
    // A search's words round these before they write them.
    if (mention.source == SOURCE_TIME || mention.source == SOURCE_DISTANCE) {
        mention.dimension = rows[mention.source].dimension;
        mention.value = value_of(study, mention.source, mention.when);
    }
    if (mention.source != SOURCE_UNSTATED)
        return mention;
    const double tried = frame > 0                                ? frame
                         : step > 0 && step <= study->trace.count ? study->trace.steps[step - 1].t
                                                                  : NAN;
    Mention found = mention;
    int count = 0;
    for (NumberSource source = SOURCE_RANGE; source < SOURCE_COUNT; source++) {
        // These two would be taken for the range and for how far the bullet has flown.
        if (rows[source].dimension != mention.dimension || source == SOURCE_DISTANCE ||
            source == SOURCE_REACH)
            continue;
        const double when = source == SOURCE_TIME  ? known_time(study, tried, mention.value)
                            : source == SOURCE_GAP ? tried
                                                   : 0;
        const double value = source == SOURCE_TIME ? mention.value : value_of(study, source, when);
        if (isfinite(when) && value != 0 && agrees(value, mention.value)) {
            found.source = source;
            found.when = when;
            count++;
        }
    }
    found.source = count == 1 ? found.source : SOURCE_NONE;
    return found;
}

bool source_same(Mention a, Mention b) {
    if (a.source != b.source || a.source <= SOURCE_NONE || !agrees(a.when, b.when))
        return false;
    // These two are also written as a moving shooter sees them.
    return (a.source != SOURCE_TARGET_SPEED && a.source != SOURCE_COURSE) ||
           agrees(a.value, b.value);
}

const char *source_key(const Study *study, Mention mention) {
    const char *key = rows[mention.source].key;
    if (!key || mention.when != 0 || !agrees(scene_number(&study->scene, key), mention.value))
        return NULL;
    const Units *units = &study->scene.terms.units;
    // The panel of settings always has these, however the scene was posed.
    const bool listed = mention.source == SOURCE_TARGET_SPEED || mention.source == SOURCE_COURSE ||
                        mention.source == SOURCE_BULLET_SPEED ||
                        ((mention.source == SOURCE_RANGE || mention.source == SOURCE_BEARING) &&
                         units->axes == AXES_COMPASS);
    return listed || source_is_round(units, mention.dimension, mention.value) ? key : NULL;
}

const char *source_key_of(NumberSource source) {
    return rows[source].key;
}

Belonging source_belongs(NumberSource source) {
    return rows[source].belongs;
}

static Quantity number_of(Mention mention) {
    if (mention.source == SOURCE_GAP && fabs(mention.value) >= 1)
        return AS_LENGTH("it", mention.value, DECIMALS(1));
    return mention.dimension == DIM_SPEED || mention.dimension == DIM_VY
               ? AS(mention.dimension, "it", mention.value, DIGITS(4))
               : AS(mention.dimension, "it", mention.value);
}

Label source_caption(const Study *study, Mention mention) {
    return say_label(&study->scene.terms, rows[mention.source].caption, number_of(mention),
                     AS_TIME("t", mention.when));
}

Sentence source_meaning(const Study *study, Mention mention) {
    return say(&study->scene.terms, rows[mention.source].meaning, AS_TIME("t", mention.when));
}

static Tracing line(Belonging belongs, Vec2 from, Vec2 to) {
    return (Tracing){TRACING_LINE, belongs, 2, {from, to}};
}

static Tracing circle(Belonging belongs, Vec2 centre, double radius) {
    return (Tracing){TRACING_CIRCLE, belongs, 1, {centre}, .radius = radius};
}

static Tracing angle(Belonging belongs, Vec2 corner, double from, double sweep) {
    return (Tracing){TRACING_ANGLE, belongs, 1, {corner}, from, sweep};
}

// From where the scene's directions start.
static Tracing direction(const Study *study, Belonging belongs, Vec2 corner, double degrees) {
    const Units *units = &study->scene.terms.units;
    const double zero = units_unshown(units, DIM_DIRECTION, 0);
    return angle(belongs, corner, zero,
                 units->axes == AXES_COMPASS ? units_shown(units, DIM_DIRECTION, degrees)
                                             : angle_wrap(degrees - zero));
}

static Tracing arrow(const Study *study, Belonging belongs, Vec2 from, Vec2 velocity) {
    const Problem *problem = &study->problem;
    const double fastest =
        fmax(fmax(problem->bullet.speed, vec_length(passing(study))),
             fmax(vec_length(problem->target.velocity), vec_length(problem->shooter.velocity)));
    return (Tracing){TRACING_ARROW, belongs, 2, {from, vec_scale(velocity, 1 / fastest)}};
}

static Tracing target_way(const Study *study, double until, bool expected) {
    Tracing way = {TRACING_LINE, OF_TARGET, TRACING_MAX_POINTS};
    for (int i = 0; i < way.count; i++) {
        const double t = until * i / (way.count - 1);
        way.points[i] = expected ? study_predicted(study, t) : study_ship(study, 0, t).position;
    }
    way.first = expected ? 0 : -rules_wait(&study->scene.rules);
    way.last = way.first + until;
    return way;
}

static Tracing bullet_way(const Study *study, const Shot *shot, double until) {
    const double wait = rules_wait(&study->scene.rules);
    Tracing way = {TRACING_LINE, OF_BULLET, TRACING_MAX_POINTS, .first = shot->fired - wait,
                   .last = until - wait};
    Flight cursor = {0};
    for (int i = 0; i < way.count; i++)
        way.points[i] =
            shot_follow(shot, &cursor, mix(shot->fired, until, (double)i / (way.count - 1)))
                .position;
    return way;
}

static Tracing at_time(double t, Tracing tracing) {
    tracing.first = tracing.last = t;
    return tracing;
}

static Tracings one(Tracing tracing) {
    return (Tracings){1, {tracing}};
}

static Tracings tracings_at_time(const Study *study, NumberSource source, double t) {
    const Vec2 centre = study_reach_centre(study, t), place = study_predicted(study, t);
    const Vec2 tip = study_reach_towards(study, t, t);
    const Tracing across = at_time(t, line(OF_NEITHER, centre, vec(place.x, centre.y))),
                  upright = at_time(t, line(OF_NEITHER, vec(place.x, centre.y), place)),
                  distance = at_time(t, line(OF_TARGET, centre, place));
    switch (source) {
    case SOURCE_X:
        return (Tracings){3, {across, upright, distance}};
    case SOURCE_Y:
        return (Tracings){3, {upright, across, distance}};
    case SOURCE_DISTANCE:
        return (Tracings){3, {distance, across, upright}};
    case SOURCE_REACH:
        return one(at_time(t, line(OF_BULLET, centre, tip)));
    case SOURCE_GAP:
        return (Tracings){
            2, {at_time(t, line(OF_GAP, tip, place)), at_time(t, line(OF_BULLET, centre, tip))}};
    case SOURCE_PLACE:
        return one(at_time(t, circle(OF_TARGET, place, 0)));
    default:
        return (Tracings){3,
                          {at_time(t, circle(OF_TARGET, place, 0)), target_way(study, t, true),
                           at_time(t, circle(OF_BULLET, centre, fabs(study_reach(study, t))))}};
    }
}

static Tracings tracings_of_shot(const Study *study, Mention mention) {
    const Vec2 muzzle = study->problem.shooter.position;
    if (mention.when == 0 && !study->result.solution.fires)
        return (Tracings){0};
    const Shot shot = mention.when > 0 ? study_trial(study, (int)mention.when) : study->result.shot;
    const Vec2 target = mention.when > 0 ? study_predicted(study, shot.closest)
                                         : study_ship(study, 0, shot.closest).position;
    switch (mention.source) {
    case SOURCE_AIM:
        return (Tracings){2,
                          {direction(study, OF_BULLET, muzzle, mention.value),
                           bullet_way(study, &shot, shot.closest)}};
    case SOURCE_MISS:
    case SOURCE_NEAREST:
        return (Tracings){2,
                          {at_time(shot.closest - rules_wait(&study->scene.rules),
                                   line(source_belongs(mention.source),
                                        shot_position(&shot, shot.closest), target)),
                           bullet_way(study, &shot, shot.closest)}};
    case SOURCE_MOVED:
        return one(target_way(study, shot.closest, false));
    case SOURCE_LIFETIME:
        return one(bullet_way(study, &shot, fmin(shot.ends, shot.fired + mention.value)));
    default:
        return one(bullet_way(study, &shot, shot.closest));
    }
}

Tracings source_tracings(const Study *study, Mention mention) {
    const Problem *problem = &study->problem;
    const Vec2 from = problem->shooter.position, to = problem->target.position;
    const Vec2 along = vec_unit(sight_of(study)), v = passing(study);
    const double bearing = vec_angle(along), aim = aim_of(study);
    const Tracing sight = line(OF_NEITHER, from, to), moving = arrow(study, OF_TARGET, to, v);
    const Tracing flying =
        arrow(study, OF_BULLET, from,
              vec_scale(isnan(aim) ? along : vec_at_angle(aim), problem->bullet.speed));
    const Tracing away = arrow(study, OF_TARGET, to, vec_scale(along, vec_dot(along, v)));
    const Tracing sideways =
        arrow(study, OF_TARGET, to, vec_sub(v, vec_scale(along, vec_dot(along, v))));
    switch (mention.source) {
    case SOURCE_RANGE:
    case SOURCE_C:
        return one(sight);
    case SOURCE_BEARING:
        return (Tracings){2, {direction(study, OF_NEITHER, from, bearing), sight}};
    case SOURCE_TARGET_SPEED:
        return one(agrees(mention.value, vec_length(problem->target.velocity))
                       ? arrow(study, OF_TARGET, to, problem->target.velocity)
                       : moving);
    case SOURCE_COURSE:
        return one(direction(study, OF_TARGET, to, mention.value));
    case SOURCE_VX:
        return (Tracings){2, {arrow(study, OF_TARGET, to, vec(v.x, 0)), moving}};
    case SOURCE_VY:
        return (Tracings){2, {arrow(study, OF_TARGET, to, vec(0, v.y)), moving}};
    case SOURCE_BULLET_SPEED:
        return one(flying);
    case SOURCE_SHOOTER_SPEED:
        return one(arrow(study, OF_BULLET, from, problem->shooter.velocity));
    case SOURCE_RADIUS:
        return one(at_time(
            study->frames - rules_wait(&study->scene.rules),
            circle(OF_TARGET, study_ship(study, 0, study->frames).position, mention.value)));
    case SOURCE_DELAY:
        return one(target_way(study, mention.value, false));
    case SOURCE_GRAVITY:
        return one(
            (Tracing){TRACING_ARROW, OF_BULLET, 2, {from, vec(0, copysign(0.4, mention.value))}});
    case SOURCE_CROSSING:
        return (Tracings){
            2, {angle(OF_TARGET, to, bearing, angle_wrap(vec_angle(v) - bearing)), sight}};
    case SOURCE_SIDEWAYS:
        return (Tracings){3, {sideways, moving, sight}};
    case SOURCE_AWAY:
    case SOURCE_B:
        return (Tracings){3, {away, moving, sight}};
    case SOURCE_CLOSING:
        return (Tracings){2,
                          {arrow(study, OF_NEITHER, from, vec_scale(along, mention.value)), sight}};
    case SOURCE_LEAD:
        return (Tracings){2, {angle(OF_BULLET, from, bearing, lead_of(study)), sight}};
    case SOURCE_A:
        return (Tracings){2, {flying, moving}};
    case SOURCE_D:
        return (Tracings){3, {flying, sideways, sight}};
    case SOURCE_X:
    case SOURCE_Y:
    case SOURCE_TIME:
    case SOURCE_DISTANCE:
    case SOURCE_REACH:
    case SOURCE_GAP:
    case SOURCE_PLACE:
        return tracings_at_time(study, mention.source, mention.when);
    case SOURCE_LIFETIME:
    case SOURCE_AIM:
    case SOURCE_MISS:
    case SOURCE_NEAREST:
    case SOURCE_MOVED:
    case SOURCE_FLOWN:
        return tracings_of_shot(study, mention);
    case SOURCE_UNSTATED:
    case SOURCE_NONE:
    case SOURCE_COUNT:
        break;
    }
    return (Tracings){0};
}
