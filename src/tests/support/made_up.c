#include "tests/support/made_up.h"

#include "tests/support/scratch.h"

static Text catalogue;
static Asset catalogue_file;
const Language made_up = {"xx", "Madë", &catalogue_file};

int made_up_begin(void **state) {
    scratch_enter(state);
    Text printed = scratch_run(SOURCE_DIR "/src/scripts/messages made-up made-up.mo");
    text_free(&printed);
    catalogue = scratch_read("made-up.mo");
    catalogue_file = (Asset){"made-up.mo", catalogue.bytes, (size_t)catalogue.length};
    return !catalogue_is_mo(&catalogue_file);
}

int made_up_end(void **state) {
    language_use(language_at(0));
    text_free(&catalogue);
    return scratch_leave(state);
}
