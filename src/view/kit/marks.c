#include "view/kit/marks.h"

#include "draw/shape.h"

enum { RECENT = 56, MOST_NUMBERED = 14 };

int marks_choose(const Stage *stage, Mark *marks) {
    if (stage->study->solver->family != FAMILY_SEARCH)
        return 0;
    const int selected = stage->moment.step;
    const int stride = 1 + stage->study->trace.count / (MAX_MARKS - RECENT);
    int count = 0;
    for (int step = selected; step >= 1 && count < MAX_MARKS;) {
        marks[count++] = (Mark){.step = step};
        step = count < RECENT ? step - 1 : (step - 1) / stride * stride;
    }
    return count;
}

// A formula's answer is the meeting that the user has picked, where there is one.
static double time_of(const Stage *stage, const TraceStep *step) {
    return step->kind == STEP_ANSWER && study_intercept_chosen(stage->study)
               ? stage->study->result.solution.time
               : step->t;
}

double marks_time(const Stage *stage) {
    const double glide = stage->moment.glide;
    const TraceStep *from = stage_step(stage, (int)floor(glide));
    const TraceStep *to = stage_step(stage, (int)ceil(glide));
    if (!to || from == to)
        return to ? time_of(stage, to) : NAN;
    return mix(from && isfinite(from->t) ? from->t : 0, time_of(stage, to), glide - floor(glide));
}

Quantity marks_quantity(const Stage *stage, const char *slot, double t) {
    return AS_TIME(slot, t, DECIMALS(stage->moment.frame > 0 ? 2 : stage->study->t_decimals));
}

bool marks_settled(const Stage *stage) {
    return stage->moment.glide == stage->moment.step;
}

static Rect mark_box(const Ui *ui, Mark mark) {
    const double width = draw_text_width(ui->list, font_bold(12), label("%d", mark.step).text);
    return rect_around(mark.at, fmax(2 * MARK_RADIUS, width + 8), 2 * MARK_RADIUS);
}

static Touch mark_touch(Ui *ui, const Stage *stage, const char *panel, Mark mark, Rect box) {
    const Touch touch =
        ui_touch(ui, label("%s.step.%d", panel, mark.step).text, box, REACH_POINTER);
    const Terms *terms = &stage->scene->terms;
    const TraceStep *step = stage_step(stage, mark.step);
    ui_describe(ui, (Description){.role = ROLE_ROW, .label = label("Try %d", mark.step).text});
    if (touch.hover || touch.held)
        ui_tip(ui, say(terms, "Try {n}: after {t} the gap is {gap}. Click to go back to it.",
                       AS_NUMBER("n", mark.step), marks_quantity(stage, "t", step->t),
                       AS_LENGTH("gap", step->bdif, DECIMALS(1)))
                       .text);
    ui_mark(ui, touch, box, MARK_RADIUS, CURSOR_HAND);
    if (touch.clicked)
        stage_seek(stage, mark.step, 0);
    return touch;
}

static void draw_numbered(Ui *ui, Mark mark, Rect box, Colour fill, Colour ink) {
    draw_box(ui->list, box, MARK_RADIUS, ui->theme->target);
    draw_box(ui->list, rect_inset(box, 1.4, 1.4), MARK_RADIUS, fill);
    draw_text(ui->list, mark.at, ALIGN_CENTRE, font_bold(12), ink, label("%d", mark.step).text);
}

void marks_draw(Ui *ui, const Stage *stage, const char *panel, const Mark *marks, int count,
                Labels *labels) {
    if (count == 0)
        return;
    const Theme *theme = ui->theme;
    Rect boxes[MAX_MARKS];
    bool numbered[MAX_MARKS] = {false};
    int shown = 0;
    for (int i = 0; i < count && shown < MOST_NUMBERED; i++) {
        boxes[i] = mark_box(ui, marks[i]);
        const Rect core = rect_inset(boxes[i], 1.5, 1.5);
        // In a run of steps too close to number, the odd one that has room would only be noise.
        const bool in_run = count > 2 * MOST_NUMBERED && i > 0 && i + 1 < count &&
                            vec_distance(marks[i].at, marks[i + 1].at) < MARK_RADIUS &&
                            vec_distance(marks[i].at, marks[i - 1].at) < MARK_RADIUS;
        numbered[i] =
            i == 0 ? rect_holds(draw_clip(ui->list), core) : !in_run && labels_free(labels, core);
        if (numbered[i]) {
            labels_block(labels, core);
            shown++;
        }
    }
    Vec2 last = vec(INFINITY, INFINITY);
    for (int i = count - 1; i > 0; i--) {
        if (numbered[i] || !rect_has(labels->box, marks[i].at) ||
            vec_distance(marks[i].at, last) < 3)
            continue;
        last = marks[i].at;
        const Rect box = rect_around(last, 8, 8);
        const bool hover =
            labels_free(labels, box) && mark_touch(ui, stage, panel, marks[i], box).hover;
        draw_polyline(ui->list, &last, 1, hover ? 9 : 5, theme->target);
    }
    for (int i = count - 1; i > 0; i--)
        if (numbered[i])
            draw_numbered(ui, marks[i], boxes[i],
                          mark_touch(ui, stage, panel, marks[i], boxes[i]).hover ? theme->highlight
                                                                                 : theme->panel,
                          theme->target);
    if (numbered[0])
        draw_numbered(ui, marks[0], boxes[0], theme->target, theme->panel);
}
