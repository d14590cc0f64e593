# An autoload for the example. P prints the peak of a lone shot.
extends Node


func _process(_delta):
	if get_node("/root/Game")._blasts:
		print("a drone has ended")


func _input(event):
	if event is InputEventKey and event.is_pressed() and event.keycode == KEY_P:
		var shake = get_node("/root/Game/Camera2D/ShakePlayer2D")
		var peak = 0.0
		shake.reset()
		shake.play("shot")
		for _step in 20:
			shake.shaker.update(0.005)
			peak = maxf(peak, absf(shake.shaker.x))
		print("= ", peak)
