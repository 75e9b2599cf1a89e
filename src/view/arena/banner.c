#include "view/arena/banner.h"

#include "draw/paragraph.h"
#include "study/words/world.h"

static Banner words_for(const Stage *stage) {
    const Rules *rules = &stage->scene->rules;
    const Ship *target = &rules->target;
    const bool interactive = stage_interactive(stage);
    if (stage->live)
        return (Banner){.text = label("Steer with the pointer or the arrow keys. Space stops.")};
    if (interactive && target->path == PATH_DRAWN && target->points.count == 0)
        return (Banner){.text = label("Drag across the arena to draw the target’s path.")};
    if (interactive && target->path == PATH_PLAYED && stage->moment.frame >= target->input.count)
        return (Banner){.text = label("You steer the target."),
                        .command = "live",
                        .button = label("%s", target->input.count > 0 ? "Go on" : "Start"),
                        .tip = sentence("Steer with the pointer or the arrow keys (L)")};
    if (stage->history && target->path != PATH_PLAYED &&
        stage->moment.frame >= stage->timeline.frames &&
        stage->timeline.frames < history_suggested_frames(rules))
        return (Banner){.text = label("Stopped early: so many shots are too costly to solve.")};
    const Fault fault = stage_fault(stage);
    const Badge badge = stage_badge(stage);
    return (Banner){.text = badge.cause,
                    .outcome = badge.outcome,
                    .tone = badge.tone,
                    .fault = fault.kind != NULL,
                    .command = fault.repair_key && interactive ? "repair" : NULL,
                    .button = fault.repair,
                    .tip = fault.why};
}

static bool hides_a_body(const Arena *arena, Rect box) {
    const Rules *rules = &arena->stage->scene->rules;
    box = rect_inset(box, -14, -14);
    return rect_has(box, arena_point(arena, rules->shooter.position)) ||
           rect_has(box, arena_point(arena, rules->target.position));
}

static Font text_font(const Banner *banner) {
    return banner->outcome.text[0] ? font_regular(14) : font_bold(14);
}

static double width_of(const Arena *arena, const Banner *banner) {
    const bool both = banner->outcome.text[0] && banner->text.text[0];
    return draw_text_width(arena->list, font_bold(14), banner->outcome.text) + (both ? 10 : 0) +
           draw_text_width(arena->list, text_font(banner), banner->text.text) +
           (banner->tone == TONE_NEUTRAL ? 29 : 47) +
           (banner->command ? ui_button_width(arena->ui, banner->button.text) : 0);
}

Banner banner_place(Arena *arena) {
    const Stage *stage = arena->stage;
    Banner banner = words_for(stage);
    Rect room = rect_inset(arena->lens.box, 10, 10);
    if (stage->history) {
        banner.score = explain_world_score(history_tally(stage->history, stage->moment.frame));
        Rect row = cut_top(&room, 32);
        banner.score_box =
            cut_left(&row, draw_text_width(arena->list, font_bold(15), banner.score.text) + 25);
        labels_block(&arena->labels, banner.score_box);
        cut_top(&room, 6);
    }
    // The sentence gives the cause too.
    if (banner.outcome.text[0] && width_of(arena, &banner) > room.w)
        banner.text = (Label){0};
    if (banner.text.text[0] || banner.outcome.text[0]) {
        banner.box = rect(room.x, room.y, fmin(width_of(arena, &banner), room.w), 36);
        // Each of the two can be in the way for two rows.
        for (int row = 0; row < 4 && hides_a_body(arena, banner.box); row++)
            banner.box.y += banner.box.h;
        labels_block(&arena->labels, banner.box);
    }
    return banner;
}

void banner_draw(const Arena *arena, const Banner *banner) {
    Ui *ui = arena->ui;
    const Theme *theme = arena->theme;
    if (banner->score.text[0]) {
        ui_card(ui, banner->score_box);
        draw_text_in(arena->list, banner->score_box, ALIGN_CENTRE, font_bold(15), theme->ink,
                     banner->score.text);
    }
    if (!banner->text.text[0] && !banner->outcome.text[0])
        return;
    const Colour colour = banner->tone == TONE_MISS ? theme->fault : theme->ink;
    Rect box = banner->box;
    draw_box(arena->list, box, 8, theme->panel);
    draw_frame(arena->list, box, 8, 1.2, colour);
    box = rect_inset(box, 5, 5);
    cut_left(&box, 7);
    if (banner->tone == TONE_HIT)
        draw_tick(arena->list, vec(cut_left(&box, 18).x + 5, rect_centre(box).y), 5,
                  pen_solid(2, colour));
    if (banner->tone == TONE_MISS)
        draw_cross(arena->list, vec(cut_left(&box, 18).x + 5, rect_centre(box).y), 4,
                   pen_solid(2, colour));
    if (banner->command) {
        if (ui_button(ui, banner->fault ? "repair" : "banner.live",
                      cut_right(&box, ui_button_width(ui, banner->button.text)),
                      banner->button.text, LOOK_CHOSEN))
            stage_command(arena->stage, banner->command);
        ui_tip(ui, banner->tip.text);
        cut_right(&box, 4);
    }
    if (banner->outcome.text[0])
        cut_left(&box, draw_text_in(arena->list, box, ALIGN_LEFT, font_bold(14), colour,
                                    banner->outcome.text)
                               .w +
                           10);
    if (banner->text.text[0])
        draw_text_in(arena->list, box, ALIGN_LEFT, text_font(banner), colour, banner->text.text);
}
