using System;
using System.Numerics; // In Unity, use UnityEngine, and write x and y for X and Y.

/// <summary>
/// When can a shot meet a moving target? Fire at where the target will be at that time. If the
/// shot takes on the shooter's velocity, subtract that velocity from the target's first.
/// </summary>
public static class Intercept
{
    // only: straight
    /// <summary>For a target that holds its velocity. Aim at target + velocity * time.</summary>
    /// <returns>The time of the earliest meeting, or null if there is none.</returns>
    public static float? Straight(Vector2 shooter, Vector2 target, Vector2 velocity, float speed)
    {
        // The squares need more digits than a float has.
        double x = (double)target.X - shooter.X, y = (double)target.Y - shooter.Y;
        double vx = velocity.X, vy = velocity.Y, s = speed;
        // The time solves a*t*t + 2*b*t + c = 0.
        double a = vx * vx + vy * vy - s * s;
        double b = x * vx + y * vy;
        double c = x * x + y * y;
        double sideways = x * vy - y * vx;
        double d = s * s * c - sideways * sideways; // b*b - a*c, with less rounding
        // Equal speeds make a 0, and the least speed that can hit makes d 0, but for rounding.
        double rounding = 1e-6 * s * (s + Math.Sqrt(vx * vx + vy * vy));
        if (Math.Abs(a) <= rounding)
            a = 0;
        if (Math.Abs(d) <= rounding * c)
            d = 0;
        if (c == 0)
            return 0f;
        // Neither form of the root subtracts like numbers, and the first allows a = 0.
        if (b < 0 && (d > 0 || (d == 0 && a > 0)))
            return (float)(c / (Math.Sqrt(d) - b));
        if (d >= 0 && a < 0)
            return (float)((Math.Sqrt(d) + b) / -a);
        return null;
    }
    // only: together

    // only: path
    /// <summary>
    /// For a target on any path, which never exceeds topSpeed. Aim at positionAt(time). The path is
    /// usually read a few dozen times, and thousands where the shot can only just reach.
    /// </summary>
    /// <returns>The time of the earliest meeting, or null if there is none by maxTime.</returns>
    public static float? OnPath(Vector2 shooter, Func<float, Vector2> positionAt, float topSpeed,
                                float speed, float maxTime)
    {
        Func<double, double> gapAt =
            t => Vector2.Distance(positionAt((float)t), shooter) - speed * t;
        double time = 0, gap = gapAt(time), tolerance = 1e-6 * gap;
        while (gap > tolerance)
        {
            // The gap cannot close faster than both speeds together, so no meeting is stepped over.
            time += gap / (topSpeed + speed);
            if (time > maxTime)
                return null;
            gap = gapAt(time);
        }
        // If the gap only touches 0, the meeting is at the bottom of a parabola through three gaps.
        double h = time / 200, before = gapAt(time - h), after = gapAt(time + h);
        if (Math.Min(before, after) > gap)
        {
            double bottom = time + h / 2 * (before - after) / (before + after - 2 * gap);
            if (Math.Abs(gapAt(bottom)) <= tolerance)
                return (float)bottom;
        }
        return (float)time;
    }
    // only: both
}
