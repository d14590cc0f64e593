extends "motion.gd"


func sample(t: float) -> void:
	var points: float = t * _fields["rate"]
	var u: float = fmod(points, 1.0)
	if _fields["smooth"]:
		u = smoothstep(0.0, 1.0, u)
	_draw_points(int(points))
	x = lerpf(_from[0], _to[0], u)
	y = lerpf(_from[1], _to[1], u)
	roll = lerpf(_from[2], _to[2], u)
	zoom = lerpf(_from[3], _to[3], u)
