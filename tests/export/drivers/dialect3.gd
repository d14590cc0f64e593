# What Godot 3 and 4 spell differently. A driver finds the one for its engine as dialect.gd.

const TWICE_AS_LARGE = Vector2(0.5, 0.5)
const TURNING_CAMERA = {"rotating": true}


static func text_of(path):
	var file = File.new()
	file.open(path, File.READ)
	return file.get_as_text()


static func number(word):
	return str2var(word)  # float() rounds to 32 bits


static func utf8(text):
	return text.to_utf8()


static func usec():
	return OS.get_ticks_usec()


static func new_viewport():
	return Viewport.new()


static func smooth(camera):
	camera.smoothing_enabled = true
