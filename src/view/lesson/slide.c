// The panels keep their place while a slide is built, so its foot has one height throughout.
#include "view/lesson/slide.h"

#include "draw/paragraph.h"
#include "draw/shape.h"
#include "view/lesson/build.h"
#include "view/pages/page.h"

static const double TEXT_SIZE = 20;
static const double FOOT_SIZE = 19;
static const double LEAST_SIZE = 12;
static const double FOOT_PAD = 8;
static const double CHOICE_HEIGHT = 38;
static const double GAP = 8;

static Text words_of(const Stage *stage, Showing showing, const char *words) {
    Text text = {0};
    if (showing.literal)
        text_add(&text, "%s", words);
    else
        slide_fill(stage->scene, stage->studies, words, &text);
    return text;
}

static void draw_head(Ui *ui, const Stage *stage, Showing showing, Rect *box, double reserved) {
    Text title = words_of(stage, showing, slide_words(showing.slide, WORDING_TITLE));
    Text text = words_of(stage, showing, slide_words(showing.slide, WORDING_TEXT));
    Rect row = rect_inset(cut_top(box, SLIDE_TITLE_HEIGHT), 4, 0);
    cut_right(&row, reserved);
    draw_paragraph(ui->list, row,
                   paragraph_fit(ui->list, font_bold(27), LEAST_SIZE, text_string(&title), row),
                   ui->theme->ink, text_string(&title));
    const bool alone = !slide_has_panels(showing.slide);
    Rect room = rect_inset(*box, alone ? 24 : 4, alone ? 24 : 2);
    room.h = alone ? room.h : room.h * 0.3;
    const Font font = paragraph_fit(ui->list, font_regular(alone ? TEXT_SIZE + 7 : TEXT_SIZE),
                                    LEAST_SIZE, text_string(&text), room);
    cut_top(box, round(draw_paragraph(ui->list, room, font, ui->theme->ink, text_string(&text))) +
                     GAP + 2);
    text_free(&title);
    text_free(&text);
}

static void draw_choice(Ui *ui, Rect box, int index, const char *text, bool chosen, bool right,
                        bool revealed, bool hover) {
    const Theme *theme = ui->theme;
    const bool filled = revealed ? right : chosen;
    const Colour ink = filled ? theme->panel : theme->ink;
    draw_box(ui->list, box, 8, filled ? theme->ink : hover ? theme->hover : theme->panel);
    draw_frame(ui->list, box, 8, chosen ? 2 : 1,
               filled   ? theme->ink
               : chosen ? theme->fault
                        : theme->track);
    box = rect_inset(box, 8, 1);
    const Vec2 mark = rect_centre(cut_left(&box, 18));
    if (revealed && right)
        draw_tick(ui->list, mark, 6, pen_solid(2.6, ink));
    else if (revealed && chosen)
        draw_cross(ui->list, mark, 5, pen_solid(2.6, theme->fault));
    else
        draw_text(ui->list, mark, ALIGN_CENTRE, font_bold(16), filled ? ink : theme->soft,
                  label("%c", 'A' + index).text);
    cut_left(&box, 6);
    const Font font = paragraph_fit(ui->list, font_regular(18), LEAST_SIZE, text, box);
    cut_top(&box, fmax(0, box.h - paragraph_height(ui->list, font, text, box.w)) / 2 - 0.01);
    draw_paragraph(ui->list, box, font, ink, text);
}

static Guess choices(Ui *ui, const Stage *stage, Showing showing, Rect row) {
    const Slide *slide = showing.slide;
    const int count = slide_choices(slide);
    const int right =
        showing.revealed ? slide_right_choice(slide, stage->scene, stage->studies) : -1;
    if (!showing.literal && !scene_same(stage->scene, &slide->scene) &&
        slide_right_choice(slide, stage->scene, stage->studies) < 0) {
        draw_text_in(ui->list, row, ALIGN_CENTRE, font_regular(18), ui->theme->soft,
                     "The scene has changed, so the slide’s choices no longer fit. R restores it.");
        return (Guess){0};
    }
    const double width = (row.w - (count - 1) * GAP) / count;
    for (int i = 0; i < count; i++) {
        const Rect box = cut_left(&row, width);
        const Touch touch = showing.revealed
                                ? (Touch){0}
                                : ui_touch(ui, label("choice.%d", i + 1).text, box, REACH_KEYS);
        Text text = words_of(stage, showing, slide_words(slide, wording_choice(i)));
        cut_left(&row, GAP);
        if (touch.clicked)
            showing.guess = (Guess){true, i};
        draw_choice(ui, box, i, text_string(&text), showing.guess.made && showing.guess.value == i,
                    i == right, showing.revealed, touch.hover);
        ui_mark(ui, touch, box, 8, CURSOR_HAND);
        text_free(&text);
    }
    return showing.guess;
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

static Foot foot_of(const Stage *stage, Showing showing) {
    static const char *const hints[QUESTION_COUNT] = {
        [QUESTION_NONE] = "",
        [QUESTION_AIM] = "Drag the handle on the line of fire, or press Up and Down.",
        [QUESTION_PROBE] = "Click on the plot, or press Up and Down.",
        [QUESTION_CHOICE] = "Click an answer, or press Up and Down."};
    const Slide *slide = showing.slide;
    Foot foot = {0};
    if (stage->conceal) {
        foot.lead = words_of(stage, showing, slide_ask(slide));
        text_add(&foot.rest, "%s", hints[slide->question]);
        return foot;
    }
    const bool judged = showing.revealed || result_seen(stage, slide);
    if (judged)
        text_add(&foot.lead, "%s",
                 slide_judge(slide, stage->scene, stage->studies, showing.guess,
                             slide_start(slide, stage->timeline).step)
                     .text);
    else if (slide->question == QUESTION_CHOICE)
        foot.lead = words_of(stage, showing, slide_ask(slide));
    if (showing.revealed)
        slide_conclusion(slide, stage->scene, stage->studies, &foot.rest);
    if (foot.rest.length == 0 && !(judged && slide->question == QUESTION_AIM))
        text_add(&foot.rest, "%s", page_sentence(stage).text);
    return foot;
}

static double foot_height(const DrawList *list, const Foot *foot, double size, double width) {
    return paragraph_height(list, font_bold(size), text_string(&foot->lead), width) +
           paragraph_height(list, font_regular(size), text_string(&foot->rest), width);
}

static void draw_foot(Ui *ui, const Stage *stage, Showing showing, Rect box) {
    const Theme *theme = ui->theme;
    const bool strong = stage->conceal || showing.revealed;
    if (ui->list->muted)
        return;
    Foot foot = foot_of(stage, showing);
    ui_panel(ui, box);
    if (strong)
        draw_frame(ui->list, box, 8, 2, theme->ink);
    box = rect_inset(box, 14, FOOT_PAD - 0.5);
    double size = FOOT_SIZE;
    while (size > LEAST_SIZE && foot_height(ui->list, &foot, size, box.w) > box.h)
        size--;
    cut_top(&box, fmax(0, box.h - foot_height(ui->list, &foot, size, box.w)) / 2);
    cut_top(&box,
            draw_paragraph(ui->list, box, font_bold(size), theme->ink, text_string(&foot.lead)));
    draw_paragraph(ui->list, box, font_regular(stage->conceal ? fmin(size, 15) : size),
                   stage->conceal ? theme->soft : theme->ink, text_string(&foot.rest));
    text_free(&foot.lead);
    text_free(&foot.rest);
}

Guess slide_view(Ui *ui, const Stage *stage, Showing showing, Rect box, double reserved) {
    const Slide *slide = showing.slide;
    const bool panels = slide_has_panels(slide);
    const int lines = slide->question == QUESTION_NONE ? 2 : 3;
    const Rect foot =
        panels || slide_has_reveal(slide)
            ? cut_bottom(&box,
                         ceil(lines * paragraph_leading(font_regular(FOOT_SIZE))) + 2 * FOOT_PAD)
            : (Rect){0};
    cut_bottom(&box, GAP);
    const Rect row = slide_choices(slide) > 0 ? cut_bottom(&box, CHOICE_HEIGHT + GAP) : (Rect){0};
    draw_head(ui, stage, showing, &box, reserved);
    showing.guess = slide_panels(ui, stage, showing, box);
    if (row.h > 0)
        showing.guess = choices(ui, stage, showing, rect(row.x, row.y + GAP, row.w, CHOICE_HEIGHT));
    // A slide of words alone has no shot to comment on.
    if (panels || stage->conceal || showing.revealed)
        draw_foot(ui, stage, showing, foot);
    return showing.guess;
}
