// Any text is refused, or gives each level 0 to 3 stars; and a star written into it reads back.
#include "study/play/game.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Lesson lesson;
    if (lesson.count == 0)
        lesson = lesson_builtin_levels();
    Text text = fuzz_text(data, size), json = {0};
    int stars[MAX_SLIDES] = {0}, again[MAX_SLIDES] = {0};
    Error error = {0};
    if (!stars_read(text.bytes, size, &lesson, stars, &error))
        fuzz_check_refusal(&error);
    stars[0] = LEVEL_ROUNDS;
    stars_write(text.bytes, size, &lesson, stars, &json);
    fuzz_require(stars_read(json.bytes, (size_t)json.length, &lesson, again, &error));
    for (int i = 0; i < lesson.count; i++)
        fuzz_require(again[i] == stars[i] && stars[i] >= 0 && stars[i] <= LEVEL_ROUNDS);
    text_free(&json);
    text_free(&text);
    return 0;
}
