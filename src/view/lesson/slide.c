// The panels keep their place while a slide is built, so its foot keeps its height if it can.
#include "view/lesson/slide.h"

#include "draw/paragraph.h"
#include "draw/shape.h"
#include "view/inspector/form.h"
#include "view/lesson/build.h"
#include "view/pages/page.h"

#include <string.h>

static const double TEXT_SIZE = 20;
static const double FOOT_SIZE = 19;
static const double LEAST_SIZE = 12;
// Of a height of 576, about a fortieth.
static const double PROJECTED_SIZE = 14;
static const double FOOT_PAD = 8, FOOT_SIDE = 14;
static const double CHOICE_HEIGHT = 38;
static const double SLIDER_WIDTH = 380, SLIDER_HEIGHT = 56;
static const double GAP = 8;
static const double NARROW = 560;

Text slide_text(const Stage *stage, const Slide *slide, const char *words) {
    Text text = {0};
    slide_say(slide, stage->scene, stage->studies, words, &text);
    return text;
}

static void draw_head(Ui *ui, const Stage *stage, Showing showing, Rect *box, double reserved) {
    Text title = slide_text(stage, showing.slide, slide_shown(showing.slide, WORDING_TITLE));
    Text text = slide_text(stage, showing.slide, slide_shown(showing.slide, WORDING_TEXT));
    Rect row = rect_inset(cut_top(box, SLIDE_TITLE_HEIGHT), 4, 0);
    cut_right(&row, reserved);
    draw_paragraph(ui->list, row,
                   paragraph_fit(ui->list, font_bold(27), LEAST_SIZE, text_string(&title), row),
                   ui->theme->ink, text_string(&title));
    const bool alone = !slide_has_panels(showing.slide);
    Rect room = rect_inset(*box, alone ? 24 : 4, alone ? 24 : 2);
    room.h = alone ? room.h : room.h * 0.3;
    const Font font = paragraph_fit(ui->list,
                                    font_regular(box->w < NARROW ? TEXT_SIZE - 3
                                                 : alone         ? TEXT_SIZE + 7
                                                                 : TEXT_SIZE),
                                    LEAST_SIZE, text_string(&text), room);
    // While a script is broken, live values are those of its last good run.
    const bool stale = stage->broken && strchr(slide_words(showing.slide, WORDING_TEXT), '{');
    cut_top(box,
            round(draw_paragraph(ui->list, room, font, colour_fade(ui->theme->ink, stale ? 0.4 : 1),
                                 text_string(&text))) +
                GAP + 2);
    text_free(&title);
    text_free(&text);
}

// A bold line, and plain ones after it.
typedef struct Foot {
    Text lead, rest;
} Foot;

static bool result_seen(const Stage *stage, const Slide *slide) {
    if (slide->question == QUESTION_AIM)
        return stage->moment.frame >=
               fmin(stage->study->result.shot.closest, stage->timeline.frames);
    return slide->question == QUESTION_PROBE && stage->moment.frame == 0 &&
           stage->moment.step == slide_start(slide, stage->timeline).step + 1;
}

// The class's shot has flown, and the answer is still to come.
static bool aim_missed(const Stage *stage, Showing showing) {
    return showing.slide->question == QUESTION_AIM && !showing.revealed && !stage->conceal &&
           result_seen(stage, showing.slide) && !result_hit(&stage->study->result);
}

static void add_hint(const Stage *stage, Showing showing, Guess guess, Text *text) {
    text_add(text, "%s", slide_hint(showing.slide, stage->scene, stage->studies, guess).text);
}

bool slide_types_try(const Ui *ui, Showing showing) {
    return showing.slide->question == QUESTION_PROBE && showing.pupil && ui_is_narrow(ui);
}

static Foot foot_of(const Ui *ui, const Stage *stage, Showing showing) {
    // For a mouse, and for a finger.
    static const char *const ways[QUESTION_COUNT][2] = {
        [QUESTION_NONE] = {"", ""},
        [QUESTION_AIM] = {N_("Click where you would aim, or press Up and Down."),
                          N_("Tap where you would aim.")},
        [QUESTION_PROBE] = {N_("Click on the plot, or press Up and Down."), N_("Tap the plot.")},
        [QUESTION_CHOICE] = {N_("Click an answer, or press Up and Down."), N_("Tap an answer.")},
        [QUESTION_NUMBER] = {N_("Type your answer, and press Enter."), N_("Type your answer.")}};
    const Slide *slide = showing.slide;
    const bool aim = slide->question == QUESTION_AIM;
    Foot foot = {0};
    if (stage->conceal) {
        foot.lead = slide_text(stage, slide, slide_ask(slide));
        if (showing.guess.hinted)
            add_hint(stage, showing, showing.guess, &foot.rest);
        else if (!showing.replay)
            text_add(&foot.rest, "%s",
                     slide_types_try(ui, showing)
                         ? tr("Tap the plot, or type a time.")
                         : tr(ways[slide->question][ui->input.finger || ui->input.touching]));
        return foot;
    }
    const bool judged = showing.revealed || result_seen(stage, slide);
    if (judged)
        text_add(&foot.lead, "%s",
                 aim && !showing.revealed
                     ? slide_aim_outcome(stage->scene, stage->studies).text
                     : slide_judge(slide, stage->scene, stage->studies, showing.guess).text);
    else if (slide_has_answer_row(slide))
        foot.lead = slide_text(stage, slide, slide_ask(slide));
    if (aim_missed(stage, showing))
        add_hint(stage, showing, (Guess){.made = true, .value = stage->scene->rules.hand_angle},
                 &foot.rest);
    if (showing.revealed)
        slide_conclusion(slide, stage->scene, stage->studies, &foot.rest);
    if (foot.rest.length == 0 && !(judged && aim))
        text_add(&foot.rest, "%s", page_sentence(stage).text);
    return foot;
}

static double foot_height(const DrawList *list, const Foot *foot, double size, double width) {
    return paragraph_height(list, font_bold(size), text_string(&foot->lead), width) +
           paragraph_height(list, font_regular(size), text_string(&foot->rest), width);
}

// Of the foot. On a phone it grows for words that do not fit even in the least type.
static double foot_room(const Ui *ui, const Stage *stage, Showing showing, Rect box) {
    const bool narrow = box.w < NARROW;
    const int lines = (showing.slide->question == QUESTION_NONE ? 2 : 3) + narrow;
    double height = lines * paragraph_leading(font_regular(FOOT_SIZE));
    if (narrow) {
        Foot foot = foot_of(ui, stage, showing);
        height =
            fmax(height,
                 fmin(box.h / 3, foot_height(ui->list, &foot, LEAST_SIZE, box.w - 2 * FOOT_SIDE)));
        text_free(&foot.lead);
        text_free(&foot.rest);
    }
    return ceil(height) + 2 * FOOT_PAD;
}

static void draw_foot(Ui *ui, const Stage *stage, Showing showing, Rect box) {
    const Theme *theme = ui->theme;
    const bool strong = stage->conceal || showing.revealed;
    const bool quiet = stage->conceal && !showing.guess.hinted;
    const double again = ui_button_width(ui, tr("Aim again")) + 12;
    ui_panel(ui, box);
    if (strong)
        draw_frame(ui->list, box, 8, 2, theme->ink);
    if (aim_missed(stage, showing) && stage_interactive(stage) && !showing.pupil &&
        ui_button(ui, "slide.again",
                  rect_around(rect_centre(cut_right(&box, again + 24)), again, 36), tr("Aim again"),
                  LOOK_CHOSEN))
        stage_command(stage, "slide.back");
    if (ui->list->muted)
        return;
    Foot foot = foot_of(ui, stage, showing);
    box = rect_inset(box, FOOT_SIDE, FOOT_PAD - 0.5);
    double size = FOOT_SIZE;
    while (size > LEAST_SIZE && foot_height(ui->list, &foot, size, box.w) > box.h)
        size--;
    cut_top(&box, fmax(0, box.h - foot_height(ui->list, &foot, size, box.w)) / 2);
    cut_top(&box,
            draw_paragraph(ui->list, box, font_bold(size), theme->ink, text_string(&foot.lead)));
    draw_paragraph(ui->list, box, font_regular(quiet ? fmin(size, 15) : size),
                   quiet ? theme->soft : theme->ink, text_string(&foot.rest));
    text_free(&foot.lead);
    text_free(&foot.rest);
}

static void draw_sliders(Ui *ui, const Stage *stage, const Slide *slide, Rect row) {
    const double width = fmin(SLIDER_WIDTH, (row.w + 3 * GAP) / slide->slider_count);
    cut_left(&row, (row.w + 3 * GAP - width * slide->slider_count) / 2);
    for (int i = 0; i < slide->slider_count; i++) {
        Rect room = rect(row.x + i * width, row.y, width - 3 * GAP, row.h);
        const Form form = {.ui = ui, .stage = stage, .room = &room, .colour = ui->theme->ink};
        Label name;
        Error ignored;
        // A drag may have removed the ship that the key is of.
        if (slide_number_key(stage->scene, slide->sliders[i].text, &name, &ignored))
            form_slider_as(&form, name.text, slide_key_title(stage->scene, name.text).text);
    }
}

Guess slide_view(Ui *ui, const Stage *whole, Showing showing, Rect box, double reserved) {
    const Slide *slide = showing.slide;
    Stage brief = *whole;
    brief.brief = slide_has_reveal(slide);
    const Stage *stage = &brief;
    const double least_text = ui->list->least_text;
    ui->list->least_text = fmax(least_text, showing.projected ? PROJECTED_SIZE : 0);
    const bool panels = slide_has_panels(slide);
    const bool narrow = box.w < NARROW;
    const double answering = (narrow && slide_choices(slide) > 2 ? 2 : 1) * (CHOICE_HEIGHT + GAP);
    const Rect row = slide_has_answer_row(slide) || slide_types_try(ui, showing)
                         ? cut_bottom(&box, answering)
                         : (Rect){0};
    const Rect foot = panels || slide_has_reveal(slide)
                          ? cut_bottom(&box, foot_room(ui, stage, showing, box))
                          : (Rect){0};
    cut_bottom(&box, GAP);
    // A pupil's question keeps the numbers that it is marked on.
    const bool sliders =
        slide->slider_count > 0 && !(showing.pupil && slide->question != QUESTION_NONE);
    const Rect controls = sliders ? cut_bottom(&box, SLIDER_HEIGHT) : (Rect){0};
    draw_head(ui, stage, showing, &box, reserved);
    showing.guess = slide_panels(ui, stage, showing, box);
    if (sliders)
        draw_sliders(ui, stage, slide, rect_inset(controls, 4, 4));
    if (row.h > 0)
        showing.guess =
            slide_answer_row(ui, stage, showing, rect(row.x, row.y + GAP, row.w, row.h - GAP));
    // A slide of words alone has no shot to comment on.
    if (panels || stage->conceal || showing.revealed)
        draw_foot(ui, stage, showing, foot);
    ui->list->least_text = least_text;
    return showing.guess;
}
