# All that ShakePlayer2D and ShakePlayer3D have in common. An export lays it into each of them, so
# that each has a whole page in the editor's help.

## Emitted when the last play has ended.
signal finished

const _CHECK = preload("core/checks.gd")
const _CORE = preload("shaker.gd")
const _HANDLE = preload("core/handle.gd")
const _LIVE = preload("shake_live.gd")
const _MASTER = preload("shake_master.gd")
const _PRESETS = preload("presets.gd")
const _RECORDER = preload("shake_recorder.gd")
const _RIG = preload("shake_rig.gd")
const _AFTER_OTHER_SCRIPTS: int = 1000

# gdlint: disable=constant-name
## What [method play] returns. Its [code]change(options)[/code] steers the play, its
## [code]stop()[/code] releases it, and its [code]active[/code] is true until the play is over.
@warning_ignore("shadowed_global_identifier", "inferred_declaration") const Handle = _HANDLE

#region Presets
#endregion

## The player's setting for all shake. It multiplies the [member intensity] of every node.
## Shake makes some people ill, so offer 0.
static var master_intensity: float:
	get:
		return _MASTER.settings.intensity
	set(value):
		_MASTER.settings.change("intensity", value)

## The player's setting for roll alone. It multiplies the [member roll_intensity] of every node.
static var master_roll_intensity: float:
	get:
		return _MASTER.settings.roll_intensity
	set(value):
		_MASTER.settings.change("roll_intensity", value)

## The player's setting for hit-stop. It multiplies the [member hit_stop_scale] of every node.
static var master_hit_stop_scale: float:
	get:
		return _MASTER.settings.hit_stop_scale
	set(value):
		_MASTER.settings.change("hit_stop_scale", value)

## The player's setting for each group of presets, in every node:
## [code]master_gain["bob"] = 0[/code].
static var master_gain: Object:
	get:
		return _MASTER.settings.gain

## In a run from the editor, every such node follows the export while the game runs, and
## [member record_key] sends this node's last 30 seconds to the showcase. In an exported game it
## does nothing, so it can stay on.
@export var live: bool = false:
	set(value):
		live = value
		_set_live(live and is_inside_tree())

## The key that saves a recording, with [member live] on. Godot itself uses F8, F9 and F10. Of
## several nodes with one key, it records the first that shakes a view.
@export var record_key: Key = KEY_F7

## Multiplies all of this node's shake. 0 is exactly still.
@export_range(0.0, 2.0, 0.01, "or_greater") var intensity: float = 1.0:
	get:
		return shaker.intensity
	set(value):
		shaker.intensity = value

## Multiplies this node's roll alone.
@export_range(0.0, 2.0, 0.01, "or_greater") var roll_intensity: float = 1.0:
	get:
		return shaker.roll_intensity
	set(value):
		shaker.roll_intensity = value

## Multiplies the hit-stop of this node's plays, which no intensity changes.
@export_range(0.0, 2.0, 0.01, "or_greater") var hit_stop_scale: float = 1.0:
	get:
		return shaker.hit_stop_scale
	set(value):
		shaker.hit_stop_scale = value

## The presets' pixels are those of a view this high, so a shake is the same share of the picture
## at any resolution. With 0, they are the viewport's own.
@export_range(0.0, 2160.0, 1.0, "or_greater", "suffix:px") var reference_height: float = 720.0:
	set(value):
		if _CHECK.non_negative("reference_height", value):
			reference_height = value

## Move by multiples of this many of the viewport's pixels, with no roll or zoom. Use 1 for pixel
## art. 0 is smooth.
@export_range(0.0, 16.0, 1.0, "or_greater", "suffix:px") var snap: float = 0.0:
	set(value):
		if _CHECK.non_negative("snap", value):
			snap = value

## The same seed and the same calls give the same motion. Give nodes that stand side by side
## different ones.
@export var random_seed: int = 0:
	get:
		return shaker.shaker_seed
	set(value):
		shaker.shaker_seed = value

## What [method trigger] plays.
@export var preset: String = ""

## This node's setting for each group of presets, as in [code]gain["bob"] = 0[/code].
var gain: Object:
	get:
		return shaker.gain

## Multiplies this node's time, as well as [member Engine.time_scale]. At 0 the picture holds.
var time_scale: float:
	get:
		return shaker.time_scale
	set(value):
		shaker.time_scale = value

## Holds every play, and eases the picture to rest at once. The node never changes it.
var paused: bool:
	get:
		return shaker.paused
	set(value):
		shaker.paused = value
		_follow_freeze()

## Whether any play is still going, or is yet to arrive. It can only be read.
var active: bool:
	get:
		return shaker.active

## Whether a hit-stop of this node's is on. It can only be read.
var frozen: bool:
	get:
		return shaker.frozen

## The real seconds of the last frame, less what hit-stop froze. It can only be read.
var world_dt: float:
	get:
		return shaker.world_dt

## The strength of a gamepad's heavy motor in [code]x[/code], and of its light one in
## [code]y[/code], from 0 to 1. It can only be read, and no intensity changes it.
var motors: Vector2:
	get:
		return shaker.motors

## The part that knows of no node. Its [code]x[/code], [code]y[/code], [code]roll[/code] and
## [code]zoom[/code] are the shake in the presets' own pixels, with y up.
var shaker: _CORE = _new_shaker()

var _shake_rig: _RIG = null  # while it is in the tree
var _is_playing: bool = false
var _followed_bank: Variant = null


func _init() -> void:
	shaker.master_settings = _MASTER.settings
	process_priority = _AFTER_OTHER_SCRIPTS


# Unlike _enter_tree and _process, this still runs if a script that extends this one has its own.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_take_parent()
			_set_live(live)
		NOTIFICATION_EXIT_TREE:
			_let_go()
			_set_live(false)
		NOTIFICATION_PROCESS:
			_step(false)


## Starts a preset, and returns a [constant Handle]. The [param options] are:[br]
## - [code]"on"[/code]: a node to shake. It gets every layer that does not move the view.[br]
## - [code]"at"[/code]: where its cause is in the world. This aims it away from there, and applies
## the falloff.[br]
## - [code]"direction"[/code]: its aim, if that is not away from its cause.[br]
## - [code]"strength"[/code]: multiplies its size.[br]
## - [code]"rate"[/code]: multiplies the speed of its clock.[br]
## - [code]"duration"[/code]: releases it so many seconds after it arrives.[br]
## - [code]"seed"[/code]: makes its motion depend on this alone. Otherwise each play differs.[br]
## - [code]"ignore_time_scale"[/code]: lets it run on through slow motion.[br]
## A wrong call reports an error, and returns a handle that is over.
func play(preset_name: String, options: Dictionary = {}) -> _HANDLE:
	return _make(shaker.play, preset_name, options)


## As [method play], for a cause that lasts, such as a charge or an engine. Call it in each frame.
## It is released 0.1 s after the last call.
func sustain(preset_name: String, options: Dictionary = {}) -> _HANDLE:
	return _make(shaker.sustain, preset_name, options)


## Plays [member preset] on [member victim]. Connect any signal to it: its arguments are ignored.
func trigger(
	_a: Variant = null, _b: Variant = null, _c: Variant = null, _d: Variant = null
) -> void:
	if _CHECK.that(preset != "", "choose the Preset of %s in the inspector", [name]):
		play(preset, {"on": victim})


## Releases every play, and ends any hit-stop. The option [code]"over"[/code] gives the seconds that
## this takes, in place of each layer's release.
func stop_all(options: Dictionary = {}) -> void:
	shaker.stop_all(options)
	_follow_freeze()


## Comes to rest at once, as if newly made. Every setting stays.
func reset() -> void:
	shaker.reset()
	_follow_freeze()


## Returns the level of a preset with [code]stacking: trauma[/code], from 0 to 1. An object, given
## as the option [code]"on"[/code], has its own.
func trauma(preset_name: String, options: Dictionary = {}) -> float:
	return shaker.trauma(preset_name, options)


## Takes up other presets and stages, as the constant [code]BANK[/code] of an export's
## [code]presets.gd[/code] has them. Sustained plays crossfade, and all else stays.
func set_bank(bank: Dictionary) -> void:
	shaker.set_bank(bank)


## Keeps the calls of the last [param seconds], 300 at most. The [code]text()[/code] of what it
## returns is a log for [code]showcase import[/code]. An earlier recorder stops.
func record(seconds: float = 30.0) -> _RECORDER:
	return shaker.record(seconds)


func _make(method: Callable, preset_name: String, options: Dictionary) -> _HANDLE:
	_follow_export()
	if _shake_rig != null:
		_shake_rig.catch_up()
	_is_playing = true  # even if it is out of earshot, so that nobody awaits the signal for ever
	var handle: _HANDLE = method.call(preset_name, options)
	if frozen:
		_follow_freeze()
	return handle


func _follow_freeze() -> void:
	if _shake_rig != null:
		_shake_rig.follow_freeze()


func _set_live(is_live: bool) -> void:
	if is_live and _MASTER.live == null and OS.has_feature("editor"):
		_MASTER.live = _LIVE.new()
		get_tree().root.add_child.call_deferred(_MASTER.live, false, Node.INTERNAL_MODE_BACK)
	if _MASTER.live != null:
		_MASTER.live.set_live(self, shaker, is_live)


func _follow_export() -> void:
	if _MASTER.live != null and not is_same(_MASTER.live.bank, _followed_bank):
		_followed_bank = _MASTER.live.bank
		var bank: Dictionary = _followed_bank
		shaker.set_bank(bank)


func _shakes_a_view() -> bool:
	return _shake_rig.shakes_a_view()


func _take_parent() -> void:
	_shake_rig = _new_rig()
	_shake_rig.enter(self)
	get_tree().process_frame.connect(_step_if_paused)
	set_process(true)


func _let_go() -> void:
	get_tree().process_frame.disconnect(_step_if_paused)
	_shake_rig.leave()
	_shake_rig = null


# The tree's signal comes in a pause too, when the node is not processed.
func _step_if_paused() -> void:
	if _shake_rig != null and not (can_process() and is_processing()):
		_step(true)


func _step(is_paused: bool) -> void:
	_follow_export()
	_shake_rig.step(get_process_delta_time(), is_paused)
	var was_playing: bool = _is_playing
	_is_playing = active
	if was_playing and not _is_playing:
		finished.emit()
