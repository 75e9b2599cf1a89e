// One texture for every letter and every pen, so that a panel's text and lines are one draw call.
// Sprites are finer than the screen and already averaged over a pixel, so the nearest texel gives
// the right coverage at any fractional position. Smoothing would double the cost with no GPU.
#pragma once

#include "draw/list.h"

#include <SDL.h>

typedef struct Atlas Atlas;

typedef struct Sprite {
    SDL_FRect place;  // in pixels from the letter's origin or the pen's centre; empty for a space
    SDL_FRect source; // in texture coordinates
} Sprite;

Atlas *atlas_new(void);
void atlas_free(Atlas *atlas);

// `size` is the em in pixels.
Sprite atlas_letter(Atlas *atlas, Face face, double size, uint32_t code);
// A ring `width` pixels across, at least 1, with soft edges. A `thickness` of 0 makes it a disc.
Sprite atlas_pen(Atlas *atlas, double width, double thickness);
// Texture coordinates that give full coverage.
SDL_FPoint atlas_solid(const Atlas *atlas);

// Whether a sprite came back empty for lack of room. The frame must then start again, after
// atlas_clear, which with `grow` also doubles the side as far as the limit.
bool atlas_overflowed(const Atlas *atlas);
void atlas_clear(Atlas *atlas, bool grow);

// Brought up to date; NULL if the renderer refuses it.
SDL_Texture *atlas_texture(Atlas *atlas, SDL_Renderer *renderer);
void atlas_forget_texture(Atlas *atlas);
