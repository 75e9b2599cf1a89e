// Whole files in and out. Errors name the file.
#pragma once

#include "base/error.h"
#include "base/path.h"
#include "platform/storage.h"

enum { FILE_MAX_BYTES = 64 << 20, FILE_MAX_PATH = STORAGE_MAX_PATH };

// Appends the file to `contents`, as UTF-8 if it has the byte-order mark of UTF-16. Failing to read
// is bad input, and so is a file past the limit.
bool file_read(const char *path, Text *contents, Error *error);

// Writes beside `path` and renames, so that a failure leaves an existing file as it was.
bool file_write(const char *path, const char *bytes, size_t size, Error *error);

// Writes "FOLDER/STEM-001.EXTENSION", or the next number that is free, and never replaces a
// file. Appends the name it took to `path`.
bool file_write_new(const char *folder, const char *stem, const char *extension,
                    const Text *contents, Text *path, Error *error);

// For long work that writes only at its end, which is too late to learn that it never could.
bool file_check_writable(const char *path, Error *error);

// Words an errno value as a failure to write this file. Returns false.
bool file_cannot_write(const char *path, int cause, Error *error);
// The name without its folder and without ".json".
Label file_stem(const char *path);
// A name that any system allows, made from the user's words and this ending, such as ".json".
Label file_name_from(const char *words, const char *ending);

// What is there, if anything. Keep one to learn later whether the file has changed on disk.
Stamp file_stamp(const char *path);
bool file_stamps_equal(Stamp a, Stamp b);
bool file_exists(const char *path);

// Files of one folder that arrive all together or not at all. Until then they wait in a scratch
// file, so that a process that is killed leaves nothing.
typedef struct FileBatch FileBatch;

FileBatch *file_batch_new(void);
bool file_batch_add(FileBatch *batch, const char *path, const Text *contents, Error *error);
bool file_batch_finish(FileBatch *batch, Error *error);
// Drops what is still waiting. Takes NULL.
void file_batch_free(FileBatch *batch);
