// Getting things out: the Export dialog, a lesson's handout, and the export in progress.
#pragma once

#include "app/export/job.h"
#include "app/export/preview.h"
#include "app/transfer/file_commands.h"

#define EXPORT_CANCELLED N_("Cancelled. Nothing was written.")

// Starts as {0}, but for a scale of 1, its maker of windows and what it borrows.
typedef struct Exporter {
    Dialog dialog, progress;
    Recipient saving, handout;
    bool answers; // are to be in the handout

    Choices choices;
    bool used;       // until the dialog has been shown once, it takes the window's theme
    Sentence status; // what was last done
    Preview preview;
    bool stale; // the preview must be made again

    Painter *painter; // made for the first export
    ExportJob *job;
    bool cancelled; // the dialog will say so when it is next shown
    WindowFigureMaker make_window;

    // Borrowed
    FileCommands *files;
    Editor *editor;
    Measure *measure; // the window's, for the preview
} Exporter;

// An export in progress is cancelled.
void exporter_free(Exporter *exporter);

// Shows the export in progress, if there is one. Otherwise it pauses and shows the Export dialog,
// with the choices that the scene remembers, or else those last made. The first figure has this
// theme.
void exporter_show(Exporter *exporter, ThemeKind theme);
// Asks where to save the handout of the lesson in hand.
void exporter_pick_handout(Exporter *exporter, bool answers);
// Exports the present scene and moment to `path`; see app/export/job.h for what the name decides. A
// quick export is over on return, and a long one shows its progress.
bool exporter_start(Exporter *exporter, FigureLayout layout, const char *path, Error *error);
// Does a slice of a long export. Returns whether one is going on.
bool exporter_work(Exporter *exporter);
// What a drawing of this scene starts from, with the window's measure and studies.
DrawingStart exporter_drawing(const Exporter *exporter, const Scene *scene, FigureLayout layout);
