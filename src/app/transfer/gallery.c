#include "app/transfer/gallery.h"

#include "app/files/folder.h"
#include "app/files/keeper.h"
#include "draw/paragraph.h"
#include "draw/shape.h"
#include "scene/preset.h"

#include <string.h>

enum { UNSAVED_GROUP = -1 };
static const double CARD_HEIGHT = 82;

static bool card(Ui *ui, Rect *room, int index, const char *name, const char *title,
                 const char *summary) {
    const double width = (room->w - 14 - PANEL_GAP) / 2;
    if (index % 2 == 0)
        cut_top(room, CARD_HEIGHT + PANEL_GAP);
    Rect box = rect(room->x + 3 + index % 2 * (width + PANEL_GAP - 3),
                    room->y - CARD_HEIGHT - PANEL_GAP + 3, width - 3, CARD_HEIGHT);
    const Touch touch = ui_touch(ui, name, box, REACH_KEYS);
    draw_box(ui->list, box, 8, touch.hover ? ui->theme->hover : ui->theme->control);
    ui_mark(ui, touch, box, 8, CURSOR_HAND);
    box = rect_inset(box, 14, 9);
    draw_text_in(ui->list, cut_top(&box, 24), ALIGN_LEFT, font_bold(15), ui->theme->ink, title);
    draw_paragraph(ui->list, box, paragraph_fit(ui->list, font_regular(14), 12, summary, box),
                   ui->theme->soft, summary);
    return touch.clicked;
}

static bool starts_group(int index) {
    return index == 0 ||
           strcmp(preset_at(index)->group.text, preset_at(index - 1)->group.text) != 0;
}

static void group_button(Ui *ui, Rect *column, int group, const char *name, const char *title) {
    if (ui_button(ui, name, cut_top(column, 30), title,
                  *ui_slot(ui, "gallery.group") == group ? LOOK_CHOSEN : LOOK_LINK)) {
        *ui_slot(ui, "gallery.group") = group;
        *ui_slot(ui, "gallery") = 0;
    }
    cut_top(column, 4);
}

static void preset_cards(Filer *filer, Rect *room, int first) {
    for (int i = first; i < preset_count() && (i == first || !starts_group(i)); i++) {
        const Preset *preset = preset_at(i);
        Scene scene;
        Error error;
        if (!card(filer->dialogs->ui, room, i - first, label("preset.%s", preset->name.text).text,
                  preset->title.text, preset->summary.text) ||
            !preset_load(preset->name.text, &scene, &error))
            continue;
        classroom_open_scene(filer->room, &scene, preset->title.text, NULL);
        filer->dialogs->shown = NULL;
        scene_release(&scene);
    }
}

static void debt_cards(Filer *filer, Rect *room) {
    const Vault *vault = filer->room->editor->vault;
    for (int i = 0; i < vault->count; i++) {
        if (!card(filer->dialogs->ui, room, i, label("unkept.%d", i).text,
                  label("A %s that is only in memory", vault->debts[i].stem).text,
                  "No copy of it could be written. Open it, and save it before you quit."))
            continue;
        // Opened, it is unsaved work again, and is owed afresh.
        Text contents = {0};
        text_add(&contents, "%s", vault->debts[i].contents.bytes);
        vault_drop(filer->room->editor->vault, &(Keeper){.debt = vault->debts[i].number});
        filer_take_text(filer, contents.bytes);
        text_free(&contents);
        return;
    }
}

static void unsaved_cards(Filer *filer, Rect *room) {
    Text path = {0};
    Folder folder = {0};
    Error ignored;
    keeper_folder(filer->room->editor->workspace->home, &path);
    folder_read(&folder, path.bytes, &ignored);
    folder_sort_newest_first(&folder);
    const Sentence note =
        sentence("%s Changes that are not saved are kept in %s until you save them.",
                 folder.count ? "The newest come first." : "There is none.", path.bytes);
    draw_paragraph(filer->dialogs->ui->list, cut_top(room, 46), font_regular(14),
                   filer->dialogs->ui->theme->soft, note.text);
    for (int i = 0; i < folder.count; i++) {
        const Entry *entry = &folder.entries[i];
        char when[64] = "";
        const struct tm *time = localtime(&entry->changed);
        if (time)
            strftime(when, sizeof when, "%A %d %B %Y, %H:%M", time);
        if (card(filer->dialogs->ui, room, i, label("unsaved.%d", i).text, when, entry->name)) {
            text_add(&path, "/%s", entry->name);
            filer_drop(filer, path.bytes);
            break;
        }
    }
    folder_free(&folder);
    text_free(&path);
}

static void gallery_dialog(Dialog *dialog, Dialogs *dialogs, const Stage *stage) {
    (void)stage;
    Filer *filer = OWNER_OF(dialog, Gallery, dialog)->filer;
    Ui *ui = dialogs->ui;
    bool closed = false;
    Rect box = ui_dialog(ui, "Scenes", vec(1060, 560), &closed);
    Rect column = cut_left(&box, 196);
    cut_left(&box, 14);
    for (int i = 0, group = 0; i < preset_count(); i++)
        if (starts_group(i))
            group_button(ui, &column, i, label("gallery.group.%d", group++).text,
                         preset_at(i)->group.text);
    cut_top(&column, 10);
    if (vault_in_use(filer->room->editor->vault))
        group_button(ui, &column, UNSAVED_GROUP, "gallery.unsaved", "Your unsaved work");

    const int group = (int)*ui_slot(ui, "gallery.group");
    Scroll scroll = ui_scroll_begin(ui, "gallery", box);
    if (group == UNSAVED_GROUP)
        debt_cards(filer, &scroll.content);
    else
        preset_cards(filer, &scroll.content, group);
    if (group == UNSAVED_GROUP && filer->room->editor->workspace->home)
        unsaved_cards(filer, &scroll.content);
    ui_scroll_end(ui, &scroll);
    if (closed)
        filer->dialogs->shown = NULL;
}

Gallery gallery_new(Filer *filer) {
    return (Gallery){{gallery_dialog}, filer};
}

void gallery_turn_to_unsaved(Gallery *gallery) {
    *ui_slot(gallery->filer->dialogs->ui, "gallery.group") = UNSAVED_GROUP;
}
