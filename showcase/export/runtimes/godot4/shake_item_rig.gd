extends "shake_rig.gd"
# Shakes a Node2D or a Control where it is drawn. Only the renderer is told, so its position, its
# collisions and its place in a container stay as they are.


func _place_listener() -> void:
	var to_screen: Transform2D = _world_to_screen()
	var y_up: Transform2D = Transform2D(Vector2(1, 0), Vector2(0, -1), Vector2())
	_shaker().space.to_view = y_up * to_screen
	_shaker().space.view_centre = _view_centre()
	var listener: Variant = _node.get("listener")
	var place: Vector2 = listener["global_position"] if is_instance_valid(listener) else _centre()
	_shaker().listener = place


func _draw(target: Node, lens: _LENS) -> void:
	if target is CanvasItem:
		var item: CanvasItem = target
		_draw_item(item, lens)


func _draw_item(item: CanvasItem, lens: _LENS) -> void:
	var drawn: Transform2D = item.get_transform()
	var to_screen: Transform2D = item.get_global_transform_with_canvas()
	if not lens.is_at_rest() and to_screen.x.cross(to_screen.y) != 0.0:
		drawn *= (
			to_screen.affine_inverse() * lens.on_object(to_screen * _pivot_of(item)) * to_screen
		)
	RenderingServer.canvas_item_set_transform(item.get_canvas_item(), drawn)
	if lens.is_at_rest() and item is Control:
		item.queue_redraw()  # with which it goes back to whole pixels


# What it turns about, in its own coordinates.
func _pivot_of(item: CanvasItem) -> Vector2:
	if not (item is Control):
		return Vector2()
	var control: Control = item
	var pivot: Vector2 = control.pivot_offset
	if control.has_method("get_combined_pivot_offset"):  # since there is a pivot_offset_ratio
		pivot = control.call("get_combined_pivot_offset")
	return control.size / 2.0 if pivot == Vector2() else pivot


func _screen_centre() -> Vector2:
	return _viewport().get_visible_rect().size / 2.0


func _view_centre() -> Vector2:
	return _world_to_screen().affine_inverse() * _screen_centre()


func _world_to_screen() -> Transform2D:
	var item: CanvasItem = _node.get_parent()
	return item.get_canvas_transform()


# The place in the world that feels the shakes, if the node has no listener.
func _centre() -> Vector2:
	var item: CanvasItem = _node.get_parent()
	return item.get_global_transform() * _pivot_of(item)
