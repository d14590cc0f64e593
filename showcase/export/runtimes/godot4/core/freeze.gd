# Hit-stop: for how long the game's world stands still. It runs on real time.

const _MATHS = preload("maths.gd")
const LONGEST: float = 1.0
const RESPITE: float = 0.1  # for so long the world moves, once a freeze has been cut at its limit

var left: float = 0.0

var _lasted: float = 0.0  # since the world last moved
var _respite: float = 0.0


# Of two that overlap, the later end wins.
func start(seconds: float) -> void:
	if _respite > 0.0 or seconds <= _MATHS.HAIR:
		return
	var room: float = LONGEST - _lasted
	if seconds > room + _MATHS.HAIR:
		seconds = room if room > _MATHS.HAIR else 0.0
		_respite = RESPITE
	left = maxf(left, seconds)


# Returns how much of dt the world gets.
func advance(dt: float) -> float:
	var moving: float = dt - left
	if moving <= _MATHS.HAIR:
		left = -moving if moving < -_MATHS.HAIR else 0.0
		_lasted += dt
		return 0.0
	left = 0.0
	_lasted = 0.0
	_respite = _respite - moving if _respite - moving > _MATHS.HAIR else 0.0
	return moving


func end() -> void:
	left = 0.0
	_lasted = 0.0
	_respite = 0.0


# It has no more use for advance().
func is_over() -> bool:
	return left == 0.0 and _lasted == 0.0 and _respite == 0.0
