#include "app/dialogs/picker.h"

#include "platform/pane.h"
#include "platform/places.h"
#include "ui/field.h"
#include "view/kit/rows.h"

#include <stdio.h>
#include <string.h>

static bool listed(const Pick *pick, const char *name) {
    for (const char *dot = pick->endings; dot; dot = strchr(dot + 1, '.'))
        if (file_has_extension(name, label("%.*s", (int)strcspn(dot + 1, ","), dot + 1).text))
            return true;
    return false;
}

static void enter(Picker *picker, const char *path) {
    picker->error.kind = ERROR_NONE;
    picker->replacing[0] = '\0';
    if (!folder_read(&picker->folder, path, &picker->error))
        return;
    int kept = 0;
    for (int i = 0; i < picker->folder.count; i++)
        if (picker->folder.entries[i].folder ||
            listed(&picker->pick, picker->folder.entries[i].name))
            picker->folder.entries[kept++] = picker->folder.entries[i];
    picker->folder.count = kept;
    Text trimmed = {0};
    path_trim(path, &trimmed);
    snprintf(picker->path, sizeof picker->path, "%s", text_string(&trimmed));
    text_free(&trimmed);
    *ui_slot(picker->dialogs->ui, "picker.list") = 0;
}

static void go_up(Picker *picker) {
    Text parent = {0};
    path_parent(picker->path, &parent);
    enter(picker, text_string(&parent));
    text_free(&parent);
}

static void finish(Picker *picker, const char *path) {
    picker->error.kind = ERROR_NONE;
    if (picker->pick.recipient->take(picker->pick.recipient, path, &picker->error) &&
        picker->dialogs->shown == &picker->dialog)
        picker->dialogs->shown = NULL;
    picker->replacing[0] = '\0';
}

static void choose(Picker *picker, const char *name) {
    const bool saving = picker->pick.name != NULL;
    Text path = {0};
    path_resolve(picker->path, name, &path);
    if (!name[0]) {
        error_input(&picker->error, "Type a name, or click a file.");
    } else if (strcmp(name, "..") == 0) {
        go_up(picker);
    } else if (file_stamp(path.bytes).kind == STORED_FOLDER) {
        enter(picker, path.bytes);
        if (name == picker->name)
            picker->name[0] = '\0';
    } else {
        if (saving && !listed(&picker->pick, path.bytes))
            text_add(&path, "%.*s", (int)strcspn(picker->pick.endings, ","), picker->pick.endings);
        if (saving && file_exists(path.bytes))
            snprintf(picker->replacing, sizeof picker->replacing, "%s", path.bytes);
        else
            finish(picker, path.bytes);
    }
    text_free(&path);
    if (picker->dialogs->shown == &picker->dialog && (name == picker->name || picker->replacing[0]))
        ui_focus(picker->dialogs->ui, picker->replacing[0] ? "picker.replace" : "picker.name");
}

static void draw_entry(Ui *ui, Rect row, const Entry *entry) {
    row = rect_inset(row, 10, 0);
    const Vec2 icon = rect_centre(cut_left(&row, 16));
    if (entry->folder) {
        draw_box(ui->list, rect(icon.x - 8, icon.y - 7, 8, 5), 1.5, ui->theme->soft);
        draw_box(ui->list, rect_around(vec(icon.x, icon.y + 1), 16, 11), 2, ui->theme->soft);
    } else {
        draw_frame(ui->list, rect_around(icon, 12, 15), 2, 1.3, ui->theme->soft);
    }
    cut_left(&row, 10);
    draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(14), ui->theme->ink, entry->name);
}

// Returns the entry that was chosen, or −1. A folder opens at a click, a file at a double click.
static int draw_entries(Picker *picker, Rect box) {
    Ui *ui = picker->dialogs->ui;
    int chosen = -1;
    draw_frame(ui->list, box, 6, 1, ui->theme->border);
    if (picker->folder.count == 0)
        draw_paragraph(ui->list, rect_inset(box, 14, 10), font_regular(14), ui->theme->soft,
                       tr("This folder has no files of that kind yet."));
    Rows rows = rows_begin(ui, "picker.list", rect_inset(box, 4, 4), picker->folder.count,
                           ui_row_height(ui), -1);
    // One row more at each end, so that Tab can scroll on.
    for (int i = max_int(0, rows.first - 1); i < min_int(rows.count, rows.end + 1); i++) {
        const Entry *entry = &picker->folder.entries[i];
        const Rect row = rows_box(&rows, i);
        const Touch touch = ui_control(ui, label("picker.%d.%s", i, entry->name).text, row,
                                       (Description){ROLE_BUTTON, entry->name});
        if (touch.hover || strcmp(entry->name, picker->name) == 0)
            draw_box(ui->list, row, 5, touch.hover ? ui->theme->control : ui->theme->hover);
        draw_entry(ui, row, entry);
        ui_mark(ui, touch, rect_inset(row, 3, 3), 3, CURSOR_HAND);
        if (touch.clicked && !entry->folder) {
            snprintf(picker->name, sizeof picker->name, "%s", entry->name);
            picker->replacing[0] = '\0';
        }
        const bool twice = ui->input.clicks > 1;
        if (touch.clicked && (entry->folder ? !twice : twice || touch.focus))
            chosen = i;
    }
    rows_end(ui, &rows);
    return chosen;
}

static bool ask_to_replace(Ui *ui, Picker *picker, Rect message, Rect row) {
    if (picker->error.kind == ERROR_NONE)
        draw_paragraph(
            ui->list, message, font_bold(13), ui->theme->ink,
            say_plain("{file} already exists.", AS_TEXT("file", file_name(picker->replacing)))
                .text);
    if (ui_button_right(ui, "picker.keep", &row, 90, tr("Keep it"), LOOK_PLAIN))
        picker->replacing[0] = '\0';
    cut_right(&row, 6);
    return ui_button_right(ui, "picker.replace", &row, 90, tr("Replace"), LOOK_CHOSEN);
}

static void picker_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    Picker *picker = OWNER_OF(dialog, Picker, dialog);
    bool closed = false;
    Rect box = ui_dialog(ui, picker->pick.title, vec(720, 540), &closed);
    closed |= ui_take_key(ui, KEY_ESCAPE);

    Rect head = cut_top(&box, BUTTON_HEIGHT);
    const char *up_label = tr(NC_("to the parent folder", "Up"));
    const bool up =
        ui_button(ui, "picker.up", cut_left(&head, fmax(56, ui_button_width(ui, up_label))),
                  up_label, LOOK_PLAIN);
    cut_left(&head, 10);
    // The end of a long path says more than its start.
    const char *shown = picker->path;
    while (draw_text_width(ui->list, font_regular(14), shown) > head.w - 20 &&
           strchr(shown + 1, storage_separator()))
        shown = strchr(shown + 1, storage_separator());
    draw_text_in(ui->list, head, ALIGN_LEFT, font_regular(14), ui->theme->soft,
                 sentence("%s%s", shown == picker->path ? "" : "…", shown).text);
    cut_top(&box, 8);
    Rect row = cut_bottom(&box, 30);
    const Rect message = rect_inset(cut_bottom(&box, 46), 0, 5);
    const int entry = draw_entries(picker, box);

    bool go = false;
    bool replace = false;
    if (picker->replacing[0]) {
        replace = ask_to_replace(ui, picker, message, row);
    } else {
        const Rect button = cut_right(&row, fmax(90, ui_button_width(ui, picker->pick.verb)));
        cut_right(&row, 8);
        const Typed typed = ui_field(
            ui, "picker.name", row,
            (Field){.kind = FIELD_LINE, .value = picker->name, .hint = tr("A name or a path")});
        if (typed.text)
            snprintf(picker->name, sizeof picker->name, "%s", typed.text);
        go = ui_button(ui, "picker.go", button, picker->pick.verb, LOOK_CHOSEN) || typed.entered;
    }
    if (picker->error.kind != ERROR_NONE)
        draw_paragraph(ui->list, message, font_regular(13), ui->theme->fault,
                       picker->error.message);

    if (closed)
        dialogs->shown = picker->pick.back;
    else if (up)
        go_up(picker);
    else if (replace)
        finish(picker, picker->replacing);
    else if (go)
        choose(picker, picker->name);
    else if (entry >= 0)
        choose(picker, ((Entry[]){picker->folder.entries[entry]})->name);
}

// A file to open comes back as a dropped one, and the system asks where a saved one is to go.
static void let_system_pick(Picker *picker, const Pick *pick) {
    Error error;
    picker->dialogs->shown = NULL;
    if (!pick->name)
        places_pick(pick->endings);
    else if (!pick->recipient->take(pick->recipient, pick->name, &error))
        notices_complain(picker->notices, &error);
}

void picker_show(Picker *picker, Pick pick) {
    if (pane_is_page()) {
        let_system_pick(picker, &pick);
        return;
    }
    picker->pick = pick;
    picker->pick.verb = pick.verb ? pick.verb : tr("Save");
    snprintf(picker->name, sizeof picker->name, "%s", pick.name ? pick.name : "");
    // Only whether it is NULL matters from here on, and the caller's text need not last.
    picker->pick.name = pick.name ? picker->name : NULL;
    if (!picker->path[0])
        places_working(picker->path);
    enter(picker, picker->path);
    dialogs_show(picker->dialogs, &picker->dialog, picker_dialog);
    ui_focus(picker->dialogs->ui, "picker.name");
}
