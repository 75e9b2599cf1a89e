// What is fired, and what acts on it on its way.
#pragma once

#include "base/common.h"
#include "base/vec.h"

// With u the velocity through the air, it slows a bullet by (linear + quadratic·|u|)·u.
typedef struct Air {
    double linear, quadratic;
    Vec2 wind;
} Air;

typedef enum Guidance {
    GUIDANCE_NONE,
    GUIDANCE_PURSUIT,
    GUIDANCE_PROPORTIONAL,
    GUIDANCE_COUNT
} Guidance;

typedef struct Bullet {
    double speed;
    bool inherit;    // the shooter's velocity is added to the bullet's
    double gravity;  // px/frame², downwards
    double lifetime; // frames after leaving at which it vanishes; 0 is never. No solver knows it.
    Air air;
    Guidance guidance;
    double turn;       // the most that a guided one turns, in degrees a frame; 0 is no limit
    double navigation; // proportional navigation's N
} Bullet;

static inline bool bullet_is_guided(const Bullet *bullet) {
    return bullet->guidance != GUIDANCE_NONE;
}

static inline bool air_drags(const Air *air) {
    return air->linear > 0 || air->quadratic > 0;
}

// Whether it is more than a parabola.
static inline bool bullet_curves(const Bullet *bullet) {
    return bullet_is_guided(bullet) || air_drags(&bullet->air);
}

// The bullet that is aimed. A guided one feels no gravity, drag or inherited velocity, and is
// aimed as if it flew straight.
static inline Bullet bullet_as_aimed(Bullet bullet) {
    return bullet_is_guided(&bullet) ? (Bullet){.speed = bullet.speed, .lifetime = bullet.lifetime}
                                     : bullet;
}
