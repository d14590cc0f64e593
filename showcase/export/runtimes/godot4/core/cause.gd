# What a game said in play, and how the listener stood to it.

var number: int = 0  # of its handle, by which a log knows it
var part: String = "alone"
var play_seed: int = 0
var strength: float = 1.0
var rate: float = 1.0
var duration: float = INF  # after its arrival, it is released
var at: Variant = null  # or a Vector3, in the pixels of a falloff
var aim_x: float = 1.0
var aim_y: float = 0.0
var nearness: float = 1.0  # what falloff leaves of it
var freshness: float = 1.0  # what fatigue leaves of it
var arrival: float = 0.0  # seconds until it gets here
var unscaled: bool = false  # it ignores the time scale


# With no direction at all, the aim is the view's own +x.
func aim_along(way: Vector2) -> void:
	var length: float = sqrt(way.x * way.x + way.y * way.y)
	var is_direction: bool = length > 0.0 and length < INF
	aim_x = way.x / length if is_direction else 1.0
	aim_y = way.y / length if is_direction else 0.0


# Take all of another cause but its size and its place.
func take_after(other: Object) -> void:
	for field: String in ["number", "part", "play_seed", "rate", "duration", "unscaled"]:
		set(field, other.get(field))
	aim_x = other.get("aim_x")
	aim_y = other.get("aim_y")
