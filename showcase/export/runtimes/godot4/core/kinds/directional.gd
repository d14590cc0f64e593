extends "motion.gd"


func sample(t: float) -> void:
	var angle: float = _phase + _fields["speed"] * t
	roll = sin(angle)
	if _fields["triangle"]:
		roll = absf(fmod(angle * 2.0 / PI + 3.0, 4.0) - 2.0) - 1.0
	x = _fields["x"]
	y = _fields["y"]
	var stray: float = _fields["stray"]
	if stray > 0.0:
		var way: float = t * _fields["stray_speed"]
		x += stray * _MATHS.noise_at(_loop, _first + way, 1)
		y += stray * _MATHS.noise_at(_loop, _second + way * BACKWARDS, 1)
	var along: float = roll / sqrt(x * x + y * y)
	x *= along
	y *= along
	zoom = roll
