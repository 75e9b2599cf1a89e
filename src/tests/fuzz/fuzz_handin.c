// Any text, and any JSON within one, is refused or is a hand-in that reads back and can be marked.
#include "study/homework/marks.h"
#include "tests/fuzz/fuzz.h"

static void check_marking(Handin *handin, const Lesson *lesson) {
    Marks marks = marks_new(lesson);
    Text text = {0};
    handin->homework = paper_code(lesson);
    handin->title = lesson->title;
    handin->choices = (Label){""};
    handin->version = HANDIN_VERSION;
    handin_write(handin, &text);
    marks_add(&marks, "file", text.bytes);
    fuzz_require(marks.count == 1 && marks.remark_count == 0);
    fuzz_require(handin_continues(&marks.pupils[0].handin, handin));
    fuzz_require(marks.pupils[0].marks <= paper_total(lesson));
    marks_write_text(&marks, &text);
    marks_write_csv(&marks, &text);
    fuzz_require(utf8_valid(text.bytes));
    text_free(&text);
    marks_free(&marks);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Lesson lessons[2];
    if (lessons[0].count == 0) {
        lessons[0] = lesson_builtin(0);
        lessons[1] = lesson_builtin_levels();
    }
    Text text = fuzz_text(data, size);
    Handin handin;
    Error error = {0};
    if (text.bytes[0] == '{' ? handin_read_json(&text, &handin, &error)
                             : handin_read(text.bytes, &handin, &error)) {
        for (int i = 0; i < COUNT(lessons); i++)
            check_marking(&handin, &lessons[i]);
        handin_free(&handin);
    } else {
        fuzz_check_refusal(&error);
    }
    text_free(&text);
    return 0;
}
