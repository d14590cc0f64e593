"""The pipeline's stages, as the user has tuned them and switched them on and off."""

from collections.abc import Sequence

from showcase.shake import Stage
from showcase.tuning.edits import made, with_field


class StagesDraft:
    def __init__(self, saved: Sequence[Stage]) -> None:
        self.saved = tuple(saved)
        self.stages = list(saved)
        self.off: set[int] = set()  # for listening only; it is not saved

    @property
    def dirty(self) -> bool:
        return tuple(self.stages) != self.saved

    @property
    def live(self) -> tuple[Stage, ...]:
        return tuple(stage for index, stage in enumerate(self.stages) if index not in self.off)

    def set(self, index: int, field: str, value: object) -> None:
        """Raises `ValueError`."""
        self.stages[index] = with_field(self.stages[index], field, value)

    def add(self, sort: type[Stage]) -> None:
        """Raises `ValueError`."""
        self.stages.append(made(sort, {}))

    def remove(self, index: int) -> None:
        del self.stages[index]
        self.off = {each - (each > index) for each in self.off if each != index}

    def toggle(self, index: int) -> None:
        self.off ^= {index}

    def revert(self) -> None:
        self.stages = list(self.saved)

    def follow(self, saved: Sequence[Stage]) -> None:
        """The config has changed. What was tuned here stays, and the rest is the file's."""
        before, tuned = _by_place(self.saved), _by_place(self.stages)
        merged = []
        for place, stage in _by_place(saved).items():
            if place in tuned and place in before:
                old = before[place]
                changes = {
                    name: value for name, value in tuned[place] if value != getattr(old, name)
                }
                merged.append(stage.model_copy(update=changes))
            elif place not in before:
                merged.append(tuned.pop(place, stage))
        merged += [stage for place, stage in tuned.items() if place not in before]
        if list(map(type, merged)) != list(map(type, self.stages)):
            self.off = set()
        self.saved, self.stages = tuple(saved), merged


def _by_place(stages: Sequence[Stage]) -> dict[tuple[type[Stage], int], Stage]:
    """By their sort, and by which one of that sort each is."""
    sorts = [type(stage) for stage in stages]
    return {(sorts[i], sorts[:i].count(sorts[i])): stage for i, stage in enumerate(stages)}
