extends "motion.gd"


func sample(t: float) -> void:
	var decay: float = _fields["decay"]
	var speed: float = _fields["speed"]
	roll = exp(-decay * t) * sin(speed * t) / _fields["crest"]
	x = _fields["x"] * roll
	y = _fields["y"] * roll
	zoom = roll
