#include "app/commands/help.h"

#include "app/commands/command.h"
#include "draw/paragraph.h"

#include <string.h>

enum { COLUMNS = 3 };
static const double ROW = 21;

static const char *const idea =
    "{A bullet} takes time to arrive, so you must aim at where {the target} will be. After some "
    "time "
    "{the bullet} can be anywhere on a circle: its reach. "
    "The gap (bdif) is the distance to {the target} less that reach. It is above 0 while "
    "{the bullet} falls "
    "short, and 0 when they meet. Each method is a way to find that meeting.";

static const char *const pointer[][2] = {
    {"Drag", "A ship, the shooter or an arrow"},   {"Shift+drag", "Snap to round numbers"},
    {"Click", "An enemy: make it the target"},     {"Click", "A number or a row: go to that try"},
    {"Click", "A value: type your own"},           {"Drag", "The background: pan"},
    {"Wheel, pinch", "Zoom about the pointer"},    {"Rest, hold", "A word or a mark: explain it"},
    {"Tab", "The next control; Enter presses it"}, {"Arrows", "Move that slider or handle"}};

static void heading(Ui *ui, Rect *column, const char *title) {
    cut_top(column, 8);
    draw_text_in(ui->list, cut_top(column, 26), ALIGN_LEFT, font_bold(15), ui->theme->ink, title);
}

static void entry(Ui *ui, Rect *column, const char *key, const char *meaning) {
    Rect row = cut_top(column, ROW);
    draw_text_in(ui->list, cut_left(&row, 92), ALIGN_LEFT, font_bold(13), ui->theme->ink, key);
    cut_left(&row, 6);
    draw_text_in(ui->list, row, ALIGN_LEFT, font_regular(13), ui->theme->soft, meaning);
}

// A lesson has its own Undo and Save, and several things take Esc. Each is listed once.
static bool listed_later(int index, const Command *command) {
    for (const CommandGroup *group = command_group(++index); group; group = command_group(++index))
        for (int i = 0; i < group->count; i++) {
            const Command *other = &group->commands[i];
            if (group != &homework_commands && other->keys[0] &&
                strcmp(other->keys[0], command->keys[0]) == 0 && strlen(command->keys[0]) > 1)
                return true;
        }
    return false;
}

static Rect *shortest(Rect *columns, int count) {
    Rect *best = columns;
    for (int i = 1; i < count; i++)
        if (columns[i].y < best->y)
            best = &columns[i];
    return best;
}

static void help_dialog(Dialog *dialog, Dialogs *dialogs, const Stage *stage) {
    (void)dialog;
    Ui *ui = dialogs->ui;
    *ui_slot(ui, "help.text") += 60 * (ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP));
    Scroll scroll = ui_scroll_begin(
        ui, "help.text", dialog_begin(dialogs, "leadshot " LEADSHOT_VERSION, vec(1120, 720)));
    Rect *room = &scroll.content;
    cut_right(room, 14);
    cut_top(room, draw_paragraph(ui->list, *room, font_regular(16), ui->theme->ink,
                                 say(&stage->scene->terms, idea).text) +
                      4);
    const int count = clamp_int((int)(room->w / 300), 1, COLUMNS);
    Rect columns[COLUMNS] = {0};
    for (int i = 0; i < count; i++)
        columns[i] = rect(room->x + i * room->w / count, room->y, room->w / count - 10, room->h);
    heading(ui, columns, "Pointer and focus");
    for (int i = 0; i < COUNT(pointer); i++)
        entry(ui, columns, pointer[i][0], pointer[i][1]);
    for (int index = 0; command_group(index); index++) {
        const CommandGroup *group = command_group(index);
        // A pupil's keys are told on the pupil's own screen.
        if (group == &homework_commands)
            continue;
        Rect *column = shortest(columns, count);
        heading(ui, column, group->title);
        for (int i = 0; i < group->count; i++)
            if (command_shows_key(&group->commands[i]) && !listed_later(index, &group->commands[i]))
                entry(ui, column, command_chord(group->commands[i].keys[0]).text,
                      group->commands[i].help);
    }
    for (int i = 0; i < count; i++)
        room->y = fmax(room->y, columns[i].y);
    ui_scroll_end(ui, &scroll);
}

Dialog help_new(void) {
    return (Dialog){help_dialog};
}
