// The Export dialog: choices on the left, and on the right the very figure that they would write.
#pragma once

#include "app/export/export.h"

typedef struct ExportDialog ExportDialog;

// Both are borrowed.
ExportDialog *export_dialog_new(Exporter *exporter, FileCommands *files);
void export_dialog_free(ExportDialog *dialog);
// Until the dialog has been shown once, after which the choice is the user's.
void export_dialog_suggest_theme(ExportDialog *dialog, ThemeKind theme);
// Pauses at the present moment, and opens with the choices that the scene remembers, or else those
// last made. `status` may be empty.
void export_dialog_show(ExportDialog *dialog, const char *status);
bool export_dialog_is_shown(const ExportDialog *dialog);
Choices *export_dialog_choices(ExportDialog *dialog);
