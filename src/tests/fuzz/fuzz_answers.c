// Any bytes are refused, or are answers that can be graded and shown.
#include "study/check/grade.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text file = fuzz_text(data, size);
    Answers answers = {0};
    Error error = {0};
    answers_recognise(file.bytes);
    if (answers_read(file.bytes, size, &answers, &error)) {
        const Grade grade = answers_grade(&answers);
        fuzz_require(grade.passed + grade.failed == answers.count && answers.count <= ANSWERS_MAX);
        fuzz_require(utf8_valid(answer_scene(&answers.at[0]).caption));
    } else {
        fuzz_check_refusal(&error);
    }
    answers_free(&answers);
    text_free(&file);
    return 0;
}
