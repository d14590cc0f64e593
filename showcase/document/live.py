"""When Live writes: at once, but not for each key or each frame of a drag, nor over and over."""

import math
from time import monotonic
from typing import Any, NamedTuple

from showcase.document.document import Document
from showcase.document.draft import Draft
from showcase.yamlio.consulted import stamp_of

_BETWEEN_WRITES = 0.2  # seconds, while a drag runs
_AFTER_TYPING = 0.6
_BETWEEN_TRIES = 2.0  # after an error whose cause may pass with no trace in the file


class _Failure(NamedTuple):
    """A write that did not happen. It is tried again when the draft or its file changes."""

    tried: object
    retry_at: float
    message: str


class LivePace:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._failures: dict[Draft[Any], _Failure] = {}
        self._written_at = 0.0

    @property
    def unwritten(self) -> list[Draft[Any]]:
        return [draft for draft in self._document.unsaved if self._is_worth_trying(draft)]

    def take_due(self, *, dragging: bool) -> list[Draft[Any]]:
        now = monotonic()
        if dragging and now - self._written_at < _BETWEEN_WRITES:
            return []
        due = [draft for draft in self.unwritten if now - draft.typed_at >= _AFTER_TYPING]
        if due:
            self._written_at = now
        return due

    def note_failure(self, draft: Draft[Any], message: str = "") -> bool:
        """With no message, the user has declined. Returns whether this is news."""
        last, tried = self._failures.get(draft), self._circumstances(draft)
        retry_at = monotonic() + _BETWEEN_TRIES if message else math.inf
        self._failures[draft] = _Failure(tried, retry_at, message)
        return not last or (last.tried, last.message) != (tried, message)

    def _is_worth_trying(self, draft: Draft[Any]) -> bool:
        failure = self._failures.get(draft)
        if failure and failure.tried == self._circumstances(draft):
            return monotonic() >= failure.retry_at
        return not draft.is_mistyped

    def _circumstances(self, draft: Draft[Any]) -> object:
        return draft.value, draft.typed, stamp_of(self._document.path_for(draft))
