// Carries out what a page asks through platform/errand.h.
#pragma once

#include "app/core/app.h"
#include "platform/errand.h"

// The last pass must be up to date.
void errand_run(App *app, const Errand *errand);
