extends "motion.gd"


func sample(t: float) -> void:
	# Summed frame times fall a hair short, and would pick the point before.
	var points: float = t * _fields["rate"] + 1e-6
	_draw_points(int(points))
	x = _from[0]
	y = _from[1]
	roll = _from[2]
	zoom = _from[3]
	if not _fields["square"]:
		var radius: float = sqrt((x + 1.0) / 2.0)
		x = radius * cos(PI * y)
		y = radius * sin(PI * y)
