#include "app/homework/progress.h"

bool progress_merge(Store *store, const Lesson *lesson, Handin *handin, bool leads) {
    WorkList list = store_list(store);
    Error ignored;
    bool written = true;
    for (int i = list.count - 1; i >= 0; i--) {
        Work *work = &list.at[i];
        Text text = work->kind == WORK_ANSWERS ? store_get(store, work->id.text) : (Text){0};
        Handin stored = {0};
        if (!handin_read(text_string(&text), &stored, &ignored) ||
            !name_same(stored.name.text, handin->name.text) || !paper_answers(lesson, &stored) ||
            !paper_resume(lesson, leads ? handin : &stored, leads ? &stored : handin)) {
            work->id = (Label){""};
        } else if (!leads) {
            handin_free(handin);
            *handin = stored;
            stored = (Handin){0};
        }
        handin_free(&stored);
        text_free(&text);
    }
    Text text = {0};
    handin_write(handin, &text);
    for (int i = 0; i <= list.count && handin->count > 0; i++) {
        Label id = i < list.count ? list.at[i].id : (Label){""};
        if (id.text[0] || i == list.count)
            written = store_keep(store, &id, WORK_ANSWERS, 0, "answers", text.bytes);
    }
    text_free(&text);
    work_list_free(&list);
    return written;
}

bool progress_keep_homework(Store *store, const Lesson *lesson) {
    Lesson homework = *lesson;
    Text json = {0};
    homework.homework = true;
    lesson_write(&homework, &json);
    const bool written =
        store_keep(store, &(Label){""}, WORK_HOMEWORK, 0, lesson->title.text, json.bytes);
    text_free(&json);
    return written;
}
