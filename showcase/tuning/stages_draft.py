"""The pipeline's stages, as the user has tuned them and switched them on and off."""

from contextlib import suppress
from pathlib import Path

from showcase.shake import Stage
from showcase.tuning.draft import Draft
from showcase.tuning.edits import made, with_value
from showcase.tuning.merging import new_indexes
from showcase.tuning.stages_file import Stages, patch_stages, stages_in
from showcase.tuning.tuned import Tuned
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.source import Source, read_source


class StagesDraft(Draft[Stages]):
    def __init__(self, path: Path, stand_in: Stages = ()) -> None:
        """`stand_in` plays for as long as the stages in that `showcase.yaml` cannot be read."""
        super().__init__("the stages", path, stand_in, Tuned(stand_in))
        self.off: set[int] = set()  # for listening only; it is not saved
        self._source = Source(path, "")  # the last version of the file that could be read
        self.follow(path)

    @property
    def stages(self) -> Stages:
        return self.state.value

    @property
    def live(self) -> Stages:
        return tuple(stage for index, stage in enumerate(self.stages) if index not in self.off)

    def set(self, index: int, field: str, value: object, *, gesture: object = None) -> None:
        self._tune(with_value(self.stages, (index, field), value), gesture)

    def add(self, sort: type[Stage]) -> None:
        self._tune((*self.stages, made(sort, {})))

    def remove(self, index: int) -> None:
        off = {each - (each > index) for each in self.off if each != index}
        self._tune(self.stages[:index] + self.stages[index + 1 :])
        self.off = off

    def toggle(self, index: int) -> None:
        self.off ^= {index}

    def follow(self, path: Path) -> None:
        """Take up the stages that a game would load, whatever mistake the other settings have."""
        self.path = path
        with suppress(ConfigError):
            source = read_source(path)
            self._follow(stages_in(source))
            self._source = source

    def _read(self, source: Source) -> Stages | None:
        return stages_in(source) if source.path.exists() else None

    def _patched(self, source: Source, state: Tuned[Stages], *, has_it: bool) -> Source:
        was_deleted = not has_it and source.path == self._source.path
        return patch_stages(self._source if was_deleted else source, state.value)

    def _note_saved(self, source: Source) -> None:
        self._source = source

    def _changed(self, before: Stages) -> None:
        if list(map(type, before)) != list(map(type, self.stages)):
            moved = new_indexes(before, self.stages)
            self.off = {
                moved[index]
                for index in self.off & moved.keys()
                if type(before[index]) is type(self.stages[moved[index]])
            }
