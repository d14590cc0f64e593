@icon("shake_player_3d.svg")
class_name ShakePlayer3D
extends Node
## Plays your shake presets: it shakes the view and the victim, and stops time for a moment.
##
## Under a [Camera3D], a plain [Node] or the running scene's root, it turns the view. Under any
## other [Node3D] it shakes that node and its children. Either moves by the same share of the
## picture at any field of view. No transform of your game is ever changed.
## [codeblock]
## $ShakePlayer3D.play("heavy_hit", {"on": enemy, "direction": swing})
## [/codeblock]

const _RIG_3D = preload("shake_rig_3d.gd")
const _SPACE_3D = preload("shake_space_3d.gd")

## The object that [method trigger] plays on.
@export var victim: Node3D

## The pixels of a preset's falloff in one unit of the world.
@export_range(1.0, 200.0, 1.0, "or_greater", "or_less") var pixels_per_unit: float = 100.0:
	set(value):
		if _CHECK.that(value > 0.0 and value < INF, "pixels_per_unit must be above 0", []):
			pixels_per_unit = value
			shaker.space.set("pixels_per_unit", value)

## Who feels the shakes. With none, it is the camera, or the node that is shaken.
@export var listener: Node3D


func _new_shaker() -> _CORE:
	var made: _CORE = _CORE.new(_PRESETS.BANK)
	made.space = _SPACE_3D.new()
	return made


func _new_rig() -> _RIG:
	return _RIG_3D.new()
