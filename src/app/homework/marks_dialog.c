#include "app/homework/marks_dialog.h"

#include "app/files/open.h"

#include <stdlib.h>

void marks_dialog_free(MarksDialog *marking) {
    marks_free(&marking->marks);
    slide_attempt_free(&marking->shown);
    game_free(&marking->game);
    free(marking->aims.at);
}

static bool is_shown(const MarksDialog *marking) {
    const Dialog *shown = marking->session->dialogs->shown;
    return shown == &marking->table || shown == &marking->replay || shown == &marking->whole_class;
}

bool marks_dialog_wants(const MarksDialog *marking, const char *path) {
    Text file = {0};
    Error ignored;
    const bool handin = file_read(path, &file, &ignored) && handin_find(text_string(&file));
    text_free(&file);
    return (handin || is_shown(marking)) && !open_is_lesson(path);
}

// The pupils stay, unless it is another homework. Those who then leave a table that is on show are
// named in its remarks.
static void use(MarksDialog *marking, const Lesson *lesson) {
    Marks *marks = &marking->marks;
    if (!is_shown(marking) && !paper_same(&marks->lesson, lesson)) {
        marks_free(marks);
        marking->column = 0;
    }
    if (!lesson_same(&marks->lesson, lesson))
        marks_again(marks, lesson);
}

// NULL when none with questions is on the screen.
static const Lesson *lesson_on_show(const MarksDialog *marking) {
    const Lesson *lesson = marking->session->lesson.count > 0 ? &marking->session->lesson
                           : classroom_is_open(marking->room) ? &marking->room->file.now.lesson
                                                              : NULL;
    return lesson && paper_total(lesson) > 0 ? lesson : NULL;
}

static bool use_if_answered(MarksDialog *marking, const Lesson *lesson, const Handin *handin) {
    const bool answered = paper_answers(lesson, handin);
    if (answered)
        use(marking, lesson);
    return answered;
}

static bool use_stored(MarksDialog *marking, const Handin *handin) {
    const Store *store = marking->session->store;
    WorkList list = store_list(store);
    bool found = false;
    for (const Work *work = list.at; work && work < list.at + list.count && !found; work++) {
        Lesson lesson;
        Error ignored;
        if (!work_types[work->kind].is_lesson ||
            !open_stored_lesson(store, work, &lesson, &ignored))
            continue;
        found = use_if_answered(marking, &lesson, handin);
        lesson_release(&lesson);
    }
    work_list_free(&list);
    return found;
}

static bool use_edition(MarksDialog *marking, const Handin *handin) {
    Lesson edition;
    if (!paper_edition_of(handin, "", &edition))
        return false;
    // Each hand-in says how many attempts it had.
    edition.attempts = 0;
    use(marking, &edition);
    lesson_release(&edition);
    return true;
}

// The lesson on show comes first. A table that has pupils is given up for no other.
static bool find_lesson(MarksDialog *marking, const Handin *handin) {
    const Lesson *open = lesson_on_show(marking);
    if (open && use_if_answered(marking, open, handin))
        return true;
    return (is_shown(marking) && marking->marks.count > 0) ||
           use_if_answered(marking, &marking->room->file.now.lesson, handin) ||
           paper_answers(&marking->marks.lesson, handin) || use_stored(marking, handin) ||
           use_edition(marking, handin);
}

// A text that fits no lesson becomes a remark, if there is a table to put it in.
static bool choose_lesson(MarksDialog *marking, const char *text, Error *error) {
    Handin handin = {0};
    const bool found =
        handin_read(text, &handin, error) &&
        (find_lesson(marking, &handin) ||
         error_input(error, "these are answers to “{title}”; open that lesson, then add them again",
                     AS_TEXT("title", handin.title.text)));
    handin_free(&handin);
    if (found || is_shown(marking))
        return true;
    if (lesson_on_show(marking))
        use(marking, lesson_on_show(marking));
    return lesson_on_show(marking) != NULL;
}

bool marks_dialog_take_text(MarksDialog *marking, const char *source, const char *text,
                            Error *error) {
    if (!choose_lesson(marking, text, error))
        return false;
    marks_add(&marking->marks, source, text);
    marks_dialog_show_table(marking);
    return true;
}

bool marks_dialog_take_file(MarksDialog *marking, const char *path, Error *error) {
    Text file = {0};
    const bool read = file_read(path, &file, error);
    const bool known = is_shown(marking) || lesson_on_show(marking);
    const bool chosen = (read || known) && (choose_lesson(marking, text_string(&file), error) ||
                                            error_prefix(error, "%s", file_name(path)));
    text_free(&file);
    if (!chosen)
        return false;
    marks_add_file(&marking->marks, path);
    marks_dialog_show_table(marking);
    return true;
}

void marks_dialog_show(MarksDialog *marking) {
    if (lesson_on_show(marking))
        use(marking, lesson_on_show(marking));
    marks_dialog_show_table(marking);
}
