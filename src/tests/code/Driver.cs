// See run.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Numerics;

static class Driver
{
    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        foreach (string line in File.ReadLines("problems.txt"))
        {
            string[] words = line.Split(' ');
            float[] n = words.Skip(1).Select(float.Parse).ToArray();
            Func<int, Vector2> pair = at => new Vector2(n[at], n[at + 1]);
            Func<float, Vector2> positionAt = t =>
                Vector2.Lerp(pair(3 + 2 * (int)t), pair(5 + 2 * (int)t), t - (int)t);
            float? time = words[0] == "straight"
                ? Intercept.Straight(Vector2.Zero, pair(0), pair(2), n[4])
                : words[0] == "line"
                ? Intercept.OnPath(Vector2.Zero, t => pair(0) + pair(2) * t, pair(2).Length(), n[4], 1000)
                : Intercept.OnPath(Vector2.Zero, positionAt, n[0], n[1], n[2]);
            Console.WriteLine("answer {0:R}", time);
        }
    }
}
