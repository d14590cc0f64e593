# An offset as it is shown: the viewport's pixels with y down, radians clockwise, and a factor.

const SMALLEST_SIZE: float = 0.05
const FELT_MOVE: float = 1.0 - 1e-9  # a preset's pixel, less what rounding may have taken

var move: Vector2 = Vector2()
var angle: float = 0.0
var size: float = 1.0


# The offset is anything with a shaker's x, y, roll and zoom.
func take(offset: Object, scale: float, snap: float) -> void:
	var x: float = offset.get("x")
	var y: float = offset.get("y")
	var roll: float = offset.get("roll")
	var zoom: float = offset.get("zoom")
	if snap > 0.0:  # roll and zoom would smear the grid
		move = Vector2(_snapped(x, scale, snap), -_snapped(y, scale, snap))
		return
	move = Vector2(x, -y) * scale
	angle = roll * PI / 180.0
	size = maxf(1.0 + zoom, SMALLEST_SIZE)


func is_at_rest() -> bool:
	return move == Vector2() and angle == 0.0 and size == 1.0


# What it does to the picture of an object that turns about this point.
func on_object(pivot: Vector2) -> Transform2D:
	return _taking(pivot, pivot + move, angle)


# A view's picture moves and turns the other way.
func on_view(centre: Vector2, with_roll: bool = true) -> Transform2D:
	return _taking(centre + move, centre, -angle if with_roll else 0.0)


func _taking(from: Vector2, to: Vector2, turn: float) -> Transform2D:
	var right: Vector2 = Vector2(size, 0.0).rotated(turn)
	var lens: Transform2D = Transform2D(right, Vector2(-right.y, right.x), Vector2())
	lens.origin = to - lens.basis_xform(from)
	return lens


func _snapped(pixels: float, scale: float, snap: float) -> float:
	var least: float = 1.0 if absf(pixels) >= FELT_MOVE else 0.0  # or the grid would swallow it
	return signf(pixels) * maxf(roundf(absf(pixels) * scale / snap), least) * snap
