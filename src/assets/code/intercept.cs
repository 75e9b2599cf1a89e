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
        if (c == 0)
            return 0f;
        // Neither form of the root subtracts like numbers, and the first allows a = 0.
        if (d >= 0 && b < 0)
            return (float)(c / (Math.Sqrt(d) - b));
        if (d >= 0 && a < 0)
            return (float)((Math.Sqrt(d) + b) / -a);
        return null;
    }
    // only: together

    // only: path
    /// <summary>
    /// For a target on any path, which never exceeds topSpeed. Aim at positionAt(time). The path is
    /// read at most 1 + maxTime * (topSpeed + speed) / tolerance times, and usually a few dozen.
    /// </summary>
    /// <returns>When a shot can first come within tolerance, or null if not by maxTime.</returns>
    public static float? OnPath(Vector2 shooter, Func<float, Vector2> positionAt, float topSpeed,
                                float speed, float maxTime, float tolerance = 0.01f)
    {
        double time = 0;
        while (time <= maxTime)
        {
            double gap = Vector2.Distance(positionAt((float)time), shooter) - speed * time;
            // The gap cannot close faster than both speeds together, so no meeting is stepped over.
            double next = time + gap / (topSpeed + speed);
            if (gap <= tolerance || next == time)
                return (float)time;
            time = next;
        }
        return null;
    }
    // only: both
}
