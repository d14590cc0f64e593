# Hit-stop in Godot: Engine.time_scale is slowed to a crawl, and the game's own is never lost.
#
# Each node has one of these, and they all share one state.

const _CORE = preload("shaker.gd")
const _FREEZE = preload("core/freeze.gd")
const _MATHS = preload("core/maths.gd")
# Not 0, so that it can be told from a game's own pause, and so that a delta still tells the time.
const CRAWL: float = 1.0 / 8192.0
const LONGEST_STEP: float = 0.25  # seconds, so that a hitch does not swallow a shake

var dt: float = 0.0  # the real seconds of this frame
var speed: float = 1.0  # the game's own time scale in it

var _shared: Dictionary
var _was_slowed: bool = false  # this frame
var _owed: float = 0.0  # seconds that the shaker has frozen, and the engine has yet to lose
var _ticks: Object = Engine.get_singleton("Time")
var _last_usec: int
var _last_scale: float


func _init() -> void:
	var script: Script = get_script()  # Godot 3 has no static variables
	if not script.has_meta("shared"):
		# "ours" is what was last made of the game's scale.
		var state: Dictionary = {"holders": {}, "games": 1.0, "ours": -1.0, "is_slowing": false}
		script.set_meta("shared", state)
	_shared = script.get_meta("shared")
	_last_usec = _ticks.call("get_ticks_usec")
	_last_scale = _game_scale()


# The delta has the time scale in it. That can be divided out unless it is 0, or has changed since
# Godot worked the delta out.
func tick(delta: float) -> void:
	delta = maxf(delta, 0.0)  # after a hitch, Godot may give one below 0
	var ours: float = _shared["ours"]
	_was_slowed = delta > 0.0 and delta < ours * LONGEST_STEP * 2.0
	if _was_slowed:
		delta /= CRAWL
	var now: int = _ticks.call("get_ticks_usec")
	var scale: float = _game_scale()
	var is_steady: bool = scale == _last_scale and scale > 0.0
	dt = minf(delta / scale if is_steady else (now - _last_usec) / 1e6, LONGEST_STEP)
	speed = delta / dt if dt > 0.0 else scale
	_last_usec = now
	_last_scale = scale


# After its update. Godot loses whole frames, and a play from a script comes too late for its own.
func follow(shaker: _CORE) -> void:
	var frozen: float = dt - shaker.world_dt
	_owed = (
		maxf(_owed + frozen - (dt if _was_slowed else 0.0), 0.0) if frozen > _MATHS.HAIR else 0.0
	)
	_count()
	hold(_owed + shaker.freeze_left() > dt / 2.0)


func hold(holds: bool) -> void:
	var holders: Dictionary = _shared["holders"]
	if holds:
		holders[get_instance_id()] = true
	else:
		holders.erase(get_instance_id())
		_owed = 0.0
	var scale: float = _game_scale()
	var is_resting: bool = _shared.get("respite", 0.0) > 0.0
	_shared["is_slowing"] = not (holders.is_empty() or is_resting) and scale > 0.0
	if _shared["is_slowing"]:
		_shared["games"] = scale
		scale *= CRAWL
		_shared["ours"] = scale
	if Engine.time_scale != scale:
		Engine.time_scale = scale


# What it would be with no hit-stop. A game may have multiplied ours, or have saved it and put it
# back later.
func _game_scale() -> float:
	if Engine.time_scale == _shared["ours"]:
		return _shared["games"]
	var is_made_from_ours: bool = _shared["is_slowing"] and Engine.time_scale < _shared["ours"] * 8
	return Engine.time_scale / CRAWL if is_made_from_ours else Engine.time_scale


# Two shakers that take turns must not hold the game for ever.
func _count() -> void:
	if _shared.get("frame") == Engine.get_process_frames():
		return
	_shared["frame"] = Engine.get_process_frames()
	_shared["lasted"] = _shared.get("lasted", 0.0) + dt if _was_slowed else 0.0
	var is_enough: bool = _shared["lasted"] > _FREEZE.LONGEST - dt / 2.0
	_shared["respite"] = _FREEZE.RESPITE if is_enough else _shared.get("respite", 0.0) - dt
