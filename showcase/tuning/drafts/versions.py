"""What a draft's file has, and which version counts as saved."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Literal, TypeVar

from showcase.tuning.drafts.state import DraftState

T = TypeVar("T")
Side = Literal["mine", "theirs"]


@dataclass(frozen=True)
class Versions(Generic[T]):
    """The file's version is the saved one, except for what Live has written into it."""

    base: T | None  # what the file had when it last had this; None if it never did
    is_deleted: bool = False
    # The file without Live's writes, but with everybody else's. Where both changed one field,
    # its value is the one from before Live, and it is in dispute.
    without_live: DraftState[T] | None = None

    @property
    def in_file(self) -> T | None:
        return None if self.is_deleted else self.base

    @cached_property
    def saved(self) -> T | None:
        return self.without_live.conceded if self.without_live else self.in_file

    @property
    def live_has_changed_it(self) -> bool:
        without = self.without_live
        return bool(without and (without.dispute or without.value != self.base))

    @property
    def conflicts(self) -> list[str]:
        """The fields that Live changed, and then somebody else."""
        return self.without_live.conflicts_of("before Live") if self.without_live else []

    def following(self, new: T) -> Versions[T]:
        """Somebody else has made the file so."""
        without = self.without_live and self.without_live.following(self.base, new)
        return Versions(new, without_live=without)

    def written_by_live(self, value: T) -> Versions[T]:
        without = self.without_live
        if without is None and self.in_file is not None:
            without = DraftState(self.in_file)
        return Versions(value, without_live=without)

    def resumed(self, without_live: DraftState[T], written: T | None) -> Versions[T]:
        """With the writes of an earlier run's Live, which left the file as `written`.

        If that is not known, every difference may be somebody else's, and is in dispute.
        """
        assert self.base is not None
        if written is not None:
            without_live = without_live.following(written, self.base)
        elif without_live.value != self.base:
            without_live = replace(without_live, dispute=(without_live.value, self.base))
        if self.without_live:  # of a run before that one
            without_live = self.without_live.following(self.base, without_live.conceded)
        return replace(self, without_live=without_live)

    def settled(self, keep: Side) -> Versions[T]:
        """With that side's value in each field that is in dispute."""
        if not (without := self.without_live):
            return self
        value = without.value if keep == "mine" else without.conceded
        return replace(self, without_live=DraftState(value))

    def accepted(self) -> Versions[T]:
        """What Live has written now counts as saved."""
        return replace(self, without_live=None)
