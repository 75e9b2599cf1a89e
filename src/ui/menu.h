// Menus. While one is open its owner lists the items in every pass, and they are laid out at the
// end of the pass, over everything else:
//
//     if (ui_menu(ui, "file", box, (MenuButton){.label = "File"}))
//         if (ui_menu_item(ui, (MenuItem){.name = name_of("open"), .label = label("Open")}))
//             ...
#pragma once

#include "ui/ui.h"

typedef struct MenuButton {
    const char *label;
    const char *value; // the present choice, shown in a box; NULL to show the label, as in a bar
    const char *tip;   // or NULL
} MenuButton;

// True while it is open.
bool ui_menu(Ui *ui, const char *name, Rect box, MenuButton button);
double ui_menu_width(const Ui *ui, const char *text);
// True when it is picked, which closes the menu unless the item says otherwise.
bool ui_menu_item(Ui *ui, MenuItem item);
// Drops the items so far: those that follow are another page of the open menu.
void ui_menu_turn(Ui *ui);

// For the rest of ui/.
void menus_begin(Ui *ui);
void menus_end(Ui *ui);
