// The burst bot's three states, with the present one lit, over a strip of its whole run.
#include "draw/paragraph.h"
#include "study/modes/mode.h"
#include "view/kit/series.h"
#include "view/modes/burst/burst.h"

#include <assert.h>

enum { LEAST_FRAMES = 60 };
// Thinking takes one frame, which must be seen however long the run is.
static const double LEAST_BAR = 2.5;

static Label state_note(const Stage *stage, const BotFrame *bot, BotState state) {
    static const char *const notes[] = {N_("looks around"), N_("plans {n} {n|aim|aims}"),
                                        N_("cannot look")};
    static_assert(COUNT(notes) == BOT_STATE_COUNT, "every state has its note");
    const bool firing = state == BOT_SHOOTING && bot->state == state;
    return say_label(&stage->scene->terms, firing ? N_("{spent} of {planned} fired") : notes[state],
                     AS_NUMBER("n", stage->scene->rules.burst.shots),
                     AS_NUMBER("spent", bot->spent), AS_NUMBER("planned", bot->planned));
}

static void draw_state(Ui *ui, Rect box, const char *name, const char *note, bool lit) {
    const Theme *theme = ui->theme;
    draw_box(ui->list, box, 9, lit ? theme->shooter : theme->control);
    box = rect_inset(box, 4, (box.h - 38) / 2);
    draw_text_in(ui->list, cut_top(&box, 20), ALIGN_CENTRE, font_bold(15),
                 lit ? theme->panel : theme->ink, name);
    draw_text_in(ui->list, box, ALIGN_CENTRE, font_regular(13), lit ? theme->panel : theme->soft,
                 note);
}

static void draw_machine(Ui *ui, const Stage *stage, Rect box) {
    const BotFrame *bot = &history_frame(stage->history, stage->moment.frame)->bot;
    const double width = fmin(140, box.w * 0.36);
    const double height = clamp(box.h * 0.32, 42, 54);
    box = rect_inset(box, fmax(0, box.w - 460) / 2, fmax(0, box.h - 190) / 2);
    const Rect places[] = {[BOT_SEARCHING] = {box.x, box.y, width, height},
                           [BOT_THINKING] = {rect_right(box) - width, box.y, width, height},
                           [BOT_SHOOTING] = {rect_centre(box).x - width / 2,
                                             rect_bottom(box) - height, width, height}};
    for (BotState state = 0; state < BOT_STATE_COUNT; state++)
        draw_state(ui, places[state], tr(burst_state_title(state)),
                   state_note(stage, bot, state).text, state == bot->state);

    explain_term(ui, stage, TERM_VIEW, places[BOT_SEARCHING]);
    explain_term(ui, stage, TERM_LEAD, places[BOT_THINKING]);
    explain_term(ui, stage, TERM_BURST, places[BOT_SHOOTING]);

    const Pen pen = pen_solid(1.6, ui->theme->soft);
    const Font font = font_regular(13);
    const Rect between = rect(box.x + width + 4, box.y, box.w - 2 * width - 8, 15);
    const double level = box.y + height / 2 + 2;
    draw_arrow(ui->list, vec(between.x, level), vec(rect_right(between), level), pen);
    draw_text_in(ui->list, between, ALIGN_CENTRE, font, ui->theme->soft, tr("sees it"));
    const Rect low = places[BOT_SHOOTING];
    const Vec2 right = vec(rect_centre(places[BOT_THINKING]).x + 10, rect_centre(low).y - 8);
    const Vec2 left = vec(rect_centre(places[BOT_SEARCHING]).x - 10, right.y);
    draw_line(ui->list, vec(right.x, box.y + height + 4), right, pen);
    draw_arrow(ui->list, right, vec(rect_right(low) + 4, right.y), pen);
    draw_line(ui->list, vec(low.x - 4, left.y), left, pen);
    draw_arrow(ui->list, left, vec(left.x, box.y + height + 4), pen);
    const double side = low.x - box.x - 6;
    draw_text_in(ui->list, rect(rect_right(low) + 6, right.y + 5, side, 15), ALIGN_CENTRE, font,
                 ui->theme->soft, tr("aims ready"));
    draw_text_in(ui->list, rect(box.x, left.y + 5, side, 15), ALIGN_CENTRE, font, ui->theme->soft,
                 tr("all fired"));
}

// The stretches of time that the bot spends in one state. Those that would touch are one bar.
static void draw_lane(Ui *ui, const Stage *stage, const Plot *plot, BotState state, Range frames,
                      Colour colour) {
    const double lane = plot->area.h / BOT_STATE_COUNT;
    Rect bar = rect(0, plot->area.y + (int)state * lane + 2, 0, lane - 4);
    for (int frame = (int)frames.low; frame < frames.high; frame++) {
        if (history_frame(stage->history, frame)->bot.state != state)
            continue;
        const double left = plot_point(plot, frame, 0).x;
        if (bar.w > 0 && left > rect_right(bar) + 0.5) {
            draw_box(ui->list, bar, 1, colour);
            bar.w = 0;
        }
        bar.x = bar.w > 0 ? bar.x : left;
        bar.w = fmax(plot_point(plot, frame + 1, 0).x - bar.x, LEAST_BAR);
    }
    if (bar.w > 0)
        draw_box(ui->list, bar, 1, colour);
}

// A lane for each state over the whole run, so that the time spent blind can be seen. What is still
// to come is faint.
static void draw_strip(Ui *ui, const Stage *stage, Rect box) {
    const Range frames = series_span(stage, (Range){0, fmax(stage->timeline.frames, LEAST_FRAMES)});
    const double end = fmin(frames.high, stage->timeline.frames);
    const double now = clamp(floor(stage->moment.frame) + 1, frames.low, end);
    double names = 0;
    for (BotState state = 0; state < BOT_STATE_COUNT; state++)
        names =
            fmax(names, draw_text_width(ui->list, font_regular(13), tr(burst_state_title(state))));
    Plot plot = plot_axes(ui, box, axis_of(&stage->scene->terms, DIM_TIME, frames, tr("time")),
                          (Axis){.range = {0, BOT_STATE_COUNT}, .whole = true}, names + 12);
    plot.spanned = true;
    const double lane = plot.area.h / BOT_STATE_COUNT;
    const Colour colour = ui->theme->shooter;
    for (BotState state = 0; state < BOT_STATE_COUNT && !ui->list->muted; state++) {
        draw_text_in(ui->list, rect(box.x, plot.area.y + (int)state * lane, names + 8, lane),
                     ALIGN_LEFT, font_regular(13), ui->theme->soft, tr(burst_state_title(state)));
        if (!stage->conceal)
            draw_lane(ui, stage, &plot, state, (Range){now, end}, colour_fade(colour, 0.25));
        draw_lane(ui, stage, &plot, state, (Range){frames.low, now}, colour);
    }
    series_cursor(ui, stage, "plot.states", &plot, NAN, colour);
}

void burst_states_view(Ui *ui, const Stage *stage, Rect box) {
    box = panel_begin(ui, box, tr("What the bot is doing"), NULL);
    if (box.h >= 260)
        panel_subtitle(ui, &box,
                       tr("The bot is in one of these states at a time. The strip records them, as "
                          "seen in the picture."));
    cut_top(&box, 4);
    if (box.h >= 215) {
        draw_strip(ui, stage, cut_bottom(&box, 93));
        cut_bottom(&box, 14);
    }
    cut_bottom(&box, 4);
    draw_machine(ui, stage, box);
}
