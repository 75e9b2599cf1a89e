// Shared between the turret's views.
#pragma once

#include "view/modes/mode.h"

void turret_angle_view(Ui *ui, const Stage *stage, Rect box);
void turret_overlay(Arena *arena);
