// bdif in 16.16, operation for operation as the first article's game works it.
#include "aim/search.h"

#include "base/fixed.h"

// One coordinate of the target as seen from the muzzle.
static Fixed offset_at(double target, double shooter, double v, double a, Fixed t) {
    Fixed velocity = fixed_from(v);
    if (a != 0)
        velocity = fixed_add(velocity, fixed_mul(fixed_from(a / 2), t));
    return fixed_sub(fixed_add(fixed_from(target), fixed_mul(velocity, t)), fixed_from(shooter));
}

double search_fixed_bdif(Chase chase, double t) {
    const Fixed time = fixed_from(t);
    Fixed x, y;
    if (chase.course <= COURSE_PARABOLA) {
        const Vec2 target = chase.problem->target.position;
        const Vec2 shooter = chase.problem->shooter.position;
        x = offset_at(target.x, shooter.x, chase.v.x, chase.a.x, time);
        y = offset_at(target.y, shooter.y, chase.v.y, chase.a.y, time);
    } else {
        // The article has no curves, so these are followed in doubles and then converted.
        const Vec2 offset = chase_offset(&chase, fixed_value(time));
        x = fixed_from(offset.x);
        y = fixed_from(offset.y);
    }
    const Fixed reach = chase.problem->bullet.air.linear > 0
                            ? fixed_from(problem_reach(chase.problem, fixed_value(time)))
                            : fixed_mul(fixed_from(chase.speed), time);
    return fixed_value(fixed_sub(fixed_hypot(x, y), reach));
}
