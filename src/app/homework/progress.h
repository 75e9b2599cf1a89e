// A pupil's progress, kept as a hand-in in the folder "homework" of the data folder: one for each
// homework and name, so that pupils can share a computer. `home` is the data folder with its final
// slash, or NULL to keep nothing.
#pragma once

#include "study/homework/paper.h"

// What is kept under that name, or else a hand-in with no attempts. To be freed.
Handin progress_read(const char *home, const Lesson *lesson, Label name);
bool progress_write(const char *home, const Lesson *lesson, const Handin *handin, Error *error);

// Who last worked on this homework here; empty for nobody.
Label progress_pupil(const char *home, const Lesson *lesson);
// An empty name forgets who it was, and keeps their work.
void progress_note_pupil(const char *home, const Lesson *lesson, const char *name);

// A reloaded page has lost the file that it was given, so the open homework is kept too. NULL says
// that none is open.
void progress_note_open(const char *home, const Lesson *lesson);
// On success `lesson` is overwritten with a new one, to be released.
bool progress_open(const char *home, Lesson *lesson);
