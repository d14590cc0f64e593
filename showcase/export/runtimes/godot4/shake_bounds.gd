# Keeps a shaken view inside a rectangle without deadening the shake.

const _LENS = preload("shake_lens.gd")
const SLACK: float = 0.01  # of a step, for rounding


# A move into an edge bounces back off it. Where there is no room to move or turn, zooming in makes
# some; but not with snap, since that would smear whole pixels. The edges are left, top, right and
# bottom, as a Rect2 has too few bits for a camera's limits.
static func confine(
	lens: _LENS, still: Transform2D, half: Vector2, edges: Array, snap: float
) -> void:
	var to_world: Transform2D = still.affine_inverse()
	var centre: Vector2 = to_world * half
	var move: Vector2 = to_world.basis_xform(lens.move)
	var still_reach: Vector2 = _reach(to_world, half, 0.0)
	var reach: Vector2 = _reach(to_world, half / lens.size, lens.angle)
	var lows: Array[float] = []
	var highs: Array[float] = []
	var zoom: float = 1.0
	for axis: int in range(2):
		var low: float = edges[axis] - centre[axis]
		var high: float = edges[axis + 2] - centre[axis]
		# A view that is outside already gets no further out.
		lows.append(minf(low, -still_reach[axis]))
		highs.append(maxf(high, still_reach[axis]))
		var half_room: float = (highs[axis] - lows[axis]) / 2.0
		if snap == 0.0:
			zoom = maxf(zoom, reach[axis] / maxf(half_room - absf(move[axis]), half_room / 2.0))
	for axis: int in range(2):
		var least: float = lows[axis] + reach[axis] / zoom
		var most: float = highs[axis] - reach[axis] / zoom
		var place: float = clampf(0.0, least, most) + move[axis]
		move[axis] = clampf(2.0 * clampf(place, least, most) - place, least, most)
	move = still.basis_xform(move)
	lens.move = Vector2(_stepped(move.x, snap), _stepped(move.y, snap))
	lens.size *= zoom


# How far a view's corners get from its centre, along the world's axes.
static func _reach(to_world: Transform2D, half: Vector2, angle: float) -> Vector2:
	var across: Vector2 = to_world.basis_xform(Vector2(half.x, 0.0).rotated(angle))
	return across.abs() + to_world.basis_xform(Vector2(0.0, half.y).rotated(angle)).abs()


static func _stepped(pixels: float, snap: float) -> float:
	return signf(pixels) * floorf(absf(pixels) / snap + SLACK) * snap if snap > 0.0 else pixels
