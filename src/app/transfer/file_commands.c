#include "app/transfer/file_commands.h"

#include "app/files/open.h"
#include "app/state/scripts.h"
#include "app/transfer/linking.h"
#include "platform/clipboard.h"
#include "render/files/picture.h"

#include <stdlib.h>
#include <string.h>

// Once a pupil has given a name, one hand-in brings its work back. Anywhere else it is marked.
static bool resumes_work(const FileCommands *files, const char *text) {
    const char *handin = handin_find(text);
    return files->room->editor->screen == SCREEN_HOMEWORK &&
           homework_named(files->navigator->session) && handin && !handin_find(handin + 1) &&
           files->dialogs->shown != &files->marking->table;
}

static bool load_script(FileCommands *files, const Text *text, Error *error) {
    Editor *editor = files->room->editor;
    return screen_type(editor->screen)->homework
               ? homework_load_script(files->navigator->session, text, error)
               : editor_load_script(editor, text, error);
}

static bool open_text(FileCommands *files, const Text *text, DocumentInfo info, Error *error) {
    Lesson lesson;
    Scene scene;
    if (picture_kind(text) == PICTURE_NONE && lesson_recognise(text_string(text))) {
        if (!lesson_read(text_string(text), (size_t)text->length, &lesson, error))
            return false;
        info.name = label("%s", file_name(info.path));
        go_to_lesson(files->navigator, lesson, info, 0);
        return true;
    }
    if (!open_scene_text(text, &scene, error))
        return false;
    go_to_scene(files->navigator, &scene, info);
    scene_release(&scene);
    return true;
}

static bool open_lesson_file(FileCommands *files, const char *path, Error *error) {
    Lesson lesson;
    if (open_builtin(path) >= 0) {
        go_to_builtin(files->navigator, open_builtin(path));
        return true;
    }
    if (!open_lesson(path, &lesson, error))
        return false;
    DocumentInfo info = document_info(file_name(path), path);
    if (!lesson.homework)
        files_list_lesson(files->room->editor->store, &lesson, &info);
    go_to_lesson(files->navigator, lesson, info, 0);
    return true;
}

bool files_open(FileCommands *files, const char *path, Error *error) {
    if (open_is_lesson(path))
        return open_lesson_file(files, path, error);
    Text file = {0};
    bool opened = file_read(path, &file, error);
    // Save must not replace a picture.
    const DocumentInfo info =
        document_info(file_name(path), picture_kind(&file) == PICTURE_NONE ? path : NULL);
    if (resumes_work(files, text_string(&file)))
        opened = homework_resume(files->navigator->session, file.bytes, true, error) ||
                 error_prefix(error, "%s", path);
    else if (opened && script_recognise(path, &file))
        opened = load_script(files, &file, error) || error_prefix(error, "%s", path);
    else if (marks_dialog_wants(files->marking, path))
        opened = marks_dialog_take_file(files->marking, path, error);
    // A broken scene is better explained by the reader of scenes.
    else if (opened && user_output_recognise(&file) && !file_has_extension(path, "json"))
        opened =
            user_output_take(files->navigator, &file, error) || error_prefix(error, "%s", path);
    else if (opened)
        opened = open_text(files, &file, info, error) || error_prefix(error, "%s", path);
    text_free(&file);
    return opened;
}

static void drop(FileCommands *files, const char *path) {
    Error error;
    const bool marking = marks_dialog_wants(files->marking, path);
    if (!files_open(files, path, &error))
        notices_complain(files->room->editor->notices, &error);
    else if (!marking)
        files->dialogs->shown = NULL;
}

void files_open_work(FileCommands *files, const Work *work) {
    if (work->path.bytes) {
        drop(files, work->path.bytes);
        return;
    }
    DocumentInfo info = document_info(
        work->title.text[0] ? work->title.text : N_IN("built in", "Unsaved work"), NULL);
    info.never_saved = work_types[work->kind].only_copy;
    *(info.never_saved ? &info.copy : &info.saved_copy) = work->id;
    Text text = store_get(files->room->editor->store, work->id.text);
    Error error;
    files->dialogs->shown = NULL;
    if (!open_text(files, &text, info, &error))
        notices_complain(files->room->editor->notices, &error);
    text_free(&text);
}

void files_take_text(FileCommands *files, const char *pasted) {
    const DocumentInfo pasted_info = {.name = {N_IN("built in", "Pasted scene")},
                                      .never_saved = true};
    const size_t size = strlen(pasted);
    Text text = {0};
    Error error;
    bool taken = false;
    if (size > FILE_MAX_BYTES) {
        error_input(&error, "it is larger than the limit of 64 MiB");
    } else if (size == strspn(pasted, " \t\r\n")) {
        error_input(
            &error,
            "it is empty, or too large for the clipboard; copy a scene or a log, or drop its "
            "file on the window");
    } else if (resumes_work(files, pasted)) {
        taken = homework_resume(files->navigator->session, pasted, true, &error);
    } else if (handin_find(pasted)) {
        if (marks_dialog_take_text(files->marking, tr("The pasted text"), pasted, &error))
            return;
    } else {
        text_add_bytes(&text, pasted, size);
        taken = link_recognise(pasted)          ? linking_open(files->navigator, pasted, &error)
                : script_recognise(NULL, &text) ? load_script(files, &text, &error)
                : user_output_recognise(&text)  ? user_output_take(files->navigator, &text, &error)
                                                : open_text(files, &text, pasted_info, &error);
    }
    text_free(&text);
    if (taken) {
        files->dialogs->shown = NULL;
        return;
    }
    if (!link_recognise(pasted))
        error_prefix(&error, "%s", tr("The pasted text"));
    notices_complain(files->room->editor->notices, &error);
}

void files_drop_all(FileCommands *files, const Text *paths) {
    const char *const end = paths->bytes + paths->length;
    const char *first = paths->bytes;
    if (first + strlen(first) + 1 == end) {
        drop(files, first);
        return;
    }
    while (first < end && !marks_dialog_wants(files->marking, first))
        first += strlen(first) + 1;
    for (const char *path = paths->bytes; path < end; path += strlen(path) + 1)
        if (first == end || open_is_lesson(path))
            drop(files, path);
    // The first that shows which lesson is meant lets the others in.
    Error error = {0};
    while (first < end && !(marks_dialog_wants(files->marking, first) &&
                            marks_dialog_take_file(files->marking, first, &error)))
        first += strlen(first) + 1;
    if (first == end && error.kind != ERROR_NONE)
        notices_complain(files->room->editor->notices, &error);
    for (const char *path = paths->bytes; first < end && path < end; path += strlen(path) + 1)
        if (path != first && !open_is_lesson(path))
            marks_dialog_take_file(files->marking, path, &error);
}

void files_paste(FileCommands *files) {
    char *text = clipboard_read();
    if (text)
        files_take_text(files, text);
    free(text);
}

static bool open_picked(Recipient *recipient, const char *path, Error *error) {
    return files_open(OWNER_OF(recipient, FileCommands, opening), path, error);
}

void files_pick(FileCommands *files, Pick pick) {
    files->opening.take = open_picked;
    pick.recipient = &files->opening;
    picker_show(files->picker, pick);
}
