"""Compile presets and stages to plain data, from what Python's own playback reads.

docs/development/runtime-spec.md says what each field means.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from showcase.export.errors import ExportError
from showcase.export.noise import packed_loop, scale_of
from showcase.shake import Axes, Kind, Layer, Limit, Preset, Stage
from showcase.shake.kinds import Bob, Curve, Directional, Noise, Random, Rumble, Spring
from showcase.shake.kinds.curve import spline_of
from showcase.shake.kinds.fields import unit
from showcase.shake.kinds.simplex import ENTRIES_PER_CYCLE
from showcase.shake.kinds.spring import constants_of
from showcase.shake.playback.track import Track
from showcase.shake.presets.plan import plan_of
from showcase.shake.presets.registry import name_of
from showcase.yamlio.problems import quote

VERSION = 1
MOST_PARTS = 7000  # layers and keys; LuaJIT cannot load a bank of many more

Data = dict[str, Any]


class Lasting(Data):
    """A part of a bank that may be in the next one too, and so keeps its spellings."""

    def __init__(self, data: Data) -> None:
        super().__init__(data)
        self.spellings: dict[object, str] = {}


_compiled: dict[str, tuple[Preset, Lasting]] = {}  # the last version under each name


def compile_bank(presets: Mapping[str, Preset], stages: Sequence[Stage]) -> Data:
    """Raises `ExportError` for a plug-in's kind or stage, and for a bank that is too large."""
    if refusals := list(_refusals(presets, stages)):
        raise ExportError(*refusals)
    compiled = [_lasting(name, preset) for name, preset in presets.items()]
    motions = (layer["motion"] for preset in compiled for layer in preset["layers"])
    needs_noise = any(motion["kind"] == "noise" or motion.get("stray") for motion in motions)
    return {
        "version": VERSION,
        "stages": [{"stage": name_of(stage), **dict(stage)} for stage in stages],
        "presets": compiled,
        "noise": packed_loop() if needs_noise else [],
    }


def _refusals(presets: Mapping[str, Preset], stages: Sequence[Stage]) -> Iterator[str]:
    kinds = [layer.kind for preset in presets.values() for layer in preset.layers]
    parts = len(kinds) + sum(len(kind.keys) for kind in kinds if isinstance(kind, Curve))
    if parts > MOST_PARTS:
        yield (
            f"cannot export {parts:,} layers and curve keys: the limit is {MOST_PARTS:,}; "
            "name the presets that this game needs"
        )
    for name, preset in presets.items():
        foreign = (layer.kind for layer in preset.layers if type(layer.kind) not in _MOTIONS)
        for kind in dict.fromkeys(map(name_of, foreign)):
            yield (
                f"cannot export the preset {quote(name)}: its kind {quote(kind)} is a plug-in, "
                "which only Python can run"
            )
    for stage in stages:
        if type(stage) not in (Limit, Axes):
            yield (
                f"cannot export the stage {quote(name_of(stage))}: it is a plug-in, "
                "which only Python can run"
            )


def _lasting(name: str, preset: Preset) -> Lasting:
    """The window exports five times a second during a drag, with one preset changed."""
    last = _compiled.get(name)
    if last is None or not (last[0] is preset or last[0] == preset):
        last = _compiled[name] = preset, Lasting(_preset(name, preset))
    return last[1]


def _preset(name: str, preset: Preset) -> Data:
    data: Data = {
        "name": name,
        "description": preset.description,
        "group": preset.group,
        "stacking": preset.stacking,
        "max_plays": preset.max_plays,
    }
    if falloff := preset.falloff:
        data["falloff"] = {**dict(falloff), "speed": falloff.speed or math.inf}
    if preset.stacking == "trauma":
        data["trauma"] = dict(preset.trauma)
    if preset.fatigue:
        data["fatigue"] = dict(preset.fatigue)
    if preset.hit_stop:
        data["hit_stop"] = preset.hit_stop
    return data | {"layers": [_layer(layer) for layer in preset.layers]}


def _layer(layer: Layer) -> Data:
    plan = plan_of(layer)
    envelope, outline = plan.envelope, plan.outline
    easing, _, side = envelope.fade.partition("_")
    return {
        "motion": {"kind": name_of(layer.kind), **_MOTIONS[type(layer.kind)](layer.kind, layer)},
        "size_x": plan.size[0],
        "size_y": plan.size[1],
        "roll": plan.roll,
        "zoom": plan.zoom,
        "delay": plan.delay,
        "attack": envelope.attack,
        "fade_from": envelope.fade_from,
        "fade_until": envelope.fade_until,
        "easing": easing,
        "side": side or "in",
        "half_life": envelope.half_life or math.inf,
        "lifetime": envelope.end,
        "release": plan.release,
        "aimed": plan.aimed,
        "sustained": plan.sustained,
        # No built-in kind starts at rest for one seed and not for another.
        "starts_at_rest": Track(layer, plan, index=0, play_seed=0).starts_at_rest(),
        **({} if layer.seed is None else {"seed": layer.seed}),
        **({} if layer.moves is None else {"moves": layer.moves}),
        "motor_low": plan.motors[0],
        "motor_high": plan.motors[1],
        "outline_times": list(outline.times or [0.0]),
        "outline_levels": list(outline.levels or [1.0]),
    }


def _directional(kind: Directional, layer: Layer) -> Data:
    x, y = unit(kind.direction)
    return {
        "speed": math.tau * kind.frequency,
        "x": x,
        "y": y,
        "triangle": kind.wave == "triangle",
        "stray": kind.wobble / 2,
        "stray_speed": kind.wobble_frequency * ENTRIES_PER_CYCLE,
    }


def _noise(kind: Noise, layer: Layer) -> Data:
    speed = kind.frequency * ENTRIES_PER_CYCLE
    return {"speed": speed, "octaves": kind.octaves, "scale": scale_of(kind.octaves)}


def _rumble(kind: Rumble, layer: Layer) -> Data:
    return {"rate": kind.rate, "smooth": kind.interpolation == "smooth"}


def _random(kind: Random, layer: Layer) -> Data:
    return {"rate": kind.rate, "square": kind.shape == "square"}


def _spring(kind: Spring, layer: Layer) -> Data:
    (decay, speed, crest), (x, y) = constants_of(kind), unit(kind.direction)
    return {"decay": decay, "speed": speed, "crest": crest, "x": x, "y": y}


def _bob(kind: Bob, layer: Layer) -> Data:
    speed = math.tau * kind.frequency
    sway = kind.motion(0, layer)(0.0)[0]  # a cosine, so it starts at its full size: 1 or 0
    return {"speed": speed, "sway": sway, "sway_speed": speed * kind.sway_ratio}


def _curve(kind: Curve, layer: Layer) -> Data:
    times, values, slopes = spline_of(kind)
    return {
        "loop": kind.loop,
        "times": list(times),
        "values": [list(each) for each in values],
        "slopes": [list(each) for each in slopes],
    }


# By exact type: a plug-in's subclass may move in any way.
_MOTIONS: dict[type[Kind], Callable[[Any, Layer], Data]] = {
    Directional: _directional,
    Noise: _noise,
    Rumble: _rumble,
    Random: _random,
    Spring: _spring,
    Bob: _bob,
    Curve: _curve,
}
