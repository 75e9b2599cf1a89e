"""See run."""

import math

from intercept import intercept_path, intercept_straight


def position_at(time):
    x0, y0, x1, y1 = n[3 + 2 * int(time) :][:4]
    return x0 + (x1 - x0) * (time % 1), y0 + (y1 - y0) * (time % 1)


def on_line(time):
    return n[0] + n[2] * time, n[1] + n[3] * time


with open("problems.txt", encoding="utf-8") as problems:
    for line in problems:
        kind, *words = line.split()
        n = [float(word) for word in words]
        if kind == "straight":
            found = intercept_straight((0, 0), (n[0], n[1]), (n[2], n[3]), n[4])
        elif kind == "line":
            found = intercept_path((0, 0), on_line, math.hypot(n[2], n[3]), n[4], 1000)
        else:
            found = intercept_path((0, 0), position_at, n[0], n[1], n[2])
        print("answer", "" if found is None else found)
