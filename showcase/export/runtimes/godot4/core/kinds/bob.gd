extends "motion.gd"


func sample(t: float) -> void:
	var speed: float = _fields["speed"]
	var sway_speed: float = _fields["sway_speed"]
	x = _fields["sway"] * cos(sway_speed * t)
	y = sin(speed * t)
	roll = y
	zoom = y
