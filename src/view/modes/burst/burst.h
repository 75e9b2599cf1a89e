// Shared between the burst bot's views.
#pragma once

#include "view/modes/mode.h"

void burst_states_view(Ui *ui, const Stage *stage, Rect box);
