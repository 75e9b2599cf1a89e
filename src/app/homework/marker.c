#include "app/homework/marker.h"

#include "app/files/open.h"
#include "app/files/recent.h"

#include <string.h>

void marker_free(Marker *marker) {
    marks_free(&marker->marks);
    sheet_free(&marker->sheet);
    game_free(&marker->game);
}

static bool is_shown(const Marker *marker) {
    const Dialog *shown = marker->desk->dialogs->shown;
    return shown == &marker->table || shown == &marker->replay;
}

bool marker_wants(const Marker *marker, const char *path) {
    Text file = {0};
    Error ignored;
    const bool handin = file_read(path, &file, &ignored) && handin_find(text_string(&file));
    text_free(&file);
    return (handin || is_shown(marker)) && !open_is_lesson(path);
}

// The pupils stay, unless it is another homework.
static void use(Marker *marker, const Lesson *lesson) {
    Marks *marks = &marker->marks;
    if (strcmp(marks->code.text, paper_code(lesson).text) != 0) {
        marks_free(marks);
        *marks = marks_new(lesson);
        marker->column = 0;
    } else if (!lesson_same(&marks->lesson, lesson)) {
        marks_again(marks, lesson);
    }
}

// NULL when none with questions is on the screen.
static const Lesson *lesson_on_show(const Marker *marker) {
    const Lesson *lesson = marker->desk->open   ? &marker->desk->lesson
                           : marker->room->open ? &marker->room->file.now.lesson
                                                : NULL;
    return lesson && paper_total(lesson) > 0 ? lesson : NULL;
}

static bool use_if_answered(Marker *marker, const Lesson *lesson, const Handin *handin) {
    const bool answered = strcmp(paper_code(lesson).text, handin->homework.text) == 0;
    if (answered)
        use(marker, lesson);
    return answered;
}

static bool find_lesson(Marker *marker, const Handin *handin) {
    Recent recent = recent_read(marker->desk->workspace->home);
    bool found = use_if_answered(marker, &marker->room->file.now.lesson, handin) ||
                 strcmp(marker->marks.code.text, handin->homework.text) == 0;
    for (int i = 0; i < recent.count + lesson_builtin_count() && !found; i++) {
        Lesson lesson;
        Error ignored;
        if (i >= recent.count)
            lesson = lesson_builtin(i - recent.count);
        else if (file_stamp(recent.paths[i].bytes).kind != STORED_FILE ||
                 !open_lesson(recent.paths[i].bytes, &lesson, &ignored))
            continue;
        found = use_if_answered(marker, &lesson, handin);
        lesson_release(&lesson);
    }
    recent_free(&recent);
    return found;
}

static bool choose_lesson(Marker *marker, const char *text, Error *error) {
    if (is_shown(marker))
        return true;
    if (lesson_on_show(marker)) {
        use(marker, lesson_on_show(marker));
        return true;
    }
    Handin handin;
    if (!handin_read(text, &handin, error))
        return false;
    const bool found =
        find_lesson(marker, &handin) ||
        error_set(error, ERROR_INPUT,
                  "these are answers to “%s”; open that lesson, then bring them again",
                  handin.title.text);
    handin_free(&handin);
    return found;
}

bool marker_take_text(Marker *marker, const char *source, const char *text, Error *error) {
    if (!choose_lesson(marker, text, error))
        return false;
    marks_add(&marker->marks, source, text);
    marker_show_table(marker);
    return true;
}

bool marker_take_file(Marker *marker, const char *path, Error *error) {
    Text file = {0};
    const bool known = is_shown(marker) || lesson_on_show(marker);
    const bool chosen = (known || file_read(path, &file, error)) &&
                        (choose_lesson(marker, text_string(&file), error) ||
                         error_prefix(error, "%s", file_name(path)));
    text_free(&file);
    if (!chosen)
        return false;
    marks_add_file(&marker->marks, path);
    marker_show_table(marker);
    return true;
}

void marker_show(Marker *marker) {
    if (lesson_on_show(marker))
        use(marker, lesson_on_show(marker));
    marker_show_table(marker);
}
