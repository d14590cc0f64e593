# A game for test_live.py. The tree is paused, and the crate must leave the key to the view.
extends SceneTree


func _initialize():
	var crate = _add_under(Node2D.new())
	var shake = _add_under(Camera2D.new())
	crate.reference_height = 100
	crate.live = true
	shake.live = true
	await process_frame
	shake.play("hum")
	crate.play("hum")
	paused = true
	for version in OS.get_environment("VERSIONS").split("\n"):
		await _let_it_look()
		DirAccess.rename_absolute(version, OS.get_environment("BANK"))
		OS.delay_msec(110)
		await _let_it_look()
		print("= ", _x_of(shake), " ", _x_of(crate))
	var late = _add_under(Node2D.new())
	late.play("hum")
	print("= ", _x_of(late))
	var press = InputEventKey.new()
	press.keycode = KEY_F7
	press.pressed = true
	root.push_input(press)
	await process_frame
	print("= ", int(OS.has_feature("editor")), " ", int(shake.shaker.recorder != null))
	quit()


func _let_it_look():
	for _frame in 2:
		await process_frame
	while ShakePlayer2D._MASTER.live and ShakePlayer2D._MASTER.live._looking >= 0:
		await process_frame
	await process_frame


func _add_under(parent):
	var player = ShakePlayer2D.new()
	parent.add_child(player)
	root.add_child(parent)
	return player


func _x_of(player):
	player.shaker.follow_engine(1.0, 1.0, false)
	player.shaker.update(1.0)
	return player.shaker.x
