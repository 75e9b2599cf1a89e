#include "app/lesson_print.h"

#include "base/file.h"
#include "render/figure.h"
#include "view/handout.h"

typedef struct Binder {
    Printer printer; // first, so that a page leads back here
    Booklet *booklet;
    Error *error;
} Binder;

static bool bind_page(Printer *printer, const DrawList *page) {
    const Binder *binder = (const Binder *)printer;
    return booklet_add(binder->booklet, page, HANDOUT_SCALE, binder->error);
}

bool lesson_print(const Lesson *lesson, bool answers, const char *path, Error *error) {
    Painter *painter = painter_new();
    const FigureNotes notes = {.title = lesson->title.text, .description = lesson->summary.text};
    Binder binder = {{painter_measure(painter), bind_page}, booklet_begin(painter, &notes), error};
    Text bytes = {0};
    const bool written = handout_print(lesson, answers, &binder.printer) &&
                         booklet_finish(binder.booklet, &bytes, error) &&
                         file_write(path, bytes.bytes, (size_t)bytes.length, error);
    text_free(&bytes);
    booklet_free(binder.booklet);
    painter_free(painter);
    return written;
}
