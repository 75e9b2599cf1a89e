// Any bytes are refused, or are a lesson that saves and opens again as the same.
#include "scene/lesson/lesson.h"
#include "tests/fuzz/fuzz.h"

static void check_round_trip(const Lesson *lesson) {
    Text first = {0}, second = {0};
    Lesson again;
    Error error;
    lesson_write(lesson, &first);
    fuzz_require(utf8_valid(first.bytes) && lesson_recognise(first.bytes));
    fuzz_require(lesson_read(first.bytes, (size_t)first.length, &again, &error));
    lesson_write(&again, &second);
    fuzz_require(strcmp(first.bytes, second.bytes) == 0);
    lesson_release(&again);
    text_free(&first);
    text_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text file = fuzz_text(data, size);
    Lesson lesson;
    Error error = {0};
    (void)lesson_recognise(file.bytes);
    if (lesson_read(file.bytes, size, &lesson, &error)) {
        check_round_trip(&lesson);
        lesson_release(&lesson);
    } else {
        fuzz_check_refusal(&error);
    }
    text_free(&file);
    return 0;
}
