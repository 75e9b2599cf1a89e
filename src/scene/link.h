// A link carries a whole document after its "#", where no server sees it:
//
//     leadshot.html#slide=3&embed=arena&lang=de&open=eNqrVipLLSrOzM9Ts...
//
// `open` is the document's JSON, packed as scene/packed.h describes. It
// comes last and ends in a checksum, so a link that has lost its end is known to have.
#pragma once

#include "base/text.h"
#include "base/words/language.h"

enum { LINK_MAX_CHARACTERS = 100000, LINK_MAX_JSON_BYTES = 2 << 20 };
// Google Classroom takes a link of 2,024 characters, and Teams about 2,048.
enum { LINK_SHORT_CHARACTERS = 2000 };
#define LINK_USUAL_BASE "leadshot.html"

typedef struct Link {
    Text json;                // a scene or a lesson
    int slide;                // the one to start at, from 1; 0 when not given
    Label embed;              // the panel to show alone; empty for the whole program
    const Language *language; // for writing only; NULL leaves it to the reader
} Link;

// Appends the link. `base` is the page's address, of which any "#" and what follows is dropped.
// Refuses a document that is past the limits.
bool link_write(const Link *link, const char *base, Text *address, Error *error);
// What to tell someone whose link is too long for some services; empty for a short one.
Sentence link_warning(const char *address);
// Appends HTML that shows the address in a frame of this size.
void link_write_frame(const char *address, const char *title, int width, int height, Text *html);

// Whether the text is meant as a link, broken or not.
bool link_recognise(const char *text);
// The language that a link names, even if the rest of it is damaged or missing. NULL for none, or
// one that the program does not speak.
const Language *link_language(const char *text);
// Takes a link as mail and chat leave it: wrapped, quoted, with a full stop after it, or
// percent-encoded inside another address. On success link->json is to be freed; it is not yet known
// to be JSON.
bool link_read(const char *text, Link *link, Error *error);
