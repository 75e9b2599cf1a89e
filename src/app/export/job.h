// One export, done a picture at a time so that it can show progress. Nothing reaches its name
// until all is done, so to cancel is to free it.
#pragma once

#include "app/export/drawing.h"
#include "render/files/figure.h"
#include "scene/lesson/lesson.h"

enum { GIF_RATE = 20, FRAMES_RATE = 30 }; // pictures a second

typedef struct Job Job;

// The path picks the kind: .png, .svg or .pdf for a picture of the sheet's moment, .gif for an
// animation, and a run of # in any of the first three for numbered frames. The last two play the
// timeline from its start: to its end if `whole`, else to the sheet's moment.
// The job takes the sheet, even when it fails.
Job *job_new(Sheet *sheet, Painter *painter, const char *path, bool whole, Error *error);
// A lesson's handout, as a PDF.
Job *job_new_handout(const Lesson *lesson, bool answers, Painter *painter, const char *path,
                     Error *error);
void job_free(Job *job);

// Does a slice: slow work first, then the next picture. With the last it writes the result.
bool job_advance(Job *job, Error *error);
// How far it has got, in pictures, in bands of one, or in parts of a handout.
int job_done(const Job *job);
int job_total(const Job *job);
// From 0 to 1 for any slow work that comes first, and then again for the pictures.
double job_progress(const Job *job);
const char *job_path(const Job *job);
bool job_is_frames(const Job *job);
bool job_is_handout(const Job *job);
bool job_is_animation(const char *path);

// Refuses a size past a GIF's own limit.
bool job_check_gif(const Layout *layout, Error *error);

// How many pictures an animation of this length has.
int job_pictures(double seconds, int rate);
