// Reading and writing an open file. MinGW and Emscripten have these calls too; MinGW's count in an
// unsigned, which holds more than any file that we handle.
#include "platform/storage.h"

#include <errno.h>
#include <unistd.h>

int storage_read(Stream stream, char *bytes, size_t *count) {
    ssize_t came;
    do
        came = read(stream.number, bytes, (unsigned)*count);
    while (came < 0 && errno == EINTR);
    *count = came < 0 ? 0 : (size_t)came;
    return came < 0 ? errno : 0;
}

int storage_write(Stream stream, const char *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        const ssize_t went = write(stream.number, bytes + done, (unsigned)(count - done));
        if (went >= 0)
            done += (size_t)went;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

int storage_rewind(Stream stream) {
    return lseek(stream.number, 0, SEEK_SET) < 0 ? errno : 0;
}

int storage_close(Stream stream) {
    return close(stream.number) < 0 ? errno : 0;
}
