# What a game's player may turn down.

const _CHECK = preload("checks.gd")
const _GAINS = preload("gains.gd")

var intensity: float = 1.0
var roll_intensity: float = 1.0
var hit_stop_scale: float = 1.0
var gain: _GAINS = _GAINS.new()


func change(setting: String, value: float) -> void:
	if _CHECK.non_negative(setting, value):
		set(setting, minf(value, _CHECK.HUGE))
