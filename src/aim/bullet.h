// What is fired, and what acts on it on its way.
#pragma once

#include "base/common.h"
#include "base/vec.h"

// The air or the water that a bullet moves through. With u the bullet's velocity through it, it
// slows the bullet by (linear + quadratic·|u|)·u.
typedef struct Air {
    double linear, quadratic;
    Vec2 wind; // acts through drag alone, and is measured in the current
    // Over the ground. It carries the bullet, whose speed, aim and steering are all measured in it.
    Vec2 current;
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

// The velocity over the ground that drag brings a bullet towards.
static inline Vec2 air_velocity(const Air *air) {
    return vec_add(air->wind, air->current);
}

static inline bool air_has_current(const Air *air) {
    return air->current.x != 0 || air->current.y != 0;
}

// What is added to the velocity that a bullet leaves with. Through the water the shooter moves at
// its velocity less the current's, so inheriting that cancels the current.
static inline Vec2 bullet_carry(const Bullet *bullet, Vec2 shooter_velocity) {
    return bullet->inherit && !bullet_is_guided(bullet) ? shooter_velocity : bullet->air.current;
}

// Whether it is more than a parabola.
static inline bool bullet_curves(const Bullet *bullet) {
    return bullet_is_guided(bullet) || air_drags(&bullet->air);
}

// The bullet that is aimed. A guided one feels no gravity, drag or inherited velocity, and is
// aimed as if it flew straight.
static inline Bullet bullet_as_aimed(Bullet bullet) {
    return bullet_is_guided(&bullet) ? (Bullet){.speed = bullet.speed,
                                                .lifetime = bullet.lifetime,
                                                .air.current = bullet.air.current}
                                     : bullet;
}
