extends "shake_rig.gd"
# Turns a Camera3D's view, and moves what any other Node3D draws. Only the renderer is told.

const _SPACE_3D = preload("shake_space_3d.gd")


func shakes_a_view() -> bool:
	return _own_target() is Camera3D


func _own_target() -> Node:
	var parent: Node = _node.get_parent()
	var is_level: bool = parent == _node.get_tree().current_scene
	return parent if parent is Node3D and not is_level else _viewport().get_camera_3d()


func _place_listener() -> void:
	var space: _SPACE_3D = _shaker().space
	var target: Node3D = _own_target()
	space.camera = target if target is Camera3D else _viewport().get_camera_3d()
	var listener: Variant = _node.get("listener")
	if is_instance_valid(listener):
		target = listener
	if target != null:
		space.listener = space.measured(target.global_position)


func _draw(target: Node, lens: _LENS) -> void:
	if target is Camera3D:
		var camera: Camera3D = target
		_draw_view(camera, lens)
	elif target is Node3D:
		var solid: Node3D = target
		_draw_solid(solid, lens)


# A camera that turns goes through no wall, and moves what is near and far alike.
func _draw_view(camera: Camera3D, lens: _LENS) -> void:
	var pose: Transform3D = camera.get_camera_transform()
	if camera.projection == Camera3D.PROJECTION_ORTHOGONAL:
		pose = pose.translated_local(_move_of(lens, camera))
	else:
		pose.basis *= Basis.looking_at(_move_of(lens, camera) + Vector3.FORWARD)
	pose.basis *= Basis(Vector3.FORWARD, lens.angle)
	var rid: RID = camera.get_camera_rid()
	RenderingServer.camera_set_transform(rid, pose)
	var size: float = camera.size / lens.size
	match camera.projection:
		Camera3D.PROJECTION_PERSPECTIVE:
			var fov: float = 2.0 * rad_to_deg(atan(tan(deg_to_rad(camera.fov) / 2.0) / lens.size))
			RenderingServer.camera_set_perspective(rid, fov, camera.near, camera.far)
		Camera3D.PROJECTION_ORTHOGONAL:
			RenderingServer.camera_set_orthogonal(rid, size, camera.near, camera.far)
		Camera3D.PROJECTION_FRUSTUM:
			var offset: Vector2 = camera.frustum_offset
			RenderingServer.camera_set_frustum(rid, size, offset, camera.near, camera.far)


# By the same share of the picture, however far away it is.
func _draw_solid(solid: Node3D, lens: _LENS) -> void:
	var camera: Camera3D = solid.get_viewport().get_camera_3d()
	var shake: Transform3D = Transform3D()
	if camera != null and not lens.is_at_rest():
		var eye: Transform3D = camera.get_camera_transform()
		var pivot: Vector3 = solid.global_position
		var move: Vector3 = eye.basis * _move_of(lens, camera)
		if camera.projection != Camera3D.PROJECTION_ORTHOGONAL:
			move *= absf((pivot - eye.origin).dot(eye.basis.z))
		shake.basis = Basis(-eye.basis.z, lens.angle).scaled(Vector3.ONE * lens.size)
		shake.origin = pivot + move - shake.basis * pivot
	for part: Node in [solid] + solid.find_children("*", "VisualInstance3D", true, false):
		if part is VisualInstance3D:
			var drawn: VisualInstance3D = part
			var pose: Transform3D = shake * drawn.global_transform
			RenderingServer.instance_set_transform(drawn.get_instance(), pose)


# In the camera's axes: in units if it is orthogonal, and otherwise at a distance of one unit.
func _move_of(lens: _LENS, camera: Camera3D) -> Vector3:
	var half_height: float = camera.get_viewport().get_visible_rect().size.y / 2.0
	var unit: float = 1.0 / (camera.get_camera_projection().y.y * half_height)
	return Vector3(lens.move.x, -lens.move.y, 0.0) * unit
