// Where the user's files are, and how they get there. Ints are 0 or an errno value.
#pragma once

#include "platform/storage.h"

// The user's own folder, or NULL.
const char *places_home(void);
// Where a relative path starts.
void places_working(char path[STORAGE_MAX_PATH]);

// The address of the page that the program is running in; empty elsewhere.
void places_address(char address[STORAGE_MAX_PATH]);

// Gives a finished file its name. A disk renames it, and a page hands it over as a download.
int places_deliver(const char *finished, const char *path);

// Asks for a file with one of these endings, as in ".json,.png". It arrives later, as a dropped
// file.
void places_pick(const char *endings);
