#include "view/arena/menu.h"

#include "draw/shape.h"
#include "ui/menu.h"

// The tools' menu turns into either list.
typedef enum ToolsPage { TOOLS_FIRST, TOOLS_COMPARE, TOOLS_LAYERS } ToolsPage;

// In columns of this many, where there is room.
enum { TICKS_A_COLUMN = 13 };

// The index of the one that was picked, or −1.
static int tick_list(Ui *ui, const Terms *terms, const char *name, const Param *param, int count,
                     uint32_t ticked, const char *heading) {
    int picked = -1;
    for (int i = 0; i < count; i++)
        if (ui_menu_item(
                ui, (MenuItem){.name = name_of(label("%s.%s", name, param_choice(param, i)).text),
                               .label = param_choice_title(terms, param, i),
                               .heading = i == 0 ? heading : NULL,
                               .may_wrap = i % TICKS_A_COLUMN == 0,
                               .stays_open = true,
                               .on = ticked >> i & 1U}))
            picked = i;
    return picked;
}

static uint32_t layers_list(Ui *ui, const Terms *terms, const char *name, uint32_t hide) {
    const int picked = tick_list(ui, terms, name, param_find("view.hide"), LAYER_COUNT,
                                 ~layers_hidden(hide), tr("Show"));
    return picked < 0 ? hide : layers_hidden(hide) ^ layer_bit((Layer)picked);
}

static uint32_t compare_list(Ui *ui, const Terms *terms, const char *name, uint32_t compare) {
    const int picked = tick_list(ui, terms, name, param_find("view.compare"), SOLVER_COUNT, compare,
                                 tr("Also show these methods"));
    return picked < 0 ? compare : compare ^ 1U << picked;
}

uint32_t layers_menu(Ui *ui, const Terms *terms, const char *name, Rect box, uint32_t hide) {
    return ui_menu(ui, name, box,
                   (MenuButton){.label = tr("Layers"),
                                .tip = tr("Hide or show each part of the picture")})
               ? layers_list(ui, terms, name, hide)
               : hide;
}

uint32_t compare_menu(Ui *ui, const Terms *terms, const char *name, Rect box, uint32_t compare) {
    return ui_menu(ui, name, box,
                   (MenuButton){.label = tr("Compare"), .tip = tr("Show where other methods aim")})
               ? compare_list(ui, terms, name, compare)
               : compare;
}

static ToolsPage first_page(Ui *ui, const Stage *stage, bool with_causes) {
    static const char *const tools[] = {"note.add", "labels.edit", "ruler", "protractor",
                                        "lead",     "trace",       "clean", "beside"};
    if (with_causes)
        command_item(ui, stage, "causes", (ItemStyle){.described = true});
    for (int i = 0; i < COUNT(tools); i++)
        command_item(ui, stage, tools[i], (ItemStyle){.described = true});
    const bool layers =
        ui_menu_item(ui, (MenuItem){.name = name_of("view.hide"),
                                    .label = say_plain_label("Layers"),
                                    .detail = say_plain("Hide or show each part of the picture"),
                                    .apart = true,
                                    .stays_open = true});
    const bool compare =
        !stage->history &&
        ui_menu_item(ui, (MenuItem){.name = name_of("view.compare"),
                                    .label = say_plain_label("Compare"),
                                    .detail = say_plain("Show where other methods aim"),
                                    .stays_open = true});
    return layers ? TOOLS_LAYERS : compare ? TOOLS_COMPARE : TOOLS_FIRST;
}

void tools_menu(Ui *ui, const Stage *stage, Rect box, bool with_causes) {
    const View *view = &stage->scene->view;
    const Terms *terms = &stage->scene->terms;
    ToolsPage page = (ToolsPage)*ui_slot(ui, "tools.page");
    draw_box(ui->list, box, 8, ui->theme->control);
    if (!ui_menu(
            ui, "tools", box,
            (MenuButton){.label = tr("Tools"), .tip = tr("Write on the picture, or measure it")})) {
        page = TOOLS_FIRST;
    } else if (page == TOOLS_FIRST) {
        page = first_page(ui, stage, with_causes);
        if (page != TOOLS_FIRST)
            ui_menu_turn(ui);
    }
    *ui_slot(ui, "tools.page") = page;
    const uint32_t hide =
        page == TOOLS_LAYERS ? layers_list(ui, terms, "view.hide", view->hide) : view->hide;
    const uint32_t compare = page == TOOLS_COMPARE
                                 ? compare_list(ui, terms, "view.compare", view->compare)
                                 : view->compare;
    if (hide != view->hide)
        stage_set(stage, "view.hide", hide);
    if (compare != view->compare)
        stage_set(stage, "view.compare", compare);
}
