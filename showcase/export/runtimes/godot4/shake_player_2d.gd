@icon("shake_player_2d.svg")
class_name ShakePlayer2D
extends Node
## Plays your shake presets: it shakes the view and the victim, and stops time for a moment.
##
## Under a [Camera2D], a plain [Node] or the running scene's root, it shakes the view, with a camera
## or with none. Under any other [Node2D] or [Control] it shakes that node and its children. Only
## the picture moves: no property of another node is ever changed.
## [codeblock]
## $ShakePlayer2D.play("heavy_hit", {"on": enemy, "direction": swing})
## [/codeblock]

const _VIEW_RIG = preload("shake_view_rig.gd")
const _ITEM_RIG = preload("shake_item_rig.gd")

## The object that [method trigger] plays on.
@export var victim: CanvasItem

## The shaken view never shows what lies outside this. With no size, it is the camera's limits.
@export var bounds: Rect2 = Rect2()

## Who feels the shakes. With none, it is the centre of the view, or the node that is shaken.
@export var listener: Node2D


func _new_shaker() -> _CORE:
	return _CORE.new(_PRESETS.BANK)


func _new_rig() -> _RIG:
	var parent: Node = get_parent()
	var is_level: bool = parent == get_tree().current_scene and parent is Node2D
	if parent is CanvasItem and not (parent is Camera2D or is_level):
		return _ITEM_RIG.new()
	return _VIEW_RIG.new()


func _camera_moved(_still: Transform2D, offset: Variant = null, position: Variant = null) -> void:
	if _shake_rig is _VIEW_RIG:
		var rig: _VIEW_RIG = _shake_rig
		rig.camera_moved(offset, position)
