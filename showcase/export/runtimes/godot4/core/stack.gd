# The plays of one preset, and what a new play does to the others.

const _CAUSE = preload("cause.gd")
const _GLIDE = preload("glide.gd")
const _MATHS = preload("maths.gd")
const _PLAY = preload("play.gd")
const _PRESET = preload("preset.gd")
const _SPACE = preload("space.gd")
const _TRACK = preload("track.gd")
const _TRAUMA = preload("trauma.gd")

var preset: _PRESET
var plays: Array[_PLAY] = []  # oldest first
var main: _PLAY = null  # with trauma, the play of its level

var _trauma_plays: Array[_PLAY] = []  # that one, and then the one-shots of its hits


func _init(its_preset: _PRESET) -> void:
	preset = its_preset


# The sustained play that a restart would cut, and so steers instead; or null.
func going_on() -> _PLAY:
	if preset.restarts and preset.lasts:
		for each: _PLAY in plays:
			if each.sustained and not each.ending and each.trauma == null:
				return each
	return null


# Returns what its handle holds. Hits on one level of trauma get the same list.
func start(cause: _CAUSE) -> Array[_PLAY]:
	var held: Array[_PLAY] = []
	if preset.trauma.is_empty():
		var tracks: Array[_TRACK] = _tracks_of(cause, true)
		for track: _TRACK in _tracks_of(cause, false):
			tracks.append(track)
		held.append(_add(_PLAY.new(preset, cause, tracks)))
	else:
		held = _hit(cause)
	if cause.duration < INF:
		for each: _PLAY in held:
			each.stop_at = each.time + (cause.arrival + cause.duration)
	return held


func retune(new_preset: _PRESET) -> void:
	preset = new_preset
	for each: _PLAY in plays:
		if each.trauma != null and preset.trauma.is_empty():
			each.stop()
		elif not each.ending and (each.sustained or each.trauma != null):
			each.retune(preset, _tracks_of(each.cause, true))


func advance(dt: float, time_scale: float, space: _SPACE) -> void:
	for each: _PLAY in plays:
		if each.sustained:
			each.hear_from(space, _GLIDE.TIME)
	if preset.restarts:
		dt = _receive(dt, time_scale)
	var is_any_over: bool = false
	for each: _PLAY in plays:
		each.advance(dt, time_scale)
		is_any_over = is_any_over or each.over
	if is_any_over:
		_prune(plays, 0)


# Restart at the very moment of each arrival within dt. Returns what is left of dt.
func _receive(dt: float, time_scale: float) -> float:
	while true:
		var next: _PLAY = null
		var soonest: float = INF
		for each: _PLAY in plays:
			var speed: float = 1.0 if each.unscaled else time_scale
			if each.travelling and not each.ending and speed > 0.0:
				if (each.cause.arrival - each.time) / speed < soonest:
					soonest = (each.cause.arrival - each.time) / speed
					next = each
		if soonest > dt + _MATHS.HAIR:
			break
		var wait: float = clampf(soonest, 0.0, dt)
		for each: _PLAY in plays:
			each.advance(wait, time_scale)
		dt -= wait
		if not next.ending:
			_restart(next)
	return dt


func _hit(cause: _CAUSE) -> Array[_PLAY]:
	if main == null or main.ending:
		var plain: _CAUSE = _CAUSE.new()  # strength, distance and fatigue go into the level
		plain.take_after(cause)
		main = _PLAY.new(preset, plain, _tracks_of(cause, true))
		main.trauma = _TRAUMA.new(preset.trauma)
		plays.append(main)
		_trauma_plays = [main]
	cause.number = main.cause.number
	main.stop_at = INF  # the latest hit decides
	main.trauma.hit(cause, main.time)
	if not main.trauma.land(main.time):
		main.end()
	_trauma_plays.append(_add(_PLAY.new(preset, cause, _tracks_of(cause, false))))
	_prune(_trauma_plays, 1)
	return _trauma_plays


func _tracks_of(cause: _CAUSE, sustained: bool) -> Array[_TRACK]:
	var tracks: Array[_TRACK] = []
	for index: int in range(preset.layers.size()):
		if preset.layers[index].sustained == sustained and preset.layers[index].is_in(cause.part):
			tracks.append(_TRACK.new(preset, index, cause.play_seed))
	return tracks


func _add(added: _PLAY) -> _PLAY:
	if added.tracks.is_empty() or (added.cause.nearness == 0.0 and not added.sustained):
		added.end()  # it is not felt, so it must not displace a play that is
		return added
	plays.append(added)
	if preset.restarts:
		if added.cause.arrival > 0.0:
			added.travelling = true
		else:
			_restart(added)
	if plays.size() > preset.max_plays:
		_release_weakest()
	return added


# Of equals, the oldest goes.
func _release_weakest() -> void:
	var counted: Array[_PLAY] = []
	var forces: Array[float] = []
	for each: _PLAY in plays:
		if not each.ending and each.trauma == null:
			counted.append(each)
			forces.append(each.force())
	for _extra: int in range(counted.size() - preset.max_plays):
		var weakest: int = forces.find(forces.min())
		forces[weakest] = INF
		if counted[weakest].time > 0.0:
			counted[weakest].stop()
		else:
			counted[weakest].end()  # played within this frame, so that a flood cannot pile up
	_prune(plays, 0)


# Crossfade to a play, or end it if it is weaker than what it would cut.
func _restart(arrived: _PLAY) -> void:
	for other: _PLAY in plays:
		var is_running: bool = not (other == arrived or other.travelling or other.ending)
		if is_running and not arrived.sustained and other.force() > arrived.force():
			arrived.end()
			_prune(plays, 0)
			return
	var left: float = 0.0  # what the others have left bounds what it starts with
	for other: _PLAY in plays:
		if other != arrived and not other.travelling:
			left += other.give_way(arrived.unscaled)
	arrived.travelling = false
	arrived.weight.go(1.0 - minf(left, 1.0), 1.0, arrived.time, _GLIDE.TIME)
	_prune(plays, 0)


func _prune(among: Array[_PLAY], from: int) -> void:
	for i: int in range(among.size() - 1, from - 1, -1):
		if among[i].over:
			among.remove_at(i)
