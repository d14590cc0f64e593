# Draws a level with a square of each colour that tests/export/test_godot4.py looks for.
extends SceneTree

const CENTRE = Vector2(200, 150)
const CAMERA = Vector2(5000, 3000)

var pointer := Pointer.new()


# It runs before the camera and the shake, and in the physics step too.
class Pointer:
	extends Node2D
	var in_frame: Vector2
	var in_physics: Vector2

	func _process(_delta: float) -> void:
		in_frame = get_global_mouse_position() - CAMERA

	func _physics_process(_delta: float) -> void:
		in_physics = get_global_mouse_position() - CAMERA


func _initialize() -> void:
	await process_frame
	RenderingServer.set_default_clear_color(Color.BLACK)
	root.add_child(pointer)
	var camera := added(root, Camera2D.new(), CAMERA)
	var background := ParallaxBackground.new()
	root.add_child(background)
	square(root, Color.RED, CAMERA + Vector2(72, -40))
	for share in [0.5, 0.0]:
		var layer := ParallaxLayer.new()
		layer.motion_scale = Vector2(share, share)
		background.add_child(layer)
		var place: Vector2 = (CAMERA - CENTRE) * share + Vector2(60, 40 + 120 * share)
		square(layer, Color.GREEN if share > 0.0 else Color.BLUE, place)

	var crate := added(root, Node2D.new(), CAMERA + Vector2(0, 60))
	crate.scale = Vector2(2, 2)
	square(crate, Color.CYAN, Vector2(20, 0))
	crate.create_tween().tween_property(crate, "position", crate.position, 100.0)

	var hud := CanvasLayer.new()
	root.add_child(hud)
	var box := added(hud, VBoxContainer.new(), Vector2(240, 20))
	var panel := added(box, Control.new(), Vector2.ZERO)
	panel.custom_minimum_size = Vector2(100, 40)
	square(panel, Color.YELLOW, Vector2(90, 20))

	var following := CanvasLayer.new()
	following.follow_viewport_enabled = true
	root.add_child(following)
	square(following, Color.MAGENTA, CAMERA + Vector2(-100, 100))

	var players := [camera, crate, panel].map(player_under)
	await picture("still")
	Input.warp_mouse(CENTRE + Vector2(52, -40))
	players[0].play("push")
	await picture("view")
	print("= ", pointer.in_frame.x, " ", pointer.in_frame.y)
	print("= ", pointer.in_physics.x, " ", pointer.in_physics.y)
	players[0].stop_all()
	for player in players.slice(1):
		player.play("push")
		player.play("turn")
	await picture("objects")
	print("= ", crate.position.x - CAMERA.x, " ", panel.position.x)
	players[1].stop_all()
	players[2].free()
	await picture("still again")
	for thing in [crate, panel]:
		players[0].play("push", {"on": thing})
		players[0].play("turn", {"on": thing})
	await picture("victims")
	players[0].stop_all()
	await picture("victims at rest")
	quit()


func added(parent: Node, node: CanvasItem, place: Vector2) -> CanvasItem:
	node.position = place
	parent.add_child(node)
	return node


func square(parent: Node, colour: Color, centre: Vector2) -> void:
	var rect := added(parent, ColorRect.new(), centre - Vector2(8, 8))
	rect.color = colour
	rect.size = Vector2(16, 16)


func player_under(parent: Node) -> ShakePlayer2D:
	var player := ShakePlayer2D.new()
	player.reference_height = 300
	parent.add_child(player)
	return player


func picture(title: String) -> void:
	for _frame in 4:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://%s.png" % title)
