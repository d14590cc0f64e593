@icon("shake_player_2d.svg")
class_name ShakePlayer2D
extends Node
## Plays your shake presets on its parent.
##
## Under a [Camera2D] it shakes the view. Under any other [Node2D] or [Control] it shakes that node
## and its children. Only the picture moves: no property of the parent is ever changed.
## [codeblock]
## $Camera2D/ShakePlayer2D.play("explosion", {"at": barrel.global_position})
## [/codeblock]
## While the node is paused, or [member Engine.time_scale] is 0, the picture holds for a quarter of
## a second and then eases to rest.

## Emitted when the last play has ended.
signal finished

const _CORE := preload("shaker.gd")
const _PRESETS := preload("presets.gd")
const _VIEW_RIG := preload("shake_view_rig.gd")
const _ITEM_RIG := preload("shake_item_rig.gd")
const _LIVE := preload("shake_live.gd")
const _AFTER_OTHER_SCRIPTS := 1000

# gdlint: disable=constant-name
## What [method play] returns. Its [code]change(options)[/code] steers the play, its
## [code]stop()[/code] releases it, and its [code]active[/code] is true until the play is over.
@warning_ignore("shadowed_global_identifier") const Handle := _CORE._Handle

#region Presets
#endregion

## The player's setting for all shake. It multiplies the [member intensity] of every node.
## Shake makes some people ill, so offer 0.
static var master_intensity: float:
	get:
		return _master.intensity
	set(value):
		_master.intensity = value

## The player's setting for roll alone. It multiplies the [member roll_intensity] of every node.
static var master_roll_intensity: float:
	get:
		return _master.roll_intensity
	set(value):
		_master.roll_intensity = value

## The player's setting for each group of presets, in every node:
## [code]ShakePlayer2D.master_gain["bob"] = 0[/code].
static var master_gain: Object:
	get:
		return _master.gain

static var _master := _CORE.new(_PRESETS.BANK)
static var _live: _LIVE = null  # only in a run from the editor

## In a run from the editor, every [ShakePlayer2D] follows the export while the game runs, and
## [member record_key] sends this node's last 30 seconds to the showcase. In an exported game it
## does nothing, so it can stay on.
@export var live := false:
	set(value):
		live = value
		_set_live(live and is_inside_tree())

## The key that saves a recording, with [member live] on. Godot itself uses F8, F9 and F10. Of
## several nodes with one key, it records the first that shakes a view.
@export var record_key := KEY_F7

## Multiplies all of this node's shake. 0 is exactly still.
@export_range(0.0, 2.0, 0.01, "or_greater") var intensity := 1.0:
	get:
		return shaker.intensity
	set(value):
		shaker.intensity = value

## Multiplies this node's roll alone.
@export_range(0.0, 2.0, 0.01, "or_greater") var roll_intensity := 1.0:
	get:
		return shaker.roll_intensity
	set(value):
		shaker.roll_intensity = value

## The presets' pixels are those of a view this high, so a shake is the same share of the picture
## at any resolution. With 0, they are the viewport's own.
@export_range(0.0, 2160.0, 1.0, "or_greater", "suffix:px") var reference_height := 720.0:
	set(value):
		if _CORE._Check.non_negative("reference_height", value):
			reference_height = value

## Move by multiples of this many of the viewport's pixels, with no roll or zoom. Use 1 for pixel
## art. 0 is smooth.
@export_range(0.0, 16.0, 1.0, "or_greater", "suffix:px") var snap := 0.0:
	set(value):
		if _CORE._Check.non_negative("snap", value):
			snap = value

## Who feels the shakes. With none, it is the centre of the view, or the node that is shaken.
@export var listener: Node2D

## The same seed and the same calls give the same motion. Give nodes that stand side by side
## different ones.
@export var random_seed := 0:
	get:
		return shaker.shaker_seed
	set(value):
		shaker.shaker_seed = value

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

## Whether any play is still going, or is yet to arrive. It can only be read.
var active: bool:
	get:
		return shaker.active

## The strength of a gamepad's heavy motor in [code]x[/code], and of its light one in
## [code]y[/code], from 0 to 1. It can only be read, and no intensity changes it.
var motors: Vector2:
	get:
		return shaker.motors

## The part that knows of no node. Its [code]x[/code], [code]y[/code], [code]roll[/code] and
## [code]zoom[/code] are the shake in the presets' own pixels, with y up.
var shaker := _CORE.new(_PRESETS.BANK)

var _shake_rig = null  # while it is in the tree, under something that it can shake
var _is_playing := false
var _followed_bank = null


func _init() -> void:
	shaker.parent_shaker = _master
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
## - [code]"at"[/code]: where its cause is in the world. This aims it away from there, and applies
## the falloff.[br]
## - [code]"direction"[/code]: its aim, if that is not away from its cause.[br]
## - [code]"strength"[/code]: multiplies its size.[br]
## - [code]"rate"[/code]: multiplies the speed of its clock.[br]
## - [code]"seed"[/code]: makes its motion depend on this alone. Otherwise each play differs.[br]
## - [code]"ignore_time_scale"[/code]: lets it run on through slow motion and hit-stop.[br]
## A wrong call reports an error, and returns a handle that is over.
func play(preset: String, options: Dictionary = {}) -> _CORE._Handle:
	_follow_export()
	if _shake_rig != null:
		_shake_rig.catch_up()
	_is_playing = true  # even if it is out of earshot, so that nobody awaits the signal for ever
	return shaker.play(preset, options)


## Releases every play.
func stop_all() -> void:
	shaker.stop_all()


## Comes to rest at once, as if newly made. Every setting stays.
func reset() -> void:
	shaker.reset()


## Returns the level of a preset with [code]stacking: trauma[/code], from 0 to 1.
func trauma(preset: String) -> float:
	return shaker.trauma(preset)


## Takes up other presets and stages, as the constant [code]BANK[/code] of an export's
## [code]presets.gd[/code] has them. Sustained plays crossfade, and all else stays.
func set_bank(bank: Dictionary) -> void:
	shaker.set_bank(bank)


## Keeps the calls of the last [param seconds], 300 at most. The [code]text()[/code] of what it
## returns is a log for [code]showcase import[/code]. An earlier recorder stops.
func record(seconds := 30.0) -> _CORE._RECORDER:
	return shaker.record(seconds)


func _set_live(is_live: bool) -> void:
	if is_live and _live == null and OS.has_feature("editor"):
		_live = _LIVE.new()
		get_tree().root.add_child.call_deferred(_live, false, Node.INTERNAL_MODE_BACK)
	if _live != null:
		_live.set_live(self, is_live)


func _follow_export() -> void:
	if _live != null and not is_same(_live.bank, _followed_bank):
		_followed_bank = _live.bank
		shaker.set_bank(_followed_bank)


func _take_parent() -> void:
	if get_parent() is Camera2D:
		_shake_rig = _VIEW_RIG.new()
	elif get_parent() is CanvasItem:
		_shake_rig = _ITEM_RIG.new()
	else:
		push_error("ShakePlayer2D: put it under a Camera2D, another Node2D or a Control")
		return
	_shake_rig.enter(self)
	get_tree().process_frame.connect(_step_if_paused)
	set_process(true)


func _let_go() -> void:
	if _shake_rig != null:
		get_tree().process_frame.disconnect(_step_if_paused)
		_shake_rig.leave()
		_shake_rig = null


# The tree's signal comes in a pause too, when the node is not processed.
func _step_if_paused() -> void:
	if _shake_rig != null and not can_process():
		_step(true)


func _step(is_paused: bool) -> void:
	if _shake_rig == null:
		return
	_follow_export()
	_shake_rig.step(get_process_delta_time(), is_paused)
	var was_playing := _is_playing
	_is_playing = active
	if was_playing and not _is_playing:
		finished.emit()


func _camera_moved(still: Transform2D, screen_offset = null, screen_position = null) -> void:
	if _shake_rig is _VIEW_RIG:
		_shake_rig.camera_moved(still, screen_offset, screen_position)
