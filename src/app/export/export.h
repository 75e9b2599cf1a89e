// Getting things out: the Export dialog, a lesson's handout, and the export in progress.
#pragma once

#include "app/export/choices.h"
#include "app/export/drawing.h"
#include "app/transfer/file_commands.h"

typedef struct Exporter Exporter;

// The file commands, and through them the scene, lesson and dialogs, are borrowed. `measure` is the
// window's, for the preview.
Exporter *exporter_new(FileCommands *files, Measure *measure, WindowFigureMaker portray);
// An export in progress is cancelled.
void exporter_free(Exporter *exporter);

// Shows the Export dialog, or the export in progress. The first figure has this theme.
void exporter_show(Exporter *exporter, ThemeKind theme);
// Whether that dialog is on show, and what is chosen in it.
bool exporter_is_shown(const Exporter *exporter);
Choices *exporter_choices(Exporter *exporter);
// Asks where to save the handout of the lesson in hand.
void exporter_pick_handout(Exporter *exporter, bool answers);
// Exports the present scene and moment to `path`; see app/export/job.h for what the name decides. A
// quick export is over on return, and a long one shows its progress.
bool exporter_start(Exporter *exporter, FigureLayout layout, const char *path, Error *error);
// Does a slice of a long export. Returns whether one is going on.
bool exporter_work(Exporter *exporter);
// What a drawing of this scene starts from, with the window's measure and studies.
DrawingStart exporter_drawing(const Exporter *exporter, const Scene *scene, FigureLayout layout);
