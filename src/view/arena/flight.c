// What shapes a flight that is not free: the shooting method's trial shots, the wind, and a guided
// bullet's lines of sight and tightest circle.
#include "study/modes/shots.h"
#include "view/arena/layers.h"
#include "view/kit/glossary.h"
#include "view/kit/marks.h"
#include "view/kit/plot.h"

enum { SIGHTS = 8, MOST_SIGHTS = 14, MOST_WATCHED = 4, MOST_TRIALS = 8 };

static void draw_trial_miss(Arena *arena, const Shot *trial) {
    const Vec2 bullet = arena_shot_at(arena, trial, trial->closest);
    const Vec2 expected = study_predicted(arena->study, trial->closest);
    const Vec2 target = arena_at(arena, expected, trial->closest);
    const Vec2 really = arena_ship_at(arena, 0, trial->closest);
    if (vec_distance(target, really) >= 4)
        arena_ghost(arena, "expected", expected, trial->closest, arena->theme->target);
    draw_line(arena->list, bullet, target, pen_solid(2.2, arena->theme->fault));
    if (!arena_at_rest(arena))
        return;
    labels_add(&arena->labels, (Tag){.name = "trial",
                                     .anchor = vec_mix(bullet, target, 0.5),
                                     .clearance = TARGET_SIZE + 4,
                                     .side = shot_body(trial, trial->closest).velocity,
                                     .colour = arena->theme->fault,
                                     .title = say_label(arena->terms, "trial {n}",
                                                        AS_NUMBER("n", arena->stage->moment.step)),
                                     .note = say_label(arena->terms, "misses by {miss}",
                                                       AS_LENGTH("miss", trial->miss, DIGITS(3))),
                                     .meaning = glossary_template(TERM_TRIAL)});
}

static void draw_trials(Arena *arena) {
    const Moment moment = arena->stage->moment;
    const int last = moment.frame > 0 ? arena->study->trace.count : moment.step;
    for (int step = max_int(1, last - MOST_TRIALS + 1); step <= last; step++) {
        const Shot trial = study_trial(arena->study, step);
        const bool selected = moment.frame == 0 && step == last;
        const double flown = selected ? 1 - (step - moment.glide) : 1;
        arena_track(arena, &trial, 0, flown * trial.closest,
                    pen_dashed(selected ? 2.2 : 1.3,
                               colour_fade(arena->theme->shooter, selected ? 1 : 0.5)));
        if (selected && flown == 1)
            draw_trial_miss(arena, &trial);
        const Vec2 end = shot_position(&trial, trial.closest);
        if (step == 1 && moment.frame > 0 && trial.miss * arena->lens.zoom > TARGET_SIZE) {
            draw_disc(arena->list, arena_at(arena, end, trial.closest), 3, arena->theme->shooter);
            arena_note(arena, "trial-path", arena_shot_at(arena, &trial, 0.6 * trial.closest),
                       vec_sub(end, study_predicted(arena->study, trial.closest)),
                       arena->theme->shooter, tr("first trial shot"));
        }
    }
}

// In a corner, where it cannot be taken for a ship's velocity. `name` is a template.
static void draw_sign(Arena *arena, Vec2 velocity, const char *name) {
    const Label title = say_label(arena->terms, name);
    const Label speed =
        say_label(arena->terms, "{speed}", AS_SPEED("speed", vec_length(velocity), DIGITS(3)));
    const double width = fmax(draw_text_width(arena->list, font_bold(14), title.text),
                              draw_text_width(arena->list, font_regular(14), speed.text));
    const Rect box = labels_claim(&arena->labels, vec(fmax(156, width + 50), 44),
                                  vec(rect_right(arena->lens.box), arena->lens.box.y));
    const Vec2 middle = vec(box.x + 22, rect_centre(box).y),
               way = vec_unit(arena_vector(arena, velocity));
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 at = vec_along(middle, vec_perp(way), 6 * side);
        draw_arrow(arena->list, vec_along(at, way, -16), vec_along(at, way, 16),
                   pen_solid(1.6, arena->theme->soft));
    }
    draw_text(arena->list, vec(box.x + 46, middle.y - 9), ALIGN_LEFT, font_bold(14),
              arena->theme->soft, title.text);
    draw_text(arena->list, vec(box.x + 46, middle.y + 9), ALIGN_LEFT, font_regular(14),
              arena->theme->soft, speed.text);
}

void arena_wind(Arena *arena) {
    const Air air = bullet_as_aimed(arena->study->scene.rules.bullet).air;
    if (arena->list->muted)
        return;
    if (air_drags(&air) && vec_length(air.wind) > 0)
        draw_sign(arena, air.wind, N_("wind"));
    // The velocity triangle has the current as one of its sides.
    if (air_has_current(&air) && !(arena->tooled && stage_shows_triangle(arena->stage)))
        draw_sign(arena, air.current, "{current}");
}

static Vec2 draw_sight(Arena *arena, const Shot *shot, double frame, Pen pen) {
    const Vec2 ends[] = {arena_shot_at(arena, shot, frame), arena_ship_at(arena, 0, frame)};
    draw_curve(arena->list, ends, 2, pen);
    draw_disc(arena->list, ends[0], 2.8, arena->theme->shooter);
    return vec_mix(ends[0], ends[1], 0.5);
}

// While it turns as hard as it can.
static void draw_tightest(Arena *arena, const Shot *shot, double frame) {
    const Bullet *bullet = &arena->study->scene.rules.bullet;
    const double turn = track_turn(shot->track, frame - shot->fired);
    if (bullet->turn == 0 || fabs(turn) < 0.999 * bullet->turn)
        return;
    const Body own = shot_body(shot, frame);
    const double radius = flight_turning_radius(bullet);
    const Vec2 inwards =
        vec_scale(vec_perp(vec_unit(vec_sub(own.velocity, shot->air.current))), copysign(1, turn));
    const Vec2 centre = vec_along(own.position, inwards, radius),
               at = arena_at(arena, centre, frame);
    const Colour colour = arena->theme->shooter;
    arena_circle(arena, at, radius * arena->lens.zoom, colour_fade(colour, 0.055),
                 pen_dashed(1.3, colour));
    if (!arena_at_rest(arena) || arena->stage->history)
        return;
    labels_add(&arena->labels,
               (Tag){.name = "tightest-turn",
                     .anchor = arena_at(arena, vec_along(centre, inwards, radius), frame),
                     .clearance = 5,
                     .side = inwards,
                     .colour = colour,
                     .title = say_plain_label("its smallest circle"),
                     .note = say_label(arena->terms, "radius {radius}",
                                       AS_LENGTH("radius", radius, DECIMALS(1))),
                     .meaning = N_("{The bullet} is turning as sharply as it can. It cannot reach "
                                   "anything that stays inside this circle.")});
}

static void draw_steering(Arena *arena) {
    const Study *study = arena->study;
    const Shot *shot = &study->result.shot;
    const double end = fmin(study->frames, shot->ends), now = fmin(arena->stage->moment.frame, end);
    const double limit = study->scene.rules.bullet.turn;
    // A bullet that circles would cover the picture with them.
    const double shown = fmin(end - shot->fired, limit > 0 && !shot->hit ? 360 / limit : INFINITY);
    if (!(now > shot->fired))
        return;
    const double every = nice_step(shown / SIGHTS / 1.5);
    for (int i = 0; i < MOST_SIGHTS && i * every < fmin(now - shot->fired, shown); i++) {
        const Vec2 middle = draw_sight(arena, shot, shot->fired + i * every,
                                       pen_solid(1, colour_fade(arena->theme->soft, 0.6)));
        if (i == 0)
            labels_add(
                &arena->labels,
                (Tag){.name = "sight-lines",
                      .anchor = middle,
                      .clearance = 4,
                      .side = vec_scale(study->problem.target.velocity, -1),
                      .colour = arena->theme->soft,
                      .title = say_plain_label("lines of sight"),
                      .note = say_label(arena->terms, "every {t}", AS_TIME("t", every)),
                      .quiet = true,
                      .stays = true,
                      .meaning = N_("A line of sight goes from {the bullet} to {the target}. If it "
                                    "keeps its direction and gets shorter, the two must meet.")});
    }
    if (now < end)
        draw_sight(arena, shot, now, pen_solid(1.6, arena->theme->soft));
    if (now < end || !shot->hit)
        draw_tightest(arena, shot, now);
}

static void draw_volley(Arena *arena) {
    const History *history = arena->stage->history;
    const double now = arena->stage->moment.frame;
    const int fired = history_flying(history, now).end;
    for (int i = max_int(0, fired - MOST_WATCHED); i < fired; i++) {
        const Round *round = history_round(history, i);
        if (!round->track || now < round->shot.fired || now >= round->decided)
            continue;
        draw_sight(arena, &round->shot, now, pen_solid(1, colour_fade(arena->theme->soft, 0.6)));
        arena_track(arena, &round->shot, round->shot.fired, now,
                    pen_solid(1.2, colour_fade(arena->theme->shooter, 0.3)));
    }
}

void arena_flight(Arena *arena) {
    const Air *air = &arena->study->problem.bullet.air;
    if (arena->list->muted)
        return;
    arena_wind(arena);
    if (arena->stage->history) {
        draw_volley(arena);
        return;
    }
    if (arena->study->solver->flies_trials && (air_drags(air) || arena->stage->moment.frame == 0))
        draw_trials(arena);
    if (study_steers(arena->study))
        draw_steering(arena);
}
