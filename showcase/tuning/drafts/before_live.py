"""The text from before Live, so that going back restores comments and anchors with the values."""

from typing import NamedTuple

from showcase.shake.presets.loading import Defined
from showcase.tuning.saving.preset_text import comments_in
from showcase.yamlio.source import Source


class CopyByLive(NamedTuple):
    """Of a built-in preset, which Live has had to copy into the workspace to change it."""

    original: Defined
    comments: set[str]  # those that the copy came with


class TextBeforeLive(NamedTuple):
    file: Source | None  # None once something else has changed the file too
    own_text: str
    written: Source  # the file as Live left it

    def after_write(self, old: Source, new: Source) -> "TextBeforeLive":
        return self._replace(file=self.file_in_place_of(old), written=new)

    def file_in_place_of(self, now: Source) -> Source | None:
        return self.file if now == self.written else None

    def text_in_place_of(self, own_text: str) -> str | None:
        """Only if it brings a comment back, and erases none that somebody has added since."""
        return self.own_text if comments_in(own_text) < comments_in(self.own_text) else None
