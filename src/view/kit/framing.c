#include "view/kit/framing.h"

static const double NOTCH = 1.25;
static const double LEAST_SPAN = 1e-4;
// The keys' own limit.
static const double VAST = 1e15;

static double length_of(Range range) {
    return range.high - range.low;
}

static Range moved(Range range, double about, double factor, double shift) {
    const double still = mix(range.low, range.high, about), by = shift * length_of(range);
    return (Range){still + (range.low - still) / factor - by,
                   still + (range.high - still) / factor - by};
}

static bool is_usable(Range range) {
    const double size = fmax(fabs(range.low), fabs(range.high));
    return size < VAST / 2 && length_of(range) > fmax(size * 1e-13, 1e-100);
}

Framing framing_of_lens(const Lens *lens) {
    const Rect box = lens->box;
    const Vec2 low = lens_world(lens, vec(box.x, box.y));
    const Vec2 high = lens_world(lens, vec(rect_right(box), rect_bottom(box)));
    return (Framing){FRAMING_CAMERA, box, {low.x, high.x}, {low.y, high.y}};
}

// How far the pointer has dragged since the last pass.
static Vec2 dragged_by(Ui *ui, Touch touch) {
    if (!touch.pressed && !touch.dragged)
        return vec(0, 0);
    const Vec2 last = vec(*ui_slot(ui, "framing.x"), *ui_slot(ui, "framing.y"));
    *ui_slot(ui, "framing.x") = ui->input.pointer.x;
    *ui_slot(ui, "framing.y") = ui->input.pointer.y;
    return touch.pressed ? vec(0, 0) : vec_sub(ui->input.pointer, last);
}

bool framing_move(Ui *ui, Touch touch, Framing *framing) {
    const Rect area = framing->area;
    const Pinch pinch = ui_take_pinch(ui, area);
    const double factor = pinch.zoom > 0 ? pinch.zoom : pow(NOTCH, ui_take_wheel(ui, area));
    const Vec2 by = pinch.zoom > 0 ? pinch.pan : dragged_by(ui, touch);
    if (factor == 1 && vec_length(by) == 0)
        return false;
    const double down = (ui->input.pointer.y - area.y) / area.h;
    Range x = moved(framing->x, (ui->input.pointer.x - area.x) / area.w, factor, by.x / area.w);
    Range y = framing->kind == FRAMING_CAMERA ? moved(framing->y, down, factor, by.y / area.h)
                                              : moved(framing->y, 1 - down, factor, -by.y / area.h);
    if (framing->kind == FRAMING_SPAN) {
        const double length = clamp(length_of(x), LEAST_SPAN, 1);
        const double low = clamp(x.low, 0, 1 - length);
        x = (Range){low, fmin(low + length, 1)};
        y = (Range){0, 1};
    }
    if (!is_usable(x) || !is_usable(y))
        return false;
    framing->x = x;
    framing->y = y;
    return true;
}

FramingKey framing_key(const Framing *framing, int index) {
    const Range x = framing->x, y = framing->y;
    const FramingKey keys[][FRAMING_KEYS + 1] = {
        [FRAMING_CAMERA] = {{"view.camera.x", (x.low + x.high) / 2},
                            {"view.camera.y", (y.low + y.high) / 2},
                            {"view.camera.width", length_of(x)},
                            {"view.camera.height", length_of(y)}},
        [FRAMING_AXES] = {{"view.axes.t_min", x.low},
                          {"view.axes.t_max", x.high},
                          {"view.axes.bdif_min", y.low},
                          {"view.axes.bdif_max", y.high}},
        [FRAMING_SPAN] = {{"view.span.from", x.low}, {"view.span.to", x.high}}};
    return keys[framing->kind][index];
}

void framing_note(const Stage *stage, Framing framing) {
    if (stage->framings && stage->framings->count < MAX_FRAMINGS)
        stage->framings->at[stage->framings->count++] = framing;
}

void framing_follow(Ui *ui, const Stage *stage, Touch touch, Framing framing) {
    framing_note(stage, framing);
    if (!stage_interactive(stage) || stage->conceal || !framing_move(ui, touch, &framing))
        return;
    for (int i = 0; framing_key(&framing, i).key; i++)
        stage_set(stage, framing_key(&framing, i).key, framing_key(&framing, i).value);
}

Touch framing_touch(Ui *ui, const Stage *stage, const char *name, Rect area) {
    if (!stage_interactive(stage) || stage->conceal)
        return (Touch){0};
    const Touch touch = ui_touch(ui, name, area, REACH_POINTER);
    ui_mark(ui, touch, area, 0, touch.held ? CURSOR_MOVE : CURSOR_ARROW);
    return touch;
}

Range span_shares(const View *view) {
    return view->span.to > view->span.from ? (Range){view->span.from, view->span.to}
                                           : (Range){0, 1};
}

Range span_of(const Stage *stage, Range whole) {
    const Range shares = span_shares(&stage->scene->view);
    const Range part = {mix(whole.low, whole.high, shares.low),
                        mix(whole.low, whole.high, shares.high)};
    return length_of(shares) < 1 ? range_padded(part, 0) : whole;
}

void span_follow(Ui *ui, const Stage *stage, Touch touch, const Plot *plot) {
    const Range shares = span_shares(&stage->scene->view);
    framing_follow(ui, stage, touch, (Framing){FRAMING_SPAN, plot->area, shares, {0, 1}});
    // Of two stacked plots, the first has it.
    if (length_of(shares) == 1 || ui_find(ui, "axes.unlock"))
        return;
    Rect head = plot->head;
    command_button(ui, stage, "axes.unlock",
                   rect_inset(cut_right(&head, command_width(ui, stage, "axes.unlock")), 0, -4),
                   LOOK_PLAIN);
}
