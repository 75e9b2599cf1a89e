// What a mistake most likely was, from the script's text. Private to this folder.
#pragma once

#include "script/error.h"

// Gives the error better words where it comes of another language's habit, of something that
// scripts lack, or of a name of the script's own that hides a given one.
void advice_add(ScriptError *error, const char *text, ScriptRole role);
// Whether the text counts on this global having no value at times: it sets it, or tests for that.
bool advice_expects_nil(const char *text, const char *name);
