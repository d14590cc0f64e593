"""Something that is being tuned, and the one way in which it gets into its file."""

from abc import ABC, abstractmethod
from dataclasses import replace
from pathlib import Path
from typing import Generic, TypeVar

from showcase.tuning.drafts.before_live import TextBeforeLive
from showcase.tuning.drafts.history import History
from showcase.tuning.drafts.state import DraftState
from showcase.tuning.drafts.versions import Side, Versions
from showcase.tuning.saving.disk import saving, write
from showcase.tuning.saving.errors import SaveConflict, WasDeleted
from showcase.yamlio.source import Source

T = TypeVar("T")


class Draft(ABC, Generic[T]):
    """An edit that is not valid raises `ValueError` and changes nothing."""

    def __init__(self, name: str, path: Path, base: T | None, start: DraftState[T]) -> None:
        self.name = name
        self.path = path
        self._versions = Versions(base)
        self._history = History(start)
        self._before_live: TextBeforeLive | None = None

    @property
    def state(self) -> DraftState[T]:
        return self._history.now

    @property
    def versions(self) -> Versions[T]:
        return self._versions

    @property
    def in_file(self) -> T | None:
        return self._versions.in_file

    @property
    def dirty(self) -> bool:
        """Its file does not have it as it is now."""
        now, in_file = self.state, self.in_file
        if now.dropped:
            return False
        return now.has_text or not (now.value is in_file or now.value == in_file)

    @property
    def can_revert(self) -> bool:
        return self.dirty or self._versions.live_has_changed_it

    @property
    def conflicts(self) -> list[str]:
        return self.state.conflicts_of("yours")

    @property
    def next_undo(self) -> int | None:
        """When the change was made that `undo` would take back, as `next_moment` counts."""
        return self._history.next_undo

    @property
    def next_redo(self) -> int | None:
        return self._history.next_redo

    def undo(self) -> bool:
        return self._history.undo()

    def redo(self) -> bool:
        return self._history.redo()

    def cancel(self, gesture: object) -> None:
        self._history.cancel(gesture)

    def revert(self, keep: Side = "theirs") -> None:
        """Go back to the saved version. `keep` settles the conflicts of its `versions`."""
        self._versions = self._versions.settled(keep)
        if (saved := self._versions.saved) is None:
            self._history.push(DraftState(self.state.value, dropped=True))
        else:
            self._history.push(DraftState(saved))

    def accept_live(self) -> None:
        self._versions = self._versions.accepted()

    def resume_live(self, without_live: DraftState[T], written: T | None) -> None:
        self._versions = self._versions.resumed(without_live, written)

    def note_deletion(self) -> None:
        self._versions = replace(self._versions, is_deleted=True)

    def rename(self, name: str, typed: str | None) -> None:
        """`typed` is its text under that name. Earlier steps keep only their values."""
        self.name, self._before_live, now = name, None, self.state
        self._history.rewrite(lambda each: DraftState(each.value, dropped=each.dropped))
        self._history.now = replace(now, typed=typed)

    def restore(self, state: DraftState[T], base: T | None) -> None:
        """Take up tuning from another run, in which the file had `base`. It can be undone."""
        now = self._versions.base
        self._history.push(state if now is None else state.following(base, now))

    def catch_up(self) -> None:
        """Take up what its file has, without waiting for the watcher. Raises `SaveError`."""
        with saving(self.path) as source:
            if (found := self._read(source)) is not None:
                self._follow(found)

    def save(
        self, *, into: Path | None = None, keep: Side | None = None, by_live: bool = False
    ) -> None:
        """Write it into its file, or `into` another. Raises `SaveError` or `SaveConflict`."""
        with saving(into.absolute() if into else self.path) as source:
            found = self._read(source)
            if found is None and source.path == self.path and self._versions.base is not None:
                if keep is None:
                    raise WasDeleted
                if keep == "theirs":
                    self._accept_deletion()
                    return
            state = self.state if found is None else self._settled(source, found, keep)
            had = self._before_live if found is not None and self._versions.without_live else None
            if had and state.value == self._versions.saved and not state.has_text:
                patched = self._as_before_live(had, source, state)
            else:
                patched = self._patched(source, state, has_it=found is not None)
            write(source, patched)
        if by_live and not had and found is not None:
            had = TextBeforeLive(source, self._own_text(source), source)
        self._before_live = had.after_write(source, patched) if had and by_live else None
        before = self._versions
        if found is not None and patched.path != self.path:
            before = before.following(found)
        self.path = patched.path
        self._versions = before.written_by_live(state.value) if by_live else Versions(state.value)
        self._note_saved(patched)
        self._history.rewrite(lambda each: DraftState(each.value))
        self._history.push(DraftState(state.value))

    def _as_before_live(self, had: TextBeforeLive, source: Source, state: DraftState[T]) -> Source:
        file = had.file_in_place_of(source)
        if file and self._read(file) == state.value:
            return file
        typed = had.text_in_place_of(self._own_text(source))
        return self._patched(source, DraftState(state.value, typed), has_it=True)

    def _settled(self, source: Source, found: T, keep: Side | None) -> DraftState[T]:
        """What to write, given what the file has now."""
        if source.path == self.path:
            self._follow(found)
            state = self.state
        else:
            state = self.state.following(self._versions.base, found)
        fields = state.conflicts_of("yours")
        erases = state.has_text and state.erases_comments_of(self._own_text(source))
        if erases:
            fields.append("comments")
        if fields and keep is None:
            raise SaveConflict(fields)
        if keep == "theirs":
            return DraftState(state.conceded, None if erases else state.typed)
        return state

    def _follow(self, new: T) -> None:
        """Take up what the file has now."""
        old, self._versions = self._versions.base, self._versions.following(new)
        self._history.rewrite(lambda state: state.following(old, new))

    def _tune(self, value: T, gesture: object = None) -> None:
        """Successive changes with one `gesture` are one step to undo."""
        self._history.push(replace(self.state, value=value, dropped=False), gesture)

    def _accept_deletion(self) -> None:
        self.accept_live()
        self.revert()

    def _own_text(self, source: Source) -> str:
        """The part of the file that typed text replaces."""
        return source.text

    @abstractmethod
    def _read(self, source: Source) -> T | None:
        """None if the file does not have it. Raises `ConfigError`."""

    @abstractmethod
    def _patched(self, source: Source, state: DraftState[T], *, has_it: bool) -> Source:
        """The file with that state in it, and all else as it was. Raises `SaveError`."""

    @abstractmethod
    def _note_saved(self, source: Source) -> None:
        """That is now the file's text."""
