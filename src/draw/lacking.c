// A letter is named by its number too, since the warning may be drawn in the fonts that lack it.
#include "draw/lacking.h"

#include "base/utf8.h"
#include "base/words/words.h"

void lacking_add(Lacking *lacking, uint32_t code) {
    for (int i = 0; i < min_int(lacking->count, LACKING_NAMED); i++)
        if (lacking->codes[i] == code)
            return;
    if (lacking->count < LACKING_NAMED)
        lacking->codes[lacking->count] = code;
    lacking->count = min_int(lacking->count + 1, LACKING_NAMED + 1);
}

Sentence lacking_warning(const Lacking *lacking) {
    if (lacking->count == 0)
        return (Sentence){0};
    Text letters = {0};
    for (int i = 0; i < min_int(lacking->count, LACKING_NAMED); i++) {
        const uint32_t code = lacking->codes[i];
        const bool control = code < 0xA0;
        text_add(&letters, "%s%s%sU+%04X", i > 0 ? ", " : "", control ? "" : utf8_encode(code).text,
                 control ? "" : " ", (unsigned)code);
    }
    text_add(&letters, "%s", lacking->count > LACKING_NAMED ? ", …" : ".");
    const Sentence warning =
        say_plain("The fonts lack these letters, which are drawn as boxes: {letters}",
                  AS_TEXT("letters", letters.bytes));
    text_free(&letters);
    return warning;
}
