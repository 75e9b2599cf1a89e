#include "app/core/sitter.h"

#include "app/core/app.h"
#include "base/memory.h"

typedef struct Sitter {
    Portrait portrait;
    App *app;
} Sitter;

static App *app_of(Portrait *portrait) {
    return OWNER_OF(portrait, Sitter, portrait)->app;
}

static bool prepare(Portrait *portrait) {
    app_frame(app_of(portrait), 0);
    return app_wake_at(app_of(portrait)) > 0;
}

static DrawList *draw(Portrait *portrait, Moment moment) {
    App *app = app_of(portrait);
    app->editor.playback.moment = moment;
    app_pass(app, (Input){0}, true);
    return &app->list;
}

static Stage stage(Portrait *portrait) {
    return app_stage(app_of(portrait));
}

static void dismiss(Portrait *portrait) {
    app_free(app_of(portrait));
    free(OWNER_OF(portrait, Sitter, portrait));
}

Portrait *sitter_new(PortraitStart start) {
    App *app = app_new((AppStart){.scene = start.scene,
                                  .name = start.setting.name,
                                  .path = start.setting.path,
                                  .lesson = start.setting.lesson,
                                  .slide = start.setting.slide,
                                  .measure = start.measure,
                                  .window = start.size});
    Playback *playback = &app->editor.playback;
    app->workspace.theme = start.theme;
    imported_log_assign(&app->editor.log, start.log);
    const Stage opened = app_stage(app);
    playback->moment = stage_still(&opened, start.view);
    playback->playing = false;
    Sitter *sitter = NEW(Sitter, 1);
    *sitter = (Sitter){{app_scale(app), prepare, draw, stage, dismiss}, app};
    return &sitter->portrait;
}
