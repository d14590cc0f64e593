extends "core/space.gd"
# How the places and directions of a world of three dimensions become the shaker's.

var pixels_per_unit: float = 100.0
var camera: Camera3D = null  # or one that has been freed


func _init() -> void:
	point_type = TYPE_VECTOR3


func measured(point: Variant) -> Vector3:
	return point * pixels_per_unit


func in_view(way: Vector3) -> Vector2:
	if not _has_camera():
		return Vector2(way.x, way.y)
	var axes: Basis = camera.global_basis.orthonormalized()
	return Vector2(way.dot(axes.x), way.dot(axes.y))


func on_screen(place: Vector3) -> Vector2:
	if not _has_camera() or camera.is_position_behind(place / pixels_per_unit):
		return in_view(place - listener)
	var centre: Vector2 = camera.get_viewport().get_visible_rect().size / 2.0
	return (camera.unproject_position(place / pixels_per_unit) - centre) * Vector2(1, -1)


func _has_camera() -> bool:
	return is_instance_valid(camera) and camera.is_inside_tree()
