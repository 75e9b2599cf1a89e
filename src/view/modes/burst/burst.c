// The burst bot's row: its cone, sightings and plan in the arena, and its settings.
#include "view/modes/burst/burst.h"

static void draw_plan(Arena *arena, const Frame *frame, Vec2 origin) {
    const BotFrame *bot = &frame->bot;
    const Theme *theme = arena->theme;
    for (int i = 0; i < 2; i++) {
        if (bot->sightings[i].frame < 0)
            continue;
        const Vec2 at = arena_on_ground(arena, bot->sightings[i].position);
        draw_diamond(arena->list, at, 6, theme->target);
        draw_diamond(arena->list, at, 3.5, theme->panel);
        labels_add(&arena->labels,
                   (Tag){.name = i ? "second-look" : "first-look",
                         .anchor = at,
                         .clearance = 14,
                         .side = vec(1, i ? 0.5 : -0.5),
                         .colour = theme->target,
                         .quiet = true,
                         .title = say_plain_label(i ? N_("second look") : N_("first look"))});
    }
    Vec2 drawn = vec(INFINITY, INFINITY);
    for (int i = bot->spent; i < bot->planned; i++) {
        const Round *round = history_round(arena->stage->history, bot->first_round + i);
        const Vec2 aim = arena_on_ground(arena, round->aim);
        draw_line(arena->list, origin, aim, pen_dashed(1.1, colour_fade(theme->shooter, 0.6)));
        // Aims that are nearer than a ship's length share one drawing.
        if (vec_distance(aim, drawn) > 20) {
            draw_ship(arena->list, aim, vec_angle(round->believed.velocity), 10, theme->target,
                      true);
            drawn = aim;
        }
        if (i == bot->planned - 1)
            arena_tag(arena, "plan", round->aim, 13, vec_sub(aim, origin), theme->target,
                      say_label(&arena->stage->scene->terms, "{n} planned {n|aim|aims}",
                                AS_NUMBER("n", i + 1 - bot->spent))
                          .text);
    }
}

static void overlay(Arena *arena) {
    const Stage *stage = arena->stage;
    const Frame *frame = history_frame(stage->history, stage->moment.frame);
    const Vec2 origin = arena_on_ground(arena, study_shooter(arena->study, stage->moment.frame));
    const double angle = history_angle(stage->history, stage->moment.frame);
    const Rect box = arena->lens.box;
    const double cone = arena->stage->scene->rules.burst.cone;
    const double far = fmin(vec_distance(origin, rect_centre(box)) + box.w + box.h, 1e6);
    const Colour colour = arena->theme->shooter;
    if (frame->bot.state != BOT_SHOOTING) {
        draw_sector(arena->list, origin, far, angle - cone / 2, cone, colour_fade(colour, 0.09));
        for (int side = -1; side <= 1; side += 2)
            draw_line(arena->list, origin,
                      vec_along(origin, vec_at_angle(angle + side * cone / 2), far),
                      pen_solid(1, colour_fade(colour, 0.5)));
        mode_note(arena, "bot",
                  vec_along(frame->shooter, vec_at_angle(angle), 120 / arena->lens.zoom),
                  vec_at_angle(angle), colour, tr("what it sees"), TERM_VIEW);
    }
    draw_plan(arena, frame, origin);
}

static void settings(const Form *form) {
    static const char *const keys[] = {"burst.shots", "burst.interval", "burst.sweep",
                                       "burst.cone"};
    for (int i = 0; i < COUNT(keys); i++)
        form_slider(form, keys[i]);
}

static void more_settings(const Form *form) {
    form_slider(form, "burst.angle");
}

const ModeView burst_view = {.plot = burst_states_view,
                             .overlay = overlay,
                             .settings = settings,
                             .more_settings = more_settings,
                             .subject = true};
