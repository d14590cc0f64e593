# A shaker's presets, and how tired each of them is.

const _CHECK = preload("checks.gd")
const _MATHS = preload("maths.gd")
const _PRESET = preload("preset.gd")

var tired: Dictionary = {}  # the freshness of each preset that has less than 1
var lost: Dictionary = {}  # those that the bank no longer has, and whether that has been said

var _data: Dictionary = {}  # the last version of every preset that it has had
var _presets: Dictionary = {}  # those of them that have been played
var _loop: Array[float] = []


func take_up(bank: Dictionary) -> void:
	for preset_name: String in _data:
		lost[preset_name] = lost.get(preset_name, false)
	for data: Dictionary in bank["presets"]:
		_data[data["name"]] = data
		lost.erase(data["name"])
		if not data.has("fatigue"):
			tired.erase(data["name"])
	_presets.clear()
	var noise: Array = bank["noise"]
	if not noise.is_empty():
		# Every bank has the same noise. Godot 3 has no static variables to keep it in.
		var script: Script = get_script()
		if not script.has_meta("noise"):
			script.set_meta("noise", _MATHS.unpack_noise(noise))
		_loop = script.get_meta("noise")


func knows(preset_name: String) -> bool:
	return _CHECK.that(_data.has(preset_name), "there is no preset '%s'", [preset_name])


func preset(preset_name: String) -> _PRESET:
	if not _presets.has(preset_name):
		var data: Dictionary = _data[preset_name]
		_presets[preset_name] = _PRESET.new(data, _loop)
	return _presets[preset_name]


# It says so once.
func is_lost(preset_name: String) -> bool:
	if not lost.has(preset_name):
		return false
	if not lost[preset_name]:
		push_warning("Shaker: the preset '%s' has gone, so it does not play" % preset_name)
	lost[preset_name] = true
	return true


# Returns the freshness that it had.
func tire(played: _PRESET, size: float) -> float:
	var freshness: float = tired.get(played.name, 1.0)
	if not played.fatigue.is_empty():
		tired[played.name] = freshness * (1.0 - played.fatigue["drop"] * minf(size, 1.0))
	return freshness


func recover(seconds: float) -> void:
	for preset_name: String in tired.keys():
		tired[preset_name] += seconds / _data[preset_name]["fatigue"]["recovery"]
		if tired[preset_name] >= 1.0:
			tired.erase(preset_name)
