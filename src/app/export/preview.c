#include "app/export/preview.h"

#include "app/export/job.h"
#include "draw/paragraph.h"
#include "draw/replay.h"
#include "draw/shape.h"
#include "view/plots/bdif_window.h"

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
          !export_job_check_gif(drawing_layout(drawing), &preview->why)) ||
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
    const FigureLayout *layout = drawing_layout(preview->drawing);
    const DrawList *list = drawing_draw(preview->drawing, moment);
    preview->drawn = true;
    if (layout->transparent)
        draw_chequers(ui->list, box, theme_get(layout->theme));
    draw_replay(ui->list, list, box, preview->edition);
}

static bool reframe(const Preview *preview, Editor *editor, Rect box) {
    Ui *ui = editor->ui;
    const Framings *framings = drawing_framings(preview->drawing);
    const double scale =
        box.w * drawing_scale(preview->drawing) / layout_pixels(drawing_layout(preview->drawing)).x;
    bool moved = false;
    for (int i = 0; i < framings->count; i++) {
        Framing framing = framings->at[i];
        const Rect area = framing.area;
        framing.area =
            rect(box.x + area.x * scale, box.y + area.y * scale, area.w * scale, area.h * scale);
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
    if (drawing_framings(preview->drawing)->count == 0)
        return false;
    if (view->camera.width <= 0 && view->figure.camera.width <= 0 &&
        !bdif_axes_locked(view->axes) && view->span.to - view->span.from <= 0) {
        draw_text_in(ui->list, row, ALIGN_CENTRE, font_regular(13), ui->theme->soft,
                     "Drag to pan. Scroll or pinch to zoom.");
        return false;
    }
    const bool clicked = ui_button(ui, "export.fit", rect_around(rect_centre(row), 96, row.h),
                                   "Fit again", LOOK_LINK);
    ui_tip(ui, "Undo the panning and zooming.");
    if (clicked) {
        view->camera = view->figure.camera = (Camera){0};
        view->axes = (Axes){0};
        view->span = view_default().span;
    }
    return clicked;
}

bool preview_view(Preview *preview, Editor *editor, Rect box) {
    Ui *ui = editor->ui;
    const Rect row = cut_bottom(&box, 24);
    const FigureLayout *layout = drawing_layout(preview->drawing);
    const Vec2 pixels = layout_pixels(layout);
    const double shrink = fmin(fmin(box.w / pixels.x, box.h / pixels.y), 1);
    box = rect_around(rect_centre(box), pixels.x * shrink, pixels.y * shrink);
    if (preview->animated)
        ui->wake_at = fmin(ui->wake_at, ui->input.now + 1.0 / FRAMES_RATE);
    // A drag goes on through passes that draw nothing, and needs to know what is where.
    if (!ui->list->muted || !preview->drawn)
        draw_figure(preview, ui, box);
    const bool moved = reframe(preview, editor, box);
    return fit_button(preview, editor, rect(row.x, row.y + 5, row.w, row.h)) || moved;
}
