#include "app/export/numbered.h"

#include <string.h>

bool numbered_is_pattern(const char *path) {
    return strstr(file_name(path), "##") != NULL;
}

void numbered_name(const char *pattern, int number, Text *path) {
    const char *run = strstr(file_name(pattern), "##");
    const int digits = (int)strspn(run, "#");
    text_add(path, "%.*s%0*d%s", (int)(run - pattern), pattern, digits, number, run + digits);
}
