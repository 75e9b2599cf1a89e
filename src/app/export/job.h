// One export, done a picture at a time so that it can show progress. Nothing reaches its name
// until all is done, so to cancel is to free it.
#pragma once

#include "app/export/drawing.h"
#include "render/files/figure.h"
#include "scene/lesson/lesson.h"

enum { GIF_RATE = 20, FRAMES_RATE = 30 }; // pictures a second

typedef enum JobKind { JOB_STILL, JOB_GIF, JOB_FRAMES, JOB_HANDOUT } JobKind;

typedef struct ExportJob ExportJob;

// The path picks the kind: .png, .svg or .pdf for a picture of the drawing's moment, .gif for an
// animation, and a run of # in any of the first three for numbered frames. The last two play the
// layout's film.
// The job takes the drawing, even when it fails.
ExportJob *export_job_new(Drawing *drawing, Painter *painter, const char *path, Error *error);
// A lesson's handout, as a PDF.
ExportJob *export_job_new_handout(const Lesson *lesson, bool answers, Painter *painter,
                                  const char *path, Error *error);
void export_job_free(ExportJob *job);

// Does a slice: slow work first, then the next picture. With the last it writes the result.
bool export_job_advance(ExportJob *job, Error *error);

typedef struct ExportStatus {
    JobKind kind;
    const char *path;
    int total; // pictures, bands of one picture, or parts of a handout
    bool finished;
    double progress; // from 0 to 1 for any slow work that comes first, and again for the pictures
} ExportStatus;

ExportStatus export_job_status(const ExportJob *job);
// What export_job_new makes of this path.
JobKind export_job_kind(const char *path);

// Refuses a size past a GIF's own limit.
bool export_job_check_gif(const FigureLayout *layout, Error *error);

// Numbered frames have names such as f-0007.png, for the pattern f-####.png.
// This says whether the file's own name has a run of two or more # for the number to take.
bool numbered_is_pattern(const char *path);
// Appends the name of that file, from 0.
void numbered_name(const char *pattern, int number, Text *path);
