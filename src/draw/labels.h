// Puts labels beside the things they name. A label never covers other text or a blocked box, and
// prefers a place that no line crosses. One that has no such place is left out, so the bold ones
// choose before the quiet ones.
#pragma once

#include "base/text.h"
#include "draw/list.h"

enum { LABELS_MAX = 64, LABELS_MAX_BLOCKS = 640 };

typedef struct Tag {
    Vec2 anchor;
    double clearance; // how far from the anchor the thing itself reaches
    Vec2 side;        // the preferred direction
    Colour colour;
    Label title;
    Label note; // a quieter second line, or empty
    bool quiet; // the title is not bold
} Tag;

typedef struct Labels {
    Rect box;
    int first_item; // lines drawn from here on are avoided
    Colour halo;    // behind a label that a line must cross; none unless it is set
    int tag_count, block_count;
    Tag tags[LABELS_MAX];
    Rect blocks[LABELS_MAX_BLOCKS];
} Labels;

void labels_begin(Labels *labels, const DrawList *list, Rect box);
void labels_block(Labels *labels, Rect box);
bool labels_free(const Labels *labels, Rect box);
void labels_add(Labels *labels, Tag tag);
void labels_draw(Labels *labels, DrawList *list, Colour note_colour);
