// Two fingers pinch and pan. One is a pointer, which SDL reports as a mouse.
#pragma once

#include "app/core/app.h"

// Follows a finger's event. True when the fingers have pinched or panned: `gesture` then says how,
// and `middle` where, in window units.
bool fingers_follow(Fingers *fingers, const SDL_Event *event, Vec2 window, Input *gesture,
                    Vec2 *middle);
