// The place as text, for a tab's history. It holds the open documents whole, so a reload or Back
// needs neither the store nor the link or the file that they came from.
#pragma once

#include "app/model/app_state.h"

// Appends it. Returns whether the user has gone to another place since the last time.
bool history_write(App *app, Text *text);
// After a reload, all is as it was. Back and Forward keep later changes to a document that is still
// in hand, and never seat a pupil, since someone else may be at the device by then.
void history_restore(App *app, const char *text, bool reloaded);
