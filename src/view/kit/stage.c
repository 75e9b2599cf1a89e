#include "view/kit/stage.h"

#include "base/memory.h"
#include "study/code/scripts.h"
#include "study/modes/mode.h"
#include "study/paths/path.h"
#include "study/shot/swept.h"
#include "study/shot/velocities.h"
#include "study/words/world.h"
#include "view/pages/page.h"

// A world that would crawl or flash by at 60 frames a second plays at the default scene's pace.
// One that is steered by hand cannot.
static double haste_of(const Rules *rules) {
    const double haste = log2(rules->beat);
    return fabs(haste) <= 2 || ship_type(&rules->target)->recorded ? 0 : haste;
}

Stage stage_read(const Scene *scene, Studies *studies) {
    const Study *study = studies_study(studies);
    const History *history = studies_history(studies);
    Timeline timeline = {.steps = study->trace.count, .frames = study->frames};
    if (history)
        timeline = (Timeline){0, max_int(1, history_span(history)), true, haste_of(&scene->rules)};
    else if (scene->rules.wave.count > 0)
        timeline = (Timeline){timeline.steps,
                              fmax(timeline.frames, history_suggested_frames(&scene->rules)), true,
                              haste_of(&scene->rules)};
    Stage stage = {.scene = scene, .study = study, .history = history, .studies = studies};
    // A ship's motion is watched in flight, so the search is left out.
    if (stage_tab(&stage) == PLOT_SHIP &&
        (page_has_panels(&scene->view) || view_shows_two(&scene->view)))
        timeline.steps = 0;
    stage.timeline = page_timeline(scene, studies, timeline);
    stage.moment = moment_of_view(stage.timeline, &scene->view);
    return stage;
}

Stage stage_of(const Scene *scene, Studies *studies) {
    Error ignored;
    Studies *beside = view_shows_two(&scene->view) ? studies_beside(studies, &ignored) : NULL;
    studies_start_races(studies, view_shows_race(&scene->view));
    if (beside)
        studies_start_races(beside, false);
    return stage_read(scene, studies);
}

Moment stage_still(const Stage *stage, const View *view) {
    const Timeline timeline = stage->timeline;
    if (view->step >= 0 || view->frame > 0 || !page_has_panels(view))
        return moment_of_view(timeline, view);
    // A single shot is over long before a wave is.
    return moment_at(timeline, timeline.steps,
                     stage->history ? history_telling_frame(stage->history) : stage->study->frames);
}

bool stage_shows(const Stage *stage, Layer layer) {
    return !(layers_hidden(stage->scene->view.hide) & layer_bit(layer));
}

const TraceStep *stage_step(const Stage *stage, int step) {
    const Trace *trace = &stage->study->trace;
    return step >= 1 && step <= trace->count ? &trace->steps[step - 1] : NULL;
}

bool stage_reached(const Stage *stage, StepKind kind) {
    for (int step = 1; step <= stage->moment.step && stage_step(stage, step); step++)
        if (stage_step(stage, step)->kind == kind)
            return true;
    return false;
}

bool stage_shows_steering(const Stage *stage) {
    return !stage->history && study_steers(stage->study) &&
           (stage->moment.frame > 0 || stage->study->solver->no_lead ||
            rules_by_hand(&stage->scene->rules));
}

bool stage_shows_triangle(const Stage *stage) {
    const View *view = &stage->scene->view;
    const Study *study = stage->study;
    const bool goal = study->trace.construction == CONSTRUCTION_GOAL;
    // With no heading for an answer a goal has no triangle, and the least speed's would give it
    // away.
    if (goal && (isnan(study_heading(study)) || (stage->conceal && study->goal == GOAL_SLOWEST)))
        return false;
    const bool working =
        (goal ? study->plan.kind != PLAN_ESCAPES
              : velocities_are_working(study) && !rules_by_hand(&stage->scene->rules)) &&
        stage->timeline.steps > 0 && view->tilt == 0 && stage_shows(stage, LAYER_WORKING);
    return !stage->history && !stage_is_fan(stage) && page_has_panels(view) &&
           (view->triangle || working);
}

bool stage_is_fan(const Stage *stage) {
    return stage->swept && stage->swept->fan;
}

bool stage_is_sweeping(const Stage *stage) {
    return stage->swept && !stage->swept->fan;
}

int stage_ship(const Stage *stage) {
    return stage->scene->view.ship < fleet_count(stage->study->fleet) ? stage->scene->view.ship : 0;
}

bool stage_offers(const Stage *stage, PlotTab tab) {
    if (tab == PLOT_SHIP)
        return path_study(fleet_ship(stage->study->fleet, stage_ship(stage)))->plotted;
    return tab == PLOT_AIM || mode_study(&stage->scene->rules)->breeds;
}

PlotTab stage_tab(const Stage *stage) {
    return stage_offers(stage, stage->scene->view.plot) ? stage->scene->view.plot : PLOT_AIM;
}

static Sentence fan_sentence(const Stage *stage) {
    const Swept *swept = stage->swept;
    const int hits = swept_hit_count(swept);
    return say(&stage->scene->terms,
               hits == 0 ? N_("None of the {all} values gives a hit.")
               : hits == swept->count
                   ? N_("Each of the {all} values gives a hit. The thick line runs "
                        "through the hits for every value between.")
                   : N_("There is a hit for {hits} of the {all} values. The thick "
                        "line runs through the hits for every value that has one."),
               AS_NUMBER("hits", hits), AS_NUMBER("all", swept->count));
}

Sentence stage_sentence(const Stage *stage) {
    if (stage_is_fan(stage))
        return fan_sentence(stage);
    const Moment moment = stage->moment;
    const Study *study = stage->study;
    if (stage->broken)
        return say(&stage->scene->terms,
                   "Your code does not run yet. The faint picture is the last version that did.");
    // The tries that a broken method did make can still be stepped through.
    const bool on_a_try = moment.step > 0 && moment.step < study->trace.count;
    if (!on_a_try && study_script_error(study).error.fault != SCRIPT_FINE)
        return explain_outcome(study);
    if (stage_tab(stage) == PLOT_SHIP)
        return words_then(
            explain_world_ship(&stage->scene->terms, study->fleet, stage_ship(stage), moment.frame),
            stage_ship(stage) == 0 && !stage->brief && !stage->conceal && stage_interactive(stage)
                ? explain_world_ship_shot(study, stage->history, moment.frame)
                : (Sentence){0});
    if (stage_tab(stage) == PLOT_EXPERIMENT)
        return explain_world_evolution(&stage->scene->terms, studies_evolution(stage->studies));
    if (stage->history)
        return explain_world(stage->history, moment.frame);
    if (moment.picked)
        return explain_time(study, moment.picked_time);
    if (moment.frame > study->frames && moment.frame < stage->timeline.frames)
        return explain_world_wave(&stage->scene->terms, study->fleet, moment.frame);
    if (stage->brief && moment.frame > 0 && explain_decided(study, moment.frame))
        return explain_outcome(study);
    return moment.frame > 0 ? explain_flight(study, moment.frame)
                            : explain_step(study, moment.step);
}

double stage_clock(const Stage *stage, double frame) {
    return stage->history ? frame : frame - stage->scene->rules.delay;
}

Fault stage_fault(const Stage *stage) {
    if (stage->conceal || stage->brief || stage->moment.picked || stage->broken)
        return (Fault){0};
    if (stage_page(stage)->timeless)
        return stage->study->fault;
    const Fault spawn =
        explain_world_ship_fault(&stage->scene->terms, stage->study->fleet, stage_ship(stage));
    if (spawn.kind || stage_tab(stage) == PLOT_SHIP)
        return spawn;
    if (stage->history)
        return explain_world_fault(stage->history, stage->moment.frame);
    return stage->moment.step == stage->timeline.steps ? stage->study->fault : (Fault){0};
}

Badge stage_badge(const Stage *stage) {
    if (study_script_error(stage->study).error.fault != SCRIPT_FINE)
        return explain_badge(stage->study);
    const Fault fault = stage_fault(stage);
    if (stage->conceal || stage->timeline.real_time || stage_page(stage)->timeless ||
        stage_tab(stage) != PLOT_AIM || (fault.kind && fault.kind->of_a_ship))
        return (Badge){.tone = fault.kind ? TONE_MISS : TONE_NEUTRAL, .cause = fault.title};
    if (stage->moment.step < stage->timeline.steps || stage->moment.picked ||
        !explain_decided(stage->study, stage->moment.frame))
        return (Badge){.cause = fault.title};
    Badge badge = explain_badge(stage->study);
    if (stage->brief)
        badge.cause = (Label){0};
    return badge;
}

void stage_ask(const Stage *stage, Request request) {
    Requests *requests = stage->requests;
    if (!requests)
        return;
    GROW(requests->at, requests->capacity, requests->count + 1);
    requests->at[requests->count++] = request;
}

void stage_command(const Stage *stage, const char *name) {
    stage_ask(stage, (Request){.kind = REQUEST_COMMAND, .name = name_of(name)});
}

void stage_set_text(const Stage *stage, const char *key, const char *text) {
    stage_ask(stage, (Request){.kind = REQUEST_SET_TEXT, .name = name_of(key), .text = text});
}

void stage_set(const Stage *stage, const char *key, double number) {
    stage_ask(stage, (Request){.kind = REQUEST_SET_NUMBER, .name = name_of(key), .number = number});
}

void stage_seek(const Stage *stage, int step, double frame) {
    stage_ask(stage,
              (Request){.kind = REQUEST_SEEK, .moment = moment_at(stage->timeline, step, frame)});
}
