// Each language is one real file in assets/code. A comment "only: NAME" says who gets the lines
// after it: the function of that name, "both" for every choice, or "together" for the pair alone.
#include "study/code/takeaway.h"

#include <assert.h>
#include <string.h>

static const CodeLanguage languages[] = {
    {"c", "C", "code/intercept.c"},
    {"csharp", "C#", "code/intercept.cs"},
    {"gdscript", "GDScript", "code/intercept.gd"},
    {"javascript", VERBATIM("JavaScript"), "code/intercept.js"},
    {"python", VERBATIM("Python"), "code/intercept.py"}};
static_assert(COUNT(languages) == LANGUAGE_COUNT, "a row for each language");

const char *const takeaway_names[] = {"both", "straight", "path", NULL};

const CodeLanguage *code_language_at(int row) {
    assert(row >= 0 && row < LANGUAGE_COUNT);
    return &languages[row];
}

void takeaway_write(const CodeLanguage *language, Takeaway which, Text *out) {
    static const char mark[] = "only: ";
    bool wanted = true;
    for (const char *line = asset_find(language->asset)->bytes; *line;) {
        const size_t length = strcspn(line, "\n");
        const char *words = line + strspn(line, " /#");
        if (text_starts_with(words, mark))
            wanted = which == TAKEAWAY_BOTH ||
                     text_starts_with(words + strlen(mark), takeaway_names[which]) ||
                     text_starts_with(words + strlen(mark), takeaway_names[TAKEAWAY_BOTH]);
        else if (wanted)
            text_add(out, "%.*s\n", (int)length, line);
        line += length + (line[length] == '\n');
    }
}
