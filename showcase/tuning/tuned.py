"""One state of a draft, and how it takes up a change that was made in the file."""

from __future__ import annotations

from typing import NamedTuple

from showcase.shake.presets.preset import Preset
from showcase.tuning.merging import differences, merge


class Tuned(NamedTuple):
    preset: Preset
    typed: str | None = None  # text that replaces the file's; `preset` is patched into it
    typed_over: str = ""  # the file's text at that time
    dropped: bool = False  # a preset that is in no file, and was reverted
    dispute: tuple[Preset, Preset] | None = None  # as merged with each side winning

    @property
    def conceded(self) -> Preset:
        """The preset with the file's value in each field that both sides changed."""
        if self.dispute is None:
            return self.preset
        mine, theirs = self.dispute
        return merge(mine, self.preset, theirs, prefer_mine=False)

    @property
    def conflicts(self) -> list[str]:
        """Each field that both sides changed, with its two values if they are short."""
        found = differences(self.preset, self.conceded) if self.dispute else {}
        return [_described(name, *values) for name, values in found.items()]

    def following(self, old: Preset | None, new: Preset) -> Tuned:
        """The file had `old`, and now has `new`."""
        if self.dropped:
            return Tuned(new)
        mine, theirs = self.preset, new
        if old is not None:
            mine = merge(old, self.preset, new, prefer_mine=True)
            theirs = merge(old, self.conceded, new, prefer_mine=False)
        return self._replace(preset=mine, dispute=None if mine == theirs else (mine, theirs))


def _described(name: str, mine: object, theirs: object) -> str:
    texts = [
        "unset" if each is None else f"{each:g}" if isinstance(each, float) else str(each)
        for each in (mine, theirs)
    ]
    short = max(map(len, texts)) <= 16
    return f"{name} (yours {texts[0]}, the file's {texts[1]})" if short else name
