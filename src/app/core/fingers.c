#include "app/core/app.h"

#include <SDL.h>

static Vec2 middle_of(const Fingers *fingers) {
    return vec_mix(fingers->down[0].at, fingers->down[1].at, 0.5);
}

// Fingers cannot really meet, and the ratio of two spreads must be finite.
static double spread_of(const Fingers *fingers) {
    return fmax(10, vec_distance(fingers->down[0].at, fingers->down[1].at));
}

bool fingers_follow(Fingers *fingers, const SDL_Event *event, Vec2 window, Input *gesture,
                    Vec2 *middle) {
    const Finger finger = {event->tfinger.fingerId,
                           vec(event->tfinger.x * window.x, event->tfinger.y * window.y)};
    int index = 0;
    while (index < fingers->count && fingers->down[index].id != finger.id)
        index++;
    if (event->type == SDL_FINGERDOWN && index < COUNT(fingers->down)) {
        fingers->down[index] = finger;
        fingers->count = max_int(fingers->count, index + 1);
        fingers->pinching |= fingers->count == 2;
        return false;
    }
    if (index == fingers->count)
        return false;
    if (event->type == SDL_FINGERUP) {
        fingers->down[index] = fingers->down[--fingers->count];
        fingers->pinching &= fingers->count > 0;
        return false;
    }
    const Fingers before = *fingers;
    fingers->down[index] = finger;
    if (fingers->count < 2)
        return false;
    *middle = middle_of(fingers);
    *gesture = (Input){.pinch = spread_of(fingers) / spread_of(&before),
                       .pan = vec_sub(*middle, middle_of(&before))};
    return true;
}
