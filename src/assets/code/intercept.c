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
    const double a = velocity.x * velocity.x + velocity.y * velocity.y - speed * speed;
    const double b = x * velocity.x + y * velocity.y;
    const double c = x * x + y * y;
    const double sideways = x * velocity.y - y * velocity.x;
    const double d = speed * speed * c - sideways * sideways; // b*b - a*c, with less rounding
    // Neither form of the root subtracts like numbers, and the first allows a = 0.
    if (c == 0)
        *time = 0;
    else if (d >= 0 && b < 0)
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

// For a target on any path. Sets *time to when a shot can first come within `tolerance` of it, or
// returns false if that is not by `max_time`. Aim at the target's position at that time.
// It reads the path at most 1 + max_time * (top_speed + speed) / tolerance times, and usually a few
// dozen.
bool intercept_path(Vec2 shooter, Path path, double speed, double max_time, double tolerance,
                    double *time) {
    double t = 0;
    while (t <= max_time) {
        const Vec2 target = path.position_at(t, path.context);
        const double gap = hypot(target.x - shooter.x, target.y - shooter.y) - speed * t;
        // The gap cannot close faster than both speeds together, so no meeting is stepped over.
        const double next = t + gap / (path.top_speed + speed);
        if (gap <= tolerance || next == t) {
            *time = t;
            return true;
        }
        t = next;
    }
    return false;
}
