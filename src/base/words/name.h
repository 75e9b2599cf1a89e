// A scene's names with their articles. English has two forms, "the" and "a". Another language
// lists its own for each built-in name, and says under "*" what any other name gets:
//
//     boat    Boot|der=das Boot|dem=dem Boot|des=des Bootes
//     *       *|der=*|dem=*|des=von *
#pragma once

#include "base/text.h"

// `form` is empty for the name alone. False when the language has no such form.
bool name_in_form(const char *name, const char *form, Label *text);
// The name alone, in the present language.
Label name_shown(const char *name);
// A default name that is typed in the present language is kept in English, as it was at first.
const char *name_to_keep(const char *typed);
// With a capital first letter.
Label name_capitalised(const char *text);
