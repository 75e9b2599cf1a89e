// The display list: five primitives, in interface units, that the window and every file format
// play alike. Geometry is cut to the clip as it is added, so a player never sees a coordinate
// that is huge or not finite.
#pragma once

#include "base/common.h"
#include "draw/lacking.h"
#include "draw/rect.h"

// Not premultiplied.
typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

typedef enum Face {
    FACE_REGULAR,
    FACE_BOLD,
    FACE_MONO,
    FACE_ITALIC, // only for the letters of formulas
    FACE_COUNT
} Face;

typedef struct Font {
    Face face;
    double size; // of the em
} Font;

// How wide text is. Layout knows nothing else about fonts.
typedef struct Measure Measure;
struct Measure {
    double (*width)(Measure *measure, Font font, const char *text, int length);
    Lacking lacking; // of all that it has measured
};

typedef enum DrawKind { DRAW_POLYLINE, DRAW_FILL, DRAW_TEXT, DRAW_IMAGE, DRAW_CLIP } DrawKind;

// Borrowed until the list has been played. Drawn without smoothing.
typedef struct Image {
    const Colour *pixels;
    int width, height;
    uint64_t revision; // with `pixels`, tells a player whether its copy is still good
} Image;

typedef struct DrawItem {
    DrawKind kind;
    Colour colour;
    int first, count; // a polyline's or fill's points, or a text's bytes (a NUL follows them)
    double width;     // a polyline's; its joins and ends are round
    bool closed;
    double corner; // above 0 when the points are just `box` with corners this round
    Font font;
    Vec2 origin; // a text's left end, on the baseline
    Rect box;    // a text's or a polyline's extent, an image's place, or the clip from here on
    Image image;
    const char *layer; // or NULL
} DrawItem;

enum { DRAW_MAX_CLIPS = 16 };

// Starts as {0}; draw_begin reuses its memory.
typedef struct DrawList {
    DrawItem *items;
    Vec2 *points;
    char *letters;
    int item_count, point_count, letter_count;
    int item_capacity, point_capacity, letter_capacity;
    Vec2 size;
    Colour background;
    Measure *measure;
    bool muted;        // nothing is added: for a pass that only handles input
    const char *layer; // of what is added now
    // For print. draw_begin sets both to 0, which is for a screen.
    double millimetres;             // to a unit
    double least_text;              // smaller text is measured and drawn at this size
    struct HeldLabels *held_labels; // its owner's, in an animated sweep; else NULL
    Rect clips[DRAW_MAX_CLIPS];
    int clip_depth;
} DrawList;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

void draw_begin(DrawList *list, Vec2 size, Colour background, Measure *measure);
void draw_free(DrawList *list);

// A point that is not finite breaks the line. A single point is a dot.
void draw_polyline(DrawList *list, const Vec2 *points, int count, double width, Colour colour);
void draw_outline(DrawList *list, const Vec2 *points, int count, double width, Colour colour);
// The polygon must be convex; it may wind either way.
void draw_fill(DrawList *list, const Vec2 *points, int count, Colour colour);
// One line of text, centred vertically on `at`. Returns its box. Any text may hold formulas, which
// are typeset: see base/words/notation.h.
Rect draw_text(DrawList *list, Vec2 at, Align align, Font font, Colour colour, const char *text);
// The same, when the width is already known.
Rect draw_text_measured(DrawList *list, Vec2 at, Align align, Font font, Colour colour,
                        const char *text, double width);
void draw_image(DrawList *list, Rect box, Image image);
// What follows belongs to this layer, which an SVG makes a group. NULL is none. The name is
// borrowed, and must do as an XML name.
static inline void draw_layer(DrawList *list, const char *name) {
    list->layer = name;
}
void draw_push_clip(DrawList *list, Rect box);
void draw_pop_clip(DrawList *list);

// Of a polyline's or a fill's points.
Rect draw_bounds(const DrawList *list, const DrawItem *item);
Rect draw_clip(const DrawList *list);
// The font as it will be drawn.
static inline Font draw_font(const DrawList *list, Font font) {
    return (Font){font.face, font.size < list->least_text ? list->least_text : font.size};
}
double draw_text_width(const DrawList *list, Font font, const char *text);
// Of its first `length` bytes.
double draw_part_width(const DrawList *list, Font font, const char *text, int length);
