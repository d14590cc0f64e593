# Trauma, after Squirrel Eiserloh: hits raise one level, and its power scales the shake.

const _CAUSE = preload("cause.gd")
const _GLIDE = preload("glide.gd")
const _MATHS = preload("maths.gd")

var hits: Array[Dictionary] = []  # the time and amount of those on their way, the next first
var felt: _GLIDE = _GLIDE.new(1.0)  # the share of a level that has just risen which shows already

var _add: float
var _decay: float
var _exponent: _GLIDE
var _level: float = 0.0
var _level_time: float = 0.0


func _init(settings: Dictionary) -> void:
	var exponent: float = settings["exponent"]
	_exponent = _GLIDE.new(exponent)
	_add = settings["add"]
	_decay = settings["decay"]


func retune(settings: Dictionary, now: float) -> void:
	_level = level_at(now)
	_level_time = now
	var exponent: float = settings["exponent"]
	_exponent.towards(exponent, now, _GLIDE.TIME)
	_add = settings["add"]
	_decay = settings["decay"]


func hit(cause: _CAUSE, now: float) -> void:
	var amount: float = _add * cause.strength * cause.nearness * cause.freshness
	var time: float = now + cause.arrival
	var place: int = hits.size()
	while place > 0 and hits[place - 1]["time"] > time:
		place -= 1
	if amount > 0.0:
		hits.insert(place, {"time": time, "amount": amount})


# Add the hits that have arrived by now. Returns whether anything is left.
func land(now: float) -> bool:
	while not hits.is_empty() and hits[0]["time"] <= now + _MATHS.HAIR:
		var time: float = hits[0]["time"]
		var amount: float = hits.pop_front()["amount"]
		var before: float = level_at(time)
		_level = minf(before + amount, 1.0)
		_level_time = time
		felt.go(before * felt.at(time) / _level, 1.0, time, _GLIDE.TIME)
	return not hits.is_empty() or level_at(now) > _MATHS.HAIR


func level_at(time: float) -> float:
	return maxf(_level - _decay * maxf(time - _level_time, 0.0), 0.0)


func scale_at(time: float) -> float:
	return pow(level_at(time) * felt.at(time), _exponent.at(time))
