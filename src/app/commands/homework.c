// Commands that give homework out, and the few that a pupil has while doing it.
#include "app/commands/command.h"

#include <string.h>

static bool may_set(const App *app) {
    return app->classroom.open && !app->session.open;
}

static void set(App *app) {
    classroom_finish_typing(&app->classroom);
    app->dialogs.shown = &app->assigning.dialog;
}

static bool is_open(const App *app) {
    return app->session.open;
}

static bool is_named(const App *app) {
    return homework_named(&app->session);
}

static bool is_asking(const App *app) {
    return homework_asking(&app->session);
}

static void step(App *app) {
    homework_take_step(&app->session);
}

static void call(App *app) {
    const Guess last = app->session.shown.guess;
    homework_answer(&app->session, (Guess){true, NAN, last.hinted && isnan(last.value)});
}

static void next(App *app) {
    homework_go(&app->session, min_int(app->session.slide + 1, app->session.lesson.count - 1));
}

static void back(App *app) {
    homework_go(&app->session, max_int(app->session.slide - 1, 0));
}

static void up(App *app) {
    slide_attempt_nudge(&app->session.shown, -1, app->devices.shift);
}

static void down(App *app) {
    slide_attempt_nudge(&app->session.shown, 1, app->devices.shift);
}

static void hand_in(App *app) {
    homework_hand_in(&app->session);
}

// Work that could not be kept would go with the pupil, so the first press offers to hand it in.
static bool holds_back(App *app) {
    const bool unkept = app->session.unkept;
    app->session.unkept = false;
    if (unkept) {
        homework_hand_in(&app->session);
        notices_say(&app->notices, "Your answers are not kept here. Hand them in before you go.");
    }
    return unkept;
}

static void change_pupil(App *app) {
    if (!holds_back(app))
        homework_change_pupil(&app->session);
}

static void leave(App *app) {
    if (!holds_back(app))
        homework_close(&app->session);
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
     .key_use = KEY_USE_REPEATS},
    {.name = "homework.down",
     .label = "Down",
     .help = "Move it the other way",
     .keys = {"Down", "Shift+Down"},
     .run = down,
     .enabled = is_asking,
     .key_use = KEY_USE_REPEATS},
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
