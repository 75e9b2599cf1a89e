// The left-hand side of the Export dialog: what to draw, and how.
#pragma once

#include "app/export/drawing.h"
#include "app/state/editor.h"

typedef enum Product {
    PRODUCT_PNG,
    PRODUCT_SVG,
    PRODUCT_PDF,
    PRODUCT_GIF, // from here on, a product shows several moments
    PRODUCT_FRAMES,
    PRODUCT_STRIP,
    PRODUCT_COUNT
} Product;

typedef struct Choices {
    FigureLayout layout; // its strip is kept even while another product is chosen
    Product product;
    Error refused; // the last thing typed, if it would not do
} Choices;

static inline bool choices_animated(const Choices *choices) {
    return choices->product == PRODUCT_GIF || choices->product == PRODUCT_FRAMES;
}

// The layout that the chosen product uses.
FigureLayout choices_layout(const Choices *choices);
// `drawing` shows the choices as they were, and is NULL when they will not do. Returns whether
// they, the moment or the locks in the scene's view, have changed.
bool choices_view(Editor *editor, Choices *choices, Drawing *drawing, Rect *room);
