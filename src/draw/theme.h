// Colours by meaning. One colour means one thing in every panel, and each of them is dark (or
// light) enough to be read as text on a panel.
#pragma once

#include "draw/list.h"

typedef enum ThemeKind { THEME_LIGHT, THEME_DARK, THEME_PRINT, THEME_COUNT } ThemeKind;

typedef struct Theme {
    ThemeKind kind;
    const char *name;
    // Surfaces
    Colour backdrop, panel, control, hover;
    Colour highlight; // the selected step
    Colour water, land, ripple;
    // Lines that carry no meaning
    Colour border, grid, track;
    // Text and meaning
    Colour ink, soft;
    Colour shooter; // the shooter, its bullet and its reach
    Colour target;  // the target, and where a solver expects it
    Colour gap;     // bdif
    Colour sine, homing, enemy;
    Colour fault;            // a miss, a fault or an error
    Colour keyword, literal; // in code
} Theme;

const Theme *theme_get(ThemeKind kind);

static inline Colour colour_fade(Colour colour, double opacity) {
    colour.a = (uint8_t)lround(colour.a * clamp(opacity, 0, 1));
    return colour;
}

Colour colour_mix(Colour a, Colour b, double share);

static inline Font font_regular(double size) {
    return (Font){FACE_REGULAR, size};
}
static inline Font font_bold(double size) {
    return (Font){FACE_BOLD, size};
}
static inline Font font_mono(double size) {
    return (Font){FACE_MONO, size};
}
