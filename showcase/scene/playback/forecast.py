"""What a view's shake does over a stretch of its take, the part still to come included."""

from collections.abc import Generator, Mapping, Sequence

import numpy as np

from showcase.analysis.sampling import Samples
from showcase.scene.playback.rig import Rig
from showcase.scene.simulation.steering import TICK
from showcase.scene.simulation.take import Take, tick_at
from showcase.shake import Preset, Stage

_TICKS_A_STEP = 24


def forecast(
    take: Take,
    view: int,
    presets: Mapping[str, Preset],
    stages: Sequence[Stage],
    span: tuple[float, float],
    *,
    motors: bool = False,
) -> Generator[None, None, Samples]:
    """Works in small steps, so that a caller can spread it over frames."""
    rig = Rig(take, view, presets)
    rig.set_stages(stages)
    ticks = range(tick_at(span[0]), tick_at(span[1]) + 1)
    offsets = []
    for tick in ticks:
        rig.go_to(tick * TICK)
        offsets.append((*rig.offset, *rig.featured.motors) if motors else rig.offset)
        if tick % _TICKS_A_STEP == 0:
            yield
    return Samples(1 / TICK, np.array(ticks) * TICK, np.array(offsets))
