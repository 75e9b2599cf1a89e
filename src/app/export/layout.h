// All that is chosen about a figure besides its scene.
#pragma once

#include "draw/theme.h"
#include "view/figure/figure.h"

// A moment of the timeline, as it is asked for.
typedef struct Cue {
    bool set;
    int step;
    double frame;
} Cue;

// A key that runs from one value to another. They are kept as typed, so that units can be given.
typedef struct Sweep {
    Name key; // empty for none
    Name from, to;
} Sweep;

// What an animation plays: the timeline from `start` to `end`, or else a sweep at one moment.
// With `shots`, the sweep is one still picture: a fan.
typedef struct Film {
    Cue start, end;
    double seconds; // 0 for the timeline's own pace
    Sweep sweep;
    int shots;
} Film;

enum { FILM_MAX_SECONDS = 600, FAN_USUAL_SHOTS = 12 };

typedef struct FigureLayout {
    Panel panel;
    Vec2 size; // before the scale; 0 for the panel's usual size
    SizeUnit unit;
    double scale; // enlarges the same layout; on paper, adds pixels
    double text;  // the smallest, in points; 0 to suit the size
    ThemeKind theme;
    bool transparent;
    Strip strip;
    Film film;
} FigureLayout;

FigureLayout layout_recall(const FigureMemory *memory);
// The framing in `before` is kept, unless the arena is laid out differently now.
FigureMemory layout_memory(const FigureLayout *layout, const FigureMemory *before);
// The size of a PNG: on paper, at 300 to the inch times the scale.
Vec2 layout_pixels(const FigureLayout *layout);
// "85 × 60 mm"
Label layout_size_label(Vec2 size, SizeUnit unit);
// The size in pixels of 1/96 inch, before the scale.
Vec2 layout_room(const FigureLayout *layout);
// Those pixels to a layout unit. Refuses a size that cannot hold the panel, and names one that can.
bool layout_zoom(const FigureLayout *layout, const Stage *stage, double *zoom, Error *error);
// Whether its text has a least size, which it has on paper or when one is asked for.
static inline bool layout_holds_text(const FigureLayout *layout) {
    return layout->unit == SIZE_MILLIMETRES || layout->text > 0;
}

typedef enum Product {
    PRODUCT_PNG,
    PRODUCT_SVG,
    PRODUCT_PDF,
    PRODUCT_GIF, // from here on, a product shows several moments
    PRODUCT_FRAMES,
    PRODUCT_STRIP,
    PRODUCT_FAN,
    PRODUCT_COUNT
} Product;

// What is chosen in the Export dialog.
typedef struct Choices {
    FigureLayout layout; // its strip is kept even while another product is chosen
    Product product;
    bool more;     // the choices that few need are on show
    Error refused; // the last thing typed, if it would not do
} Choices;

static inline bool choices_animated(const Choices *choices) {
    return choices->product == PRODUCT_GIF || choices->product == PRODUCT_FRAMES;
}

// The layout that the chosen product uses.
FigureLayout choices_layout(const Choices *choices);

// Reads "bullet.speed=8:5".
bool sweep_parse(const char *text, Sweep *sweep, Error *error);
bool layout_check_text(double points, Error *error);
bool film_check_shots(double shots, Error *error);
bool film_check_seconds(double seconds, Error *error);
