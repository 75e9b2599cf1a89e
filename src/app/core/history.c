#include "app/core/history.h"

#include "base/utf8.h"

#include <string.h>

// A JSON object that is being written or read. The functions named copy_* go either way, so that
// each member is named once.
typedef struct Record {
    cJSON *json;
    bool reading;
} Record;

static Record part(Record record, const char *name) {
    return (Record){record.reading ? cJSON_GetObjectItem(record.json, name)
                                   : cJSON_AddObjectToObject(record.json, name),
                    record.reading};
}

static const char *text_in(Record record, const char *name) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(record.json, name));
    return text ? text : "";
}

// Returns the value that was written or read; 0 for one that is missing.
static double copy_number(Record record, const char *name, double value) {
    if (!record.reading)
        cJSON_AddNumberToObject(record.json, name, value);
    const cJSON *number = cJSON_GetObjectItem(record.json, name);
    return cJSON_IsNumber(number) ? number->valuedouble : 0;
}

static int copy_index(Record record, const char *name, int value, int count) {
    return (int)clamp(copy_number(record, name, value), 0, count - 1);
}

static void copy_text(Record record, const char *name, char *text, size_t size) {
    if (record.reading)
        utf8_copy(text, size, text_in(record, name));
    else
        cJSON_AddStringToObject(record.json, name, text);
}

static void copy_info(Record record, DocumentInfo *info) {
    info->serial = (uint32_t)copy_number(record, "serial", info->serial);
    info->never_saved = copy_number(record, "unsaved", info->never_saved) != 0;
    info->built_in = copy_number(record, "built_in", info->built_in) != 0;
    copy_text(record, "name", info->name.text, sizeof info->name);
    copy_text(record, "path", info->path, sizeof info->path);
    copy_text(record, "copy", info->copy.text, sizeof info->copy);
    copy_text(record, "saved_copy", info->saved_copy.text, sizeof info->saved_copy);
}

static Cue copy_cue(Record record, Cue cue) {
    return (Cue){copy_number(record, "set", cue.set) != 0,
                 (int)copy_number(record, "step", cue.step),
                 copy_number(record, "frame", cue.frame)};
}

// The rest of them are in the scene's view.
static void copy_export_choices(Record record, Choices *choices) {
    Film *film = &choices->layout.film;
    Strip *strip = &choices->layout.strip;
    choices->product = (Product)copy_index(record, "product", (int)choices->product, PRODUCT_COUNT);
    film->start = copy_cue(part(record, "start"), film->start);
    film->end = copy_cue(part(record, "end"), film->end);
    film->seconds = copy_number(record, "seconds", film->seconds);
    film->shots = copy_index(record, "shots", film->shots, SWEPT_MOST + 1);
    copy_text(record, "key", film->sweep.key.text, sizeof film->sweep.key);
    copy_text(record, "from", film->sweep.from.text, sizeof film->sweep.from);
    copy_text(record, "to", film->sweep.to.text, sizeof film->sweep.to);
    strip->count = copy_index(record, "steps", strip->count, STRIP_MAX_STEPS + 1);
    for (int i = 0; i < strip->count; i++)
        strip->steps[i] = (int)copy_number(record, label("step%d", i).text, strip->steps[i]);
}

// Frees the text.
static void add_text(Record record, const char *name, Text *text) {
    cJSON_AddStringToObject(record.json, name, text_string(text));
    text_free(text);
}

static void add_scene(Record record, const Scene *scene, const Document *document) {
    DocumentInfo info = document->source->info;
    Text text = {0};
    info.never_saved = document_unsaved(document);
    copy_info(record, &info);
    scene_write(scene, &text);
    add_text(record, "text", &text);
}

static void add_lesson(Record record, const char *name, const Lesson *lesson) {
    Text text = {0};
    if (lesson->count > 0)
        lesson_write(lesson, &text);
    add_text(record, name, &text);
}

static void add_handin(Record record, const char *name, const Handin *handin) {
    Text text = {0};
    handin_write(handin, &text);
    add_text(record, name, &text);
}

static void add_documents(Record root, App *app) {
    const Classroom *room = &app->classroom;
    const Scene shown = editor_scene_to_save(&app->editor);
    add_scene(part(root, app_screen(app)->lesson ? "slide_scene" : "scene"), &shown,
              &app->editor.document);
    if (app_screen(app)->lesson)
        add_scene(part(root, "scene"), &room->own.scene, &room->own);
    const Record lesson = part(root, "lesson"), marks = part(root, "marks"),
                 pupils = part(marks, "pupils");
    DocumentInfo info = room->file.info;
    info.never_saved = lesson_file_unsaved(&room->file);
    copy_info(lesson, &info);
    add_lesson(lesson, "text", &room->file.now.lesson);
    add_lesson(root, "homework", &app->session.lesson);
    if (homework_named(&app->session))
        add_handin(root, "answers", &app->session.handin);
    if (app->play_session.own && !app_screen(app)->homework)
        add_lesson(root, "levels", &app->play_session.game.lesson);
    add_lesson(marks, "lesson", &app->marking.marks.lesson);
    for (int i = 0; i < app->marking.marks.count; i++)
        add_handin(pupils, app->marking.marks.pupils[i].source.text,
                   &app->marking.marks.pupils[i].handin);
}

// True when it differs from the last, other than by its slide.
static bool note_place(App *app) {
    const Place place = place_now(&app->navigator), last = app->recorded;
    const Page page = app->editor.document.scene.view.page;
    const bool moved = place.screen != last.screen || place.document != last.document ||
                       strcmp(place.pupil.text, last.pupil.text) != 0 ||
                       (place.screen == SCREEN_SCENE && page != app->recorded_page);
    app->recorded = place;
    app->recorded_page = page;
    app->unrecorded = false;
    return moved;
}

bool history_write(App *app, Text *text) {
    // The place names the copies, so that after a reload they are replaced and not doubled.
    classroom_keep(&app->classroom);
    const bool moved = note_place(app);
    const Record root = {cJSON_CreateObject(), false};
    const Dialog *dialog = app->dialogs.shown;
    cJSON_AddStringToObject(root.json, "screen", app_screen(app)->name);
    if (app->workspace.languages.linked)
        cJSON_AddStringToObject(root.json, "language", app->workspace.languages.linked->code);
    copy_number(root, "slide", app->recorded.slide);
    copy_number(root, "revealed", app->classroom.revealed);
    copy_number(root, "level", app->play_session.game.level);
    copy_number(root, "marking", dialog == &app->marking.table || dialog == &app->marking.replay);
    copy_number(root, "exporting", app->dialogs.shown == &app->exporter.dialog);
    copy_export_choices(part(root, "export"), &app->exporter.choices);
    if (isinf(app->notices.shown.until))
        cJSON_AddStringToObject(root.json, "notice", app->notices.shown.text.text);
    add_documents(root, app);
    json_print_line(root.json, text);
    cJSON_Delete(root.json);
    return moved;
}

// It has no slides when there is none.
static Lesson lesson_in(Record record, const char *name) {
    Lesson lesson;
    Error ignored;
    const char *text = text_in(record, name);
    return lesson_read(text, strlen(text), &lesson, &ignored) ? lesson : (Lesson){0};
}

static bool read_scene(Record record, Scene *scene, DocumentInfo *info) {
    Error ignored;
    const char *text = text_in(record, "text");
    copy_info(record, info);
    return scene_read(text, strlen(text), scene, &ignored);
}

static void restore_scene(App *app, Record record) {
    Scene scene;
    DocumentInfo info = {0};
    if (!read_scene(record, &scene, &info))
        return;
    if (info.serial != app->editor.document.source->info.serial) {
        go_to_scene(&app->navigator, &scene, info);
    } else if (scene.view.page != app->editor.document.scene.view.page) {
        app->editor.document.scene.view.page = scene.view.page;
        editor_start_playback(&app->editor);
    }
    scene_release(&scene);
}

static void restore_lesson(App *app, Record record) {
    Lesson lesson = lesson_in(record, "text");
    DocumentInfo info = {0};
    copy_info(record, &info);
    if (lesson.count > 0 && info.serial != app->classroom.file.info.serial)
        classroom_take(&app->classroom, &lesson, info);
    lesson_release(&lesson);
}

static void restore_slide(App *app, Record root) {
    Classroom *room = &app->classroom;
    Scene scene;
    DocumentInfo info = {0};
    if (!read_scene(part(root, "slide_scene"), &scene, &info))
        return;
    classroom_vary(room, &scene);
    app->editor.document.source->info = info;
    app->editor.document.source->info.never_saved = false;
    // The reveal of an aim is a second shot, which is left to be fired again.
    room->revealed =
        copy_number(root, "revealed", 0) != 0 && classroom_slide(room)->question != QUESTION_AIM;
    scene_release(&scene);
}

static void restore_pupil(App *app, Record root, int slide) {
    Error ignored;
    if (homework_resume(&app->session, text_in(root, "answers"), false, &ignored))
        homework_go(&app->session, min_int(slide, app->session.lesson.count - 1));
}

static void restore_game(App *app, Record root) {
    Game *game = &app->play_session.game;
    Lesson levels = lesson_in(root, "levels");
    play_session_open(&app->play_session, levels.count > 0 ? &levels : NULL, app->devices.now);
    const int level = copy_index(root, "level", 0, game->lesson.count);
    if (lesson_next_level(&game->lesson, level - 1) == level)
        game_start(game, level);
    lesson_release(&levels);
}

static void restore_dialogs(App *app, Record root) {
    Lesson lesson = lesson_in(part(root, "marks"), "lesson");
    const cJSON *pupils = part(part(root, "marks"), "pupils").json, *pupil = NULL;
    marks_free(&app->marking.marks);
    if (lesson.count > 0)
        app->marking.marks = marks_new(&lesson);
    cJSON_ArrayForEach(pupil, pupils) {
        marks_add(&app->marking.marks, pupil->string, pupil->valuestring);
    }
    if (lesson.count > 0 && copy_number(root, "marking", 0) != 0)
        marks_dialog_show_table(&app->marking);
    lesson_release(&lesson);
    copy_export_choices(part(root, "export"), &app->exporter.choices);
    if (copy_number(root, "exporting", 0) != 0)
        exporter_show(&app->exporter, app->workspace.theme);
    if (*text_in(root, "notice"))
        notices_insist(&app->notices, text_in(root, "notice"));
}

void history_restore(App *app, const char *text, bool reloaded) {
    const Record root = {cJSON_Parse(text), true};
    Place place = {.slide = copy_index(root, "slide", 0, MAX_SLIDES)};
    for (ScreenKind screen = 0; screen < SCREEN_KIND_COUNT; screen++)
        if (strcmp(screen_type(screen)->name, text_in(root, "screen")) == 0)
            place.screen = screen;
    const ScreenType *type = screen_type(place.screen);
    if (reloaded)
        workspace_speak(&app->workspace, language_find(text_in(root, "language")));
    app->dialogs.shown = NULL;
    go_to_screen(&app->navigator, SCREEN_SCENE);
    if (reloaded || !(type->lesson || type->homework))
        restore_scene(app, part(root, "scene"));
    if (reloaded)
        document_forget(&app->editor.document);
    if (reloaded || type->lesson)
        restore_lesson(app, part(root, "lesson"));
    Lesson homework = place.screen == SCREEN_HOMEWORK ? lesson_in(root, "homework") : (Lesson){0};
    if (homework.count > 0)
        go_to(&app->navigator, place, &(NewDocument){.lesson = &homework});
    else if (place.screen != SCREEN_HOMEWORK &&
             (!type->lesson || app->classroom.file.now.lesson.count > 0))
        go_to(&app->navigator, place, NULL);
    lesson_release(&homework);
    if (reloaded && app_screen(app)->homework)
        restore_pupil(app, root, place.slide);
    else if (reloaded && app_screen(app)->lesson)
        restore_slide(app, root);
    else if (reloaded && app_in_game(app))
        restore_game(app, root);
    if (reloaded)
        restore_dialogs(app, root);
    cJSON_Delete(root.json);
    note_place(app);
}
