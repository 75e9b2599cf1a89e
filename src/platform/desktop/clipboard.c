#include "platform/clipboard.h"

#include <SDL.h>
#include <string.h>

bool clipboard_write(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

char *clipboard_read(void) {
    char *theirs = SDL_GetClipboardText();
    char *ours = strdup(theirs ? theirs : "");
    SDL_free(theirs);
    return ours;
}
