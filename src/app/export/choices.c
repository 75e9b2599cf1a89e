#include "app/export/column.h"

#include "scene/keys/choices.h"
#include "view/arena/menu.h"
#include "view/pages/page.h"
#include "view/plots/bdif_window.h"

static void choose_panel(Column *column) {
    Option panels[PANEL_COUNT];
    for (int i = 0; i < PANEL_COUNT; i++)
        panels[i] = (Option){panel_choices[i].name, panel_choices[i].title};
    FigureLayout *layout = &column->choices->layout;
    layout->panel = (Panel)column_menu(column, (Option){"panel", N_("Panel")}, panels, PANEL_COUNT,
                                       (int)layout->panel, NULL);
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
    const Typed typed =
        ui_field(column->ui, "export.steps", column_row(column, N_("Steps")),
                 (Field){.kind = FIELD_LINE, .value = shown.text, .label = tr("Steps")});
    if (typed.text)
        column->changed |= strip_parse(typed.text, &choices->layout.strip, &choices->refused);
}

static void choose_product(Column *column) {
    static const Option products[PRODUCT_COUNT] = {{"png", N_("PNG picture")},
                                                   {"svg", N_("SVG drawing")},
                                                   {"pdf", N_("PDF page")},
                                                   {"gif", N_("GIF animation")},
                                                   {"frames", N_("Frames for a video")},
                                                   {"strip", N_("Strip of steps")},
                                                   {"fan", N_("Fan of shots")}};
    Choices *choices = column->choices;
    const Product before = choices->product;
    choices->product = (Product)column_menu(column, (Option){"format", N_("Format")}, products,
                                            PRODUCT_COUNT, (int)before, NULL);
    if (choices->product == PRODUCT_FAN && before != PRODUCT_FAN &&
        choices->layout.panel != PANEL_FIGURE)
        choices->layout.panel = PANEL_ARENA;
    if (choices->product == PRODUCT_FAN)
        choose_fan(column);
    if (choices->product != PRODUCT_STRIP)
        return;
    const Stage stage = column_stage(column);
    Strip *strip = &choices->layout.strip;
    if (before != PRODUCT_STRIP &&
        (strip->count == 0 || strip->steps[strip->count - 1] > stage.timeline.steps))
        *strip = usual_strip(stage.timeline.steps);
    choose_steps(column);
}

static void choose_look(Column *column) {
    static const Option themes[THEME_COUNT] = {{"light", NC_("a theme", "Light")},
                                               {"dark", N_("Dark")},
                                               {"print", NC_("a theme", "Print")}};
    FigureLayout *layout = &column->choices->layout;
    layout->theme = (ThemeKind)column_choose(column, (Option){"theme", N_("Theme")}, themes,
                                             THEME_COUNT, (int)layout->theme);
    layout->transparent ^= column_toggled(
        column, column_row(column, NULL),
        (Option){
            "transparent", N_("Transparent background"),
            N_("The page behind the figure shows through. Choose the theme that suits that page.")},
        layout->transparent);
}

static void choose_layers(Column *column) {
    Editor *editor = column->editor;
    const Scene *scene = &editor->document.scene;
    const View before = scene->view;
    if (column->choices->layout.panel == PANEL_WINDOW)
        return;

    uint32_t hide = before.hide, compare = before.compare;
    if (column_toggled(column, column_row(column, N_("Show")),
                       (Option){"clean", N_("Clean"), N_("Show only the most important things.")},
                       hide & LAYERS_CLEAN))
        hide ^= LAYERS_CLEAN;
    const Stage stage = column_stage(column);
    if (figure_has_camera(&stage, column->choices->layout.panel)) {
        const Rect row = column_row(column, NULL);
        hide = layers_menu(column->ui, &scene->terms, "export.hide", column_cell(row, 0, 2), hide);
        if (!stage.history && !stage_is_fan(&stage) && page_has_panels(&stage.scene->view))
            compare = compare_menu(column->ui, &scene->terms, "export.compare",
                                   column_cell(row, 1, 2), compare);
    }
    editor->document.scene.view.hide = hide;
    editor->document.scene.view.compare = compare;
    column->changed |= hide != before.hide || compare != before.compare;
}

// To just what the picture shows, so that nothing in it moves.
static void lock_camera(Column *column, bool locked) {
    const Framings *framings = &column->drawing->framings;
    column->editor->document.scene.view.camera = locked ? column->editor->seen : (Camera){0};
    for (int i = 0; i < framings->count && locked; i++)
        for (int k = 0; framings->at[i].kind == FRAMING_CAMERA && k < FRAMING_KEYS; k++)
            editor_set(column->editor, framing_key(&framings->at[i], k).key,
                       framing_key(&framings->at[i], k).value);
}

static void choose_locks(Column *column) {
    if (!column->drawing)
        return;
    const Stage stage = drawing_stage(column->drawing);
    const Panel panel = column->drawing->layout.panel;
    const bool camera = figure_has_camera(&stage, panel);
    const bool axes = figure_has_axes(&stage, panel);
    if (!camera && !axes)
        return;
    View *view = &column->editor->document.scene.view;
    const Rect row = column_row(column, NC_("verb", "Lock"));
    const bool camera_locked = view->camera.width > 0;
    const bool axes_locked = bdif_axes_locked(view->axes);
    if (camera &&
        column_toggled(
            column, column_cell(row, 0, 2),
            (Option){"lock.camera", N_("Camera"),
                     N_("Keep showing this part of the world, even when the scene changes.")},
            camera_locked))
        lock_camera(column, !camera_locked);
    if (axes && column_toggled(column, column_cell(row, camera, 2),
                               (Option){"lock.axes", N_("Axes"),
                                        N_("Keep the same axes for every step and every scene.")},
                               axes_locked)) {
        const bool series = column->choices->product >= PRODUCT_GIF;
        const Axes limits = axes_locked ? (Axes){0} : bdif_axes(&stage, series);
        editor_set(column->editor, "view.axes.t_min", limits.t_min);
        editor_set(column->editor, "view.axes.t_max", limits.t_max);
        editor_set(column->editor, "view.axes.bdif_min", limits.bdif_min);
        editor_set(column->editor, "view.axes.bdif_max", limits.bdif_max);
    }
}

static void choose_alt(Column *column) {
    Rect box = column_row(column, N_("Alt text"));
    box.h += cut_top(&column->room, 22).h;
    words_field(column->editor, "alt", box,
                (Field){.value = column->editor->document.scene.alt,
                        .hint = tr("Words for people who cannot see it"),
                        .label = tr("Alt text"),
                        .most_bytes = ALT_MAX_BYTES},
                &column->choices->refused);
}

static void choose_moment(Column *column) {
    static const Option moves[] = {
        {"earlier", N_("Earlier")}, {"later", N_("Later")}, {"end", N_("The end")}};
    Playback *playback = &column->editor->playback;
    const FigureLayout layout = choices_layout(column->choices);
    if ((column->choices->product >= PRODUCT_GIF && !layout.film.sweep.key.text[0]) ||
        layout.film.shots > 0 || layout.panel == PANEL_MAP)
        return;
    const int move =
        column_choose(column, (Option){"moment", N_("Moment")}, moves, COUNT(moves), -1);
    if (move == 2)
        playback_seek(playback, moment_end(playback->timeline));
    else if (move >= 0)
        playback_step(playback, move == 0 ? -1 : 1);
}

bool choices_view(Editor *editor, Choices *choices, Drawing *drawing, Rect *room) {
    Column column = {editor, editor->ui, choices, drawing, *room};
    column.room.y -= GROUP_GAP;
    choose_panel(&column);
    choose_product(&column);
    if (choices_animated(choices))
        choose_film(&column);
    choose_paper(&column);
    cut_top(&column.room, GROUP_GAP);
    choices->more ^= ui_fold(column.ui, "more.export", cut_top(&column.room, BUTTON_HEIGHT),
                             tr("More choices"), choices->more);
    if (choices->more) {
        choose_exact_size(&column);
        choose_look(&column);
        choose_alt(&column);
        choose_layers(&column);
        choose_locks(&column);
        // Last, since it comes and goes with the format.
        choose_moment(&column);
    }
    cut_top(room, column.room.y + 4 - room->y);
    return column.changed;
}
