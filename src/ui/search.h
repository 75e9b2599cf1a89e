// A field that narrows a list as it is typed into, and the matching of its words.
#pragma once

#include "ui/ui.h"

enum { SEARCH_MOST_BYTES = 120 };

// Starts as {0}.
typedef struct Search {
    char text[SEARCH_MOST_BYTES + 1];
} Search;

typedef struct SearchEvent {
    bool changed;
    bool entered; // Enter was pressed in it
    bool down;    // the Down key asks for the first thing found
    bool escaped; // Esc was pressed with nothing to clear
} SearchEvent;

SearchEvent ui_search(Ui *ui, const char *name, Rect box, const char *hint, Search *search);

// Whether it has no word yet.
bool search_is_empty(const Search *search);

// From best to worst.
typedef enum Match {
    MATCH_WHOLE_TITLE,
    MATCH_START_OF_TITLE,
    MATCH_IN_TITLE,
    MATCH_ELSEWHERE,
    MATCH_NONE
} Match;

// Each word of the search must begin a word of the title or of `more`. Letter case, accents and
// punctuation make no difference.
Match search_match(const Search *search, const char *title, const char *more);
