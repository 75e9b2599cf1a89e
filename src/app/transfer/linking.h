// What is on show, into a link and out of one. scene/link.h has the format.
#pragma once

#include "app/navigation/navigator.h"
#include "scene/link.h"
#include "view/figure/figure.h"

// Reads the name of a panel that can be embedded.
bool linking_panel(const char *name, Panel *panel, Error *error);

// Opens the link's scene or lesson. A failure leaves everything as it was.
bool linking_open(Navigator *navigator, const char *address, Error *error);
// Opens its scene, made to suit the panel that it names.
bool linking_open_panel(Navigator *navigator, const char *address, Panel *panel, Error *error);

// Copies a link to the open lesson, or else to the scene. Each tells the user how it went.
void linking_copy(Classroom *room);
// The same for any link, whose JSON it frees.
void linking_copy_link(Notices *notices, Link *link, const char *done);
// Copies HTML that shows the scene as a live figure.
void linking_copy_embed(Classroom *room);
