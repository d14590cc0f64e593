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


func try_wrong_calls_change_nothing() -> Array:
	shake.snap = -1
	shake.reference_height = NAN
	shake.intensity = -1
	another(root).queue_free()
	return [shake.snap, shake.reference_height, shake.intensity]
