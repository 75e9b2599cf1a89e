// The CSV of the cases, with the time that someone's own code gave for each.
#pragma once

#include "scene/scene.h"
#include "study/check/cases.h"

enum { ANSWERS_MAX = 1000 };

typedef struct Answered {
    Case problem;
    Label name;  // from the column "case", or else its place among the rows
    double time; // NaN for no shot
} Answered;

// Starts as {0}.
typedef struct Answers {
    Answered *at;
    int count;
    bool by_number; // the file has no problems, so they are our cases of the usual seed
} Answers;

// Whether the text has the cases' header, and so is no log.
bool answers_recognise(const char *text);
// The problems are read from the rows, so any seed or one's own will do; rows may also give just a
// case's number. On success `answers` is replaced and has at least one row. An error names the
// line, and leaves `answers` as it was.
bool answers_read(const char *bytes, size_t size, Answers *answers, Error *error);
void answers_free(Answers *answers);

// The default scene with this problem in it. It holds nothing to release.
bool case_scene(const Case *problem, Scene *scene, Error *error);
