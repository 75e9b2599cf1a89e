// The whole screen: the top bar, the inspector, the page or the slide, a dialog and the notice.
#pragma once

#include "app/model/app_state.h"

void shell_draw(App *app, const Stage *stage);

// In bar.c, along the top: the pages' tabs, and the commands for the whole scene or lesson.
double bar_height(const Ui *ui);
void bar_draw(App *app, const Stage *stage, Rect bar);

// In notice.c. Where the notice goes; with no height when there is none. A phone has no corner to
// spare, so there its room is cut off the top of `screen`.
Rect notice_place(App *app, const Stage *stage, Rect *screen);
void notice_draw(App *app, const Stage *stage, Rect box);

// In presenter.c. What presenting adds: a few controls at the top, and the ink over the screen.
enum { PRESENTER_BAR_HEIGHT = 44 };

// Of the menu and Stop, which a slide has beside its title.
double presenter_controls_width(const App *app);
void presenter_controls(App *app, const Stage *stage, Rect row);
// A scene's name, the switches for its panels, and those controls.
void presenter_bar(App *app, const Stage *stage, Rect bar);
// After all that it lies over. `room` is the screen, whose top stays in reach.
void presenter_ink(App *app, const Stage *stage, Rect room);

// In embed.c. One live panel in place of the whole screen, for a frame in someone else's page.
// Shows the link's panel from here on, or else why it cannot be shown.
void embed_open(App *app, const char *address);
// Call when the window's size has changed.
void embed_fit(App *app);
void embed_draw(App *app, const Stage *stage, Rect screen);
