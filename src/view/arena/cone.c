// Time as height. The reach at every time makes a cone, and each meeting is a place where the
// target's path goes through it. Gravity, drag and a current bend the cone, so it is drawn as a
// stack of level circles, which the tilt makes ellipses. Times here are the solver's.
#include "view/arena/layers.h"
#include "view/kit/glossary.h"
#include "view/kit/marks.h"

enum { WEDGES = 72, BANDS = 20, ALONG = 64, MOST_NAMED = 3, MOST_SLICES = 12 };
static const double MEETING_SIZE = 6.5;
// How opaque the surface is where it faces the viewer, and how much more at its outline and on its
// shaded side.
static const double FACING = 0.035, GRAZING = 0.15, SHADED = 0.05;

// One circle of the cone on the screen, and how that changes with time.
typedef struct Level {
    Vec2 centre, climb;
    double radius, growth;
} Level;

static double frame_of(const Arena *arena, double t) {
    return rules_wait(&arena->study->scene.rules) + t;
}

static Range times_shown(const Arena *arena) {
    const Range frames = arena->projection.frames;
    return (Range){frames.low < 0 ? frames.low - frame_of(arena, 0) : 0,
                   frames.high - frame_of(arena, 0)};
}

static Vec2 centre_at(const Arena *arena, double t) {
    return arena_at_time(arena, study_reach_centre(arena->study, t), t);
}

static double radius_at(const Arena *arena, double t) {
    return fabs(study_reach(arena->study, t)) * arena->lens.zoom;
}

// `end` is the rim of the half of the cone that it belongs to.
static Level level_at(const Arena *arena, double t, double end) {
    const double step = end * 1e-4;
    const Vec2 centre = centre_at(arena, t);
    const double radius = radius_at(arena, t);
    return (Level){centre, vec_scale(vec_sub(centre_at(arena, t + step), centre), 1 / step), radius,
                   (radius_at(arena, t + step) - radius) / step};
}

static Vec2 level_point(const Arena *arena, const Level *level, double angle) {
    const Vec2 way = vec_at_angle(angle);
    return vec_along(level->centre, vec(way.x, way.y * arena->projection.squash), level->radius);
}

// The viewer sees the outside of the surface where normal·(cos a, sin a) + offset < 0.
typedef struct Facing {
    Vec2 normal;
    double offset;
} Facing;

static Facing facing_of(const Arena *arena, const Level *level) {
    const double squash = arena->projection.squash;
    return (Facing){vec(level->climb.x * squash, level->climb.y), level->growth * squash};
}

// The angles of the far side, whose inside is seen. Its ends are on the cone's outline.
static Range far_side(const Arena *arena, const Level *level) {
    const Facing facing = facing_of(arena, level);
    const double middle = vec_angle(facing.normal);
    const double half = to_degrees(acos(clamp(-facing.offset / vec_length(facing.normal), -1, 1)));
    return (Range){middle - half, middle + half};
}

static void draw_level_arc(Arena *arena, const Level *level, Range angles, Pen pen) {
    Vec2 points[WEDGES + 1];
    for (int i = 0; i <= WEDGES; i++)
        points[i] = level_point(arena, level, mix(angles.low, angles.high, (double)i / WEDGES));
    if (angles.high > angles.low)
        draw_curve(arena->list, points, COUNT(points), pen);
}

// Paler at the back, as if seen through the cone.
static void draw_level(Arena *arena, const Level *level, Pen pen, double behind) {
    const Range back = far_side(arena, level);
    draw_level_arc(arena, level, (Range){back.high, back.low + 360}, pen);
    pen.colour = colour_fade(pen.colour, behind);
    draw_level_arc(arena, level, back, pen);
}

// Like glass, it is clear where it faces the viewer and denser towards its outline.
static double opacity_at(const Arena *arena, const Level *level, double angle) {
    const Facing facing = facing_of(arena, level);
    const Vec2 way = vec_at_angle(angle);
    const double most = vec_length(facing.normal) + fabs(facing.offset);
    const double square_on = (vec_dot(facing.normal, way) + facing.offset) / fmax(most, 1e-300);
    return FACING + GRAZING * pow(1 - fabs(square_on), 2) +
           SHADED * (1 + way.x * (square_on < 0 ? 1 : -1)) / 2;
}

static bool is_straight(const Arena *arena, double end) {
    const Vec2 apex = centre_at(arena, 0), rim = centre_at(arena, end);
    bool straight = true;
    for (int i = 1; i < 7; i++)
        straight &=
            vec_distance(centre_at(arena, end * i / 7), vec_mix(apex, rim, i / 7.0)) < 0.2 &&
            fabs(radius_at(arena, end * i / 7) - radius_at(arena, end) * i / 7) < 0.2;
    return straight;
}

static void draw_surface(Arena *arena, double end, Colour colour, double density) {
    const int bands = is_straight(arena, end) ? 1 : BANDS;
    for (int band = 0; band < bands; band++) {
        const Level from = level_at(arena, end * band / bands, end);
        const Level middle = level_at(arena, end * (band + 0.5) / bands, end);
        const Level to = level_at(arena, end * (band + 1) / bands, end);
        for (int i = 0; i < WEDGES; i++) {
            const double a = 360.0 * i / WEDGES, b = 360.0 * (i + 1) / WEDGES;
            const Vec2 corners[] = {level_point(arena, &from, a), level_point(arena, &to, a),
                                    level_point(arena, &to, b), level_point(arena, &from, b)};
            draw_fill(arena->list, corners, band == 0 ? 3 : 4,
                      colour_fade(colour, density * opacity_at(arena, &middle, (a + b) / 2)));
        }
    }
}

static void draw_outline_of(Arena *arena, double end, Pen pen) {
    Vec2 sides[2][ALONG + 1];
    for (int i = 0; i <= ALONG; i++) {
        const Level level = level_at(arena, end * i / ALONG, end);
        const Range back = far_side(arena, &level);
        // From well above, the circles lie inside one another and there is no outline.
        const bool has_sides = back.high > back.low && back.high - back.low < 359.99;
        sides[0][i] = has_sides ? level_point(arena, &level, back.low) : vec(NAN, NAN);
        sides[1][i] = has_sides ? level_point(arena, &level, back.high) : vec(NAN, NAN);
    }
    for (int side = 0; side < 2; side++) {
        draw_curve(arena->list, sides[side], ALONG + 1, pen);
        labels_expect_line(&arena->labels, sides[side], ALONG + 1);
    }
    const Level rim = level_at(arena, end, end);
    draw_level(arena, &rim, pen, end > 0 ? 1 : 0.45);
    Vec2 ring[ALONG + 1];
    for (int i = 0; i <= ALONG; i++)
        ring[i] = level_point(arena, &rim, 360.0 * i / ALONG);
    labels_expect_line(&arena->labels, ring, COUNT(ring));
}

static void draw_half(Arena *arena, double end) {
    const bool past = end < 0;
    const Colour colour =
        colour_fade(past ? arena->theme->soft : arena->theme->shooter, arena->projection.raised);
    const Level rim = level_at(arena, end, end);
    // A pale colour on a dark panel needs more of itself to be seen.
    draw_surface(arena, end, colour,
                 (past ? 0.45 : 1) * (arena->theme->kind == THEME_DARK ? 1.5 : 1));
    draw_outline_of(arena, end, past ? pen_dashed(1.2, colour) : pen_solid(1.8, colour));
    labels_add(&arena->labels,
               (Tag){.name = past ? "cone-past" : "cone",
                     .anchor = level_point(arena, &rim, past ? 90 : -90),
                     .clearance = 3,
                     .side = vec(0, past ? 1 : -1),
                     .colour = past ? arena->theme->soft : arena->theme->shooter,
                     .title = say_label(arena->terms, past ? N_("the past, added by squaring")
                                                           : N_("where {the bullet} can be")),
                     .quiet = past,
                     .stays = true,
                     .meaning = past
                                    ? N_("t and −t have the same square, so the equation has this "
                                         "second cone too. {The bullet} is never on it.")
                                    : N_("The cone is every place that {the bullet} can get to, at "
                                         "every time. At a lower speed it is narrower.")});
}

// With quadratic drag the reach is no circle, unless the method takes it for one.
static bool has_cone(const Arena *arena) {
    return arena->projection.raised > 0 && !arena->list->muted &&
           arena->study->problem.bullet.air.quadratic == 0;
}

// Each earlier try keeps its slice and its gap.
static void draw_slices(Arena *arena) {
    const Stage *stage = arena->stage;
    const double top = times_shown(arena).high;
    Mark marks[MAX_MARKS];
    const int count = stage->moment.frame > 0 || arena->study->solver->flies_trials
                          ? 0
                          : min_int(marks_choose(stage, marks), MOST_SLICES);
    for (int i = 1; i < count; i++) {
        const double t = stage_step(stage, marks[i].step)->t;
        if (!(t > 0 && t <= top))
            continue;
        const Level level = level_at(arena, t, top);
        draw_level(arena, &level, pen_solid(1, colour_fade(arena->theme->shooter, 0.45)), 0.45);
        if (arena_shows(arena, LAYER_GAP))
            draw_line(arena->list, arena_at_time(arena, study_reach_towards(arena->study, t, t), t),
                      arena_expected_at(arena, t),
                      pen_solid(2.4, colour_fade(arena->theme->gap, 0.7)));
    }
}

void arena_cone(Arena *arena) {
    const Range times = times_shown(arena);
    if (!has_cone(arena))
        return;
    if (times.low < 0)
        draw_half(arena, times.low);
    draw_half(arena, times.high);
    draw_slices(arena);
}

static void draw_expected(Arena *arena, Range times, Pen pen) {
    Vec2 points[ALONG + 1];
    for (int i = 0; i <= ALONG; i++) {
        const double t = mix(times.low, times.high, (double)i / ALONG);
        points[i] = arena_expected_at(arena, t);
    }
    draw_curve(arena->list, points, COUNT(points), pen);
    labels_expect_line(&arena->labels, points, COUNT(points));
}

// The way of a bullet that is aimed at the meeting. It lies in the cone's surface.
static void draw_way_to(Arena *arena, double t, Pen pen) {
    Vec2 points[ALONG + 1];
    for (int i = 0; i <= ALONG; i++) {
        const double on = t * i / ALONG;
        points[i] = arena_at_time(arena, study_reach_towards(arena->study, t, on), on);
    }
    draw_curve(arena->list, points, COUNT(points), pen);
}

// Until the method has found them, their times are the question.
static bool tells_times(const Stage *stage) {
    return stage->moment.step >= stage->timeline.steps || stage_reached(stage, STEP_ROOTS);
}

static void mark_root(Arena *arena, double t, bool real, const char *title) {
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    const Range times = times_shown(arena);
    const Colour colour =
        colour_fade(t < 0 ? arena->theme->soft : arena->theme->gap, arena->projection.raised);
    const Level level = level_at(arena, t, t < 0 ? times.low : times.high);
    const Vec2 at = arena_expected_at(arena, t);
    draw_level(arena, &level, pen_solid(1.2, colour_fade(colour, 0.75)), 0.4);
    if (t > 0 && !study_steers(study))
        draw_way_to(arena, t,
                    pen_dashed(1.4, colour_fade(arena->theme->shooter, arena->projection.raised)));
    if (!arena->projection.rides) {
        const Vec2 foot = arena_on_ground(arena, study_predicted(study, t));
        draw_line(arena->list, at, foot, pen_dotted(1.2, colour_fade(colour, 0.7)));
        draw_polyline(arena->list, &foot, 1, 5, colour_fade(colour, 0.7));
    }
    draw_disc(arena->list, at, MEETING_SIZE + 2, arena->theme->panel);
    draw_disc(arena->list, at, MEETING_SIZE, colour);
    if (!real)
        draw_disc(arena->list, at, MEETING_SIZE - 2.2, arena->theme->panel);
    labels_expect(&arena->labels, rect_around(at, 16, 16));
    // Until its time is told, a ship that is there has the label.
    const bool taken =
        vec_distance(at, arena_ship_at(arena, 0, arena->now)) < TARGET_SIZE && arena_at_rest(arena);
    // The meeting at which the shot hits has that hit's time, as it has everywhere else.
    const double flight = study->explanation.flight;
    const double told = real && shot->hit && fabs(t - flight) < 0.01 * t ? flight : t;
    if (title && (!taken || (real && tells_times(arena->stage))))
        labels_add(&arena->labels,
                   (Tag){.name = "cone-meeting",
                         .anchor = at,
                         .clearance = vec_distance(at, arena_ship_at(arena, 0, study->frames)) <
                                                  TARGET_SIZE &&
                                              shot->hit
                                          ? 23
                                          : MEETING_SIZE + 3,
                         .side = vec(at.x < level.centre.x ? -1 : 1, t < 0 ? -0.3 : 0.4),
                         .colour = t < 0 ? arena->theme->soft : arena->theme->gap,
                         .title = say_label(arena->terms, title),
                         .note = tells_times(arena->stage)
                                     ? say_label(arena->terms, t < 0 ? "t = {t}" : N_("after {t}"),
                                                 AS_TIME("t", told))
                                     : (Label){{0}},
                         .stays = true,
                         .meaning = glossary_template(t < 0 ? TERM_ROOT : TERM_MEETING)});
}

static const char *meeting_title(const Study *study, int index, bool real) {
    static const char *const nth[MOST_NAMED] = {N_("first meeting"), N_("second meeting"),
                                                N_("third meeting")};
    return index >= MOST_NAMED                              ? NULL
           : study->goal != GOAL_MEET && !study->plan.meets ? N_("another heading could meet")
           : !real                                          ? N_("expected meeting")
           : study->roots.count > 1                         ? nth[index]
                                                            : N_("the meeting");
}

// Where the path comes nearest to the cone, which it never enters.
static void mark_no_meeting(Arena *arena, double t) {
    const Vec2 at = arena_expected_at(arena, t);
    labels_add(&arena->labels, (Tag){.name = "no-meeting",
                                     .anchor = at,
                                     .clearance = 5,
                                     .side = vec(at.x < centre_at(arena, t).x ? -1 : 1, 0),
                                     .colour = arena->theme->fault,
                                     .title = say_label(arena->terms, "no meeting"),
                                     .note = say_label(arena->terms, "the path misses the cone"),
                                     .stays = true,
                                     .meaning = N_("{The target} is out of reach at every time.")});
}

bool arena_names_root(const Arena *arena, Vec2 at) {
    const Roots *roots = &arena->study->roots;
    bool named = false;
    if (has_cone(arena) && !arena->stage->conceal && tells_times(arena->stage) &&
        arena_shows(arena, LAYER_AIMS) && !study_prediction_differs(arena->study))
        for (int i = 0; i < min_int(roots->count, MOST_NAMED); i++)
            named |= vec_distance(at, arena_expected_at(arena, roots->at[i])) < TARGET_SIZE;
    return named;
}

void arena_roots(Arena *arena) {
    const Study *study = arena->study;
    const Roots *roots = &study->roots;
    const QuadraticWork *work = &study->trace.quadratic;
    const Range times = times_shown(arena);
    if (!has_cone(arena) || arena->stage->conceal)
        return;
    const Colour colour = colour_fade(arena->theme->target, arena->projection.raised);
    const bool real = !study_prediction_differs(study);
    if (times.low < 0)
        draw_expected(arena, (Range){times.low, 0}, pen_dashed(1.4, colour));
    // The path is heavier while it is inside the cone, where the target is within reach.
    for (int i = 0; i < roots->count && roots->at[i] < times.high; i++) {
        const double next = fmin(i + 1 < roots->count ? roots->at[i + 1] : INFINITY, times.high);
        if (study_bdif(study, (roots->at[i] + next) / 2) < 0)
            draw_expected(arena, (Range){roots->at[i], next}, pen_solid(real ? 5.5 : 3, colour));
    }
    for (int i = 0; i < work->root_count; i++)
        if (work->roots[i] < 0 && work->roots[i] > times.low)
            mark_root(arena, work->roots[i], false, N_("a false root"));
    for (int i = 0; i < roots->count && roots->at[i] <= times.high; i++)
        mark_root(arena, roots->at[i], real, meeting_title(study, i, real));
    if (roots->count == 0 && real && study->goal == GOAL_MEET && tells_times(arena->stage))
        mark_no_meeting(arena, 0.85 * times.high);
}
