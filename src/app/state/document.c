#include "app/state/document.h"

#include "base/memory.h"

#include <stdio.h>

static void source_free(Source *source) {
    if (source)
        scene_release(&source->saved);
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

DocumentInfo document_info(const char *name, const char *path) {
    DocumentInfo info = {.name = label("%s", name), .stamp = path ? file_stamp(path) : (Stamp){0}};
    snprintf(info.path, sizeof info.path, "%s", path ? path : "");
    return info;
}

void document_open(Document *document, const Scene *scene, const DocumentInfo *info) {
    Source *source = NEW(Source, 1);
    source->info = *info;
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

// Of all changes to the view, only going into Side by side or out of it is a step of undo.
static bool turns_beside(const Scene *a, const Scene *b) {
    return !a->view.beside.key[0] != !b->view.beside.key[0] && scene_same(a, b);
}

bool document_edit(Document *document, const Scene *edited, uint64_t gesture) {
    if (turns_beside(&document->scene, edited)) {
        remember(document, NULL);
        document->gesture = 0;
    }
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

void document_travel(Document *document, Travel way) {
    Mementos *from = way == TRAVEL_UNDO ? &document->undo : &document->redo;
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
        const Beside beside = turns_beside(&document->scene, &present) ? document->scene.view.beside
                                                                       : present.view.beside;
        document->scene.view = present.view;
        document->scene.view.beside = beside;
    }
    push(way == TRAVEL_UNDO ? &document->redo : &document->undo, memento);
    document->revision++;
    document->gesture = 0;
}

bool document_unsaved(const Document *document) {
    const Source *source = document->source;
    return source->info.never_saved ||
           (!source->fleeting && !scene_same(&document->scene, &source->saved));
}
