// The asset is leadshot.svg drawn at 64 × 64, as a BMP because SDL reads that by itself.
#include "app/core/icon.h"

#include "base/asset.h"

void icon_give(SDL_Window *window) {
    const Asset *asset = asset_find("desktop/leadshot.bmp");
    SDL_Surface *icon = SDL_LoadBMP_RW(SDL_RWFromConstMem(asset->bytes, (int)asset->size), 1);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}
