# One layer of the bank. Typed fields are read several times faster than a dictionary's.

const POWERS: Dictionary = {"none": 0, "linear": 1, "quad": 2, "cubic": 3, "quart": 4, "quint": 5}
const PIXELS_PER_DEGREE: float = 6.0  # what roll and zoom move the edge of a view that is 720 high
const PIXELS_PER_ZOOM: float = 360.0

var motion: Dictionary
var size_x: float
var size_y: float
var roll: float
var zoom: float
var delay: float
var attack: float
var fade_from: float
var fade_until: float
var easing: String
var side: String
var half_life: float
var lifetime: float
var release: float
var aimed: bool
var sustained: bool
var starts_at_rest: bool
var moves: String = ""
var motor_low: float
var motor_high: float
var outline_times: Array
var outline_levels: Array
var own_seed: Variant

var _power: float
var _is_plain_power: bool


func _init(data: Dictionary) -> void:
	for field: String in data:
		set(field, data[field])
	own_seed = data.get("seed")
	_power = POWERS.get(easing, -1)
	_is_plain_power = _power >= 0.0 and side == "in"


# A call with no object makes one play, "alone". One with an object makes "view" and "object".
func is_in(part: String) -> bool:
	return moves != "object" if part == "alone" else (moves == "view") == (part == "view")


func envelope(age: float) -> float:
	var shape: float = 1.0
	if age > fade_from:
		var u: float = (fade_until - age) / (fade_until - fade_from)
		shape = pow(u, _power) if _is_plain_power else _eased(u)
	elif age < attack:
		shape = age / attack
	return shape * pow(2.0, -age / half_life)


# The most that a motion can still reach. Motors follow this, as swings pass through zero.
func outline(age: float) -> float:
	var i: int = outline_times.bsearch(age, false)
	if i == outline_times.size():
		return outline_levels[i - 1]
	var u: float = (age - outline_times[i - 1]) / (outline_times[i] - outline_times[i - 1])
	return outline_levels[i - 1] + (outline_levels[i] - outline_levels[i - 1]) * u


# No gain that is still to come is higher than this.
func ceiling(age: float) -> float:
	return 1.0 if age < attack else envelope(age)


# The pixels that it can still reach.
func force(age: float) -> float:
	var turning: float = absf(roll) * PIXELS_PER_DEGREE + absf(zoom) * PIXELS_PER_ZOOM
	return (maxf(size_x, size_y) + turning) * ceiling(age) * outline(maxf(age, 0.0))


func _ease_in(u: float) -> float:
	if _power >= 0.0:
		return pow(u, _power)
	if easing == "sine":
		return 1.0 - cos(u * PI / 2.0)
	return (pow(2.0, 10.0 * u) - 1.0) / 1023.0 if easing == "expo" else 1.0 - sqrt(1.0 - u * u)


func _eased(u: float) -> float:
	if side == "in":
		return _ease_in(u)
	if side == "out":
		return 1.0 - _ease_in(1.0 - u)
	return _ease_in(2.0 * u) / 2.0 if u < 0.5 else 1.0 - _ease_in(2.0 - 2.0 * u) / 2.0
