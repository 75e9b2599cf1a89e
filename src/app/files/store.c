#include "app/files/store.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/words/language.h"
#include "platform/clock.h"
#include "platform/entries.h"
#include "platform/places.h"
#include "scene/json/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LESSON_FILES "lessons.json"
enum { MAX_LESSON_FILES = 40, HASH_DIGITS = 16 };

// An id is "FOLDER/PREFIX-HASH TITLE.EXTENSION". Version 1 had the same folders and extensions.
const WorkType work_types[] = {
    [WORK_SCENE] = {"unsaved", "scene", ".json", N_("Unsaved scene"), .only_copy = true},
    [WORK_LESSON] = {"unsaved", "lesson", ".json", N_("Unsaved lesson"), true, .only_copy = true},
    [WORK_SAVED_SCENE] = {"scenes", "", ".json", N_("Saved scene"), .is_lesson = false},
    [WORK_SAVED_LESSON] = {"lessons", "", ".json", N_("Saved lesson"), .is_lesson = true},
    [WORK_HOMEWORK] = {"homework", "", ".json", N_("Homework"), .is_lesson = true},
    [WORK_ANSWERS] = {"homework", "", ".txt", .only_copy = true}};
_Static_assert(COUNT(work_types) == WORK_KIND_COUNT, VERBATIM("every kind of work has a row"));

static bool is_of_kind(const char *id, WorkKind kind) {
    const Label start = label("%s/%s", work_types[kind].folder, work_types[kind].prefix);
    return strncmp(id, start.text, strlen(start.text)) == 0 &&
           file_has_extension(id, work_types[kind].extension + 1);
}

static FailedWrite *find_failed(const Store *store, const char *id) {
    for (int i = 0; i < store->failed_count; i++)
        if (strcmp(store->failed[i].id.text, id) == 0)
            return &store->failed[i];
    return NULL;
}

// Returns the id of the written version that the failed one was to replace, or else `id`.
static Label forget_failed(Store *store, Label id) {
    FailedWrite *failed = find_failed(store, id.text);
    if (!failed)
        return id;
    const Label replaces = failed->replaces;
    text_free(&failed->text);
    *failed = store->failed[--store->failed_count];
    return replaces;
}

void store_free(Store *store) {
    while (store->failed_count > 0)
        forget_failed(store, store->failed[0].id);
    free(store->failed);
}

static bool write_entry(Store *store, Label id, Label replaces, const char *text) {
    if (!store->home)
        return true;
    char *old = entries_get(store->home, id.text);
    const int cause = old && strcmp(old, text) == 0 ? 0 : entries_put(store->home, id.text, text);
    free(old);
    // The text may be that of the failed write which is forgotten next.
    FailedWrite failed = {.id = id};
    text_add(&failed.text, "%s", cause ? text : "");
    failed.replaces = forget_failed(store, replaces);
    forget_failed(store, id);
    if (cause) {
        GROW(store->failed, store->failed_capacity, store->failed_count + 1);
        store->failed[store->failed_count++] = failed;
        return file_cannot_write(tr("The place for settings and unsaved work"), cause,
                                 &store->cause);
    }
    if (failed.replaces.text[0] && strcmp(failed.replaces.text, id.text) != 0)
        entries_remove(store->home, failed.replaces.text);
    text_free(&failed.text);
    return true;
}

bool store_put(Store *store, const char *id, const char *text) {
    return write_entry(store, label("%s", id), (Label){""}, text);
}

Text store_get(const Store *store, const char *id) {
    const FailedWrite *failed = find_failed(store, id);
    char *written = store->home && !failed ? entries_get(store->home, id) : NULL;
    Text text = {0};
    text_add(&text, "%s", failed ? failed->text.bytes : written ? written : "");
    free(written);
    return text;
}

void store_remove(Store *store, Label *id) {
    const Label written = forget_failed(store, *id);
    if (store->home && written.text[0])
        entries_remove(store->home, written.text);
    *id = (Label){""};
}

uint32_t store_new_serial(Store *store) {
    if (store->serial == 0)
        store->serial = (uint32_t)(clock_date() * 1000003 + (int64_t)(clock_seconds() * 1e6)) / 2;
    return ++store->serial;
}

// 64-bit FNV-1a.
static uint64_t hash_of(const char *text, uint32_t serial) {
    uint64_t hash = 0xCBF29CE484222325 ^ (uint64_t)serial << 32;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3;
    return hash;
}

Label store_id_for(const char *folder, const char *name) {
    return label("%s/%016" PRIx64 ".txt", folder, hash_of(name, 0));
}

bool store_keep(Store *store, Label *id, WorkKind kind, uint32_t serial, const char *title,
                const char *text) {
    const WorkType *type = &work_types[kind];
    const Label replaces = *id;
    *id = label("%s/%s-%016" PRIx64 " %s", type->folder, type->prefix, hash_of(text, serial),
                file_name_from(title, type->extension).text);
    return write_entry(store, *id, replaces, text);
}

void store_retry(Store *store) {
    for (int i = store->failed_count - 1; i >= 0; i--)
        if (i < store->failed_count)
            write_entry(store, store->failed[i].id, store->failed[i].id,
                        store->failed[i].text.bytes);
}

bool store_at_risk(const Store *store) {
    for (int i = 0; i < store->failed_count; i++)
        for (WorkKind kind = 0; kind < WORK_KIND_COUNT; kind++)
            if (work_types[kind].only_copy && is_of_kind(store->failed[i].id.text, kind))
                return true;
    return false;
}

// A list of paths, the newest first. It is read afresh each time, since windows share it.
static cJSON *read_lesson_files(const Store *store) {
    Text text = store_get(store, LESSON_FILES);
    Error ignored;
    cJSON *paths =
        json_parse(text_string(&text), (size_t)text.length,
                   (JsonLimit){4 * MAX_LESSON_FILES, VERBATIM("the list is short")}, &ignored);
    text_free(&text);
    return paths;
}

void store_note_lesson_file(Store *store, const char *path) {
    char working[FILE_MAX_PATH];
    Text whole = {0}, json = {0};
    places_working(working);
    path_resolve(working, path, &whole);
    cJSON *paths = read_lesson_files(store);
    const cJSON *old = NULL;
    int count = 1;
    text_add(&json, "[");
    json_add_string(&json, whole.bytes);
    cJSON_ArrayForEach(old, paths) {
        if (!cJSON_IsString(old) || strcmp(old->valuestring, whole.bytes) == 0 ||
            count++ >= MAX_LESSON_FILES)
            continue;
        text_add(&json, ",\n ");
        json_add_string(&json, old->valuestring);
    }
    text_add(&json, "]\n");
    store_put(store, LESSON_FILES, json.bytes);
    cJSON_Delete(paths);
    text_free(&whole);
    text_free(&json);
}

typedef struct Listing {
    const Store *store;
    WorkKind kind;
    WorkList found;
} Listing;

static void add_work(WorkList *list, Work work) {
    GROW(list->at, list->capacity, list->count + 1);
    list->at[list->count++] = work;
}

static void add_entry(void *context, const char *id, double changed) {
    Listing *listing = context;
    const WorkType *type = &work_types[listing->kind];
    for (int i = 0; i < listing->store->failed_count; i++)
        if (strcmp(listing->store->failed[i].replaces.text, id) == 0 &&
            !find_failed(listing->store, id))
            return;
    if (!is_of_kind(id, listing->kind))
        return;
    Work work = {listing->kind, label("%s", id), .changed = changed,
                 .in_memory = find_failed(listing->store, id) != NULL};
    const char *hash = id + strlen(type->folder) + strlen(type->prefix) + strlen("/-");
    if (strspn(hash, "0123456789abcdef") == HASH_DIGITS && hash[HASH_DIGITS] == ' ')
        work.title = label("%.*s", (int)(strlen(hash) - strlen(type->extension)) - HASH_DIGITS - 1,
                           hash + HASH_DIGITS + 1);
    add_work(&listing->found, work);
}

static int newest_first(const void *first, const void *second) {
    const Work *a = first, *b = second;
    return a->changed != b->changed ? (a->changed < b->changed ? 1 : -1)
                                    : strcmp(b->id.text, a->id.text);
}

WorkList store_list(const Store *store) {
    Listing listing = {.store = store};
    for (; store->home && listing.kind < WORK_KIND_COUNT; listing.kind++) {
        entries_list(store->home, work_types[listing.kind].folder, add_entry, &listing);
        for (int i = 0; i < store->failed_count; i++)
            add_entry(&listing, store->failed[i].id.text, (double)clock_date() + 1);
    }
    cJSON *paths = read_lesson_files(store);
    const cJSON *path = NULL;
    cJSON_ArrayForEach(path, paths) {
        const Stamp stamp = cJSON_IsString(path) ? file_stamp(path->valuestring) : (Stamp){0};
        Work work = {WORK_SAVED_LESSON,
                     .changed = (double)stamp.seconds + (double)stamp.nanoseconds / 1e9};
        if (stamp.kind != STORED_FILE)
            continue;
        text_add(&work.path, "%s", path->valuestring);
        add_work(&listing.found, work);
    }
    cJSON_Delete(paths);
    if (listing.found.count > 0)
        qsort(listing.found.at, (size_t)listing.found.count, sizeof(Work), newest_first);
    return listing.found;
}

void work_list_free(WorkList *list) {
    for (int i = 0; i < list->count; i++)
        text_free(&list->at[i].path);
    free(list->at);
    *list = (WorkList){0};
}
