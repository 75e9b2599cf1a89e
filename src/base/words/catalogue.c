#include "base/words/catalogue.h"

#include <string.h>

// A .mo file starts with these numbers. Each table has a length and an offset for each message,
// sorted by the English text.
typedef enum Header { MAGIC = 0, MESSAGE_COUNT = 8, ORIGINALS = 12, TRANSLATIONS = 16 } Header;
enum { HEADER_BYTES = 20, ENTRY_BYTES = 8 };
static const uint64_t MO_MAGIC = 0x950412de;

static uint64_t number_at(const Asset *file, uint64_t offset) {
    const unsigned char *at = (const unsigned char *)file->bytes + offset;
    return at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24;
}

static uint64_t text_offset(const Asset *file, Header table, uint64_t row) {
    return number_at(file, number_at(file, table) + ENTRY_BYTES * row + 4);
}

static bool table_fits(const Asset *file, Header table) {
    const uint64_t count = number_at(file, MESSAGE_COUNT);
    bool fits = number_at(file, table) + ENTRY_BYTES * count <= file->size;
    for (uint64_t row = 0; fits && row < count; row++)
        fits = text_offset(file, table, row) < file->size;
    return fits;
}

bool catalogue_is_mo(const Asset *file) {
    return file->size >= HEADER_BYTES && number_at(file, MAGIC) == MO_MAGIC &&
           table_fits(file, ORIGINALS) && table_fits(file, TRANSLATIONS);
}

static const char *find_in_mo(const Asset *file, const char *message) {
    for (uint64_t low = 0, high = number_at(file, MESSAGE_COUNT); low < high;) {
        const uint64_t middle = (low + high) / 2;
        const int order = strcmp(message, file->bytes + text_offset(file, ORIGINALS, middle));
        if (order == 0)
            return file->bytes + text_offset(file, TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

// The file is a count, that many sorted entries, and the texts. An entry's high bits are those of
// the message's hash (FNV-1a, then mixed), and its low bits are the offset of the text.
static const char *find_in_packed(const Asset *file, const char *message) {
    enum { OFFSET_BITS = 20 };
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *message; message++)
        hash = (hash ^ (unsigned char)*message) * 0x100000001B3U;
    // The last letters barely reach the high bits until they are multiplied up.
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15U;
    for (uint64_t low = 0, high = number_at(file, 0); low < high;) {
        const uint64_t middle = (low + high) / 2, at = 4 + ENTRY_BYTES * middle;
        const uint64_t entry = number_at(file, at) | number_at(file, at + 4) << 32;
        if (entry >> OFFSET_BITS == hash >> OFFSET_BITS)
            return file->bytes + entry % (1U << OFFSET_BITS);
        if (hash < entry)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *catalogue_find(const Asset *file, const char *message) {
    // The empty message is the catalogue's own header.
    if (!*message)
        return NULL;
    return number_at(file, MAGIC) == MO_MAGIC ? find_in_mo(file, message)
                                              : find_in_packed(file, message);
}
