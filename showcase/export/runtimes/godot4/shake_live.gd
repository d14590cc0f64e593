extends Node
# What the switch "live" does in a run from the editor: it follows the export, and saves a log on
# a key. The showcase's window finds the logs in a hidden folder of its workspace, and clears them
# away. There is one of these for the whole game, under the root.

const _CORE = preload("shaker.gd")
const WORKSPACE: String = "."  # from this folder
const LOOK_EVERY_MSEC: int = 100
const NO_TASK: int = -1
const BEFORE_THE_BANK: String = "const BANK: Dictionary = "

# The newest one that has loaded, or null. Every player takes it up.
var bank: Variant = null

var _players: Dictionary = {}  # the shakers of those that have the switch on, in the tree
var _folder: String = _own_folder()
var _next_look: int = 0
var _looking: int = NO_TASK  # reading a bank would drop a frame, so another thread does it
var _last_mark: String = ""  # this and the next are that thread's
var _loaded: Variant = null
var _is_saving: bool = false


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
		var asked: Array = _players.keys().filter(_has_key.bind(event.get("keycode")))
		if not asked.is_empty():
			var player: Node = (asked.filter(_shakes_a_view) + asked)[0]
			_save(player)


func set_live(player: Node, shaker: _CORE, is_live: bool) -> void:
	_players.erase(player)
	if is_live:
		_players[player] = shaker
		if shaker.recorder == null:
			shaker.record()


func _own_folder() -> String:
	var script: Script = get_script()
	return script.resource_path.get_base_dir()


func _end_looking() -> void:
	WorkerThreadPool.wait_for_task_completion(_looking)
	_looking = NO_TASK
	bank = _loaded


func _look_for_a_new_bank() -> void:
	var file: FileAccess = FileAccess.open(_folder.path_join("presets.gd"), FileAccess.READ)
	if file == null:
		return
	# Its first line holds a checksum. Its time would not do, since that is in whole seconds.
	var mark: String = file.get_line() + str(file.get_length())
	if mark == _last_mark:
		return
	_last_mark = mark
	# As a script, a file that is cut short would stop the game in the debugger.
	var source: String = file.get_as_text()
	var literal: Expression = Expression.new()
	if literal.parse(source.substr(source.find(BEFORE_THE_BANK) + BEFORE_THE_BANK.length())) == OK:
		var loaded: Variant = literal.execute([], null, false)
		if loaded is Dictionary:
			_loaded = loaded


func _has_key(player: Node, key: Key) -> bool:
	return player.get("record_key") == key


func _shakes_a_view(player: Node) -> bool:
	return player.call("_shakes_a_view")


func _save(player: Node) -> void:
	var shaker: _CORE = _players[player]
	var text: String = shaker.recorder.text()
	var view: Viewport = player.get_viewport()
	var picture: Image = null
	if DisplayServer.get_name() != "headless":
		await _draw_unshaken(shaker.master_settings)
		picture = view.get_texture().get_image() if is_instance_valid(view) else null
	_write_log(text, picture)


func _draw_unshaken(settings: _CORE._SETTINGS) -> void:
	var intensity: float = settings.intensity
	settings.intensity = 0.0
	_is_saving = true
	await get_tree().process_frame
	await RenderingServer.frame_post_draw
	_is_saving = false
	settings.intensity = intensity


func _write_log(text: String, picture: Image) -> void:
	var workspace: String = (
		ProjectSettings.globalize_path(_folder).path_join(WORKSPACE).simplify_path()
	)
	var logs: String = workspace.path_join(".shake-logs")
	var stem: String = logs.path_join("fight-%d" % int(Time.get_unix_time_from_system() * 1e6))
	DirAccess.make_dir_absolute(logs)
	var error: Error = _write(logs.path_join(".gitignore"), "*\n")
	if error == OK and picture != null:
		error = picture.save_png(stem + ".png")
	if error == OK:
		error = _write(stem + ".part", text)  # the window must not find half a log
	if error == OK:
		error = DirAccess.rename_absolute(stem + ".part", stem + ".log")
	if error == OK:
		print("Shaker: saved ", stem, ".log")
	else:
		push_error("Shaker: cannot save the log in %s: %s" % [logs, error_string(error)])


func _write(path: String, text: String) -> Error:
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_string(text)
	return file.get_error()
