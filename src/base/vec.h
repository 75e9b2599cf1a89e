// Plane vectors. y points down, so a positive angle turns clockwise on the screen.
#pragma once

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265358979323846

typedef struct Vec2 {
    double x, y;
} Vec2;

static inline Vec2 vec(double x, double y) {
    return (Vec2){x, y};
}
static inline Vec2 vec_add(Vec2 a, Vec2 b) {
    return vec(a.x + b.x, a.y + b.y);
}
static inline Vec2 vec_sub(Vec2 a, Vec2 b) {
    return vec(a.x - b.x, a.y - b.y);
}
static inline Vec2 vec_scale(Vec2 a, double k) {
    return vec(a.x * k, a.y * k);
}
// a + k·b
static inline Vec2 vec_along(Vec2 a, Vec2 b, double k) {
    return vec(a.x + b.x * k, a.y + b.y * k);
}
static inline Vec2 vec_mix(Vec2 a, Vec2 b, double share) {
    return vec_along(a, vec_sub(b, a), share);
}
static inline double vec_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
static inline double vec_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
// A quarter turn clockwise.
static inline Vec2 vec_perp(Vec2 a) {
    return vec(-a.y, a.x);
}
static inline bool vec_equal(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool vec_finite(Vec2 a) {
    return isfinite(a.x) && isfinite(a.y);
}

// hypot() is several times slower, and needed only where the square underflows or overflows.
static inline double vec_length(Vec2 a) {
    const double square = vec_dot(a, a);
    if (__builtin_expect(square > 1e-290 && square < 1e290, 1))
        return sqrt(square);
    return a.x == 0 ? fabs(a.y) : hypot(a.x, a.y);
}
static inline double vec_distance(Vec2 a, Vec2 b) {
    return vec_length(vec_sub(a, b));
}

// The zero vector has no direction and gives +x.
static inline Vec2 vec_unit(Vec2 a) {
    const double length = vec_length(a);
    return length > 0 ? vec(a.x / length, a.y / length) : vec(1, 0);
}

static inline double to_radians(double degrees) {
    return degrees * (PI / 180);
}
static inline double to_degrees(double radians) {
    return radians * (180 / PI);
}

// The same angle in (−180, 180].
static inline double angle_wrap(double degrees) {
    if (degrees > -180 && degrees <= 180)
        return degrees;
    // fmod is slow. Below 10¹¹ the turns fit an int, and taking them off is as exact.
    const double rest =
        fabs(degrees) < 1e11 ? degrees - 360.0 * (int)(degrees / 360) : fmod(degrees, 360);
    return rest > 180 ? rest - 360 : rest <= -180 ? rest + 360 : rest;
}
static inline double vec_angle(Vec2 a) {
    return angle_wrap(to_degrees(atan2(a.y, a.x)));
}
static inline Vec2 vec_at_angle(double degrees) {
    return vec(cos(to_radians(degrees)), sin(to_radians(degrees)));
}

// NaN gives `low`.
static inline double clamp(double value, double low, double high) {
    return value > low ? (value < high ? value : high) : low;
}
static inline double mix(double a, double b, double share) {
    return a + (b - a) * share;
}
