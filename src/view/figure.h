// A panel, or the composed figure, laid out for its own size and with no controls.
#pragma once

#include "base/error.h"
#include "view/stage.h"

typedef enum Panel {
    PANEL_FIGURE,
    PANEL_ARENA,
    PANEL_BDIF,
    PANEL_ROOTS,
    PANEL_STEPS,
    PANEL_CODE
} Panel;

// Refuses a panel that this scene does not have.
bool figure_offers(const Stage *stage, Panel panel, Error *error);
void figure_view(Ui *ui, const Stage *stage, Panel panel, Rect box);
