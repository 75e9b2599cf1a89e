// When can a shot meet a moving target? Fire at where the target will be at that time. If the shot
// takes on the shooter's velocity, subtract that velocity from the target's first.

/** @typedef {{x: number, y: number}} Vec2 */
// only: straight

/**
 * For a target that holds its velocity. Aim at target + velocity * time.
 * @param {Vec2} shooter
 * @param {Vec2} target
 * @param {Vec2} velocity the target's
 * @param {number} speed the shot's
 * @returns {number | null} the time of the earliest meeting, or null if there is none
 */
export function interceptStraight(shooter, target, velocity, speed) {
  const x = target.x - shooter.x;
  const y = target.y - shooter.y;
  // The time solves a*t*t + 2*b*t + c = 0.
  let a = velocity.x * velocity.x + velocity.y * velocity.y - speed * speed;
  const b = x * velocity.x + y * velocity.y;
  const c = x * x + y * y;
  const sideways = x * velocity.y - y * velocity.x;
  let d = speed * speed * c - sideways * sideways; // b*b - a*c, with less rounding
  // Equal speeds make a 0, and the least speed that can hit makes d 0, but for rounding.
  const rounding = 1e-14 * speed * (speed + Math.hypot(velocity.x, velocity.y));
  if (Math.abs(a) <= rounding) a = 0;
  if (Math.abs(d) <= rounding * c) d = 0;
  if (c === 0) return 0;
  // Neither form of the root subtracts like numbers, and the first allows a = 0.
  if (b < 0 && (d > 0 || (d === 0 && a > 0))) return c / (Math.sqrt(d) - b);
  if (d >= 0 && a < 0) return (Math.sqrt(d) + b) / -a;
  return null;
}
// only: path

/**
 * For a target on any path. Aim at positionAt(time). The path is usually read a few dozen times,
 * and thousands where the shot can only just reach.
 * @param {Vec2} shooter
 * @param {(time: number) => Vec2} positionAt
 * @param {number} topSpeed that the target never exceeds
 * @param {number} speed the shot's
 * @param {number} maxTime
 * @returns {number | null} the time of the earliest meeting, or null if there is none by maxTime
 */
export function interceptPath(shooter, positionAt, topSpeed, speed, maxTime) {
  const gapAt = (/** @type {number} */ t) => {
    const target = positionAt(t);
    return Math.hypot(target.x - shooter.x, target.y - shooter.y) - speed * t;
  };
  let time = 0;
  let gap = gapAt(time);
  const tolerance = 1e-6 * gap;
  while (gap > tolerance) {
    // The gap cannot close faster than both speeds together, so no meeting is stepped over.
    time += gap / (topSpeed + speed);
    if (time > maxTime) return null;
    gap = gapAt(time);
  }
  // If the gap only touches 0, the meeting is at the bottom of a parabola through three gaps.
  const h = time / 200;
  const before = gapAt(time - h);
  const after = gapAt(time + h);
  if (Math.min(before, after) > gap) {
    const bottom = time + ((h / 2) * (before - after)) / (before + after - 2 * gap);
    if (Math.abs(gapAt(bottom)) <= tolerance) return bottom;
  }
  return time;
}
