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
  const a = velocity.x * velocity.x + velocity.y * velocity.y - speed * speed;
  const b = x * velocity.x + y * velocity.y;
  const c = x * x + y * y;
  const sideways = x * velocity.y - y * velocity.x;
  const d = speed * speed * c - sideways * sideways; // b*b - a*c, with less rounding
  if (c === 0) return 0;
  // Neither form of the root subtracts like numbers, and the first allows a = 0.
  if (d >= 0 && b < 0) return c / (Math.sqrt(d) - b);
  if (d >= 0 && a < 0) return (Math.sqrt(d) + b) / -a;
  return null;
}
// only: path

/**
 * For a target on any path. Aim at positionAt(time). The path is read at most
 * 1 + maxTime * (topSpeed + speed) / tolerance times, and usually a few dozen.
 * @param {Vec2} shooter
 * @param {(time: number) => Vec2} positionAt
 * @param {number} topSpeed that the target never exceeds
 * @param {number} speed the shot's
 * @param {number} maxTime
 * @param {number} [tolerance]
 * @returns {number | null} when a shot can first come within tolerance, or null if not by maxTime
 */
export function interceptPath(shooter, positionAt, topSpeed, speed, maxTime, tolerance = 0.01) {
  let time = 0;
  while (time <= maxTime) {
    const target = positionAt(time);
    const gap = Math.hypot(target.x - shooter.x, target.y - shooter.y) - speed * time;
    // The gap cannot close faster than both speeds together, so no meeting is stepped over.
    const next = time + gap / (topSpeed + speed);
    if (gap <= tolerance || next === time) return time;
    time = next;
  }
  return null;
}
