"""Something that is being tuned, and the one way in which it gets into its file."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Generic, Literal, TypeVar

from showcase.tuning.disk import saving, write
from showcase.tuning.errors import SaveConflict, WasDeleted
from showcase.tuning.history import History
from showcase.tuning.tuned import Tuned
from showcase.yamlio.source import Source

T = TypeVar("T")
Side = Literal["mine", "theirs"]


class Draft(ABC, Generic[T]):
    """An edit that is not valid raises `ValueError` and changes nothing."""

    def __init__(self, name: str, path: Path, base: T | None, start: Tuned[T]) -> None:
        self.name = name
        self.path = path
        self.base = base  # what the file had when it last had this; None if it never did
        self.in_file = base is not None
        self.before_live: T | None = None  # what was saved before Live began to write
        self._history = History(start)

    @property
    def state(self) -> Tuned[T]:
        return self._history.now

    @property
    def saved(self) -> T | None:
        return self.base if self.in_file else None

    @property
    def dirty(self) -> bool:
        now, saved = self.state, self.saved
        return not now.dropped and (now.has_text or not (now.value is saved or now.value == saved))

    @property
    def original(self) -> T | None:
        """What Revert goes back to."""
        return self.saved if self.before_live is None else self.before_live

    @property
    def departed(self) -> bool:
        """It is not the original, though Live may have written it."""
        return self.dirty or self.before_live not in (None, self.state.value)

    @property
    def conflicts(self) -> list[str]:
        return self.state.conflicts

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    @property
    def steps(self) -> int:
        """How many can be undone."""
        return len(self._history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.future)

    def undo(self) -> bool:
        return self._after(self._history.undo)

    def redo(self) -> bool:
        return self._after(self._history.redo)

    def cancel(self, gesture: object) -> None:
        self._after(lambda: self._history.cancel(gesture))

    def revert(self) -> None:
        saved = self.original if self.in_file else None
        self._push(Tuned(self.state.value, dropped=True) if saved is None else Tuned(saved))

    def rename(self, name: str, typed: str | None) -> None:
        """`typed` is its text under that name. Earlier steps keep only their values."""
        self.name, now = name, self.state
        self._history.rewrite(lambda each: Tuned(each.value, dropped=each.dropped))
        self._history.now = replace(now, typed=typed)
        self._changed(now.value)

    def restore(self, state: Tuned[T], base: T | None) -> None:
        """Take up tuning from another run, in which the file had `base`. It can be undone."""
        self._push(state if self.base is None else state.following(base, self.base))

    def save(self, *, into: Path | None = None, keep: Side | None = None) -> None:
        """Write it into its file, or `into` another. Raises `SaveError` or `SaveConflict`."""
        with saving(into.absolute() if into else self.path) as source:
            found = self._read(source)
            if found is None and source.path == self.path and self.base is not None:
                if keep is None:
                    raise WasDeleted
                if keep == "theirs":
                    self._accept_deletion()
                    return
            state = self.state if found is None else self._settled(source, found, keep)
            patched = self._patched(source, state, has_it=found is not None)
            write(source, patched)
        self.path, self.base, self.in_file = patched.path, state.value, True
        self._note_saved(patched)
        self._after(lambda: self._history.rewrite(lambda each: Tuned(each.value)))
        self._push(Tuned(state.value))

    def _settled(self, source: Source, found: T, keep: Side | None) -> Tuned[T]:
        """What to write, given what the file has now."""
        if source.path == self.path:
            self._follow(found)
            state = self.state
        else:
            state = self.state.following(self.base, found)
        erases = state.erases_comments_of(self._own_text(source)) if state.has_text else False
        if keep is None and (fields := state.conflicts + ["comments"] * erases):
            raise SaveConflict(fields)
        return Tuned(state.conceded, None if erases else state.typed) if keep == "theirs" else state

    def _follow(self, new: T) -> None:
        """Take up what the file has now."""
        old, self.base, self.in_file = self.base, new, True
        self._after(lambda: self._history.rewrite(lambda state: state.following(old, new)))

    def _tune(self, value: T, gesture: object = None) -> None:
        """Successive changes with one `gesture` are one step to undo."""
        self._push(replace(self.state, value=value, dropped=False), gesture)

    def _push(self, state: Tuned[T], gesture: object = None) -> None:
        self._after(lambda: self._history.push(state, gesture))

    def _after(self, change: Callable[[], bool | None]) -> bool:
        before = self.state.value
        result = change()
        self._changed(before)
        return bool(result)

    def _accept_deletion(self) -> None:
        self.revert()

    def _own_text(self, source: Source) -> str:
        """The part of the file that typed text replaces."""
        return source.text

    @abstractmethod
    def _read(self, source: Source) -> T | None:
        """None if the file does not have it. Raises `ConfigError`."""

    @abstractmethod
    def _patched(self, source: Source, state: Tuned[T], *, has_it: bool) -> Source:
        """The file with that state in it, and all else as it was. Raises `SaveError`."""

    @abstractmethod
    def _note_saved(self, source: Source) -> None:
        """That is now the file's text."""

    @abstractmethod
    def _changed(self, before: T) -> None:
        """Bring what depends on the value up to date."""
