# For the benchmark: the seconds that the switch adds to a frame, from two nodes that take turns.
extends SceneTree

const FRAMES = 600


func _initialize():
	var plain = _fighter()
	var live = _fighter()
	live.shake.live = true
	await process_frame
	for frame in range(-60, FRAMES + 1):
		for each in [plain, live] if frame % 2 == 0 else [live, plain]:
			var start = Time.get_ticks_usec()
			if frame % 10 == 0:
				each.shake.play("pistol", {"at": Vector2(frame, 0)})
			each.hum.change({"strength": 1.0 + posmod(frame, 50) / 50.0})
			each.shake._step(false)
			if each == live:
				ShakePlayer2D._MASTER.live._process(0.0)
			if frame > 0:
				each.seconds += (Time.get_ticks_usec() - start) / 1e6
		OS.delay_msec(16)
	print("= ", (live.seconds - plain.seconds) / FRAMES)
	quit()


func _fighter():
	var shake = ShakePlayer2D.new()
	var view = SubViewport.new()
	view.add_child(Camera2D.new())
	view.get_child(0).add_child(shake)
	root.add_child(view)
	return {"shake": shake, "hum": shake.play("engine_idle"), "seconds": 0.0}
