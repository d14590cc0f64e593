# A value that goes in a straight line from its origin at one time to its target at another.

const TIME: float = 0.05  # in which a change comes in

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


# The integral from its start to a time.
func area(time: float) -> float:
	if time >= end:
		return (end - start) * (origin + target) / 2.0 + (time - end) * target
	return (time - start) * (origin + at(time)) / 2.0
