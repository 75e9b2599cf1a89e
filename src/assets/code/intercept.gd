# When can a shot meet a moving target? Fire at where the target will be at that time. If the shot
# takes on the shooter's velocity, subtract that velocity from the target's first.
class_name Intercept

const NO_SHOT := -1.0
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
	if c == 0.0:
		return 0.0
	# Neither form of the root subtracts like numbers, and the first allows a = 0.
	if d >= 0.0 and b < 0.0:
		return c / (sqrt(d) - b)
	if d >= 0.0 and a < 0.0:
		return (sqrt(d) + b) / -a
	return NO_SHOT
# only: path


# For a target on any path: an object with position_at(time) -> Vector2, which never exceeds
# top_speed. Returns when a shot can first come within tolerance, or NO_SHOT if not by max_time.
# Aim at target.position_at(time). The path is read at most
# 1 + max_time * (top_speed + speed) / tolerance times, and usually a few dozen.
static func on_path(
	shooter: Vector2, target, top_speed: float, speed: float, max_time: float, tolerance := 0.01
) -> float:
	var time := 0.0
	while time <= max_time:
		var gap: float = shooter.distance_to(target.position_at(time)) - speed * time
		# The gap cannot close faster than both speeds together, so no meeting is stepped over.
		var next: float = time + gap / (top_speed + speed)
		if gap <= tolerance or next == time:
			return time
		time = next
	return NO_SHOT
