# Godot 3's own min, max and clamp round to 32 bits.

static func lesser(a: float, b: float) -> float:
	return a if a < b else b


static func greater(a: float, b: float) -> float:
	return a if a > b else b


static func between(value: float, least: float, most: float) -> float:
	return lesser(greater(value, least), most)
