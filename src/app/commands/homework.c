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

static void turn(App *app, int direction) {
    HomeworkSession *session = &app->session;
    homework_go(session, clamp_int(session->slide + direction, 0, session->lesson.count - 1));
}

static void nudge(App *app, int direction) {
    slide_attempt_nudge(&app->session.shown, app_stride(app, direction));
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
     .label = N_("Homework"),
     .help = N_("Give the lesson out as homework, or mark it"),
     .run = set,
     .enabled = may_set,
     .uses_lesson = true},
    {.name = "homework.try",
     .label = N_("Try it as a pupil"),
     .help = N_("See the lesson as homework, and keep nothing"),
     .run = try_as_pupil,
     .enabled = may_set},
    {.name = "homework.start",
     .label = N_("Start"),
     .help = N_("Start under the name that is typed"),
     .run = start,
     .enabled = is_unnamed},
    {.name = "homework.step",
     .label = NC_("an answer", "Check"),
     .help = N_("Check the answer, or continue"),
     .keys = {"Enter"},
     .run = step,
     .enabled = is_named},
    {.name = "homework.call",
     .label = N_("It cannot be hit"),
     .help = N_("Answer that no shot can hit"),
     .run = call,
     .enabled = is_asking},
    {.name = "homework.next",
     .label = N_("Next"),
     .help = N_("Go to the next slide"),
     .keys = {"PageDown"},
     .run_with = turn,
     .value = 1,
     .enabled = is_named},
    {.name = "homework.back",
     .label = N_("Back"),
     .help = N_("Go to the previous slide"),
     .keys = {"PageUp"},
     .run_with = turn,
     .value = -1,
     .enabled = is_named},
    {.name = "homework.up",
     .label = N_("Up"),
     .help = N_("Move your answer"),
     .keys = {"Up", "Shift+Up"},
     .run_with = nudge,
     .value = -1,
     .enabled = is_asking,
     .key_use = KEY_USE_REPEATS},
    {.name = "homework.down",
     .label = N_("Down"),
     .help = N_("Move it the other way"),
     .keys = {"Down", "Shift+Down"},
     .run_with = nudge,
     .value = 1,
     .enabled = is_asking,
     .key_use = KEY_USE_REPEATS},
    {.name = "handin",
     .label = N_("Hand in"),
     .help = N_("Save or copy your answers for your teacher"),
     .run = hand_in,
     .enabled = is_named},
    {.name = "homework.pupil",
     .label = N_("Another pupil"),
     .help = N_("Let someone else do it on this device"),
     .run = change_pupil,
     .enabled = is_named},
    {.name = "homework.resume",
     .label = N_("Continue from a hand-in"),
     .help = N_("Bring your answers back from a file that you saved with Hand in"),
     .run = run_open,
     .enabled = may_resume},
    {.name = "homework.leave",
     .label = N_("Leave the homework"),
     .help = N_("Leave. Type your name again to get your answers back."),
     .run = leave,
     .enabled = is_open},
};

const CommandGroup homework_commands = {N_("Homework"), commands, COUNT(commands), false};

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
