"""One state of a draft, and how it takes up a change that was made in the file."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from showcase.tuning.drafts.merging import differences, merge
from showcase.tuning.saving.preset_text import comments_in

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class Mistyped(Generic[T]):
    """Text that has an error, and what the draft and the file held when it went wrong."""

    text: str
    value: T
    base: T | None


@dataclass(frozen=True)
class DraftState(Generic[T]):
    value: T
    typed: str | None = None  # text that replaces the file's; `value` is patched into it
    typed_over: str = ""  # the file's text when the typing began
    mistyped: Mistyped[T] | None = None
    dropped: bool = False  # it is in no file, and was reverted
    dispute: tuple[T, T] | None = None  # as merged with each side winning

    @property
    def has_text(self) -> bool:
        return self.typed is not None or self.mistyped is not None

    @property
    def conceded(self) -> T:
        """The value with the file's choice in each field that both sides changed."""
        if self.dispute is None:
            return self.value
        mine, theirs = self.dispute
        return merge(mine, self.value, theirs, prefer_mine=False)

    def conflicts_of(self, side: str) -> list[str]:
        """Each field that both sides changed, with its two values if they are short."""
        found = differences(self.value, self.conceded) if self.dispute else {}
        return [_described(name, side, *values) for name, values in found.items()]

    def erases_comments_of(self, text: str) -> bool:
        """Whether the file's text has a comment that the typist has not seen."""
        return bool(comments_in(text) - comments_in(f"{self.typed}\n{self.typed_over}"))

    def following(self, old: T | None, new: T) -> DraftState[T]:
        """The file had `old`, and now has `new`."""
        if self.dropped:
            return DraftState(new)
        mine, theirs = self.value, new
        if old is not None:
            mine = merge(old, self.value, new, prefer_mine=True)
            theirs = merge(old, self.conceded, new, prefer_mine=False)
        return replace(self, value=mine, dispute=None if mine == theirs else (mine, theirs))

    def mended(self, value: T, base: T | None) -> DraftState[T]:
        """With the `value` of text that is valid again, and all that changed while it was not."""
        state, since = replace(self, value=value, mistyped=None), self.mistyped
        if since is None:
            return state
        if base is not None and base != since.base:
            state = state.following(since.base, base)
        return replace(state, value=merge(since.value, state.value, self.value, prefer_mine=True))

    def converted(self, convert: Callable[[T], U]) -> DraftState[U]:
        mistyped, dispute = None, None
        if old := self.mistyped:
            base = None if old.base is None else convert(old.base)
            mistyped = Mistyped(old.text, convert(old.value), base)
        if self.dispute:
            dispute = convert(self.dispute[0]), convert(self.dispute[1])
        value = convert(self.value)
        return DraftState(value, self.typed, self.typed_over, mistyped, self.dropped, dispute)


def _described(name: str, side: str, mine: object, theirs: object) -> str:
    texts = [
        "unset" if each is None else f"{each:g}" if isinstance(each, float) else str(each)
        for each in (mine, theirs)
    ]
    short = max(map(len, texts)) <= 16
    return f"{name} ({side} {texts[0]}, the file's {texts[1]})" if short else name
