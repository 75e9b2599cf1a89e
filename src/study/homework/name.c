#include "study/homework/handin.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static Sentence folded(const char *name, unsigned more) {
    const unsigned options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                             UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP;
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)name, 0, &mapped, (utf8proc_option_t)(options | more));
    const Sentence result = sentence("%s", mapped ? (const char *)mapped : name);
    free(mapped);
    return result;
}

Sentence name_fold(const char *name) {
    return folded(name, 0);
}

bool name_same(const char *a, const char *b) {
    return strcmp(name_fold(a).text, name_fold(b).text) == 0;
}

static Sentence without_accents(const char *name) {
    // Unicode does not split these into a letter and a mark. Both sides have two bytes.
    static const char *const letters[][2] = {
        {"æ", "ae"}, {"đ", "d~"}, {"ł", "l~"}, {"ø", "o~"}, {"œ", "oe"}};
    Sentence plain = folded(name, UTF8PROC_STRIPMARK);
    for (int i = 0; i < COUNT(letters); i++)
        for (char *at = plain.text; (at = strstr(at, letters[i][0]));)
            memcpy(at, letters[i][1], 2);
    return plain;
}

int name_compare(const char *a, const char *b) {
    const int order = strcmp(without_accents(a).text, without_accents(b).text);
    return order != 0 ? order : strcmp(name_fold(a).text, name_fold(b).text);
}
