#include "app/transfer/gallery.h"

#include "draw/paragraph.h"
#include "scene/preset.h"
#include "ui/cards.h"
#include "ui/menu.h"

#include <string.h>

enum { NEW_GROUP = -2 };
static const double CARD_HEIGHT = 82;

static bool card(Ui *ui, Rect *room, int index, const char *name, const char *title,
                 const char *summary) {
    return ui_choice_card(ui, room, index, (Card){name, title, summary, .height = CARD_HEIGHT});
}

static bool starts_group(int index) {
    return index == 0 ||
           strcmp(preset_at(index)->group.text, preset_at(index - 1)->group.text) != 0;
}

// With no column, it is an item of the open menu.
static void group_button(Ui *ui, Rect *column, int group, const char *name, const char *title) {
    const bool chosen = *ui_slot(ui, "gallery.group") == group;
    if (column ? ui_button(ui, name, rect_inset(cut_top(column, 32), 0, 1), title,
                           chosen ? LOOK_CHOSEN : LOOK_LINK)
               : ui_menu_item(ui, (MenuItem){.name = name_of(name),
                                             .label = label("%s", title),
                                             .on = chosen})) {
        *ui_slot(ui, "gallery.group") = group;
        *ui_slot(ui, "gallery") = 0;
    }
}

static const char *group_title(int group) {
    return (group == NEW_GROUP ? template_at(0) : preset_at(group))->group.text;
}

static void group_buttons(FileCommands *files, Rect *column) {
    Ui *ui = files->dialogs->ui;
    group_button(ui, column, NEW_GROUP, "gallery.new", group_title(NEW_GROUP));
    for (int i = 0, group = 0; i < preset_count(); i++)
        if (starts_group(i))
            group_button(ui, column, i, label("gallery.group.%d", group++).text,
                         preset_at(i)->group.text);
}

static void groups(FileCommands *files, Rect *box) {
    Ui *ui = files->dialogs->ui;
    if (!ui_is_narrow(ui)) {
        Scroll scroll = ui_scroll_begin(ui, "gallery.groups", cut_left(box, 210));
        scroll.content = rect_inset(scroll.content, 7, 3);
        group_buttons(files, &scroll.content);
        ui_scroll_end(ui, &scroll);
        return;
    }
    const int group = (int)*ui_slot(ui, "gallery.group");
    if (ui_menu(ui, "gallery.groups", rect_inset(cut_top(box, 52), 4, 4),
                (MenuButton){"Group", group_title(group), NULL}))
        group_buttons(files, NULL);
}

static void preset_card(FileCommands *files, Rect *room, int index, const Preset *preset) {
    Scene scene;
    Error error;
    if (!card(files->dialogs->ui, room, index, label("preset.%s", preset->name.text).text,
              preset->title.text, preset->summary.text) ||
        !preset_load(preset->name.text, &scene, &error))
        return;
    go_to_scene(files->navigator, &scene, document_info(preset->title.text, NULL));
    files->dialogs->shown = NULL;
    scene_release(&scene);
}

static void preset_cards(FileCommands *files, Rect *room, int first) {
    for (int i = first; i < preset_count() && (i == first || !starts_group(i)); i++)
        preset_card(files, room, i - first, preset_at(i));
}

static void template_cards(FileCommands *files, Rect *room) {
    const Ui *ui = files->dialogs->ui;
    cut_top(room, 10 + draw_paragraph(ui->list, rect_inset(*room, 6, 4), font_regular(15),
                                      ui->theme->soft,
                                      "Start from the nearest of these, and type your own numbers "
                                      "over it. All settings has its units and names."));
    for (int i = 0; i < template_count(); i++)
        preset_card(files, room, i, template_at(i));
}

static void gallery_dialog(Dialog *dialog, Dialogs *dialogs, const Stage *stage) {
    (void)stage;
    FileCommands *files = OWNER_OF(dialog, Gallery, dialog)->files;
    Ui *ui = dialogs->ui;
    bool closed = false;
    Rect box = ui_dialog(ui, "Scenes", vec(1060, ui_is_narrow(ui) ? 900 : 600), &closed);
    groups(files, &box);

    const int group = (int)*ui_slot(ui, "gallery.group");
    Scroll scroll = ui_scroll_begin(ui, "gallery", box);
    if (group == NEW_GROUP)
        template_cards(files, &scroll.content);
    else
        preset_cards(files, &scroll.content, group);
    ui_scroll_end(ui, &scroll);
    if (closed)
        files->dialogs->shown = NULL;
}

Gallery gallery_new(FileCommands *files) {
    return (Gallery){{gallery_dialog}, files};
}
