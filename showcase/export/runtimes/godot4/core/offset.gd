# How a camera or an object moves: pixels with y up, degrees clockwise, and a share of its size.

var x: float = 0.0
var y: float = 0.0
var roll: float = 0.0
var zoom: float = 0.0


func clear() -> void:
	x = 0.0
	y = 0.0
	roll = 0.0
	zoom = 0.0


# Adding makes -0 plain 0.
func multiply(by_x: float, by_y: float, by_roll: float, by_zoom: float) -> void:
	x = x * by_x + 0.0
	y = y * by_y + 0.0
	roll = roll * by_roll + 0.0
	zoom = zoom * by_zoom + 0.0
