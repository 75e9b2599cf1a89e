// Save and Save as. In a page each is a download, and the store keeps the same text.
#include "app/transfer/file_commands.h"

static DocumentInfo *info_on_show(Classroom *room) {
    return classroom_is_open(room) ? &room->file.info : &room->editor->document.source->info;
}

void files_list_lesson(Store *store, const Lesson *lesson, DocumentInfo *info) {
    Text json = {0};
    lesson_write(lesson, &json);
    if (pane_is_page())
        store_keep(store, &info->saved_copy, WORK_SAVED_LESSON, 0, lesson->title.text, json.bytes);
    else
        store_note_lesson_file(store, info->path);
    text_free(&json);
}

static void mark_saved(Classroom *room, const Scene *scene, const char *json) {
    Editor *editor = room->editor;
    LessonFile *file = &room->file;
    DocumentInfo *info = info_on_show(room);
    if (classroom_is_open(room)) {
        lesson_release(&file->saved);
        file->saved = lesson_copy(&file->now.lesson);
        files_list_lesson(editor->store, &file->saved, info);
    } else {
        scene_assign(&editor->document.source->saved, scene);
        if (pane_is_page())
            store_keep(editor->store, &info->saved_copy, WORK_SAVED_SCENE, 0,
                       file_stem(info->name.text).text, json);
    }
    classroom_keep(room);
}

static bool save_to(Recipient *recipient, const char *path, Error *error) {
    Classroom *room = OWNER_OF(recipient, FileCommands, saving)->room;
    const Scene scene = editor_scene_to_save(room->editor);
    Text json = {0};
    if (classroom_is_open(room))
        lesson_write(&room->file.now.lesson, &json);
    else
        scene_write(&scene, &json);
    const bool written = file_write(path, json.bytes, (size_t)json.length, error);
    if (written) {
        DocumentInfo *info = info_on_show(room), saved = document_info(file_name(path), path);
        saved.serial = info->serial;
        saved.copy = info->copy;
        saved.saved_copy = info->saved_copy;
        *info = saved;
        mark_saved(room, &scene, json.bytes);
        notices_written(room->editor->notices, N_("Saved {file}"), info->path);
    }
    text_free(&json);
    return written;
}

static Label suggested_name(Classroom *room) {
    const DocumentInfo *info = info_on_show(room);
    if (classroom_is_open(room) && (pane_is_page() || !info->path[0]))
        return lesson_file_name(&room->file, ".json");
    return info->path[0]    ? label("%s", file_name(info->path))
           : pane_is_page() ? file_name_from(info->name.text, ".json")
                            : label("scene.json");
}

void files_save(FileCommands *files, bool as) {
    Classroom *room = files->room;
    const bool lesson = classroom_is_open(room);
    DocumentInfo *info = info_on_show(room);
    const bool changed = !pane_is_page() && file_exists(info->path) &&
                         !file_stamps_equal(file_stamp(info->path), info->stamp);
    Error error;
    files->saving = (Recipient){save_to};
    if (as)
        info->saved_copy = (Label){""};
    if (as || !info->path[0])
        picker_show(files->picker,
                    (Pick){.title = lesson ? tr("Save the lesson") : tr("Save the scene"),
                           .endings = ".json",
                           .name = suggested_name(room).text,
                           .recipient = &files->saving});
    else if (changed && files->dialogs->answer != QUERY_RISKY)
        dialogs_ask(
            files->dialogs,
            (Query){tr("Replace the changed file?"),
                    say_plain("{file} has changed on the disk since you opened or saved it. "
                              "Replacing it loses that change.",
                              AS_TEXT("file", file_name(info->path))),
                    .safe = {tr("Save as"), lesson ? "lesson.save.as" : "save.as"},
                    .risky = {tr("Replace"), "save"}});
    else if (!save_to(&files->saving, info->path, &error))
        notices_complain(room->editor->notices, &error);
}
