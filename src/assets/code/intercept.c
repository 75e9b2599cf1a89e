// When can a shot meet a moving target? Fire at where the target will be at that time. If the shot
// takes on the shooter's velocity, subtract that velocity from the target's first.
#include <math.h>
#include <stdbool.h>

typedef struct Vec2 {
    double x, y;
} Vec2;
// only: straight

// For a target that holds its velocity. Sets *time to the earliest meeting, or returns false if
// there is none. Aim at target + velocity * time.
bool intercept_straight(Vec2 shooter, Vec2 target, Vec2 velocity, double speed, double *time) {
    const double x = target.x - shooter.x, y = target.y - shooter.y;
    // The time solves a*t*t + 2*b*t + c = 0.
    double a = velocity.x * velocity.x + velocity.y * velocity.y - speed * speed;
    const double b = x * velocity.x + y * velocity.y;
    const double c = x * x + y * y;
    const double sideways = x * velocity.y - y * velocity.x;
    double d = speed * speed * c - sideways * sideways; // b*b - a*c, with less rounding
    // Equal speeds make a 0, and the least speed that can hit makes d 0, but for rounding.
    const double rounding = 1e-14 * speed * (speed + hypot(velocity.x, velocity.y));
    if (fabs(a) <= rounding)
        a = 0;
    if (fabs(d) <= rounding * c)
        d = 0;
    // Neither form of the root subtracts like numbers, and the first allows a = 0.
    if (c == 0)
        *time = 0;
    else if (b < 0 && (d > 0 || (d == 0 && a > 0)))
        *time = c / (sqrt(d) - b);
    else if (d >= 0 && a < 0)
        *time = (sqrt(d) + b) / -a;
    else
        return false;
    return true;
}
// only: path

typedef struct Path {
    Vec2 (*position_at)(double time, const void *context);
    const void *context;
    double top_speed; // that the target never exceeds
} Path;

// The distance to the target at time t, less the distance that the shot has flown by then.
static double gap_at(Vec2 shooter, Path path, double speed, double t) {
    const Vec2 target = path.position_at(t, path.context);
    return hypot(target.x - shooter.x, target.y - shooter.y) - speed * t;
}

// For a target on any path. Sets *time to the earliest meeting, or returns false if there is none
// by `max_time`. Aim at the target's position at that time.
// It usually reads the path a few dozen times, and thousands where the shot can only just reach.
bool intercept_path(Vec2 shooter, Path path, double speed, double max_time, double *time) {
    double t = 0, gap = gap_at(shooter, path, speed, t);
    const double tolerance = 1e-6 * gap;
    while (gap > tolerance) {
        // The gap cannot close faster than both speeds together, so no meeting is stepped over.
        t += gap / (path.top_speed + speed);
        if (t > max_time)
            return false;
        gap = gap_at(shooter, path, speed, t);
    }
    // If the gap only touches 0, the meeting is at the bottom of a parabola through three gaps.
    const double h = t / 200;
    const double before = gap_at(shooter, path, speed, t - h);
    const double after = gap_at(shooter, path, speed, t + h);
    if (fmin(before, after) > gap) {
        const double bottom = t + h / 2 * (before - after) / (before + after - 2 * gap);
        if (fabs(gap_at(shooter, path, speed, bottom)) <= tolerance)
            t = bottom;
    }
    *time = t;
    return true;
}
