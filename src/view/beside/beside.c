// The page: each half under its name, and one transport for both.
#include "base/memory.h"
#include "draw/paragraph.h"
#include "view/beside/pair.h"
#include "view/pages/page.h"
#include "view/pages/room.h"
#include "view/panels.h"

static const double HEAD = 32, TABS = 38;
// A half that is any lower shows one panel, and not its arena over another.
static const double TWO_PANELS = 420;

typedef void (*PanelView)(Ui *ui, const Stage *stage, Rect box);

// Either may be NULL.
typedef struct HalfPanels {
    PanelView arena, other;
} HalfPanels;

static Rect box_of_half(Rect box, int index) {
    if (box.w < 680 && box.w < 1.3 * box.h)
        return rect(box.x, box.y + index * (box.h + PANEL_GAP) / 2, box.w, (box.h - PANEL_GAP) / 2);
    return rect(box.x + index * (box.w + PANEL_GAP) / 2, box.y, (box.w - PANEL_GAP) / 2, box.h);
}

static Rect cut_arena(Rect *half, HalfPanels panels) {
    return cut_top(half, !panels.arena ? 0 : panels.other ? round(half->h * 0.5) : half->h);
}

static void draw_half(Ui *ui, const Pair *pair, int index, HalfPanels panels, Rect box) {
    const Stage *half = &pair->halves[index];
    draw_text_in(ui->list, rect_inset(cut_top(&box, HEAD), 12, 0), ALIGN_LEFT, font_bold(19),
                 ui->theme->ink, pair->names[index].text);
    const Rect arena = cut_arena(&box, panels);
    cut_top(&box, panels.arena ? 6 : 0);
    if (panels.arena)
        panels.arena(ui, half, arena);
    if (panels.other)
        panels.other(ui, half, box);
}

// Controls are known by name, so only one half can have them. The other is drawn through a Ui of
// its own, which gets no input.
static void draw_idle_half(Ui *ui, Pair *pair, int index, HalfPanels panels, Rect box) {
    if (ui->list->muted)
        return;
    Ui *idle = NEW(Ui, 1);
    idle->held_axes = ui->held_axes;
    Requests dropped = {0};
    ui_begin(idle, ui->list, ui->theme,
             (Input){.now = ui->input.now, .pointer = {-1, -1}, .finger = ui->input.finger});
    idle->flat = ui->flat;
    idle->paper = ui->paper;
    pair->halves[index].requests = pair->halves[index].requests ? &dropped : NULL;
    draw_half(idle, pair, index, panels, box);
    free(dropped.at);
    ui_free(idle);
    free(idle);
}

// The one that the pointer was last in, until a drag is over.
static int half_in_use(Ui *ui, Rect box) {
    for (int i = 0; i < PAIR && !ui_dragging(ui) && !ui_editing(ui); i++)
        if (rect_has(box_of_half(box, i), ui->input.pointer))
            *ui_slot(ui, "beside.half") = i;
    return (int)*ui_slot(ui, "beside.half");
}

static void draw_pair(Ui *ui, const Stage *stage, HalfPanels panels, Rect box) {
    Pair *pair = NEW(Pair, 1);
    Error error;
    if (pair_make(pair, stage, &error)) {
        Rect first = box_of_half(box, 0);
        cut_top(&first, HEAD);
        pair_share_scale(pair, panels.arena ? rect_inset(cut_arena(&first, panels), 2, 2) : first);
        const int used = half_in_use(ui, box);
        for (int i = 0; i < PAIR; i++) {
            if (i == used)
                draw_half(ui, pair, i, panels, box_of_half(box, i));
            else
                draw_idle_half(ui, pair, i, panels, box_of_half(box, i));
        }
        if (ui->flat && box_of_half(box, 1).y == box.y)
            ui_rule(ui, rect(round(rect_centre(box).x), box.y, 1, box.h));
    } else {
        draw_paragraph(ui->list, rect_inset(box, 24, 24), font_regular(18), ui->theme->fault,
                       error.message);
    }
    free(pair);
}

static Sentence pair_sentence(const Stage *stage) {
    Pair *pair = NEW(Pair, 1);
    Error error;
    const Sentence words =
        pair_make(pair, stage, &error)
            ? say(&stage->scene->terms, "{first} — {first_does}.\n{second} — {second_does}.",
                  AS_TEXT("first", pair->names[0].text),
                  AS_TEXT("first_does", pair_progress(&pair->halves[0]).text),
                  AS_TEXT("second", pair->names[1].text),
                  AS_TEXT("second_does", pair_progress(&pair->halves[1]).text))
            : say(&stage->scene->terms,
                  "There is no second picture, because its value is not allowed.");
    free(pair);
    return words;
}

static void picture(Ui *ui, const Stage *stage, Rect box, bool with_arena) {
    const bool both = box_of_half(box, 0).h >= TWO_PANELS;
    draw_pair(ui, stage,
              (HalfPanels){with_arena ? arena_view : NULL, both || !with_arena ? plot_view : NULL},
              box);
}

// Where there is room, the arena stays, and the tabs choose what is under it. A small window has
// the settings as one more tab, and NULL is returned for the arena's own.
static PanelView panel_tabs(Ui *ui, const Stage *stage, Rect row, bool both) {
    const struct {
        const char *name, *title;
        PanelView view;
    } tabs[] = {{"beside.arena", tr("Arena"), NULL},
                {"beside.plot", tr("Plot"), plot_view},
                {"beside.steps", tr(steps_title(stage)), steps_view},
                {"beside.code", tr("Code"), code_view},
                {"pane.settings", tr("Settings"), inspector_view}};
    const int count = COUNT(tabs) - !room_takes_turns(ui, stage);
    const int kept = (int)*ui_slot(ui, "beside.panel");
    const int chosen = kept > 0 && kept <= count ? kept - 1 : both;
    const bool narrow = row.w < 560;
    const char *close = narrow ? "×" : tr("One picture");
    if (ui_button(ui, "beside.close",
                  rect_inset(cut_right(&row, ui_button_width(ui, close) + 4), 2, 5), close,
                  LOOK_LINK))
        stage_command(stage, "beside");
    ui_relabel(ui, tr("One picture"));
    if (stage->scene->view.camera.width > 0)
        command_button(ui, stage, "fit",
                       rect_inset(cut_right(&row, command_width(ui, stage, "fit")), 2, 5),
                       LOOK_PLAIN);
    double wanted = 0;
    for (int i = 0; i < count; i++)
        wanted += ui_tab_width(ui, tabs[i].title);
    const double less = fmax(0, wanted - row.w) / count;
    for (int i = 0; i < count; i++)
        if (ui_tab(ui, tabs[i].name, cut_left(&row, ui_tab_width(ui, tabs[i].title) - less),
                   tabs[i].title, i == chosen))
            *ui_slot(ui, "beside.panel") = i + 1;
    return tabs[chosen].view;
}

static void view(Ui *ui, const Stage *stage, Rect box) {
    const Rect transport = room_cut_bottom(ui, &box, transport_height(rect(0, 0, box.w, 0)));
    const Rect row = cut_top(&box, TABS);
    ui_rule(ui, cut_top(&box, 1));
    const bool both = box_of_half(box, 0).h >= TWO_PANELS;
    const PanelView other = panel_tabs(ui, stage, row, both);
    if (other == inspector_view)
        inspector_view(ui, stage, box);
    else
        draw_pair(ui, stage, (HalfPanels){both || !other ? arena_view : NULL, other}, box);
    transport_with(ui, stage, transport, pair_sentence(stage).text);
}

static Timeline timeline(Studies *studies, Timeline single) {
    Error ignored;
    Studies *beside = studies_beside(studies, &ignored);
    if (!beside)
        return single;
    const Timeline other = stage_read(studies_scene(beside), beside).timeline;
    Timeline both = other.real_time && !single.real_time ? other : single;
    both.steps = max_int(single.steps, other.steps);
    both.frames = fmax(single.frames, other.frames);
    return both;
}

const PageType beside_page = {.view = view,
                              .section = beside_section,
                              .timeline = timeline,
                              .sentence = pair_sentence,
                              .picture = picture};
