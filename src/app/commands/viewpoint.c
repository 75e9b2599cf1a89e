// Commands that change the arena's point of view.
#include "app/commands/command.h"

#include "view/pages/page.h"

static bool has_arena(const App *app) {
    return page_has_panels(app_view(app));
}

static bool fires_once(const App *app) {
    return has_arena(app) && rules_fire_once(&app->editor.document.scene.rules);
}

// What the old picture was framed for lies elsewhere in the new one.
static View *refitted(App *app) {
    View *view = &app->editor.document.scene.view;
    view->camera = (Camera){0};
    return view;
}

static void next_observer(App *app) {
    const Scene *scene = &app->editor.document.scene;
    SeenFrom from = viewpoint_rider(scene);
    do
        from = (SeenFrom)((from + 1) % FROM_COUNT);
    while (!viewpoint_is_offered(scene, from));
    refitted(app)->from = from;
}

static bool is_tilted(const App *app) {
    return app_view(app)->tilt != 0 || app_view(app)->spin != 0;
}

static void tilt(App *app) {
    View *view = refitted(app);
    view->tilt = is_tilted(app) ? 0 : USUAL_TILT;
    view->spin = view->tilt > 0 ? projection_best_spin(app_stage(app).study) : 0;
}

static bool shows_triangle(const App *app, bool asked) {
    Scene scene = app->editor.document.scene;
    scene.view.triangle = asked;
    const Stage stage = {.scene = &scene,
                         .study = studies_study(app->editor.studies),
                         .timeline = app->editor.playback.timeline};
    return stage_shows_triangle(&stage);
}

static bool has_triangle(const App *app) {
    return fires_once(app) && shows_triangle(app, app_view(app)->triangle);
}

// A method that works by the triangle draws it unasked.
static bool offers_triangle(const App *app) {
    return fires_once(app) && !shows_triangle(app, false);
}

static void triangle(App *app) {
    View *view = refitted(app);
    view->triangle = !view->triangle;
}

static const Command commands[] = {
    {.name = "from.next",
     .label = N_("Seen from"),
     .help = N_("Change who sees the scene"),
     .keys = {"V"},
     .run = next_observer,
     .enabled = has_arena},
    {.name = "tilt",
     .label = N_("Time as height"),
     .help = N_("Tilt the picture, so that time goes upwards"),
     .keys = {"U"},
     .run = tilt,
     .enabled = fires_once,
     .on = is_tilted},
    {.name = "triangle",
     .label = N_("Velocity triangle"),
     .help = N_("Show why this aim is the right one"),
     .keys = {"Y"},
     .run = triangle,
     .enabled = offers_triangle,
     .on = has_triangle},
};

const CommandGroup viewpoint_commands = {N_("View"), commands, COUNT(commands), true};
