"""Layers to start from, each sized and timed to suit the preset that it joins."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple

from showcase.shake.kinds import Bob, Curve, Directional, Noise, Random, Rumble, Spring
from showcase.shake.presets.layer import Kind, Layer, amplitudes, envelope_of, layer_fields
from showcase.shake.presets.preset import Preset
from showcase.tuning.edits.fields import made


class Starter(NamedTuple):
    kind: Kind
    about: str
    size: float  # as a share of the preset's largest
    fields: Callable[[float | None], dict[str, object]] = lambda end: {"duration": end}


def _late(end: float | None) -> dict[str, object]:
    return {"delay": round((end or 0.5) * 0.6, 2), "duration": 0.5}


STARTERS = {
    "dip": Starter(Curve(), "A motion of your own: draw it, or drag its keys.", 1, lambda end: {}),
    "shove": Starter(Directional(), "A wave along the aim, which points at the cause.", 1),
    "rattle": Starter(Noise(frequency=14), "Light, fast noise, which adds texture.", 0.25),
    "gravel": Starter(Rumble(), "A harsh rumble, for stone and engines.", 0.25),
    "jitter": Starter(Random(), "A jump in each frame. It is harsh: keep it small.", 0.15),
    "sway": Starter(Bob(), "A steady rise and fall, as of steps or waves.", 0.4),
    "echo": Starter(
        Spring(frequency=6, damping=0.12, direction=(0, -1)),
        "A softer bounce that comes late, like an aftershock.", 0.4, _late,
    ),
}  # fmt: skip


def starter_for(preset: Preset, starter: Starter, name: str = "") -> Layer:
    """Raises `ValueError` if a layer of the preset is a faulty plug-in."""
    try:
        ends = [each.delay + envelope_of(each).end for each in preset.layers if not each.sustained]
    except Exception as error:
        raise ValueError("mend the layer whose kind fails before you add another") from error
    end = min(max(round(max(ends), 2), 0.05), 60.0) if ends else None
    largest = max(max(amplitudes(each)) for each in preset.layers) or 10
    values = {"amplitude": max(round(largest * starter.size), 1), **starter.fields(end)}
    if name and "name" in layer_fields(type(starter.kind)):
        values["name"] = unused_name(name, (each.name for each in preset.layers))
    return made(Layer, {"kind": starter.kind, **values})


def unused_name(name: str, names: Iterable[str]) -> str:
    taken = set(names)
    stem, _, number = name.rpartition(" ")
    numbered = (f"{stem if stem and number.isdigit() else name} {n}" for n in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
