#include "app/model/app_state.h"

#include "view/pages/page.h"

#include <string.h>

static const double KEEP_DELAY = 0.4;
static const double LIVE_KEEP_DELAY = 10;
static const double RETRY_DELAY = 5;

Stage app_stage(App *app) {
    Stage stage = classroom_stage(&app->classroom);
    stage.game = app_in_game(app) && app->play_session.game.puzzle ? &app->play_session.game : NULL;
    return stage;
}

bool app_in_game(const App *app) {
    if (app_screen(app)->homework)
        return homework_on_level(&app->session);
    return (app->editor.screen == SCREEN_SCENE || app->editor.screen == SCREEN_PRESENT_SCENE) &&
           page_type(app_view(app)->page)->apart;
}

bool app_on_scene(const App *app) {
    return !app_in_game(app);
}

bool app_shows_aims(const App *app) {
    return app->dialogs.shown == &app->marking.whole_class;
}

bool app_unsaved(const App *app) {
    return app_screen(app)->lesson ? lesson_file_unsaved(&app->classroom.file)
                                   : document_unsaved(&app->editor.document);
}

const char *app_title(const App *app) {
    const LessonFile *file = &app->classroom.file;
    return tr_in("built in", app_screen(app)->homework ? app->session.lesson.title.text
                             : !app_screen(app)->lesson
                                 ? app->editor.document.source->info.name.text
                             : file->now.lesson.title.text[0] ? file->now.lesson.title.text
                                                              : file->info.name.text);
}

Sentence app_window_title(const App *app) {
    return sentence(VERBATIM("%s%s - leadshot"), app_title(app), app_unsaved(app) ? "*" : "");
}

void app_offer_unsaved(App *app) {
    WorkList list = store_list(&app->store);
    const Work *work = NULL;
    for (int i = list.count - 1; i >= 0; i--)
        if (list.at[i].kind == WORK_SCENE || list.at[i].kind == WORK_LESSON)
            work = &list.at[i];
    if (work && strcmp(work->id.text, app->workspace.offered.text) != 0 &&
        !app_screen(app)->homework) {
        notices_say(&app->notices,
                    "“{title}” has changes that were not saved. They are kept under File, in "
                    "Your work.",
                    AS_TEXT("title", work_title(&app->store, work).text));
        notices_offer(&app->notices, "restore");
        app->workspace.offered = work->id;
        workspace_store(&app->workspace, &app->store);
    }
    work_list_free(&list);
}

void app_keep(App *app) {
    classroom_keep(&app->classroom);
    store_retry(&app->store);
    app->unrecorded = true;
    app->keep_at = INFINITY;
}

// A pupil has been told already, in other words.
static void report_failed_writes(App *app) {
    const bool at_risk = store_at_risk(&app->store);
    if (at_risk && !app->settled.at_risk && !app_screen(app)->homework) {
        Error error = app->store.cause;
        error_prefix(&error, "%s", tr("No copy of unsaved work is being kept"));
        notices_complain(&app->notices, &error);
    }
    app->stale |= at_risk != app->settled.at_risk;
    app->settled.at_risk = at_risk;
}

static void follow_presenting(App *app) {
    Settled *was = &app->settled;
    if (app_screen(app)->presenting == was->presenting)
        return;
    was->presenting = app_screen(app)->presenting;
    ink_take(&app->ink, INK_NONE);
    if (was->presenting)
        was->full_screen = app->window_requests.full_screen;
    app->window_requests.full_screen = was->presenting || was->full_screen;
    app->stale = true;
}

// Studies notice it themselves.
static void follow_language(App *app) {
    if (app->settled.language == language_now())
        return;
    app->settled.language = language_now();
    game_reword(&app->play_session.game);
    app->stale = true;
}

void app_settle(App *app) {
    const Editor *editor = &app->editor;
    Settled *was = &app->settled;
    homework_follow_game(&app->session);
    follow_language(app);
    report_failed_writes(app);
    // A dialog leaves no way to steer.
    if (app->dialogs.shown)
        editor_play_live(&app->editor, false);
    follow_presenting(app);
    if (was->dialog == &app->marking.whole_class && !app_shows_aims(app))
        ink_take(&app->ink, INK_NONE);
    if (app_in_game(app) && !app->dialogs.shown)
        play_session_settle(&app->play_session);
    if (was->lacking != app->measure->lacking.count && app->store.home &&
        !app->notices.shown.text.text[0]) {
        was->lacking = app->measure->lacking.count;
        notices_show(&app->notices, lacking_warning(&app->measure->lacking).text);
    }
    app->stale |= was->revision != editor->document.revision ||
                  was->notice != app->notices.edition || was->dialog != app->dialogs.shown ||
                  was->live != editor->player.live;
    was->revision = editor->document.revision;
    was->notice = app->notices.edition;
    was->dialog = app->dialogs.shown;
    was->live = editor->player.live;
    const bool changed =
        editor->document.kept != editor->document.revision || app->classroom.file.changed;
    const bool owed = app->store.home && (changed || was->at_risk);
    const bool at_once = app->classroom.file.changed && !ui_editing(&app->ui);
    const double delay = at_once               ? 0
                         : editor->player.live ? LIVE_KEEP_DELAY
                         : changed             ? KEEP_DELAY
                                               : RETRY_DELAY;
    app->keep_at = owed ? fmin(app->keep_at, app->devices.now + delay) : INFINITY;
}
