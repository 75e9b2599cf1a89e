// The few signs that the fonts lack.
#pragma once

#include "draw/list.h"

typedef enum Icon {
    ICON_PLAY,
    ICON_PAUSE,
    ICON_BACK,
    ICON_ON,
    ICON_OPEN,   // a chevron that points down
    ICON_CLOSED, // and one that points right
    ICON_HELP
} Icon;

void draw_icon(DrawList *list, Icon icon, Vec2 centre, Colour colour);
