extends "shake_item_rig.gd"
# Shakes what a viewport shows, with a Camera2D or with none, and never changes the camera.
#
# Whenever a camera has written its viewport's canvas_transform, it calls _camera_moved on a group,
# which is how parallax layers follow it. The node joins that group, and the shake is laid over the
# transform there. So it comes after limits, smoothing, interpolation, tweens and every script.

const _BOUNDS = preload("shake_bounds.gd")
const GROUP_PREFIX: String = "__cameras_"
# While a viewport is shaken it has this, for all nodes: its still transform, and the shaken one.
const LAID_OVER: String = "_shake_laid_over"
const SMOOTHINGS: Array = [
	"smoothing_enabled", "position_smoothing_enabled", "rotation_smoothing_enabled"
]

var _group: String = ""
var _heard: Array = []  # the arguments of the last _camera_moved, after the transform
var _heard_at: Vector2 = Vector2()  # where the camera's node then was
var _is_parallax_due: bool = false


func camera_moved(screen_offset: Variant, screen_position: Variant) -> void:
	# The second is there since Godot 4.3.
	_heard = [screen_offset] if screen_position == null else [screen_offset, screen_position]
	if _camera() != null:
		_heard_at = _camera().global_position
	if shakes_a_view():
		_draw_view_if_shaken()


func catch_up() -> void:
	_join_group()
	var camera: Camera2D = _camera()
	if camera != null and (_heard.is_empty() or _heard_at != camera.global_position):
		if not _is_smoothed(camera):
			camera.force_update_scroll()
	_face_view()


func shakes_a_view() -> bool:
	return not (_node.get_parent() is Camera2D) or _camera().is_current()


func _after_step() -> void:
	_join_group()
	if _heard.is_empty() and _camera() != null and not _lenses.own.is_empty():
		_camera().force_update_scroll()  # one that stands still may never have called
	_draw_view_if_shaken()


func _camera() -> Camera2D:
	if _node.get_parent() is Camera2D:
		return _node.get_parent() as Camera2D
	return _node.get_viewport().get_camera_2d()


func _viewport() -> Viewport:
	if _node.get_parent() is Camera2D and is_instance_valid(_camera().custom_viewport):
		return _camera().custom_viewport as Viewport
	return _node.get_viewport()


func _own_target() -> Node:
	return _viewport() if shakes_a_view() else null


# Asking such a camera where it looks would move it on by a step.
func _is_smoothed(camera: Camera2D) -> bool:
	for property: String in SMOOTHINGS:
		if camera.get(property):
			return true
	return _node.get_tree().get("physics_interpolation") == true


func _world_to_screen() -> Transform2D:
	return _still_of(_viewport())


# A transform other than the one that was laid over it is the camera's, or the game's.
func _still_of(viewport: Viewport) -> Transform2D:
	if (
		viewport.has_meta(LAID_OVER)
		and viewport.get_meta(LAID_OVER)[1] == viewport.canvas_transform
	):
		return viewport.get_meta(LAID_OVER)[0]
	return viewport.canvas_transform


# It goes along with a camera that has moved since it last told of its view.
func _view_centre() -> Vector2:
	var centre: Vector2 = _world_to_screen().affine_inverse() * _screen_centre()
	if _heard.is_empty() or _camera() == null:
		return centre
	return centre + _camera().global_position - _heard_at


func _centre() -> Vector2:
	return _view_centre()


# A game may give its camera another viewport at any time, or move or copy it into one.
func _join_group() -> void:
	var group: String = GROUP_PREFIX + str(_viewport().get_viewport_rid().get_id())
	if group != _group:
		for joined: String in _node.get_groups():
			if joined.begins_with(GROUP_PREFIX):
				_node.remove_from_group(joined)
		_node.add_to_group(group)
		_group = group
		_heard = []


func _draw_view_if_shaken() -> void:
	if _lenses.own.has(_viewport().get_instance_id()):
		_draw_by_id(_viewport().get_instance_id())


func _draw(target: Node, lens: _LENS) -> void:
	if target is CanvasItem:
		var item: CanvasItem = target
		_draw_item(item, lens)
	elif target is Viewport:
		var viewport: Viewport = target
		_draw_view(viewport, lens)


func _draw_view(viewport: Viewport, lens: _LENS) -> void:
	var still: Transform2D = _still_of(viewport)
	if lens.is_at_rest():
		viewport.canvas_transform = still
		viewport.set_meta(LAID_OVER, null)
		_move_parallax()  # at once, since the node may be leaving
		return
	viewport.canvas_transform = _confined(lens).on_view(_screen_centre()) * still
	viewport.set_meta(LAID_OVER, [still, viewport.canvas_transform])
	if not _is_parallax_due:
		_is_parallax_due = true
		call_deferred("_move_parallax")  # the camera may be about to tell them of the still view


func _confined(lens: _LENS) -> _LENS:
	var snap: float = _node.get("snap")
	var edges: Array = _edges(snap)
	if not (edges.is_empty() or lens.is_at_rest()):
		_BOUNDS.confine(lens, _world_to_screen(), _screen_centre(), edges, snap)
	return lens


# With no camera, the level is the screen. That would leave a shake with snap no room at all.
func _edges(snap: float) -> Array:
	var bounds: Rect2 = _node.get("bounds")
	var camera: Camera2D = _camera()
	if bounds.size == Vector2():
		if camera != null:
			var limits: Array = [camera.limit_left, camera.limit_top]
			limits += [camera.limit_right, camera.limit_bottom]
			return [] if camera.get("limit_enabled") == false else limits
		if snap > 0.0:
			return []
		bounds.position = _view_centre()  # a view that is outside already gets no further out
	return [bounds.position.x, bounds.position.y, bounds.end.x, bounds.end.y]


# Each layer takes its share of the move. They know nothing of a camera's rotation.
func _move_parallax() -> void:
	_is_parallax_due = false
	if _node == null or _heard.is_empty() or _camera() == null or not shakes_a_view():
		return
	var still: Transform2D = _world_to_screen()
	var centre: Vector2 = _screen_centre()
	var lens: _LENS = _confined(_lenses.sum_on(_viewport().get_instance_id()))
	var shaken: Transform2D = lens.on_view(centre, false) * still
	var arguments: Array = [shaken] + _heard
	if arguments.size() == 3:
		arguments[2] += shaken.affine_inverse() * centre - still.affine_inverse() * centre
	for member: Node in _node.get_tree().get_nodes_in_group(_group):
		if member is ParallaxBackground or member.is_class("Parallax2D"):
			member.callv("_camera_moved", arguments)
