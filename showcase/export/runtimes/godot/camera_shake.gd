class_name CameraShake
extends Node
## Put it under a Camera2D, and call play. Places and directions are the world's, with y down.
##
## It shakes what the camera shows, and never changes the camera itself.

const Core = preload("shaker.gd")
const Bank = preload("presets.gd")
const _VIEW_RIG = preload("shake_view_rig.gd")

## For the player's settings, the pause and the motors, as in shaker.intensity = 0.5.
var shaker: Core = Core.new(Bank.BANK)
## Who feels the shakes: a Node2D, or null for the centre of the view.
var listener: Node2D = null
## The presets' pixels are those of a view this high. With 0, they are the view's own.
var reference_height := 720.0
## Move by multiples of this many of the view's pixels, with no roll or zoom. 0 is smooth.
var snap := 0.0
## The shaken view never shows what lies outside this. With no size, it is the camera's limits.
var bounds := Rect2()

var _shake_rig = null  # while it is under a camera in the tree


func _enter_tree() -> void:
	if not (get_parent() is Camera2D):
		push_error("CameraShake: its parent must be a Camera2D")
		return
	_shake_rig = _VIEW_RIG.new()
	_shake_rig.enter(self)
	get_tree().connect("idle_frame", self, "_step_if_paused")


func _exit_tree() -> void:
	if _shake_rig != null:
		get_tree().disconnect("idle_frame", self, "_step_if_paused")
		_shake_rig.leave()
		_shake_rig = null


func _process(delta: float) -> void:
	if _shake_rig != null:
		_shake_rig.step(delta, false)


## As Shaker.play. It returns the handle.
func play(preset_name: String, options: Dictionary = {}) -> Core.Handle:
	return _make("play", preset_name, options)


## As Shaker.sustain.
func sustain(preset_name: String, options: Dictionary = {}) -> Core.Handle:
	return _make("sustain", preset_name, options)


func _make(method: String, preset_name: String, options: Dictionary) -> Core.Handle:
	if _shake_rig != null:
		_shake_rig.catch_up()
	var handle: Core.Handle = shaker.call(method, preset_name, options)
	if _shake_rig != null and shaker.frozen:
		_shake_rig.follow_freeze()
	return handle


# The tree's signal comes in a pause too, when _process does not.
func _step_if_paused() -> void:
	if not (can_process() and is_processing()):
		_shake_rig.step(get_process_delta_time(), true)


func _camera_moved(_still: Transform2D, screen_offset = null) -> void:
	if _shake_rig != null:
		_shake_rig.camera_moved(screen_offset, null)
