// Whole files in and out. Errors name the file.
#pragma once

#include "base/error.h"
#include "base/text.h"

enum { FILE_MAX_BYTES = 64 << 20, FILE_MAX_PATH = 4096 };

// Appends the file to `contents`. Failing to read is bad input, and so is a file past the limit.
bool file_read(const char *path, Text *contents, Error *error);

// Writes beside `path` and renames, so that a failure leaves an existing file as it was.
bool file_write(const char *path, const char *bytes, size_t size, Error *error);

// Writes "FOLDER/STEM-001.EXTENSION", or the next number that is free, and never replaces a
// file. Appends the name it took to `path`.
bool file_write_new(const char *folder, const char *stem, const char *extension,
                    const Text *contents, Text *path, Error *error);

// The part after the last slash.
const char *file_name(const char *path);
// Whether the name ends in ".EXTENSION", in any letter case.
bool file_has_extension(const char *path, const char *extension);
