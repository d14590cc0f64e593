# The motion of one layer. Each kind extends it, with a sample() that sets each channel, within ±1,
# to what it is t seconds in.

const _LAYER = preload("../layer.gd")
const _MATHS = preload("../maths.gd")
const BACKWARDS: float = -0.9817  # the speed of a second reading of the noise, so no pair repeats

var x: float
var y: float
var roll: float
var zoom: float
var _layer: _LAYER
var _fields: Dictionary
var _seed: int
var _loop: Array[float]
var _first: int  # its places in the noise
var _second: int
var _phase: float = 0.0
var _point: int = -1  # of the last random numbers, which serve for several frames
var _from: Array[float]
var _to: Array[float]


func begin(layer: _LAYER, its_seed: int, loop: Array[float]) -> void:
	_layer = layer
	_fields = layer.motion
	_seed = its_seed
	_loop = loop
	_first = _MATHS.shifted(_seed * _MATHS.GOLDEN, 24) & (_MATHS.NOISE_SIZE - 1)
	_second = _MATHS.shifted(_seed * _MATHS.GOLDEN, 49)
	# A one-shot leaves along its direction. Sustained ones must not move in step.
	if layer.sustained:
		_phase = TAU * (_MATHS.shifted(_MATHS.mix(_seed, 1), 11) / pow(2.0, 53.0))


func sample(_t: float) -> void:
	pass


func _draw_points(point: int) -> void:
	if point != _point or _to.is_empty():
		var is_next: bool = point == _point + 1 and not _to.is_empty()
		_from = _to if is_next else _MATHS.random_channels(_seed, point)
		_to = _MATHS.random_channels(_seed, point + 1)
		_point = point
