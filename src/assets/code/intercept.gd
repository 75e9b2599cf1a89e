# When can a shot meet a moving target? Fire at where the target will be at that time. If the shot
# takes on the shooter's velocity, subtract that velocity from the target's first.
class_name Intercept

const NO_SHOT := INF
# only: straight


# For a target that holds its velocity. Returns the time of the earliest meeting, or NO_SHOT.
# Aim at target + velocity * time.
static func straight(shooter: Vector2, target: Vector2, velocity: Vector2, speed: float) -> float:
	# A float has more digits than Vector2's own dot() and cross() keep.
	var x: float = target.x - shooter.x
	var y: float = target.y - shooter.y
	# The time solves a*t*t + 2*b*t + c = 0.
	var a: float = velocity.x * velocity.x + velocity.y * velocity.y - speed * speed
	var b: float = x * velocity.x + y * velocity.y
	var c: float = x * x + y * y
	var sideways: float = x * velocity.y - y * velocity.x
	var d: float = speed * speed * c - sideways * sideways  # b*b - a*c, with less rounding
	# Equal speeds make a 0, and the least speed that can hit makes d 0, but for rounding.
	var rounding: float = 1e-6 * speed * (speed + velocity.length())
	if abs(a) <= rounding:
		a = 0.0
	if abs(d) <= rounding * c:
		d = 0.0
	if c == 0.0:
		return 0.0
	# Neither form of the root subtracts like numbers, and the first allows a = 0.
	if b < 0.0 and (d > 0.0 or (d == 0.0 and a > 0.0)):
		return c / (sqrt(d) - b)
	if d >= 0.0 and a < 0.0:
		return (sqrt(d) + b) / -a
	return NO_SHOT
# only: path


# The distance to the target at that time, less the distance that the shot has flown by then.
static func _gap_at(shooter: Vector2, target, speed: float, time: float) -> float:
	return shooter.distance_to(target.position_at(time)) - speed * time


# For a target on any path: an object with position_at(time) -> Vector2, which never exceeds
# top_speed. Returns the time of the earliest meeting, or NO_SHOT if there is none by max_time.
# Aim at target.position_at(time). The path is usually read a few dozen times, and thousands where
# the shot can only just reach.
static func on_path(
	shooter: Vector2, target, top_speed: float, speed: float, max_time: float
) -> float:
	var time := 0.0
	var gap: float = _gap_at(shooter, target, speed, time)
	var tolerance: float = 1e-6 * gap
	while gap > tolerance:
		# The gap cannot close faster than both speeds together, so no meeting is stepped over.
		time += gap / (top_speed + speed)
		if time > max_time:
			return NO_SHOT
		gap = _gap_at(shooter, target, speed, time)
	# If the gap only touches 0, the meeting is at the bottom of a parabola through three gaps.
	var h: float = time / 200.0
	var before: float = _gap_at(shooter, target, speed, time - h)
	var after: float = _gap_at(shooter, target, speed, time + h)
	if min(before, after) > gap:
		var bottom: float = time + h / 2.0 * (before - after) / (before + after - 2.0 * gap)
		if abs(_gap_at(shooter, target, speed, bottom)) <= tolerance:
			return bottom
	return time
