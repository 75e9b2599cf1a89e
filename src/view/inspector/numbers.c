// A form's rows for numbers: fields and sliders, in the scene's units.
#include "base/number.h"
#include "draw/paragraph.h"
#include "ui/field.h"
#include "view/inspector/form.h"
#include "view/kit/plot.h"

#include <string.h>

static const double TITLE_SIZE = 15, FIELD_PAD = 7, LEAST_FIELD = 76;

// A number as the user sees it.
typedef struct Dial {
    const char *key, *title;
    const Param *param;
    double value; // in the scene's units
} Dial;

static Dial dial_of(const Form *form, const char *key, const char *title) {
    const Param *param = form_param(key);
    return (Dial){key, title, param,
                  param_shown(form_terms(form), param, scene_number(form->stage->scene, key))};
}

static Label with_unit(const Form *form, Dial dial, int digits) {
    if (dial.value == 0 &&
        (dial.param == form_param("bullet.turn") || dial.param == form_param("bullet.lifetime")))
        return say_label(form_terms(form), "no limit");
    if (dial.param->dimension == DIM_DIRECTION)
        return say_label(form_terms(form), "{way}",
                         AS_DIRECTION("way", scene_number(form->stage->scene, dial.key),
                                      DECIMALS(digits > 4 ? 4 : 2)));
    const UnitName unit = dial.value == 1 && dial.param->dimension == DIM_TIME
                              ? units_spoken(&form_terms(form)->units, DIM_TIME, true)
                              : param_unit(form_terms(form), dial.param);
    return label("%s%s%s", language_number(number_plain(dial.value, digits)).text,
                 units_attached(dial.param->dimension) ? "" : " ", unit.text);
}

// A value that was worked out, not typed, is shown to four digits, or all of its whole part. A
// tiny one gets two, after its many zeros.
static int digits_for(double value) {
    if (strlen(number_plain(value, 12).text) <= 10)
        return 10;
    return fabs(value) < 1e-4 ? 2 : clamp_int((int)log10(fmax(fabs(value), 1)) + 1, 4, 10);
}

// Short of room, it gives up its unit and then its digits.
static Label fitted(const Form *form, Dial dial, Font font, double width, bool unit) {
    int digits = digits_for(dial.value);
    Label text = with_unit(form, dial, digits);
    if (unit && draw_text_width(form->ui->list, font, text.text) <= width)
        return text;
    do
        text = label("%s", language_number(number_plain(dial.value, digits)).text);
    while (--digits > 0 && draw_text_width(form->ui->list, font, text.text) > width);
    return draw_text_width(form->ui->list, font, text.text) <= width
               ? text
               : label("%s", language_number(number_digits(dial.value, 1)).text);
}

static const char *number_field(const Form *form, Dial dial, Rect box, bool quiet) {
    const Label shown =
        fitted(form, dial, quiet ? font_bold(13) : font_regular(12), box.w - 2 * FIELD_PAD, quiet);
    const Typed typed = ui_field(form->ui, label("field.%s", dial.key).text, box,
                                 (Field){.kind = FIELD_NUMBER,
                                         .value = number_plain(dial.value, 12).text,
                                         .shown = shown.text,
                                         .label = form_label(form, dial.title).text,
                                         .quiet = quiet});
    ui_tip(form->ui,
           sentence("%s\n%s", param_help(form_terms(form), dial.param).text,
                    tr("Type a number, a sum such as 2*sin(40), or a number and its unit."))
               .text);
    form_offer(form, dial.key, dial.title);
    return typed.text;
}

// The title, and the field in what it leaves of the row.
static const char *titled_field(const Form *form, Dial dial) {
    Ui *ui = form->ui;
    const Font font = font_regular(TITLE_SIZE);
    const double width = draw_text_width(ui->list, font, dial.title);
    Rect row = cut_top(form->room, ui->input.finger ? 36 : 26);
    // A title that leaves the field too little room has a row to itself.
    const bool alone = width > row.w + FIELD_PAD - LEAST_FIELD;
    Rect rest = alone ? cut_top(form->room, row.h) : row;
    // The value lines up with the slider's end, and its box reaches past that.
    rest.w += FIELD_PAD;
    const Rect field = cut_right(&rest, alone ? 150 : clamp(rest.w - width - 4, LEAST_FIELD, 150));
    const Rect words = draw_text_in(ui->list, row, ALIGN_LEFT, font, ui->theme->ink, dial.title);
    ui_explain(ui, label("title.%s", dial.key).text, words,
               param_help(form_terms(form), dial.param).text);
    return number_field(form, dial, field, true);
}

// The usual range as it is shown, out to round numbers.
static Range usual_range(const Form *form, const Param *param) {
    const Terms *terms = form_terms(form);
    if (param->dimension == DIM_DIRECTION)
        return terms->units.axes == AXES_COMPASS ? (Range){0, 359} : param->usual;
    const Range usual = param_usual(form->stage->scene, param);
    const double a = param_shown(terms, param, usual.low),
                 b = param_shown(terms, param, usual.high);
    const Range range = {fmin(a, b), fmax(a, b)};
    if (scene_is_plain(form->stage->scene) || param->type == PARAM_WHOLE)
        return range;
    const double step = nice_step((range.high - range.low) / 20);
    return (Range){range.low > 0 ? number_significant(range.low, 1)
                                 : floor(range.low / step) * step,
                   ceil(range.high / step - 1e-9) * step};
}

static Range widened(Range range, const Param *param, double value) {
    const bool positive = param->limits.low > 0;
    if (param->dimension == DIM_DIRECTION)
        return (Range){fmin(range.low, floor(value)), fmax(range.high, ceil(value))};
    while (value > range.high)
        range.high = param->logarithmic ? 10 * range.high : range.high + (range.high - range.low);
    while (value < range.low)
        range.low = positive ? value : range.low - (range.high - range.low);
    return range;
}

// While a slider is in hand its range holds still.
static Range slider_range(const Form *form, Dial dial, const char *name) {
    Ui *ui = form->ui;
    const Range range = widened(usual_range(form, dial.param), dial.param, dial.value);
    const bool held = name_is(&ui->active, name);
    if (!held && !name_is(&ui->focus, name))
        return range;
    const Range kept = {*ui_slot(ui, "slider.low"), *ui_slot(ui, "slider.high")};
    const bool taken = held ? ui->input.pressed : ui->focus_moved;
    if (!taken && kept.high > kept.low && range_has(kept, dial.value))
        return kept;
    *ui_slot(ui, "slider.low") = range.low;
    *ui_slot(ui, "slider.high") = range.high;
    return range;
}

// Slides land on round numbers.
static double slider_value(const Param *param, Range range, double share, double step) {
    double value = mix(range.low, range.high, share);
    if (param->logarithmic) {
        value = exp(mix(log(range.low), log(range.high), share));
        step = fmax(pow(10, floor(log10(value)) - 1), param->type == PARAM_WHOLE ? 1 : 1e-15);
    }
    return clamp(number_round(round(value / step) * step, number_decimals(step)), range.low,
                 range.high);
}

// Returns the new value, in the rules' numbers; NaN when it was not moved.
static double slider(const Form *form, Dial dial) {
    Ui *ui = form->ui;
    const Param *param = dial.param;
    const Label name = label("slider.%s", dial.key);
    const Range range = slider_range(form, dial, name.text);
    const bool whole = param->type == PARAM_WHOLE;
    const double step = param->dimension == DIM_DIRECTION
                            ? 1
                            : fmax(nice_step((range.high - range.low) / 240), whole ? 1 : 0);
    const double length =
        param->logarithmic ? log(range.high) - log(range.low) : range.high - range.low;
    double share =
        (param->logarithmic ? log(dial.value) - log(range.low) : dial.value - range.low) / length;
    const double ratio = whole ? fmax(1.1, 1 + 1 / fmax(dial.value, 1)) : 1.1;
    const double notch = param->logarithmic ? fmax(0.01, log(ratio) / length) : step / length;
    const bool moved = ui_slider(ui, name.text, cut_top(form->room, ui->input.finger ? 36 : 26),
                                 &share, notch, form->colour);
    ui_describe(ui, (Description){.role = ROLE_SLIDER,
                                  .label = form_label(form, dial.title).text,
                                  .value = with_unit(form, dial, digits_for(dial.value)).text});
    cut_top(form->room, form->tight ? 3 : 8);
    return moved ? clamp(param_unshown(form_terms(form), param,
                                       slider_value(param, range, share, step)),
                         param->limits.low, param->limits.high)
                 : NAN;
}

bool form_slider_as(const Form *form, const char *key, const char *title) {
    const Dial dial = dial_of(form, key, title);
    form_keep_whole(form, form->ui->input.finger ? 72 : 50);
    const char *typed = titled_field(form, dial);
    if (typed)
        stage_set_text(form->stage, key, typed);
    const double slid = slider(form, dial);
    if (!isnan(slid))
        stage_set(form->stage, key, slid);
    return typed || !isnan(slid);
}

void form_slider(const Form *form, const char *key) {
    form_slider_as(form, key, form_title(form, key).text);
}

void form_fields(const Form *form, const char *title, const char *first, const char *second) {
    Ui *ui = form->ui;
    const UnitName unit = param_unit(form_terms(form), form_param(first));
    Rect row = cut_top(form->room, ui_row_height(ui));
    const char *const keys[] = {first, second};
    const double width = second ? 132 : 96;
    const bool alone = draw_text_width(ui->list, font_regular(TITLE_SIZE), title) > row.w - width;
    Rect below = alone ? cut_top(form->room, row.h) : row;
    Rect fields = cut_right(alone ? &below : &row, width);
    cut_left(
        &row,
        draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(TITLE_SIZE), ui->theme->ink, title).w +
            5);
    if (draw_text_width(ui->list, font_regular(12), unit.text) < row.w)
        draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(12), ui->theme->soft, unit.text);
    for (int i = 0; i < COUNT(keys) && keys[i]; i++) {
        const Label name = form_title(form, keys[i]);
        const char *typed = number_field(form, dial_of(form, keys[i], name.text),
                                         cut_left(&fields, second ? 64 : 96), false);
        if (typed)
            stage_set_text(form->stage, keys[i], typed);
        cut_left(&fields, 4);
    }
    cut_top(form->room, 8);
}

// A vector of no size has no direction, so the one that it had is kept for when it grows again.
static void polar_rows(const Form *form, const char *size, const char *direction,
                       const char *title) {
    const Scene *scene = form->stage->scene;
    const bool sized = scene_number(scene, size) > 0;
    if (sized)
        *ui_slot(form->ui, direction) = scene_number(scene, direction);
    if (form_slider_as(form, size, form_title(form, size).text) && !sized)
        stage_set(form->stage, direction, *ui_slot(form->ui, direction));
    if (form_acts(form, direction))
        form_slider_as(form, direction, title ? title : form_title(form, direction).text);
}

void form_polar(const Form *form, const char *size, const char *direction) {
    // "Course" is a navigator's word.
    const bool plain = form_terms(form)->units.axes != AXES_COMPASS &&
                       form_param(direction)->keeping == KEPT_AS_COURSE;
    polar_rows(form, size, direction, plain ? tr("Direction") : NULL);
}

void form_flow(const Form *form, const char *speed, const char *direction) {
    polar_rows(form, speed, direction, NULL);
}
