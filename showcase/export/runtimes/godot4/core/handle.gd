## A game's hold on one play. It is safe to use after the play is over.

const _CHECK = preload("checks.gd")
const _GLIDE = preload("glide.gd")
const _PLAY = preload("play.gd")
const _SPACE = preload("space.gd")

## True until the play is silent for good, which is after its release.
var active: bool:
	get:
		return _is_active()

var _parts: Array  # the object's plays and the view's. The first of each is its main one
var _number: int = 0  # by which a log knows it
var _space: _SPACE
var _shaker: WeakRef  # which may hold this


func _init(parts: Array, space: _SPACE, shaker: Object) -> void:
	_parts = parts
	_space = space
	_shaker = weakref(shaker)
	if not parts.is_empty():
		var main: _PLAY = parts[0][0]
		_number = main.cause.number


## Glides to a new "strength", "rate" or "at" over "over" seconds, 0.05 by default. A new "at"
## changes the falloff, but not the aim or the arrival.
func change(options: Dictionary) -> void:
	if not _CHECK.options(options, ["strength", "rate", "at", "over"], _space.point_type):
		return
	var over: float = _CHECK.amount(options, "over", _GLIDE.TIME)
	var place: Variant = null
	var is_going: bool = false
	for plays: Array in _parts:
		var main: _PLAY = plays[0]
		is_going = is_going or not main.over
		if options.has("at"):
			var at: Vector3 = _space.measured(options["at"])
			main.set_place(at, _space, over)
			place = at
		var strength: float = _CHECK.amount(options, "strength", main.strength.target)
		main.strength.towards(strength, main.time, over)
		main.set_rate(_CHECK.amount(options, "rate", main.rate.target), over)
	if is_going:
		var given: Array = [options.get("strength"), options.get("rate"), place]
		_note(["set", _number] + given + [_space.listener, over])


## Falls to silence over each layer's release, or else over "over" seconds.
func stop(options: Dictionary = {}) -> void:
	if _CHECK.options(options, ["over"]) and _is_active():
		for plays: Array in _parts:
			for each: _PLAY in plays:
				each.stop(options.get("over"))
		_note(["stop", _number, options.get("over")])


func _is_active() -> bool:
	for plays: Array in _parts:
		for each: _PLAY in plays:
			if not each.over:
				return true
	return false


func _note(line: Array) -> void:
	var shaker: Object = _shaker.get_ref()
	if shaker != null:
		shaker.call("_note", line)
