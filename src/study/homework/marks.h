// A class's hand-ins, marked afresh from the answers. Whatever cannot be marked is named in a
// remark, and the rest go on.
#pragma once

#include "study/homework/paper.h"

enum { MARKS_MAX_PUPILS = 1000, MARKS_MAX_REMARKS = 1000, MARKS_COMMONEST = 8 };

typedef struct Pupil {
    Handin handin;
    Label source;   // the file that it came from
    Label name;     // with a number after it, when others have the same
    Label folded;   // that name, for comparing
    Score *scores;  // of each slide
    Marked *marked; // of each attempt
    int marks;
} Pupil;

typedef struct Marks {
    Lesson lesson;
    Label builtin; // its name, if it stands for whichever edition of that lesson was answered
    Pupil *pupils; // by name
    int count, capacity;
    Sentence *remarks;
    int remark_count, remark_capacity;
} Marks;

// The lesson is copied. Safe to free when zeroed.
Marks marks_new(const Lesson *lesson);
void marks_free(Marks *marks);
// Marks each hand-in in a text. Of two from one pupil, the one that goes on from the other stays.
void marks_add(Marks *marks, const char *source, const char *text);
// The same for a file.
void marks_add_file(Marks *marks, const char *path);
// Marks everything again, against a mended lesson. Work that does not answer it becomes a remark.
void marks_again(Marks *marks, const Lesson *lesson);

typedef struct Mistakes {
    int slide, pupils;
    GuessGrade kind;
} Mistakes;

// The commonest first, counted by the pupils who made them. Returns how many there are.
int marks_commonest(const Marks *marks, Mistakes commonest[MARKS_COMMONEST]);

// In report.c

// "Q3" or "L3", by the slide's number.
Label marks_heading(const Marks *marks, int slide);
// The slide's title, with blanks for the numbers, which may differ from pupil to pupil.
Label marks_title(const Marks *marks, int slide);
// What a pupil did wrong, as "led too much"; NULL for a grade that is no mistake.
const char *marks_mistake_name(GuessGrade grade);
Sentence marks_mistake_words(const Marks *marks, Mistakes mistakes);
void marks_write_text(const Marks *marks, Text *out);
// A row for each pupil, without the remarks. Only its separator depends on the language: where the
// decimal mark is a comma, spreadsheets expect a semicolon.
void marks_write_csv(const Marks *marks, Text *out);
