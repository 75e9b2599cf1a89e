// Files as the system has them. Paths are UTF-8. What returns an int returns 0 or an errno value;
// base/file.h builds whole files and messages on top, and is what the rest of the program uses.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STORAGE_MAX_PATH = 4096 };

typedef enum Stored { STORED_NOTHING, STORED_FILE, STORED_FOLDER, STORED_DEVICE } Stored;

// What is at a path. It changes whenever the file does.
typedef struct Stamp {
    Stored kind; // a pipe counts as a device
    int64_t size;
    int64_t seconds, nanoseconds; // of the last change, since 1970
    unsigned permissions;
} Stamp;

// Follows links. A missing file is ENOENT, with a stamp of zeros.
int storage_stamp(const char *path, Stamp *stamp);
// Whether this file may be written, or this folder added to.
int storage_check_writable(const char *path);
// Replaces a link, as far as links go, with what it points to, which need not exist.
void storage_follow_links(char path[STORAGE_MAX_PATH]);

typedef struct Stream {
    int number;
} Stream;

typedef enum Opening {
    OPEN_TO_READ,
    OPEN_DEVICE,  // to write into what exists
    OPEN_NEW,     // EEXIST if the name is taken
    OPEN_SCRATCH, // new, to write and read back; it vanishes when closed, or with the process
} Opening;

int storage_open(const char *path, Opening opening, Stream *stream);
// `*count` is how many bytes there is room for, and then how many came: 0 at the end.
int storage_read(Stream stream, char *bytes, size_t *count);
int storage_write(Stream stream, const char *bytes, size_t count);
int storage_rewind(Stream stream);
// Does nothing where there are no permissions, as on a memory stick.
void storage_set_permissions(Stream stream, unsigned permissions);
// Waits for the disk, which may only then turn out to be full.
int storage_sync(Stream stream);
int storage_close(Stream stream);

// Replaces any file at `to`, in one step.
int storage_rename(const char *from, const char *to);
int storage_remove(const char *path);
int storage_make_folder(const char *path);

// Gives each name but "." and "..". Where there are drives, the folder "" lists them.
typedef void (*StorageVisit)(void *context, const char *name, bool hidden);
int storage_list(const char *folder, StorageVisit visit, void *context);

// Whether a character parts folders, and the one to write.
bool storage_is_separator(char character);
char storage_separator(void);
// The length of the "/", "C:\" or "\\server\share\" that a path starts with; 0 if it is relative.
size_t storage_root_length(const char *path);
// Whether there is a list of drives above the roots.
bool storage_has_drives(void);
