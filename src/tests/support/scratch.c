#include "tests/support/scratch.h"

#include "base/file.h"
#include "tests/support/check.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int scratch_enter(void **state) {
    const char *parent = getenv("TMPDIR");
    char *folder = strdup(sentence("%s/leadshot-test-XXXXXX", parent ? parent : "/tmp").text);
    *state = folder;
    return folder && mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    const int status = chdir("/") == 0 ? nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS) : -1;
    free(*state);
    return status;
}

void scratch_write(const char *path, const Text *contents) {
    Error error;
    if (!file_write(path, contents->bytes, (size_t)contents->length, &error))
        fail_msg("%s", error.message);
}

Text scratch_read(const char *path) {
    Text contents = {0};
    Error error;
    if (!file_read(path, &contents, &error))
        fail_msg("%s", error.message);
    return contents;
}

Text scratch_run(const char *command) {
    Text output = {0};
    FILE *pipe = popen(command, "r");
    assert_non_null(pipe);
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, pipe)) > 0;)
        text_add_bytes(&output, block, count);
    if (pclose(pipe) != 0)
        fail_msg("%s failed: %s", command, text_string(&output));
    return output;
}
