// Commands that give homework out, and the few that a pupil has while doing it.
#include "app/commands/command.h"

#include <string.h>

static bool may_set(const App *app) {
    return app->classroom.open && !app->desk.open;
}

static void set(App *app) {
    classroom_finish_typing(&app->classroom);
    app->dialogs.shown = &app->setter.dialog;
}

static bool is_open(const App *app) {
    return app->desk.open;
}

static bool is_named(const App *app) {
    return desk_named(&app->desk);
}

static bool is_asking(const App *app) {
    return desk_asking(&app->desk);
}

static void step(App *app) {
    desk_take_step(&app->desk);
}

static void call(App *app) {
    const Guess last = app->desk.sheet.guess;
    desk_answer(&app->desk, (Guess){true, NAN, last.hinted && isnan(last.value)});
}

static void next(App *app) {
    desk_go(&app->desk, min_int(app->desk.slide + 1, app->desk.lesson.count - 1));
}

static void back(App *app) {
    desk_go(&app->desk, max_int(app->desk.slide - 1, 0));
}

static void up(App *app) {
    sheet_nudge(&app->desk.sheet, -1, app->devices.shift);
}

static void down(App *app) {
    sheet_nudge(&app->desk.sheet, 1, app->devices.shift);
}

static void hand_in(App *app) {
    desk_hand_in(&app->desk);
}

// Work that could not be kept would go with the pupil, so the first press offers to hand it in.
static bool holds_back(App *app) {
    const bool unkept = app->desk.unkept;
    app->desk.unkept = false;
    if (unkept) {
        desk_hand_in(&app->desk);
        notices_say(&app->notices, "Your answers are not kept here. Hand them in before you go.");
    }
    return unkept;
}

static void change_pupil(App *app) {
    if (!holds_back(app))
        desk_change_pupil(&app->desk);
}

static void leave(App *app) {
    if (!holds_back(app))
        desk_close(&app->desk);
}

static const Command commands[] = {
    {.name = "homework",
     .label = "Homework",
     .help = "Give the lesson out as homework, or mark it",
     .run = set,
     .enabled = may_set},
    {.name = "homework.step",
     .label = "Check",
     .help = "Check the answer, or go on",
     .keys = {"Enter"},
     .run = step,
     .enabled = is_named},
    {.name = "homework.call",
     .label = "It cannot be hit",
     .help = "Answer that there is no shot",
     .run = call,
     .enabled = is_asking},
    {.name = "homework.next",
     .label = "Next",
     .help = "The next slide",
     .keys = {"PageDown"},
     .run = next,
     .enabled = is_named},
    {.name = "homework.back",
     .label = "Back",
     .help = "The slide before",
     .keys = {"PageUp"},
     .run = back,
     .enabled = is_named},
    {.name = "homework.up",
     .label = "Up",
     .help = "Move your answer",
     .keys = {"Up", "Shift+Up"},
     .run = up,
     .enabled = is_asking,
     .manner = MANNER_REPEATS},
    {.name = "homework.down",
     .label = "Down",
     .help = "Move it the other way",
     .keys = {"Down", "Shift+Down"},
     .run = down,
     .enabled = is_asking,
     .manner = MANNER_REPEATS},
    {.name = "handin",
     .label = "Hand in",
     .help = "Save or copy your answers for your teacher",
     .run = hand_in,
     .enabled = is_named},
    {.name = "homework.pupil",
     .label = "Another pupil",
     .help = "Let someone else do it on this device",
     .run = change_pupil,
     .enabled = is_named},
    {.name = "homework.leave",
     .label = "Leave the homework",
     .help = "Leave; your answers are kept",
     .run = leave,
     .enabled = is_open},
};

const CommandGroup homework_commands = {"Homework", commands, COUNT(commands), false};

bool command_suits_pupil(const Command *command) {
    static const char *const others[] = {
        "theme",   "bigger",   "smaller",     "usual.size", "full.screen", "explain",
        "dismiss", "quit",     "quit.anyway", "capture",    "open",        "paste",
        "restore", "play.act", "play.less",   "play.more",  "play.call"};
    bool suits = false;
    for (int i = 0; i < COUNT(commands); i++)
        suits |= command == &commands[i];
    for (int i = 0; i < COUNT(others); i++)
        suits |= strcmp(command->name, others[i]) == 0;
    return suits;
}
