// The sentence for the present moment, the playback buttons and the scrubber.
#include "base/number.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "study/race/race.h"
#include "view/kit/glossary.h"
#include "view/kit/numbers.h"
#include "view/pages/page.h"
#include "view/panels.h"

static const double WIDE = 640, LOW = 400, UPRIGHT_PHONE = 440;
static const double CONTROLS = 62;

double transport_height(Rect box) {
    if (box.h < LOW)
        return CONTROLS + (box.w < UPRIGHT_PHONE ? 70 : 54);
    return CONTROLS + (box.w < WIDE ? 96 : 82);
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
    draw_disc(ui->list, knob, touch.hover || touch.held ? 11.5 : 10,
              flying ? theme->shooter : theme->target);
}

static Label place_in_search(const Stage *stage) {
    // A race's later steps hold several tries each.
    if (stage_page(stage)->many_solvers) {
        const Race *race = studies_race(stage->studies);
        return say_plain_label("try {n} of {all}",
                               AS_COUNT("n", race_evaluations(race, stage->moment.step)),
                               AS_COUNT("all", race->most_probes));
    }
    const bool tries = stage->study->solver->family == FAMILY_SEARCH;
    if (!tries && stage->moment.step == stage->timeline.steps)
        return say_plain_label("calculated");
    return say_plain_label(tries ? N_("try {n} of {all}") : N_("step {n} of {all}"),
                           AS_COUNT("n", stage->moment.step),
                           AS_COUNT("all", stage->timeline.steps));
}

static bool ends_at_a_miss(const Stage *stage) {
    const Result *result = &stage->study->result;
    return !stage->history && !stage->conceal && result->solution.fires && !result_hit(result) &&
           !result_cut_short(result) && stage->timeline.frames == result->shot.closest;
}

static Label place_in_flight(const Stage *stage) {
    const Timeline timeline = stage->timeline;
    const int decimals = timeline.real_time ? 0 : number_decimals(timeline.frames / 100);
    const double t = stage_clock(stage, stage->moment.frame),
                 end = stage_clock(stage, timeline.frames);
    if (!timeline.real_time && t >= end)
        return say_label(&stage->scene->terms,
                         ends_at_a_miss(stage) ? N_("closest after {t}") : N_("after {t}"),
                         AS_TIME("t", end));
    return say_label(&stage->scene->terms, t < 0 ? N_("fires in {t}") : N_("{t:bare} of {end}"),
                     AS_TIME("t", fabs(t), PADDED(decimals)),
                     AS_TIME("end", end, PADDED(decimals)));
}

static void fire_button(Ui *ui, const Stage *stage, Rect *row) {
    const bool journey = scene_is_journey(stage->scene);
    // Translators: a short button that starts a boat or a runner.
    const char *go = tr("Go");
    const double width = journey ? ui_button_width(ui, go) : command_width(ui, stage, "fire");
    const Rect box = rect_inset(cut_left(row, width), 4, (row->h - ui_row_height(ui)) / 2);
    if (!journey) {
        command_button(ui, stage, "fire", box, LOOK_PLAIN);
        return;
    }
    if (ui_button(ui, "fire", box, go, LOOK_PLAIN))
        stage_command(stage, "fire");
    command_tip(ui, stage, "fire");
}

// Each part of the track is named under it. Short of room, only the one that is playing is.
static void name_parts(Ui *ui, const Stage *stage, Rect row, bool flying) {
    const Font font = font_regular(14);
    const bool fires = stage->study->result.solution.fires || stage->conceal;
    const Label search = place_in_search(stage);
    const Label flight = flying ? place_in_flight(stage)
                         : scene_is_journey(stage->scene)
                             ? say_plain_label("the journey")
                             : say_plain_label(fires ? N_("the shot") : N_("no shot"));
    const double first = draw_text_width(ui->list, font, search.text);
    const double second = draw_text_width(ui->list, font, flight.text);
    const bool both = stage->timeline.steps > 0 && first + second + 12 <= row.w;
    const double join = clamp(row.w * search_share(stage->timeline), first + 6, row.w - second - 6);
    if (both || !flying)
        draw_text_in(ui->list, both ? cut_left(&row, join) : row, ALIGN_CENTRE, font,
                     ui->theme->soft, search.text);
    if (both || flying)
        draw_text_in(ui->list, row, ALIGN_CENTRE, font, ui->theme->soft, flight.text);
}

static void scrubber(Ui *ui, const Stage *stage, Rect bar) {
    const Vec2 left = vec(bar.x + 10, rect_centre(bar).y);
    const Vec2 right = vec(rect_right(bar) - 10, left.y);
    const bool flying = stage->moment.frame > 0 || stage->timeline.steps == 0;
    // The arrow keys step from anywhere, so the scrubber needs no focus of its own.
    const Touch touch = ui_touch(ui, "timeline", bar, REACH_POINTER);
    ui_describe(ui,
                (Description){.role = ROLE_SLIDER,
                              .label = tr("Timeline"),
                              .value = (flying ? place_in_flight : place_in_search)(stage).text});
    ui_tip(ui, tr("The timeline. Drag along it, or use the left and right arrow keys."));
    if (touch.pressed || touch.dragged)
        seek_share(stage, clamp((ui->input.pointer.x - left.x) / (right.x - left.x), 0, 1));
    ui_mark(ui, touch, bar, 6, CURSOR_HAND);
    draw_track(ui, stage, left, right, touch);
    name_parts(ui, stage, rect(bar.x, left.y + 15, bar.w, 20), flying);
}

static void round_button(Ui *ui, const Stage *stage, const char *name, Rect box, Icon icon,
                         Look look) {
    if (ui_icon_button(ui, name, box, icon, command_face(stage, name).label, look))
        stage_command(stage, name);
    command_tip(ui, stage, name);
}

static Label pace_of(const Stage *stage) {
    const Terms *terms = &stage->scene->terms;
    const double rate = timeline_rate(stage->timeline) * stage->speed;
    const double seconds =
        rate * terms->units.frame * units_time_at(units_time_index(&terms->units))->size;
    return say_label(terms, fabs(seconds - 1) < 1e-6 ? N_("real time") : N_("1 s shows {t}"),
                     AS_TIME("t", rate, DIGITS(2)));
}

static void controls(Ui *ui, const Stage *stage, Rect row) {
    const double width = ui->input.finger ? 44 : 36;
    const Label pace = pace_of(stage);
    // A frame is no real time, so there the pace is only in the tip.
    if (units_time_index(&stage->scene->terms.units) > 0)
        draw_text_in(ui->list, rect(row.x, rect_bottom(row), 44 + 2 * width, 17), ALIGN_LEFT,
                     font_regular(13), ui->theme->soft, pace.text);
    round_button(ui, stage, "play", cut_left(&row, 44), stage->playing ? ICON_PAUSE : ICON_PLAY,
                 LOOK_CHOSEN);
    cut_left(&row, ui->input.finger ? 0 : 6);
    round_button(ui, stage, "back", cut_left(&row, width), ICON_BACK, LOOK_LINK);
    round_button(ui, stage, "step", cut_left(&row, width), ICON_ON, LOOK_LINK);
    const double inset = (row.h - ui_row_height(ui)) / 2;
    if (command_on(stage, "settings.all") && row.w > 400)
        fire_button(ui, stage, &row);
    const Rect speed = rect_inset(cut_right(&row, 50), 0, inset);
    scrubber(ui, stage, rect_inset(row, row.w > 400 ? 10 : 0, 0));
    const Label times = label("%s×", language_number(number_short(stage->speed, 2)).text);
    if (ui_button(ui, "speed", speed, times.text, LOOK_LINK))
        stage_command(stage, "speed");
    ui_describe(
        ui, (Description){.role = ROLE_BUTTON, .label = tr("Playback speed"), .value = times.text});
    ui_tip(
        ui,
        say_plain("Playback speed: {pace}. Click to change it.", AS_TEXT("pace", pace.text)).text);
}

// The words in the sentence explain themselves, so only a drag can do without it.
static bool wordless(const Ui *ui) {
    return ui->list->muted && ui_dragging(ui) && ui->travelled;
}

// The panel keeps its height, so that the arena holds still. Words that cannot shrink to fit
// scroll.
static void draw_sentence(Ui *ui, const Stage *stage, Rect box, Font largest,
                          const Sentence *words) {
    const char *text = words->text;
    const Font font = paragraph_fit(ui->list, largest, 12, text, box);
    const double height = paragraph_height(ui->list, font, text, box.w);
    // The scroll bar lies in the margin.
    Scroll scroll = ui_scroll_begin(ui, "sentence", rect_inset(box, -12, 0));
    cut_top(&scroll.content, fmax(0, box.h - height) / 2);
    const Rect place = rect_inset(cut_top(&scroll.content, height), 12, 0);
    draw_explained(ui, stage, place, font, ui->theme->ink, text);
    numbers_link_paragraph(ui, stage, "sentence", place, font, words);
    ui_scroll_end(ui, &scroll);
}

static void draw_transport(Ui *ui, const Stage *stage, Rect box, const Sentence *words) {
    if (ui_passes_over(ui, box))
        return;
    ui_panel(ui, box);
    const bool narrow = box.w < WIDE;
    box = rect_inset(box, narrow ? 12 : 24, 0);
    Rect row = cut_bottom(&box, CONTROLS);
    controls(ui, stage, cut_top(&row, 44));
    if (wordless(ui))
        return;
    draw_sentence(ui, stage, rect_inset(box, 0, narrow ? 2 : 5), font_regular(narrow ? 17 : 20),
                  words);
}

void transport_with(Ui *ui, const Stage *stage, Rect box, const char *text) {
    const Sentence words = sentence("%s", text);
    draw_transport(ui, stage, box, &words);
}

void transport_view(Ui *ui, const Stage *stage, Rect box) {
    const Sentence words = wordless(ui) ? (Sentence){0} : stage_sentence(stage);
    draw_transport(ui, stage, box, &words);
}
