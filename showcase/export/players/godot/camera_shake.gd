class_name CameraShake
extends Node
## Put it under a Camera2D, and call play. Places and directions are the world's, with y down.
##
## It lays the shake over the camera's offset, rotation and zoom, and gives them back at rest. A
## value that you assign meanwhile becomes the one that is shaken.

const Core = preload("shaker.gd")
const Bank = preload("presets.gd")
const SMALLEST_MAGNIFICATION = 0.05

## For the player's settings, the pause and the motors, as in shaker.intensity = 0.5.
var shaker: Core = Core.new(Bank.BANK)
## Who feels the shakes: a Node2D, or null for the centre of the view.
var listener: Node2D = null

var _camera: Camera2D = null
var _is_godot_3: bool = Engine.get_version_info().major == 3
var _still := {}  # by property of the camera, its value without the shake
var _shaken := {}  # and the value that it was given
var _move := Vector2()


func _enter_tree() -> void:
	_camera = get_parent() as Camera2D
	if _camera == null:
		push_error("CameraShake: its parent must be a Camera2D")


func _exit_tree() -> void:
	for property in _still.keys():
		_give_back(property)
	_move = Vector2()
	_camera = null


func _process(delta: float) -> void:
	if _camera != null:
		_face_view()
		shaker.update(max(delta, 0.0))  # after a hitch, Godot may give one below 0
		_apply_move()
		_apply_roll()
		_apply_zoom()


## As Shaker.play. It returns the handle.
func play(preset_name: String, options: Dictionary = {}) -> Core.Handle:
	if _camera != null:
		_face_view()
	return shaker.play(preset_name, options)


func _face_view() -> void:
	var angle: float = _still_angle()
	shaker.to_view = Transform2D(Vector2(1, 0), Vector2(0, -1), Vector2()) * _turn(-angle)
	if is_instance_valid(listener):
		shaker.set("listener", listener.global_position)
	else:
		var centre: Vector2 = _camera.get_viewport_rect().size / 2.0
		shaker.set("listener", _camera.get_canvas_transform().affine_inverse() * centre - _move)


func _apply_move() -> void:
	var pixels := Vector2(shaker.x, -shaker.y)
	var zoom: Vector2 = _still_value("zoom")
	# Godot 3's zoom is the size of a pixel, and Godot 4's is the inverse.
	_move = (pixels * zoom if _is_godot_3 else pixels / zoom).rotated(_still_angle())
	_lay_over("offset", _still_value("offset") + _move, pixels != Vector2())


func _apply_roll() -> void:
	var is_rolling: bool = shaker.roll != 0.0
	# By way of a direction, since a parent may be mirrored.
	var right: Vector2 = _turn(_still_angle() + shaker.roll * PI / 180.0).x
	_lay_over(
		"rotation", _parent_transform().affine_inverse().basis_xform(right).angle(), is_rolling
	)
	_lay_over(_rotation_switch(), _is_godot_3, is_rolling)


func _apply_zoom() -> void:
	var size: float = max(1.0 + shaker.zoom, SMALLEST_MAGNIFICATION)
	var zoom: Vector2 = _still_value("zoom")
	_lay_over("zoom", zoom / size if _is_godot_3 else zoom * size, shaker.zoom != 0.0)


## How the unshaken view is turned.
func _still_angle() -> float:
	if _still_value(_rotation_switch()) != _is_godot_3:
		return 0.0
	return (_parent_transform() * _turn(_still_value("rotation"))).x.angle()


## The view turns with the node when it is true in Godot 3, and when it is false in Godot 4.
func _rotation_switch() -> String:
	return "rotating" if _is_godot_3 else "ignore_rotation"


func _parent_transform() -> Transform2D:
	return _camera.global_transform * _camera.transform.affine_inverse()


func _turn(angle: float) -> Transform2D:
	return Transform2D(angle, Vector2())


func _still_value(property: String):
	var value = _camera.get(property)
	if not _still.has(property):
		return value
	if value is Vector2:  # a game may have assigned just one of the two
		for axis in range(2):
			if value[axis] == _shaken[property][axis]:
				value[axis] = _still[property][axis]
		return value
	return _still[property] if value == _shaken[property] else value


func _lay_over(property: String, value, is_needed: bool) -> void:
	if is_needed:
		_still[property] = _still_value(property)
		if _camera.get(property) != value:
			_camera.set(property, value)
		_shaken[property] = _camera.get(property)
	elif _still.has(property):
		_give_back(property)


func _give_back(property: String) -> void:
	_camera.set(property, _still_value(property))
	_still.erase(property)
