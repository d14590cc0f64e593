extends "motion.gd"


func sample(t: float) -> void:
	var way: float = t * _fields["speed"]
	var scale: float = _fields["scale"]
	var octaves: int = _fields["octaves"]
	var p: float = _first + way
	var q: float = _second + way * BACKWARDS
	x = scale * _MATHS.noise_at(_loop, p, octaves)
	y = scale * _MATHS.noise_at(_loop, q, octaves)
	var opposite: float = _MATHS.NOISE_SIZE / 2.0
	roll = 0.0 if _layer.roll == 0.0 else scale * _MATHS.noise_at(_loop, p + opposite, octaves)
	zoom = 0.0 if _layer.zoom == 0.0 else scale * _MATHS.noise_at(_loop, q + opposite, octaves)
