extends "motion.gd"


func sample(t: float) -> void:
	var times: Array = _fields["times"]
	var last: float = times[-1]
	t = fmod(t, last) if _fields["loop"] else minf(t, last)
	var i: int = times.size() - 1 if t >= last else times.bsearch(t, false)
	var span: float = times[i] - times[i - 1]
	var u: float = (t - times[i - 1]) / span
	var from: Array = _fields["values"][i - 1]
	var to: Array = _fields["values"][i]
	var out: Array = _fields["slopes"][i - 1]
	var into: Array = _fields["slopes"][i]
	var blend: float = u * u * (3.0 - 2.0 * u)
	var leave: float = span * u * (1.0 - u) * (1.0 - u)
	var arrive: float = span * u * u * (u - 1.0)
	x = from[0] + (to[0] - from[0]) * blend + out[0] * leave + into[0] * arrive
	y = from[1] + (to[1] - from[1]) * blend + out[1] * leave + into[1] * arrive
	roll = from[2] + (to[2] - from[2]) * blend + out[2] * leave + into[2] * arrive
	zoom = from[3] + (to[3] - from[3]) * blend + out[3] * leave + into[3] * arrive
