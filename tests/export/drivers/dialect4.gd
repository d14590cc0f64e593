# What Godot 3 and 4 spell differently. A driver finds the one for its engine as dialect.gd.

const TWICE_AS_LARGE = Vector2(2, 2)
const TURNING_CAMERA = {"ignore_rotation": false}


static func text_of(path):
	return FileAccess.get_file_as_string(path)


static func number(word):
	return str_to_var(word)


static func utf8(text):
	return text.to_utf8_buffer()


static func usec():
	return Time.get_ticks_usec()


static func new_viewport():
	return SubViewport.new()


static func smooth(camera):
	camera.position_smoothing_enabled = true
