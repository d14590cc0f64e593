# The lenses that one node lays over things, and their sum with those of every other node.

const _LENS = preload("shake_lens.gd")

var own: Dictionary = {}  # for each thing's instance id, a list

var _everyones: Dictionary  # for each thing's instance id, those lists by their owner


func _init() -> void:
	var script: Script = get_script()  # Godot 3 has no static variables
	if not script.has_meta("everyones"):
		script.set_meta("everyones", {})
	_everyones = script.get_meta("everyones")


# Returns the ids of the things that no longer have a lens of this node's.
func replace(lenses: Dictionary) -> Array:
	var let_go: Array = []
	for id: int in own:
		if not lenses.has(id):
			var owners: Dictionary = _everyones[id]
			owners.erase(get_instance_id())
			if owners.is_empty():
				_everyones.erase(id)
			let_go.append(id)
	for id: int in lenses:
		if not _everyones.has(id):
			_everyones[id] = {}
		_everyones[id][get_instance_id()] = lenses[id]
	own = lenses
	return let_go


func sum_on(id: int) -> _LENS:
	var sum: _LENS = _LENS.new()
	var owners: Dictionary = _everyones.get(id, {})
	for lenses: Array in owners.values():
		for lens: _LENS in lenses:
			sum.move += lens.move
			sum.angle += lens.angle
			sum.size *= lens.size
	return sum
