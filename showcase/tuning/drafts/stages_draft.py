"""The pipeline's stages while they are being tuned."""

from contextlib import suppress
from pathlib import Path

from showcase.shake import Stage
from showcase.tuning.drafts.draft import Draft
from showcase.tuning.drafts.state import DraftState
from showcase.tuning.edits.fields import made, with_value
from showcase.tuning.saving.stages_file import Stages, patch_stages, stages_in
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.source import Source, read_source


class StagesDraft(Draft[Stages]):
    def __init__(self, path: Path, stand_in: Stages = ()) -> None:
        """`stand_in` plays for as long as the stages in that `showcase.yaml` cannot be read."""
        super().__init__("the stages", path, stand_in, DraftState(stand_in))
        self._source = Source(path, "")  # the last version of the file that could be read
        self.follow(path)

    @property
    def stages(self) -> Stages:
        return self.state.value

    def set(self, index: int, field: str, value: object, *, gesture: object = None) -> None:
        self._tune(with_value(self.stages, (index, field), value), gesture)

    def add(self, sort: type[Stage]) -> None:
        self._tune((*self.stages, made(sort, {})))

    def remove(self, index: int) -> None:
        self._tune(self.stages[:index] + self.stages[index + 1 :])

    def follow(self, path: Path) -> None:
        """Take up the stages that a game would load, whatever mistake the other settings have."""
        self.path = path
        with suppress(ConfigError):
            source = read_source(path)
            self._follow(stages_in(source))
            self._source = source

    def _read(self, source: Source) -> Stages | None:
        return stages_in(source) if source.path.exists() else None

    def _patched(self, source: Source, state: DraftState[Stages], *, has_it: bool) -> Source:
        was_deleted = not has_it and source.path == self._source.path
        return patch_stages(self._source if was_deleted else source, state.value)

    def _note_saved(self, source: Source) -> None:
        self._source = source
