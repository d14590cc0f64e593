# What all of a game's ShakePlayer2D and ShakePlayer3D nodes share.

const _LIVE = preload("shake_live.gd")
const _PRESETS = preload("presets.gd")
const _SETTINGS = preload("core/settings.gd")

static var settings: _SETTINGS = _new_settings()
static var live: _LIVE = null  # only in a run from the editor


static func _new_settings() -> _SETTINGS:
	var made: _SETTINGS = _SETTINGS.new()
	made.gain.learn_groups(_PRESETS.BANK)
	return made
