# Keeps a shaker's recent calls for its record(). The specification of runtimes describes the log.
#
# It only notes values as they come. They are spelt in text(), and the showcase does the thinking.
# This is written in what Godot 3 and 4 have in common.

const LOG_VERSION = 1
const PAGE_SECONDS = 2.0
const PAGE_CALLS = 5000
const MOST_LINES = 100000
const ENCODED = [["%", "%25"], [" ", "%20"], ["\t", "%09"], ["\r", "%0D"], ["\n", "%0A"]]

## For adapters: the view's width and height, the reference height and the snap.
var view := []

var _shaker: WeakRef  # which holds this
var _seconds: float
var _pages := []  # each is a snapshot and then calls; the newest comes first


func _init(shaker, seconds: float) -> void:
	_shaker = weakref(shaker)
	_seconds = seconds
	_turn_page()


## The log, which "showcase import" turns into a recording.
func text() -> String:
	var log_text: String = _spelt_lines([["shake-log", LOG_VERSION], ["seconds", _seconds]])
	if view.size() > 0:
		log_text += _spelt_lines([["view"] + view])
	for index in range(_pages.size() - 1, -1, -1):
		log_text += _spelt_lines(_pages[index].lines)
	return log_text + "end\n"


## Each call is noted after it is made.
func note(line: Array) -> void:
	var page: Dictionary = _pages[0]
	page.lines.append(line)
	page.calls += 1
	if page.calls >= PAGE_CALLS or page.seconds >= PAGE_SECONDS:
		_turn_page()


func note_update(line: Array) -> void:
	_pages[0].seconds += line[1]
	note(line)


func note_play(preset_name: String, cause, listener: Vector2) -> void:
	var line := ["play", cause.number, preset_name, cause.play_seed, cause.unscaled]
	line += [[cause.aim_x, cause.aim_y], cause.strength, cause.rate]
	if cause.at == null:
		note(line + [null, null, null])
		return
	var shaker = _shaker.get_ref()
	var centre: Vector2 = listener if shaker.view_centre == null else shaker.view_centre
	note(line + [cause.at, listener, shaker.to_view.basis_xform(cause.at - centre)])


func note_set(play, at, listener: Vector2, over: float) -> void:
	note(["set", play.cause.number, play.strength.target, play.rate.target, at, listener, over])


func note_bank() -> void:
	_pages[0].lines.append(["bank"])
	_turn_page()


static func running_line(preset_name: String, play) -> Array:
	var cause = play.cause
	var time: float = play.time
	var begun: float = time if time > cause.arrival else cause.arrival
	var line := ["running", cause.number, preset_name, cause.play_seed, play.unscaled]
	line += [[cause.aim_x, cause.aim_y], play.place, play.sustained]
	line += [time, cause.arrival, play.clock_at(begun), cause.freshness]
	line += [_ramp_of(play.strength, time), _ramp_of(play.rate, begun)]
	line += [_ramp_of(play.nearness, time), _ramp_of(play.weight, time)]
	var stopped = null
	var releasing := []
	for track in play.tracks:
		if track.released_at < INF:
			stopped = track.released_at
			releasing.append(track.index)
	line += [stopped, releasing]
	if play.trauma == null:
		return line + [null, null, null]
	var hits := []
	for hit in play.trauma.hits:
		hits += [hit.time - time, hit.amount]
	return line + [play.trauma.level_at(time), _ramp_of(play.trauma.felt, time), hits]


static func _ramp_of(glide, time: float) -> Array:
	return [glide.at(time), glide.target, glide.end - time if glide.end > time else 0.0]


func _turn_page() -> void:
	var shaker = _shaker.get_ref()
	if shaker == null:  # a handle has outlived it
		return
	var kept := [{"lines": shaker.snapshot(), "calls": 0, "seconds": 0.0}]
	var count: int = kept[0].lines.size()
	var seconds := 0.0
	for page in _pages:
		count += page.lines.size()
		if seconds >= _seconds or count > MOST_LINES:
			break
		seconds += page.seconds
		kept.append(page)
	_pages = kept


func _spelt_lines(lines: Array) -> String:
	var spelt := ""
	for line in lines:
		var words: String = line[0]
		for index in range(1, line.size()):
			words += " " + _spelt(line[index])
		spelt += words + "\n"
	return spelt


func _spelt(value) -> String:
	if value is float:
		return "%.17f" % value if value != floor(value) else "%.0f" % value
	if value is int or value is bool:
		return str(int(value))
	if value is String:
		for pair in ENCODED:
			value = value.replace(pair[0], pair[1])
		return '"' + value + '"'
	if value is Vector2:
		return _spelt(value.x) + "," + _spelt(value.y)
	if value == null or value.size() == 0:
		return "-"
	var numbers: String = _spelt(value[0])
	for index in range(1, value.size()):
		numbers += "," + _spelt(value[index])
	return numbers
