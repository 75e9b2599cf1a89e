#include "app/transfer/file_commands.h"

#include "app/files/open.h"
#include "app/transfer/linking.h"
#include "app/transfer/user_output.h"
#include "platform/clipboard.h"
#include "render/files/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool open_document(FileCommands *files, const char *path, Error *error) {
    Scene scene;
    Origin origin;
    // The file may be the copy of this very scene.
    classroom_keep(files->room);
    if (!open_scene(path, &scene, &origin, error))
        return false;
    const bool recovered = keeper_owns(files->room->editor->workspace->home, path);
    classroom_open_scene(files->room, &scene, recovered ? "Unsaved work" : file_name(path),
                         origin == ORIGIN_SCENE && !recovered ? path : NULL);
    scene_release(&scene);
    if (recovered) {
        Document *document = &files->room->editor->document;
        document->source->recovered = true;
        document_release_copy(document, path);
        keeper_adopt(&document->source->keeper, path);
    }
    return true;
}

bool files_open(FileCommands *files, const char *path, Error *error) {
    if (marks_dialog_wants(files->marking, path))
        return marks_dialog_take_file(files->marking, path, error);
    if (open_is_lesson(path))
        return lesson_file_open(files->room, path, error);
    Text file = {0};
    if (!file_read(path, &file, error))
        return false;
    // A broken scene is better explained by the reader of scenes.
    const bool log = user_output_recognise(&file) && !file_has_extension(path, "json");
    const bool opened =
        log ? user_output_take(files->room, &file, error) || error_prefix(error, "%s", path)
            : open_document(files, path, error);
    text_free(&file);
    return opened;
}

static bool open_lesson_text(FileCommands *files, const Text *text, Error *error) {
    Lesson lesson;
    if (!lesson_read(text_string(text), (size_t)text->length, &lesson, error))
        return false;
    lesson_file_take(files->room, &lesson);
    return true;
}

static bool open_text(FileCommands *files, const Text *text, Error *error) {
    if (picture_kind(text) == PICTURE_NONE && lesson_recognise(text_string(text)))
        return open_lesson_text(files, text, error);
    Text carried = {0};
    const Text *json = picture_kind(text) == PICTURE_NONE ? text : &carried;
    Scene scene;
    const bool ok = (json == text || picture_scene(text, &carried, error)) &&
                    scene_read(text_string(json), (size_t)json->length, &scene, error);
    if (ok) {
        classroom_open_scene(files->room, &scene, "Pasted scene", NULL);
        // It exists in no file, so it is unsaved work from the start.
        files->room->editor->document.source->recovered = true;
        scene_release(&scene);
    }
    text_free(&carried);
    return ok;
}

void files_take_text(FileCommands *files, const char *pasted) {
    const size_t size = strlen(pasted);
    Text text = {0};
    Error error;
    bool taken = false;
    if (size > FILE_MAX_BYTES) {
        error_set(&error, ERROR_INPUT, "it is larger than the limit of 64 MiB");
    } else if (size == strspn(pasted, " \t\r\n")) {
        error_set(&error, ERROR_INPUT,
                  "it is empty, or too large for the clipboard; copy a scene or a log, or drop its "
                  "file on the window");
    } else if (handin_find(pasted)) {
        if (marks_dialog_take_text(files->marking, "The pasted text", pasted, &error))
            return;
    } else {
        text_add_bytes(&text, pasted, size);
        taken = link_recognise(pasted)         ? linking_open(files->room, pasted, &error)
                : user_output_recognise(&text) ? user_output_take(files->room, &text, &error)
                                               : open_text(files, &text, &error);
    }
    text_free(&text);
    if (taken) {
        files->dialogs->shown = NULL;
        return;
    }
    if (!link_recognise(pasted))
        error_prefix(&error, "The pasted text");
    notices_complain(files->room->editor->notices, &error);
}

void files_drop(FileCommands *files, const char *path) {
    Error error;
    const bool marking = marks_dialog_wants(files->marking, path);
    if (!files_open(files, path, &error))
        notices_complain(files->room->editor->notices, &error);
    else if (!marking)
        files->dialogs->shown = NULL;
}

void files_drop_all(FileCommands *files, const Text *paths) {
    const char *const end = paths->bytes + paths->length;
    const char *first = paths->bytes;
    while (first < end && !marks_dialog_wants(files->marking, first))
        first += strlen(first) + 1;
    for (const char *path = paths->bytes; path < end; path += strlen(path) + 1)
        if (first == end || open_is_lesson(path))
            files_drop(files, path);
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

void files_offer_unsaved(FileCommands *files) {
    // A claimed copy is the live work of another window.
    const char *path = files->room->editor->workspace->unsaved;
    if (!file_exists(path) || claim_is_held(path))
        return;
    notices_say(files->room->editor->notices,
                "Unsaved work from last time was kept. It is also listed under Scenes.");
    notices_offer(files->room->editor->notices, "restore");
    // It is offered once.
    Workspace next = *files->room->editor->workspace;
    Error ignored;
    next.unsaved[0] = '\0';
    workspace_store(&next, &ignored);
}

void files_restore(FileCommands *files) {
    Text path = {0};
    text_add(&path, "%s", files->room->editor->workspace->unsaved);
    files_drop(files, path.bytes);
    text_free(&path);
}

static bool save_scene(Recipient *recipient, const char *path, Error *error) {
    FileCommands *files = OWNER_OF(recipient, FileCommands, saving_scene);
    // A scene that is playing opens playing; one that is paused opens at that moment.
    View view = editor_snapshot(files->room->editor).view;
    if (files->room->editor->playback.playing) {
        view.step = -1;
        view.frame = 0;
    }
    if (!document_save(&files->room->editor->document, &view, path, error))
        return false;
    editor_keep(files->room->editor);
    notices_say(files->room->editor->notices, "Saved %s", path);
    return true;
}

// True when it has asked.
static bool ask_if_changed(FileCommands *files, const char *path, Stamp read, const char *save_as) {
    if (!file_exists(path) || file_stamps_equal(file_stamp(path), read))
        return false;
    files->replacing = (Query){.title = "Replace the changed file?",
                               .text = sentence("%s has changed on the disk since you opened or "
                                                "saved it. Replacing it loses that change.",
                                                file_name(path)),
                               .safe = {"Save as", save_as},
                               .risky = {"Replace", "save.anyway"}};
    query_ask(&files->replacing, files->dialogs);
    return true;
}

void files_save_scene(FileCommands *files, bool as) {
    const Editor *editor = files->room->editor;
    const char *path = editor->document.source->path;
    Error error;
    if (as || !path[0])
        picker_show(files->picker, (Pick){.title = "Save the scene",
                                          .verb = "Save",
                                          .extensions = {"json"},
                                          .name = path[0] ? file_name(path) : "scene.json",
                                          .recipient = &files->saving_scene});
    else if (!ask_if_changed(files, path, editor->document.source->stamp, "save.as") &&
             !save_scene(&files->saving_scene, path, &error))
        notices_complain(editor->notices, &error);
}

static bool save_lesson(Recipient *recipient, const char *path, Error *error) {
    return lesson_file_save(OWNER_OF(recipient, FileCommands, saving_lesson)->room, path, error);
}

void files_save_lesson(FileCommands *files, bool as) {
    const LessonFile *file = &files->room->file;
    Error error;
    if (as || !file->path[0])
        picker_show(files->picker, (Pick){.title = "Save the lesson",
                                          .verb = "Save",
                                          .extensions = {"json"},
                                          .name = sentence("%s.json", file->stem.text).text,
                                          .recipient = &files->saving_lesson});
    else if (!ask_if_changed(files, file->path, file->stamp, "lesson.save.as") &&
             !lesson_file_save(files->room, file->path, &error))
        notices_complain(files->room->editor->notices, &error);
}

void files_replace(FileCommands *files) {
    LessonFile *file = &files->room->file;
    Source *source = files->room->editor->document.source;
    if (files->room->open) {
        file->stamp = file_stamp(file->path);
        files_save_lesson(files, false);
    } else {
        source->stamp = file_stamp(source->path);
        files_save_scene(files, false);
    }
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

void files_pick(FileCommands *files) {
    picker_show(files->picker,
                (Pick){.title = "Open a scene, a lesson, a picture or a log",
                       .verb = "Open",
                       .extensions = {"json", "png", "svg", "csv", "tsv", "txt", "log"},
                       .recipient = &files->opening});
}

FileCommands files_new(Classroom *room, Dialogs *dialogs, Picker *picker, MarksDialog *marking) {
    return (FileCommands){{open_picked},      {save_scene},     {save_lesson},     .room = room,
                          .dialogs = dialogs, .picker = picker, .marking = marking};
}
