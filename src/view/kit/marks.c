#include "view/kit/marks.h"

#include "draw/shape.h"
#include "study/words/tries.h"

enum { RECENT = 56, MOST_NUMBERED = 14, MOST_CLUSTERS = 4, MOST_RUNS = 3 };

int marks_choose(const Stage *stage, Mark *marks) {
    if (stage->study->solver->family != FAMILY_SEARCH)
        return 0;
    const int selected = stage->moment.step;
    const int stride = 1 + stage->study->trace.count / (MAX_MARKS - RECENT);
    int count = 0;
    for (int step = selected; step >= 1 && count < MAX_MARKS;) {
        marks[count++] = (Mark){.step = step};
        step = count < RECENT || step == 1 ? step - 1 : max_int(1, (step - 1) / stride * stride);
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
    if (stage->moment.picked)
        return stage->moment.picked_time;
    const double glide = stage->moment.glide;
    const TraceStep *from = stage_step(stage, (int)floor(glide));
    const TraceStep *to = stage_step(stage, (int)ceil(glide));
    if (!to || from == to)
        return to ? time_of(stage, to) : NAN;
    return mix(from && isfinite(from->t) ? from->t : 0, time_of(stage, to), glide - floor(glide));
}

Quantity marks_quantity(const Stage *stage, const char *slot, double t) {
    const TraceStep *step = stage_step(stage, stage->moment.step);
    if (stage->moment.frame == 0 && step && step->kind == STEP_PROBE && step->t == t)
        return explain_try_time(stage->study, stage->moment.step, slot);
    return AS_TIME(slot, t);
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
    ui_rank(ui, RANK_MARKER);
    const Terms *terms = &stage->scene->terms;
    const TraceStep *step = stage_step(stage, mark.step);
    ui_describe(ui,
                (Description){.role = ROLE_ROW,
                              .label = say_label(terms, "Try {n}", AS_COUNT("n", mark.step)).text});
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

void marks_draw(Ui *ui, const Stage *stage, const char *panel, Mark *marks, int count,
                Labels *labels) {
    if (count <= 0)
        return;
    const Theme *theme = ui->theme;
    Rect boxes[MAX_MARKS];
    for (int i = 0; i < count; i++)
        marks[i].numbered = false;
    int shown = 0;
    // The selected try has the first claim to room, and then the oldest.
    for (int turn = 0; turn < count && shown < MOST_NUMBERED; turn++) {
        const int i = turn == 0 ? 0 : turn == 1 ? count - 1 : turn - 1;
        boxes[i] = mark_box(ui, marks[i]);
        const Rect core = rect_inset(boxes[i], 1.5, 1.5);
        // In a run of steps too close to number, the odd one that has room would only be noise.
        const bool in_run = count > 2 * MOST_NUMBERED && i > 0 && i + 1 < count &&
                            vec_distance(marks[i].at, marks[i + 1].at) < MARK_RADIUS &&
                            vec_distance(marks[i].at, marks[i - 1].at) < MARK_RADIUS;
        marks[i].numbered =
            i == 0 ? rect_holds(draw_clip(ui->list), core) : !in_run && labels_free(labels, core);
        if (marks[i].numbered) {
            labels_block(labels, core);
            shown++;
        }
    }
    Vec2 last = vec(INFINITY, INFINITY);
    for (int i = count - 1; i > 0; i--) {
        if (marks[i].numbered || !rect_has(labels->box, marks[i].at) ||
            vec_distance(marks[i].at, last) < 3)
            continue;
        last = marks[i].at;
        const Rect box = rect_around(last, 8, 8);
        const bool hover =
            labels_free(labels, box) && mark_touch(ui, stage, panel, marks[i], box).hover;
        draw_polyline(ui->list, &last, 1, hover ? 9 : 5, theme->target);
    }
    for (int i = count - 1; i > 0; i--)
        if (marks[i].numbered)
            draw_numbered(ui, marks[i], boxes[i],
                          mark_touch(ui, stage, panel, marks[i], boxes[i]).hover ? theme->highlight
                                                                                 : theme->panel,
                          theme->target);
    if (marks[0].numbered)
        draw_numbered(ui, marks[0], boxes[0], theme->target, theme->panel);
}

// The tries without a number that lie on one spot.
typedef struct Cluster {
    Vec2 at;
    int steps[RECENT]; // ascending
    int count;
} Cluster;

// As runs of numbers, unless there would be too many of those to read.
static Label cluster_name(const Terms *terms, const Cluster *cluster, bool beside_number) {
    Label runs = {{0}};
    int run_count = 0;
    for (int from = 0, to = 0; from < cluster->count; from = ++to, run_count++) {
        while (to + 1 < cluster->count && cluster->steps[to + 1] == cluster->steps[to] + 1)
            to++;
        runs = say_label(terms,
                         from == 0 ? (to > from ? "{from}–{to}" : "{from}")
                                   : (to > from ? "{runs}, {from}–{to}" : "{runs}, {from}"),
                         AS_TEXT("runs", runs.text), AS_NUMBER("from", cluster->steps[from]),
                         AS_NUMBER("to", cluster->steps[to]));
    }
    // Translators: {runs} is a list of the numbers of tries, such as "3, 5–7".
    return say_label(terms,
                     run_count > MOST_RUNS ? N_("{n} more tries")
                     : beside_number       ? N_("{n|try|tries} {runs} {n|is|are} here too")
                                           : N_("{n|try|tries} {runs}"),
                     AS_NUMBER("n", cluster->count), AS_TEXT("runs", runs.text));
}

static bool is_by_number(const Mark *marks, int count, Vec2 at) {
    for (int i = 0; i < count; i++)
        if (marks[i].numbered && vec_distance(marks[i].at, at) < 2 * MARK_RADIUS)
            return true;
    return false;
}

void marks_name_hidden(const Stage *stage, const Mark *marks, int count, Colour colour,
                       Labels *labels) {
    // A longer search is only sampled, and a label would hop about on a plot that is zooming.
    if (count > RECENT || !marks_settled(stage))
        return;
    Cluster clusters[MOST_CLUSTERS];
    int found = 0;
    for (int i = count - 1; i >= 0; i--) {
        if (marks[i].numbered || !rect_has(labels->box, marks[i].at))
            continue;
        int near = 0;
        while (near < found && vec_distance(clusters[near].at, marks[i].at) > 3 * MARK_RADIUS)
            near++;
        // So many are a run of even steps, which is plainer as dots.
        if (near == MOST_CLUSTERS)
            return;
        if (near == found)
            clusters[found++] = (Cluster){0};
        Cluster *cluster = &clusters[near];
        cluster->steps[cluster->count++] = marks[i].step;
        cluster->at = vec_mix(cluster->at, marks[i].at, 1.0 / cluster->count);
    }
    for (int i = 0; i < found; i++)
        labels_add(labels, (Tag){.name = "tries",
                                 .anchor = clusters[i].at,
                                 .clearance = MARK_RADIUS,
                                 .side = vec(1, -1),
                                 .colour = colour,
                                 .title = cluster_name(&stage->scene->terms, &clusters[i],
                                                       is_by_number(marks, count, clusters[i].at)),
                                 .quiet = true});
}
