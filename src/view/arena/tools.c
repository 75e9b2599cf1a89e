// Handles that apply only sometimes: the sinusoid's shape, the aim by hand, and the time marker.
#include "base/number.h"
#include "study/paths/sideways.h"
#include "view/arena/handle.h"
#include "view/arena/layers.h"
#include "view/kit/glossary.h"

static const double AIM_LENGTH = 120;

static void set_within_limits(const Arena *arena, const char *key, double value) {
    const Range limits = param_find(key)->limits;
    if (value >= limits.low && value <= limits.high)
        stage_set(arena->stage, key, value);
}

// Returns how far it was dragged along `axis`, in the world; NaN when it was not.
static double shape_handle(Arena *arena, const char *name, Vec2 world, Vec2 axis, Vec2 side,
                           const char *text) {
    const Vec2 at = arena_on_ground(arena, world);
    const Handle handle = handle_take(arena, name, at, 10);
    handle_describe(arena, N_("Shape of the weave"), N_("Drag to change the shape of the weave."));
    if (handles_in_use(arena))
        ring_draw(arena->ui, at, handle.touch, arena->theme->sine);
    // A wave fills a narrow arena with ships and their names.
    const bool crowded = arena->stage->scene->rules.wave.count > 0 && arena->lens.box.w < 480;
    if (!crowded || handle_attended(handle.touch))
        labels_add(&arena->labels, (Tag){.name = "path-handle",
                                         .anchor = at,
                                         .clearance = 8,
                                         .side = side,
                                         .colour = arena->theme->sine,
                                         .quiet = true,
                                         .stays = true,
                                         .title = label("%s", text)});
    return handle.moved ? vec_dot(vec_sub(arena_ground_under(arena, handle.to), world), axis) : NAN;
}

static void sine_handles(Arena *arena) {
    const Ship *ship = &arena->stage->scene->rules.target;
    const SineGuide guide = history_sine_guide(ship);
    const Pen pen = pen_solid(1, colour_fade(arena->theme->sine, 0.7));
    draw_line(arena->list, arena_on_ground(arena, guide.centre),
              arena_on_ground(arena, guide.repeat), pen);
    draw_line(arena->list, arena_on_ground(arena, guide.crest),
              arena_on_ground(arena, vec_along(guide.crest, guide.across, -ship->sine.amplitude)),
              pen);
    const Vec2 back = vec_scale(guide.across, -1);
    const double offset =
        shape_handle(arena, "handle.sine.centre", vec_mix(guide.centre, guide.repeat, 0.5),
                     guide.across, back, tr("centre line"));
    const double longer =
        shape_handle(arena, "handle.sine.wavelength", guide.repeat, guide.along, back,
                     say_label(arena->terms, "wavelength {length}",
                               AS_LENGTH("length", guide.wavelength, DECIMALS(1)))
                         .text);
    const double higher =
        shape_handle(arena, "handle.sine.amplitude", guide.crest, guide.across, guide.across,
                     say_label(arena->terms, "amplitude {length}",
                               AS_LENGTH("length", ship->sine.amplitude, DECIMALS(1)))
                         .text);
    set_within_limits(arena, "target.sine.offset",
                      handle_length(arena, ship->sine.offset - offset));
    set_within_limits(arena, "target.sine.scale",
                      number_round(handle_length(arena, guide.wavelength + longer) / (2 * PI), 2));
    set_within_limits(arena, "target.sine.amplitude",
                      handle_length(arena, ship->sine.amplitude + higher));
}

static void aim_handle(Arena *arena) {
    const Rules *rules = &arena->stage->scene->rules;
    const Rect box = arena->lens.box;
    const Vec2 origin = arena_point(arena, rules->shooter.position);
    const Vec2 along = arena_way(arena, rules->hand_angle);
    const Vec2 at = vec_along(origin, along, AIM_LENGTH);
    const Handle handle = handle_take(arena, "handle.aim", at, 12);
    handle_describe(arena, N_("Your aim"), N_("Drag to aim. Hold Shift for round numbers."));
    if (arena->stage->moment.frame == 0)
        draw_line(arena->list, origin, vec_along(origin, along, box.w + box.h),
                  pen_dashed(1.8, arena->theme->shooter));
    ring_draw(arena->ui, at, handle.touch, arena->theme->shooter);
    labels_add(&arena->labels,
               (Tag){.name = "your-aim",
                     .anchor = at,
                     .clearance = 10,
                     .side = vec_scale(vec_perp(along), -1),
                     .colour = arena->theme->shooter,
                     .title = say_label(arena->terms,
                                        arena->study->goal == GOAL_PASS ? N_("heading {angle}")
                                                                        : N_("your aim {angle}"),
                                        AS_DIRECTION("angle", rules->hand_angle, DECIMALS(1))),
                     .stays = true});
    const double step = arena->ui->input.shift ? 5 : 0.1;
    const double keys = handle.touch.nudge.x + handle.touch.nudge.y;
    const double angle =
        keys != 0 ? rules->hand_angle + keys * fmax(step, 0.5)
                  : vec_angle(vec_sub(arena_under(arena, handle.to), rules->shooter.position));
    if (handle.moved)
        stage_set(arena->stage, "hand.angle",
                  number_round(angle_wrap(round(angle / step) * step), 1));
}

// On its path, or on its track over the ground when it stands still.
static Vec2 marker_at(const Arena *arena, double frame) {
    return arena->projection.raised > 0
               ? arena_ship_at(arena, 0, frame)
               : arena_on_ground(arena, study_ship(arena->study, 0, frame).position);
}

// The time at which the target's path comes nearest to a place on the screen.
static double nearest_time(const Arena *arena, Vec2 point, double now) {
    enum { TRIES = 600 };
    const double span = fmin(fmax(2 * arena->stage->timeline.frames, 1.5 * now), MAX_FRAMES);
    double best = now;
    double least = INFINITY;
    for (int i = 0; i <= TRIES; i++) {
        const double t = span * i / TRIES;
        // Where the path passes twice, the nearer time wins.
        const double distance = vec_distance(point, marker_at(arena, t)) + 8 * fabs(t - now) / span;
        if (distance < least) {
            least = distance;
            best = t;
        }
    }
    return number_round(best, arena->ui->input.shift ? 0 : number_decimals(span / 100));
}

static void time_marker(Arena *arena) {
    const double t = arena->stage->scene->view.probe;
    const Colour ink = arena->theme->ink;
    const PathState state = study_ship(arena->study, 0, t);
    const Vec2 at = marker_at(arena, t);
    const Vec2 arrow = vec_scale(vec_unit(state.velocity), vec_length(state.velocity) > 0 ? 64 : 0);
    const Vec2 tip = vec_add(at, arena_vector(arena, arrow)),
               corner = vec_add(at, arena_vector(arena, vec(arrow.x, 0)));
    draw_arrow(arena->list, at, corner, pen_solid(1.4, arena->theme->soft));
    draw_arrow(arena->list, corner, tip, pen_solid(1.4, arena->theme->soft));
    draw_arrow(arena->list, at, tip, pen_solid(2, ink));
    const Handle handle = handle_take(arena, "handle.probe", at, 11);
    handle_describe(arena, N_("Time marker"), glossary_template(TERM_TIME_MARKER));
    ring_draw(arena->ui, at, handle.touch, ink);
    labels_add(&arena->labels, (Tag){.name = "time-marker",
                                     .anchor = at,
                                     .clearance = 11,
                                     .side = vec(state.velocity.x > 0 ? -1 : 1, 0),
                                     .colour = ink,
                                     .title = say_label(arena->terms, "t = {t:bare}: {at:bare}",
                                                        AS_TIME("t", stage_clock(arena->stage, t)),
                                                        AS_POINT("at", state.position)),
                                     .note = say_label(arena->terms, "vx {vx:bare}, vy {vy:bare}",
                                                       AS_SPEED("vx", state.velocity.x),
                                                       AS(DIM_VY, "vy", state.velocity.y)),
                                     .stays = true});
    if (handle.touch.dragged)
        stage_set(arena->stage, "view.probe", nearest_time(arena, handle.touch.centre, t));
    else if (handle.moved)
        stage_set(arena->stage, "view.probe",
                  clamp(t + handle.touch.nudge.x + handle.touch.nudge.y, 0, MAX_FRAMES));
}

// Of a path drawn in one stroke, only the point at hand has a handle.
static void waypoint_handles(Arena *arena) {
    enum { MOST_SHOWN = 24 };
    const Ship *ship = &arena->stage->scene->rules.target;
    Ui *ui = arena->ui;
    int nearest = -1;
    double least = 24;
    for (int i = 0; i < ship->points.count && !ui_dragging(ui); i++) {
        const double distance = vec_distance(
            ui->input.pointer, arena_on_ground(arena, vec_add(ship->position, ship->points.at[i])));
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    double *at_hand = ui_slot(ui, "waypoint");
    if (!ui_dragging(ui))
        *at_hand = nearest;
    const bool few = ship->points.count <= MOST_SHOWN;
    const int first = few ? 0 : (int)*at_hand, last = few ? ship->points.count - 1 : first;
    for (int i = max_int(first, 0); i <= last && i < ship->points.count; i++) {
        const Vec2 at = arena_on_ground(arena, vec_add(ship->position, ship->points.at[i]));
        const Handle handle = handle_take(arena, label("handle.waypoint.%d", i).text, at, 9);
        handle_describe(arena, N_("Point of the path"),
                        N_("Drag to move this point. The Delete key removes it."));
        ring_draw(arena->ui, at, handle.touch, arena->theme->target);
        const Vec2 to = vec_sub(arena_ground_under(arena, handle.to), ship->position);
        const bool removed = handle_deleted(ui, handle.touch);
        if (handle.moved || removed)
            stage_ask(arena->stage, (Request){.kind = REQUEST_WAYPOINT,
                                              .waypoint = i,
                                              .point = removed ? vec(NAN, NAN)
                                                               : vec(handle_length(arena, to.x),
                                                                     handle_length(arena, to.y))});
    }
}

void arena_tools(Arena *arena) {
    const Stage *stage = arena->stage;
    const Rules *rules = &stage->scene->rules;
    if (stage->live)
        return;
    // A figure of the search, a crowded wave and the cone are calmer without the sinusoid's
    // measurements.
    const bool subject = stage_tab(stage) == PLOT_SHIP && stage_ship(stage) == 0;
    if (ship_type(&rules->target)->weaves && vec_length(rules->target.velocity) > 0 &&
        (subject || (stage_interactive(stage) && rules->wave.count == 0 &&
                     stage->moment.frame == 0 && arena->projection.raised == 0)))
        sine_handles(arena);
    if (ship_type(&rules->target)->drawn && handles_in_use(arena) && !arena->ground.held)
        waypoint_handles(arena);
    if (rules_by_hand(rules))
        aim_handle(arena);
    if (stage->scene->view.probe >= 0)
        time_marker(arena);
}
