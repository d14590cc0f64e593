# The setting for each group of presets. One that was never set has a gain of 1.

const _CHECK = preload("checks.gd")

var _by_group: Dictionary = {}
var _groups: Dictionary = {}  # those that some preset is in


func _get(group: StringName) -> Variant:
	return _by_group.get(str(group), 1.0)


func _set(group: StringName, value: Variant) -> bool:
	if _CHECK.non_negative("a gain", value):
		if not (_by_group.has(str(group)) or _groups.has(str(group))):
			push_warning("Shaker: no preset is in the group '%s'" % group)
		var gain: float = value
		_by_group[str(group)] = minf(gain, _CHECK.HUGE)
	return true


func learn_groups(bank: Dictionary) -> void:
	for preset: Dictionary in bank["presets"]:
		_groups[preset["group"]] = true


# These times some other gains, by group.
func times(others: Dictionary) -> Dictionary:
	if others.is_empty():
		return _by_group
	var both: Dictionary = others.duplicate()
	for group: String in _by_group:
		both[group] = _by_group[group] * others.get(group, 1.0)
	return both
