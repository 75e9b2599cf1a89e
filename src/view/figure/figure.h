// A panel, or the composed figure, laid out for its own size and with no controls.
#pragma once

#include "base/error.h"
#include "view/kit/stage.h"

enum { STRIP_MAX_STEPS = 12 };
// Layout units. Where text has a least size, this is it.
enum { FIGURE_LEAST_TEXT = 12 };

// Steps to draw side by side. With none, the figure is of one moment.
typedef struct Strip {
    int count;
    int steps[STRIP_MAX_STEPS];
} Strip;

// Reads a list such as "1,3,6" or "1 3 6".
bool strip_parse(const char *text, Strip *strip, Error *error);

// Changes a scene into one that has this panel: its page is opened, the bdif and roots plots get
// a single shot, and the roots plot gets a quadratic.
void figure_adapt(Scene *scene, Panel panel);
// The same for a fan: single shots, seen from above the ground.
void figure_adapt_to_fan(Scene *scene);
// Refuses a panel that this scene does not have as it is.
bool figure_offers(const Stage *stage, Panel panel, Error *error);
// Which of the two things that can be locked the panel shows.
bool figure_has_camera(const Stage *stage, Panel panel);
bool figure_has_axes(const Stage *stage, Panel panel);

// Pixels, for when no size is asked for. `cells` is the length of the strip, or 0.
Vec2 figure_usual_size(const Stage *stage, Panel panel, int cells);
// Pixels to a layout unit at this size. A large figure gets larger type and not just more room;
// one too small for the panel's layout is that layout in miniature.
double figure_zoom(const Stage *stage, Panel panel, int cells, Vec2 size);

// The least room in layout units that holds it, laid out as it would be in this much.
Vec2 figure_tightest(const Stage *stage, Panel panel, int cells, Vec2 room);

void figure_view(Ui *ui, const Stage *stage, Panel panel, Rect box);
void figure_strip(Ui *ui, const Stage *stage, Panel panel, const Strip *strip, Rect box);

// What a swept figure is headed with: the key, and this value or a fan's first and last.
Sentence figure_swept_heading(const Stage *stage, double value);
// Appends alt text: the author's own, or else what is drawn and what is going on. `drawn` has the
// words of the picture, and may be NULL.
void figure_describe(const Stage *stage, Panel panel, const Strip *strip, const Lettering *drawn,
                     Text *out);
