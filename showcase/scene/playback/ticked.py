"""Stages as a scene runs them."""

from collections.abc import Iterable

from showcase.scene.simulation.steering import TICK
from showcase.shake import Axes, Limit, Offset, Stage
from showcase.shake.presets.registry import name_of
from showcase.shake.presets.stage import StageLike, copy_of


class TickPhase:
    """Where a shaker's next update ends: on a tick, or this long after one."""

    on_tick = False
    since_tick = 0.0


class Ticked:
    """Lets a stage remember whole ticks only, so that playing and scrubbing agree exactly."""

    def __init__(self, stage: Stage, phase: TickPhase) -> None:
        self.__name__ = name_of(stage)
        self._stage = copy_of(stage)
        self._phase = phase

    def __call__(self, offset: Offset, dt: float) -> Offset:
        if self._phase.on_tick:
            return self._stage(offset, TICK)
        return copy_of(self._stage)(offset, self._phase.since_tick)


def may_remember(stage: Stage) -> bool:
    return type(stage) not in (Limit, Axes)


def ticked(stages: Iterable[Stage], phase: TickPhase) -> list[StageLike]:
    return [Ticked(stage, phase) if may_remember(stage) else stage for stage in stages]
