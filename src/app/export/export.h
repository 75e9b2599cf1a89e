// Getting things out: the export in progress, the dialog's choices, and an imported log to compare
// with.
#pragma once

#include "app/core/app.h"
#include "app/export/drawing.h"

typedef struct ExportDialog ExportDialog;

Exporter *exporter_new(void);
// An export in progress is cancelled.
void exporter_free(Exporter *exporter);
ExportDialog *exporter_dialog(Exporter *exporter);

// Exports the present scene and moment to `path`; see app/export/job.h for what the name decides. A
// quick export is over on return, and a long one shows its progress.
bool exporter_start(App *app, FigureLayout layout, const char *path, Error *error);
// The same for the handout of the lesson in hand.
bool exporter_start_handout(App *app, bool answers, const char *path, Error *error);
// Does a slice of a long export. Returns whether one is going on.
bool exporter_work(App *app);

// The log that is being checked, or NULL.
const ImportedLog *exporter_log(const Exporter *exporter);
// Copies it; NULL clears it.
void exporter_set_log(Exporter *exporter, const ImportedLog *log);
