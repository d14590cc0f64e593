# The plays that sustain() keeps going for as long as it is called.

const _HANDLE = preload("handle.gd")
const _MATHS = preload("maths.gd")
const GRACE: float = 0.1  # seconds after the last call

var entries: Dictionary = {}  # by a key that names the preset and the object


func handle_of(key: String) -> _HANDLE:
	return entries[key]["handle"] if entries.has(key) else null


func renew(key: String, handle: _HANDLE) -> void:
	entries[key] = {"handle": handle, "left": GRACE, "is_fresh": true}


# None ends in the frame of its call, or one long frame would start it again.
func next_end() -> float:
	var soonest: float = INF
	for entry: Dictionary in entries.values():
		if not entry["is_fresh"] and entry["left"] < soonest:
			soonest = entry["left"]
	return soonest


func spend(seconds: float, ends_frame: bool) -> void:
	for key: String in entries.keys():
		var entry: Dictionary = entries[key]
		var left: float = entry["left"] - seconds
		entry["left"] = maxf(left, 0.0)
		if left <= _MATHS.HAIR and not entry["is_fresh"]:
			handle_of(key).stop()
			entries.erase(key)
		if ends_frame:
			entry["is_fresh"] = false
