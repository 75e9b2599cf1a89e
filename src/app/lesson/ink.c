#include "app/lesson/ink.h"

#include "base/memory.h"
#include "ui/menu.h"

#include <string.h>

static const double PEN_WIDTH = 3.5, LEAST_MOVE = 1.5;
static const double LASER_SECONDS = 0.9;
static const double SPOT_RADIUS = 95;
static const Colour SHADE = {0, 0, 0, 150}, RIM = {40, 40, 40, 255};
enum { SPOT_SIDES = 96 };

void ink_free(Ink *ink) {
    for (int i = 0; i < ink->count; i++)
        free(ink->strokes[i].points);
    free(ink->strokes);
}

void ink_take(Ink *ink, InkTool tool) {
    ink->tool = ink->tool == tool ? INK_NONE : tool;
    ink->spot = vec(0.5, 0.5);
}

// The slide's last stroke before this one, or −1.
static int stroke_before(const Ink *ink, int index) {
    do
        index--;
    while (index >= 0 && ink->strokes[index].slide != ink->slide);
    return index;
}

bool ink_can_undo(const Ink *ink) {
    return stroke_before(ink, ink->count) >= 0;
}

bool ink_shows(const Ink *ink) {
    return ink_can_undo(ink) && ink->strokes[stroke_before(ink, ink->count)].count > 0;
}

static void remove_stroke(Ink *ink, int index) {
    free(ink->strokes[index].points);
    ink->count--;
    memmove(&ink->strokes[index], &ink->strokes[index + 1],
            (size_t)(ink->count - index) * sizeof *ink->strokes);
}

void ink_undo(Ink *ink) {
    if (ink_can_undo(ink))
        remove_stroke(ink, stroke_before(ink, ink->count));
}

static InkStroke *add_stroke(Ink *ink) {
    if (ink->count == INK_MOST_STROKES)
        remove_stroke(ink, 0);
    GROW(ink->strokes, ink->capacity, ink->count + 1);
    ink->strokes[ink->count] = (InkStroke){.slide = ink->slide};
    return &ink->strokes[ink->count++];
}

void ink_clear(Ink *ink) {
    add_stroke(ink);
}

static Vec2 on_screen(const Ui *ui, Vec2 share) {
    return vec(share.x * ui->list->size.x, share.y * ui->list->size.y);
}

static Vec2 pointer_share(const Ui *ui) {
    return vec(ui->input.pointer.x / ui->list->size.x, ui->input.pointer.y / ui->list->size.y);
}

static void write_with_pen(Ink *ink, const Ui *ui, bool begins) {
    InkStroke *stroke =
        begins || !ink_shows(ink) ? add_stroke(ink) : &ink->strokes[stroke_before(ink, ink->count)];
    if (stroke->count == INK_MOST_POINTS)
        stroke = add_stroke(ink);
    if (stroke->count > 0 && vec_distance(on_screen(ui, stroke->points[stroke->count - 1]),
                                          ui->input.pointer) < LEAST_MOVE)
        return;
    GROW(stroke->points, stroke->capacity, stroke->count + 1);
    stroke->points[stroke->count++] = pointer_share(ui);
}

// The pale edge keeps a stroke clear of whatever lies under it.
static void draw_stroke(Ui *ui, const InkStroke *stroke, bool edge) {
    Vec2 *points = NEW(Vec2, stroke->count);
    for (int i = 0; i < stroke->count; i++)
        points[i] = on_screen(ui, stroke->points[i]);
    draw_polyline(ui->list, points, stroke->count, edge ? PEN_WIDTH + 2.5 : PEN_WIDTH,
                  edge ? ui->theme->panel : ui->theme->ink);
    free(points);
}

static void draw_strokes(const Ink *ink, Ui *ui, bool edge) {
    for (int i = stroke_before(ink, ink->count); i >= 0 && ink->strokes[i].count > 0;
         i = stroke_before(ink, i))
        draw_stroke(ui, &ink->strokes[i], edge);
}

static void extend_trail(Ink *ink, const Input *input) {
    if (!input->pressed && ink->trail_count > 0 &&
        vec_distance(ink->trail[ink->trail_count - 1].at, input->pointer) < LEAST_MOVE)
        return;
    if (ink->trail_count == LASER_POINTS)
        memmove(ink->trail, ink->trail + 1, (size_t)--ink->trail_count * sizeof *ink->trail);
    ink->trail[ink->trail_count++] = (LaserPoint){input->pointer, input->now, !input->pressed};
}

// With reduced motion the trail keeps its width, and then goes all at once.
static void draw_trail(Ink *ink, Ui *ui, bool still) {
    const double now = ui->input.now;
    if (ink->trail_count > 0 && now >= ink->trail[ink->trail_count - 1].time + LASER_SECONDS)
        ink->trail_count = 0;
    for (int i = 0; i < ink->trail_count; i++) {
        const LaserPoint *point = &ink->trail[i];
        const double left = still ? 1 : 1 - (now - point->time) / LASER_SECONDS;
        const Vec2 ends[] = {ink->trail[i > 0 && point->joined ? i - 1 : i].at, point->at};
        if (left > 0)
            draw_polyline(ui->list, ends, COUNT(ends), 7 * sqrt(left),
                          colour_mix(ui->theme->panel, ui->theme->fault, fmin(1, 3 * left)));
    }
    if (ink->trail_count > 0)
        ui->wake_at =
            fmin(ui->wake_at, still ? ink->trail[ink->trail_count - 1].time + LASER_SECONDS : now);
}

// The shade is one very wide ring, since fills that met would show their seams. A rim covers its
// rough inner edge.
static void draw_spotlight(const Ink *ink, Ui *ui, Rect box) {
    const Vec2 centre = on_screen(ui, ink->spot);
    const double width = 2 * vec_length(ui->list->size);
    Vec2 points[SPOT_SIDES];
    for (int i = 0; i < SPOT_SIDES; i++)
        points[i] =
            vec_along(centre, vec_at_angle(360.0 * i / SPOT_SIDES), SPOT_RADIUS + width / 2);
    draw_push_clip(ui->list, box);
    draw_outline(ui->list, points, SPOT_SIDES, width, SHADE);
    draw_ring(ui->list, centre, SPOT_RADIUS, pen_solid(11, RIM));
    draw_pop_clip(ui->list);
}

// A button, a tab or a menu keeps its click, unless a stroke is passing over it.
static bool gives_way(const Ui *ui) {
    for (int i = ui->controls.count - 1; i >= 0 && !name_is(&ui->active, INK_SURFACE); i--) {
        const Control *control = &ui->controls.at[i];
        const Role role = control->role;
        if (!control->covered && rect_has(control->box, ui->input.pointer))
            return control->rank == RANK_PLAIN && (role == ROLE_BUTTON || role == ROLE_TAB ||
                                                   role == ROLE_CHECKBOX || role == ROLE_MENU);
    }
    return false;
}

void ink_view(Ink *ink, Ui *ui, Rect box, bool still) {
    const Touch touch = ink->tool == INK_NONE || gives_way(ui)
                            ? (Touch){0}
                            : ui_touch(ui, INK_SURFACE, box, REACH_POINTER);
    const bool points = touch.hover || touch.held;
    ui_mark(ui, touch, box, 0, CURSOR_CROSS);
    if (ink->tool == INK_PEN && touch.held)
        write_with_pen(ink, ui, touch.pressed);
    if (ink->tool == INK_LASER && touch.held)
        extend_trail(ink, &ui->input);
    if (ink->tool == INK_SPOTLIGHT && points)
        ink->spot = pointer_share(ui);
    if (ui->list->muted)
        return;
    draw_strokes(ink, ui, true);
    draw_strokes(ink, ui, false);
    draw_trail(ink, ui, still);
    if (ink->tool == INK_LASER && points) {
        draw_disc(ui->list, ui->input.pointer, 14, colour_fade(ui->theme->fault, 0.25));
        draw_disc(ui->list, ui->input.pointer, 7, ui->theme->fault);
    }
    if (ink->tool == INK_SPOTLIGHT)
        draw_spotlight(ink, ui, box);
}

bool ink_menu(Ui *ui, const Stage *stage, const char *name, Rect box) {
    const MenuButton button = {tr("Tools"), .tip = tr("The pen, the laser and the spotlight")};
    const bool open = ui_menu(ui, name, box, button);
    if (open)
        command_items(ui, stage,
                      (const char *[]){"ink.pen", "ink.laser", "ink.spotlight", "ink.down",
                                       "ink.undo", "ink.clear", NULL});
    return open;
}
