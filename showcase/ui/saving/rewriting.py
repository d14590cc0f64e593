"""Change several of the user's files at once, while the window goes on drawing."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import monotonic
from typing import TypeVar

from showcase.tuning.saving.disk import write_all
from showcase.tuning.saving.errors import SaveError
from showcase.ui.session.questions import Flow, Wait
from showcase.ui.session.session import Session
from showcase.yamlio.source import Source

T = TypeVar("T")
Changes = list[tuple[Source, Source]]  # each file's old text and its new one

_UNNOTICED = 0.1  # seconds for which work is simply waited for, with no dialog
_READ_IN_A_SECOND = 300_000  # characters, roughly


def in_background(work: Callable[[], T]) -> Future[T]:
    executor = ThreadPoolExecutor(1, "showcase-files")
    future = executor.submit(work)
    executor.shutdown(wait=False)
    wait([future], _UNNOTICED)
    return future


def rewrite(session: Session, changes: Changes, adjust_drafts: Callable[[], None]) -> Flow[None]:
    """All of the files or none, and then they are read anew. Raises `SaveError`."""
    if any(session.workspace.is_installed(old.path) for old, _ in changes):
        raise SaveError("Built-in files are never written to")
    with session.rewriting_files():
        write_all(changes)
        began, reading = monotonic(), in_background(session.workspace.refresh)
        expected = sum(len(new.text) for _, new in changes) / _READ_IN_A_SECOND or _UNNOTICED

        def share() -> float:
            return 1 - math.exp(-2 * (monotonic() - began) / expected)

        try:
            if not reading.done():
                yield Wait("Reading the changed files", reading.done, share, can_cancel=False)
        finally:
            adjust_drafts()  # no sooner, or they would name presets that are not yet to be heard
        reading.result()
