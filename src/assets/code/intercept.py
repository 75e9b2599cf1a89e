"""When can a shot meet a moving target?

Fire at where the target will be at that time. If the shot takes on the
shooter's velocity, subtract that velocity from the target's first.
"""

from __future__ import annotations

import math
# only: path
from collections.abc import Callable
# only: both

Vec2 = tuple[float, float]
# only: straight


def intercept_straight(
    shooter: Vec2, target: Vec2, velocity: Vec2, speed: float
) -> float | None:
    """Return the earliest time to meet a target that holds its velocity.

    Aim at target + velocity * time. None means that no shot can hit.
    """
    x, y = target[0] - shooter[0], target[1] - shooter[1]
    vx, vy = velocity
    # The time solves a*t*t + 2*b*t + c = 0.
    a = vx * vx + vy * vy - speed * speed
    b = x * vx + y * vy
    c = x * x + y * y
    sideways = x * vy - y * vx
    d = speed * speed * c - sideways * sideways  # b*b - a*c, with less rounding
    # Equal speeds make a 0, and the least speed that can hit makes d 0, but
    # for rounding.
    rounding = 1e-14 * speed * (speed + math.hypot(vx, vy))
    if abs(a) <= rounding:
        a = 0.0
    if abs(d) <= rounding * c:
        d = 0.0
    if c == 0:
        return 0.0
    # Neither form of the root subtracts like numbers, and the first allows a = 0.
    if b < 0 and (d > 0 or (d == 0 and a > 0)):
        return c / (math.sqrt(d) - b)
    if d >= 0 and a < 0:
        return (math.sqrt(d) + b) / -a
    return None
# only: path


def intercept_path(
    shooter: Vec2,
    position_at: Callable[[float], Vec2],
    top_speed: float,
    speed: float,
    max_time: float,
) -> float | None:
    """Return the earliest time to meet a target on any path.

    Aim at position_at(time). None means that no shot can hit by max_time. The
    target must never exceed top_speed, and speed must be above 0. The path is
    usually read a few dozen times, and thousands where the shot can only just
    reach.
    """

    def gap_at(t: float) -> float:
        return math.dist(position_at(t), shooter) - speed * t

    time = 0.0
    gap = gap_at(time)
    tolerance = 1e-6 * gap
    while gap > tolerance:
        # The gap cannot close faster than both speeds together, so no
        # meeting is stepped over.
        time += gap / (top_speed + speed)
        if time > max_time:
            return None
        gap = gap_at(time)
    # If the gap only touches 0, the meeting is at the bottom of a parabola
    # through three gaps.
    h = time / 200
    before, after = gap_at(time - h), gap_at(time + h)
    if min(before, after) > gap:
        bottom = time + h / 2 * (before - after) / (before + after - 2 * gap)
        if abs(gap_at(bottom)) <= tolerance:
            return bottom
    return time
