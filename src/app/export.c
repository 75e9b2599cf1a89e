#include "app/export.h"

#include "app/command.h"
#include "base/memory.h"

struct Exporter {
    ImportedLog log;
};

Exporter *exporter_new(void) {
    return NEW(Exporter, 1);
}

void exporter_free(Exporter *exporter) {
    imported_log_free(&exporter->log);
    free(exporter);
}

bool exporter_work(App *app) {
    (void)app;
    return false;
}

const ImportedLog *exporter_log(const Exporter *exporter) {
    return exporter->log.count > 0 ? &exporter->log : NULL;
}

void exporter_set_log(Exporter *exporter, const ImportedLog *log) {
    imported_log_assign(&exporter->log, log);
}

const CommandGroup export_commands = {"Export", NULL, 0};
