// Opening, saving and capturing, with their commands.
#pragma once

#include "app/core/app.h"
#include "render/pixels.h"

// Opens any file that the program can read. A failure leaves everything as it was.
bool files_open(App *app, const char *path, Error *error);
// The same, closing any dialog; a failure becomes a notice.
void files_drop(App *app, const char *path);
// Takes pasted or dropped text, which is a scene or a log, in the same way.
void files_take_text(App *app, const char *pasted);
// Offers the work that the last run left unsaved, if there is any.
void files_offer_unsaved(App *app);
// Saves the picture that WindowRequests.capture asked for.
void files_captured(App *app, Pixels pixels);
