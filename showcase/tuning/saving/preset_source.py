"""What a draft knows of its preset's text, which must outlast the file."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from showcase.shake.presets.loading import Defined
from showcase.tuning.saving.disk import read_or_blank
from showcase.tuning.saving.preset_file import presets_in
from showcase.tuning.saving.preset_text import cut_text
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.source import Source
from showcase.yamlio.spelling import indent


class PresetSource:
    """The file is read at once, but parsed only when its text is asked for: a large one is slow."""

    def __init__(self, name: str, source: Source) -> None:
        self._name = name
        self._good = source, ""
        self._unparsed = [source]

    @property
    def source(self) -> Source:
        """The last valid version of the file that had the preset, if any ever did."""
        return self._parsed()[0]

    @property
    def text(self) -> str:
        """This preset's part of it."""
        return self._parsed()[1]

    def note(self, path: Path) -> None:
        """The file has changed. If it is caught in the middle of a save, the one before serves."""
        with suppress(ConfigError):
            source = _shared(read_or_blank(path))
            if source not in self._unparsed[-1:]:
                self._unparsed = [*self._unparsed[-1:], source]

    def fall_back_on(self, text: str) -> None:
        """The preset's own text, for when no file has it."""
        if not self.text:
            whole = replace(self.source, text="presets:" + indent(f"\n{text}", 2))
            self._good = whole, text

    def _parsed(self) -> tuple[Source, str]:
        for source in reversed(self._unparsed):
            with suppress(ConfigError):
                if self._name in presets_in(source):
                    self._good = source, cut_text(source, self._name)
                    break
                if source.text and not self._good[1]:
                    self._good = source, ""
        self._unparsed = []
        return self._good


@lru_cache(maxsize=16)
def _shared(source: Source) -> Source:
    """One copy of a file's text serves the drafts of all its presets."""
    return source


def look_up(name: str, path: Path) -> Defined | None:
    """What that file has under this name right now. Raises `ConfigError`."""
    return presets_in(read_or_blank(path)).get(name)


def is_gone(name: str, path: Path) -> bool:
    """A broken file may well have it still."""
    with suppress(ConfigError):
        return look_up(name, path) is None
    return False
