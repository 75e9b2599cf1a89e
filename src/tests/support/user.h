// A user at the interface: real SDL events and a clock go into the real app, and controls are
// found by name. Each action ends with a frame, so the display list is up to date.
#pragma once

#include "app/core/app.h"
#include "render/files/figure.h"
#include "tests/support/check.h"

#include <SDL.h>

typedef struct User {
    App *app;
    Painter *painter;
    double now;
    Vec2 pointer;
    int presses;   // of the pointer's button, so far
    bool touching; // the pointer is a finger
    bool shift;    // held through whatever follows
} User;

// Opens a preset in a window of this size. `home` may be NULL, to keep nothing.
User user_start(const char *preset, int width, int height, const char *home);
User user_start_with(const Scene *scene, int width, int height, const char *home);
void user_end(User *user);

void user_send(User *user, SDL_Event event);
// Draws again, whether or not anything has changed.
void user_draw(User *user);
// The same, with the slow work that the picture asks for finished.
void user_settle(User *user);
// Lets time pass at 60 frames a second. Returns how many frames were drawn.
int user_wait(User *user, double seconds);

// Whether the control is on the screen, in view or not.
bool user_has(const User *user, const char *control);
// The same, after opening the menu, the fold or All settings if that is where it is.
bool user_seek(User *user, const char *control);
// Its middle in the window, after seeking it and scrolling it into view. Fails the test when there
// is none.
Vec2 user_find(User *user, const char *control);

void user_move(User *user, Vec2 to);
void user_button(User *user, bool down);
void user_click(User *user, const char *control);
void user_double_click(User *user, const char *control);
void user_drag(User *user, const char *control, Vec2 by);
void user_wheel(User *user, double notches);
// A chord as the table of commands writes it: "Ctrl+Shift+Z", "Space", "Enter", "Esc", "PageDown".
void user_press(User *user, const char *chord);
void user_hold(User *user, const char *chord, bool down);
void user_type(User *user, const char *text);
// Clicks a field, replaces what it holds, and presses Enter.
void user_fill(User *user, const char *control, const char *text);
void user_drop(User *user, const char *path);

const Scene *user_scene(const User *user);
bool user_sees(const User *user, const char *text);

#define assert_sees(user, text) check_sees(user, text, __FILE__, __LINE__)
// No clipped or overlapping text; see audit.h.
#define assert_tidy(user, where) check_tidy(user, where, __FILE__, __LINE__)
void check_sees(const User *user, const char *text, const char *file, int line);
void check_tidy(const User *user, const char *where, const char *file, int line);

// Does all the slow work that has been asked for.
void studies_finish(Studies *studies);
