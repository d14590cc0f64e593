# One layer of one play.

const _GLIDE = preload("glide.gd")
const _LAYER = preload("layer.gd")
const _MATHS = preload("maths.gd")
const _MOTION = preload("kinds/motion.gd")
const _PRESET = preload("preset.gd")
const KINDS: Dictionary = {
	"directional": preload("kinds/directional.gd"),
	"noise": preload("kinds/noise.gd"),
	"rumble": preload("kinds/rumble.gd"),
	"random": preload("kinds/random.gd"),
	"spring": preload("kinds/spring.gd"),
	"bob": preload("kinds/bob.gd"),
	"curve": preload("kinds/curve.gd"),
}

var layer: _LAYER
var index: int
var group: String
var motion: _MOTION
var released_at: float = INF
var release_time: float = 0.0
var weight: _GLIDE = null  # its side of the crossfade from one bank to the next

var _released_from: float = 1.0  # the share that an earlier release had left


func _init(preset: _PRESET, layer_index: int, play_seed: int) -> void:
	index = layer_index
	layer = preset.layers[index]
	group = preset.group
	var its_seed: int = _MATHS.shifted(_MATHS.mix(play_seed, index), 33)
	if layer.own_seed != null:
		its_seed = layer.own_seed
	var kind: GDScript = KINDS[layer.motion["kind"]]
	motion = kind.new()
	motion.begin(layer, its_seed, preset.loop)


func is_over(time: float, age: float) -> bool:
	if weight != null and weight.target == 0.0 and weight.at(time) <= _MATHS.HAIR:
		return true
	return age >= layer.lifetime - _MATHS.HAIR or release_time - (time - released_at) <= _MATHS.HAIR


# What its delay, envelope, release and weight leave of it.
func level(time: float, age: float) -> float:
	if age <= -_MATHS.HAIR:
		return 0.0
	var full: float = layer.envelope(maxf(age, 0.0))
	if weight != null:
		full *= weight.at(time)
	return full if time < released_at else full * _fallen_to(time)


# One that a new bank has replaced has none.
func force(age: float) -> float:
	return 0.0 if weight != null and weight.target == 0.0 else layer.force(age)


# A second release counts only if it ends sooner.
func release(time: float, over: float) -> void:
	if time + over < released_at + release_time - _MATHS.HAIR:
		_released_from = 1.0 if time < released_at else _fallen_to(time)
		released_at = time
		release_time = over


func fade_to(share: float, time: float) -> void:
	var from: float = 1.0 - share if weight == null else weight.at(time)
	weight = _GLIDE.new(from)
	weight.go(from, share, time, _GLIDE.TIME)


func _fallen_to(time: float) -> float:
	return _released_from * smoothstep(0.0, 1.0, 1.0 - (time - released_at) / release_time)
