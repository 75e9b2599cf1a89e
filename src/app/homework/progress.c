#include "app/homework/progress.h"

#include "app/files/folder.h"
#include "base/file.h"

#include <strings.h>

#define OPEN "open.json"

static Text path_of(const char *home, const char *name) {
    Text path = {0};
    text_add(&path, "%shomework/%s", home, name);
    return path;
}

// Empty when there is nothing to read.
static Text read_kept(const char *home, const char *name) {
    Text contents = {0};
    Error ignored;
    Text path = home ? path_of(home, name) : (Text){0};
    if (home && !file_read(path.bytes, &contents, &ignored))
        text_free(&contents);
    text_free(&path);
    return contents;
}

// Frees the contents. Empty ones remove the file.
static bool keep(const char *home, const char *name, Text *contents, Error *error) {
    bool kept = true;
    if (home) {
        Text folder = path_of(home, ""), path = path_of(home, name);
        folder_make(folder.bytes);
        if (contents->length > 0)
            kept = file_write(path.bytes, contents->bytes, (size_t)contents->length, error);
        else
            file_remove(path.bytes);
        text_free(&folder);
        text_free(&path);
    }
    text_free(contents);
    return kept;
}

static Label work_name(const Lesson *lesson, const char *name) {
    return label("%s-%08x.txt", paper_code(lesson).text, paper_seed(lesson, name));
}

static Label pupil_name(const Lesson *lesson) {
    return label("%s.name", paper_code(lesson).text);
}

Handin progress_read(const char *home, const Lesson *lesson, Label name) {
    Text kept = read_kept(home, work_name(lesson, name.text).text);
    Handin handin = {0};
    Error ignored;
    if (handin_read(text_string(&kept), &handin, &ignored) &&
        strcasecmp(handin.name.text, name.text) != 0)
        handin_free(&handin);
    text_free(&kept);
    handin.homework = paper_code(lesson);
    handin.title = lesson->title;
    handin.name = name;
    return handin;
}

bool progress_write(const char *home, const Lesson *lesson, const Handin *handin, Error *error) {
    Text text = {0};
    handin_write(handin, &text);
    return keep(home, work_name(lesson, handin->name.text).text, &text, error);
}

Label progress_pupil(const char *home, const Lesson *lesson) {
    Text kept = read_kept(home, pupil_name(lesson).text);
    Label name;
    Error ignored;
    const bool named = handin_name(text_string(&kept), &name, &ignored);
    text_free(&kept);
    return named ? name : (Label){""};
}

// A failure of either of these loses only a convenience.
void progress_note_pupil(const char *home, const Lesson *lesson, const char *name) {
    Text text = {0};
    Error ignored;
    text_add(&text, "%s", name);
    keep(home, pupil_name(lesson).text, &text, &ignored);
}

void progress_note_open(const char *home, const Lesson *lesson) {
    Text json = {0};
    Error ignored;
    if (lesson)
        lesson_write(lesson, &json);
    keep(home, OPEN, &json, &ignored);
}

bool progress_open(const char *home, Lesson *lesson) {
    Text json = read_kept(home, OPEN);
    Error ignored;
    const bool open = lesson_read(text_string(&json), (size_t)json.length, lesson, &ignored);
    text_free(&json);
    return open;
}
