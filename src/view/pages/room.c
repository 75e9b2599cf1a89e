#include "view/pages/room.h"

#include "draw/paragraph.h"
#include "view/kit/glossary.h"
#include "view/panels.h"

#include <string.h>

bool room_is_small(const Ui *ui) {
    return ui->list->size.x < 1000 || ui->list->size.y < 560;
}

bool room_takes_turns(const Ui *ui, const Stage *stage) {
    return stage->presenting ? ui_is_narrow(ui) || ui->list->size.x < ui->list->size.y
                             : room_is_small(ui);
}

bool room_shows_inspector(Ui *ui, const Stage *stage) {
    return !room_takes_turns(ui, stage) && !stage->game &&
           (!stage->presenting || *ui_slot(ui, ROOM_SHOWS_SETTINGS) != 0);
}

double room_inspector_width(const Ui *ui) {
    return ui->list->size.x < 1300 ? 250 : ui->list->size.x < 1500 ? 268 : 288;
}

Rect room_cut_bottom(Ui *ui, Rect *box, double height) {
    const Rect strip = cut_bottom(box, round(height));
    ui_rule(ui, cut_bottom(box, 1));
    return strip;
}

static Rect cut_side(Ui *ui, Rect *box, double width) {
    const Rect strip = cut_right(box, round(width));
    ui_rule(ui, cut_right(box, 1));
    return strip;
}

static void question(Ui *ui, const Stage *stage, Rect *box, const char *text) {
    const bool large = box->w >= 600 && box->h >= 640;
    const Rect row = rect_inset(cut_top(box, large ? 60 : 40), large ? 24 : 14, 0);
    ui_rule(ui, cut_top(box, 1));
    Font font = paragraph_fit(ui->list, font_bold(large ? 23 : 18), 11, text, row);
    const double height = paragraph_height(ui->list, font, text, row.w);
    draw_explained(ui, stage, rect_around(rect_centre(row), row.w, fmin(height, row.h)), font,
                   ui->theme->ink, text);
}

static int pane_tabs(Ui *ui, Rect *box, const PagePlan *plan) {
    int count = 0;
    while (count < MOST_PANES && plan->panes[count].name)
        count++;
    if (count == 0)
        return PANE_NONE;
    Rect row = cut_top(box, 44);
    ui_rule(ui, cut_top(box, 1));
    // 0 is the inspector.
    int chosen = (int)*ui_slot(ui, "pane");
    chosen = chosen <= count ? chosen : 0;
    Pane panes[MOST_PANES + 1] = {{"pane.settings", tr("Settings")}};
    memcpy(panes + 1, plan->panes, sizeof plan->panes);
    // Each tab has the room that its title needs, and an equal share of what is left.
    double spare = row.w;
    for (int i = 0; i <= count; i++)
        spare -= ui_tab_width(ui, panes[i].title);
    for (int i = 0; i <= count; i++) {
        const Rect tab = cut_left(&row, ui_tab_width(ui, panes[i].title) + spare / (count + 1));
        if (ui_tab(ui, panes[i].name, tab, panes[i].title, i == chosen))
            *ui_slot(ui, "pane") = i;
    }
    return chosen > 0 ? chosen - 1 : PANE_NONE;
}

void room_show_pane(Ui *ui, int pane) {
    *ui_slot(ui, "pane") = pane == PANE_NONE ? 0 : pane + 1;
}

PageRoom room_share(Ui *ui, const Stage *stage, Rect box, const PagePlan *plan) {
    PageRoom room = {.pane = plan->side > 0 ? PANE_ALL : PANE_NONE};
    if (room_takes_turns(ui, stage)) {
        room.side = box.w > box.h ? cut_side(ui, &box, clamp(box.w * 0.42, 280, 400))
                                  : room_cut_bottom(ui, &box, box.h * 0.39);
        room.pane = pane_tabs(ui, &room.side, plan);
        if (room.pane == PANE_NONE)
            inspector_view(ui, stage, room.side);
    } else if (room_is_small(ui) && room_shows_inspector(ui, stage)) {
        // On a square projector the inspector has taken the column's room.
        room.pane = PANE_NONE;
    } else if (plan->side > 0) {
        room.side = cut_side(ui, &box, plan->side);
    }
    // A phone on its side has no height to spare, and Present has the scene's name over it.
    if (box.h >= 400 && !stage->presenting && plan->question.text[0])
        question(ui, stage, &box, plan->question.text);
    room.main = box;
    return room;
}
