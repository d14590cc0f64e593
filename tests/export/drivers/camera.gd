# Prints where real cameras put the marker of tests/export/test_cameras.py.
extends SceneTree

const CameraShake = preload("shake/camera_shake.gd")

const LEFT = ["push", Vector2(100, 150)]
const ABOVE = ["push", Vector2(200, 50)]
const TURN = ["turn", Vector2(200, 150)]


func _initialize():
	yield(try({}, {}), "completed")
	yield(try({"zoom": Vector2(0.5, 0.5), "offset": Vector2(7, -3), "rotation": 1.0}, {}), "completed")
	yield(try({"rotating": true, "rotation": 0.5}, {"rotation": 0.7}), "completed")
	yield(try({}, {"scale": Vector2(-1, 1), "rotation": 0.3}), "completed")
	quit()


func try(of_camera, of_parent):
	var view = Viewport.new()
	var parent = Node2D.new()
	var camera = Camera2D.new()
	var shake = CameraShake.new()
	view.size = Vector2(400, 300)
	parent.position = Vector2(900, -500)
	camera.current = true
	for key in of_camera:
		camera.set(key, of_camera[key])
	for key in of_parent:
		parent.set(key, of_parent[key])
	camera.add_child(shake)
	parent.add_child(camera)
	view.add_child(parent)
	root.add_child(view)
	yield(frames(), "completed")
	shake._process(-0.001)  # as Godot does now and then, on a busy machine
	var before = state_of(camera)
	var to_world = view.canvas_transform.affine_inverse()
	for plays in [[LEFT], [ABOVE], [TURN], [LEFT, TURN], []]:
		shake.shaker.stop_all()
		for play in plays:
			shake.play(play[0], {"at": to_world * play[1]})
		yield(frames(), "completed")
		var marker = view.canvas_transform * (to_world * Vector2(300, 100))
		print("= ", marker.x, " ", marker.y)
	var is_given_back = state_of(camera) == before
	shake.play("turn")
	shake.play("push")
	yield(frames(), "completed")
	camera.offset.y = 40  # as a game that looks ahead does
	before[0].y = 40
	yield(frames(), "completed")
	camera.remove_child(shake)
	print("= ", is_given_back and state_of(camera) == before)
	shake.free()
	view.queue_free()


func state_of(camera):
	return [camera.offset, camera.rotation, camera.zoom, camera.rotating]


func frames():
	for _frame in range(3):
		yield(self, "idle_frame")
