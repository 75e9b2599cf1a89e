// Puts labels beside the things they name. A label never covers other text or a blocked box, and
// prefers a place that no line crosses; a line that must pass behind it is cut there. One that has
// no place is left out, so the bold ones choose before the quiet ones. An author's own words wrap,
// and are never left out.
//
// No place is remembered from one picture to the next. Labels hold still in an animation because
// those that stay are placed by what is expected at any moment, and the rest keep to one side.
// A sweep is the exception; see draw/held_labels.h.
#pragma once

#include "base/text.h"
#include "draw/list.h"

enum { LABELS_MAX = 64, LABELS_MAX_BLOCKS = 640, CROWD_COLUMNS = 192, CROWD_ROWS = 128 };
// The places that a label may take: directions from its anchor, and distances.
enum { LABEL_TURNS = 16, LABEL_RINGS = 6 };

typedef struct Tag {
    Vec2 anchor;
    double clearance; // how far from the anchor the thing itself reaches
    Vec2 side;        // the preferred direction
    Colour colour;
    Label title;
    Label note;          // a quieter second line, or empty
    bool quiet;          // the title is not bold
    bool stays;          // its anchor is the same at every moment
    bool loose;          // it is about no one place, so no line ties it to its anchor
    const char *meaning; // for the owner, who may explain the label
    const char *name;    // by which an author changes it (scene/label.h), or NULL
    const char *words;   // an author's own, in place of the title and the note; or NULL
    int shot;            // for the owner: of which of several shots it speaks, from 1; or 0
    Vec2 shift;          // unless it is 0, the label stands this far from `home`, whatever is there
    // Set by labels_draw
    Rect place; // empty when it is left out
    Vec2 home;  // the middle of its first choice of place
} Tag;

// How much lies in each cell of a coarse grid over the box.
typedef struct Crowd {
    uint8_t weight[CROWD_ROWS][CROWD_COLUMNS];
} Crowd;

typedef enum Pace {
    PACE_STILL,   // a picture by itself: each label takes the best place
    PACE_PAUSING, // an animation, between two movements
    PACE_MOVING
} Pace;

typedef struct Labels {
    Rect box;
    int first_item; // lines drawn from here on are avoided
    double size;    // of a title's type
    Pace pace;
    int tag_count, block_count;
    Tag tags[LABELS_MAX];
    Rect blocks[LABELS_MAX_BLOCKS];
    Crowd expected;
} Labels;

void labels_begin(Labels *labels, const DrawList *list, Rect box);
// Something is there in this picture.
void labels_block(Labels *labels, Rect box);
bool labels_free(const Labels *labels, Rect box);
// Something is there at some moment. A point that is not finite breaks the line.
void labels_expect(Labels *labels, Rect box);
void labels_expect_line(Labels *labels, const Vec2 *points, int count);
// A line that is better covered than gone far out of the way for.
void labels_expect_faint_line(Labels *labels, const Vec2 *points, int count);
// How much of what is expected lies under a box; 0 when nothing does.
int labels_crowding(const Labels *labels, Rect box);
// Takes the place for a card along the edges where it hides the least of what is expected, and of
// equal places the one nearest to a point.
Rect labels_claim(Labels *labels, Vec2 size, Vec2 near);
// The place that it would take, which is not free only if none is.
Rect labels_card_place(const Labels *labels, Vec2 size, Vec2 near);

void labels_add(Labels *labels, Tag tag);
// With a clear `note_colour`, each note has the colour of its title.
void labels_draw(Labels *labels, DrawList *list, Colour note_colour);
