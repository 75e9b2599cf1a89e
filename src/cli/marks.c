// `leadshot marks`: a class's hand-ins, marked.
#include "study/homework/marks.h"
#include "cli/commands.h"

// A school's system may give each pupil a folder. The limit also ends a loop of links.
enum { MAX_FOLDER_DEPTH = 3 };

// What cannot be listed is read as a file, so that a failure is reported with the others.
static void add_path(Marks *marks, const char *path, int depth) {
    Folder folder = {0};
    Error ignored;
    if (depth == MAX_FOLDER_DEPTH || file_stamp(path).kind != STORED_FOLDER ||
        !folder_read(&folder, path, &ignored))
        marks_add_file(marks, path);
    for (int i = 0; i < folder.count; i++) {
        Text inner = {0};
        path_join(path, folder.entries[i].name, &inner);
        add_path(marks, inner.bytes, depth + 1);
        text_free(&inner);
    }
    folder_free(&folder);
}

// In `marks LESSON -o *.txt`, the first hand-in would be taken for the output.
static bool check_output(const char *path, Error *error) {
    Text file = {0};
    Error ignored;
    const bool precious = file_read(path, &file, &ignored) &&
                          (handin_find(text_string(&file)) || lesson_recognise(text_string(&file)));
    text_free(&file);
    return precious
               ? error_input(
                     error,
                     "{file}: the marks would replace this hand-in or lesson; choose another name",
                     AS_TEXT("file", path))
               : file_check_writable(path, error);
}

static bool write_out(const char *path, Text *out, Error *error) {
    if (!path)
        return cli_print(out, error);
    const bool written = file_write(path, out->bytes, (size_t)out->length, error);
    text_free(out);
    return written;
}

bool cli_marks(const Options *options, Error *error) {
    if (options->handin_count == 0)
        return error_input(error, "marks needs LESSON, and then each pupil's FILE");
    Lesson lesson;
    if ((options->output && !check_output(options->output, error)) ||
        !open_lesson(options->file, &lesson, error))
        return false;
    Marks marks = marks_new(&lesson);
    lesson_release(&lesson);
    if (open_builtin(options->file) >= 0)
        marks.builtin = lesson_builtin_name(open_builtin(options->file));
    const bool asks = paper_total(&marks.lesson) > 0;
    for (int i = 0; asks && i < options->handin_count; i++)
        add_path(&marks, options->handins[i], 0);
    const bool marked = marks.count > 0;
    const bool csv = options->format == REPORT_CSV ||
                     (options->output && file_has_extension(options->output, "csv"));
    Text out = {0};
    if (marked)
        (csv ? marks_write_csv : marks_write_text)(&marks, &out);
    for (int i = 0; i < marks.remark_count && (!marked || csv || options->output); i++)
        cli_warn(marks.remarks[i]);
    marks_free(&marks);
    if (!asks)
        return error_input(error, "{file}: it has no question or level to mark",
                           AS_TEXT("file", options->file));
    return marked ? write_out(options->output, &out, error)
                  : error_input(error, "none of the files could be marked");
}
