// What is entered in a field for a number. The user sees and types it in the present language, and
// the rest of the program has it as a file would, so nothing that reads or keeps it knows
// languages.
#pragma once

#include "base/text.h"

// In German, "1,234 Knoten" becomes "1.234 knots". "1.234" could be a thousand there, so it becomes
// "1,234", which every reader refuses for that reason.
Sentence entry_from_language(const char *text);
// With the language's decimal mark.
Sentence entry_in_language(const char *text);
