# Runs a node's shaker on Godot's clock, and works out what it does to the picture. A script that
# extends this one shows that on the node's parent.
#
# The node has the properties shaker, listener, reference_height and snap, and keeps its rig in
# _shake_rig. This is written in what Godot 3 and 4 have in common.

const SMALLEST_MAGNIFICATION = 0.05
const FELT_MOVE = 1.0 - 1e-9  # a preset's pixel, less what rounding may have taken
const LONGEST_STEP = 0.25  # seconds, so that a hitch does not swallow a shake

# The shake in this frame: pixels with y down, radians clockwise, and a factor of size.
var move := Vector2()
var angle := 0.0
var size := 1.0

var _node = null  # while it is in the tree
var _skips_idle_frames := false
var _ticks = Engine.get_singleton("Time" if Engine.has_singleton("Time") else "OS")
var _last_usec := 0
var _last_time_scale := 1.0


func enter(node: Node) -> void:
	_node = node
	_last_usec = _ticks.get_ticks_usec()
	_last_time_scale = Engine.time_scale


func leave() -> void:
	move = Vector2()
	angle = 0.0
	size = 1.0
	_show()
	_node = null


# Before a play. The game may have moved the camera in this very frame.
func catch_up() -> void:
	face_view()


# Tell the shaker where the listener is, and how the view is turned.
func face_view() -> void:
	var y_up := Transform2D(Vector2(1, 0), Vector2(0, -1), Vector2())
	_node.shaker.to_view = y_up * _world_to_screen()
	var listener = _node.listener
	var place: Vector2 = listener.global_position if is_instance_valid(listener) else _centre()
	_node.shaker.set("listener", place)
	if _node.shaker.recorder != null:
		var view: Vector2 = _viewport().get_visible_rect().size
		_node.shaker.recorder.view = [view.x, view.y, _node.reference_height, _node.snap]
		_node.shaker.view_centre = _view_centre()


func step(delta: float, is_paused: bool) -> void:
	var shaker = _node.shaker
	delta = delta if delta > 0.0 else 0.0  # after a hitch, Godot may give one below 0
	var dt: float = _real_seconds(delta)
	shaker.follow_engine(dt, delta / dt if dt > 0.0 else _last_time_scale, is_paused)
	if _skips_idle_frames and shaker.is_idle() and is_at_rest():
		return
	face_view()
	shaker.update(dt)
	var scale := 1.0
	if _node.reference_height > 0.0:
		scale = _viewport().get_visible_rect().size.y / _node.reference_height
	if _node.snap > 0.0:  # roll and zoom would smear the grid
		move = Vector2(_snapped(shaker.x, scale), -_snapped(shaker.y, scale))
		angle = 0.0
		size = 1.0
	else:
		move = Vector2(shaker.x, -shaker.y) * scale
		angle = shaker.roll * PI / 180.0
		size = max(1.0 + shaker.zoom, SMALLEST_MAGNIFICATION)
	_show()


func is_at_rest() -> bool:
	return move == Vector2() and angle == 0.0 and size == 1.0


# The delta has the engine's time scale in it. That can be divided out unless it is 0, or has
# changed since Godot worked the delta out.
func _real_seconds(delta: float) -> float:
	var now: int = _ticks.get_ticks_usec()
	var seconds: float = (now - _last_usec) / 1e6
	if Engine.time_scale == _last_time_scale and _last_time_scale > 0.0:
		seconds = delta / _last_time_scale
	_last_usec = now
	_last_time_scale = Engine.time_scale
	return seconds if seconds < LONGEST_STEP else LONGEST_STEP


func _snapped(pixels: float, scale: float) -> float:
	var least: float = 1.0 if abs(pixels) >= FELT_MOVE else 0.0  # or the grid would swallow it
	return sign(pixels) * max(round(abs(pixels) * scale / _node.snap), least) * _node.snap


# This rig and those of the node's siblings, which shake the same thing, unless they are at rest.
func _shaking_rigs() -> Array:
	var rigs := []
	for sibling in _node.get_parent().get_children():
		var rig = sibling.get("_shake_rig")
		if rig != null and not rig.is_at_rest():
			rigs.append(rig)
	return rigs


# It takes one point of the screen to another, and turns and magnifies about it.
func _lens(from: Vector2, to: Vector2, turn: float, factor: float) -> Transform2D:
	var right: Vector2 = Vector2(factor, 0.0).rotated(turn)
	var lens := Transform2D(right, Vector2(-right.y, right.x), Vector2())
	lens.origin = to - lens.basis_xform(from)
	return lens


# A script that extends this one overrides the functions below.


func _viewport() -> Viewport:
	return _node.get_viewport()


func _world_to_screen() -> Transform2D:
	return Transform2D()


func _view_centre() -> Vector2:
	return _world_to_screen().affine_inverse() * (_viewport().get_visible_rect().size / 2.0)


# The place in the world that feels the shakes, if the node has no listener.
func _centre() -> Vector2:
	return Vector2()


func _show() -> void:
	pass
