extends "shake_rig.gd"
# Shakes what a Camera2D shows, and never changes the camera.
#
# Whenever a camera has written its viewport's canvas_transform, it calls _camera_moved on a group,
# which is how parallax layers follow it. The node joins that group, and the shake is laid over the
# transform there. So it comes after limits, smoothing, interpolation, tweens and every script.

const GROUP_PREFIX = "__cameras_"
const SMOOTHINGS = ["smoothing_enabled", "position_smoothing_enabled", "rotation_smoothing_enabled"]

var _group := ""
var _heard := []  # the arguments of the last _camera_moved, of which the first is the transform
var _heard_at := Vector2()  # where the camera's node then was
var _shown = null  # the transform that was last written, while it is a shaken one
var _is_parallax_due := false


func camera_moved(still: Transform2D, screen_offset, screen_position) -> void:
	_heard = [still, screen_offset]
	_heard_at = _camera().global_position
	if screen_position != null:  # since Godot 4.3
		_heard.append(screen_position)
	if not is_at_rest() and _camera().is_current():
		_lay_over()


func catch_up() -> void:
	_join_group()
	var has_moved: bool = _heard.size() == 0 or _heard_at != _camera().global_position
	if has_moved and not _is_smoothed():
		_camera().force_update_scroll()
	face_view()


# Asking such a camera where it looks would move it on by a step.
func _is_smoothed() -> bool:
	for property in SMOOTHINGS:
		if _camera().get(property):
			return true
	return _node.get_tree().get("physics_interpolation") == true


func _camera() -> Camera2D:
	return _node.get_parent()


func _viewport() -> Viewport:
	var custom = _camera().custom_viewport
	return custom if is_instance_valid(custom) else _node.get_viewport()


func _world_to_screen() -> Transform2D:
	if _heard.size() > 0:
		return _heard[0]
	return _viewport().canvas_transform


# It goes along with a camera that has moved since it last told of its view.
func _view_centre() -> Vector2:
	var moved: Vector2 = _camera().global_position - _heard_at if _heard.size() > 0 else Vector2()
	return _world_to_screen().affine_inverse() * _screen_centre() + moved


func _centre() -> Vector2:
	return _view_centre()


func _screen_centre() -> Vector2:
	return _viewport().get_visible_rect().size / 2.0


func _show() -> void:
	_join_group()
	var is_current: bool = _camera().is_current()
	if is_current and not is_at_rest():
		if _heard.size() == 0:
			_camera().force_update_scroll()  # one that stands still may never have called
		else:
			_lay_over()
	elif _shown != null:
		if is_current:
			_lay_over()
			_move_parallax()  # at once, since the node may be leaving
		elif _viewport().canvas_transform == _shown:
			_viewport().canvas_transform = _heard[0]
		_shown = null


# A game may give its camera another viewport at any time, or move or copy it into one.
func _join_group() -> void:
	var group: String = GROUP_PREFIX + str(_viewport().get_viewport_rid().get_id())
	if group != _group:
		for joined in _node.get_groups():
			if str(joined).begins_with(GROUP_PREFIX):
				_node.remove_from_group(joined)
		_node.add_to_group(group)
		_group = group
		_heard = []
		_shown = null


func _lay_over() -> void:
	_shown = _shaken(true)
	_viewport().canvas_transform = _shown
	if not _is_parallax_due:
		_is_parallax_due = true
		call_deferred("_move_parallax")  # the camera may be about to tell them of the still view


func _shaken(with_roll: bool) -> Transform2D:
	var shaken: Transform2D = _heard[0]
	var centre: Vector2 = _screen_centre()
	for rig in _shaking_rigs():
		var turn: float = -rig.angle if with_roll else 0.0
		shaken = _lens(centre + rig.move, centre, turn, rig.size) * shaken
	return shaken


# Each layer takes its share of the move. They know nothing of a camera's rotation.
func _move_parallax() -> void:
	_is_parallax_due = false
	if _shown == null or not _camera().is_current():
		return
	var arguments: Array = _heard.duplicate()
	arguments[0] = _shaken(false)
	if arguments.size() == 3:
		var still: Vector2 = _heard[0].affine_inverse() * _screen_centre()
		arguments[2] += arguments[0].affine_inverse() * _screen_centre() - still
	for member in _node.get_tree().get_nodes_in_group(_group):
		if member is ParallaxBackground or member.is_class("Parallax2D"):
			member.callv("_camera_moved", arguments)
