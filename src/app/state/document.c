#include "app/state/document.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void source_free(Source *source) {
    if (!source)
        return;
    scene_release(&source->saved);
    keeper_release(&source->keeper);
    free(source);
}

static void memento_free(Memento *memento) {
    scene_release(&memento->scene);
    source_free(memento->source);
    free(memento);
}

static void clear(Mementos *mementos) {
    while (mementos->count > 0)
        memento_free(mementos->at[--mementos->count]);
}

static void push(Mementos *mementos, Memento *memento) {
    if (mementos->count == UNDO_DEPTH) {
        memento_free(mementos->at[0]);
        mementos->count--;
        for (int i = 0; i < mementos->count; i++)
            mementos->at[i] = mementos->at[i + 1];
    }
    mementos->at[mementos->count++] = memento;
}

static void remember(Document *document, Source *source) {
    Memento *memento = NEW(Memento, 1);
    *memento = (Memento){scene_copy(&document->scene), source};
    push(&document->undo, memento);
    clear(&document->redo);
}

void document_open(Document *document, const Scene *scene, const char *name, const char *path) {
    Source *source = NEW(Source, 1);
    source->name = label("%s", name);
    snprintf(source->path, sizeof source->path, "%s", path ? path : "");
    source->stamp = path ? file_stamp(path) : (Stamp){0};
    source->saved = scene_copy(scene);
    if (document->source)
        remember(document, document->source);
    document->source = source;
    scene_assign(&document->scene, &source->saved);
    document->revision++;
    document->gesture = 0;
}

void document_forget(Document *document) {
    clear(&document->undo);
    clear(&document->redo);
    document->gesture = 0;
}

void document_free(Document *document) {
    document_forget(document);
    source_free(document->source);
    scene_release(&document->scene);
}

bool document_edit(Document *document, const Scene *edited, uint64_t gesture) {
    if (scene_same(&document->scene, edited)) {
        document->scene.view = edited->view;
        return false;
    }
    if (gesture == 0 || gesture != document->gesture)
        remember(document, NULL);
    document->gesture = gesture;
    scene_assign(&document->scene, edited);
    document->revision++;
    return true;
}

static void travel(Document *document, Mementos *from, Mementos *to) {
    if (from->count == 0)
        return;
    Memento *memento = from->at[--from->count];
    const Scene present = document->scene;
    document->scene = memento->scene;
    memento->scene = present;
    if (memento->source) {
        Source *source = document->source;
        document->source = memento->source;
        memento->source = source;
    } else {
        document->scene.view = present.view;
    }
    push(to, memento);
    document->revision++;
    document->gesture = 0;
}

void document_undo(Document *document) {
    travel(document, &document->undo, &document->redo);
}

void document_redo(Document *document) {
    travel(document, &document->redo, &document->undo);
}

bool document_unsaved(const Document *document) {
    const Source *source = document->source;
    return source->recovered ||
           (!source->fleeting && !scene_same(&document->scene, &source->saved));
}

bool document_save(Document *document, const View *view, const char *path, Error *error) {
    Scene scene = document->scene;
    scene.view = *view;
    Text json = {0};
    scene_write(&scene, &json);
    const bool written = file_write(path, json.bytes, (size_t)json.length, error);
    text_free(&json);
    if (!written)
        return false;
    Source *source = document->source;
    source->name = label("%s", file_name(path));
    if (path != source->path)
        snprintf(source->path, sizeof source->path, "%s", path);
    scene_assign(&source->saved, &scene);
    source->recovered = source->fleeting = false;
    source->stamp = file_stamp(path);
    document_release_copy(document, path);
    document->kept = 0;
    return true;
}

static void release_copy(Source *source, const char *path) {
    if (source && strcmp(source->keeper.path, path) == 0)
        keeper_release(&source->keeper);
}

void document_release_copy(Document *document, const char *path) {
    release_copy(document->source, path);
    for (int i = 0; i < document->undo.count; i++)
        release_copy(document->undo.at[i]->source, path);
    for (int i = 0; i < document->redo.count; i++)
        release_copy(document->redo.at[i]->source, path);
}
