# The running state of one call. Its motion is a closed form of its own time.

const _CAUSE = preload("cause.gd")
const _GLIDE = preload("glide.gd")
const _LAYER = preload("layer.gd")
const _MATHS = preload("maths.gd")
const _OFFSET = preload("offset.gd")
const _PRESET = preload("preset.gd")
const _SPACE = preload("space.gd")
const _TRACK = preload("track.gd")
const _TRAUMA = preload("trauma.gd")
const PAUSE_TIME: float = 0.15

var cause: _CAUSE
var trauma: _TRAUMA = null
var time: float = 0.0
var stop_at: float = INF
var hidden: float = 0.0  # seconds of its way out of view, while the engine holds it
var sustained: bool = false  # some layer of it is
var ending: bool = false  # it is stopped, replaced or over
var over: bool = false
var travelling: bool = false  # it restarts its preset when it arrives
var unscaled: bool
var strength: _GLIDE
var weight: _GLIDE = _GLIDE.new(1.0)  # its side of a restart's crossfade
var nearness: _GLIDE
var rate: _GLIDE
var place: Variant  # a Vector3, or null
var tracks: Array[_TRACK]

var _preset: _PRESET
var _reading: float = 0.0  # of its clock, at the start of the rate's glide
var _clock: float  # at its time
var _first_end: float = INF  # before this reading, only a stop can end a layer


func _init(preset: _PRESET, its_cause: _CAUSE, its_tracks: Array[_TRACK]) -> void:
	_preset = preset
	cause = its_cause
	tracks = its_tracks
	unscaled = cause.unscaled
	place = cause.at
	strength = _GLIDE.new(cause.strength)
	nearness = _GLIDE.new(cause.nearness)
	rate = _GLIDE.new(cause.rate, cause.arrival)
	_clock = clock_at(0.0)
	for track: _TRACK in tracks:
		sustained = sustained or track.layer.sustained
		_first_end = minf(_first_end, track.layer.delay + track.layer.lifetime - 2.0 * _MATHS.HAIR)


func advance(dt: float, time_scale: float) -> void:
	var now: float = time + (dt if unscaled else dt * time_scale)
	var is_replaced: bool = weight.target == 0.0 and now >= weight.end - _MATHS.HAIR
	if is_replaced or (trauma != null and not trauma.land(now)):
		end()
	elif now >= stop_at - _MATHS.HAIR:
		time = minf(stop_at, now)  # at that very moment, whatever the frame rate
		stop()
	time = now
	_clock = _reading + rate.area(now) if now >= cause.arrival else clock_at(now)
	if ending or _clock >= _first_end:
		for i: int in range(tracks.size() - 1, -1, -1):
			if tracks[i].is_over(now, _clock - tracks[i].layer.delay):
				_drop(i)


func add_offset(sum: _OFFSET, gains: Dictionary) -> void:
	var full: float = _gain()
	if hidden > 0.0:
		full *= smoothstep(0.0, 1.0, 1.0 - hidden / PAUSE_TIME)
	for track: _TRACK in tracks:
		var layer: _LAYER = track.layer
		var age: float = _clock - layer.delay
		var size: float = full * gains.get(track.group, 1.0) * track.level(time, age)
		if size == 0.0:
			continue
		track.motion.sample(maxf(age, 0.0))
		var x: float = track.motion.x
		var y: float = track.motion.y
		sum.x += size * layer.size_x * (x * cause.aim_x - y * cause.aim_y if layer.aimed else x)
		sum.y += size * layer.size_y * (x * cause.aim_y + y * cause.aim_x if layer.aimed else y)
		sum.roll += size * layer.roll * track.motion.roll
		sum.zoom += size * layer.zoom * track.motion.zoom


# The heavy one is x, and the light one y.
func motors(gains: Dictionary) -> Vector2:
	var sum: Vector2 = Vector2()
	for track: _TRACK in tracks:
		var age: float = _clock - track.layer.delay
		var reach: float = track.level(time, age) * track.layer.outline(maxf(age, 0.0))
		var size: float = _gain() * gains.get(track.group, 1.0) * reach
		sum += Vector2(size * track.layer.motor_low, size * track.layer.motor_high)
	return sum


func set_rate(target: float, seconds: float) -> void:
	if target != rate.target:
		var start: float = maxf(time, cause.arrival)
		_reading = clock_at(start)
		rate.towards(target, start, seconds)


func set_place(at: Vector3, space: _SPACE, seconds: float) -> void:
	if trauma == null and cause.part != "object" and (place == null or at != place):
		place = at
		hear_from(space, seconds)


# Go on as another call of its preset asks.
func steer_to(asked: _CAUSE, space: _SPACE) -> void:
	if asked.at != null:
		var at: Vector3 = asked.at
		set_place(at, space, _GLIDE.TIME)
	else:
		place = null
		nearness.towards(1.0, time, _GLIDE.TIME)
	stop_at = time + asked.duration
	strength.towards(asked.strength, time, _GLIDE.TIME)
	set_rate(asked.rate, _GLIDE.TIME)


func hear_from(space: _SPACE, seconds: float) -> void:
	if place != null and not _preset.falloff.is_empty():
		var at: Vector3 = place
		nearness.towards(_preset.nearness_at(space.distance_to(at)), time, seconds)


# Crossfade its sustained layers to these. One-shot layers finish as they began.
func retune(preset: _PRESET, coming: Array[_TRACK]) -> void:
	_preset = preset
	_first_end = -INF
	if preset.falloff.is_empty():
		nearness.towards(1.0, time, _GLIDE.TIME)
	if trauma != null:
		trauma.retune(preset.trauma, time)
	for track: _TRACK in tracks:
		if track.layer.sustained:
			track.fade_to(0.0, time)
	for track: _TRACK in coming:
		track.fade_to(1.0, time)
		tracks.append(track)


# Any seconds that are given take the place of each layer's release.
func stop(seconds: Variant = null) -> void:
	var clock: float = clock_at(time)
	ending = true
	travelling = false
	stop_at = INF
	for i: int in range(tracks.size() - 1, -1, -1):
		var layer: _LAYER = tracks[i].layer
		var release: float = layer.release if seconds == null else seconds
		var is_early: bool = clock < layer.delay - _MATHS.HAIR
		if is_early or (time == 0.0 and layer.starts_at_rest) or release == 0.0:
			_drop(i)
		else:
			tracks[i].release(time, release)
	if trauma != null:
		trauma.hits.clear()
		if tracks.is_empty() or time == 0.0:  # at time 0, none of the level shows yet
			end()


# Fade out for a restart. Returns the most of its amplitude that it can still reach.
func give_way(to_unscaled: bool) -> float:
	unscaled = unscaled or to_unscaled  # or a time scale of 0 would hold it under the new one
	if time <= cause.arrival + _MATHS.HAIR:
		end()  # it has not moved yet
	ending = true
	weight.towards(0.0, time, _GLIDE.TIME)
	var most: float = 0.0
	for track: _TRACK in tracks:
		most = maxf(most, track.layer.ceiling(_clock - track.layer.delay))
	return most * weight.at(time)


func end() -> void:
	tracks.clear()
	ending = true
	over = true


# What it can still reach, in whole millionths of a pixel, so that like plays are equal.
func force() -> float:
	var left: float = 0.0
	for track: _TRACK in tracks:
		left += track.force(_clock - track.layer.delay)
	return floorf(strength.at(time) * nearness.at(time) * cause.freshness * left * 1e6 + 0.5)


# The time that its layers see, which is 0 on arrival.
func clock_at(moment: float) -> float:
	return -INF if moment < cause.arrival - _MATHS.HAIR else _reading + rate.area(moment)


func _gain() -> float:
	var full: float = cause.freshness
	if time >= strength.end and time >= nearness.end and time >= weight.end:  # calls are slow
		full *= strength.target * nearness.target * weight.target
	else:
		full *= strength.at(time) * nearness.at(time) * weight.at(time)
	return full if trauma == null else full * trauma.scale_at(time)


func _drop(index: int) -> void:
	tracks.remove_at(index)
	if tracks.is_empty() and (ending or trauma == null):  # a level outlives its layers
		end()
