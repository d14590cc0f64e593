# Draws two squares through each sort of Camera3D, for tests/export/test_godot4.py.
extends SceneTree

const DEPTH = 10.0

var camera := Camera3D.new()
var shake := ShakePlayer3D.new()


func _initialize() -> void:
	await process_frame
	RenderingServer.set_default_clear_color(Color.BLACK)
	camera.position = Vector3(30, 5, -20)
	camera.rotation = Vector3(0.3, 1.0, 0.2)
	camera.add_child(shake)
	root.add_child(camera)
	shake.reference_height = 300
	for lens in ["narrow", "wide", "orthogonal"]:
		camera.fov = 30 if lens == "narrow" else 110
		camera.set("projection", int(lens == "orthogonal"))
		await draw_through(lens)
	var felt := []
	for trial in [[1.0, 100], [2.0, 100], [2.0, 50]]:
		shake.reset()
		shake.pixels_per_unit = trial[1]
		shake.play("push", {"at": camera.position + Vector3.UP * trial[0]})
		shake.shaker.update(0.05)
		felt.append(str(Vector2(shake.shaker.x, shake.shaker.y).length()))
	print("= ", " ".join(felt))
	quit()


func draw_through(lens: String) -> void:
	var pixel := place_of(1, 0).distance_to(place_of(0, 0))
	var world := square(root, Color.RED, place_of(0, 0), pixel)
	var crate := Node3D.new()
	crate.position = place_of(0, 60)
	root.add_child(crate)
	square(crate, Color.CYAN, place_of(60, 60), pixel)
	var state := func(): return [camera.transform, camera.fov, camera.size, crate.transform]
	var before: Array = state.call()
	await picture(lens + " still")
	shake.play("push", {"at": camera.position - camera.basis.x})
	await picture(lens + " pushed")
	shake.play("push", {"direction": -camera.basis.y})
	await picture(lens + " from above")
	shake.play("turn")
	await picture(lens + " turned")
	shake.play("push", {"on": crate, "at": crate.position - camera.basis.x})
	shake.play("turn", {"on": crate})
	await picture(lens + " victim")
	print("= ", state.call() == before)
	await picture(lens + " at rest")
	world.free()
	crate.free()


func place_of(x: float, y: float) -> Vector3:
	return camera.project_position(Vector2(200 + x, 150 + y), DEPTH)


func square(parent: Node, colour: Color, place: Vector3, pixel: float) -> Node3D:
	var made := MeshInstance3D.new()
	made.mesh = QuadMesh.new()
	made.mesh.size = Vector2(16, 16) * pixel
	made.material_override = StandardMaterial3D.new()
	made.material_override.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	made.material_override.albedo_color = colour
	parent.add_child(made)
	made.global_transform = Transform3D(camera.basis, place)
	return made


func picture(title: String) -> void:
	for _frame in 3:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://%s.png" % title)
	shake.stop_all()
