# How the engine's own time runs, as an adapter reports it.

const _PLAY = preload("play.gd")
const HOLD_TIME: float = 0.25  # for so long, an engine that stands still is taken for a hit-stop

var speed: float = 1.0
var paused: bool = false
var paused_for: float = 0.0
var still_for: float = 0.0  # paused, or at a speed of 0
var is_easing: bool = false  # some play may be out of view


func advance(dt: float, its_speed: float, is_paused: bool) -> void:
	speed = its_speed
	paused = is_paused
	paused_for = paused_for + dt if paused else 0.0
	still_for = still_for + dt if paused or speed == 0.0 else 0.0
	is_easing = is_easing or still_for > 0.0


func holds(play: _PLAY) -> bool:
	return paused or (speed == 0.0 and not play.unscaled)


# Ease each play out of view once it has been held for a while, and back when it goes on.
func ease_plays(plays: Array[_PLAY], dt: float) -> void:
	is_easing = false
	for play: _PLAY in plays:
		if holds(play):
			var held_for: float = paused_for if play.unscaled else still_for
			play.hidden = maxf(play.hidden, minf(held_for - HOLD_TIME, _PLAY.PAUSE_TIME))
		else:
			# A new one keeps its attack.
			play.hidden = 0.0 if play.time == 0.0 else maxf(play.hidden - dt, 0.0)
		is_easing = is_easing or play.hidden > 0.0
