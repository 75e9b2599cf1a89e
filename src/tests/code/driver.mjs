// See run.
import { readFileSync } from "node:fs";
import { interceptPath, interceptStraight } from "./intercept.mjs";

const origin = { x: 0, y: 0 };
for (const line of readFileSync("problems.txt", "utf8").trim().split("\n")) {
  const n = line.split(" ").slice(1).map(Number);
  const positionAt = (/** @type {number} */ time) => {
    const [x0, y0, x1, y1] = n.slice(3 + 2 * Math.floor(time));
    return { x: x0 + (x1 - x0) * (time % 1), y: y0 + (y1 - y0) * (time % 1) };
  };
  const time = line.startsWith("straight")
    ? interceptStraight(origin, { x: n[0], y: n[1] }, { x: n[2], y: n[3] }, n[4])
    : line.startsWith("line")
      ? interceptPath(origin, (t) => ({ x: n[0] + n[2] * t, y: n[1] + n[3] * t }), Math.hypot(n[2], n[3]), n[4], 1000)
      : interceptPath(origin, positionAt, n[0], n[1], n[2]);
  console.log("answer", time ?? "");
}
