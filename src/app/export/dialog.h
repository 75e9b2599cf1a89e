// The Export dialog: choices on the left, and on the right the very figure that they would write.
#pragma once

#include "app/export/export.h"

ExportDialog *export_dialog_new(void);
void export_dialog_free(ExportDialog *dialog);
// Pauses at the present moment, and opens with the choices last made. `status` may be empty.
void export_dialog_show(App *app, const char *status);
