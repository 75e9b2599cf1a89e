// Finds a message's translation in a catalogue, which has one of two forms. A translator tries out
// gettext's own .mo file. The built-in ones are packed by src/scripts/languages/pack.pl, which
// keeps only a hash of each English text, and so halves what a language adds to the page.
#pragma once

#include "base/asset.h"
#include "base/common.h"

// Whether a file from outside the program is a whole .mo file.
bool catalogue_is_mo(const Asset *file);
// NULL when the catalogue lacks it.
const char *catalogue_find(const Asset *file, const char *message);
