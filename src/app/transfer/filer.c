#include "app/transfer/filer.h"

#include "app/files/open.h"
#include "app/transfer/linking.h"
#include "app/transfer/mine.h"
#include "platform/clipboard.h"
#include "render/files/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool open_document(Filer *filer, const char *path, Error *error) {
    Scene scene;
    Origin origin;
    // The file may be the copy of this very scene.
    classroom_keep(filer->room);
    if (!open_scene(path, &scene, &origin, error))
        return false;
    const bool recovered = keeper_owns(filer->room->editor->workspace->home, path);
    classroom_open_scene(filer->room, &scene, recovered ? "Unsaved work" : file_name(path),
                         origin == ORIGIN_SCENE && !recovered ? path : NULL);
    scene_release(&scene);
    if (recovered) {
        Document *document = &filer->room->editor->document;
        document->source->recovered = true;
        document_release_copy(document, path);
        keeper_adopt(&document->source->keeper, path);
    }
    return true;
}

bool filer_open(Filer *filer, const char *path, Error *error) {
    if (marker_wants(filer->marker, path))
        return marker_take_file(filer->marker, path, error);
    if (open_is_lesson(path))
        return lesson_file_open(filer->room, path, error);
    Text file = {0};
    if (!file_read(path, &file, error))
        return false;
    // A broken scene is better explained by the reader of scenes.
    const bool log = mine_recognise(&file) && !file_has_extension(path, "json");
    const bool opened =
        log ? mine_take(filer->room, &file, error) || error_prefix(error, "%s", path)
            : open_document(filer, path, error);
    text_free(&file);
    return opened;
}

static bool open_lesson_text(Filer *filer, const Text *text, Error *error) {
    Lesson lesson;
    if (!lesson_read(text_string(text), (size_t)text->length, &lesson, error))
        return false;
    lesson_file_take(filer->room, &lesson);
    return true;
}

static bool open_text(Filer *filer, const Text *text, Error *error) {
    if (picture_kind(text) == PICTURE_NONE && lesson_recognise(text_string(text)))
        return open_lesson_text(filer, text, error);
    Text carried = {0};
    const Text *json = picture_kind(text) == PICTURE_NONE ? text : &carried;
    Scene scene;
    const bool ok = (json == text || picture_scene(text, &carried, error)) &&
                    scene_read(text_string(json), (size_t)json->length, &scene, error);
    if (ok) {
        classroom_open_scene(filer->room, &scene, "Pasted scene", NULL);
        // It exists in no file, so it is unsaved work from the start.
        filer->room->editor->document.source->recovered = true;
        scene_release(&scene);
    }
    text_free(&carried);
    return ok;
}

void filer_take_text(Filer *filer, const char *pasted) {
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
        if (marker_take_text(filer->marker, "The pasted text", pasted, &error))
            return;
    } else {
        text_add_bytes(&text, pasted, size);
        taken = link_recognise(pasted)  ? linking_open(filer->room, pasted, &error)
                : mine_recognise(&text) ? mine_take(filer->room, &text, &error)
                                        : open_text(filer, &text, &error);
    }
    text_free(&text);
    if (taken) {
        filer->dialogs->shown = NULL;
        return;
    }
    if (!link_recognise(pasted))
        error_prefix(&error, "The pasted text");
    notices_complain(filer->room->editor->notices, &error);
}

void filer_drop(Filer *filer, const char *path) {
    Error error;
    const bool marking = marker_wants(filer->marker, path);
    if (!filer_open(filer, path, &error))
        notices_complain(filer->room->editor->notices, &error);
    else if (!marking)
        filer->dialogs->shown = NULL;
}

void filer_drop_all(Filer *filer, const Text *paths) {
    const char *const end = paths->bytes + paths->length;
    const char *first = paths->bytes;
    while (first < end && !marker_wants(filer->marker, first))
        first += strlen(first) + 1;
    for (const char *path = paths->bytes; path < end; path += strlen(path) + 1)
        if (first == end || open_is_lesson(path))
            filer_drop(filer, path);
    // The first that shows which lesson is meant lets the others in.
    Error error = {0};
    while (first < end &&
           !(marker_wants(filer->marker, first) && marker_take_file(filer->marker, first, &error)))
        first += strlen(first) + 1;
    if (first == end && error.kind != ERROR_NONE)
        notices_complain(filer->room->editor->notices, &error);
    for (const char *path = paths->bytes; first < end && path < end; path += strlen(path) + 1)
        if (path != first && !open_is_lesson(path))
            marker_take_file(filer->marker, path, &error);
}

void filer_offer_unsaved(Filer *filer) {
    // A claimed copy is the live work of another window.
    const char *path = filer->room->editor->workspace->unsaved;
    if (!file_exists(path) || claim_is_held(path))
        return;
    notices_say(filer->room->editor->notices,
                "Unsaved work from last time was kept. It is also listed under Scenes.");
    notices_offer(filer->room->editor->notices, "restore");
    // It is offered once.
    Workspace next = *filer->room->editor->workspace;
    Error ignored;
    next.unsaved[0] = '\0';
    workspace_store(&next, &ignored);
}

void filer_restore(Filer *filer) {
    Text path = {0};
    text_add(&path, "%s", filer->room->editor->workspace->unsaved);
    filer_drop(filer, path.bytes);
    text_free(&path);
}

static bool save_scene(Recipient *recipient, const char *path, Error *error) {
    Filer *filer = OWNER_OF(recipient, Filer, saving_scene);
    // A scene that is playing opens playing; one that is paused opens at that moment.
    View view = editor_snapshot(filer->room->editor).view;
    if (filer->room->editor->playback.playing) {
        view.step = -1;
        view.frame = 0;
    }
    if (!document_save(&filer->room->editor->document, &view, path, error))
        return false;
    editor_keep(filer->room->editor);
    notices_say(filer->room->editor->notices, "Saved %s", path);
    return true;
}

// True when it has asked.
static bool ask_if_changed(Filer *filer, const char *path, Stamp read, const char *save_as) {
    if (!file_exists(path) || file_stamps_equal(file_stamp(path), read))
        return false;
    filer->replacing = (Query){.title = "Replace the changed file?",
                               .text = sentence("%s has changed on the disk since you opened or "
                                                "saved it. Replacing it loses that change.",
                                                file_name(path)),
                               .safe = {"Save as", save_as},
                               .risky = {"Replace", "save.anyway"}};
    query_ask(&filer->replacing, filer->dialogs);
    return true;
}

void filer_save_scene(Filer *filer, bool as) {
    const Editor *editor = filer->room->editor;
    const char *path = editor->document.source->path;
    Error error;
    if (as || !path[0])
        picker_show(filer->picker, (Pick){.title = "Save the scene",
                                          .verb = "Save",
                                          .extensions = {"json"},
                                          .name = path[0] ? file_name(path) : "scene.json",
                                          .recipient = &filer->saving_scene});
    else if (!ask_if_changed(filer, path, editor->document.source->stamp, "save.as") &&
             !save_scene(&filer->saving_scene, path, &error))
        notices_complain(editor->notices, &error);
}

static bool save_lesson(Recipient *recipient, const char *path, Error *error) {
    return lesson_file_save(OWNER_OF(recipient, Filer, saving_lesson)->room, path, error);
}

void filer_save_lesson(Filer *filer, bool as) {
    const LessonFile *file = &filer->room->file;
    Error error;
    if (as || !file->path[0])
        picker_show(filer->picker, (Pick){.title = "Save the lesson",
                                          .verb = "Save",
                                          .extensions = {"json"},
                                          .name = sentence("%s.json", file->stem.text).text,
                                          .recipient = &filer->saving_lesson});
    else if (!ask_if_changed(filer, file->path, file->stamp, "lesson.save.as") &&
             !lesson_file_save(filer->room, file->path, &error))
        notices_complain(filer->room->editor->notices, &error);
}

void filer_replace(Filer *filer) {
    LessonFile *file = &filer->room->file;
    Source *source = filer->room->editor->document.source;
    if (filer->room->open) {
        file->stamp = file_stamp(file->path);
        filer_save_lesson(filer, false);
    } else {
        source->stamp = file_stamp(source->path);
        filer_save_scene(filer, false);
    }
}

void filer_paste(Filer *filer) {
    char *text = clipboard_read();
    if (text)
        filer_take_text(filer, text);
    free(text);
}

static bool open_picked(Recipient *recipient, const char *path, Error *error) {
    return filer_open(OWNER_OF(recipient, Filer, opening), path, error);
}

void filer_pick(Filer *filer) {
    picker_show(filer->picker,
                (Pick){.title = "Open a scene, a lesson, a picture or a log",
                       .verb = "Open",
                       .extensions = {"json", "png", "svg", "csv", "tsv", "txt", "log"},
                       .recipient = &filer->opening});
}

Filer filer_new(Classroom *room, Dialogs *dialogs, Picker *picker, Marker *marker) {
    return (Filer){{open_picked},      {save_scene},     {save_lesson},   .room = room,
                   .dialogs = dialogs, .picker = picker, .marker = marker};
}
