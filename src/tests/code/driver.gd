# See run.
extends SceneTree

var n: PoolRealArray
var on_line: bool


func pair(at: int) -> Vector2:
	return Vector2(n[at], n[at + 1])


func position_at(time: float) -> Vector2:
	if on_line:
		return pair(0) + pair(2) * time
	return pair(3 + 2 * int(time)).linear_interpolate(pair(5 + 2 * int(time)), time - int(time))


func _init() -> void:
	var code = load("res://intercept.gd")
	var file := File.new()
	file.open("res://problems.txt", File.READ)
	for line in file.get_as_text().split("\n", false):
		n = line.substr(line.find(" ")).split_floats(" ", false)
		on_line = line.begins_with("line")
		var time: float
		if line.begins_with("straight"):
			time = code.straight(Vector2.ZERO, pair(0), pair(2), n[4])
		elif on_line:
			time = code.on_path(Vector2.ZERO, self, pair(2).length(), n[4], 1000)
		else:
			time = code.on_path(Vector2.ZERO, self, n[0], n[1], n[2])
		print("answer ", time if time == code.NO_SHOT else "%.9f" % time)
	quit()
