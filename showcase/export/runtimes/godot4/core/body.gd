# What is shaken: the view, or one object. It has a stack for each preset that plays on it.

const _HANDLE = preload("handle.gd")
const _OFFSET = preload("offset.gd")
const _PLAY = preload("play.gd")
const _PRESET = preload("preset.gd")
const _SPACE = preload("space.gd")
const _STACK = preload("stack.gd")

var stacks: Array[_STACK] = []
var number: Variant = null  # by which a log knows an object

var _lasting: Dictionary = {}  # the calls that would outlast their object, by number


func stack_of(preset_name: String) -> _STACK:
	for stack: _STACK in stacks:
		if stack.preset.name == preset_name:
			return stack
	return null


func stack_for(preset: _PRESET) -> _STACK:
	if stack_of(preset.name) == null:
		stacks.append(_STACK.new(preset))
	return stack_of(preset.name)


func plays() -> Array[_PLAY]:
	var all: Array[_PLAY] = []
	for stack: _STACK in stacks:
		for each: _PLAY in stack.plays:
			all.append(each)
	return all


func is_active() -> bool:
	for stack: _STACK in stacks:
		for each: _PLAY in stack.plays:
			if not each.over:
				return true
	return false


func advance(dt: float, time_scale: float, space: _SPACE) -> void:
	for i: int in range(stacks.size() - 1, -1, -1):
		stacks[i].advance(dt, time_scale, space)
		if stacks[i].plays.is_empty():
			stacks.remove_at(i)


func add_offset(sum: _OFFSET, gains: Dictionary) -> void:
	for stack: _STACK in stacks:
		for each: _PLAY in stack.plays:
			each.add_offset(sum, gains)


func keep(handle: _HANDLE) -> void:
	for each: _HANDLE in _lasting.values():
		if not each.active:
			_lasting.erase(each._number)
	_lasting[handle._number] = handle


# Its object is gone. What was sustained on it must not go on shaking the view.
func drop() -> void:
	for handle: _HANDLE in _lasting.values():
		handle.stop()
	end()


func end() -> void:
	for each: _PLAY in plays():
		each.end()
	stacks.clear()
