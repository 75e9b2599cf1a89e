// Any text is refused, or is a finite number that reads the same once it is written out.
#include "base/number.h"
#include "base/words/typed.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Units scenes[] = {units_make(0, 0, AXES_SCREEN), units_make(3, 3, AXES_COMPASS)};
    Text text = fuzz_text(data, size);
    for (int i = 0; i < COUNT(scenes) * DIM_COUNT; i++) {
        const Units *units = &scenes[i / DIM_COUNT];
        const Dimension dimension = (Dimension)(i % DIM_COUNT);
        Typed typed, again;
        Error error = {0};
        if (!typed_read(units, dimension, text.bytes, &typed, &error)) {
            fuzz_check_refusal(&error);
            continue;
        }
        fuzz_require(isfinite(typed.shown));
        fuzz_require(typed_read(units, dimension, number_exact(typed.shown).text, &again, &error));
        fuzz_require(again.shown == typed.shown);
    }
    text_free(&text);
    return 0;
}
