// Commands that give homework out, and the few that a pupil has while doing it.
#include "app/commands/command.h"

#include <string.h>

static bool may_set(const App *app) {
    return app->editor.screen == SCREEN_LESSON;
}

static void set(App *app) {
    assign_dialog_show(&app->assigning);
}

static bool is_open(const App *app) {
    return app_screen(app)->homework;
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

static void try_as_pupil(App *app) {
    app->dialogs.shown = NULL;
    go_to_screen(&app->navigator, SCREEN_TRIAL);
}

static bool is_unnamed(const App *app) {
    return is_open(app) && !is_named(app);
}

static void start(App *app) {
    Place place = place_now(&app->navigator);
    Error error;
    notices_clear(&app->notices);
    if (handin_name(app->session.typed_name.text, &place.pupil, &error))
        go_to(&app->navigator, place, NULL);
    else
        notices_complain(&app->notices, &error);
}

static void change_pupil(App *app) {
    if (homework_may_leave(&app->session, "homework.pupil"))
        go_to_screen(&app->navigator, app->editor.screen);
}

static bool may_resume(const App *app) {
    return app->editor.screen == SCREEN_HOMEWORK && is_named(app);
}

static void leave(App *app) {
    if (homework_may_leave(&app->session, "homework.leave"))
        go_to_screen(&app->navigator, app_screen(app)->behind);
}

static const Command commands[] = {
    {.name = "homework",
     .label = "Homework",
     .help = "Give the lesson out as homework, or mark it",
     .run = set,
     .enabled = may_set,
     .uses_lesson = true},
    {.name = "homework.try",
     .label = "Try it as a pupil",
     .help = "See the lesson as homework, and keep nothing",
     .run = try_as_pupil,
     .enabled = may_set},
    {.name = "homework.start",
     .label = "Start",
     .help = "Start under the name that is typed",
     .run = start,
     .enabled = is_unnamed},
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
    {.name = "homework.resume",
     .label = "Go on from a hand-in",
     .help = "Bring your answers back from a file that you saved with Hand in",
     .run = run_open,
     .enabled = may_resume},
    {.name = "homework.leave",
     .label = "Leave the homework",
     .help = "Leave; your name brings your answers back",
     .run = leave,
     .enabled = is_open},
};

const CommandGroup homework_commands = {"Homework", commands, COUNT(commands), false};

bool command_suits_pupil(const Command *command) {
    static const char *const others[] = {"theme",       "bigger",    "smaller",  "usual.size",
                                         "full.screen", "explain",   "dismiss",  "quit",
                                         "capture",     "open",      "paste",    "play.act",
                                         "play.less",   "play.more", "play.call"};
    bool suits = false;
    for (int i = 0; i < COUNT(commands); i++)
        suits |= command == &commands[i];
    for (int i = 0; i < COUNT(others); i++)
        suits |= strcmp(command->name, others[i]) == 0;
    return suits;
}
