## Plays the presets of presets.gd, with the motion that they have in Python.
##
## Units are pixels, degrees, seconds and hertz; y is up. A wrong call changes nothing, and says
## why with push_error.

const _BODY = preload("core/body.gd")
const _CAUSE = preload("core/cause.gd")
const _CHECK = preload("core/checks.gd")
const _ENGINE_TIME = preload("core/engine_time.gd")
const _FREEZE = preload("core/freeze.gd")
const _GAINS = preload("core/gains.gd")
const _HANDLE = preload("core/handle.gd")
const _LIBRARY = preload("core/library.gd")
const _MATHS = preload("core/maths.gd")
const _OFFSET = preload("core/offset.gd")
const _PLAY = preload("core/play.gd")
const _PRESET = preload("core/preset.gd")
const _RECORDER = preload("shake_recorder.gd")
const _SETTINGS = preload("core/settings.gd")
const _SPACE = preload("core/space.gd")
const _STACK = preload("core/stack.gd")
const _STAGES = preload("core/stages.gd")
const _SUSTAINING = preload("core/sustaining.gd")
const BANK_VERSION: int = 1
const LONGEST_RECORDING: int = 300
const PLAY_OPTIONS: Array = [
	"on", "at", "direction", "strength", "rate", "duration", "seed", "ignore_time_scale"
]

## How the camera moves, as of the last update. Its picture moves the other way.
var x: float = 0.0
var y: float = 0.0
## Degrees clockwise.
var roll: float = 0.0
## The size is multiplied by 1 + zoom.
var zoom: float = 0.0
## The last dt, less the part that hit-stop froze. Move your world by this.
var world_dt: float = 0.0
## What record last gave, or null.
var recorder: _RECORDER = null
## For adapters: how the game's places and directions are read.
var space: _SPACE = _SPACE.new()
## For adapters: settings that multiply this shaker's own.
var master_settings: _SETTINGS = _SETTINGS.new()
## For adapters: the seed that it was made with.
var shaker_seed: int = 0

## Who feels the shakes.
var listener: Vector2:
	get:
		return Vector2(space.listener.x, space.listener.y)
	set(value):
		if _CHECK.finite_point("listener", value, TYPE_VECTOR2):
			space.listener = Vector3(value.x, value.y, 0.0)

## The player's setting for all shake. 0 is exactly still.
var intensity: float:
	get:
		return _settings.intensity
	set(value):
		_settings.change("intensity", value)

## The player's setting for roll alone.
var roll_intensity: float:
	get:
		return _settings.roll_intensity
	set(value):
		_settings.change("roll_intensity", value)

## The player's setting for hit-stop, which intensity and gain leave alone.
var hit_stop_scale: float:
	get:
		return _settings.hit_stop_scale
	set(value):
		_settings.change("hit_stop_scale", value)

## The player's setting for each group, as in shaker.gain["bob"] = 0.
var gain: Object:
	get:
		return _settings.gain

## Multiplies dt, for slow motion.
var time_scale: float:
	get:
		return _time_scale
	set(value):
		if _CHECK.non_negative("time_scale", value):
			_time_scale = minf(value, _CHECK.HUGE)

## Holds every play, and eases the offset to zero. Keep calling update meanwhile.
var paused: bool:
	get:
		return _is_paused
	set(value):
		_is_paused = value
		if value:
			_freeze.end()

## Whether any play is still going, or is yet to arrive.
var active: bool:
	get:
		return _is_active()

## Whether a hit-stop is on. A game with fixed steps skips them meanwhile.
var frozen: bool:
	get:
		return _freeze.left > 0.0

## For a gamepad's heavy and light motor, each from 0 to 1.
var motors: Vector2:
	get:
		return _motors()

var _library: _LIBRARY = _LIBRARY.new()
var _settings: _SETTINGS = _SETTINGS.new()
var _stages: Array = []
var _view: _BODY = _BODY.new()
var _objects: Dictionary = {}  # the bodies of those that are shaking, by instance id
var _sustaining: _SUSTAINING = _SUSTAINING.new()
var _freeze: _FREEZE = _FREEZE.new()
var _engine: _ENGINE_TIME = _ENGINE_TIME.new()
var _offset: _OFFSET = _OFFSET.new()
var _time_scale: float = 1.0
var _is_paused: bool = false
var _paused_for: float = 0.0  # seconds of the way out
var _unseeded_plays: int = 0
var _calls: int = 0


## The same seed and the same calls give the same motion.
func _init(bank: Dictionary, base_seed: Variant = 0) -> void:
	set_bank(bank)
	if _CHECK.whole_number("seed", base_seed):
		shaker_seed = base_seed


## Takes up other presets and stages. Sustained plays crossfade, and all else stays.
func set_bank(bank: Dictionary) -> void:
	var is_readable: bool = bank.get("version") == BANK_VERSION
	if not _CHECK.that(is_readable, "this runtime needs a bank of version %d", [BANK_VERSION]):
		return
	_library.take_up(bank)
	_settings.gain.learn_groups(bank)
	_stages = bank["stages"]
	for body: _BODY in _bodies():
		for stack: _STACK in body.stacks:
			if not _library.lost.has(stack.preset.name):
				stack.retune(_library.preset(stack.preset.name))
				continue
			for each: _PLAY in stack.plays:
				each.stop()
	if recorder != null:
		recorder.note_bank()


## Keeps the calls of the last seconds, 300 at most. The text() of what it returns is the log.
## An earlier recorder stops. After a wrong call it returns null.
func record(seconds: float = 30.0) -> _RECORDER:
	var holds: bool = seconds > 0.0 and seconds <= LONGEST_RECORDING
	if not _CHECK.that(holds, "seconds must be above 0 and at most %d", [LONGEST_RECORDING]):
		return null
	recorder = _RECORDER.new(self, seconds)
	return recorder


## Starts a preset. After a wrong call, the handle is over. README.md has the options.
func play(preset_name: String, options: Dictionary = {}) -> _HANDLE:
	if not _is_right(preset_name, options):
		return _HANDLE.new([], space, self)
	var preset: _PRESET = _library.preset(preset_name)
	var cause: _CAUSE = _cause_of(preset, options)
	# One-shots that were played in a pause would all fire together on resume.
	if _library.is_lost(preset_name) or (_is_paused and not preset.lasts):
		return _HANDLE.new([], space, self)
	if is_instance_valid(options.get("on")):
		return _play_on(preset, cause, options)
	var handle: _HANDLE = _start(preset, cause, [[_view, cause]])
	if recorder != null:
		recorder.note(_RECORDER.play_line(handle._number, preset_name, cause, space))
	return handle


## As play, in each frame in which its cause lasts. It is released 0.1 s after the last call.
func sustain(preset_name: String, options: Dictionary = {}) -> _HANDLE:
	if not _is_right(preset_name, options):
		return _HANDLE.new([], space, self)
	var key: String = "%d %s" % [_id_of(options.get("on")), preset_name]
	var handle: _HANDLE = _sustaining.handle_of(key)
	if handle == null:
		handle = play(preset_name, options)
	else:
		var changes: Dictionary = {"strength": 1.0, "rate": 1.0}
		for option: String in ["strength", "rate", "at"]:
			if options.has(option):
				changes[option] = options[option]
		handle.change(changes)
	_sustaining.renew(key, handle)
	return handle


## Advances by dt seconds. The result is in x, y, roll and zoom.
func update(dt: float) -> void:
	if not _CHECK.non_negative("dt", dt):
		return
	dt = minf(dt, _CHECK.HUGE)
	# A game in slow motion may call sustain less often.
	var pace: float = 0.0 if _is_paused or _engine.paused else minf(_engine.speed, 1.0)
	if pace == 0.0 or _sustaining.entries.is_empty():
		world_dt = _step(dt)
	else:
		_step_in_pieces(dt, pace)
	_offset.clear()
	_view.add_offset(_offset, _gains())
	for stage: Dictionary in _stages:
		_STAGES.run(stage, _offset)
	_apply_settings(_offset)
	_publish()


## How an object that was played on is moved now: its x, y, roll and zoom. Any other has zero.
func offset_on(thing: Object) -> _OFFSET:
	var offset: _OFFSET = _OFFSET.new()
	var body: _BODY = _objects.get(_id_of(thing))
	if body != null:
		body.add_offset(offset, _gains())
		_apply_settings(offset)
	return offset


## The level of a preset with "stacking: trauma", from 0 to 1. An object, as "on", has its own.
func trauma(preset_name: String, options: Dictionary = {}) -> float:
	if not (_library.knows(preset_name) and _CHECK.options(options, ["on"])):
		return 0.0
	var id: int = _id_of(options.get("on"))
	var body: _BODY = _view if id == 0 else _objects.get(id)
	var stack: _STACK = null if body == null else body.stack_of(preset_name)
	if stack == null or stack.main == null or stack.main.ending:
		return 0.0
	return stack.main.trauma.level_at(stack.main.time)


## Releases every play, as a handle's stop does, and ends any hit-stop.
func stop_all(options: Dictionary = {}) -> void:
	if not _CHECK.options(options, ["over"]):
		return
	var had_work: bool = _is_active() or _freeze.left > 0.0
	for each: _PLAY in _all_plays():
		each.stop(options.get("over"))
	_sustaining.entries.clear()
	_freeze.end()
	if had_work:
		_note(["stop_all", options.get("over")])


## Comes to rest at once, as if newly made. Every setting and the listener stay.
func reset() -> void:
	for body: _BODY in _bodies():
		body.end()
	_objects.clear()
	_sustaining.entries.clear()
	_freeze.end()
	_library.tired.clear()
	_paused_for = _PLAY.PAUSE_TIME if _is_paused else 0.0
	_unseeded_plays = 0
	_offset.clear()
	_publish()
	_note(["reset", _is_paused])


## For adapters, before update: the real seconds, and the engine's time scale and pause.
func follow_engine(dt: float, speed: float, is_paused: bool) -> void:
	_engine.advance(dt, speed, is_paused)
	if is_paused:
		_freeze.end()
	if _engine.is_easing:
		_engine.ease_plays(_all_plays(), dt)


## For adapters: the seconds that are left of a hit-stop.
func freeze_left() -> float:
	return _freeze.left


## For adapters: the instance ids of the objects that are shaking.
func object_ids() -> Array:
	return _objects.keys()


## For adapters: whether an update would change nothing.
func is_idle() -> bool:
	var is_empty: bool = _view.stacks.is_empty() and _objects.is_empty()
	var is_rested: bool = _library.tired.is_empty() and _sustaining.entries.is_empty()
	var is_running: bool = not _is_paused and _paused_for == 0.0 and _freeze.is_over()
	return is_empty and is_rested and is_running and recorder == null


# For its recorder: the state in which it now is, as lines of a log.
func _snapshot() -> Array:
	var lines: Array = [["snapshot", _paused_for, _freeze.left]]
	for body: _BODY in _bodies():
		for stack: _STACK in body.stacks:
			for each: _PLAY in stack.plays:
				if not (each.over or _library.lost.has(stack.preset.name)):
					lines.append(_RECORDER.running_line(stack.preset.name, each, body.number))
	for preset_name: String in _library.tired:
		lines.append(["tired", preset_name, _library.tired[preset_name]])
	return lines


func _note(line: Array) -> void:
	if recorder != null:
		recorder.note(line)


func _is_right(preset_name: String, options: Dictionary) -> bool:
	return _library.knows(preset_name) and _CHECK.options(options, PLAY_OPTIONS, space.point_type)


# It is 0 for no object.
func _id_of(given: Variant) -> int:
	if not is_instance_valid(given):
		return 0
	var thing: Object = given
	return thing.get_instance_id()


func _cause_of(preset: _PRESET, options: Dictionary) -> _CAUSE:
	var cause: _CAUSE = _CAUSE.new()
	cause.strength = _CHECK.amount(options, "strength", 1.0)
	cause.rate = _CHECK.amount(options, "rate", 1.0)
	cause.duration = _CHECK.amount(options, "duration", INF)
	cause.unscaled = options.get("ignore_time_scale", false)
	var way: Vector3 = _direction_in(options)
	if options.has("at"):
		var at: Vector3 = space.measured(options["at"])
		way = space.listener - at if way == Vector3() else way
		cause.at = at
		cause.nearness = preset.nearness_at(space.distance_to(at))
		cause.arrival = preset.arrival_from(space.distance_to(at))
	cause.aim_along(space.in_view(way))
	if options.has("seed"):
		cause.play_seed = options["seed"]
	else:
		cause.play_seed = _MATHS.mix(shaker_seed, _unseeded_plays)
		_unseeded_plays += 1
	cause.number = _calls
	_calls += 1
	return cause


func _direction_in(options: Dictionary) -> Vector3:
	return space.measured(options["direction"]) if options.has("direction") else Vector3()


func _play_on(preset: _PRESET, cause: _CAUSE, options: Dictionary) -> _HANDLE:
	var thing: Object = options["on"]
	var body: _BODY = _objects.get(_id_of(thing))
	if body == null:
		body = _BODY.new()
		body.number = cause.number
	var own: _CAUSE = _CAUSE.new()  # distance weakens only the view's layers
	own.take_after(cause)
	own.strength = cause.strength
	own.part = "object"
	cause.part = "view"
	var place: Variant = space.place_of(thing)
	var on_screen: Variant = null
	if place != null:
		on_screen = space.on_screen(space.measured(place))
		if cause.at != null and _direction_in(options) == Vector3():
			own.aim_along(space.in_view(space.measured(place) - space.measured(options["at"])))
	var parts: Array = [[body, own]] if preset.has_part("object") else []
	if preset.has_part("view"):
		parts.append([_view, cause])
	var handle: _HANDLE = _start(preset, cause, parts)
	if not body.stacks.is_empty():
		_objects[_id_of(thing)] = body
		if preset.lasts:
			body.keep(handle)
	if recorder != null:
		var line: Array = _RECORDER.play_line(handle._number, preset.name, cause, space)
		recorder.note(line + [body.number, [own.aim_x, own.aim_y], on_screen])
	return handle


# Start each part, which is a body and its cause, or steer what goes on of it.
func _start(preset: _PRESET, whole: _CAUSE, parts: Array) -> _HANDLE:
	var first: _BODY = parts[0][0]
	var is_new: bool = first.stack_for(preset).going_on() == null
	var freshness: float = _admit(preset, whole.strength * whole.nearness) if is_new else 1.0
	var number: int = whole.number
	var held: Array = []
	for part: Array in parts:
		var body: _BODY = part[0]
		var cause: _CAUSE = part[1]
		var going_on: _PLAY = body.stack_for(preset).going_on()
		if going_on != null:
			going_on.steer_to(cause, space)
			held.append([going_on])
		elif is_new:
			cause.freshness = freshness
			cause.number = number
			held.append(body.stack_for(preset).start(cause))
			number = cause.number  # a hit on a level of trauma has taken that one's
	return _HANDLE.new(held, space, self)


# What a call does once: it tires its preset, and it freezes. Returns the freshness that it met.
func _admit(preset: _PRESET, size: float) -> float:
	var freshness: float = _library.tire(preset, size)
	if not (_is_paused or _engine.paused):
		var scale: float = _settings.hit_stop_scale * master_settings.hit_stop_scale
		_freeze.start(preset.hit_stop * minf(size * freshness, 1.0) * scale)
	return freshness


# So that what is no longer sustained is released at its very moment.
func _step_in_pieces(dt: float, pace: float) -> void:
	world_dt = 0.0
	var is_last: bool = false
	while not is_last:
		var wait: float = _freeze.left + _sustaining.next_end() / pace
		is_last = wait >= dt - _MATHS.HAIR
		var moving: float = _step(dt if is_last else wait)
		_sustaining.spend(moving * pace, is_last)
		world_dt += moving
		dt -= wait


# Returns how much of dt the world gets.
func _step(dt: float) -> float:
	var passing: float = 0.0 if _is_paused or _engine.paused else dt
	var speed: float = _time_scale * _engine.speed
	for id: int in _objects.keys():
		var body: _BODY = _objects[id]
		if instance_from_id(id) == null:
			body.drop()
		body.advance(passing, speed, space)
		if body.stacks.is_empty():
			_objects.erase(id)
	_view.advance(passing, speed, space)
	_library.recover(passing * speed)
	var gone: float = _paused_for + (dt if _is_paused else -dt)
	var is_out: bool = gone > _PLAY.PAUSE_TIME - _MATHS.HAIR
	_paused_for = _PLAY.PAUSE_TIME if is_out else (0.0 if gone < _MATHS.HAIR else gone)
	var moving: float = _freeze.advance(dt)
	if recorder != null:
		var line: Array = ["update", dt, speed, _is_paused, _engine.paused_for, _engine.still_for]
		recorder.note_update(line + [space.listener])
	return moving


func _gains() -> Dictionary:
	return _settings.gain.times(master_settings.gain._by_group)


func _apply_settings(offset: _OFFSET) -> void:
	var share: float = _settings.intensity * master_settings.intensity
	share *= smoothstep(0.0, 1.0, 1.0 - _paused_for / _PLAY.PAUSE_TIME)
	var roll_share: float = _settings.roll_intensity * master_settings.roll_intensity
	offset.multiply(share, share, share * roll_share, share)


func _publish() -> void:
	x = _offset.x
	y = _offset.y
	roll = _offset.roll
	zoom = _offset.zoom


func _motors() -> Vector2:
	var sum: Vector2 = Vector2()
	for each: _PLAY in _view.plays():
		if not (_is_paused or _engine.holds(each)):
			sum += each.motors(_gains())
	return Vector2(minf(sum.x, 1.0), minf(sum.y, 1.0))


func _is_active() -> bool:
	for body: _BODY in _bodies():
		if body.is_active():
			return true
	return false


func _bodies() -> Array:
	return [_view] + _objects.values()


func _all_plays() -> Array[_PLAY]:
	var plays: Array[_PLAY] = []
	for body: _BODY in _bodies():
		for each: _PLAY in body.plays():
			plays.append(each)
	return plays
