class_name Shaker
## Plays the presets of presets.gd, with the motion that they have in Python. It knows of no node.
##
## Units are pixels, degrees, seconds and hertz; y is up. A wrong call changes nothing, and says
## why with push_error. It is written in what Godot 3 and 4 have in common, so these properties
## go through _get and _set:
##
## listener: Vector2       who feels the shakes
## intensity: float        the player's setting for all shake; 0 is exactly still
## roll_intensity: float   the player's setting for roll alone
## time_scale: float       multiplies dt, for slow motion and hit-stop
## active: bool            whether any play is still going, or is yet to arrive
## motors: Vector2         for a gamepad's heavy and light motor, each from 0 to 1

const BANK_VERSION = 1
const LONGEST_RECORDING = 300
const GLIDE_TIME = 0.05
const PAUSE_TIME = 0.15
const HOLD_TIME = 0.25  # for so long, an engine that stands still is taken to be in a hit-stop
const PIXELS_PER_DEGREE = 6.0  # what roll and zoom move the edge of a view that is 720 high
const PIXELS_PER_ZOOM = 360.0
const HAIR = 1e-9  # summed frame times may fall this far short of the time that they add up to
const HUGE = 1e12  # more counts as this much, so that no product overflows
const NOISE_SIZE = 32768
const BACKWARDS = -0.9817  # the speed of a second reading of the noise, so that no pair repeats
const GOLDEN = -7046029254386353131  # 0x9E3779B97F4A7C15
const POWERS = {"none": 0, "linear": 1, "quad": 2, "cubic": 3, "quart": 4, "quint": 5}
const _RECORDER = preload("shake_recorder.gd")

## How the camera moves, as of the last update. Its picture moves the other way.
var x := 0.0
var y := 0.0
## Degrees clockwise.
var roll := 0.0
## The size is multiplied by 1 + zoom.
var zoom := 0.0
## Holds every play, and eases the offset to zero. Keep calling update meanwhile.
var paused := false
## The player's setting for each group, as in shaker.gain["bob"] = 0.
var gain := _Gains.new()
## For adapters: turns a direction in the game's world into the view's axes, with y up.
var to_view := Transform2D()
## For adapters: a shaker whose intensity, roll_intensity and gain multiply this one's, or null.
var parent_shaker = null
## For adapters: the seed that it was made with.
var shaker_seed := 0
## For adapters, in a log: the place at the centre of the view, or null for the listener's.
var view_centre = null
## What record last gave, or null.
var recorder = null

var _presets := {}  # the last version of every preset that it has had
var _lost := {}  # those that its bank no longer has, and whether that has been said
var _stages := []
var _loop := []
var _stacks := {}  # only those that are playing
var _tired := {}  # the freshness of each preset that has less than 1
var _listener := _Listener.new()
var _engine := _EngineTime.new()
var _intensity := 1.0
var _roll_intensity := 1.0
var _time_scale := 1.0
var _paused_for := 0.0  # seconds of the way out
var _unseeded_plays := 0
var _calls := 0


## The same seed and the same calls give the same motion.
func _init(bank: Dictionary, base_seed = 0) -> void:
	set_bank(bank)
	if _Check.whole_number("seed", base_seed):
		shaker_seed = int(base_seed)


## Take up other presets and stages. Sustained plays crossfade, and all else stays.
func set_bank(bank: Dictionary) -> void:
	if bank.get("version") != BANK_VERSION:
		push_error("Shaker: this runtime needs a bank of version %d" % BANK_VERSION)
		return
	for preset_name in _presets:
		_lost[preset_name] = _lost.get(preset_name, false)
	for preset in bank.presets:
		_presets[preset.name] = preset
		_lost.erase(preset.name)
		gain._groups[preset.group] = true
		if not preset.has("fatigue"):
			_tired.erase(preset.name)
	_stages = bank.stages
	if bank.noise.size() > 0:
		# Every bank has the same noise. Godot 3 has no static variables to keep it in.
		if not get_script().has_meta("noise"):
			get_script().set_meta("noise", _Maths.unpack_noise(bank.noise))
		_loop = get_script().get_meta("noise")
	for preset_name in _stacks:
		if _lost.has(preset_name):
			for each in _stacks[preset_name].plays:
				each.stop()
		else:
			_stacks[preset_name].retune(_presets[preset_name], _loop)
	if recorder != null:
		recorder.note_bank()


## Keep the calls of the last seconds, 300 at most. The text() of what it returns is the log.
## An earlier recorder stops. After a wrong call it returns null.
func record(seconds: float = 30.0) -> _RECORDER:
	var holds: bool = seconds > 0.0 and seconds <= LONGEST_RECORDING
	if not _Check.that(holds, "seconds must be above 0 and at most %d", [LONGEST_RECORDING]):
		return null
	recorder = _RECORDER.new(self, seconds)
	_listener.recorder = recorder
	return recorder


## Start a preset. After a wrong call, the handle is over. The options are:
##
## at: Vector2               where its cause is; this aims it away and applies the falloff
## direction: Vector2        its aim, if that is not away from "at"
## strength: float           multiplies its size
## rate: float               multiplies the speed of its clock
## seed: int                 makes its motion depend on this alone; otherwise each play differs
## ignore_time_scale: bool   runs on through slow motion and hit-stop
func play(preset_name: String, options: Dictionary = {}) -> Handle:
	var known := ["at", "direction", "strength", "rate", "seed", "ignore_time_scale"]
	if not (_is_known(preset_name) and _Check.options(options, known)):
		return Handle.new([], _listener)
	var preset: Dictionary = _presets[preset_name]
	var cause := _Cause.new()
	cause.strength = _Maths.lesser(options.get("strength", 1.0), HUGE)
	cause.rate = _Maths.lesser(options.get("rate", 1.0), HUGE)
	cause.unscaled = options.get("ignore_time_scale", false)
	cause.at = options.get("at")
	var aim: Vector2 = options.get("direction", Vector2())
	if cause.at != null:
		if aim == Vector2():
			aim = _listener.position - cause.at
		if preset.has("falloff"):
			var distance: float = _listener.distance_to(cause.at)
			cause.nearness = _Maths.nearness_at(preset.falloff, distance)
			cause.arrival = _Maths.lesser(distance, preset.falloff.far) / preset.falloff.speed
	cause.aim_along(to_view.basis_xform(aim))
	if options.has("seed"):
		cause.play_seed = int(options["seed"])
	else:
		cause.play_seed = _Maths.mix(shaker_seed, _unseeded_plays)
		_unseeded_plays += 1
	# One-shots that were played in a pause would all fire together on resume.
	if _is_lost(preset_name) or (paused and not _Maths.lasts(preset)):
		return Handle.new([], _listener)
	cause.number = _calls
	_calls += 1
	if not _stacks.has(preset_name):
		_stacks[preset_name] = _Stack.new(preset, _loop)
	var handle: Handle = _stacks[preset_name].go_on(cause, _listener)
	if handle == null:
		_tire(preset, cause)
		handle = _stacks[preset_name].start(cause, _listener)
	if recorder != null:
		recorder.note_play(preset_name, cause, _listener.position)
	return handle


## Advance by dt seconds. The result is in x, y, roll and zoom.
func update(dt: float) -> void:
	if not _Check.non_negative("dt", dt):
		return
	dt = _Maths.lesser(dt, HUGE)
	var step: float = 0.0 if paused or _engine.paused else dt
	var speed: float = _time_scale * _engine.speed
	var sum := [0.0, 0.0, 0.0, 0.0]
	for stack in _stacks.values():
		for each in stack.plays:
			if each.sustained:
				each.hear_from(_listener, GLIDE_TIME)
		stack.advance(step, speed)
		for each in stack.plays:
			each.add_offset(sum, self)
		if stack.plays.size() == 0:
			_stacks.erase(stack.preset.name)
	for preset_name in _tired.keys():
		_tired[preset_name] += step * speed / _presets[preset_name].fatigue.recovery
		if _tired[preset_name] >= 1.0:
			_tired.erase(preset_name)
	for stage in _stages:
		sum = _Stages.run(stage, sum)
	var gone: float = _paused_for + (dt if paused else -dt)
	_paused_for = PAUSE_TIME if gone > PAUSE_TIME - HAIR else (0.0 if gone < HAIR else gone)
	var share: float = _intensity * smoothstep(0.0, 1.0, 1.0 - _paused_for / PAUSE_TIME)
	var roll_share: float = _roll_intensity
	if parent_shaker != null:
		share *= parent_shaker._intensity
		roll_share *= parent_shaker._roll_intensity
	# Adding makes -0 plain 0.
	x = sum[0] * share + 0.0
	y = sum[1] * share + 0.0
	roll = sum[2] * share * roll_share + 0.0
	zoom = sum[3] * share + 0.0
	if recorder != null:
		var engine := _engine
		recorder.note_update(
			["update", dt, speed, paused, engine.paused_for, engine.still_for, _listener.position]
		)


## The level of a preset with "stacking: trauma", from 0 to 1.
func trauma(preset_name: String) -> float:
	if not (_is_known(preset_name) and _stacks.has(preset_name)):
		return 0.0
	var main = _stacks[preset_name].main
	return 0.0 if main == null or main.ending else main.trauma.level_at(main.time)


## Release every play.
func stop_all() -> void:
	for each in _all_plays():
		each.stop()
	if recorder != null and _stacks.size() > 0:
		recorder.note(["stop_all"])


## Be at rest at once, as if newly made. Every setting and the listener stay.
func reset() -> void:
	for each in _all_plays():
		each.end()
	_stacks.clear()
	_tired.clear()
	_paused_for = PAUSE_TIME if paused else 0.0
	_unseeded_plays = 0
	x = 0.0
	y = 0.0
	roll = 0.0
	zoom = 0.0
	if recorder != null:
		recorder.note(["reset", paused])


## For adapters, before update: the real seconds, and the engine's time scale and pause.
func follow_engine(dt: float, speed: float, is_paused: bool) -> void:
	_engine.advance(dt, speed, is_paused)
	for stack in _stacks.values():
		for each in stack.plays:
			if _engine.still_for > 0.0 or each.hidden > 0.0:
				_engine.ease_play(each, dt)


## For adapters: whether an update would change nothing.
func is_idle() -> bool:
	var is_at_rest: bool = _stacks.size() == 0 and _tired.size() == 0 and _paused_for == 0.0
	return is_at_rest and not paused and recorder == null


## For its recorder: the state in which it now is, as lines of a log.
func snapshot() -> Array:
	var lines := [["snapshot", _paused_for]]
	for preset_name in _stacks:
		for each in _stacks[preset_name].plays:
			if not (each.over or _lost.has(preset_name)):
				lines.append(_RECORDER.running_line(preset_name, each))
	for preset_name in _tired:
		lines.append(["tired", preset_name, _tired[preset_name]])
	return lines


## For its plays: the setting for one group, with its parent's.
func gain_of(group: String) -> float:
	if parent_shaker == null:
		return gain.of(group)
	return gain.of(group) * parent_shaker.gain.of(group)


func _get(property):
	var value = null
	match str(property):
		"listener":
			value = _listener.position
		"intensity":
			value = _intensity
		"roll_intensity":
			value = _roll_intensity
		"time_scale":
			value = _time_scale
		"active":
			value = _is_active()
		"motors":
			value = _motors()
	return value


func _set(property, value) -> bool:
	match str(property):
		"listener":
			if _Check.finite_point("listener", value):
				_listener.position = value
		"intensity":
			if _Check.non_negative("intensity", value):
				_intensity = _Maths.lesser(value, HUGE)
		"roll_intensity":
			if _Check.non_negative("roll_intensity", value):
				_roll_intensity = _Maths.lesser(value, HUGE)
		"time_scale":
			if _Check.non_negative("time_scale", value):
				_time_scale = _Maths.lesser(value, HUGE)
		_:
			return false
	return true


func _tire(preset: Dictionary, cause: _Cause) -> void:
	if preset.has("fatigue"):
		var spent: float = preset.fatigue.drop * _Maths.lesser(cause.strength * cause.nearness, 1.0)
		cause.freshness = _tired.get(preset.name, 1.0)
		_tired[preset.name] = cause.freshness * (1.0 - spent)


func _motors() -> Vector2:
	var sum := [0.0, 0.0]
	if not paused:
		for stack in _stacks.values():
			for each in stack.plays:
				if not _engine.holds(each):
					each.add_motors(sum, self)
	return Vector2(_Maths.lesser(sum[0], 1.0), _Maths.lesser(sum[1], 1.0))


func _is_active() -> bool:
	for stack in _stacks.values():
		for each in stack.plays:
			if not each.over:
				return true
	return false


func _all_plays() -> Array:
	var plays := []
	for stack in _stacks.values():
		plays += stack.plays
	return plays


## It says so once.
func _is_lost(preset_name: String) -> bool:
	if not _lost.has(preset_name):
		return false
	if not _lost[preset_name]:
		push_warning("Shaker: the preset '%s' has gone, so it does not play" % preset_name)
	_lost[preset_name] = true
	return true


func _is_known(preset_name: String) -> bool:
	return _Check.that(_presets.has(preset_name), "there is no preset '%s'", [preset_name])


# gdlint: disable=max-file-lines
# The names of the classes below start with _, so that they clash with none of a game's own.


## Checks on a game's arguments. They run before anything changes.
class _Check:
	static func that(holds: bool, message: String, values: Array) -> bool:
		if not holds:
			push_error("Shaker: " + message % values)
		return holds

	static func is_number(value) -> bool:
		return (value is float or value is int) and not (is_nan(value) or is_inf(value))

	static func non_negative(label: String, value) -> bool:
		var holds: bool = is_number(value) and value >= 0
		return that(holds, "%s must be a finite number, 0 or more, not %s", [label, value])

	static func finite_point(label: String, value) -> bool:
		var holds: bool = value is Vector2 and is_number(value.x) and is_number(value.y)
		return that(holds, "%s must be a finite Vector2, not %s", [label, value])

	static func whole_number(label: String, value) -> bool:
		var holds: bool = is_number(value) and value == int(value)
		return that(holds, "%s must be a whole number, not %s", [label, value])

	static func option(label: String, value) -> bool:
		match label:
			"at", "direction":
				return finite_point(label, value)
			"seed":
				return whole_number(label, value)
			"ignore_time_scale":
				return that(value is bool, "%s must be true or false, not %s", [label, value])
		return non_negative(label, value)

	static func options(given: Dictionary, known: Array) -> bool:
		for key in given:
			var is_known: bool = that(known.has(str(key)), "there is no option '%s'", [key])
			if not (is_known and option(str(key), given[key])):
				return false
		return true


class _Maths:
	# Godot 3's own min and max round to 32 bits.
	static func lesser(a: float, b: float) -> float:
		return a if a < b else b

	static func greater(a: float, b: float) -> float:
		return a if a > b else b

	static func ease_in(easing: String, u: float) -> float:
		match easing:
			"sine":
				return 1.0 - cos(u * PI / 2.0)
			"expo":
				return (pow(2.0, 10.0 * u) - 1.0) / 1023.0
			"circ":
				return 1.0 - sqrt(1.0 - u * u)
		return pow(u, POWERS[easing])

	static func eased(layer: Dictionary, u: float) -> float:
		if layer.side == "in":
			return ease_in(layer.easing, u)
		if layer.side == "out":
			return 1.0 - ease_in(layer.easing, 1.0 - u)
		if u < 0.5:
			return ease_in(layer.easing, 2.0 * u) / 2.0
		return 1.0 - ease_in(layer.easing, 2.0 - 2.0 * u) / 2.0

	static func envelope(layer: Dictionary, age: float) -> float:
		var shape := 1.0
		if age > layer.fade_from:
			shape = eased(layer, (layer.fade_until - age) / (layer.fade_until - layer.fade_from))
		elif age < layer.attack:
			shape = age / layer.attack
		return shape * pow(2.0, -age / layer.half_life)

	## The most that a motion can still reach. Motors follow this, as swings pass through zero.
	static func outline(layer: Dictionary, age: float) -> float:
		var times: Array = layer.outline_times
		var levels: Array = layer.outline_levels
		var i: int = times.bsearch(age, false)
		if i == times.size():
			return levels[i - 1]
		return lerp(levels[i - 1], levels[i], (age - times[i - 1]) / (times[i] - times[i - 1]))

	## No gain that is still to come is higher than this.
	static func ceiling(layer: Dictionary, age: float) -> float:
		return 1.0 if age < layer.attack else envelope(layer, age)

	## A play of it goes on until it is stopped.
	static func lasts(preset: Dictionary) -> bool:
		if preset.has("trauma"):
			return preset.trauma.decay == 0.0
		for layer in preset.layers:
			if layer.sustained:
				return true
		return false

	static func nearness_at(falloff: Dictionary, distance: float) -> float:
		return smoothstep(0.0, 1.0, (falloff.far - distance) / (falloff.far - falloff.near))

	## Shifts zeros in. Godot 4 refuses to shift a negative number.
	static func shifted(bits: int, by: int) -> int:
		return ((bits & 0x7FFFFFFFFFFFFFFF) >> by) | (int(bits < 0) << (63 - by))

	## 64 well-stirred bits for the index-th use of a seed. The mixer is SplitMix64's.
	static func mix(base: int, index: int) -> int:
		var bits: int = base * -3372029247567499371 + (index + 1) * GOLDEN  # 0xD1342543DE82EF95
		bits = (bits ^ shifted(bits, 30)) * -4658895280553007687  # 0xBF58476D1CE4E5B9
		bits = (bits ^ shifted(bits, 27)) * -7723592293110705685  # 0x94D049BB133111EB
		return bits ^ shifted(bits, 31)

	static func random_channels(base: int, index: int) -> Array:
		var bits: int = mix(base, index)
		var upper: int = shifted(bits, 16)
		return [
			(bits & 0xFFFF) / 32767.5 - 1.0,
			(upper & 0xFFFF) / 32767.5 - 1.0,
			((upper >> 16) & 0xFFFF) / 32767.5 - 1.0,
			(upper >> 32) / 32767.5 - 1.0,
		]

	## Each row is text with one number or several, which Godot loads far faster than a long list.
	static func unpack_noise(rows: Array) -> Array:
		var loop := []
		var a := 0
		var b := 0
		var c := 0
		var d := 0
		for row in rows:
			for step in str(row).split(" "):
				a += int(step)
				b += a
				c += b
				d += c
				loop.append(d / 8388608.0)
		return loop

	static func noise_at(loop: Array, place: float, octaves: int) -> float:
		var whole: float = floor(place)
		var i: int = int(whole) & (NOISE_SIZE - 1)
		var sum := 0.0
		for octave in range(octaves):
			var stride: int = 1 << octave
			var entry: int = i * stride + octave * 7919
			var from: float = loop[entry % NOISE_SIZE]
			sum += (from + (loop[(entry + stride) % NOISE_SIZE] - from) * (place - whole)) / stride
		return sum


class _Stages:
	## A soft cap: the factor that keeps a size under a limit, and leaves small sizes alone.
	static func shrink(size: float, limit: float) -> float:
		var knee: float = limit * 0.6
		if size <= knee:
			return 1.0
		var room: float = (limit - knee) * (1.0 - 1e-12)
		return (knee + room * tanh((size - knee) / room)) / size if room > 0.0 else 0.0

	static func run(stage: Dictionary, sum: Array) -> Array:
		if stage.stage == "axes":
			return [sum[0] * stage.x, sum[1] * stage.y, sum[2] * stage.roll, sum[3] * stage.zoom]
		var factor: float = shrink(sqrt(sum[0] * sum[0] + sum[1] * sum[1]), stage.pixels)
		return [
			sum[0] * factor,
			sum[1] * factor,
			sum[2] * shrink(abs(sum[2]), stage.roll),
			sum[3] * shrink(abs(sum[3]), stage.zoom),
		]


## A group that was never set has a gain of 1.
class _Gains:
	var _by_group := {}
	var _groups := {}  # those that some preset is in

	func of(group: String) -> float:
		return _by_group.get(group, 1.0)

	func _get(group):
		return of(group)

	func _set(group, value) -> bool:
		if _Check.non_negative("a gain", value):
			if not (_by_group.has(str(group)) or _groups.has(str(group))):
				push_warning("Shaker: no preset is in the group '%s'" % group)
			_by_group[str(group)] = _Maths.lesser(value, HUGE)
		return true


## The shaker and its handles share it, so that a handle need not hold its shaker.
class _Listener:
	var position := Vector2()
	var recorder = null  # the shaker's

	## A Vector2's own would have only 32 bits.
	func distance_to(place: Vector2) -> float:
		return sqrt(pow(position.x - place.x, 2.0) + pow(position.y - place.y, 2.0))


## How the engine's own time runs, as an adapter reports it.
class _EngineTime:
	var speed := 1.0
	var paused := false
	var paused_for := 0.0
	var still_for := 0.0  # paused, or at a speed of 0

	func advance(dt: float, its_speed: float, is_paused: bool) -> void:
		speed = its_speed
		paused = is_paused
		paused_for = paused_for + dt if paused else 0.0
		still_for = still_for + dt if paused or speed == 0.0 else 0.0

	func holds(a_play) -> bool:
		return paused or (speed == 0.0 and not a_play.unscaled)

	## Ease a play out of view once it has been held for a while, and back when it goes on.
	func ease_play(a_play, dt: float) -> void:
		if holds(a_play):
			var held_for: float = paused_for if a_play.unscaled else still_for
			var hidden: float = _Maths.lesser(held_for - HOLD_TIME, PAUSE_TIME)
			a_play.hidden = _Maths.greater(a_play.hidden, hidden)
		elif a_play.time == 0.0:
			a_play.hidden = 0.0  # a new one keeps its attack
		else:
			a_play.hidden = _Maths.greater(a_play.hidden - dt, 0.0)


## What a game said in play, and how the listener stood to it.
class _Cause:
	var number := 0  # of its handle, by which a log knows it
	var play_seed := 0
	var strength := 1.0
	var rate := 1.0
	var at = null  # or a Vector2
	var aim_x := 1.0
	var aim_y := 0.0
	var nearness := 1.0  # what falloff leaves of it
	var freshness := 1.0  # what fatigue leaves of it
	var arrival := 0.0  # seconds until it gets here
	var unscaled := false  # it ignores the time scale

	func aim_along(way: Vector2) -> void:
		var length: float = sqrt(way.x * way.x + way.y * way.y)
		if length > 0.0 and length < INF:
			aim_x = way.x / length
			aim_y = way.y / length


## A value that goes in a straight line from its origin at one time to its target at another.
class _Glide:
	var origin: float
	var target: float
	var start: float
	var end: float

	func _init(value: float, time: float = 0.0) -> void:
		go(value, value, time, 0.0)

	func go(from: float, to: float, time: float, over: float) -> void:
		origin = from
		target = to
		start = time
		end = time + over

	func towards(to: float, time: float, over: float) -> void:
		if to != target:
			go(at(time), to, time, over)

	func at(time: float) -> float:
		if time >= end:
			return target
		if time <= start:
			return origin
		return origin + (target - origin) * (time - start) / (end - start)

	## The integral from its start to a time.
	func area(time: float) -> float:
		if time <= start:
			return (time - start) * origin
		var gliding: float = _Maths.lesser(time, end)
		return (gliding - start) * (origin + at(gliding)) / 2.0 + (time - gliding) * target


## One layer of one play. Each kind is a method that gives x, y, roll and zoom, t seconds in.
class _Track:
	var layer: Dictionary
	var index: int
	var group: String
	var released_at := INF
	var weight: _Glide = null  # its side of the crossfade from one bank to the next
	var _motion: Dictionary
	var _seed: int
	var _loop: Array
	var _first: int  # its places in the noise
	var _second: int
	var _phase := 0.0

	func _init(preset: Dictionary, layer_index: int, play_seed: int, loop: Array) -> void:
		index = layer_index
		layer = preset.layers[index]
		group = preset.group
		_motion = layer.motion
		_seed = layer.get("seed", _Maths.shifted(_Maths.mix(play_seed, index), 33))
		_loop = loop
		_first = _Maths.shifted(_seed * GOLDEN, 24) & (NOISE_SIZE - 1)
		_second = _Maths.shifted(_seed * GOLDEN, 49)
		# A one-shot leaves along its direction. Sustained ones must not move in step.
		if layer.sustained:
			_phase = TAU * (_Maths.shifted(_Maths.mix(_seed, 1), 11) / pow(2.0, 53.0))

	func is_over(time: float, age: float) -> bool:
		if weight != null and weight.target == 0.0 and weight.at(time) <= HAIR:
			return true
		return age >= layer.lifetime - HAIR or layer.release - (time - released_at) <= HAIR

	## What its delay, envelope, release and weight leave of it.
	func level(time: float, age: float) -> float:
		if age <= -HAIR:
			return 0.0
		var full: float = _Maths.envelope(layer, _Maths.greater(age, 0.0))
		if weight != null:
			full *= weight.at(time)
		if time < released_at:
			return full
		return full * smoothstep(0.0, 1.0, 1.0 - (time - released_at) / layer.release)

	## The pixels that it can still reach. One that a new bank has replaced has none.
	func force(age: float) -> float:
		if weight != null and weight.target == 0.0:
			return 0.0
		var reach: float = _Maths.greater(layer.size_x, layer.size_y)
		reach += abs(layer.roll) * PIXELS_PER_DEGREE + abs(layer.zoom) * PIXELS_PER_ZOOM
		return reach * _Maths.ceiling(layer, age) * _Maths.outline(layer, _Maths.greater(age, 0.0))

	func fade_to(share: float, time: float) -> void:
		var from: float = 1.0 - share if weight == null else weight.at(time)
		weight = _Glide.new(from)
		weight.go(from, share, time, GLIDE_TIME)

	func sample(t: float) -> Array:
		return call(_motion.kind, t)

	func directional(t: float) -> Array:
		var angle: float = _phase + _motion.speed * t
		var swing: float = sin(angle)
		if _motion.triangle:
			swing = abs(fmod(angle * 2.0 / PI + 3.0, 4.0) - 2.0) - 1.0
		var dx: float = _motion.x
		var dy: float = _motion.y
		if _motion.stray > 0.0:
			var way: float = t * _motion.stray_speed
			dx += _motion.stray * _Maths.noise_at(_loop, _first + way, 1)
			dy += _motion.stray * _Maths.noise_at(_loop, _second + way * BACKWARDS, 1)
		var along: float = swing / sqrt(dx * dx + dy * dy)
		return [dx * along, dy * along, swing, swing]

	func noise(t: float) -> Array:
		var p: float = _first + t * _motion.speed
		var q: float = _second + t * _motion.speed * BACKWARDS
		return [
			_octaves_at(p),
			_octaves_at(q),
			0.0 if layer.roll == 0.0 else _octaves_at(p + NOISE_SIZE / 2.0),
			0.0 if layer.zoom == 0.0 else _octaves_at(q + NOISE_SIZE / 2.0),
		]

	func rumble(t: float) -> Array:
		var point := int(t * _motion.rate)
		var u: float = fmod(t * _motion.rate, 1.0)
		if _motion.smooth:
			u = smoothstep(0.0, 1.0, u)
		var channels: Array = _Maths.random_channels(_seed, point)
		var next: Array = _Maths.random_channels(_seed, point + 1)
		for c in range(4):
			channels[c] += (next[c] - channels[c]) * u
		return channels

	func random(t: float) -> Array:
		# Summed frame times fall a hair short, and would pick the point before.
		var channels: Array = _Maths.random_channels(_seed, int(t * _motion.rate + 1e-6))
		if _motion.square:
			return channels
		var radius: float = sqrt((channels[0] + 1.0) / 2.0)
		var angle: float = PI * channels[1]
		return [radius * cos(angle), radius * sin(angle), channels[2], channels[3]]

	func spring(t: float) -> Array:
		var swing: float = exp(-_motion.decay * t) * sin(_motion.speed * t) / _motion.crest
		return [_motion.x * swing, _motion.y * swing, swing, swing]

	func bob(t: float) -> Array:
		var rise: float = sin(_motion.speed * t)
		return [_motion.sway * cos(_motion.sway_speed * t), rise, rise, rise]

	func curve(t: float) -> Array:
		var times: Array = _motion.times
		t = fmod(t, times[-1]) if _motion.loop else _Maths.lesser(t, times[-1])
		var i := int(_Maths.lesser(times.bsearch(t, false), times.size() - 1))
		var span: float = times[i] - times[i - 1]
		var u: float = (t - times[i - 1]) / span
		var channels := []
		for c in range(4):
			var from: float = _motion["values"][i - 1][c]
			var blend: float = (_motion["values"][i][c] - from) * u * u * (3.0 - 2.0 * u)
			var leave: float = _motion.slopes[i - 1][c] * span * u * (1.0 - u) * (1.0 - u)
			var arrive: float = _motion.slopes[i][c] * span * u * u * (u - 1.0)
			channels.append(from + blend + leave + arrive)
		return channels

	func _octaves_at(place: float) -> float:
		return _motion.scale * _Maths.noise_at(_loop, place, _motion.octaves)


## Trauma, after Squirrel Eiserloh: hits raise one level, and its power scales the shake.
class _Trauma:
	var hits := []  # the time and amount of those that are on their way, the next first
	var felt := _Glide.new(1.0)  # the share of a level that has just risen which shows already
	var _settings: Dictionary
	var _exponent: _Glide
	var _level := 0.0
	var _level_time := 0.0

	func _init(settings: Dictionary) -> void:
		_settings = settings
		_exponent = _Glide.new(settings.exponent)

	func retune(settings: Dictionary, now: float) -> void:
		_level = level_at(now)
		_level_time = now
		_settings = settings
		_exponent.towards(settings.exponent, now, GLIDE_TIME)

	func hit(cause: _Cause, now: float) -> void:
		var amount: float = _settings.add * cause.strength * cause.nearness * cause.freshness
		var time: float = now + cause.arrival
		var place: int = hits.size()
		while place > 0 and hits[place - 1].time > time:
			place -= 1
		if amount > 0.0:
			hits.insert(place, {"time": time, "amount": amount})

	## Add the hits that have arrived by now. Returns whether anything is left.
	func land(now: float) -> bool:
		while hits.size() > 0 and hits[0].time <= now + HAIR:
			var landed: Dictionary = hits.pop_front()
			var before: float = level_at(landed.time)
			_level = _Maths.lesser(before + landed.amount, 1.0)
			_level_time = landed.time
			felt.go(before * felt.at(_level_time) / _level, 1.0, _level_time, GLIDE_TIME)
		return hits.size() > 0 or level_at(now) > HAIR

	func level_at(time: float) -> float:
		return _Maths.greater(
			_level - _settings.decay * _Maths.greater(time - _level_time, 0.0), 0.0
		)

	func scale_at(time: float) -> float:
		return pow(level_at(time) * felt.at(time), _exponent.at(time))


## The running state of one call. Its motion is a closed form of its own time.
class _Play:
	var cause: _Cause
	var trauma: _Trauma = null
	var time := 0.0
	var hidden := 0.0  # seconds of its way out of view, while the engine holds it
	var sustained := false  # some layer of it is
	var ending := false  # it is stopped, replaced or over
	var over := false
	var travelling := false  # it restarts its preset when it arrives
	var unscaled: bool
	var strength: _Glide
	var weight := _Glide.new(1.0)  # its side of a restart's crossfade
	var nearness: _Glide
	var rate: _Glide
	var place  # a Vector2, or null
	var tracks: Array
	var _falloff  # a Dictionary, or null
	var _reading := 0.0  # of its clock, at the start of the rate's glide

	func _init(preset: Dictionary, its_cause: _Cause, its_tracks: Array) -> void:
		cause = its_cause
		unscaled = cause.unscaled
		strength = _Glide.new(cause.strength)
		tracks = its_tracks
		_falloff = preset.get("falloff")
		place = cause.at
		nearness = _Glide.new(cause.nearness)
		rate = _Glide.new(cause.rate, cause.arrival)
		for track in tracks:
			sustained = sustained or track.layer.sustained

	func advance(dt: float, time_scale: float) -> void:
		time += dt if unscaled else dt * time_scale
		var is_replaced: bool = weight.target == 0.0 and time >= weight.end - HAIR
		if is_replaced or (trauma != null and not trauma.land(time)):
			end()
		var clock: float = clock_at(time)
		for track in tracks.duplicate():
			if track.is_over(time, clock - track.layer.delay):
				_drop(track)

	func add_offset(sum: Array, shaker) -> void:
		var clock: float = clock_at(time)
		var full: float = _gain()
		if hidden > 0.0:
			full *= smoothstep(0.0, 1.0, 1.0 - hidden / PAUSE_TIME)
		for track in tracks:
			var layer: Dictionary = track.layer
			var size: float = (
				full * shaker.gain_of(track.group) * track.level(time, clock - layer.delay)
			)
			if size == 0.0:
				continue
			var move: Array = track.sample(_Maths.greater(clock - layer.delay, 0.0))
			var aim_x: float = cause.aim_x if layer.aimed else 1.0
			var aim_y: float = cause.aim_y if layer.aimed else 0.0
			sum[0] += size * layer.size_x * (move[0] * aim_x - move[1] * aim_y)
			sum[1] += size * layer.size_y * (move[0] * aim_y + move[1] * aim_x)
			sum[2] += size * layer.roll * move[2]
			sum[3] += size * layer.zoom * move[3]

	func add_motors(sum: Array, shaker) -> void:
		for track in tracks:
			var age: float = clock_at(time) - track.layer.delay
			var reach: float = _Maths.outline(track.layer, _Maths.greater(age, 0.0))
			var size: float = _gain() * shaker.gain_of(track.group) * track.level(time, age) * reach
			sum[0] += size * track.layer.motor_low
			sum[1] += size * track.layer.motor_high

	func set_rate(target: float, seconds: float) -> void:
		if target != rate.target:
			var start: float = _Maths.greater(time, cause.arrival)
			_reading = clock_at(start)
			rate.towards(target, start, seconds)

	func set_place(at: Vector2, listener: _Listener, seconds: float) -> void:
		if trauma == null and (place == null or at != place):
			place = at
			hear_from(listener, seconds)

	## Go on as another call of its preset asks.
	func steer_to(asked: _Cause, listener: _Listener) -> void:
		if asked.at != null:
			set_place(asked.at, listener, GLIDE_TIME)
		else:
			place = null
			nearness.towards(1.0, time, GLIDE_TIME)
		strength.towards(asked.strength, time, GLIDE_TIME)
		set_rate(asked.rate, GLIDE_TIME)

	func hear_from(listener: _Listener, seconds: float) -> void:
		if place != null and _falloff != null:
			nearness.towards(
				_Maths.nearness_at(_falloff, listener.distance_to(place)), time, seconds
			)

	## Crossfade its sustained layers to these. One-shot layers finish as they began.
	func retune(preset: Dictionary, coming: Array) -> void:
		_falloff = preset.get("falloff")
		if _falloff == null:
			nearness.towards(1.0, time, GLIDE_TIME)
		if trauma != null:
			trauma.retune(preset.trauma, time)
		for track in tracks:
			if track.layer.sustained:
				track.fade_to(0.0, time)
		for track in coming:
			track.fade_to(1.0, time)
			tracks.append(track)

	func stop() -> void:
		var clock: float = clock_at(time)
		ending = true
		for track in tracks.duplicate():
			var layer: Dictionary = track.layer
			var unseen: bool = clock < layer.delay - HAIR or (time == 0.0 and layer.starts_at_rest)
			if unseen or layer.release == 0.0:
				_drop(track)
			else:
				track.released_at = _Maths.lesser(track.released_at, time)
		if trauma != null:
			trauma.hits.clear()
			if tracks.size() == 0 or time == 0.0:  # at time 0, none of the level shows yet
				end()

	## Fade out for a restart. Returns the most of its amplitude that it can still reach.
	func give_way(to_unscaled: bool) -> float:
		unscaled = unscaled or to_unscaled  # or a hit-stop would hold this one under the new one
		if time <= cause.arrival + HAIR:
			end()  # it has not moved yet
		ending = true
		weight.towards(0.0, time, GLIDE_TIME)
		var most := 0.0
		for track in tracks:
			var left: float = _Maths.ceiling(track.layer, clock_at(time) - track.layer.delay)
			most = _Maths.greater(most, left)
		return most * weight.at(time)

	func end() -> void:
		tracks.clear()
		ending = true
		over = true

	## What it can still reach, in whole millionths of a pixel, so that like plays are equal.
	func force() -> float:
		var clock: float = clock_at(time)
		var left := 0.0
		for track in tracks:
			left += track.force(clock - track.layer.delay)
		return floor(strength.at(time) * nearness.at(time) * cause.freshness * left * 1e6 + 0.5)

	## The time that its layers see, which is 0 on arrival.
	func clock_at(moment: float) -> float:
		return -INF if moment < cause.arrival - HAIR else _reading + rate.area(moment)

	func _gain() -> float:
		var full: float = strength.at(time) * nearness.at(time) * cause.freshness * weight.at(time)
		return full if trauma == null else full * trauma.scale_at(time)

	func _drop(track: _Track) -> void:
		tracks.erase(track)
		if tracks.size() == 0 and (ending or trauma == null):  # a level outlives its layers
			end()


## A game's hold on one play. It is safe to use after the play is over. Its property "active" is
## true until the play is silent for good, which is after its release.
class Handle:
	var plays: Array  # with trauma, the one-shots of each hit follow the main play
	var _listener: _Listener

	func _init(its_plays: Array, listener: _Listener) -> void:
		plays = its_plays
		_listener = listener

	## Glide to a new "strength", "rate" or "at" over "over" seconds, 0.05 by default. A new "at"
	## changes the falloff, but not the aim or the arrival.
	func change(options: Dictionary) -> void:
		if not _Check.options(options, ["strength", "rate", "at", "over"]) or plays.size() == 0:
			return
		var main: _Play = plays[0]
		var over: float = _Maths.lesser(options.get("over", GLIDE_TIME), HUGE)
		if main.over:
			return
		if options.has("at"):
			main.set_place(options.at, _listener, over)
		if options.has("strength"):
			main.strength.towards(_Maths.lesser(options.strength, HUGE), main.time, over)
		if options.has("rate"):
			main.set_rate(_Maths.lesser(options.rate, HUGE), over)
		if _listener.recorder != null:
			_listener.recorder.note_set(main, options.get("at"), _listener.position, over)

	## Fall to silence over each layer's release.
	func stop() -> void:
		if not _get("active"):
			return
		for each in plays:
			each.stop()
		if _listener.recorder != null:
			_listener.recorder.note(["stop", plays[0].cause.number])

	func _get(property):
		if str(property) != "active":
			return null
		for each in plays:
			if not each.over:
				return true
		return false


## The plays of one preset, and what a new play does to the others.
class _Stack:
	var preset: Dictionary
	var plays := []  # oldest first
	var main: _Play = null  # with trauma, the play of its level
	var _trauma_handle: Handle = null
	var _loop: Array

	func _init(its_preset: Dictionary, loop: Array) -> void:
		preset = its_preset
		_loop = loop

	## Steers the sustained play that a restart would cut. With none, it returns null.
	func go_on(cause: _Cause, listener: _Listener) -> Handle:
		if preset.stacking == "restart" and _Maths.lasts(preset):
			for each in plays:
				if each.sustained and not each.ending and each.trauma == null:
					each.steer_to(cause, listener)
					cause.number = each.cause.number
					return Handle.new([each], listener)
		return null

	func start(cause: _Cause, listener: _Listener) -> Handle:
		if not preset.has("trauma"):
			var tracks: Array = _tracks_of(cause, true) + _tracks_of(cause, false)
			return Handle.new([_add(_Play.new(preset, cause, tracks))], listener)
		if main == null or main.ending:
			var plain := _Cause.new()  # strength, distance and fatigue go into the level
			for field in ["number", "play_seed", "rate", "aim_x", "aim_y", "unscaled"]:
				plain.set(field, cause.get(field))
			main = _Play.new(preset, plain, _tracks_of(cause, true))
			main.trauma = _Trauma.new(preset.trauma)
			plays.append(main)
			_trauma_handle = Handle.new([main], listener)
		cause.number = main.cause.number
		main.trauma.hit(cause, main.time)
		main.advance(0.0, 0.0)
		var one_shots: Array = _tracks_of(cause, false)
		if one_shots.size() > 0:
			var added: _Play = _add(_Play.new(preset, cause, one_shots))
			_trauma_handle.plays.pop_front()
			_trauma_handle.plays = [main] + _going(_trauma_handle.plays + [added])
		return _trauma_handle

	func retune(new_preset: Dictionary, loop: Array) -> void:
		preset = new_preset
		_loop = loop
		for each in plays:
			if each.trauma != null and not preset.has("trauma"):
				each.stop()
			elif not each.ending and (each.sustained or each.trauma != null):
				each.retune(preset, _tracks_of(each.cause, true))

	func advance(dt: float, time_scale: float) -> void:
		# A restart happens at the very moment of its arrival, which may be within dt.
		while preset.stacking == "restart":
			var next: _Play = null
			var soonest := INF
			for each in plays:
				var speed: float = 1.0 if each.unscaled else time_scale
				if each.travelling and not each.ending and speed > 0.0:
					if (each.cause.arrival - each.time) / speed < soonest:
						soonest = (each.cause.arrival - each.time) / speed
						next = each
			if soonest > dt + HAIR:
				break
			var wait: float = _Maths.lesser(_Maths.greater(soonest, 0.0), dt)
			for each in plays:
				each.advance(wait, time_scale)
			dt -= wait
			if not next.ending:
				_restart(next)
		for each in plays:
			each.advance(dt, time_scale)
		plays = _going(plays)

	func _tracks_of(cause: _Cause, sustained: bool) -> Array:
		var tracks := []
		for index in range(preset.layers.size()):
			if preset.layers[index].sustained == sustained:
				tracks.append(_Track.new(preset, index, cause.play_seed, _loop))
		return tracks

	func _add(added: _Play) -> _Play:
		if added.cause.nearness == 0.0 and not added.sustained:
			added.end()  # out of earshot, so it must not displace a play that is felt
			return added
		plays.append(added)
		if preset.stacking == "restart":
			if added.cause.arrival > 0.0:
				added.travelling = true
			else:
				_restart(added)
		if plays.size() > preset.max_plays:
			_release_weakest()
		return added

	## Of equals, the oldest goes.
	func _release_weakest() -> void:
		var counted := []
		var forces := []
		for each in plays:
			if not each.ending and each.trauma == null:
				counted.append(each)
				forces.append(each.force())
		for _extra in range(counted.size() - preset.max_plays):
			var weakest: int = forces.find(forces.min())
			forces[weakest] = INF
			if counted[weakest].time > 0.0:
				counted[weakest].stop()
			else:
				counted[weakest].end()  # played within this frame, so that a flood cannot pile up
		plays = _going(plays)

	## Crossfade to a play, or end it if it is weaker than what it would cut.
	func _restart(arrived: _Play) -> void:
		for other in plays:
			var is_running: bool = not (other == arrived or other.travelling or other.ending)
			if is_running and not arrived.sustained and other.force() > arrived.force():
				arrived.end()
				plays = _going(plays)
				return
		var left := 0.0  # what the others have left bounds what it starts with
		for other in plays:
			if other != arrived and not other.travelling:
				left += other.give_way(arrived.unscaled)
		arrived.travelling = false
		arrived.weight.go(1.0 - _Maths.lesser(left, 1.0), 1.0, arrived.time, GLIDE_TIME)
		plays = _going(plays)

	func _going(among: Array) -> Array:
		var going := []
		for each in among:
			if not each.over:
				going.append(each)
		return going
