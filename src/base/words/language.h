// The language that the program speaks. A message is known by its English text, and a language is
// a gettext catalogue that is built in. docs/translating.md has the rules for writing messages.
#pragma once

#include "base/number.h"
#include "base/words/catalogue.h"

typedef struct Language {
    const char *code;       // "de"
    const char *name;       // as its speakers write it
    const Asset *catalogue; // see catalogue.h; NULL for English
} Language;

// NULL past the last. The first is English.
const Language *language_at(int row);
// Takes a code with or without a country: "de", "de-AT", "de_CH.UTF-8". NULL when there is none.
const Language *language_find(const char *code);

// Each thread has its own, which starts as English.
const Language *language_now(void);
// Returns the language before, so that one piece of text can be written in another.
const Language *language_use(const Language *language);

// The message in the present language, or in English if the catalogue lacks it. NULL stays NULL.
// Templates need no call: the formatter translates them.
const char *tr(const char *message);
// The same for a text that is also data, such as a unit's name or a built-in lesson's title. It
// returns `text` itself when there is no translation.
const char *tr_in(const char *context, const char *text);

// These mark a text for src/scripts/messages, where it is not written in a call that translates it.
#define N_(text) text
// For an English word with more than one sense. Only tr and the formatter take the context off.
#define NC_(context, text) context "\004" text
// For tr_in.
#define N_IN(context, text) text
// Stays as it is in every language: part of a file format, an id, or code.
#define VERBATIM(text) text

bool language_has_decimal_comma(void);
// The number with the language's decimal mark. The formatter does this itself.
Number language_number(Number number);
