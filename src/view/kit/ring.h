// The small ring that marks a handle, in the arena and on the plots.
#pragma once

#include "ui/ui.h"

// Whether the user points with a finger, and so cannot find a handle by hovering.
static inline bool ring_for_finger(const Ui *ui) {
    return ui->input.finger || ui->input.touching;
}

void ring_draw(Ui *ui, Vec2 at, Touch touch, Colour colour);

// Whether the pointer or the keyboard is on a handle.
static inline bool handle_attended(Touch touch) {
    return touch.hover || touch.held || touch.focus;
}

// Takes the key that removes the handle in focus.
bool handle_deleted(Ui *ui, Touch touch);
