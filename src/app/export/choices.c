#include "app/export/choices.h"

#include "base/number.h"
#include "draw/paragraph.h"
#include "render/files/figure.h"
#include "ui/field.h"
#include "view/plots/bdif_window.h"

static const double TITLE_WIDTH = 66;
static const double GAP = 4;

typedef struct Column {
    Editor *editor;
    Ui *ui;
    Choices *choices;
    Drawing *drawing;
    Rect room;
    double group_gap;
    bool changed;
} Column;

FigureLayout choices_layout(const Choices *choices) {
    FigureLayout layout = choices->layout;
    if (choices->product != PRODUCT_STRIP)
        layout.strip.count = 0;
    return layout;
}

// A titled row starts a group.
static Rect next_row(Column *column, const char *title) {
    cut_top(&column->room, title ? column->group_gap : GAP);
    Rect row = cut_top(&column->room, BUTTON_HEIGHT);
    draw_text_in(column->ui->list, cut_left(&row, TITLE_WIDTH), ALIGN_LEFT, font_regular(14),
                 column->ui->theme->soft, title ? title : "");
    return row;
}

static Rect cell_of(Rect row, int index, int across) {
    const double pitch = (row.w + GAP) / across;
    return rect(round(row.x + pitch * (index % across)), row.y, floor(pitch - GAP), row.h);
}

typedef struct Option {
    const char *name, *label;
} Option;

// Buttons three to a row, named "export.GROUP.NAME". Returns the one that is now chosen.
static int choose(Column *column, Option group, const Option *options, int count, int chosen) {
    Rect row = {0};
    int result = chosen;
    for (int i = 0; i < count; i++) {
        if (i % 3 == 0)
            row = next_row(column, i == 0 ? group.label : NULL);
        if (ui_button(column->ui, label("export.%s.%s", group.name, options[i].name).text,
                      cell_of(row, i, 3), options[i].label, look_chosen(i == chosen)))
            result = i;
    }
    column->changed |= result != chosen;
    return result;
}

static void choose_panel(Column *column) {
    static const Option panels[PANEL_COUNT] = {
        {"figure", "Figure"}, {"arena", "Arena"}, {"bdif", "bdif"},
        {"roots", "Roots"},   {"steps", "Steps"}, {"code", "Code"},
        {"race", "Race"},     {"map", "Map"},     {"window", "Window"}};
    FigureLayout *layout = &column->choices->layout;
    layout->panel =
        (Panel)choose(column, (Option){"panel", "Panel"}, panels, PANEL_COUNT, (int)layout->panel);
}

// The first step, the middle one and the last.
static Strip usual_strip(int steps) {
    return steps < 3 ? (Strip){2, {max_int(0, steps - 1), max_int(1, steps)}}
                     : (Strip){3, {1, (steps + 1) / 2, steps}};
}

static void choose_steps(Column *column) {
    Choices *choices = column->choices;
    const Strip *strip = &choices->layout.strip;
    Label shown = {""};
    for (int i = 0; i < strip->count; i++)
        shown = label("%s%s%d", shown.text, i > 0 ? ", " : "", strip->steps[i]);
    const Typed typed = ui_field(column->ui, "export.steps", next_row(column, "Steps"),
                                 (Field){.kind = FIELD_LINE, .value = shown.text});
    if (typed.text)
        column->changed |= strip_parse(typed.text, &choices->layout.strip, &choices->refused);
}

static void choose_product(Column *column) {
    static const Option products[PRODUCT_COUNT] = {{"png", "PNG"},       {"svg", "SVG"},
                                                   {"pdf", "PDF"},       {"gif", "GIF"},
                                                   {"frames", "Frames"}, {"strip", "Strip"}};
    Choices *choices = column->choices;
    const Product before = choices->product;
    choices->product =
        (Product)choose(column, (Option){"format", "Format"}, products, PRODUCT_COUNT, (int)before);
    if (choices->product != PRODUCT_STRIP)
        return;
    const Stage stage =
        column->drawing ? drawing_stage(column->drawing) : editor_stage(column->editor);
    Strip *strip = &choices->layout.strip;
    if (before != PRODUCT_STRIP &&
        (strip->count == 0 || strip->steps[strip->count - 1] > stage.timeline.steps))
        *strip = usual_strip(stage.timeline.steps);
    choose_steps(column);
}

// Returns whether a number that will do was typed.
static bool take_number(Column *column, Option field, Rect box, bool whole, double *value) {
    Error *error = &column->choices->refused;
    const Typed typed = ui_field(
        column->ui, label("export.%s", field.name).text, box,
        (Field){.kind = FIELD_NUMBER, .value = *value > 0 ? number_exact(*value).text : ""});
    ui_tip(column->ui, field.label);
    double number = 0;
    if (!typed.text)
        return false;
    if (!number_parse(typed.text, &number, error))
        return error_prefix(error, "The %s", field.name);
    if (whole && (number < 1 || number > FIGURE_MAX_SIDE || number != floor(number)))
        return error_set(error, ERROR_INPUT, "The %s must be a whole number from 1 to 16,384 px.",
                         field.name);
    if (number <= 0)
        return error_set(error, ERROR_INPUT, "The %s must be above 0.", field.name);
    *value = number;
    column->changed = true;
    return true;
}

static void choose_size(Column *column) {
    static const Option names[] = {
        {"auto", "Automatic"}, {"small", "800×450"}, {"large", "1920×1080"}};
    static const Vec2 sizes[] = {{0, 0}, {800, 450}, {1920, 1080}};
    Ui *ui = column->ui;
    FigureLayout *layout = &column->choices->layout;
    int preset = -1;
    for (int i = 0; i < COUNT(sizes); i++)
        preset = vec_distance(sizes[i], layout->size) == 0 ? i : preset;
    const int chosen = choose(column, (Option){"size", "Size"}, names, COUNT(names), preset);
    if (chosen != preset)
        layout->size = sizes[chosen];

    Vec2 size = layout->size;
    if (size.x <= 0) {
        const Stage stage = editor_stage(column->editor);
        size = column->drawing ? drawing_layout(column->drawing)->size
                               : figure_usual_size(&stage, layout->panel, 0);
    }
    const Rect row = next_row(column, NULL);
    Rect sides = rect(row.x, row.y, rect_right(cell_of(row, 1, 3)) - row.x, row.h);
    const double side = floor((sides.w - 22) / 2);
    bool typed = take_number(column, (Option){"width", "The width in pixels"},
                             cut_left(&sides, side), true, &size.x);
    typed |= take_number(column, (Option){"height", "The height in pixels"},
                         cut_right(&sides, side), true, &size.y);
    draw_text_in(ui->list, sides, ALIGN_CENTRE, font_regular(14), ui->theme->soft, "×");
    if (typed)
        layout->size = size;
    Rect scale = cell_of(row, 2, 3);
    draw_text_in(ui->list, cut_left(&scale, 48), ALIGN_CENTRE, font_regular(14), ui->theme->soft,
                 "scale");
    take_number(column, (Option){"scale", "Enlarges the same layout, for dense screens and print"},
                scale, false, &layout->scale);
}

static bool toggled(Column *column, Rect box, Option option, const char *tip, bool on) {
    const bool clicked =
        ui_check(column->ui, label("export.%s", option.name).text, box, option.label, on);
    ui_tip(column->ui, tip);
    column->changed |= clicked;
    return clicked;
}

static void choose_look(Column *column) {
    static const Option themes[THEME_COUNT] = {
        {"light", "Light"}, {"dark", "Dark"}, {"print", "Print"}};
    FigureLayout *layout = &column->choices->layout;
    layout->theme = (ThemeKind)choose(column, (Option){"theme", "Theme"}, themes, THEME_COUNT,
                                      (int)layout->theme);
    layout->transparent ^= toggled(
        column, next_row(column, NULL), (Option){"transparent", "Transparent background"},
        "The page shows through. Choose the theme that suits the page.", layout->transparent);
}

static void choose_locks(Column *column) {
    if (!column->drawing)
        return;
    const Stage stage = drawing_stage(column->drawing);
    const Panel panel = drawing_layout(column->drawing)->panel;
    const bool camera = figure_has_camera(&stage, panel);
    const bool axes = figure_has_axes(&stage, panel);
    if (!camera && !axes)
        return;
    View *view = &column->editor->document.scene.view;
    const Rect row = next_row(column, "Lock");
    const bool camera_locked = view->camera.width > 0;
    const bool axes_locked = bdif_axes_locked(view->axes);
    if (camera && toggled(column, cell_of(row, 0, 3), (Option){"lock.camera", "Camera"},
                          "Keep showing the window’s part of the world, however the scene changes.",
                          camera_locked))
        view->camera = camera_locked ? (Camera){0} : column->editor->seen;
    if (axes && toggled(column, cell_of(row, camera, 3), (Option){"lock.axes", "Axes"},
                        "Keep the same axes for every step and every scene.", axes_locked)) {
        const bool series = column->choices->product >= PRODUCT_GIF;
        const Axes limits = axes_locked ? (Axes){0} : bdif_axes(&stage, series);
        editor_set(column->editor, "view.axes.t_min", limits.t_min);
        editor_set(column->editor, "view.axes.t_max", limits.t_max);
        editor_set(column->editor, "view.axes.bdif_min", limits.bdif_min);
        editor_set(column->editor, "view.axes.bdif_max", limits.bdif_max);
    }
}

static void choose_moment(Column *column) {
    static const Option moves[] = {{"earlier", "Earlier"}, {"later", "Later"}, {"end", "The end"}};
    Playback *playback = &column->editor->playback;
    if (column->choices->product >= PRODUCT_GIF || column->choices->layout.panel == PANEL_MAP)
        return;
    const int move = choose(column, (Option){"moment", "Moment"}, moves, COUNT(moves), -1);
    if (move == 2)
        playback_seek(playback, moment_end(playback->timeline));
    else if (move >= 0)
        playback_step(playback, move == 0 ? -1 : 1);
}

bool choices_view(Editor *editor, Choices *choices, Drawing *drawing, Rect *room) {
    Column column = {editor,  editor->ui, choices,
                     drawing, *room,      editor->ui->list->size.y > 640 ? 18 : 13,
                     false};
    column.room.y -= column.group_gap;
    column.room.h += column.group_gap;
    choose_panel(&column);
    choose_product(&column);
    choose_size(&column);
    choose_look(&column);
    choose_locks(&column);
    // Last, since it comes and goes with the format.
    choose_moment(&column);
    *room = column.room;
    return column.changed;
}
