// How each shooter mode is shown. A mode's row is defined in its own folder.
#pragma once

#include "view/arena/arena.h"
#include "view/inspector/form.h"
#include "view/kit/glossary.h"

typedef struct ModeView {
    // These two need a history.
    void (*plot)(Ui *ui, const Stage *stage, Rect box);
    void (*overlay)(Arena *arena); // under the bullets; NULL for none
    bool tall_plot;                // it is really two
    // How far its gear, such as rings, reaches round the shooter; NULL for none.
    double (*gear)(const Rules *rules);
    // The inspector's rows: those in plain sight, and any under All settings.
    void (*settings)(const Form *form);
    void (*more_settings)(const Form *form);
    bool subject; // it is what its scene is about, so its rows come first
} ModeView;

extern const ModeView single_view, burst_view, turret_view;

const ModeView *mode_view(const Rules *rules);
// 0 for a bare shooter.
double mode_gear(const Rules *rules);
// A quiet label for a mark in the arena, which explains its term.
void mode_note(Arena *arena, const char *name, Vec2 world, Vec2 side, Colour colour,
               const char *text, Term term);
