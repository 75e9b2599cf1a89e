// The code panel shows the code that runs: a marked region of an embedded source file.
//
// A region lies between the lines "// shown: NAME" and "// end shown". Lines that start with
// "TRACE_" are hidden, and the indent common to the rest is removed.
#pragma once

#include "base/text.h"

enum { LISTING_MAX_LINES = 40 };

typedef struct Listing {
    Label title; // the file's name
    int count;
    Label lines[LISTING_MAX_LINES];
    int source_lines[LISTING_MAX_LINES];
    int end_line; // of the closing mark; 0 when the file has no such region
} Listing;

// `region` may be NULL for the file's first.
void listing_read(const char *asset, const char *region, Listing *listing);
// The shown line that a trace call on `source_line` follows, or −1 when it is outside the region.
int listing_row(const Listing *listing, int source_line);
