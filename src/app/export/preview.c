#include "app/export/preview.h"

#include "app/export/job.h"
#include "draw/replay.h"
#include "view/kit/label_editor.h"
#include "view/plots/bdif_window.h"

#include <string.h>

static const double CHEQUER = 12;
static const double LOOP_REST_SECONDS = 1.5;

void preview_free(Preview *preview) {
    drawing_free(preview->drawing);
    preview->drawing = NULL;
}

void preview_make(Preview *preview, DrawingStart start, const Choices *choices, double now) {
    preview_free(preview);
    Drawing *drawing = drawing_new(start, &preview->why);
    preview->drawing = drawing;
    preview->animated = choices_animated(choices);
    preview->drawn = false;
    preview->edition++;
    preview->made_at = now;
    if (drawing &&
        ((choices->product == PRODUCT_GIF &&
          !export_job_check_gif(&drawing->layout, &preview->why)) ||
         (preview->animated && !animation_begin(&preview->animation, drawing, &preview->why))))
        preview_free(preview);
}

static void draw_chequers(DrawList *list, Rect box, const Theme *theme) {
    draw_box(list, box, 0, theme->panel);
    for (int row = 0; row * CHEQUER < box.h; row++)
        for (int column = row % 2; column * CHEQUER < box.w; column += 2)
            draw_box(list,
                     rect_common(box, rect(box.x + column * CHEQUER, box.y + row * CHEQUER, CHEQUER,
                                           CHEQUER)),
                     0, theme->control);
}

static void draw_figure(Preview *preview, Ui *ui, Rect box) {
    const double played =
        fmod(ui->input.now - preview->made_at, preview->animation.seconds + LOOP_REST_SECONDS);
    const Moment moment = preview->animated ? animation_seek(&preview->animation, played)
                                            : drawing_stage(preview->drawing).moment;
    if (drawing_prepare(preview->drawing) < 1)
        ui->wake_at = ui->input.now;
    const FigureLayout *layout = &preview->drawing->layout;
    preview->drawing->shows_hidden = preview->labels.editing;
    const DrawList *list = drawing_draw(preview->drawing, moment);
    preview->drawn = true;
    if (layout->transparent)
        draw_chequers(ui->list, box, theme_get(layout->theme));
    draw_replay(ui->list, list, box, preview->edition);
}

static double shown_scale(const Preview *preview, Rect box) {
    return box.w * drawing_scale(preview->drawing) / layout_pixels(&preview->drawing->layout).x;
}

static Rect on_screen(Rect area, Rect box, double scale) {
    return rect(box.x + area.x * scale, box.y + area.y * scale, area.w * scale, area.h * scale);
}

// Returns whether the scene's labels are no longer those of the picture.
static bool edit_labels(Preview *preview, Ui *ui, const Stage *stage, Rect box, Rect room) {
    const Lettering *drawn = &preview->drawing->ui.lettering;
    Lettering *all = &preview->labels;
    const double scale = shown_scale(preview, box);
    all->count = all->editing ? drawn->count : 0;
    all->open = all->editing ? all->open : NULL;
    for (int i = 0; i < all->count; i++) {
        all->drawn[i] = drawn->drawn[i];
        all->drawn[i].box = on_screen(drawn->drawn[i].box, box, scale);
        all->drawn[i].home = vec_along(vec(box.x, box.y), drawn->drawn[i].home, scale);
    }
    label_editor_handles(ui, stage, all, scale, room);
    const SceneLabel *now = stage->scene->labels,
                     *was = drawing_stage(preview->drawing).scene->labels;
    bool changed = false;
    for (int i = 0; i < MAX_LABELS; i++)
        changed |= strcmp(now[i].text, was[i].text) != 0 || now[i].hidden != was[i].hidden ||
                   vec_distance(now[i].shift, was[i].shift) > 0;
    return changed;
}

static void labels_button(Preview *preview, Ui *ui, Rect *row) {
    bool *editing = &preview->labels.editing;
    if (!*editing && (!preview->offers_labels || preview->drawing->ui.lettering.count == 0))
        return;
    const char *text = *editing ? tr(NC_("stop editing", "Finish")) : tr("Edit labels");
    *editing ^= ui_button_right(ui, "export.labels", row, 0, text, LOOK_LINK);
    ui_tip(ui, tr("Drag a label to move it, or click it to change it."));
}

static bool reframe(const Preview *preview, Editor *editor, Rect box) {
    Ui *ui = editor->ui;
    const Framings *framings = &preview->drawing->framings;
    const double scale = shown_scale(preview, box);
    bool moved = false;
    for (int i = 0; i < framings->count; i++) {
        Framing framing = framings->at[i];
        framing.area = on_screen(framing.area, box, scale);
        const Touch touch =
            ui_touch(ui, label("export.frame.%d", i).text, framing.area, REACH_POINTER);
        ui_mark(ui, touch, framing.area, 0, CURSOR_MOVE);
        if (!framing_move(ui, touch, &framing))
            continue;
        for (int k = 0; framing_key(&framing, k).key; k++)
            editor_set(editor, framing_key(&framing, k).key, framing_key(&framing, k).value);
        moved = true;
    }
    return moved;
}

// Offered once anything is framed by hand; until then, the corner says that it can be.
static bool fit_button(const Preview *preview, Editor *editor, Rect row) {
    Ui *ui = editor->ui;
    View *view = &editor->document.scene.view;
    if (preview->drawing->framings.count == 0)
        return false;
    if (view->camera.width <= 0 && view->figure.camera.width <= 0 &&
        !bdif_axes_locked(view->axes) && !bdif_axes_locked(view->figure.axes) &&
        view->span.to - view->span.from <= 0) {
        const char *hint = tr("Drag to move the view. Scroll or pinch to zoom.");
        if (draw_text_width(ui->list, font_regular(13), hint) <= row.w)
            draw_text_in(ui->list, row, ALIGN_CENTRE, font_regular(13), ui->theme->soft, hint);
        return false;
    }
    const bool clicked =
        ui_button(ui, "export.fit",
                  rect_around(rect_centre(row), ui_button_width(ui, tr("Fit again")), row.h),
                  tr("Fit again"), LOOK_LINK);
    ui_tip(ui, tr("Undo the moving and zooming."));
    if (clicked) {
        view->camera = view->figure.camera = (Camera){0};
        view->axes = view->figure.axes = (Axes){0};
        view->span = view_default().span;
    }
    return clicked;
}

bool preview_view(Preview *preview, Editor *editor, const Stage *stage, Rect box) {
    Ui *ui = editor->ui;
    const Rect room = box;
    Rect row = cut_bottom(&box, 24);
    row.y += 5;
    const FigureLayout *layout = &preview->drawing->layout;
    const Vec2 pixels = layout_pixels(layout);
    const double shrink = fmin(fmin(box.w / pixels.x, box.h / pixels.y), 1);
    box = rect_around(rect_centre(box), pixels.x * shrink, pixels.y * shrink);
    if (preview->animated)
        ui->wake_at = fmin(ui->wake_at, ui->input.now + 1.0 / FRAMES_RATE);
    // A drag goes on through passes that draw nothing, and needs to know what is where.
    if (!ui->list->muted || !preview->drawn)
        draw_figure(preview, ui, box);
    bool changed = reframe(preview, editor, box);
    labels_button(preview, ui, &row);
    changed |= fit_button(preview, editor, row);
    return edit_labels(preview, ui, stage, box, room) || changed;
}
