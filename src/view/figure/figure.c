#include "view/figure/figure.h"

#include "base/number.h"
#include "draw/paragraph.h"
#include "view/figure/panel.h"
#include "view/kit/lettering.h"
#include "view/kit/scripts.h"
#include "view/pages/page.h"
#include "view/panels.h"

#include <string.h>

// The explaining sentence is seldom longer than this, set on one line at its full size.
static const double SENTENCE_WIDTH = 1750;

bool strip_parse(const char *text, Strip *strip, Error *error) {
    static const char between[] = ", ;\t";
    Strip read = {0};
    for (text += strspn(text, between); *text; text += strspn(text, between)) {
        const size_t length = strcspn(text, between);
        const Label word = label("%.*s", length < 60 ? (int)length : 60, text);
        double step = 0;
        if (!number_parse(word.text, &step, error) || step != floor(step) || step < 0 ||
            step > TRACE_MAX_STEPS)
            return error_input(error, "\"{word}\" is not a step; list them as in 1,3,6",
                               AS_TEXT("word", word.text));
        if (read.count == STRIP_MAX_STEPS)
            return error_input(error, "a strip holds at most {n} steps",
                               AS_COUNT("n", STRIP_MAX_STEPS));
        read.steps[read.count++] = (int)step;
        text += length;
    }
    if (read.count == 0)
        return error_input(error, "a strip needs its steps, as in 1,3,6");
    *strip = read;
    return true;
}

void figure_adapt(Scene *scene, Panel panel) {
    Rules *rules = &scene->rules;
    if (panel == PANEL_FIGURE || panel == PANEL_WINDOW)
        return;
    const bool raced = view_shows_race(&scene->view);
    scene->view.page = panel_type(panel)->page;
    if (!raced && view_shows_race(&scene->view) &&
        scene->view.race.solvers == view_default().race.solvers)
        scene_race_own_method(scene);
    scene->view.beside = (Beside){0};
    if (!panel_type(panel)->single_shot)
        return;
    rules->mode = MODE_SINGLE;
    rules->reload = 0;
    Study *study = study_new();
    if (panel == PANEL_ROOTS) {
        rules->goal = GOAL_MEET;
        study_sketch(study, scene);
        if (study->trace.construction != CONSTRUCTION_QUADRATIC)
            rules->solver.solver = solver_for(ROLE_SAFE_FORMULA);
    }
    study_free(study);
}

void figure_adapt_to_fan(Scene *scene) {
    View *view = &scene->view;
    scene->rules.mode = MODE_SINGLE;
    scene->rules.reload = 0;
    view->page = PAGE_EXPLORE;
    view->beside = (Beside){0};
    view->from = FROM_GROUND;
    view->tilt = view->spin = view->frame = 0;
    view->step = -1;
}

bool figure_offers(const Stage *stage, Panel panel, Error *error) {
    if (view_shows_two(&stage->scene->view) && !studies_beside(stage->studies, error))
        return error_prefix(error, "view.beside.value");
    if (panel == PANEL_ROOTS && stage->study->trace.construction != CONSTRUCTION_QUADRATIC)
        return error_input(error,
                           "the roots panel needs one of the quadratic methods, not “{method}”",
                           AS_TEXT("method", tr(stage->study->solver->title)));
    return true;
}

static bool is_composed(const Stage *stage, Panel panel) {
    return (panel == PANEL_FIGURE || panel == PANEL_WINDOW) && page_has_panels(&stage->scene->view);
}

bool figure_has_camera(const Stage *stage, Panel panel) {
    return panel == PANEL_ARENA || panel == PANEL_RACE_ARENA || is_composed(stage, panel);
}

bool figure_has_axes(const Stage *stage, Panel panel) {
    const Construction construction = stage->study->trace.construction;
    if (stage_is_fan(stage))
        return false;
    return panel == PANEL_BDIF ||
           ((panel == PANEL_PLOT || is_composed(stage, panel)) && stage_tab(stage) == PLOT_AIM &&
            (stage->log ||
             (!stage->history && !stage_shows_steering(stage) &&
              (construction != CONSTRUCTION_QUADRATIC && construction != CONSTRUCTION_TRIALS))));
}

// The sentence changes from step to step, so it gets the same room whatever it says: the panels
// above it then hold still across a series.
static void draw_words(Ui *ui, const Stage *stage, Rect *box, bool captioned) {
    const Sentence explanation = page_sentence(stage);
    Text caption = lettering_fill(stage, captioned ? stage->scene->caption : "");
    const char *text = captioned ? text_string(&caption) : explanation.text;
    Font font = font_regular(clamp(round(box->w / 60), 14, 18));
    Rect room = rect(0, 0, box->w - 16, box->h * 0.4);
    if (ui->list->least_text > 0 && box->w < 500)
        font.size = ui->list->least_text;
    const bool steady = !captioned && !stage_is_fan(stage);
    if (steady)
        room.h = ceil(SENTENCE_WIDTH * font.size / 18 / room.w) * paragraph_leading(font) + 0.5;
    font = paragraph_fit(ui->list, font, 10, text, room);
    if (!steady)
        room.h = fmin(room.h, paragraph_height(ui->list, font, text, room.w) + 0.5);
    room = rect_inset(cut_bottom(box, room.h + 12), 8, 0);
    cut_top(&room, 9);
    draw_paragraph(ui->list, room, font, ui->theme->ink, text);
    text_free(&caption);
}

static void composed(Ui *ui, const Stage *stage, Rect box, bool captioned) {
    const bool wide = shape_is_wide(vec(box.w, box.h)) && box.w > 760;
    const PageType *page = stage_page(stage);
    if (page->figure) {
        page->figure(ui, stage, box);
        return;
    }
    draw_words(ui, stage, &box, captioned);
    if (stage_is_fan(stage)) {
        arena_view(ui, stage, box);
        return;
    }
    if (page->picture) {
        page->picture(ui, stage, box, true);
        return;
    }
    plot_view(ui, stage,
              wide ? cut_right(&box, round(fmax(box.w * 0.44, 380)))
                   : cut_bottom(&box, round(fmax(box.h * 0.5, fmin(box.h * 0.58, 260)))));
    (wide ? cut_right : cut_bottom)(&box, PANEL_GAP);
    arena_view(ui, stage, box);
}

void figure_view(Ui *ui, const Stage *stage, Panel panel, Rect box) {
    const PanelView view = panel_type(panel)->view;
    const bool captioned = stage->scene->caption[0];
    ui->flat |= !stage_shows(stage, LAYER_CARD);
    if (!view) {
        composed(ui, stage, box, captioned);
        return;
    }
    if (captioned)
        draw_words(ui, stage, &box, true);
    view(ui, stage, box);
}

static Label cell_title(const Stage *stage) {
    const bool tries = stage->study->solver->family == FAMILY_SEARCH;
    return say_label(&stage->scene->terms,
                     stage->moment.step == 0                 ? N_("At the start")
                     : !page_has_panels(&stage->scene->view) ? N_("Round {n} of {all}")
                     : tries                                 ? N_("Try {n} of {all}")
                                                             : N_("Line {n} of {all}"),
                     AS_NUMBER("n", stage->moment.step), AS_NUMBER("all", stage->timeline.steps));
}

void figure_strip(Ui *ui, const Stage *stage, Panel panel, const Strip *strip, Rect box) {
    const int columns = strip_columns(stage, panel, strip->count, ui->list->size);
    ui->flat |= !stage_shows(stage, LAYER_CARD);
    const int rows = (strip->count + columns - 1) / columns;
    const PanelView view = panel_type(panel)->view;
    if (stage->scene->caption[0] && !stage_page(stage)->figure)
        draw_words(ui, stage, &box, true);
    const Vec2 pitch = vec((box.w + PANEL_GAP) / columns, (box.h + PANEL_GAP) / rows);
    for (int i = 0; i < strip->count; i++) {
        const int row = i / columns;
        Rect cell = rect(box.x + round(i % columns * pitch.x), box.y + round(row * pitch.y),
                         floor(pitch.x) - PANEL_GAP, floor(pitch.y) - PANEL_GAP);
        Stage at = *stage;
        at.framings = i == 0 ? stage->framings : NULL;
        at.moment = moment_at(stage->timeline, strip->steps[i], 0);
        draw_text_in(ui->list, rect_inset(cut_top(&cell, CELL_TITLE), 8, 0), ALIGN_LEFT,
                     font_bold(17), ui->theme->ink, cell_title(&at).text);
        if (view)
            view(ui, &at, cell);
        else
            composed(ui, &at, cell, false);
    }
}
