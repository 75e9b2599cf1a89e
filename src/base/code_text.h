// Code as editors, word processors and on-screen keyboards really hand it over.
#pragma once

#include "base/text.h"

enum { CODE_INDENT = 2 };

// Appends the text as UTF-8 with plain line ends, spaces for tabs and nothing invisible. Bytes that
// are not UTF-8 are read as Windows-1252. Outside comments, curly quotes, dashes and other typeset
// signs become the ones that Lua knows.
void code_text_clean(const char *text, Text *out);
