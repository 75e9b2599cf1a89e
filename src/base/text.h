// Building strings: a growing buffer, and two fixed sizes that are returned by value.
#pragma once

#include "base/common.h"
#include "base/words/mention.h"

// Starts as {0}. May hold any bytes; a NUL always follows them.
typedef struct Text {
    char *bytes;
    int length, capacity;
} Text;

void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_bytes(Text *text, const char *bytes, size_t count);
// Never NULL.
const char *text_string(const Text *text);
void text_free(Text *text);

#define FIGURES "0123456789"
#define BLANK " \t\r\n"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

bool text_starts_with(const char *text, const char *start);

// `label("step %d", n).text` lives to the end of the statement: pass it on, or keep the struct.
// What does not fit ends in "…". Text that is to be kept needs a Text, or a limit that refuses.
typedef struct Label {
    char text[224];
    Mention mention; // its first number, if base/words made it
} Label;

typedef struct Sentence {
    char text[896];
    int mention_count; // 0 unless base/words made it
    Mention mentions[MAX_MENTIONS];
} Sentence;

Label label(const char *format, ...) PRINTF_LIKE(1, 2);
Sentence sentence(const char *format, ...) PRINTF_LIKE(1, 2);
// The first `length` bytes, without the blanks at either end.
Label text_trimmed(const char *text, size_t length);
