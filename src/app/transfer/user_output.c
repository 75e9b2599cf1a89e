#include "app/transfer/file_commands.h"

#include "render/files/picture.h"

#include <string.h>

bool user_output_recognise(const Text *text) {
    const char *start = text_string(text);
    if (text_starts_with(start, BYTE_ORDER_MARK))
        start += strlen(BYTE_ORDER_MARK);
    start += strspn(start, " \t\r\n");
    // A document is one object, and a log has one on each line.
    const size_t first_line = strcspn(start, "\r\n");
    const char *next = start + first_line + strspn(start + first_line, " \t\r\n");
    const bool objects = memchr(start, '}', first_line) && *next == '{';
    const bool json = *start == '{' && !objects && !strstr(start, "\"bdif\":");
    return !json && picture_kind(text) == PICTURE_NONE;
}

static bool take_log(Editor *editor, const Text *text, Error *error) {
    if (!imported_log_read(text_string(text), (size_t)text->length, &editor->log, error))
        return false;
    editor_play_live(editor, false);
    View *view = &editor->document.scene.view;
    view->page = PAGE_EXPLORE;
    view->plot = PLOT_AIM;
    editor_follow(editor);
    const Stage stage = editor_stage(editor);
    const int step = imported_log_compare(&editor->log, stage.study).step;
    playback_seek(&editor->playback,
                  moment_at(stage.timeline, step > 0 ? step : stage.timeline.steps, 0));
    notices_clear(editor->notices);
    return true;
}

void user_output_show_answer(Navigator *navigator, int index) {
    Editor *editor = navigator->room->editor;
    const Answered *answer = &editor->answers.at[index];
    const Scene scene = answer_scene(answer);
    imported_log_assign(&editor->log, NULL);
    go_to_scene(navigator, &scene,
                document_info(
                    say_plain_label("Case {name}", AS_TEXT("name", answer->name.text)).text, NULL));
    playback_fire(&editor->playback);
    notices_show(editor->notices, answer_sentence(answer).text);
    notices_offer(editor->notices, "check");
}

static bool take_answers(Navigator *navigator, const Text *text, Error *error) {
    Editor *editor = navigator->room->editor;
    const Answers *answers = &editor->answers;
    if (!answers_read(text_string(text), (size_t)text->length, &editor->answers, error))
        return false;
    editor->grade = answers_grade(answers);
    Sentence says = editor->grade.says;
    for (int i = 0; i < answers->count; i++)
        if (answer_mistake(&answers->at[i]) != MISTAKE_NONE) {
            user_output_show_answer(navigator, i);
            says = words_then(says, answer_sentence(&answers->at[i]));
            break;
        }
    notices_show(editor->notices, says.text);
    if (editor->grade.failed > 0)
        notices_offer(editor->notices, "check");
    return true;
}

bool user_output_take(Navigator *navigator, const Text *text, Error *error) {
    return answers_recognise(text_string(text)) ? take_answers(navigator, text, error)
                                                : take_log(navigator->room->editor, text, error);
}
