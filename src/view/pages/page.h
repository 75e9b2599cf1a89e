// The pages. Each is a PageType in its own files, and a row in page.c.
#pragma once

#include "view/figure/figure.h"
#include "view/inspector/form.h"

typedef struct PageType {
    // Everything beside the inspector. It starts with room_share.
    void (*view)(Ui *ui, const Stage *stage, Rect box);
    // Its rows at the top of the inspector; NULL for none.
    void (*section)(Form *form);
    // Its timeline, given that of the selected solver; NULL to keep that one.
    Timeline (*timeline)(Studies *studies, Timeline single);
    // What it says of the present moment.
    Sentence (*sentence)(const Stage *stage);
    // Its picture with no words, as a slide shows it; NULL when that is made of the usual panels.
    void (*picture)(Ui *ui, const Stage *stage, Rect box, bool with_arena);
    // The same with its words, for a page whose sentence depends on the room that it is drawn in.
    void (*figure)(Ui *ui, const Stage *stage, Rect box);
    Panel panel;       // that `render --panel` knows it by; PANEL_FIGURE for none
    bool own_section;  // its section is the whole inspector
    bool many_solvers; // so there is no one method to choose
    bool timeless;     // nothing moves on it
    bool apart;        // it shows the game and not the scene, so it has no inspector
} PageType;

extern const PageType explore_page, beside_page, play_page, race_page, map_page;

const PageType *page_type(Page page);
static inline const PageType *page_of_view(const View *view) {
    return view_shows_two(view) ? &beside_page : page_type(view->page);
}
static inline const PageType *stage_page(const Stage *stage) {
    return page_of_view(&stage->scene->view);
}
// Whether the view's page is made of the usual panels: the arena, the plots, the steps, the code.
bool page_has_panels(const View *view);

// These ask the page that the view names.
void page_view(Ui *ui, const Stage *stage, Rect box);
Timeline page_timeline(const Scene *scene, Studies *studies, Timeline single);
// For the map, ask after it has been drawn.
Sentence page_sentence(const Stage *stage);
// Cuts a figure's caption off the bottom of the box: the scene's own, or else `text`.
void page_caption(Ui *ui, const Stage *stage, Rect *box, const char *text);
