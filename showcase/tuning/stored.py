"""What a draft knows of its preset's place on disk."""

from contextlib import suppress
from pathlib import Path

from showcase.shake.presets.loading import Defined
from showcase.shake.presets.preset import Preset
from showcase.tuning.disk import read_or_blank
from showcase.tuning.preset_file import presets_in
from showcase.tuning.preset_text import cut_text
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.source import Source


class Stored:
    """The file is read only when its text is asked for."""

    def __init__(self, name: str, defined: Defined, *, exists: bool, after: str = "") -> None:
        self.name = name
        self.path, self.line = defined.path, defined.line
        self.exists = exists
        self.after = after  # the preset that a new one is saved after
        # What the file had when it last had this preset.
        self.preset: Preset | None = defined.preset if exists else None
        self._good = Source(self.path, ""), ""
        self._fresh = False

    @property
    def source(self) -> Source:
        """The last version of the file that was valid when it was looked at."""
        return self._read()[0]

    @property
    def text(self) -> str:
        """This preset's part of it."""
        return self._read()[1]

    def note(self, defined: Defined) -> None:
        self.preset, self.path, self.line, self.exists = *defined[:3], True
        self._fresh = False

    def look(self, path: Path) -> Defined | None:
        """What that file has under this name right now. Raises `ConfigError`."""
        return presets_in(read_or_blank(path)).get(self.name)

    def is_gone(self) -> bool:
        """A broken file may well have it still."""
        with suppress(ConfigError):
            return self.look(self.path) is None
        return False

    def _read(self) -> tuple[Source, str]:
        if not self._fresh:
            self._fresh = True
            with suppress(ConfigError):
                source = read_or_blank(self.path)
                has_it = self.name in presets_in(source)
                self._good = source, cut_text(source, self.name) if has_it else self._good[1]
        return self._good
