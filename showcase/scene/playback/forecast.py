"""What a view's shake does over a stretch of its take, the part still to come included."""

from collections.abc import Generator, Mapping, Sequence
from typing import TypeVar

import numpy as np

from showcase.analysis.sampling import Samples
from showcase.scene.playback.drawn import drawn
from showcase.scene.playback.rig import Rig
from showcase.scene.simulation.steering import TICK
from showcase.scene.simulation.take import Take, tick_at
from showcase.shake import Limit, Offset, Preset, Stage

T = TypeVar("T")

_TICKS_A_STEP = 24
_NOTICEABLE = 0.97  # of what went in


def finished(job: Generator[None, None, T]) -> T:
    """The result of work that is done in small steps, for a caller that can wait."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result


class _Gauged:
    def __init__(self, limit: Limit) -> None:
        self._limit, self.is_holding = limit, False

    def __call__(self, offset: Offset, dt: float) -> Offset:
        result = self._limit(offset, dt)
        pairs = zip(result, offset, strict=True)
        self.is_holding = any(abs(after) < abs(before) * _NOTICEABLE for after, before in pairs)
        return result


def forecast(
    take: Take,
    view: int,
    presets: Mapping[str, Preset],
    stages: Sequence[Stage],
    span: tuple[float, float],
    *,
    motors: bool = False,
    intensity: float = 1.0,
) -> Generator[None, None, Samples]:
    """Works in small steps, so that a caller can spread it over frames."""
    rig = Rig(take, view, presets)
    rig.set_stages(stages)
    for shaker in rig.shakers:
        shaker.intensity = intensity
    gauges = [_Gauged(each) if type(each) is Limit else each for each in rig.camera.stages]
    rig.camera.stages = gauges
    limits = [each for each in gauges if isinstance(each, _Gauged)]
    ticks = range(tick_at(span[0]), tick_at(span[1]) + 1)
    offsets, held = [], []
    for tick in ticks:
        rig.go_to(tick * TICK)
        offsets.append((*rig.view_offset, *rig.camera.motors) if motors else rig.view_offset)
        held.append(any(limit.is_holding for limit in limits))
        if tick % _TICKS_A_STEP == 0:
            yield
    values = drawn(np.array(offsets), take.scene.views[view])
    start, end = span
    inside = ((max(a, start) - start, min(b, end) - start) for a, b in rig.freezes.spans)
    freezes = [(a, b) for a, b in inside if a < b]
    return Samples(1 / TICK, np.array(ticks) * TICK, values, held=np.array(held), freezes=freezes)
