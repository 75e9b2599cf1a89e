// What a pupil hands in: a name and every attempt, and no marks. As a file or as pasted text it is
//
//     Homework: A first lead
//     Name: Ada
//
//     leadshot-answers:
//     eNqrVipLLSrOzM9Ts...
//     .
//
// Only the packed letters are read (scene/packed.h). They hold JSON:
//
//     {"version": 2, "homework": "5f0c2a91", "title": "A first lead", "name": "Ada", "allowed": 3,
//      "choices": "811c9dc5", "answers": "0b7e44d2",
//      "attempts": [{"slide": 2, "number": 80}, {"slide": 3, "round": 1, "fire": 12.5}]}
#pragma once

#include "study/play/puzzle.h"

enum { HANDIN_VERSION = 2, HANDIN_MAX_NAME_BYTES = 150, HANDIN_MAX_ATTEMPTS = 2000 };
// Frames of dodging, over all attempts.
enum { HANDIN_MAX_FRAMES = 40000 };
enum { HANDIN_MAX_TEXT_BYTES = 4 << 20, HANDIN_MAX_JSON_BYTES = 2 << 20 };

// A choice is a MOVE_NUMBER, from 0. A try at a question is in the scene's units.
typedef struct Attempt {
    int slide, round; // both from 0
    PlayMove move;
} Attempt;

// Starts as {0}.
typedef struct Handin {
    Label homework;         // see paper_code
    Label choices, answers; // digests of the lesson's, for paper_answers; empty in version 1
    Label title, name;
    Attempt *attempts; // in the order that they were made
    int count, capacity;
    int frames;
    int version;   // that it was read as, which says how to read its code; 0 for a new one
    int allowed;   // attempts at each question; 0 in version 1, which did not say
    bool unfolded; // begun in version 1, which drew numbers from the unfolded name, and in other
                   // streams
} Handin;

void handin_free(Handin *handin);
// With single spaces between its words, and no control characters.
Label handin_tidied(const char *text);
// Tidies a name as it was typed, and refuses one that is empty or too long.
bool handin_name(const char *typed, Label *name, Error *error);
// Takes the move, and frees one that is past the limits.
bool handin_add(Handin *handin, Attempt attempt, Error *error);
// The form of the name from which its numbers are drawn.
Sentence handin_key(const Handin *handin);
// Appends the attempts of `other` that `handin` lacks. Both must be one pupil's work at one
// homework. It refuses attempts that were made on other numbers.
bool handin_merge(Handin *handin, const Handin *other, Error *error);
// Whether the attempt is only the start of a run whose whole record follows.
bool handin_superseded(const Handin *handin, int index);
// Whether `later` has all the attempts of `earlier`, and perhaps more after them.
bool handin_continues(const Handin *later, const Handin *earlier);

void handin_write(const Handin *handin, Text *text);
// Where the next hand-in starts in a text that may have several, or NULL.
const char *handin_find(const char *text);
// Reads the first in the text. On success `handin` is overwritten with a new one, to be freed.
bool handin_read(const char *text, Handin *handin, Error *error);
// The same from the JSON within it.
bool handin_read_json(const Text *json, Handin *handin, Error *error);

// Pupils' names. Two spellings are one pupil when they differ only in letter case, in how an accent
// is encoded, or in the style of an apostrophe or a dash.

// The form that all spellings of a name share: Unicode's NFKC_Casefold, with plain punctuation.
Sentence name_fold(const char *name);
bool name_same(const char *a, const char *b);
// Alphabetical order, in which É comes with E. It is 0 only for one pupil.
int name_compare(const char *a, const char *b);
