# Checks on a game's arguments. They run before anything changes.

const HUGE: float = 1e12  # more counts as this much, so that no product overflows


static func that(holds: bool, message: String, values: Array) -> bool:
	if not holds:
		push_error("Shaker: " + message % values)
	return holds


static func is_number(value: Variant) -> bool:
	return (value is float or value is int) and value > -INF and value < INF


static func non_negative(label: String, value: Variant) -> bool:
	var holds: bool = is_number(value) and value >= 0
	return that(holds, "%s must be a finite number, 0 or more, not %s", [label, value])


static func whole_number(label: String, value: Variant) -> bool:
	var holds: bool = is_number(value) and value == floor(value)
	return that(holds, "%s must be a whole number, not %s", [label, value])


static func finite_point(label: String, value: Variant, type: int) -> bool:
	var holds: bool = typeof(value) == type
	for axis: int in range(3 if type == TYPE_VECTOR3 else 2):
		holds = holds and is_number(value[axis])
	var wanted: String = "Vector3" if type == TYPE_VECTOR3 else "Vector2"
	return that(holds, "%s must be a finite %s, not %s", [label, wanted, value])


static func option(label: String, value: Variant, point_type: int) -> bool:
	match label:
		"at", "direction":
			return finite_point(label, value, point_type)
		"on":
			var holds: bool = typeof(value) == TYPE_NIL or typeof(value) == TYPE_OBJECT
			return that(holds, "%s must be an object, not %s", [label, value])
		"seed":
			return whole_number(label, value)
		"ignore_time_scale":
			return that(value is bool, "%s must be true or false, not %s", [label, value])
	return non_negative(label, value)


static func options(given: Dictionary, known: Array, point_type: int = TYPE_VECTOR2) -> bool:
	for key: Variant in given:
		var is_known: bool = that(known.has(str(key)), "there is no option '%s'", [key])
		if not (is_known and option(str(key), given[key], point_type)):
			return false
	return true


# One that has been checked.
static func amount(given: Dictionary, key: String, otherwise: float) -> float:
	if not given.has(key):
		return otherwise
	var value: float = given[key]
	return minf(value, HUGE)
