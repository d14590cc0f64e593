"""Run the stages, and keep a faulty one from reaching the camera."""

from collections.abc import Iterable
from math import isfinite

from showcase.shake.offset import Offset
from showcase.shake.playback.faults import Faults
from showcase.shake.presets.loading import Origin
from showcase.shake.presets.stage import Stage, StageLike, copy_of
from showcase.shake.stages import Axes, Limit


class Pipeline:
    def __init__(self, stages: Iterable[StageLike] | Origin, faults: Faults) -> None:
        self._faults = faults
        self._watched = stages if isinstance(stages, Origin) else None
        self._take(stages.latest if isinstance(stages, Origin) else tuple(stages))
        self.needed = bool(self.stages) or self._watched is not None

    def take_up_changes(self) -> None:
        """Take up watched stages that have changed."""
        if self._watched is not None and (latest := self._watched.latest) is not self._taken:
            self._take(latest)

    def reset(self) -> None:
        """Be as newly made."""
        self.stages = tuple(_own_copy(stage) for stage in self._given)

    def forget(self) -> None:
        """Clear what the stages remember, which is in their private attributes."""
        for stage in self.stages:
            if isinstance(stage, Stage) and stage.__pydantic_private__:
                settings = {name: getattr(stage, name) for name in type(stage).model_fields}
                stage.__pydantic_private__ = stage.model_construct(**settings).__pydantic_private__

    def run(self, offset: Offset, dt: float) -> Offset:
        if self._watched is not None and self._watched.latest is not self._taken:
            self.take_up_changes()
        for stage in self.stages:
            try:
                result = stage(offset, dt)
                if result is not offset:
                    x, y, roll, zoom = result
                    if not isfinite(x + y + roll + zoom):
                        raise ValueError(f"it returned {result}")
                    offset = result if type(result) is Offset else Offset(x, y, roll, zoom)
            except Exception as error:
                self.stages = tuple(each for each in self.stages if each is not stage)
                self._faults.blame(stage, error)
        return offset

    def reach(self, most: Offset) -> Offset:
        """The most of each channel that comes out, as far as the built-in stages tell."""
        for stage in self.stages:
            if type(stage) in (Axes, Limit):
                x, _, roll, zoom = stage(most._replace(y=0.0), 0.0)
                y = stage(Offset(y=most.y), 0.0).y
                most = Offset(abs(x), abs(y), abs(roll), abs(zoom))
        return most

    def _take(self, stages: tuple[StageLike, ...]) -> None:
        self._given = [_own_copy(stage) for stage in stages]
        self._taken = stages
        self.reset()


def _own_copy(stage: StageLike) -> StageLike:
    if isinstance(stage, type) or not callable(stage):
        raise TypeError(f"a stage is an object such as Limit(), or a function; not {stage!r}")
    return copy_of(stage) if isinstance(stage, Stage) else stage
