"""Fit a clip on another thread."""

from __future__ import annotations

import threading
import time
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from showcase.fit.extra import require_extra
from showcase.fit.limits import Stretch
from showcase.shake import Preset

if TYPE_CHECKING:
    from showcase.fit.fitting import Fit

_MEASURING = 0.85  # its share of the work
_TRIES = 80  # about how many fits are tried for one shake


class Outcome(NamedTuple):
    fit: Fit
    measured: Preset
    picture: Path | None


class _GivenUp(Exception):
    pass


class ClipJob:
    """A frame of the clip is saved as `picture`."""

    def __init__(self, path: Path, stretch: Stretch, picture: Path) -> None:
        self.path = path
        self.share = 0.0
        self.outcome: Future[Outcome] = Future()
        self._given_up = False
        self._thread = threading.Thread(
            target=self._run, args=(stretch, picture), name="showcase-fit"
        )
        self._thread.start()

    def cancel(self) -> None:
        """It stops within a frame of the clip, and is not waited for."""
        self._given_up = True

    def join(self) -> None:
        self._thread.join()

    def _run(self, stretch: Stretch, picture: Path) -> None:
        try:
            self.outcome.set_result(self._fit(stretch, picture))
        except Exception as error:
            self.outcome.set_exception(error)

    def _fit(self, stretch: Stretch, picture: Path) -> Outcome:
        require_extra()
        from showcase.fit.fitting import fit_strongest, measure_file
        from showcase.fit.replay import measured_preset, still

        def tick() -> None:
            self._reach(self.share + (1 - self.share) * 2 / _TRIES)

        found = measure_file(self.path, stretch, None, lambda done: self._reach(done * _MEASURING))
        fit = fit_strongest(found, self.path.name, tick)
        # The calm before it is in no flash or blur, and a frame of the clip's own has that time.
        before = found.track.times[found.track.times <= fit.shake.times[0] - 0.05]
        if frame := still(self.path, max(before, default=found.track.times[0])):
            frame.save(picture, compress_level=1)
        return Outcome(fit, measured_preset(fit), picture if frame else None)

    def _reach(self, share: float) -> None:
        if self._given_up:
            raise _GivenUp
        self.share = share
        time.sleep(0)  # lets the main thread in at once
