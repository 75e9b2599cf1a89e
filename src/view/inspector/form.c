#include "view/inspector/form.h"

#include "base/number.h"
#include "draw/paragraph.h"
#include "ui/field.h"
#include "view/kit/plot.h"

#include <assert.h>

static const double FIELD_WIDTH = 68;
static const double FIELD_HEIGHT = 24;
static const double GAP = 4;

static const Param *param_of(const char *key) {
    const Param *param = param_find(key);
    assert(param);
    return param;
}

void form_heading(Form *form, const char *title, Colour colour) {
    form->colour = colour;
    cut_top(form->room, 5);
    draw_text_in(form->ui->list, cut_top(form->room, 26), ALIGN_LEFT, font_bold(15), colour, title);
    cut_top(form->room, 2);
}

void form_note(const Form *form, const char *text) {
    DrawList *list = form->ui->list;
    const Font font = font_regular(13);
    draw_paragraph(list,
                   cut_top(form->room, ceil(paragraph_height(list, font, text, form->room->w)) + 3),
                   font, form->ui->theme->soft, text);
}

static void number_field(const Form *form, const char *key, Rect box) {
    const double value = scene_number(form->stage->scene, key);
    Number shown = number_digits(value, 7);
    for (int digits = 6;
         digits > 1 && draw_text_width(form->ui->list, font_mono(12), shown.text) > box.w - 14;
         digits--)
        shown = number_digits(value, digits);
    const Number exact = number_exact(value);
    const Typed typed =
        ui_field(form->ui, label("field.%s", key).text, box,
                 (Field){.kind = FIELD_NUMBER, .value = exact.text, .shown = shown.text});
    ui_tip(form->ui, param_help(&form->stage->scene->terms, param_of(key)).text);
    if (typed.text)
        stage_set_text(form->stage, key, typed.text);
}

// The name, and the unit after it in a quieter voice, if there is room.
static void draw_title(const Form *form, Rect box, const char *title, const char *unit) {
    Ui *ui = form->ui;
    cut_left(&box,
             draw_text_in(ui->list, box, ALIGN_LEFT, font_regular(14), ui->theme->ink, title).w +
                 5);
    if (draw_text_width(ui->list, font_regular(11), unit) <= box.w)
        draw_text_in(ui->list, box, ALIGN_LEFT, font_regular(12), ui->theme->soft, unit);
}

// Slides land on round numbers.
static double slider_value(const Param *param, double share, double step) {
    const Range usual = param->usual;
    double value = mix(usual.low, usual.high, share);
    if (param->logarithmic) {
        value = usual.low * pow(usual.high / usual.low, share);
        step = fmax(pow(10, floor(log10(value)) - 1), param->type == PARAM_WHOLE ? 1 : 0);
    }
    return clamp(number_round(round(value / step) * step, number_decimals(step)), param->limits.low,
                 param->limits.high);
}

void form_slider(const Form *form, const char *key) {
    const Param *param = param_of(key);
    Rect row = cut_top(form->room, FIELD_HEIGHT);
    number_field(form, key, cut_right(&row, FIELD_WIDTH));
    cut_right(&row, 4);
    draw_title(form, row, param_label(&form->stage->scene->terms, param).text,
               param_unit(&form->stage->scene->terms, param).text);

    const Range usual = param->usual;
    const double value = scene_number(form->stage->scene, key);
    const double step =
        fmax(nice_step((usual.high - usual.low) / 240), param->type == PARAM_WHOLE ? 1 : 0);
    const double length = param->logarithmic ? log(usual.high / usual.low) : usual.high - usual.low;
    double share = (param->logarithmic ? log(value / usual.low) : value - usual.low) / length;
    const double ratio = param->type == PARAM_WHOLE ? fmax(1.1, 1 + 1 / fmax(value, 1)) : 1.1;
    const double notch = param->logarithmic ? fmax(0.01, log(ratio) / length) : step / length;
    if (ui_slider(form->ui, label("slider.%s", key).text, cut_top(form->room, 21), &share, notch,
                  form->colour))
        stage_set(form->stage, key, slider_value(param, share, step));
    cut_top(form->room, 2);
}

void form_fields(const Form *form, const char *title, const char *first, const char *second) {
    Rect row = cut_top(form->room, FIELD_HEIGHT);
    const Rect last = cut_right(&row, FIELD_WIDTH);
    cut_right(&row, 4);
    number_field(form, first, second ? cut_right(&row, FIELD_WIDTH) : last);
    if (second)
        number_field(form, second, last);
    draw_title(form, rect(row.x, row.y, row.w - 2, row.h), title,
               param_unit(&form->stage->scene->terms, param_of(first)).text);
    cut_top(form->room, GAP);
}

void form_flag(const Form *form, const char *key) {
    const Param *param = param_of(key);
    const bool on = scene_number(form->stage->scene, key) != 0;
    if (ui_check(form->ui, key, cut_top(form->room, 26),
                 param_label(&form->stage->scene->terms, param).text, on))
        stage_set(form->stage, key, !on);
    ui_tip(form->ui, param_help(&form->stage->scene->terms, param).text);
    cut_top(form->room, 2);
}

Rect form_cell(const Form *form, int index, int count) {
    const int columns = count == 2 ? 2 : 3;
    const double pitch = (form->room->w + GAP) / columns;
    if (index % columns == 0)
        cut_top(form->room, BUTTON_HEIGHT + GAP);
    return rect(form->room->x + round(index % columns * pitch), form->room->y - BUTTON_HEIGHT - GAP,
                floor(pitch - GAP), BUTTON_HEIGHT);
}

void form_choice(const Form *form, const char *key, int count, bool titled) {
    const Param *param = param_of(key);
    if (count == 0)
        while (param_choice(param, count))
            count++;
    if (titled)
        form_note(form, param_label(&form->stage->scene->terms, param).text);
    const int chosen = (int)scene_number(form->stage->scene, key);
    for (int i = 0; i < count; i++) {
        const char *choice = param_choice(param, i);
        if (ui_button(form->ui, label("%s.%s", key, choice).text, form_cell(form, i, count), choice,
                      look_chosen(i == chosen)))
            stage_set(form->stage, key, i);
        ui_tip(form->ui, param_help(&form->stage->scene->terms, param).text);
    }
    cut_top(form->room, 3);
}

void form_text(const Form *form, const char *key, const char *value, const char *hint) {
    const Typed typed =
        ui_field(form->ui, label("field.%s", key).text, cut_top(form->room, BUTTON_HEIGHT),
                 (Field){.kind = FIELD_LINE, .value = value, .hint = hint});
    if (typed.text)
        stage_set_text(form->stage, key, typed.text);
    cut_top(form->room, GAP);
}

void form_command(const Form *form, const char *name) {
    command_button(form->ui, form->stage, name, cut_top(form->room, BUTTON_HEIGHT), LOOK_PLAIN);
    cut_top(form->room, GAP);
}

bool form_fold(const Form *form, const char *name, const char *title) {
    Ui *ui = form->ui;
    double *open = ui_slot(ui, name);
    Rect row = cut_top(form->room, 22);
    const Touch touch = ui_touch(ui, name, row, REACH_KEYS);
    if (touch.clicked)
        *open = *open == 0;
    ui_mark(ui, touch, row, 4, CURSOR_HAND);
    const Colour ink = touch.hover ? ui->theme->ink : ui->theme->soft;
    const Vec2 centre = rect_centre(cut_left(&row, 10));
    const Vec2 way = *open != 0 ? vec(0, 2) : vec(2, 0);
    const Vec2 back = vec_sub(centre, way);
    draw_curve(ui->list,
               (Vec2[]){vec_along(back, vec_perp(way), 2), vec_add(centre, way),
                        vec_along(back, vec_perp(way), -2)},
               3, pen_solid(1.5, ink));
    cut_left(&row, 6);
    draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(13), ink, title);
    return *open != 0;
}
