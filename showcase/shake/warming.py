"""Do the slow first-time work when a shaker is made, so that no play stalls a frame."""

from collections.abc import Mapping
from contextlib import suppress
from weakref import WeakValueDictionary

from showcase.shake import kinds
from showcase.shake.kinds import simplex
from showcase.shake.playback.track import plan_of
from showcase.shake.presets.layer import Layer
from showcase.shake.presets.preset import Falloff, Preset

_BUILT_IN = (
    kinds.Directional, kinds.Noise, kinds.Rumble, kinds.Random, kinds.Spring, kinds.Bob, kinds.Curve
)  # fmt: skip
_EVERY_KIND = Preset(layers=tuple(Layer(kind=each()) for each in _BUILT_IN), falloff=Falloff())
_ROUNDS = 16  # the interpreter speeds up a function once it has run it a few times

_seen: WeakValueDictionary[int, Preset] = WeakValueDictionary()


def warm_up(presets: Mapping[str, Preset]) -> list[str | Preset]:
    """Prepare the presets that are new to this process. Returns what to play as a rehearsal."""
    simplex.loops()
    rehearsal: list[str | Preset] = [_EVERY_KIND] * _ROUNDS if _is_new(_EVERY_KIND) else []
    for name, preset in presets.items():
        if _is_new(preset):
            with suppress(Exception):  # a faulty plug-in is named when it is played
                for layer in preset.layers:
                    plan_of(layer)
            # A plug-in's motion does not run until the game asks for it.
            if all(type(layer.kind) in _BUILT_IN for layer in preset.layers):
                rehearsal.append(name)
    return rehearsal


def _is_new(preset: Preset) -> bool:
    if id(preset) in _seen:
        return False
    _seen[id(preset)] = preset
    return True
