#include "view/arena/menu.h"

#include "ui/menu.h"

// The index of the one that was picked, or −1.
static int tick_list(Ui *ui, const Terms *terms, const char *name, const Param *param, int count,
                     uint32_t ticked) {
    int picked = -1;
    for (int i = 0; i < count; i++)
        if (ui_menu_item(
                ui, (MenuItem){.name = name_of(label("%s.%s", name, param_choice(param, i)).text),
                               .label = param_choice_title(terms, param, i),
                               .on = ticked >> i & 1U}))
            picked = i;
    return picked;
}

uint32_t layers_menu(Ui *ui, const Terms *terms, const char *name, Rect box, uint32_t hide) {
    if (!ui_menu(ui, name, box,
                 (MenuButton){.label = "Layers", .tip = "Hide or show each part of the picture"}))
        return hide;
    const int picked =
        tick_list(ui, terms, name, param_find("view.hide"), LAYER_COUNT, ~layers_hidden(hide));
    return picked < 0 ? hide : layers_hidden(hide) ^ layer_bit((Layer)picked);
}

uint32_t compare_menu(Ui *ui, const Terms *terms, const char *name, Rect box, uint32_t compare) {
    if (!ui_menu(ui, name, box,
                 (MenuButton){.label = "Compare", .tip = "Draw the shots of other methods too"}))
        return compare;
    const int picked =
        tick_list(ui, terms, name, param_find("view.compare"), SOLVER_COUNT, compare);
    return picked < 0 ? compare : compare ^ 1U << picked;
}
