extends "shake_rig.gd"
# Shakes a Node2D or a Control where it is drawn. Only the renderer is told, so its position, its
# collisions and its place in a container stay as they are.

var _is_shown := false


func _init() -> void:
	_skips_idle_frames = true  # a level may have hundreds of these


func _world_to_screen() -> Transform2D:
	return _item().get_canvas_transform()


func _centre() -> Vector2:
	return _item().get_global_transform() * _pivot()


func _show() -> void:
	if is_at_rest() and not _is_shown:
		return
	_draw_shaken()
	if _is_shown == is_at_rest():
		_is_shown = not is_at_rest()
		_watch_drawing(_is_shown)


# A tween or a container may yet move the item in this frame, which tells the renderer anew.
func _watch_drawing(is_wanted: bool) -> void:
	if is_wanted:
		RenderingServer.frame_pre_draw.connect(_draw_shaken)
		return
	RenderingServer.frame_pre_draw.disconnect(_draw_shaken)
	if _item() is Control:
		_item().queue_redraw()  # with which it goes back to whole pixels


func _draw_shaken() -> void:
	var drawn := _item().get_transform()
	var to_screen := _item().get_global_transform_with_canvas()
	if to_screen.determinant() != 0.0:
		var pivot := to_screen * _pivot()
		for rig in _shaking_rigs():
			var lens := _lens(pivot, pivot + rig.move, rig.angle, rig.size)
			drawn *= to_screen.affine_inverse() * lens * to_screen
	RenderingServer.canvas_item_set_transform(_item().get_canvas_item(), drawn)


func _item() -> CanvasItem:
	return _node.get_parent()


# What it turns about, in its own coordinates.
func _pivot() -> Vector2:
	var control := _item() as Control
	if control == null:
		return Vector2.ZERO
	return control.size / 2.0 if control.pivot_offset == Vector2.ZERO else control.pivot_offset
