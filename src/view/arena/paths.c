// Trails and paths. What has happened is solid, a true path ahead is dotted, and the path that
// the solver expects is dashed.
#include "base/memory.h"
#include "sim/bounds.h"
#include "view/arena/layers.h"

enum { MOST_POINTS = 480, LEAST_POINTS = 32 };
static const double TRAIL_FRAMES = 90, SHORT_TRAIL_FRAMES = 18;

// Whole frames where it can, since most paths bend only there.
static double sample_step(double length, int most) {
    if (length < LEAST_POINTS)
        return 1 / ceil(LEAST_POINTS / length);
    return ceil(length / most);
}

typedef struct Curve {
    Vec2 at[2 * (MOST_POINTS + 3)];
    int count;
} Curve;

// A path through time, or the track that it leaves on the ground.
typedef enum Tracked { THROUGH_TIME, ON_GROUND } Tracked;

static bool keeps_lines_straight(const Arena *arena) {
    return arena->projection.viewpoint.with_target == 0 ||
           ship_is_steady(&arena->stage->scene->rules.target);
}

static void trace_as(const Arena *arena, Tracked tracked, int index, double from, double to,
                     Curve *curve) {
    Fleet *fleet = arena->study->fleet;
    const Bounds *bounds = &arena->study->scene.rules.arena;
    const bool straight =
        ship_is_steady(fleet_ship(fleet, index)) && !bounds->wrap && keeps_lines_straight(arena);
    const bool viewer_wraps =
        bounds->wrap && tracked == THROUGH_TIME && arena->projection.viewpoint.with_target > 0;
    const double step =
        straight ? to
                 : sample_step(to - from, fleet_count(fleet) > 16 && index > 0 ? MOST_POINTS / 4
                                                                               : MOST_POINTS);
    Vec2 tile_before = {0}, viewer_before = {0};
    curve->count = 0;
    for (int i = 0; to > from && curve->count + 2 <= COUNT(curve->at); i++) {
        const double frame = clamp((floor(from / step) + i) * step, from, to);
        const Vec2 position = fleet_unwrapped(fleet, index, frame).position;
        const Vec2 tile = bounds_tile(bounds, position);
        const Vec2 viewer = viewer_wraps
                                ? bounds_tile(bounds, fleet_unwrapped(fleet, 0, frame).position)
                                : viewer_before;
        if (i > 0 && vec_distance(tile, tile_before) + vec_distance(viewer, viewer_before) > 0)
            curve->at[curve->count++] = vec(NAN, NAN);
        curve->at[curve->count++] = tracked == ON_GROUND
                                        ? arena_on_ground(arena, vec_sub(position, tile))
                                        : arena_at(arena, vec_sub(position, tile), frame);
        viewer_before = viewer;
        tile_before = tile;
        if (frame == to)
            break;
    }
}

static void trace_path(const Arena *arena, int index, double from, double to, Curve *curve) {
    trace_as(arena, THROUGH_TIME, index, from, to, curve);
}

void arena_ship_track(Arena *arena, int index, double from, double to, Pen pen) {
    Curve curve;
    trace_path(arena, index, from, to, &curve);
    draw_curve(arena->list, curve.at, curve.count, pen);
}

// Dots that count from the far end stay put as the ship passes over them.
static void reverse(Curve *curve) {
    for (int i = 0, k = curve->count - 1; i < k; i++, k--) {
        const Vec2 point = curve->at[i];
        curve->at[i] = curve->at[k];
        curve->at[k] = point;
    }
}

// Long enough for the ship to cross the view.
static double frames_in_view(const Arena *arena, const Ship *ship, Vec2 from) {
    const Lens *lens = &arena->lens;
    const double far = vec_distance(from, arena_ground_under(arena, rect_centre(lens->box))) +
                       vec_length(vec(lens->box.w, lens->box.h)) / 2 / lens->zoom;
    const double speed = vec_length(ship->velocity);
    if (ship_type(ship)->parabolic)
        return clamp(fmin(far / speed * 1.5, 2 * sqrt(2 * far / vec_length(ship->acceleration)) +
                                                 2 * speed / vec_length(ship->acceleration)),
                     0, 1e9);
    return clamp(fmin(far / speed, ship_lap(ship)), 0, 4000);
}

// The last frame of the path ahead that is shown, for a ship that is at frame `from`.
static double path_end(const Arena *arena, int index, double from) {
    const Stage *stage = arena->stage;
    Fleet *fleet = arena->study->fleet;
    const Ship *ship = fleet_ship(fleet, index);
    const PathType *type = ship_type(ship);
    double ahead = frames_in_view(arena, ship, fleet_at(fleet, index, from).position);
    if (arena->projection.rides)
        ahead = fmax(ahead, fmin(2 * arena->study->frames, 4000));
    if (arena->projection.raised > 0)
        ahead = mix(fmin(ahead, 4 * arena->projection.frames.high),
                    arena->projection.frames.high - from, arena->projection.raised);
    else if (stage->scene->rules.arena.wrap || (stage->history && (type->random || type->recorded)))
        ahead = fmin(ahead, fmax(TRAIL_FRAMES, stage->history ? 0 : arena->study->frames));
    return fmin(from + ahead, type->recorded ? ship->input.count : fleet_leaves(fleet, index));
}

// The rest of a drawn path, however slowly the ship follows it.
static void draw_stroke(Arena *arena, const Ship *ship, double from, Pen pen) {
    Vec2 *points = NEW(Vec2, ship->points.count + 1);
    const Vec2 *drawn = ship->points.at;
    double flown = from * vec_length(ship->velocity);
    int next = 0;
    Vec2 passed = {0};
    for (; next < ship->points.count && flown > vec_distance(passed, drawn[next]); next++) {
        flown -= vec_distance(passed, drawn[next]);
        passed = drawn[next];
    }
    int count = 0;
    for (int i = ship->points.count - 1; i >= next; i--)
        points[count++] = arena_on_ground(arena, vec_add(ship->position, drawn[i]));
    if (count > 0) {
        passed = vec_along(passed, vec_unit(vec_sub(drawn[next], passed)), flown);
        points[count++] = arena_on_ground(arena, vec_add(ship->position, passed));
    }
    draw_curve(arena->list, points, count, pen);
    free(points);
}

// Where the path is not its own track, that lies under it: on the floor, or on the sliding ground.
static void draw_ground_track(Arena *arena, double from, double to) {
    const Ship *ship = &arena->stage->scene->rules.target;
    const Pen pen = pen_dotted(1.8, colour_fade(arena->theme->target, 0.55));
    Curve curve;
    trace_as(arena, ON_GROUND, 0, from, to, &curve);
    draw_curve(arena->list, curve.at, curve.count, pen);
    if (ship_type(ship)->drawn && !arena->stage->scene->rules.arena.wrap)
        draw_stroke(arena, ship, to, pen);
}

static void draw_ship_path(Arena *arena, int index) {
    const Stage *stage = arena->stage;
    Fleet *fleet = arena->study->fleet;
    const Ship *ship = fleet_ship(fleet, index);
    const double now = arena->now;
    if (!fleet_present(fleet, index, now))
        return;
    const Colour colour = arena_ship_colour(arena, index);
    // A wave would be a tangle if every ship in it showed its whole way.
    const bool passing = fleet_in_wave(fleet, index) && index != stage_ship(stage);
    const double trail = passing ? SHORT_TRAIL_FRAMES : TRAIL_FRAMES;
    const Pen ahead = pen_dotted(2, colour);
    const bool rolling = stage->history || fleet_in_wave(fleet, index);
    const double end = path_end(arena, index, rolling ? now : 0);
    Curve curve;
    const Projection *projection = &arena->projection;
    const bool moved = projection->rides || projection->turned;
    if (index == 0 && !stage->live &&
        (projection->viewpoint.with_target > 0 || projection->raised > 0))
        draw_ground_track(arena, rolling ? fmax(now - trail, 0) : 0, end);
    // With time as height, past and future are one line.
    if (projection->raised > 0) {
        arena_ship_track(arena, index, fleet_appears(fleet, index), fmax(end, fmin(now, 2 * end)),
                         index == 0 ? pen_solid(2.4, colour)
                                    : pen_solid(1.4, colour_fade(colour, 0.55)));
        return;
    }
    // A try may lie much further on than can be seen.
    arena_ship_track(arena, index, fmax(fleet_appears(fleet, index), rolling ? now - trail : 0),
                     rolling ? now : fmin(now, fmax(end, 2 * stage->timeline.frames)),
                     pen_solid(1.8, colour_fade(colour, 0.55)));
    if (passing)
        return;
    if (ship_type(ship)->drawn && !stage->scene->rules.arena.wrap && !moved) {
        draw_stroke(arena, ship, now, ahead);
    } else if (index > 0 || !stage->live) {
        trace_path(arena, index, now, end, &curve);
        if (!rolling)
            reverse(&curve);
        draw_curve(arena->list, curve.at, curve.count, ahead);
    }
}

static int ships_shown(const Arena *arena) {
    return arena_shows(arena, LAYER_ENEMIES) ? fleet_count(arena->study->fleet) : 1;
}

static void trace_expected(const Arena *arena, Curve *curve) {
    const Study *study = arena->study;
    const Ship *target = &arena->stage->scene->rules.target;
    const bool straight = study->problem.settings.predict == PREDICT_STRAIGHT;
    const Ship expected =
        straight ? (Ship){.path = PATH_LINE, .velocity = study->problem.target.velocity} : *target;
    const double length = arena->projection.raised > 0
                              ? arena->projection.frames.high
                              : frames_in_view(arena, &expected, target->position);
    const double step =
        straight && keeps_lines_straight(arena) ? length : sample_step(length, MOST_POINTS);
    curve->count = length > 0 ? (int)clamp(ceil(length / step), 1, MOST_POINTS) + 1 : 0;
    for (int i = 0; i < curve->count; i++)
        curve->at[i] = arena_expected_at(arena, i * step);
}

// When the expected path is furthest to the side of the true one, with both in view; 0 when the
// two only run along one another.
static double time_apart(const Arena *arena) {
    const Study *study = arena->study;
    const Rect room = rect_inset(arena->lens.box, 30, 30);
    double best = 0;
    double widest = 3;
    if (arena->stage->history || !study_motion_differs(study))
        return 0;
    const double span =
        1.5 * fmax(study->frames, fmin(study->result.solution.time, 3 * study->frames));
    for (int i = 1; i <= 24; i++) {
        const double t = span * i / 24;
        const Vec2 expected = arena_expected_at(arena, t);
        const Vec2 real = arena_at_time(arena, study_true_place(study, t), t);
        const Vec2 way = vec_unit(problem_predicted_velocity(&study->problem, t));
        const double aside = arena->projection.rides || arena->projection.turned
                                 ? vec_distance(real, expected)
                                 : fabs(vec_cross(way, vec_sub(real, expected)));
        if (rect_has(room, expected) && rect_has(room, real) && aside > widest) {
            widest = aside;
            best = t;
        }
    }
    return best;
}

static void draw_expected_path(Arena *arena, double apart) {
    // A bullet that steers expects nothing.
    if (stage_shows_steering(arena->stage))
        return;
    const Vec2 expected = arena_expected_at(arena, apart);
    const Vec2 real = arena_at_time(arena, study_true_place(arena->study, apart), apart);
    Curve curve;
    trace_expected(arena, &curve);
    draw_curve(arena->list, curve.at, curve.count, pen_dashed(1.4, arena->theme->target));
    Tag tag = {.name = "expected-path",
               .anchor = expected,
               .clearance = 4,
               .side = vec_sub(expected, real),
               .colour = arena->theme->target,
               .title = say_plain_label("expected path"),
               .quiet = true,
               .stays = true,
               .meaning = N_("The method expects that {the target} will follow this dashed line.")};
    labels_add(&arena->labels, tag);
    if (arena->projection.viewpoint.with_target == 1 && arena->projection.raised == 0)
        return;
    tag.name = "real-path";
    tag.anchor = real;
    tag.side = vec_sub(real, expected);
    tag.title = say_plain_label("true path");
    tag.meaning =
        N_("The way that {the target} really goes: solid so far, and dotted from here on.");
    labels_add(&arena->labels, tag);
}

void arena_expect_paths(Arena *arena) {
    const Stage *stage = arena->stage;
    Fleet *fleet = arena->study->fleet;
    Curve curve;
    for (int i = 0; i < ships_shown(arena) && !fleet_in_wave(fleet, i); i++) {
        // A path that is still being recorded would push the labels about.
        if (ship_type(fleet_ship(fleet, i))->recorded)
            continue;
        trace_path(arena, i, 0, fmax(path_end(arena, i, 0), stage->timeline.frames), &curve);
        labels_expect_line(&arena->labels, curve.at, curve.count);
    }
    if (time_apart(arena) > 0) {
        trace_expected(arena, &curve);
        labels_expect_line(&arena->labels, curve.at, curve.count);
    }
}

static void draw_shooter_path(Arena *arena) {
    const bool seen_to_move =
        arena->projection.viewpoint.with_target > 0 && arena->projection.raised == 0;
    if (arena->now <= 0 ||
        (vec_length(arena->stage->scene->rules.shooter.velocity) == 0 && !seen_to_move))
        return;
    Curve curve;
    curve.count = keeps_lines_straight(arena) ? 2 : MOST_POINTS;
    for (int i = 0; i < curve.count; i++) {
        const double frame = arena->now * i / (curve.count - 1);
        curve.at[i] = arena_at(arena, study_shooter(arena->study, frame), frame);
    }
    draw_curve(arena->list, curve.at, curve.count,
               pen_solid(1.8, colour_fade(arena->theme->shooter, 0.35)));
}

void arena_paths(Arena *arena) {
    const Stage *stage = arena->stage;
    const Rules *rules = &stage->scene->rules;
    if (arena->list->muted)
        return;
    if (rules->arena.wrap) {
        const Rect edges =
            rect(rules->arena.x, rules->arena.y, rules->arena.width, rules->arena.height);
        const Vec2 corners[] = {arena_on_ground(arena, vec(edges.x, edges.y)),
                                arena_on_ground(arena, vec(rect_right(edges), edges.y)),
                                arena_on_ground(arena, vec(rect_right(edges), rect_bottom(edges))),
                                arena_on_ground(arena, vec(edges.x, rect_bottom(edges)))};
        draw_outline(arena->list, corners, COUNT(corners), 1.2, arena->theme->soft);
        arena_note(arena, "edges", vec_mix(corners[0], corners[1], 0.5), vec(0, -1),
                   arena->theme->soft, tr("opposite edges are joined"));
    }
    for (int i = ships_shown(arena) - 1; i >= 0; i--)
        draw_ship_path(arena, i);
    draw_shooter_path(arena);
    const double apart = time_apart(arena);
    if (apart > 0)
        draw_expected_path(arena, apart);
    arena_trace(arena);
}
