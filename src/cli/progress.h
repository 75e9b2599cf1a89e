// Runs an export to its end, and on a terminal says how far it has got.
#pragma once

#include "app/export/job.h"

bool progress_run(ExportJob *job, Error *error);
