// What part of its subject a picture shows, and panning and zooming it. The window's plots and the
// Export dialog's preview move a framing in the same way, and keep it in the same keys of the view.
#pragma once

#include "view/kit/lens.h"
#include "view/kit/plot.h"

typedef enum FramingKind {
    FRAMING_CAMERA, // the arena's: the world, with y down
    FRAMING_AXES,   // the gap plot's
    FRAMING_SPAN    // any other plot's: shares of its whole width. Its height fits by itself.
} FramingKind;

typedef struct Framing {
    FramingKind kind;
    Rect area;
    Range x, y;
} Framing;

enum { MAX_FRAMINGS = 4, FRAMING_KEYS = 4 };

// Those of one figure.
struct Framings {
    Framing at[MAX_FRAMINGS];
    int count;
};

typedef struct FramingKey {
    const char *key; // NULL past the last
    double value;
} FramingKey;

Framing framing_of_lens(const Lens *lens);
// A drag of the touched control pans, and the wheel or a pinch zooms. True when it moved.
bool framing_move(Ui *ui, Touch touch, Framing *framing);
FramingKey framing_key(const Framing *framing, int index);
// Tells a figure's owner what has been drawn where.
void framing_note(const Stage *stage, Framing framing);
// Notes it, and in the window asks for what `touch` and the wheel do to it.
void framing_follow(Ui *ui, const Stage *stage, Touch touch, Framing framing);
// A plot's background, as a control; nothing in a figure, or while the class is guessing.
Touch framing_touch(Ui *ui, const Stage *stage, const char *name, Rect area);

// The view's shares of a plot's width, and that part of a range.
Range span_shares(const View *view);
Range span_of(const Stage *stage, Range whole);
// framing_follow for such a plot, with a button in its head that shows all of it again.
void span_follow(Ui *ui, const Stage *stage, Touch touch, const Plot *plot);
