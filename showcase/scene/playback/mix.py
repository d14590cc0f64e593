"""What each preset of a scene does by itself, over a stretch of its take."""

import math
from bisect import bisect_left
from collections.abc import Collection, Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from showcase.analysis.calm import corner_reach
from showcase.analysis.errors import AnalysisError
from showcase.analysis.sampling import Floats, sample
from showcase.scene.playback.audition import silent
from showcase.scene.playback.caller import FEATURED
from showcase.scene.playback.drawn import drawn
from showcase.scene.playback.rig import Rig
from showcase.scene.simulation.calls import Call, time_of
from showcase.scene.simulation.steering import TICK
from showcase.scene.simulation.take import EPSILON, Take, tick_at
from showcase.shake import Offset, Preset
from showcase.shake.offset import REST
from showcase.shake.playback.play import layers_of

_TICKS_A_STEP = 48
_LONGEST_SAMPLE = 3.0  # seconds of a preset, in which it is taken to reach its full size
_HIT_TICKS = 9  # after a call, in which a hit of trauma shows its size


@dataclass(frozen=True, eq=False)
class Solo:
    """One preset's plays alone, after falloff and fatigue, as drawn with no stages."""

    times: Floats  # at which each play was called, from the start of the stretch
    sizes: Floats  # at which each was felt, in pixels
    on_objects: NDArray[np.bool_]  # which of them moved an object
    reach: Floats  # the same for all of them together, at each tick
    peak: float  # of the translation, in pixels
    roll: float
    zoom: float


def presets_for(
    take: Take, cue_names: Collection[str], presets: Mapping[str, Preset]
) -> dict[str, Preset]:
    """Those that `solo` needs. While they stay the same, so does its result."""
    own = {name: presets[name] for name in cue_names if name in presets}
    # A rig looks at the preset that the scene was written for, to tell what its cues mean.
    if FEATURED in own and (written_for := take.scene.panes[0]) in presets:
        own.setdefault(written_for, silent(presets[written_for]))
    return own


def solo(
    take: Take,
    view: int,
    cue_names: Collection[str],
    presets: Mapping[str, Preset],
    span: tuple[float, float],
    *,
    intensity: float = 1.0,
) -> Generator[None, None, Solo]:
    """Works in small steps, so that a caller can spread it over frames."""
    first, last = tick_at(span[0]), tick_at(span[1])
    for tick in range(first, last + _TICKS_A_STEP + 2, _TICKS_A_STEP):
        take.state(tick)
        yield
    take = take.copy()
    take.calls = [call for call in take.calls if _concerns(call, cue_names)]
    rig = Rig(take, view, presets)
    rig.set_stages(())
    for shaker in rig.shakers:
        shaker.intensity = intensity
    offsets = np.zeros((3, last - first + 1, 4))
    tick, steps = first, 0
    while tick <= last:
        rig.go_to(tick * TICK)
        furthest = max((each.offset for each in rig.victims), key=_length, default=REST)
        offsets[:, tick - first] = rig.camera.offset, furthest, rig.bob.offset if rig.bob else REST
        tick, steps = _next_tick(rig, tick, last), steps + 1
        if steps % _TICKS_A_STEP == 0:
            yield
    offsets[:2] = [drawn(each, take.scene.views[view]) for each in offsets[:2]]
    peak = float(np.hypot(offsets[..., 0], offsets[..., 1]).max())
    reach = np.max([_sizes(each) for each in offsets], axis=0)
    times, sizes, on_objects = _plays(rig, cue_names, span, reach)
    roll, zoom = np.abs(offsets[..., 2:]).max(axis=(0, 1)).tolist()
    return Solo(times, sizes, on_objects > 0, reach, peak, roll, zoom)


def _length(offset: Offset) -> tuple[float, float]:
    return math.hypot(offset.x, offset.y), abs(offset.roll) + abs(offset.zoom)


def _concerns(call: Call, cue_names: Collection[str]) -> bool:
    return call.verb != "show" and (
        call.verb != "play" or (call.action.play or FEATURED) in cue_names
    )


def _next_tick(rig: Rig, tick: int, last: int) -> int:
    """While nothing plays there is nothing to see until the next call."""
    if any(shaker.active for shaker in rig.shakers):
        return tick + 1
    calls = rig.take.calls
    coming = bisect_left(calls, tick * TICK - EPSILON, key=time_of)
    return max(tick_at(calls[coming].time), tick + 1) if coming < len(calls) else last + 1


def _plays(
    rig: Rig, cue_names: Collection[str], span: tuple[float, float], reach: Floats
) -> Floats:
    """Their times, their sizes, and whether each moved an object."""
    scene, (start, end) = rig.take.scene, span
    full = {name: _full_size(rig.presets[name]) for name in cue_names if name in rig.presets}
    plays: dict[object, tuple[float, float, bool]] = {}  # a call on several actors is one play
    if start == 0 or scene.recorded:
        running = [each for each in scene.start.plays if each.play in full]
        size = float(reach[:_HIT_TICKS].max())
        plays |= {index: (0.0, size, bool(each.object)) for index, each in enumerate(running)}
    for result in rig.results:
        if start - EPSILON <= result.call.time < end:
            layers, factor = layers_of(rig.presets[result.name]), result.size
            on_object = result.size_on_object is not None and bool(layers["object"])
            if on_object and not layers["view"]:
                factor = result.size_on_object or 0.0
            time, size = max(result.call.time - start, 0.0), factor * full[result.name]
            size = float(drawn(np.array([[size, 0, 0, 0]]), scene.views[rig.index])[0, 0])
            if rig.presets[result.name].stacking == "trauma":  # its size depends on the level
                arrived = tick_at(time + result.arrival)
                size = float(reach[arrived : arrived + _HIT_TICKS].max(initial=0))
            plays[id(result.call)] = (time, size if result.started else 0.0, on_object)
    return np.array([*plays.values()], float).reshape(-1, 3).T


def _sizes(offsets: Floats) -> Floats:
    """How far each moves the view or, where that only rolls and zooms, its corners."""
    lengths: Floats = np.hypot(offsets[:, 0], offsets[:, 1])
    return lengths if lengths.any() else corner_reach(offsets)


def _full_size(preset: Preset) -> float:
    with suppress(AnalysisError):  # a faulty plug-in is named when it is played
        return float(_sizes(sample(preset, duration=_LONGEST_SAMPLE).values).max())
    return 0.0
