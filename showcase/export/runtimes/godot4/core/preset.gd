# One preset of the bank. A setting that it does not have is an empty dictionary.

const _LAYER = preload("layer.gd")

var name: String
var group: String
var restarts: bool
var max_plays: int
var hit_stop: float
var falloff: Dictionary
var trauma: Dictionary
var fatigue: Dictionary
var layers: Array[_LAYER] = []
var lasts: bool = false  # a play of it goes on until it is stopped
var loop: Array[float]  # the noise


func _init(data: Dictionary, noise: Array[float]) -> void:
	name = data["name"]
	group = data["group"]
	restarts = data["stacking"] == "restart"
	max_plays = data["max_plays"]
	hit_stop = data.get("hit_stop", 0.0)
	falloff = data.get("falloff", {})
	trauma = data.get("trauma", {})
	fatigue = data.get("fatigue", {})
	loop = noise
	for layer: Dictionary in data["layers"]:
		layers.append(_LAYER.new(layer))
		lasts = lasts or layers[-1].sustained
	if not trauma.is_empty():
		lasts = trauma["decay"] == 0.0


func has_part(part: String) -> bool:
	for layer: _LAYER in layers:
		if layer.is_in(part):
			return true
	return false


func nearness_at(distance: float) -> float:
	if falloff.is_empty():
		return 1.0
	var u: float = (falloff["far"] - distance) / (falloff["far"] - falloff["near"])
	return smoothstep(0.0, 1.0, u)


func arrival_from(distance: float) -> float:
	if falloff.is_empty():
		return 0.0
	var far: float = falloff["far"]
	return minf(distance, far) / falloff["speed"]
