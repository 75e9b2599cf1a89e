#include "view/kit/rows.h"

#include "draw/shape.h"

Rows rows_begin(Ui *ui, const char *name, Rect box, int count, double height, int selected) {
    const int room = max_int(1, (int)(box.h / height + 0.01));
    box.h = fmin(box.h, room * height);
    double offset = *ui_slot(ui, name);
    // The list follows the selection only when something changes, so that the wheel still works.
    const double state = selected + 1 + count * 0x1p-18 + room * 0x1p-28;
    double *followed = ui_slot(ui, label("%s.followed", name).text);
    if (*followed != state) {
        const int ahead = room > 3 ? 1 : 0;
        offset =
            clamp(round(offset / height), selected + 1 + ahead - room, selected - ahead) * height;
    }
    *followed = state;
    offset = clamp(offset, 0, max_int(0, count - room) * height);
    *ui_slot(ui, name) = offset;
    return (Rows){ui_scroll_begin(ui, name, box), height, count, (int)(offset / height + 0.01),
                  min_int(count, (int)ceil((offset + box.h) / height - 0.01))};
}

Rect rows_box(const Rows *rows, int row) {
    const Rect box = rows->scroll.box;
    const double bar = rows->count * rows->height > box.h + 0.5 ? 11 : 0;
    return rect(box.x, rows->scroll.top + row * rows->height, box.w - bar, rows->height);
}

void rows_end(Ui *ui, Rows *rows) {
    cut_top(&rows->scroll.content, rows->count * rows->height);
    ui_scroll_end(ui, &rows->scroll);
}

void rows_highlight(Ui *ui, Rect box) {
    draw_box(ui->list, box, 5, ui->theme->highlight);
    draw_box(ui->list, rect(box.x, box.y + 3, 3, box.h - 6), 1.5, ui->theme->target);
}

bool rows_button(Ui *ui, const char *name, const char *title, bool selected, Rect box) {
    const Touch touch = ui_touch(ui, name, box, REACH_POINTER);
    ui_describe(ui, (Description){.role = ROLE_ROW, .label = title, .on = selected});
    if (selected)
        rows_highlight(ui, box);
    else if (touch.hover)
        draw_box(ui->list, box, 5, ui->theme->control);
    ui_mark(ui, touch, box, 5, CURSOR_HAND);
    return touch.clicked;
}

void rows_step(Ui *ui, const Stage *stage, int step, Rect box) {
    const bool search = stage->study->solver->family == FAMILY_SEARCH;
    const Label title =
        say_plain_label(search ? N_("Try {n}") : N_("Line {n}"), AS_COUNT("n", step));
    if (rows_button(ui, label("steps.step.%d", step).text, title.text, step == stage->moment.step,
                    box))
        stage_seek(stage, step, 0);
}
