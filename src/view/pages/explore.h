// The panels beside the Explore page's arena.
#pragma once

#include "ui/ui.h"

// The Race page has the first two, in the same order.
typedef enum ExplorePane { PANE_PLOT, PANE_STEPS, PANE_CODE, PANE_CHECK } ExplorePane;

// Turns to whichever tab holds that pane, in a window of any size. PANE_NONE is the settings.
void explore_show_pane(Ui *ui, int pane);
