# Makes the calls of tests/export/camera_table.py on a real Camera2D of Godot 3 or 4.
#
# A twin of the camera, in a viewport of its own and with no shake, says where things lie.
extends SceneTree

const Dialect = preload("dialect.gd")

var calls = Array(Dialect.text_of("res://calls.txt").split("\n"))
var frames_left = 0
var clock = Clock.new()
var view
var twin
var shake
var second
var victim
var saved_scale
var seconds = 0.0


# It stands for the real time, which runs on while the time scale is 0.
class Clock:
	var usec = 0

	func get_ticks_usec():
		return usec


# As Phantom Camera does, but after the shake's node, and once more when all scripts have run.
class Director:
	extends Node
	var camera
	var frame = 0

	func _process(_delta):
		frame += 1
		camera.global_transform = Transform2D(0.0, Vector2(frame * 7, 300))
		camera.zoom = Dialect.TWICE_AS_LARGE
		camera.set_deferred("offset", Vector2(0, frame))


func _idle(delta):
	next_frame()
	seconds += delta


func _process(delta):
	if Engine.get_version_info().major > 3:
		_idle(delta)


func next_frame():
	frames_left -= 1
	while frames_left <= 0 and calls.size() > 0:
		var words = Array(calls.pop_front().split(" "))
		callv("do_" + words.pop_front(), words)
	clock.usec += 50000
	if frames_left <= 0:
		quit()


func do_begin(sort, width, height):
	paused = false
	Engine.time_scale = 1.0
	if view != null:
		view.free()
		twin.free()
	var size = Vector2(int(width), int(height))
	shake = load(Dialect.text_of("res://node.txt")).new()
	second = load(Dialect.text_of("res://node.txt")).new()
	twin = viewport_with(sort, size, Node.new())
	view = viewport_with(sort, size, shake)
	shake.get_parent().add_child(second)
	victim = Node2D.new()
	view.add_child(victim)
	for each in [shake, second]:
		each._shake_rig.clock._ticks = clock
		each._shake_rig.clock._last_usec = clock.usec


func viewport_with(sort, size, child):
	var viewport = Dialect.new_viewport()
	var parent = Node2D.new()
	var camera = Camera2D.new()
	viewport.size = size
	parent.position = Vector2(900, -500)
	camera.set("current", true)
	match sort:
		"turned":
			for key in Dialect.TURNING_CAMERA:
				camera.set(key, Dialect.TURNING_CAMERA[key])
			camera.zoom = Dialect.TWICE_AS_LARGE
			camera.offset = Vector2(7, -3)
			camera.rotation = 0.5
			parent.scale = Vector2(-1, 1)
			parent.rotation = 0.3
		"limited":
			camera.limit_left = 1000
			camera.limit_bottom = -600
		"scripted":
			var director = Director.new()
			director.camera = camera
			director.set_process_priority(5000)
			viewport.add_child(director)
			Dialect.smooth(camera)
	camera.add_child(child)
	parent.add_child(camera)
	viewport.add_child(parent)
	root.add_child(viewport)
	return viewport


func centre():
	return view.get_visible_rect().size / 2.0


func in_world(x, y):
	return twin.canvas_transform.affine_inverse() * (centre() + Vector2(float(x), float(y)))


func do_set(setting, value):
	var is_the_nodes = setting in shake
	(shake if is_the_nodes else shake.shaker).set(setting, Dialect.number(value))


func do_paused(value):
	shake.shaker.paused = value == "1"


func do_play(preset, x, y, ignore):
	shake.play(preset, {"at": in_world(x, y), "ignore_time_scale": ignore == "1"})


# The twin's camera is asked where it now looks, as no game would.
func do_teleport(x):
	for viewport in [view, twin]:
		viewport.get_child(0).position.x += float(x)
	twin.get_child(0).get_child(0).force_update_scroll()


func do_stop():
	shake.shaker.stop_all()


func do_pause(value):
	paused = value == "1"


func do_time_scale(value):
	Engine.time_scale = float(value)


func do_frames(count):
	frames_left = int(count)


func do_look(x, y):
	var shown = view.canvas_transform * in_world(x, y) - centre()
	var motors = shake.shaker.motors
	print("= ", shown.x, " ", shown.y, " ", motors.x + motors.y, " ", int(shake.shaker.paused))


func do_bounds(left, top, right, bottom):
	shake.bounds = Rect2(in_world(left, top), in_world(right, bottom) - in_world(left, top))


func do_play_on(preset, x, y):
	victim.position = in_world(40, -20)
	shake.play(preset, {"on": victim, "at": in_world(x, y)})


# With no screen the renderer keeps nothing, so this asks the rig. test_godot4.py looks at pictures.
func do_look_on(x, y):
	var lens = shake._shake_rig._lenses.sum_on(victim.get_instance_id())
	var still = view.canvas_transform * in_world(x, y)
	var shown = lens.on_object(view.canvas_transform * victim.position) * still - centre()
	print("= ", shown.x, " ", shown.y)


func do_destroy():
	victim.free()


func do_second(preset):
	second.play(preset)


func do_remove():
	shake.free()


func do_multiply(factor):
	Engine.time_scale *= float(factor)


func do_save():
	saved_scale = Engine.time_scale


func do_restore():
	Engine.time_scale = saved_scale


func do_passed():
	print("= ", seconds, " ", Engine.time_scale)
	seconds = 0.0
