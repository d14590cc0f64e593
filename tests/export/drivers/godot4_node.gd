# Uses ShakePlayer2D as a game does, and prints what tests/export/test_godot4.py looks at.
extends SceneTree

const LEVEL = preload("level.tscn")

var level: Node
var camera: Camera2D
var shake: ShakePlayer2D


class Extended:
	extends ShakePlayer2D

	func _enter_tree() -> void:
		pass

	func _process(_delta: float) -> void:
		pass


func _initialize() -> void:
	await process_frame
	root.size = Vector2i(400, 300)
	for method in get_method_list():
		if method.name.begins_with("try_"):
			level = LEVEL.instantiate()
			camera = level.get_node("Camera2D")
			shake = camera.get_node("ShakePlayer2D")
			root.add_child(level)
			await frames(2)
			print("= ", method.name, " ", JSON.stringify(await call(method.name)))
			level.free()
	quit()


func frames(count: int) -> void:
	for _frame in count:
		await process_frame


# How far the view is to the right of where the camera stands.
func moved() -> float:
	await frames(2)
	var centre := root.canvas_transform.affine_inverse() * Vector2(200, 150)
	return snappedf(centre.x - root.get_camera_2d().get_screen_center_position().x, 0.1)


func another(under: Node, node := ShakePlayer2D.new()) -> ShakePlayer2D:
	node.reference_height = 300
	under.add_child(node)
	return node


func try_a_scene_file_sets_its_properties() -> Array:
	var fresh := ShakePlayer2D.new()
	var defaults := [fresh.intensity, fresh.roll_intensity, fresh.reference_height, fresh.snap]
	fresh.free()
	return [defaults, shake.shaker.roll_intensity, shake.shaker.shaker_seed, shake.listener.name]


func try_the_players_settings_reach_every_node() -> Array:
	var seen := []
	var other := another(level)
	other.play(ShakePlayer2D.PUSH)
	other.play(ShakePlayer2D.TILT)
	shake.play(ShakePlayer2D.PUSH)
	shake.intensity = 0.5
	ShakePlayer2D.master_intensity = 0.5
	ShakePlayer2D.master_roll_intensity = 0.2
	seen += [await moved(), roundf(other.shaker.x), roundf(other.shaker.roll), shake.intensity]
	ShakePlayer2D.master_gain["shake"] = 0
	seen += [await moved(), other.shaker.x, other.motors.length()]
	ShakePlayer2D.master_intensity = 1
	ShakePlayer2D.master_roll_intensity = 1
	ShakePlayer2D.master_gain["shake"] = 1
	return seen


func try_finished_comes_once_after_the_last_play() -> Array:
	var ends := []
	var counts := []
	shake.finished.connect(func() -> void: ends.append(shake.active))
	var first: ShakePlayer2D.Handle = shake.play("push")
	var second := shake.play("tilt")
	for handle in [first, second]:
		await frames(2)
		handle.stop()
		await frames(4)
		counts.append(ends.size())
	shake.play("no_such_preset")
	await shake.finished
	await frames(1)
	return [counts, ends]


func try_two_nodes_under_one_camera_add_up() -> Array:
	var other := another(camera, Extended.new())
	shake.play("push")
	other.play("push", {"strength": 0.5})
	var seen := [await moved(), await moved()]
	shake.free()
	seen.append(await moved())
	other.reset()
	return seen + [await moved()]


func try_only_the_current_camera_shakes() -> Array:
	var other := Camera2D.new()
	level.add_child(other)
	shake.play("push")
	var seen := [await moved()]
	other.make_current()
	seen.append(await moved())
	camera.make_current()
	seen.append(await moved())
	other.free()
	camera.enabled = false
	await frames(2)
	return seen + [root.canvas_transform == Transform2D()]


func try_a_tween_or_the_physics_step_may_move_the_camera() -> Array:
	shake.play("push")
	var tween := level.create_tween()
	tween.tween_property(camera, "offset:y", 500.0, 10.0)
	var seen := [await moved()]
	tween.kill()
	camera.process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS
	return seen + [await moved()]


func try_leaving_in_a_pause_gives_the_view_back() -> Array:
	shake.play("push")
	var seen := [await moved()]
	paused = true
	camera.remove_child(shake)
	seen.append(await moved())
	paused = false
	camera.add_child(shake)
	return seen + [await moved()]


func try_it_forgets_the_viewport_that_it_has_left() -> Array:
	var view := SubViewport.new()
	view.size = Vector2i(400, 300)
	level.add_child(view)
	camera.reparent(view)
	var other := Camera2D.new()
	level.add_child(other)
	other.make_current()
	camera.make_current()
	shake.play("push")
	var seen := [await moved()]
	return seen + [roundf((view.canvas_transform.affine_inverse() * Vector2(200, 150)).x - 900)]


func try_a_node_that_always_processes_plays_through_a_pause() -> Array:
	shake.process_mode = Node.PROCESS_MODE_ALWAYS
	paused = true
	shake.play("push")
	await frames(12)
	var seen := [await moved()]
	paused = false
	return seen


func try_a_time_scale_of_0_holds_for_real_seconds() -> Array:
	shake.play("push")
	await frames(2)
	var start := Time.get_ticks_msec()
	Engine.time_scale = 0
	while await moved() != 0.0 and Time.get_ticks_msec() < start + 5000:
		OS.delay_msec(5)
	Engine.time_scale = 1
	return [Time.get_ticks_msec() - start]


func try_with_no_camera_it_shakes_the_screen_and_shows_nothing_beyond_it() -> Array:
	camera.free()
	var screen := Rect2(0, 0, 400, 300)
	var seen := []
	var other := another(root)
	other.play("push")
	for scroll in [0, 50]:
		root.canvas_transform = Transform2D(0, Vector2(-scroll, 0))
		await frames(2)
		var shown := root.canvas_transform.affine_inverse() * screen
		shown.position.x -= scroll
		seen += [roundf(shown.get_center().x - 200), screen.grow(0.01).encloses(shown)]
	other.free()
	root.canvas_transform = Transform2D()
	return seen


func try_under_a_plain_node_it_shakes_whichever_camera_is_current() -> Array:
	var plain := Node.new()
	level.add_child(plain)
	another(plain).play("push")
	var seen := [await moved()]
	var other := Camera2D.new()
	level.add_child(other)
	other.make_current()
	return seen + [await moved()]


func try_a_signal_plays_the_chosen_preset() -> Array:
	var area := Area2D.new()
	level.add_child(area)
	shake.preset = "whole"
	shake.victim = area
	area.body_shape_entered.connect(shake.trigger)
	area.body_shape_entered.emit(RID(), area, 0, 0)
	return [await moved(), roundf(shake.shaker.offset_on(area).x)]


func try_a_change_of_scene_in_a_hit_stop_gives_the_time_back() -> Array:
	Engine.time_scale = 0.5
	change_scene_to_packed(LEVEL)
	await frames(2)
	current_scene.get_node("Camera2D/ShakePlayer2D").play("freeze", {"strength": 1})
	var seen := [Engine.time_scale < 0.001]
	change_scene_to_packed(LEVEL)
	await frames(2)
	seen.append(Engine.time_scale)
	unload_current_scene()
	Engine.time_scale = 1
	return seen


func try_stopping_or_pausing_it_ends_a_hit_stop_at_once() -> Array:
	var seen := []
	for end in [shake.stop_all, shake.reset, shake.set.bind("paused", true)]:
		shake.play("freeze")
		seen.append(shake.frozen)
		end.call()
		seen.append(Engine.time_scale)
	ShakePlayer2D.master_hit_stop_scale = 0
	shake.paused = false
	shake.play("freeze")
	ShakePlayer2D.master_hit_stop_scale = 1
	return seen + [shake.frozen]


# Godot's solver divides by the length of a step.
func try_joints_and_floors_come_through_a_hit_stop() -> Array:
	var ground := body(StaticBody2D.new(), Vector2(0, 100))
	var crate := body(RigidBody2D.new(), Vector2(0, 79))
	var weight := body(RigidBody2D.new(), Vector2(500, 0))
	var joint := PinJoint2D.new()
	joint.position = Vector2(400, 0)
	level.add_child(joint)
	joint.node_a = ground.get_path()
	joint.node_b = weight.get_path()
	await frames(6)
	var speed: float = weight.linear_velocity.length()
	shake.play("freeze")
	await frames(1)
	var place: Vector2 = weight.position
	await frames(3)
	var has_waited: bool = weight.position.distance_to(place) < 1
	await frames(2)
	var swings_on: bool = absf(weight.linear_velocity.length() / speed - 1) < 0.7
	return [has_waited, swings_on, crate.linear_velocity.length() < 20]


func body(made: PhysicsBody2D, place: Vector2) -> PhysicsBody2D:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	made.add_child(shape)
	made.position = place
	level.add_child(made)
	return made


func try_wrong_calls_change_nothing() -> Array:
	shake.snap = -1
	shake.reference_height = NAN
	shake.intensity = -1
	return [shake.snap, shake.reference_height, shake.intensity]
