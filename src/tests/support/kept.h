// What the store holds in the folder "home", and windows that share it.
#pragma once

#include "tests/support/user.h"

#define KEPT_HOME "home/"

// Makes the folder, and opens the first scene.
User kept_start(void);
int kept_count(WorkKind kind);
// The file of the newest piece of work of that kind, after skipping `older` of them.
Sentence kept_path(WorkKind kind, int older);
// Whether any file of that kind has this text in it.
bool kept_holds(WorkKind kind, const char *text);

// Makes every write to a file fail, or work again.
void kept_fail_writes(bool failing);
// Ends the window with no chance to write anything.
void user_crash(User *user);
// The place, as a page would put it in its tab's history. To be freed.
Text user_place(User *user);
// As a page that is reloaded, and as one whose user goes back or forward to a place.
void user_reload(User *user);
void user_return(User *user, const Text *place);
