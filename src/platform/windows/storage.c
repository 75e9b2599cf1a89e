// A stream is the C runtime's number for a handle.
#include "platform/windows/wide.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
// A file's time counts tenths of a microsecond from 1601.
static const int64_t TICKS_A_SECOND = 10000000;
static const int64_t SECONDS_TO_1970 = 11644473600;

static int cause_of(BOOL succeeded) {
    return succeeded ? 0 : wide_last_cause();
}

// Only to ask about it. It may be a folder.
static HANDLE look_at(const char *path) {
    return CreateFileW(wide_of(path).text, 0, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

int storage_stamp(const char *path, Stamp *stamp) {
    *stamp = (Stamp){0};
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE)
        return wide_last_cause();
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts)) {
        const int64_t ticks = (int64_t)facts.ftLastWriteTime.dwHighDateTime << 32 |
                              facts.ftLastWriteTime.dwLowDateTime;
        *stamp = (Stamp){.kind = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? STORED_FOLDER
                                                                                   : STORED_FILE,
                         .size = (int64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow,
                         .seconds = ticks / TICKS_A_SECOND - SECONDS_TO_1970,
                         .nanoseconds = ticks % TICKS_A_SECOND * 100};
    } else {
        stamp->kind = STORED_DEVICE;
    }
    CloseHandle(file);
    return 0;
}

// On a folder, "read-only" means something else.
int storage_check_writable(const char *path) {
    const DWORD attributes = GetFileAttributesW(wide_of(path).text);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return wide_last_cause();
    if (attributes & FILE_ATTRIBUTE_DIRECTORY)
        return 0;
    return attributes & FILE_ATTRIBUTE_READONLY ? EACCES : 0;
}

void storage_follow_links(char path[STORAGE_MAX_PATH]) {
    const DWORD attributes = GetFileAttributesW(wide_of(path).text);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return;
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE)
        return;
    Wide target;
    // A letter takes up to three bytes.
    const DWORD length = GetFinalPathNameByHandleW(file, target.text, STORAGE_MAX_PATH, 0);
    if (length > 0 && length < STORAGE_MAX_PATH / 3)
        WideCharToMultiByte(CP_UTF8, 0, target.text, -1, path, STORAGE_MAX_PATH, NULL, NULL);
    CloseHandle(file);
}

int storage_open(const char *path, Opening opening, Stream *stream) {
    const bool old = opening == OPEN_TO_READ || opening == OPEN_DEVICE;
    const DWORD access = (opening == OPEN_DEVICE ? 0 : GENERIC_READ) |
                         (opening == OPEN_TO_READ ? 0 : (DWORD)GENERIC_WRITE);
    const DWORD scratch = FILE_FLAG_DELETE_ON_CLOSE | FILE_ATTRIBUTE_HIDDEN;
    HANDLE file =
        CreateFileW(wide_of(path).text, access, SHARE_ALL, NULL, old ? OPEN_EXISTING : CREATE_NEW,
                    opening == OPEN_SCRATCH ? scratch : FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return wide_last_cause();
    stream->number = _open_osfhandle((intptr_t)file, _O_BINARY);
    if (stream->number >= 0)
        return 0;
    CloseHandle(file);
    return EMFILE;
}

// A new file has those of its folder.
void storage_set_permissions(Stream stream, unsigned permissions) {
    (void)stream, (void)permissions;
}

int storage_sync(Stream stream) {
    return _commit(stream.number) == 0 ? 0 : EIO;
}

int storage_rename(const char *from, const char *to) {
    return cause_of(MoveFileExW(wide_of(from).text, wide_of(to).text, MOVEFILE_REPLACE_EXISTING));
}

int storage_remove(const char *path) {
    return cause_of(DeleteFileW(wide_of(path).text));
}

int storage_make_folder(const char *path) {
    return cause_of(CreateDirectoryW(wide_of(path).text, NULL));
}

static void list_drives(StorageVisit visit, void *context) {
    const DWORD drives = GetLogicalDrives();
    for (char name[] = "A:\\"; name[0] <= 'Z'; name[0]++)
        if (drives >> (name[0] - 'A') & 1)
            visit(context, name, false);
}

int storage_list(const char *folder, StorageVisit visit, void *context) {
    if (!folder[0]) {
        list_drives(visit, context);
        return 0;
    }
    char text[STORAGE_MAX_PATH];
    const bool parted = storage_is_separator(folder[strlen(folder) - 1]);
    if (snprintf(text, sizeof text, "%s%s*", folder, parted ? "" : "\\") >= STORAGE_MAX_PATH)
        return ENAMETOOLONG;
    WIN32_FIND_DATAW item;
    HANDLE listing = FindFirstFileW(wide_of(text).text, &item);
    // An empty drive has not even "." in it.
    if (listing == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : wide_last_cause();
    do {
        WideCharToMultiByte(CP_UTF8, 0, item.cFileName, -1, text, sizeof text, NULL, NULL);
        if (strcmp(text, ".") != 0 && strcmp(text, "..") != 0)
            visit(context, text, text[0] == '.' || item.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN);
    } while (FindNextFileW(listing, &item));
    FindClose(listing);
    return 0;
}

bool storage_is_separator(char character) {
    return character == '\\' || character == '/';
}

char storage_separator(void) {
    return '\\';
}

size_t storage_root_length(const char *path) {
    if (isalpha((unsigned char)path[0]) && path[1] == ':')
        return storage_is_separator(path[2]) ? 3 : 2;
    if (!storage_is_separator(path[0]) || !storage_is_separator(path[1]))
        return storage_is_separator(path[0]);
    // The server and the share. "\\?\C:\" has the same shape.
    size_t length = 2;
    for (int part = 0; part < 2; part++) {
        length += strcspn(path + length, "\\/");
        length += path[length] != '\0';
    }
    return length;
}

bool storage_has_drives(void) {
    return true;
}
