extends SceneTree

var shake: CameraShake = CameraShake.new()
var frame = 0


func _initialize():
	var shaker: Shaker = Shaker.new(Presets.BANK, 3)
	shaker.listener = Vector2(5, 5)
	shaker.intensity = 0.5
	shaker.gain["shake"] = 2
	shaker.time_scale = 0.5
	shaker.paused = false
	var handle: Shaker.Handle = shaker.play("hit", {"at": Vector2(-200, 0), "strength": 1.5})
	handle.change({"rate": 2, "over": 0})
	shaker.update(0.04)
	print("= ", shaker.x, " ", shaker.y, " ", shaker.roll, " ", shaker.zoom, " ", shaker.motors.x)
	handle.stop()
	shaker.stop_all()
	shaker.reset()
	print("= ", int(handle.active), " ", int(shaker.active), " ", shaker.trauma("hit"))

	var camera = Camera2D.new()
	camera.set("current", true)
	shake.shaker = CameraShake.Core.new(CameraShake.Bank.BANK, 5)
	shake.listener = camera
	camera.add_child(shake)
	root.add_child(camera)


func _idle(_delta):
	next_frame()


func _process(_delta):
	if Engine.get_version_info().major > 3:
		next_frame()


func next_frame():
	frame += 1
	if frame == 3:
		shake.play("hit", {"direction": Vector2(3, 4)})
	if frame == 5:
		var centre = root.get_visible_rect().size / 2
		var looks_at = root.canvas_transform.affine_inverse() * centre
		print("= ", looks_at.x, " ", looks_at.y)
		quit()
