#include "app/export/handout.h"

#include "base/memory.h"
#include "view/lesson/handout.h"

struct LessonPrint {
    Printer printer; // first, so that a page leads back here
    Lesson lesson;
    Handout *handout;
    Booklet *booklet;
    Error *error;
};

static bool bind_page(Printer *printer, const DrawList *page) {
    const LessonPrint *print = (const LessonPrint *)printer;
    return booklet_add(print->booklet, page, HANDOUT_SCALE, print->error);
}

LessonPrint *lesson_print_new(const Lesson *lesson, bool answers, Painter *painter) {
    const FigureNotes notes = {.title = lesson->title.text, .description = lesson->summary.text};
    LessonPrint *print = NEW(LessonPrint, 1);
    print->printer = (Printer){painter_measure(painter), bind_page};
    print->lesson = lesson_copy(lesson);
    print->handout = handout_new(&print->lesson, answers, &print->printer);
    print->booklet = booklet_begin(painter, &notes);
    return print;
}

void lesson_print_free(LessonPrint *print) {
    if (!print)
        return;
    handout_free(print->handout);
    booklet_free(print->booklet);
    lesson_release(&print->lesson);
    free(print);
}

bool lesson_print_advance(LessonPrint *print, Text *bytes, Error *error) {
    print->error = error;
    return handout_advance(print->handout) &&
           (lesson_print_done(print) < lesson_print_total(print) ||
            booklet_finish(print->booklet, bytes, error));
}

int lesson_print_done(const LessonPrint *print) {
    return handout_done(print->handout);
}

int lesson_print_total(const LessonPrint *print) {
    return handout_total(print->handout);
}
