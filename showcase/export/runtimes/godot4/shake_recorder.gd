# Keeps a shaker's recent calls for its record(). The specification of runtimes describes the log.
#
# It only notes values as they come. They are spelt in text(), and the showcase does the thinking.

const _CAUSE = preload("core/cause.gd")
const _GLIDE = preload("core/glide.gd")
const _PLAY = preload("core/play.gd")
const _SPACE = preload("core/space.gd")
const _TRACK = preload("core/track.gd")
const LOG_VERSION: int = 1
const PAGE_SECONDS: float = 2.0
const PAGE_CALLS: int = 5000
const MOST_LINES: int = 100000
const ENCODED: Array = ["%", " ", "\t", "\r", "\n"]

## For adapters: the view's width and height, the reference height and the snap.
var view: Array = []

var _shaker: WeakRef  # which holds this
var _seconds: float
var _pages: Array[_Page] = []  # the newest first


# A snapshot, and then calls.
class _Page:
	var lines: Array
	var calls: int = 0
	var seconds: float = 0.0


func _init(shaker: Object, seconds: float) -> void:
	_shaker = weakref(shaker)
	_seconds = seconds
	_turn_page()


## The log, which "showcase import" turns into a recording.
func text() -> String:
	var log_text: String = _spelt_lines([["shake-log", LOG_VERSION], ["seconds", _seconds]])
	if not view.is_empty():
		log_text += _spelt_lines([["view"] + view])
	for index: int in range(_pages.size() - 1, -1, -1):
		log_text += _spelt_lines(_pages[index].lines)
	return log_text + "end\n"


## Each call is noted after it is made.
func note(line: Array) -> void:
	var page: _Page = _pages[0]
	page.lines.append(line)
	page.calls += 1
	if page.calls >= PAGE_CALLS or page.seconds >= PAGE_SECONDS:
		_turn_page()


func note_update(line: Array) -> void:
	_pages[0].seconds += line[1]
	note(line)


func note_bank() -> void:
	_pages[0].lines.append(["bank"])
	_turn_page()


static func play_line(number: int, preset_name: String, cause: _CAUSE, space: _SPACE) -> Array:
	var line: Array = ["play", number, preset_name, cause.play_seed, cause.unscaled]
	line += [[cause.aim_x, cause.aim_y], cause.strength, cause.rate]
	if cause.at == null:
		return line + [null, null, null, cause.duration]
	var at: Vector3 = cause.at
	return line + [at, space.listener, space.on_screen(at), cause.duration]


static func running_line(preset_name: String, play: _PLAY, object: Variant) -> Array:
	var cause: _CAUSE = play.cause
	var time: float = play.time
	var begun: float = maxf(time, cause.arrival)
	var line: Array = ["running", cause.number, preset_name, cause.play_seed, play.unscaled]
	line += [[cause.aim_x, cause.aim_y], play.place, play.sustained]
	line += [time, cause.arrival, play.clock_at(begun), cause.freshness]
	line += [_ramp_of(play.strength, time), _ramp_of(play.rate, begun)]
	line += [_ramp_of(play.nearness, time), _ramp_of(play.weight, time)]
	var stopped: float = INF
	var release: float = INF
	var releasing: Array = []
	for track: _TRACK in play.tracks:
		if track.released_at < INF:
			stopped = track.released_at
			release = release if track.release_time == track.layer.release else track.release_time
			releasing.append(track.index)
	line += [stopped, releasing] + _trauma_of(play)
	return line + [release, play.stop_at - time, cause.part, object]


static func _trauma_of(play: _PLAY) -> Array:
	if play.trauma == null:
		return [null, null, null]
	var hits: Array = []
	for hit: Dictionary in play.trauma.hits:
		hits += [hit["time"] - play.time, hit["amount"]]
	return [play.trauma.level_at(play.time), _ramp_of(play.trauma.felt, play.time), hits]


static func _ramp_of(glide: _GLIDE, time: float) -> Array:
	return [glide.at(time), glide.target, maxf(glide.end - time, 0.0)]


func _turn_page() -> void:
	var shaker: Object = _shaker.get_ref()
	var kept: Array[_Page] = [_Page.new()]
	kept[0].lines = shaker.call("_snapshot")
	var count: int = kept[0].lines.size()
	var seconds: float = 0.0
	for page: _Page in _pages:
		count += page.lines.size()
		if seconds >= _seconds or count > MOST_LINES:
			break
		seconds += page.seconds
		kept.append(page)
	_pages = kept


func _spelt_lines(lines: Array) -> String:
	var spelt: String = ""
	for line: Array in lines:
		var words: String = line[0]
		for index: int in range(1, line.size()):
			words += " " + _spelt(line[index])
		spelt += words + "\n"
	return spelt


func _spelt(value: Variant) -> String:
	match typeof(value):
		TYPE_FLOAT:
			return "-" if value == INF else ("%.0f" if value == floor(value) else "%.17f") % value
		TYPE_BOOL:
			return "1" if value else "0"
		TYPE_STRING:
			return _quoted(str(value))
		TYPE_VECTOR2, TYPE_VECTOR3:
			var is_flat: bool = value is Vector2 or value[2] == 0.0
			return _listed([value[0], value[1]] + ([] if is_flat else [value[2]]))
		TYPE_ARRAY:
			var numbers: Array = value
			return _listed(numbers)
	return "-" if value == null else str(value)


func _quoted(word: String) -> String:
	for letter: String in ENCODED:
		word = word.replace(letter, "%%%02X" % letter.unicode_at(0))
	return '"' + word + '"'


func _listed(numbers: Array) -> String:
	var words: String = ""
	for number: Variant in numbers:
		words += "," + _spelt(number)
	return "-" if words == "" else words.substr(1)
