// The row in which a question is answered: choices to click, or a field for a number.
#include "view/lesson/slide.h"

#include "base/number.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "ui/field.h"

static const double LEAST_SIZE = 12;
static const double GAP = 8;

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
    if (!scene_same(stage->scene, &slide->scene) &&
        slide_right_choice(slide, stage->scene, stage->studies) < 0) {
        const char *words = tr(
            "The scene has changed, so the slide’s choices no longer fit. Press R to restore it.");
        draw_paragraph(ui->list, row,
                       paragraph_fit(ui->list, font_regular(18), LEAST_SIZE, words, row),
                       ui->theme->soft, words);
        return (Guess){0};
    }
    // A row of double height takes them two by two.
    const int lines = row.h > 60 ? 2 : 1, across = (count + lines - 1) / lines;
    const Vec2 pitch = vec((row.w + GAP) / across, (row.h + GAP) / lines);
    for (int i = 0; i < count; i++) {
        const int line = i / across;
        const Rect box = rect(row.x + i % across * pitch.x, row.y + line * pitch.y, pitch.x - GAP,
                              pitch.y - GAP);
        const Touch touch = showing.revealed
                                ? (Touch){0}
                                : ui_touch(ui, label("choice.%d", i + 1).text, box, REACH_KEYS);
        Text text = slide_text(stage, slide, slide_shown(slide, wording_choice(i)));
        if (!showing.revealed)
            ui_describe(ui, (Description){.role = ROLE_BUTTON,
                                          .label = text_string(&text),
                                          .on = showing.guess.made && showing.guess.value == i});
        if (touch.clicked)
            showing.guess = (Guess){.made = true, .value = i};
        draw_choice(ui, box, i, text_string(&text), showing.guess.made && showing.guess.value == i,
                    i == right, showing.revealed, touch.hover);
        ui_mark(ui, touch, box, 8, CURSOR_HAND);
        text_free(&text);
    }
    return showing.guess;
}

static Guess number_field(Ui *ui, const Stage *stage, Showing showing, Rect row) {
    const Theme *theme = ui->theme;
    const Label unit = slide_unit_shown(showing.slide);
    const Font font = font_regular(18);
    cut_left(
        &row,
        draw_text_in(ui->list, row, ALIGN_LEFT, font_bold(18), theme->ink, tr("Your answer")).w +
            2 * GAP);
    const Rect box = cut_left(
        &row, clamp(row.w - GAP - draw_text_width(ui->list, font, unit.text) - 1, 100, 200));
    const Number value =
        showing.guess.made ? language_number(number_digits(showing.guess.value, 8)) : (Number){0};
    cut_left(&row, GAP);
    cut_left(&row, draw_text_in(ui->list, rect(row.x, row.y, fmin(row.w, 120), row.h), ALIGN_LEFT,
                                font, theme->ink, unit.text)
                           .w +
                       2 * GAP);
    if (showing.revealed || !stage_interactive(stage)) {
        draw_frame(ui->list, box, 8, 1, theme->track);
        draw_text_in(ui->list, rect_inset(box, 10, 0), ALIGN_RIGHT, font, theme->ink, value.text);
        return showing.guess;
    }
    const char *hint = tr("a number or a sum");
    if (draw_text_width(ui->list, font_regular(13), hint) > box.w - 2 * GAP)
        hint = tr(NC_("to type", "a number"));
    const Typed typed = ui_field(
        ui, SLIDE_ANSWER_FIELD, box,
        (Field){.kind = FIELD_NUMBER, .value = value.text, .hint = hint, .size = font.size});
    ui_relabel(ui, tr("Your answer"));
    if (!name_is(&ui->edit.name, SLIDE_ANSWER_FIELD))
        draw_frame(ui->list, box, 6, 1.2, theme->soft);
    Guess guess = showing.guess;
    if (typed.text) {
        guess = (Guess){0};
        Error error;
        guess.made = slide_read_number(showing.slide, typed.text, &guess.value, &error);
        if (!guess.made && *typed.text)
            stage_ask(stage, (Request){.kind = REQUEST_ANSWER_UNREAD, .text = typed.text});
    }
    if (typed.entered && guess.made)
        stage_command(stage, "slide.next");
    return guess;
}

bool slide_has_answer_row(const Slide *slide) {
    return slide_choices(slide) > 0 || slide->question == QUESTION_NUMBER;
}

Guess slide_answer_row(Ui *ui, const Stage *stage, Showing showing, Rect row) {
    return (showing.slide->question == QUESTION_CHOICE ? choices : number_field)(ui, stage, showing,
                                                                                 row);
}
