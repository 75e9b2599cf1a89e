#include "study/homework/marks.h"

#include "base/file.h"
#include "base/memory.h"

#include <string.h>
#include <strings.h>

Marks marks_new(const Lesson *lesson) {
    return (Marks){.lesson = lesson_copy(lesson), .code = paper_code(lesson)};
}

static void pupil_free(Pupil *pupil) {
    handin_free(&pupil->handin);
    free(pupil->scores);
    free(pupil->marked);
}

void marks_free(Marks *marks) {
    for (int i = 0; i < marks->count; i++)
        pupil_free(&marks->pupils[i]);
    free(marks->pupils);
    free(marks->remarks);
    lesson_release(&marks->lesson);
    *marks = (Marks){0};
}

static void remark(Marks *marks, Sentence words) {
    if (marks->remark_count > MARKS_MAX_REMARKS)
        return;
    if (marks->remark_count == MARKS_MAX_REMARKS)
        words = sentence("There is more, past the limit of %d remarks.", MARKS_MAX_REMARKS);
    GROW(marks->remarks, marks->remark_capacity, marks->remark_count + 1);
    marks->remarks[marks->remark_count++] = words;
}

static void mark(const Lesson *lesson, Pupil *pupil) {
    free(pupil->scores);
    free(pupil->marked);
    pupil->scores = NEW(Score, lesson->count);
    pupil->marked = NEW(Marked, pupil->handin.count + 1);
    pupil->marks = 0;
    for (int i = 0; i < lesson->count; i++) {
        pupil->scores[i] = paper_score(lesson, i, &pupil->handin, pupil->marked);
        pupil->marks += pupil->scores[i].marks;
    }
}

void marks_again(Marks *marks, const Lesson *lesson) {
    lesson_release(&marks->lesson);
    marks->lesson = lesson_copy(lesson);
    for (int i = 0; i < marks->count; i++)
        mark(lesson, &marks->pupils[i]);
}

// True when the two are one piece of work. `fresh` is then taken.
static bool merge(Marks *marks, Pupil *known, Pupil *fresh) {
    if (handin_continues(&known->handin, &fresh->handin)) {
        remark(marks, sentence("%s: repeated: these answers of %s are already in %s",
                               fresh->source.text, known->name.text, known->source.text));
        pupil_free(fresh);
        return true;
    }
    if (!handin_continues(&fresh->handin, &known->handin))
        return false;
    remark(marks, sentence("%s: repeated: these answers of %s go on in %s, which is marked",
                           known->source.text, known->name.text, fresh->source.text));
    fresh->name = known->name;
    pupil_free(known);
    *known = *fresh;
    mark(&marks->lesson, known);
    return true;
}

// Takes the pupil's hand-in.
static void enrol(Marks *marks, Pupil pupil) {
    int at = 0, namesakes = 0;
    for (; at < marks->count; at++) {
        const int order = strcasecmp(marks->pupils[at].handin.name.text, pupil.name.text);
        if (order > 0)
            break;
        if (order == 0 && merge(marks, &marks->pupils[at], &pupil))
            return;
        namesakes += order == 0;
    }
    if (marks->count == MARKS_MAX_PUPILS) {
        remark(marks, sentence("%s: not marked: the limit is %d pupils", pupil.source.text,
                               MARKS_MAX_PUPILS));
        pupil_free(&pupil);
        return;
    }
    if (namesakes > 0) {
        pupil.name = label("%s (%d)", pupil.handin.name.text, namesakes + 1);
        remark(marks,
               sentence("%s: repeated name, with other answers than in %s; marked as %s",
                        pupil.source.text, marks->pupils[at - 1].source.text, pupil.name.text));
    }
    mark(&marks->lesson, &pupil);
    GROW(marks->pupils, marks->capacity, marks->count + 1);
    memmove(&marks->pupils[at + 1], &marks->pupils[at],
            (size_t)(marks->count++ - at) * sizeof pupil);
    marks->pupils[at] = pupil;
}

static bool add_one(Marks *marks, Label source, const char *text, Error *error) {
    Handin handin;
    if (!handin_read(text, &handin, error))
        return false;
    if (strcmp(handin.homework.text, marks->code.text) == 0) {
        enrol(marks, (Pupil){.handin = handin, .source = source, .name = handin.name});
        return true;
    }
    error_set(error, ERROR_INPUT, "%s answered another %s, “%s”", handin.name.text,
              strcmp(handin.title.text, marks->lesson.title.text) == 0 ? "version of this lesson"
                                                                       : "lesson",
              handin.title.text);
    handin_free(&handin);
    return false;
}

// A source that is not UTF-8, or has control characters, is named as an error would name it.
static Label named(const char *source, int number) {
    Error name;
    error_set(&name, ERROR_INPUT, "%s", source);
    return number > 0 ? label("%s, hand-in %d", name.message, number) : label("%s", name.message);
}

void marks_add(Marks *marks, const char *source, const char *text) {
    const char *at = strnlen(text, HANDIN_MAX_TEXT_BYTES + 1) <= HANDIN_MAX_TEXT_BYTES
                         ? handin_find(text)
                         : NULL;
    int number = at && handin_find(at + 1);
    do {
        const Label name = named(source, number++);
        Error error;
        if (!add_one(marks, name, at ? at : text, &error))
            remark(marks, sentence("%s: not marked: %s", name.text, error.message));
        at = at ? handin_find(at + 1) : NULL;
    } while (at && marks->remark_count <= MARKS_MAX_REMARKS);
}

void marks_add_file(Marks *marks, const char *path) {
    Text file = {0};
    Error error;
    if (file_read(path, &file, &error))
        marks_add(marks, file_name(path), text_string(&file));
    else
        remark(marks, sentence("%s", error.message));
    text_free(&file);
}

typedef struct Counts {
    Mistakes *at;
    int count, capacity;
} Counts;

static bool made_before(const Pupil *pupil, int attempt) {
    for (int i = 0; i < attempt; i++)
        if (pupil->marked[i].mistake == pupil->marked[attempt].mistake &&
            pupil->handin.attempts[i].slide == pupil->handin.attempts[attempt].slide)
            return true;
    return false;
}

static void count_mistake(Counts *counts, int slide, const char *kind) {
    int at = 0;
    while (at < counts->count && (counts->at[at].slide != slide || counts->at[at].kind != kind))
        at++;
    if (at == counts->count) {
        GROW(counts->at, counts->capacity, counts->count + 1);
        counts->at[counts->count++] = (Mistakes){slide, 0, kind};
    }
    counts->at[at].pupils++;
}

static int commoner_first(const void *one, const void *other) {
    const Mistakes *a = one, *b = other;
    return a->pupils != b->pupils ? b->pupils - a->pupils
           : a->slide != b->slide ? a->slide - b->slide
                                  : strcmp(a->kind, b->kind);
}

int marks_commonest(const Marks *marks, Mistakes commonest[MARKS_COMMONEST]) {
    Counts counts = {0};
    for (int p = 0; p < marks->count; p++) {
        const Pupil *pupil = &marks->pupils[p];
        for (int i = 0; i < pupil->handin.count; i++)
            if (pupil->marked[i].mistake && !made_before(pupil, i))
                count_mistake(&counts, pupil->handin.attempts[i].slide, pupil->marked[i].mistake);
    }
    const int count = min_int(counts.count, MARKS_COMMONEST);
    if (counts.at) {
        qsort(counts.at, (size_t)counts.count, sizeof *counts.at, commoner_first);
        memcpy(commonest, counts.at, (size_t)count * sizeof *counts.at);
    }
    free(counts.at);
    return count;
}
