// Getting things out: the Export dialog, and an imported log to compare with.
#pragma once

#include "app/app.h"

Exporter *exporter_new(void);
void exporter_free(Exporter *exporter);
// Does a slice of a long export. Returns whether one is going on.
bool exporter_work(App *app);
// The log that is being checked, or NULL.
const ImportedLog *exporter_log(const Exporter *exporter);
// Copies it; NULL clears it.
void exporter_set_log(Exporter *exporter, const ImportedLog *log);
