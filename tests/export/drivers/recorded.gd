# A fight under a turned camera with a pause, for test_adapters_record.py.
extends SceneTree

const Dialect = preload("dialect.gd")

var shake
var hum
var frame = -2


func _initialize():
	var view = Dialect.new_viewport()
	var camera = Camera2D.new()
	view.size = Vector2(320, 180)
	root.add_child(view)
	view.add_child(camera)
	for property in Dialect.TURNING_CAMERA:
		camera.set(property, Dialect.TURNING_CAMERA[property])
	camera.position = Vector2(1000, 500)
	camera.rotation = PI / 2
	camera.set("current", true)
	shake = load(Dialect.text_of("res://node.txt")).new()
	shake.reference_height = 720
	camera.add_child(shake)


func _idle(delta):
	return _process(delta)


func _process(_delta):
	frame += 1
	if frame > 0:
		var move = shake._shake_rig._lenses.sum_on(shake.get_viewport().get_instance_id()).move
		print("= %.9f %.9f" % [move.x, -move.y])
	match frame:
		0:
			shake.shaker.record(30)
			hum = shake.play("earthquake")
		5:
			shake.play("explosion", {"at": Vector2(1000, 600)})
		10:
			shake.play("heavy_hit", {"on": shake.get_parent(), "direction": Vector2(1, 0)})
		20:
			hum.change({"strength": 2})
		30, 70:
			paused = not paused
		90:
			print("= ", Dialect.utf8(shake.shaker.recorder.text()).hex_encode())
			quit()
	return false
