#include "app/model/app_state.h"

static const double KEEP_DELAY = 0.4;
static const double LIVE_KEEP_DELAY = 10;
static const double RETRY_DELAY = 5;

Stage app_stage(App *app) {
    Stage stage = classroom_stage(&app->classroom);
    stage.game = app_in_game(app) && app->play_session.game.puzzle ? &app->play_session.game : NULL;
    return stage;
}

bool app_in_game(const App *app) {
    if (app->session.open)
        return homework_on_level(&app->session);
    return play_session_on_show(&app->play_session) && !classroom_slide(&app->classroom) &&
           !app->embed.on;
}

bool app_on_scene(const App *app) {
    return !app_in_game(app);
}

bool app_unsaved(const App *app) {
    return app->classroom.open ? lesson_file_unsaved(&app->classroom.file)
                               : document_unsaved(&app->editor.document);
}

const char *app_title(const App *app) {
    if (app->session.open)
        return app->session.lesson.title.text;
    const LessonFile *file = &app->classroom.file;
    if (!app->classroom.open)
        return app->editor.document.source->name.text;
    return file->now.lesson.title.text[0] ? file->now.lesson.title.text : file->stem.text;
}

Sentence app_window_title(const App *app) {
    return sentence("%s%s - leadshot", app_title(app), app_unsaved(app) ? "*" : "");
}

void app_keep(App *app) {
    classroom_keep(&app->classroom);
    vault_retry(&app->vault);
    app->keep_at = INFINITY;
}

// Dialogs are laid out for the usual size of type, and leave no way to steer.
static void make_way_for_dialog(App *app) {
    editor_play_live(&app->editor, false);
    if (!app->classroom.presenting)
        return;
    const Name focus = app->ui.focus;
    classroom_present(&app->classroom, false);
    ui_focus(&app->ui, focus.text);
}

static void follow_presenting(App *app) {
    Settled *was = &app->settled;
    if (app->classroom.presenting == was->presenting)
        return;
    was->presenting = app->classroom.presenting;
    if (was->presenting)
        was->full_screen = app->window_requests.full_screen;
    app->window_requests.full_screen = was->presenting || was->full_screen;
    app->stale = true;
}

// However a homework is opened, it goes to the pupil's desk. Opening anything else leaves it.
static void follow_homework(App *app) {
    LessonFile *file = &app->classroom.file;
    if (app->classroom.open && file->now.lesson.homework) {
        homework_open(&app->session, &file->now.lesson, false);
        lesson_file_discard(&app->classroom);
    } else if (app->session.open && app->settled.revision != app->editor.document.revision) {
        homework_close(&app->session);
    }
    if (app->session.open)
        app->editor.playback.playing = false;
    homework_follow_game(&app->session);
}

void app_settle(App *app) {
    const Editor *editor = &app->editor;
    Settled *was = &app->settled;
    follow_homework(app);
    if (app->dialogs.shown)
        make_way_for_dialog(app);
    follow_presenting(app);
    if (app_in_game(app) && !app->dialogs.shown)
        play_session_settle(&app->play_session);
    if (was->lacking != app->measure->lacking.count && app->workspace.home &&
        !app->notices.shown.text.text[0]) {
        was->lacking = app->measure->lacking.count;
        notices_say(&app->notices, "%s", lacking_warning(&app->measure->lacking).text);
    }
    app->stale |= was->revision != editor->document.revision ||
                  was->notice != app->notices.edition || was->dialog != app->dialogs.shown ||
                  was->live != editor->player.live;
    was->revision = editor->document.revision;
    was->notice = app->notices.edition;
    was->dialog = app->dialogs.shown;
    was->live = editor->player.live;
    const bool changed = editor->document.kept != editor->document.revision || app->classroom.typed;
    const bool owed = vault_in_use(&app->vault) && (changed || app->vault.count > 0);
    const double delay = editor->player.live ? LIVE_KEEP_DELAY : changed ? KEEP_DELAY : RETRY_DELAY;
    app->keep_at = owed ? fmin(app->keep_at, app->devices.now + delay) : INFINITY;
}
