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
    if c == 0:
        return 0.0
    # Neither form of the root subtracts like numbers, and the first allows a = 0.
    if d >= 0 and b < 0:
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
    tolerance: float = 0.01,
) -> float | None:
    """Return when a shot can first come within tolerance of a target on any path.

    Aim at position_at(time). None means that it cannot by max_time. The
    target must never exceed top_speed, and speed must be above 0. The path is
    read at most 1 + max_time * (top_speed + speed) / tolerance times, and
    usually a few dozen.
    """
    time = 0.0
    while time <= max_time:
        gap = math.dist(position_at(time), shooter) - speed * time
        # The gap cannot close faster than both speeds together, so no
        # meeting is stepped over.
        later = time + gap / (top_speed + speed)
        if gap <= tolerance or later == time:
            return time
        time = later
    return None
