#include "study/code/listing.h"

#include "base/file.h"
#include "base/words/language.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

#define OPENING VERBATIM("// shown: ")
#define CLOSING VERBATIM("// end shown")

static bool opens(const char *code, const char *region) {
    if (!text_starts_with(code, OPENING))
        return false;
    const char *name = code + strlen(OPENING);
    return !region || (strcspn(name, "\r\n") == strlen(region) && text_starts_with(name, region));
}

static void remove_common_indent(Listing *listing) {
    int common = INT_MAX;
    for (int i = 0; i < listing->count; i++)
        if (listing->lines[i].text[0])
            common = min_int(common, (int)strspn(listing->lines[i].text, " "));
    for (int i = 0; i < listing->count; i++)
        if (listing->lines[i].text[0])
            listing->lines[i] = label("%s", listing->lines[i].text + common);
}

void listing_read(const char *asset, const char *region, Listing *listing) {
    if (!asset) {
        *listing = (Listing){0};
        return;
    }
    const Asset *source = asset_find(asset);
    assert(source);
    listing->title = label("%s", file_name(asset));
    listing->count = 0;
    listing->end_line = 0;
    bool inside = false;
    const char *line = source->bytes;
    for (int number = 1; *line; number++) {
        const char *code = line + strspn(line, " ");
        if (!inside) {
            inside = opens(code, region);
        } else if (text_starts_with(code, CLOSING)) {
            listing->end_line = number;
            break;
        } else if (!text_starts_with(code, "TRACE_") && listing->count < LISTING_MAX_LINES) {
            listing->lines[listing->count] = label("%.*s", (int)strcspn(line, "\r\n"), line);
            listing->source_lines[listing->count++] = number;
        }
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    remove_common_indent(listing);
}

int listing_row(const Listing *listing, int source_line) {
    int row = source_line < listing->end_line ? listing->count - 1 : -1;
    while (row >= 0 && listing->source_lines[row] > source_line)
        row--;
    return row;
}
