# The steps that the view's sum passes through.

const _OFFSET = preload("offset.gd")


static func run(stage: Dictionary, sum: _OFFSET) -> void:
	var roll: float = stage["roll"]
	var zoom: float = stage["zoom"]
	if stage["stage"] == "axes":
		var x: float = stage["x"]
		var y: float = stage["y"]
		sum.multiply(x, y, roll, zoom)
		return
	var pixels: float = stage["pixels"]
	var factor: float = _shrink(sqrt(sum.x * sum.x + sum.y * sum.y), pixels)
	sum.multiply(factor, factor, _shrink(absf(sum.roll), roll), _shrink(absf(sum.zoom), zoom))


# A soft cap: the factor that keeps a size under a limit, and leaves small sizes alone.
static func _shrink(size: float, limit: float) -> float:
	var knee: float = limit * 0.6
	if size <= knee:
		return 1.0
	var room: float = (limit - knee) * (1.0 - 1e-12)
	return (knee + room * tanh((size - knee) / room)) / size if room > 0.0 else 0.0
