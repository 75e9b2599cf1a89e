// The message in the corner of the window. A new one takes the place of the last.
#pragma once

#include "base/words/words.h"

typedef struct Notice {
    Sentence text; // empty when there is none
    bool error;
    bool refusal;        // of a value, so it goes when the user has had another try
    const char *command; // offered on a button, or NULL
    double until;
} Notice;

// Starts as {0}.
typedef struct Notices {
    Notice shown;
    double now;       // the clock, which its owner keeps up to date
    uint64_t edition; // rises with every change
} Notices;

// The first takes finished text, and the second a template and its quantities, as `say` does.
void notices_show(Notices *notices, const char *text);
#define notices_say(notices, ...) notices_show(notices, say_plain(__VA_ARGS__).text)
void notices_complain(Notices *notices, const Error *error);
void notices_complain_of(Notices *notices, const char *text);
// A complaint that stays until it is closed.
void notices_insist(Notices *notices, const char *text);
// Tells of a file that has been written. `words` has its path as {file}. A page says other words,
// since it cannot know whether a download arrives.
void notices_written(Notices *notices, const char *words, const char *path);
// Writes the file first, and frees `contents`.
bool notices_write(Notices *notices, const char *words, const char *path, Text *contents,
                   Error *error);
// Puts the text on the clipboard and frees it, and says `done` or that nothing was copied.
bool notices_copy(Notices *notices, Text *text, Sentence done);
// Puts a button for this command on the notice, and leaves time to reach it.
void notices_offer(Notices *notices, const char *command);
bool notices_offering(const Notices *notices, const char *command);
void notices_clear(Notices *notices);
// When the notice is due to go; INFINITY when there is none.
double notices_due(const Notices *notices);
