extends Node
# What the switch "live" does in a run from the editor: it follows the export, and saves a log on
# a key. The showcase's window finds the logs in a hidden folder of its workspace, and clears them
# away. There is one of these for the whole game, under the root.

const WORKSPACE := "."  # from this folder
const LOOK_EVERY_MSEC := 100
const NO_TASK := -1
const BEFORE_THE_BANK := "const BANK = "

# The newest one that has loaded, or null. Every ShakePlayer2D takes it up.
var bank = null

var _players := []  # those that have the switch on, and are in the tree
var _folder: String = get_script().resource_path.get_base_dir()
var _next_look := 0
var _looking := NO_TASK  # reading a bank would drop a frame, so another thread does it
var _last_mark := ""  # this and the next are that thread's
var _loaded = null
var _is_saving := false


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _process(_delta: float) -> void:
	if _looking != NO_TASK and WorkerThreadPool.is_task_completed(_looking):
		_end_looking()
	if _looking == NO_TASK and not _players.is_empty() and Time.get_ticks_msec() >= _next_look:
		_next_look = Time.get_ticks_msec() + LOOK_EVERY_MSEC
		_looking = WorkerThreadPool.add_task(_look_for_a_new_bank)


func _exit_tree() -> void:
	if _looking != NO_TASK:
		_end_looking()


func _input(event: InputEvent) -> void:
	if event is InputEventKey and event.is_pressed() and not (event.is_echo() or _is_saving):
		var asked := _players.filter(func(player): return player.record_key == event.keycode)
		if not asked.is_empty():
			_save((asked.filter(_shakes_a_view) + asked)[0])


func set_live(player: Node, is_live: bool) -> void:
	_players.erase(player)
	if is_live:
		_players.append(player)
		if player.shaker.recorder == null:
			player.record()


func _end_looking() -> void:
	WorkerThreadPool.wait_for_task_completion(_looking)
	_looking = NO_TASK
	bank = _loaded


func _look_for_a_new_bank() -> void:
	var file := FileAccess.open(_folder.path_join("presets.gd"), FileAccess.READ)
	if file == null:
		return
	# Its first line holds a checksum. Its time would not do, since that is in whole seconds.
	var mark := file.get_line() + str(file.get_length())
	if mark == _last_mark:
		return
	_last_mark = mark
	# As a script, a file that is cut short would stop the game in the debugger.
	var source := file.get_as_text()
	var literal := Expression.new()
	if literal.parse(source.substr(source.find(BEFORE_THE_BANK) + BEFORE_THE_BANK.length())) == OK:
		var loaded = literal.execute([], null, false)
		if loaded is Dictionary:
			_loaded = loaded


func _shakes_a_view(player: Node) -> bool:
	return player.get_parent() is Camera2D and player.get_parent().is_current()


func _save(player: Node) -> void:
	var text: String = player.shaker.recorder.text()
	var view := player.get_viewport()
	var picture: Image = null
	if DisplayServer.get_name() != "headless":
		await _draw_unshaken(player.shaker.parent_shaker)
		picture = view.get_texture().get_image() if is_instance_valid(view) else null
	_write_log(text, picture)


func _draw_unshaken(master_shaker) -> void:
	var intensity: float = master_shaker.intensity
	master_shaker.intensity = 0.0
	_is_saving = true
	await get_tree().process_frame
	await RenderingServer.frame_post_draw
	_is_saving = false
	master_shaker.intensity = intensity


func _write_log(text: String, picture: Image) -> void:
	var workspace := ProjectSettings.globalize_path(_folder).path_join(WORKSPACE).simplify_path()
	var logs := workspace.path_join(".shake-logs")
	var stem := logs.path_join("fight-%d" % int(Time.get_unix_time_from_system() * 1e6))
	DirAccess.make_dir_absolute(logs)
	var error := _write(logs.path_join(".gitignore"), "*\n")
	if error == OK and picture != null:
		error = picture.save_png(stem + ".png")
	if error == OK:
		error = _write(stem + ".part", text)  # the window must not find half a log
	if error == OK:
		error = DirAccess.rename_absolute(stem + ".part", stem + ".log")
	if error == OK:
		print("ShakePlayer2D: saved ", stem, ".log")
	else:
		push_error("ShakePlayer2D: cannot save the log in %s: %s" % [logs, error_string(error)])


func _write(path: String, text: String) -> Error:
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_string(text)
	return file.get_error()
