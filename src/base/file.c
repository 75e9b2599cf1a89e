// Bytes reach their final name only when they are all on the disk: they go to a hidden file in
// the same folder, which is then renamed. What returns an int returns 0 or an errno value.
#include "base/file.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "base/words/words.h"
#include "platform/clock.h"
#include "platform/encoding.h"
#include "platform/places.h"
#include "platform/process.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define HIDDEN_START ".leadshot-"
// A hidden file lives for moments, so one this old was left by a process that was killed.
enum { MAX_NUMBER = 999999, ABANDONED_SECONDS = 600 };

static const char *reason_for(int cause) {
    return cause == EISDIR    ? tr("it is a folder")
           : cause == EACCES  ? tr("Permission denied")
           : cause == ENOSPC  ? tr("the disk is full")
           : cause == ENOBUFS ? tr("the browser's storage is full or switched off")
           : cause == ENODEV  ? tr("it is not a plain file")
                              : strerror(cause);
}

static bool cannot_read(const char *path, int cause, Error *error) {
    const char *why = cause == ENOENT   ? tr("there is no such file")
                      : cause == EILSEQ ? tr("it is marked as UTF-16, but is cut short or damaged")
                      : cause == EFBIG  ? tr("it is larger than the limit of 64 MiB")
                                        : reason_for(cause);
    // Translators: this follows the name of a file and a colon.
    error_input(error, "cannot be read: {why}", AS_TEXT("why", why));
    return error_prefix(error, "%s", path);
}

bool file_cannot_write(const char *path, int cause, Error *error) {
    const char *why = cause == ENOENT ? tr("its folder does not exist") : reason_for(cause);
    // Translators: this follows the name of a file and a colon.
    error_system(error, "cannot be written: {why}", AS_TEXT("why", why));
    return error_prefix(error, "%s", path);
}

// Appends `most` bytes, or as many as there are.
static int read_up_to(Stream stream, size_t most, Text *contents) {
    char block[1 << 16];
    for (;;) {
        size_t count = most < sizeof block ? most : sizeof block;
        const int cause = storage_read(stream, block, &count);
        text_add_bytes(contents, block, count);
        most -= count;
        if (count == 0)
            return cause;
    }
}

static int read_file(const char *path, Text *contents) {
    const Stamp stamp = file_stamp(path);
    if (stamp.kind == STORED_FOLDER)
        return EISDIR;
    if (stamp.size > FILE_MAX_BYTES)
        return EFBIG;
    Stream stream;
    int cause = storage_open(path, OPEN_TO_READ, &stream);
    if (cause)
        return cause;
    // A pipe has no size to ask for, so the limit is held while reading too.
    const int before = contents->length;
    cause = read_up_to(stream, FILE_MAX_BYTES + 1, contents);
    storage_close(stream);
    return contents->length - before > FILE_MAX_BYTES ? EFBIG : cause;
}

// PowerShell writes UTF-16. Only its byte-order mark tells so: no encoding is guessed.
static int recode(Text *contents, int from) {
    const char *bytes = text_string(contents) + from;
    const bool big_endian = strncmp(bytes, "\xFE\xFF", 2) == 0;
    if (!big_endian && strncmp(bytes, "\xFF\xFE", 2) != 0)
        return 0;
    const size_t size = (size_t)(contents->length - from - 2);
    size_t length = size * 3 / 2 + 4;
    char *utf8 = memory_new(length, 1);
    const bool whole = encoding_from_utf16(bytes + 2, size, big_endian, utf8, &length);
    contents->length = from;
    text_add_bytes(contents, utf8, length);
    free(utf8);
    return whole ? 0 : EILSEQ;
}

bool file_read(const char *path, Text *contents, Error *error) {
    const int before = contents->length;
    int cause = read_file(path, contents);
    cause = cause ? cause : recode(contents, before);
    if (!cause)
        return true;
    if (before == 0)
        text_free(contents);
    else
        contents->bytes[contents->length = before] = '\0';
    return cannot_read(path, cause, error);
}

static void folder_of(const char *path, Text *folder) {
    if (file_name(path) == path)
        text_add(folder, ".");
    else
        text_add_bytes(folder, path, (size_t)(file_name(path) - path));
}

static void remove_if_abandoned(void *folder, const char *name, bool hidden) {
    if (!hidden || !text_starts_with(name, HIDDEN_START) || !file_has_extension(name, "tmp"))
        return;
    Text path = {0};
    path_join(folder, name, &path);
    const Stamp stamp = file_stamp(path.bytes);
    if (stamp.kind == STORED_FILE && clock_date() - stamp.seconds > ABANDONED_SECONDS)
        storage_remove(path.bytes);
    text_free(&path);
}

static void sweep_beside(const char *path) {
    Text folder = {0};
    folder_of(path, &folder);
    storage_list(folder.bytes, remove_if_abandoned, folder.bytes);
    text_free(&folder);
}

// Takes the first free number from `first` on.
static int open_hidden(const char *beside, int first, Opening opening, Stream *stream, Text *name) {
    int cause = EEXIST;
    for (int number = first; cause == EEXIST && number < MAX_NUMBER; number++) {
        name->length = 0;
        text_add(name, "%.*s" HIDDEN_START "%ld-%d.tmp", (int)(file_name(beside) - beside), beside,
                 process_number(), number);
        cause = storage_open(name->bytes, opening, stream);
    }
    return cause;
}

static int write_and_close(Stream stream, const char *bytes, size_t size, bool sync) {
    int cause = storage_write(stream, bytes, size);
    if (!cause && sync)
        cause = storage_sync(stream);
    const int closing = storage_close(stream);
    return cause ? cause : closing;
}

static int write_beside(const char *path, Stamp old, const char *bytes, size_t size) {
    sweep_beside(path);
    Text hidden = {0};
    Stream stream;
    int cause = open_hidden(path, 0, OPEN_NEW, &stream, &hidden);
    if (!cause) {
        if (old.kind == STORED_FILE)
            storage_set_permissions(stream, old.permissions);
        cause = write_and_close(stream, bytes, size, true);
        if (cause || (cause = places_deliver(hidden.bytes, path)) != 0)
            storage_remove(hidden.bytes);
    }
    text_free(&hidden);
    return cause;
}

// Renaming would get round a file's being read-only.
static int check_place(const char *path, Stamp *old) {
    const int cause = storage_stamp(path, old);
    if (cause)
        return cause == ENOENT ? 0 : cause;
    return old->kind == STORED_FOLDER ? EISDIR : storage_check_writable(path);
}

static int write_file(const char *path, const char *bytes, size_t size) {
    Stamp old;
    int cause = check_place(path, &old);
    if (cause)
        return cause;
    // Renaming over a device or a pipe would destroy it.
    if (old.kind == STORED_DEVICE) {
        Stream stream;
        cause = storage_open(path, OPEN_DEVICE, &stream);
        return cause ? cause : write_and_close(stream, bytes, size, false);
    }
    char real[FILE_MAX_PATH];
    if (snprintf(real, sizeof real, "%s", path) >= FILE_MAX_PATH)
        return ENAMETOOLONG;
    storage_follow_links(real);
    return write_beside(real, old, bytes, size);
}

bool file_write(const char *path, const char *bytes, size_t size, Error *error) {
    const int cause = write_file(path, bytes, size);
    return !cause || file_cannot_write(path, cause, error);
}

bool file_write_new(const char *folder, const char *stem, const char *extension,
                    const Text *contents, Text *path, Error *error) {
    Text name = {0};
    Stream stream;
    int cause = EEXIST;
    // An empty file claims the name, so that two programs cannot take the same one.
    for (int number = 1; cause == EEXIST && number <= MAX_NUMBER; number++) {
        name.length = 0;
        path_join(folder, stem, &name);
        text_add(&name, "-%03d.%s", number, extension);
        cause = storage_open(name.bytes, OPEN_NEW, &stream);
    }
    if (!cause) {
        storage_close(stream);
        cause = write_beside(name.bytes, (Stamp){0}, contents->bytes, (size_t)contents->length);
        if (cause)
            storage_remove(name.bytes);
    }
    if (cause)
        file_cannot_write(name.bytes, cause, error);
    else
        text_add(path, "%s", name.bytes);
    text_free(&name);
    return !cause;
}

bool file_check_writable(const char *path, Error *error) {
    Stamp old;
    Text folder = {0};
    folder_of(path, &folder);
    int cause = check_place(path, &old);
    if (!cause && old.kind == STORED_NOTHING)
        cause = storage_check_writable(folder.bytes);
    text_free(&folder);
    return !cause || file_cannot_write(path, cause, error);
}

Label file_stem(const char *path) {
    const char *name = file_name(path);
    return label("%.*s",
                 (int)(strlen(name) - (file_has_extension(name, "json") ? strlen(".json") : 0)),
                 name);
}

Label file_name_from(const char *words, const char *ending) {
    char name[100];
    utf8_copy(name, sizeof name, words + strspn(words, " .~/\\"));
    size_t length = 0;
    for (size_t i = 0; name[i]; i++) {
        if ((unsigned char)name[i] < ' ' || strchr("/\\:*?\"<>|", name[i]))
            name[i] = ' ';
        length = strchr(" .", name[i]) ? length : i + 1;
    }
    return length > 0 ? label("%.*s%s", (int)length, name, ending)
                      : label("%s%s", tr("Untitled"), ending);
}

Stamp file_stamp(const char *path) {
    Stamp stamp;
    storage_stamp(path, &stamp);
    return stamp;
}

bool file_stamps_equal(Stamp a, Stamp b) {
    return a.kind == b.kind && a.size == b.size && a.seconds == b.seconds &&
           a.nanoseconds == b.nanoseconds;
}

bool file_exists(const char *path) {
    return file_stamp(path).kind != STORED_NOTHING;
}

typedef struct Waiting {
    Text path;
    Text hidden; // empty unless there is such a file
    size_t size;
} Waiting;

struct FileBatch {
    Stream scratch; // open if there are any files
    Waiting *files;
    int count, capacity;
};

FileBatch *file_batch_new(void) {
    return NEW(FileBatch, 1);
}

static int batch_add(FileBatch *batch, const char *path, const Text *contents) {
    Stamp old;
    int cause = check_place(path, &old);
    if (old.kind == STORED_DEVICE || old.kind == STORED_FOLDER)
        return ENODEV;
    if (!cause && batch->count == 0) {
        Text hidden = {0};
        sweep_beside(path);
        cause = open_hidden(path, 0, OPEN_SCRATCH, &batch->scratch, &hidden);
        text_free(&hidden);
    }
    if (cause)
        return cause;
    GROW(batch->files, batch->capacity, batch->count + 1);
    Waiting *file = &batch->files[batch->count++];
    *file = (Waiting){.size = (size_t)contents->length};
    text_add(&file->path, "%s", path);
    return storage_write(batch->scratch, contents->bytes, file->size);
}

bool file_batch_add(FileBatch *batch, const char *path, const Text *contents, Error *error) {
    const int cause = batch_add(batch, path, contents);
    return !cause || file_cannot_write(path, cause, error);
}

// Without waiting for the disk, which would keep hundreds of hidden files there for seconds.
static int unpack(Stream scratch, Waiting *file, int number) {
    Text contents = {0};
    Stream stream;
    int cause = read_up_to(scratch, file->size, &contents);
    if (!cause && (cause = open_hidden(file->path.bytes, number, OPEN_NEW, &stream, &file->hidden)))
        text_free(&file->hidden);
    if (!cause)
        cause = write_and_close(stream, contents.bytes, file->size, false);
    text_free(&contents);
    return cause;
}

bool file_batch_finish(FileBatch *batch, Error *error) {
    int cause = batch->count > 0 ? storage_rewind(batch->scratch) : 0;
    for (int i = 0; i < batch->count; i++)
        if (cause || (cause = unpack(batch->scratch, &batch->files[i], i)) != 0)
            return file_cannot_write(batch->files[i].path.bytes, cause, error);
    for (Waiting *file = batch->files; file < batch->files + batch->count; file++) {
        if ((cause = places_deliver(file->hidden.bytes, file->path.bytes)) != 0)
            return file_cannot_write(file->path.bytes, cause, error);
        text_free(&file->hidden);
    }
    return true;
}

void file_batch_free(FileBatch *batch) {
    if (!batch)
        return;
    for (int i = 0; i < batch->count; i++) {
        if (batch->files[i].hidden.length > 0)
            storage_remove(batch->files[i].hidden.bytes);
        text_free(&batch->files[i].hidden);
        text_free(&batch->files[i].path);
    }
    if (batch->count > 0)
        storage_close(batch->scratch);
    free(batch->files);
    free(batch);
}
