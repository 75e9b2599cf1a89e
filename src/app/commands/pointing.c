// Commands for the pen, the laser and the spotlight.
#include "app/commands/command.h"

static bool may_point(const App *app) {
    return app_screen(app)->presenting || app_shows_aims(app);
}

static void take(App *app, int tool) {
    ink_take(&app->ink, (InkTool)tool);
}

static int tool_in_hand(const App *app) {
    return (int)app->ink.tool;
}

static bool holds_any(const App *app) {
    return app->ink.tool != INK_NONE && !app->classroom.blank;
}

// With no tool in hand, an edit of the scene that is presented is undone first.
static bool can_undo(const App *app) {
    return may_point(app) && ink_can_undo(&app->ink) &&
           (app_shows_aims(app) || !command_find("undo")->enabled(app));
}

static void undo(App *app) {
    ink_undo(&app->ink);
}

static bool can_clear(const App *app) {
    return may_point(app) && ink_shows(&app->ink);
}

static void clear(App *app) {
    ink_clear(&app->ink);
}

static const Command commands[] = {
    {.name = "ink.pen",
     .label = N_("Pen"),
     .help = N_("Draw on the screen"),
     .keys = {"D"},
     .run_with = take,
     .value = INK_PEN,
     .enabled = may_point,
     .chosen = tool_in_hand},
    {.name = "ink.laser",
     .label = N_("Laser"),
     .help = N_("Point, with a trail that fades"),
     .keys = {"K"},
     .run_with = take,
     .value = INK_LASER,
     .enabled = may_point,
     .chosen = tool_in_hand},
    {.name = "ink.spotlight",
     .label = N_("Spotlight"),
     .help = N_("Darken everything but one place"),
     .keys = {"S"},
     .run_with = take,
     .value = INK_SPOTLIGHT,
     .enabled = may_point,
     .chosen = tool_in_hand},
    {.name = "ink.down",
     .label = N_("Put the tool away"),
     .help = N_("Stop using the pen, laser or spotlight"),
     .keys = {"Esc"},
     .run_with = take,
     .value = INK_NONE,
     .enabled = holds_any},
    {.name = "ink.undo",
     .label = N_("Undo drawing"),
     .help = N_("Remove the last line that you drew"),
     .keys = {"Ctrl+Z"},
     .run = undo,
     .enabled = can_undo,
     .key_use = KEY_USE_REPEATS},
    {.name = "ink.clear",
     .label = N_("Erase drawing"),
     .help = N_("Erase what you drew on this slide"),
     .keys = {"Delete"},
     .run = clear,
     .enabled = can_clear},
};

const CommandGroup pointing_commands = {N_("While presenting"), commands, COUNT(commands), false};
