// The sentence for the present moment, the playback buttons and the scrubber.
#include "base/number.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "view/panels.h"

// Narrower than this, the scrubber gets a row of its own.
static const double ONE_ROW = 640;

double transport_height(double width) {
    return width < ONE_ROW ? 178 : 132;
}

static double search_share(Timeline timeline) {
    return timeline.steps > 0 ? clamp(timeline.steps * 0.08, 0.2, 0.62) : 0;
}

static double share_of(Timeline timeline, double step, double frame) {
    const double search = search_share(timeline);
    return frame > 0 || timeline.steps == 0 ? mix(search, 1, frame / timeline.frames)
                                            : search * step / timeline.steps;
}

static void seek_share(const Stage *stage, double share) {
    const Timeline timeline = stage->timeline;
    const double search = search_share(timeline);
    // The last step keeps a little of the flight's room, so that it is easy to land on.
    if (timeline.steps > 0 && share <= search + 0.012) {
        stage_seek(stage, (int)lround(share / search * timeline.steps), 0);
        return;
    }
    const double frame = (share - search) / (1 - search) * timeline.frames;
    stage_seek(stage, timeline.steps,
               share >= 1 ? timeline.frames
                          : number_round(frame, number_decimals(timeline.frames / 40)));
}

static void draw_track(Ui *ui, const Stage *stage, Vec2 left, Vec2 right, Touch touch) {
    const Theme *theme = ui->theme;
    const Timeline timeline = stage->timeline;
    const Moment moment = stage->moment;
    const Vec2 join = vec_mix(left, right, search_share(timeline));
    const Vec2 knob = vec_mix(left, right, share_of(timeline, moment.glide, moment.frame));
    const bool flying = moment.frame > 0 || timeline.steps == 0;
    draw_line(ui->list, knob, right, pen_solid(4, theme->border));
    if (flying)
        draw_line(ui->list, join, knob, pen_solid(4, theme->shooter));
    if (timeline.steps > 0)
        draw_line(ui->list, left, flying ? join : knob, pen_solid(4, theme->target));
    const int stride = (join.x - left.x) / max_int(timeline.steps, 1) >= 10 ? 1 : timeline.steps;
    for (int step = stride; step <= timeline.steps && step > 0; step += stride) {
        const Vec2 at = vec_mix(left, right, share_of(timeline, step, 0));
        draw_polyline(ui->list, &at, 1, 8, step <= moment.step ? theme->target : theme->track);
    }
    draw_disc(ui->list, knob, touch.hover || touch.held ? 9.5 : 8,
              flying ? theme->shooter : theme->target);
}

static void scrubber(Ui *ui, const Stage *stage, Rect box) {
    const Timeline timeline = stage->timeline;
    const Moment moment = stage->moment;
    const Rect bar = cut_top(&box, BUTTON_HEIGHT);
    const Vec2 left = vec(bar.x + 10, rect_centre(bar).y);
    const Vec2 right = vec(rect_right(bar) - 10, left.y);
    // The arrow keys step from anywhere, so the scrubber needs no focus of its own.
    const Touch touch = ui_touch(ui, "timeline", bar, REACH_POINTER);
    if (touch.pressed || touch.dragged)
        seek_share(stage, clamp((ui->input.pointer.x - left.x) / (right.x - left.x), 0, 1));
    ui_mark(ui, touch, bar, 6, CURSOR_HAND);
    draw_track(ui, stage, left, right, touch);

    const Font font = font_regular(13);
    const int decimals = timeline.real_time ? 0 : number_decimals(timeline.frames / 20);
    const Label flight = label("frame %s of %s", number_fixed(moment.frame, decimals).text,
                               number_fixed(timeline.frames, decimals).text);
    box = rect_inset(cut_top(&box, 16), 8, 0);
    const bool flying = moment.frame > 0 || timeline.steps == 0;
    const char *ahead = stage->study->result.solution.fires || stage->conceal
                            ? "then the shot flies"
                            : "then the ships fly";
    cut_right(&box, draw_text_in(ui->list, box, ALIGN_RIGHT, font, ui->theme->soft,
                                 flying ? flight.text : ahead)
                            .w +
                        10);
    if (timeline.steps > 0)
        draw_text_in(ui->list, box, ALIGN_LEFT, font, ui->theme->soft,
                     label("step %d of %d", moment.step, timeline.steps).text);
}

static void buttons(Ui *ui, const Stage *stage, Rect *row) {
    static const char *const names[] = {"back", "play", "step", "fire"};
    for (int i = 0; i < COUNT(names); i++) {
        Rect box = cut_left(row, i == 1 ? 64 : 56);
        command_button(ui, stage, names[i], cut_top(&box, BUTTON_HEIGHT),
                       i == 1 ? LOOK_CHOSEN : LOOK_PLAIN);
        cut_left(row, 6);
    }
    Rect box = cut_left(row, 48);
    if (ui_button(ui, "speed", cut_top(&box, BUTTON_HEIGHT),
                  label("%s×", number_short(stage->speed, 2).text).text, LOOK_PLAIN))
        stage_command(stage, "speed");
    ui_tip(ui, "Playback speed. Click for the next; [ and ] make it slower and faster.");
    cut_left(row, 12);
}

void transport_with(Ui *ui, const Stage *stage, Rect box, const char *text) {
    if (ui_passes_over(ui, box))
        return;
    ui_panel(ui, box);
    const bool narrow = box.w < ONE_ROW;
    box = rect_inset(box, 18, 8);
    Rect row = cut_bottom(&box, 44);
    Rect own = narrow ? cut_bottom(&box, BUTTON_HEIGHT + 2) : (Rect){0};
    buttons(ui, stage, narrow ? &own : &row);
    scrubber(ui, stage, row);
    if (ui->list->muted)
        return;
    box = rect_inset(box, 0, 4);

    const Font font = paragraph_fit(ui->list, font_regular(narrow ? 16 : 19), 12, text, box);
    cut_top(&box, fmax(0, box.h - paragraph_height(ui->list, font, text, box.w)) / 2 - 1);
    draw_paragraph(ui->list, box, font, ui->theme->ink, text);
}

void transport_view(Ui *ui, const Stage *stage, Rect box) {
    transport_with(ui, stage, box, ui->list->muted ? "" : stage_sentence(stage).text);
}
