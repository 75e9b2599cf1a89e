// A small picture for each preset and template, drawn by the views that show the scene itself.
// Reading one asks for it, and the owner makes what has been asked for, a slice at a time.
#pragma once

#include "draw/theme.h"
#include "platform/clock.h"
#include "scene/preset.h"

typedef struct Thumbnails Thumbnails;

Thumbnails *thumbnails_new(void);
void thumbnails_free(Thumbnails *thumbnails);

// Call before drawing a picture of the screen, so that work stops once nothing shows it.
void thumbnails_forget_asks(Thumbnails *thumbnails);
// Draws it if it has been made in this theme, and otherwise asks for it.
void thumbnails_draw(Thumbnails *thumbnails, DrawList *list, const Theme *theme,
                     const Preset *preset, Rect box);
// Whether any has been asked for and is not yet made.
bool thumbnails_waiting(const Thumbnails *thumbnails);
// Does some of that work, however near the deadline is.
void thumbnails_advance(Thumbnails *thumbnails, Deadline deadline);
