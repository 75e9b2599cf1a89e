// Trails and paths. What has happened is solid, a true path ahead is dotted, and the path that
// the solver expects is dashed.
#include "base/memory.h"
#include "sim/bounds.h"
#include "view/arena/arena.h"

enum { MOST_POINTS = 480, LEAST_POINTS = 32 };
static const double TRAIL_FRAMES = 90;

// Whole frames where it can, since most paths bend only there.
static double sample_step(double length, int most) {
    if (length < LEAST_POINTS)
        return 1 / ceil(LEAST_POINTS / length);
    return ceil(length / most);
}

static void draw_true_path(Arena *arena, int index, double from, double to, Pen pen) {
    if (!(to > from))
        return;
    Fleet *fleet = arena->study->fleet;
    const Bounds *bounds = &arena->stage->scene->rules.arena;
    const double step = sample_step(
        to - from, fleet_count(fleet) > 16 && index > 0 ? MOST_POINTS / 4 : MOST_POINTS);
    Vec2 points[2 * (MOST_POINTS + 3)];
    int count = 0;
    Vec2 tile_before = {0};
    for (int i = 0; count + 2 <= COUNT(points); i++) {
        const double frame = clamp((floor(from / step) + i) * step, from, to);
        const Vec2 position = fleet_unwrapped(fleet, index, frame).position;
        const Vec2 tile = bounds_tile(bounds, position);
        if (i > 0 && vec_distance(tile, tile_before) > 0)
            points[count++] = vec(NAN, NAN);
        points[count++] = arena_point(arena, vec_sub(position, tile));
        tile_before = tile;
        if (frame == to)
            break;
    }
    draw_curve(arena->list, points, count, pen);
}

// Long enough for the ship to cross the view.
static double frames_in_view(const Arena *arena, const Ship *ship, Vec2 from) {
    const Lens *lens = &arena->lens;
    const double far = vec_distance(from, lens->centre) +
                       vec_length(vec(lens->box.w, lens->box.h)) / 2 / lens->zoom;
    const double speed = vec_length(ship->velocity);
    if (ship->path == PATH_LINE)
        return clamp(fmin(far / speed * 1.5, 2 * sqrt(2 * far / vec_length(ship->acceleration)) +
                                                 2 * speed / vec_length(ship->acceleration)),
                     0, 1e9);
    const double lap = ship->path == PATH_CIRCLE ? 360 / fabs(ship->circle.turn) : INFINITY;
    return clamp(fmin(far / speed, lap), 0, 4000);
}

// All of a drawn path, however slowly the ship follows it.
static void draw_stroke(Arena *arena, const Ship *ship, Pen pen) {
    Vec2 *points = NEW(Vec2, ship->points.count + 1);
    points[0] = arena_point(arena, ship->position);
    for (int i = 0; i < ship->points.count; i++)
        points[i + 1] = arena_point(arena, vec_add(ship->position, ship->points.at[i]));
    draw_curve(arena->list, points, ship->points.count + 1, pen);
    free(points);
}

static void draw_ship_path(Arena *arena, int index) {
    const Stage *stage = arena->stage;
    Fleet *fleet = arena->study->fleet;
    const Ship *ship = fleet_ship(fleet, index);
    const double frame = stage->moment.frame;
    if (!fleet_present(fleet, index, frame))
        return;
    const Colour colour = ship_colour(arena->theme, ship, index);
    const bool brief = stage->history || index > 0;
    const double appears = fleet_appears(fleet, index);
    draw_true_path(arena, index, fmax(appears, brief ? frame - TRAIL_FRAMES : 0), frame,
                   pen_solid(2, colour_fade(colour, 0.55)));
    // Where the solver's dashed path is the true one, that says it all.
    const bool steady = ship->path == PATH_LINE && vec_length(ship->acceleration) == 0;
    const bool known = steady || arena->study->problem.settings.predict == PREDICT_PATH;
    if (ship->path == PATH_DRAWN && !stage->scene->rules.arena.wrap) {
        draw_stroke(arena, ship, pen_dotted(2.2, colour));
        return;
    }
    if (index == 0 && (stage->live || (!stage->history && known)))
        return;
    const double from = stage->history || fleet_in_wave(fleet, index) ? frame : 0;
    double ahead = frames_in_view(arena, ship, fleet_at(fleet, index, from).position);
    if (stage->scene->rules.arena.wrap ||
        (stage->history && (ship->path == PATH_DODGE || ship->path == PATH_PLAYED)))
        ahead = fmin(ahead, TRAIL_FRAMES);
    const double end = ship->path == PATH_PLAYED ? ship->input.count : fleet_leaves(fleet, index);
    draw_true_path(arena, index, from, fmin(from + ahead, end), pen_dotted(2.2, colour));
}

static void draw_expected_path(Arena *arena) {
    const Study *study = arena->study;
    const Ship *target = &arena->stage->scene->rules.target;
    Ship expected = *target;
    if (study->problem.settings.predict == PREDICT_STRAIGHT)
        expected = (Ship){.path = PATH_LINE, .velocity = study->problem.target.velocity};
    const double length = frames_in_view(arena, &expected, target->position);
    if (!(length > 0))
        return;
    const bool straight = study->problem.settings.predict == PREDICT_STRAIGHT;
    const double step = straight ? length : sample_step(length, MOST_POINTS);
    const int count = (int)clamp(ceil(length / step), 1, MOST_POINTS) + 1;
    Vec2 points[MOST_POINTS + 1];
    for (int i = 0; i < count; i++)
        points[i] = arena_point(arena, study_predicted(study, i * step));
    draw_curve(arena->list, points, count, pen_dashed(1.4, arena->theme->target));
}

// Each path is named where the two have parted the most, while both are still in view.
static void name_the_paths(Arena *arena) {
    const Study *study = arena->study;
    const Rect room = rect_inset(arena->lens.box, 30, 30);
    double best = 0;
    double apart = 14;
    for (int i = 1; i <= 24; i++) {
        const double t = study->frames * 1.5 * i / 24;
        const Vec2 expected = arena_point(arena, study_predicted(study, t));
        const Vec2 real = arena_point(arena, study_ship(study, 0, t).position);
        if (rect_has(room, expected) && rect_has(room, real) &&
            vec_distance(expected, real) > apart) {
            apart = vec_distance(expected, real);
            best = t;
        }
    }
    if (best == 0)
        return;
    const Vec2 expected = study_predicted(study, best);
    const Vec2 real = study_ship(study, 0, best).position;
    arena_note(arena, expected, vec_sub(expected, real), arena->theme->target, "expected path");
    arena_note(arena, real, vec_sub(real, expected), arena->theme->target, "true path");
}

void arena_paths(Arena *arena) {
    const Stage *stage = arena->stage;
    const Rules *rules = &stage->scene->rules;
    if (arena->list->muted)
        return;
    if (rules->arena.wrap) {
        const Vec2 corner = arena_point(arena, vec(rules->arena.x, rules->arena.y));
        draw_frame(arena->list,
                   rect(corner.x, corner.y, rules->arena.width * arena->lens.zoom,
                        rules->arena.height * arena->lens.zoom),
                   0, 1.2, arena->theme->soft);
        arena_note(arena, vec(rules->arena.x + rules->arena.width / 2, rules->arena.y), vec(0, -1),
                   arena->theme->soft, "the edges wrap");
    }
    for (int i = fleet_count(arena->study->fleet) - 1; i >= 0; i--)
        draw_ship_path(arena, i);
    if (stage->moment.frame > 0)
        draw_line(arena->list, arena_point(arena, rules->shooter.position),
                  arena_point(arena, study_shooter(arena->study, stage->moment.frame)),
                  pen_solid(2, colour_fade(arena->theme->shooter, 0.35)));
    if (stage->history)
        return;
    draw_expected_path(arena);
    if (study_motion_differs(arena->study))
        name_the_paths(arena);
}
