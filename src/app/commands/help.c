#include "app/commands/command.h"

#include "app/dialogs/languages.h"

#include <string.h>

enum { COLUMNS = 3 };

static const char *const idea =
    N_("{A bullet} takes time to arrive, so you must aim at where {the target} will be. After some "
       "time {the bullet} can be anywhere on a circle: its reach. The gap (bdif) is the distance "
       "to {the target} minus that reach. It is above 0 while {the bullet} cannot get there yet, "
       "and 0 when they meet. Each method is a way to find that meeting.");

// Translators: the help has two columns: what you do, and what that does.
static const char *const pointer[][2] = {
    {N_("Drag"), N_("Move a ship, the shooter or an arrow")},
    {N_("Shift+drag"), N_("Move it to round numbers")},
    {N_("Click"), N_("On an enemy: make it the target")},
    {N_("Click"), N_("On a number or a row: go to that try")},
    {N_("Click"), N_("On a value: type your own")},
    {N_("Drag"), N_("On the background: move the picture")},
    {N_("Wheel, pinch"), N_("Zoom in or out")},
    {N_("Point, hold"), N_("On a word or a mark: explain it")},
    {NC_("a key", "Tab"), N_("Go to the next control. Enter presses it.")},
    {N_("Arrow keys"), N_("Move that slider or handle")}};

static void heading(Ui *ui, Rect *column, const char *title) {
    cut_top(column, 8);
    draw_text_in(ui->list, cut_top(column, 26), ALIGN_LEFT, font_bold(15), ui->theme->ink, title);
}

// A long key pushes its own meaning along.
static void entry(Ui *ui, Rect *column, const char *key, const char *meaning) {
    Rect row = *column;
    const double width = fmax(92, ceil(draw_text_width(ui->list, font_bold(13), key)) + 2);
    draw_paragraph(ui->list, cut_left(&row, width + 6), font_bold(13), ui->theme->ink, key);
    cut_top(column, draw_paragraph(ui->list, row, font_regular(13), ui->theme->soft, meaning) + 3);
}

// A lesson has its own Undo and Save, and several things take Esc. Each is listed once.
static bool listed_later(int index, const Command *command) {
    for (const CommandGroup *group = command_group(++index); group; group = command_group(++index))
        for (int i = 0; i < group->count; i++) {
            const Command *other = &group->commands[i];
            if (group != &homework_commands && group != &play_commands && other->keys[0] &&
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

static void help_dialog(Dialog *dialog, Dialogs *dialogs, Ui *ui) {
    App *app = OWNER_OF(dialog, App, help);
    *ui_slot(ui, "help.text") += 60 * (ui_take_key(ui, KEY_DOWN) - ui_take_key(ui, KEY_UP));
    const Label title = label(VERBATIM("leadshot %s"), LEADSHOT_VERSION);
    Scroll scroll = dialog_begin_scrolling(dialogs, "help.text", title.text, vec(1120, 720));
    Rect *room = &scroll.content;
    // Its button is a question mark, which can be found in any language.
    languages_choose(languages_in_row(ui, rect_inset(cut_top(room, BUTTON_HEIGHT + 6), 3, 3)),
                     &app->workspace, &app->store, &app->notices);
    cut_top(room, 8);
    cut_top(room, draw_paragraph(ui->list, *room, font_regular(16), ui->theme->ink,
                                 say(&dialogs->stage->scene->terms, idea).text) +
                      4);
    const int count = clamp_int((int)(room->w / 300), 1, COLUMNS);
    Rect columns[COLUMNS] = {0};
    for (int i = 0; i < count; i++)
        columns[i] = rect(room->x + i * room->w / count, room->y, room->w / count - 10, room->h);
    heading(ui, columns, tr("Mouse, finger and keyboard"));
    for (int i = 0; i < COUNT(pointer); i++)
        entry(ui, columns, tr(pointer[i][0]), tr(pointer[i][1]));
    for (int index = 0; command_group(index); index++) {
        const CommandGroup *group = command_group(index);
        // A pupil's keys are told on the pupil's own screen.
        if (group == &homework_commands)
            continue;
        Rect *column = shortest(columns, count);
        heading(ui, column, tr(group->title));
        for (int i = 0; i < group->count; i++)
            if (command_shows_key(&group->commands[i]) && !listed_later(index, &group->commands[i]))
                entry(ui, column, command_chord(group->commands[i].keys[0]).text,
                      tr(command_help(&group->commands[i])));
    }
    for (int i = 0; i < count; i++)
        room->y = fmax(room->y, columns[i].y);
    ui_scroll_end(ui, &scroll);
}

void help_toggle(App *app) {
    app->help.draw = help_dialog;
    app->dialogs.shown = app->dialogs.shown == &app->help ? NULL : &app->help;
}
