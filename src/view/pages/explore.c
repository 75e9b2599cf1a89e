// The Explore page: the arena and its transport, beside a plot over the table or the code.
#include "view/pages/explore.h"

#include "study/words/tries.h"
#include "view/kit/lettering.h"
#include "view/kit/scripts.h"
#include "view/modes/mode.h"
#include "view/pages/page.h"
#include "view/pages/room.h"
#include "view/panels.h"
#include "view/plots/bdif_window.h"
#include "view/plots/dragging.h"

static const double TABS = 40, LEAST_BESIDE = 125;
static const char PLOT_IS_SUBJECT[] = "plot.subject";
static const char CHECK_TITLE[] = NC_("a panel", "Check");

// The check is the first choice, and the steps stand in for it until the shot has ended.
typedef enum Detail { DETAIL_CHECK, DETAIL_STEPS, DETAIL_CODE, DETAIL_BOTH } Detail;

void explore_show_pane(Ui *ui, int pane) {
    room_show_pane(ui, pane);
    *ui_slot(ui, PLOT_IS_SUBJECT) = pane == PANE_PLOT;
    if (pane != PANE_CODE)
        *ui_slot(ui, ROOM_HIDES_PLOT) = 0;
    if (pane != PANE_CODE || *ui_slot(ui, "detail") != DETAIL_BOTH)
        *ui_slot(ui, "detail") = pane == PANE_CODE    ? DETAIL_CODE
                                 : pane == PANE_STEPS ? DETAIL_STEPS
                                                      : DETAIL_CHECK;
}

// A scene that was opened for its method's plot, or has a chosen view of the roots, keeps that
// above the check.
static bool keeps_plot(Ui *ui, const Stage *stage) {
    const Construction construction = stage->study->trace.construction;
    const bool chosen =
        construction == CONSTRUCTION_QUADRATIC && stage->scene->view.roots != ROOTS_PARABOLA;
    return (chosen || *ui_slot(ui, PLOT_IS_SUBJECT) != 0) &&
           !study_prediction_differs(stage->study) && !study_steers(stage->study) &&
           (construction == CONSTRUCTION_SEARCH || construction == CONSTRUCTION_QUADRATIC);
}

void plot_view(Ui *ui, const Stage *stage, Rect box) {
    PlotPanel plot_panel;
    plot_panel_begin(ui, stage, &plot_panel);
    typedef void (*PanelView)(Ui *, const Stage *, Rect);
    static const PanelView by_tab[] = {
        [PLOT_SHIP] = ship_view, [PLOT_EXPERIMENT] = experiment_view};
    static const PanelView by_construction[] = {
        [CONSTRUCTION_SEARCH] = bdif_view,     [CONSTRUCTION_DIRECT] = bdif_view,
        [CONSTRUCTION_QUADRATIC] = roots_view, [CONSTRUCTION_POLAR] = bdif_view,
        [CONSTRUCTION_TRIANGLE] = bdif_view,   [CONSTRUCTION_TRIALS] = trials_view,
        [CONSTRUCTION_GOAL] = goal_view};
    const bool checks =
        stage->checking && !stage->log && stage->study->goal == GOAL_MEET && !keeps_plot(ui, stage);
    if (stage_tab(stage) != PLOT_AIM)
        by_tab[stage_tab(stage)](ui, stage, box);
    else if (checks && studies_check(stage->studies)->span > 0)
        check_plot_view(ui, stage, box);
    else if (checks || stage->log ||
             (!stage->history && !stage_shows_steering(stage) && tries_need_no_trial(stage->study)))
        bdif_view(ui, stage, box);
    else if (stage->history)
        mode_view(&stage->scene->rules)->plot(ui, stage, box);
    else if (stage_shows_steering(stage))
        steering_view(ui, stage, box);
    else
        by_construction[stage->study->trace.construction](ui, stage, box);
    plot_panel_end(ui, &plot_panel);
}

static void plot_pane(Ui *ui, const Stage *stage, Rect box) {
    const Param *param = param_find("view.plot");
    const Terms *terms = &stage->scene->terms;
    const bool choice = stage_offers(stage, PLOT_SHIP) || stage_offers(stage, PLOT_EXPERIMENT);
    Rect row = cut_top(&box, choice ? TABS - 6 : 0);
    for (PlotTab tab = PLOT_AIM; choice && tab <= PLOT_EXPERIMENT; tab++) {
        if (!stage_offers(stage, tab))
            continue;
        const Label title = param_choice_title(terms, param, (int)tab);
        if (ui_tab(ui, label("%s.%s", param->key, param_choice(param, (int)tab)).text,
                   cut_left(&row, ui_tab_width(ui, title.text)), title.text,
                   tab == stage_tab(stage)))
            stage_set(stage, param->key, tab);
        ui_tip(ui, param_choice_help(terms, param, (int)tab).text);
    }
    plot_view(ui, stage, box);
    stage_dim(ui, stage, box);
}

static void steps_pane(Ui *ui, const Stage *stage, Rect box) {
    steps_body(ui, stage, box);
    stage_dim(ui, stage, box);
}

static void check_pane(Ui *ui, const Stage *stage, Rect box) {
    check_body(ui, stage, box);
    stage_dim(ui, stage, box);
}

// Returns what is left of the row. "Check" is offered once the shot has ended, and "Both" once the
// code has been asked for.
static Rect detail_tabs(Ui *ui, const Stage *stage, Rect row, Detail chosen) {
    const struct {
        const char *name, *title, *tip;
    } tabs[] = {
        {"detail.check", CHECK_TITLE, N_("Check how the shot ends, with Pythagoras’ theorem.")},
        {"detail.steps", steps_title(stage), N_("What the method did, line by line.")},
        {"detail.code", N_("Code"),
         N_("The program that runs. The lines that run now are highlighted.")},
        {"detail.both", N_("Both"), N_("The table and the code together.")}};
    static const Detail order[] = {DETAIL_STEPS, DETAIL_CODE, DETAIL_CHECK, DETAIL_BOTH};
    for (int i = 0; i < COUNT(order); i++) {
        const Detail tab = order[i];
        if (tab == DETAIL_CHECK ? !check_is_due(stage) : tab == DETAIL_BOTH && chosen < DETAIL_CODE)
            continue;
        const char *title = tr(tabs[tab].title);
        if (ui_tab(ui, tabs[tab].name, cut_left(&row, ui_tab_width(ui, title)), title,
                   tab == chosen)) {
            *ui_slot(ui, "detail") = tab;
            // Three panels in one column are too small for a class to read.
            *ui_slot(ui, ROOM_HIDES_PLOT) = tab == DETAIL_BOTH;
        }
        ui_tip(ui, tr(tabs[tab].tip));
    }
    return rect_inset(row, 4, (TABS - BUTTON_HEIGHT) / 2);
}

// The share of the column that the plot keeps. It does not depend on the table's length, so that
// the panels hold still in a drag.
static double plot_share(const Stage *stage, Detail detail) {
    // An imported log's verdict needs room under the plot.
    if (stage->log)
        return 0.68;
    if (detail == DETAIL_BOTH)
        return 0.42;
    if (stage->history)
        return mode_view(&stage->scene->rules)->tall_plot ? 0.6 : 0.52;
    // A check with an aim point has two more sums.
    if (detail == DETAIL_CHECK && vec_length(studies_check(stage->studies)->drift) > 0)
        return 0.35;
    return 0.4;
}

// An editor's height does not follow its text, so that it holds still while lines are typed.
static double code_room(const Stage *stage, double most, double for_editor) {
    return code_is_script(stage) ? for_editor : fmin(code_height(stage), most);
}

// A ship's rule, in words or as code.
static void rule_pane(Ui *ui, const Stage *stage, Rect lower) {
    if (code_is_script(stage)) {
        code_view(ui, stage, lower);
        return;
    }
    const bool code = *ui_slot(ui, "detail") >= DETAIL_CODE;
    Rect row = cut_top(&lower, TABS);
    if (ui_tab(ui, "detail.steps", cut_left(&row, ui_tab_width(ui, tr("Rule"))), tr("Rule"),
               !code)) {
        *ui_slot(ui, "detail") = DETAIL_STEPS;
        *ui_slot(ui, ROOM_HIDES_PLOT) = 0;
    }
    ui_tip(ui, tr("How the ship moves, in words."));
    if (ui_tab(ui, "detail.code", cut_left(&row, ui_tab_width(ui, tr("Code"))), tr("Code"), code)) {
        *ui_slot(ui, "detail") = DETAIL_CODE;
        // Under the plot, a class would see only a few lines of it.
        *ui_slot(ui, ROOM_HIDES_PLOT) = 1;
    }
    ui_tip(ui, tr("The program that moves the ship. The line that runs now is highlighted."));
    cut_top(&lower, 4);
    if (code)
        code_body(ui, stage, lower, rect_inset(row, 4, (TABS - BUTTON_HEIGHT) / 2));
    else
        ship_rule_body(ui, stage, lower);
}

static Detail detail_shown(Ui *ui, const Stage *stage) {
    // The check's own plot must not take the place of one that is in use.
    if (*ui_slot(ui, "detail") == DETAIL_CHECK && plot_holds_first_try(ui) &&
        (studies_check(stage->studies)->span > 0 || bdif_is_cobweb(stage)))
        *ui_slot(ui, "detail") = DETAIL_STEPS;
    const Detail wanted = (Detail)*ui_slot(ui, "detail");
    return wanted == DETAIL_CHECK && !check_is_due(stage) ? DETAIL_STEPS : wanted;
}

// The plot that goes with the detail: under the check, the one that it speaks of.
static void detail_plot(Ui *ui, const Stage *stage, Rect box) {
    Stage plotted = *stage;
    plotted.checking = stage_tab(stage) == PLOT_AIM && detail_shown(ui, stage) == DETAIL_CHECK &&
                       !(keeps_plot(ui, stage) && bdif_is_cobweb(stage));
    plot_pane(ui, &plotted, box);
}

static void column(Ui *ui, const Stage *stage, Rect box) {
    const double pad = box.w > 400 ? 10 : 2;
    const bool plot = !stage->presenting || *ui_slot(ui, ROOM_HIDES_PLOT) == 0;
    if (stage_tab(stage) != PLOT_AIM) {
        const bool ship = stage_tab(stage) == PLOT_SHIP;
        const double rule = box.h * (code_is_script(stage) ? 0.52 : 0.32);
        if (ship)
            rule_pane(ui, stage, rect_inset(plot ? room_cut_bottom(ui, &box, rule) : box, pad, 0));
        if (plot || !ship)
            plot_pane(ui, stage, rect_inset(box, pad, pad));
        return;
    }
    const Detail detail = detail_shown(ui, stage);
    Rect lower =
        rect_inset(plot ? room_cut_bottom(ui, &box, box.h * (1 - plot_share(stage, detail))) : box,
                   pad, pad / 2);
    if (plot)
        detail_plot(ui, stage, rect_inset(box, pad, pad));
    Rect beside = detail_tabs(ui, stage, cut_top(&lower, TABS), detail);
    if (detail == DETAIL_BOTH) {
        const Rect code =
            room_cut_bottom(ui, &lower, code_room(stage, lower.h * 0.55, lower.h * 0.68));
        steps_pane(ui, stage, lower);
        code_view(ui, stage, code);
    } else if (detail == DETAIL_CODE) {
        cut_top(&lower, 6);
        // The world's code comes in parts, whose buttons need a row of their own.
        // An editor keeps room for the check's tab, so that it holds still when the shot ends.
        const bool script = code_is_script(stage);
        const double kept = script && !check_is_due(stage) ? ui_tab_width(ui, tr(CHECK_TITLE)) : 0;
        if ((stage->history && !script) || beside.w - kept < LEAST_BESIDE)
            beside = rect_inset(cut_top(&lower, BUTTON_HEIGHT), PANEL_PAD, 0);
        code_body(ui, stage, lower, beside);
    } else {
        (detail == DETAIL_CHECK ? check_pane : steps_pane)(ui, stage, lower);
    }
}

static const char *question(const Stage *stage) {
    if (stage_tab(stage) == PLOT_SHIP)
        return N_("How does this ship move?");
    if (stage_tab(stage) == PLOT_EXPERIMENT)
        return N_("How many shots make the best burst?");
    if (stage->history)
        return N_("How often does {the shooter} hit {the target}?");
    if (bullet_is_guided(&stage->scene->rules.bullet))
        return N_("Can {the bullet} steer to {the target}?");
    static const char *const asked[] = {
        [GOAL_PASS] = N_("How near does {the bullet} pass to {the target}?"),
        [GOAL_NEAREST] = N_("How near can {the bullet} get to {the target}?"),
        [GOAL_AVOID] = N_("How can {the bullet} keep away from {the target}?"),
        [GOAL_SLOWEST] = N_("How slowly can {the bullet} go, and still meet {the target}?")};
    if (stage->study->goal != GOAL_MEET)
        return asked[stage->study->goal];
    if (rules_adrift(&stage->scene->rules) && !stage->scene->rules.by_hand)
        return N_("In which direction must {the bullet} point to reach {the target}?");
    return stage->scene->rules.by_hand ? N_("Does your aim hit {the target}?")
                                       : N_("When can {the bullet} meet {the target}?");
}

static void view(Ui *ui, const Stage *stage, Rect box) {
    static void (*const panes[])(Ui *, const Stage *, Rect) = {[PANE_PLOT] = detail_plot,
                                                               [PANE_STEPS] = steps_pane,
                                                               [PANE_CODE] = code_view,
                                                               [PANE_CHECK] = check_pane};
    PageRoom room =
        room_share(ui, stage, box,
                   &(PagePlan){say_label(&stage->scene->terms, question(stage)),
                               clamp(box.w * (stage->presenting ? 0.47 : 0.345), 350, 560),
                               {[PANE_PLOT] = {"pane.plot", tr("Plot")},
                                [PANE_STEPS] = {"detail.steps", tr(steps_title(stage))},
                                [PANE_CODE] = {"detail.code", tr("Code")},
                                [PANE_CHECK] = {check_is_offered(stage) ? "detail.check" : NULL,
                                                tr(CHECK_TITLE)}}});
    const Rect transport = room_cut_bottom(ui, &room.main, transport_height(room.main));
    // With one pane at a time, the plot goes with the one of these that was seen last.
    if (room.pane == PANE_CHECK || room.pane == PANE_STEPS)
        *ui_slot(ui, "detail") = room.pane == PANE_CHECK ? DETAIL_CHECK : DETAIL_STEPS;
    Stage pictured = *stage;
    pictured.checking =
        (room.pane == PANE_CHECK || (room.pane == PANE_ALL && stage_tab(stage) == PLOT_AIM &&
                                     *ui_slot(ui, "detail") == DETAIL_CHECK)) &&
        check_is_due(stage);
    arena_view(ui, &pictured, room.main);
    stage_dim(ui, stage, room.main);
    transport_view(ui, stage, transport);
    if (room.pane != PANE_NONE && !ui_passes_over(ui, room.side))
        (room.pane == PANE_ALL ? column : panes[room.pane])(ui, stage, room.side);
}

const PageType explore_page = {.view = view, .sentence = stage_sentence};
