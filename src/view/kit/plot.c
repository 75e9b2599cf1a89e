#include "view/kit/plot.h"

#include "base/number.h"
#include "draw/paragraph.h"
#include "view/kit/lettering.h"

#include <string.h>

enum { MAX_TICKS = 24, LEGEND_NAMES = 4 };

// It leaves room for a numbered disc on the axis.
static const double TICK_GAP = 10;

typedef struct Ticks {
    int count;
    double at[MAX_TICKS];
    Number text[MAX_TICKS];
    double widest;
} Ticks;

double nice_step(double least) {
    const double power = pow(10, floor(log10(least)));
    const double share = least / power;
    return power * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
}

Range range_with(Range range, double value) {
    return fabs(value) < 1e300 ? (Range){fmin(range.low, value), fmax(range.high, value)} : range;
}

Range range_joined(Range a, Range b) {
    return range_with(range_with(a, b.low), b.high);
}

Range range_padded(Range range, double share) {
    if (!(range.low <= range.high))
        return (Range){-1, 1};
    const double size = fmax(fabs(range.low), fabs(range.high));
    const double length = range.high - range.low;
    // Doubles cannot tell apart the points of a range much shorter than this.
    const double pad = length > 1e-290 ? fmax(length * share, size * 1e-14) : fmax(size * 0.1, 1);
    return (Range){range.low - pad, range.high + pad};
}

static AxisScale scale_of(Axis axis) {
    if (!axis.terms)
        return (AxisScale){0, 1, axis.logarithmic};
    const double origin = units_shown(&axis.terms->units, axis.dimension, 0);
    const double scale = units_shown(&axis.terms->units, axis.dimension, 1) - origin;
    return axis.logarithmic ? (AxisScale){log10(fabs(scale)), 1, true}
                            : (AxisScale){origin, scale, false};
}

static Label title_of(Axis axis) {
    const UnitName unit =
        axis.terms ? units_spoken(&axis.terms->units, axis.dimension, false) : (UnitName){""};
    if (!*axis.title || !*unit.text)
        return label("%s%s", axis.title, unit.text);
    // Translators: the title of an axis, as your schools write it: "time, s".
    return say_plain_label("{quantity}, {symbol}", AS_TEXT("quantity", axis.title),
                           AS_TEXT("symbol", unit.text));
}

static Number tick_text(Axis axis, Range shown, double value, double step) {
    if (axis.logarithmic)
        return number_digits(pow(10, value), 1);
    if (scale_of(axis).origin != 0)
        value -= 360 * floor(value / 360);
    const double size = fmax(fabs(shown.low), fabs(shown.high));
    if (size < 1e-3 || size >= 1e9)
        return number_digits(value, (int)(floor(log10(size)) - floor(log10(step))) + 1);
    return number_fixed(value, number_decimals(step));
}

static Ticks ticks_of(const Ui *ui, Axis axis, double length, double spacing) {
    const AxisScale by = scale_of(axis);
    const Range shown = range_with(range_with(range_empty(), by.origin + by.scale * axis.range.low),
                                   by.origin + by.scale * axis.range.high);
    const double least = axis.logarithmic || axis.whole ? fabs(by.scale) : 0;
    const double step =
        nice_step(fmax((shown.high - shown.low) * spacing / fmax(length, spacing), least));
    Ticks ticks = {0};
    const double first = ceil(shown.low / step - 1e-9);
    while (ticks.count < MAX_TICKS && (first + ticks.count) * step <= shown.high + step * 1e-9) {
        const double value = (first + ticks.count) * step;
        ticks.at[ticks.count] = (value - by.origin) / by.scale;
        ticks.text[ticks.count] = language_number(tick_text(axis, shown, value, step));
        ticks.widest = fmax(ticks.widest, draw_text_width(ui->list, font_regular(PLOT_TEXT),
                                                          ticks.text[ticks.count].text));
        ticks.count++;
    }
    return ticks;
}

// One number gives no scale. A low axis takes the outer two of finer ticks, if they stand apart.
static Ticks upright_ticks(const Ui *ui, Axis axis, double height) {
    const Ticks usual = ticks_of(ui, axis, height, height < 110 ? 20 : height < 200 ? 30 : 40);
    if (usual.count > 1)
        return usual;
    Ticks outer = ticks_of(ui, axis, height, height / 6);
    const int last = outer.count - 1;
    if (last < 1 || fabs(outer.at[last] - outer.at[0]) * height <
                        1.3 * PLOT_TEXT * (axis.range.high - axis.range.low))
        return usual;
    outer.at[1] = outer.at[last];
    outer.text[1] = outer.text[last];
    outer.count = 2;
    return outer;
}

static void draw_x_axis(Ui *ui, const Plot *plot, Axis axis, Rect box) {
    const Font font = font_regular(PLOT_TEXT);
    const Rect area = plot->area;
    Ticks ticks = ticks_of(ui, axis, area.w, 44);
    if (ticks.widest > 30)
        ticks = ticks_of(ui, axis, area.w, ticks.widest + 14);
    double taken = box.x;
    for (int i = 0; i < ticks.count; i++) {
        const double x = plot_point(plot, ticks.at[i], 0).x;
        draw_line(ui->list, vec(x, rect_bottom(area)), vec(x, rect_bottom(area) + 4),
                  pen_solid(1, ui->theme->track));
        const double half = draw_text_width(ui->list, font, ticks.text[i].text) / 2;
        if (!axis.title || x - half < taken || x + half > rect_right(box) + 8)
            continue;
        draw_text(ui->list, vec(x, rect_bottom(area) + 15), ALIGN_CENTRE, font, ui->theme->soft,
                  ticks.text[i].text);
        taken = x + half + 6;
    }
}

// An author's long title leaves some of its row for a legend.
static Title axis_title(const Ui *ui, const char *name, double width, Align align) {
    return (Title){name,
                   "",
                   font_regular(PLOT_TEXT),
                   ui->theme->soft,
                   .align = align,
                   .own_width = width * 0.6};
}

// The legend shares the row of the x axis's title.
static double foot_growth(const Ui *ui, Title title) {
    double growth = lettering_growth(ui, plot_panel_stage(ui), title);
    title.own_width = INFINITY;
    for (int i = 0; i < LEGEND_NAMES; i++) {
        title.name = label_numbered("legend", i);
        growth = fmax(growth, lettering_growth(ui, plot_panel_stage(ui), title));
    }
    return growth;
}

// Returns the rest of its row.
static Rect draw_title(Ui *ui, Title title, Axis axis, Rect row) {
    if (!axis.title)
        return row;
    const Label text = title_of(axis);
    title.text = text.text;
    const Rect used = lettering_title(ui, plot_panel_stage(ui), row, title);
    if (axis.meaning)
        ui_explain(ui, label("axis.%s", title.name).text, used, axis.meaning);
    (title.align == ALIGN_LEFT ? cut_left : cut_right)(&row, used.w + 12);
    return row;
}

static void hold_axes(HeldAxes *held, Axis *x, Axis *y) {
    const Label titles = label("%s/%s", x->title ? x->title : "", y->title ? y->title : "");
    int i = 0;
    while (i < held->count && strcmp(held->at[i].titles.text, titles.text) != 0)
        i++;
    if (i == held->count && held->gathering && i < MAX_HELD_AXES) {
        held->at[held->count++].titles = titles;
        held->at[i].x = x->range;
        held->at[i].y = y->range;
    } else if (i < held->count && held->gathering) {
        held->at[i].x = range_joined(held->at[i].x, x->range);
        held->at[i].y = range_joined(held->at[i].y, y->range);
    } else if (i < held->count) {
        x->range = held->at[i].x;
        y->range = held->at[i].y;
    }
}

Plot plot_axes(Ui *ui, Rect box, Axis x, Axis y, double margin) {
    const Font font = font_regular(PLOT_TEXT);
    if (ui->held_axes)
        hold_axes(ui->held_axes, &x, &y);
    Rect area = box;
    PlotPanel *panel = ui->lettering.plot;
    const Title up =
        axis_title(ui, panel && panel->plot_count > 0 ? "y-axis-2" : "y-axis", box.w, ALIGN_LEFT);
    const Title across = axis_title(ui, "x-axis", box.w, ALIGN_RIGHT);
    const double head = 15 + lettering_growth(ui, plot_panel_stage(ui), up);
    const double foot = 15 + (x.title ? foot_growth(ui, across) : 0);
    cut_top(&area, y.title ? head + 9 : 0);
    cut_bottom(&area, x.title ? foot + 24 : 8);
    cut_right(&area, 6);
    const Ticks ticks = upright_ticks(ui, y, fmax(area.h, 1));
    cut_left(&area, fmin(box.w / 2, fmax(margin, y.title ? ticks.widest + TICK_GAP + 2 : 0)));
    area.w = fmax(area.w, 1);
    area.h = fmax(area.h, 1);
    const Plot plot = {area,
                       x.range,
                       y.range,
                       false,
                       scale_of(y).scale < 0,
                       draw_title(ui, up, y, rect(box.x, box.y, box.w, head)),
                       draw_title(ui, across, x, rect(box.x, rect_bottom(box) - foot, box.w, foot)),
                       scale_of(x),
                       scale_of(y)};
    if (panel && area.h >= panel->plot.area.h)
        panel->plot = plot;
    if (panel)
        panel->plot_count++;
    if (ui->list->muted)
        return plot;
    for (int i = 0; i < ticks.count; i++) {
        const double at = plot_point(&plot, 0, ticks.at[i]).y;
        draw_line(ui->list, vec(area.x, at), vec(rect_right(area), at),
                  pen_solid(1, ui->theme->grid));
        if (y.title)
            draw_text_in(ui->list, rect(box.x, at - 8, area.x - TICK_GAP - box.x, 16), ALIGN_RIGHT,
                         font, ui->theme->soft, ticks.text[i].text);
    }
    draw_x_axis(ui, &plot, x, box);
    return plot;
}

Vec2 plot_point(const Plot *plot, double x, double y) {
    const double below_top = plot->y_down ? y - plot->y.low : plot->y.high - y;
    return vec(plot->area.x + (x - plot->x.low) / (plot->x.high - plot->x.low) * plot->area.w,
               plot->area.y + below_top / (plot->y.high - plot->y.low) * plot->area.h);
}

Vec2 plot_data(const Plot *plot, Vec2 point) {
    const double share = (point.y - plot->area.y) / plot->area.h;
    return vec(mix(plot->x.low, plot->x.high, (point.x - plot->area.x) / plot->area.w),
               mix(plot->y.high, plot->y.low, plot->y_down ? 1 - share : share));
}

static double axis_value(AxisScale by, double shown) {
    return ((by.logarithmic ? log10(shown) : shown) - by.origin) / by.scale;
}

static double axis_shown(AxisScale by, double value) {
    const double shown = by.origin + by.scale * value;
    return by.logarithmic ? pow(10, shown) : shown;
}

Vec2 plot_shown_point(const Plot *plot, Vec2 shown) {
    return plot_point(plot, axis_value(plot->x_scale, shown.x), axis_value(plot->y_scale, shown.y));
}

Vec2 plot_shown_data(const Plot *plot, Vec2 point) {
    const Vec2 data = plot_data(plot, point);
    return vec(axis_shown(plot->x_scale, data.x), axis_shown(plot->y_scale, data.y));
}

Rect panel_begin(Ui *ui, Rect box, const char *title, Rect *beside) {
    ui_panel(ui, box);
    box = rect_inset(box, PANEL_PAD, 8);
    const Stage *stage = plot_panel_stage(ui);
    Rect head = rect(box.x, box.y, box.w, fmin(box.h, BUTTON_HEIGHT));
    const Title words = {
        "title", title, font_bold(17), ui->theme->ink, .align = ALIGN_LEFT, .own_width = box.w};
    // A title that is too long even when it has shrunk takes two lines.
    const bool tall = draw_text_width(ui->list, font_bold(14), title) > box.w;
    const double growth = fmax(lettering_growth(ui, stage, words), tall ? 8 : 0);
    const Rect used =
        lettering_title(ui, stage, rect(head.x, head.y, head.w, head.h + growth), words);
    // A figure has no buttons there, so a hidden title gives up its room.
    cut_top(&box, stage && !stage_interactive(stage) && used.h == 0 ? 6 : BUTTON_HEIGHT + growth);
    cut_left(&head, used.w + 10);
    if (beside)
        *beside = head;
    cut_top(&box, 2);
    return box;
}

void panel_subtitle(Ui *ui, Rect *box, const char *text) {
    const Font font = font_regular(PLOT_TEXT);
    const double most = 4 * paragraph_leading(font) + 1;
    // In a low figure on paper, or a narrow panel, the plot needs the room more, unless the words
    // are the author's.
    if (((ui->list->least_text > 0 && box->h < 260) ||
         paragraph_height(ui->list, font, text, box->w) > most) &&
        !lettering_words(ui, plot_panel_stage(ui), "subtitle", "").text[0])
        return;
    // It belongs to the title, so it closes up to it.
    *box = rect(box->x, box->y - 5, box->w, box->h + 5);
    const Rect room = rect(box->x, box->y, box->w, most);
    cut_top(box, lettering_title(ui, plot_panel_stage(ui), room,
                                 (Title){"subtitle", text, font, ui->theme->soft, .wraps = true,
                                         .own_width = room.w})
                         .h +
                     6);
}

Rect legend_entry(Ui *ui, Rect *row, Pen pen, const char *name) {
    PlotPanel *panel = ui->lettering.plot;
    const Title title = {label_numbered("legend", panel ? panel->legend_count++ : 0), name,
                         font_regular(PLOT_TEXT), ui->theme->soft, .align = ALIGN_LEFT};
    const double width = lettering_width(ui, plot_panel_stage(ui), title);
    if (width == 0 || row->w < width + 28)
        return rect(row->x, row->y, 0, 0);
    const Rect sample = cut_left(row, 28);
    const Rect words =
        lettering_title(ui, plot_panel_stage(ui), rect(row->x, row->y, width + 0.5, row->h), title);
    // The sample goes with its words, wherever they are moved.
    const Vec2 start = vec_add(vec(sample.x, rect_centre(sample).y),
                               lettering_shift(ui, plot_panel_stage(ui), title.name, words));
    draw_line(ui->list, vec(start.x + pen.width / 2, start.y),
              vec(start.x + 23 - pen.width / 2, start.y), pen);
    cut_left(row, width + 14);
    return rect(sample.x, sample.y, sample.w + width, sample.h);
}

void plot_explain(Ui *ui, const Stage *stage, const char *name, Rect box, const char *text) {
    if (stage_interactive(stage) && box.w > 0 && box.h > 0)
        ui_explain(ui, name, box, text);
}
