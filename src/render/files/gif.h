// A looping animated GIF, fed a frame at a time so that the caller can show progress. It is made in
// memory: to cancel, free it.
#pragma once

#include "render/files/figure.h"

typedef struct Gif Gif;

// Frames are list->size × scale pixels.
Gif *gif_begin(Painter *painter, double scale);
// Shows the list for `seconds`, at least 0.02; the file's hundredths never drift from the sum.
// Every frame has the size of the first. If the first's background has alpha 0 the GIF is
// transparent; a GIF has no partial transparency, so soft edges are blended with the background's
// red, green and blue.
bool gif_add(Gif *gif, const DrawList *list, double seconds, Error *error);
// Appends the file to `bytes`. It needs a frame at least, and must still be freed.
bool gif_finish(Gif *gif, Text *bytes, Error *error);
void gif_free(Gif *gif);
