"""From a file to a preset: the two steps that the command and the window both take."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from showcase.fit.errors import FitError
from showcase.fit.limits import VIEW_HEIGHT, Stretch
from showcase.fit.matching.comparing import Comparison, compare
from showcase.fit.matching.layering import match
from showcase.fit.measuring.clips import Progress, measure_clip
from showcase.fit.measuring.containers import container_of
from showcase.fit.measuring.logs import is_log, measure_log
from showcase.fit.measuring.motion import Measured, Motion
from showcase.shake import Preset
from showcase.yamlio.problems import printable

_MOST_LOST = 0.1  # the share of the frames that may go unfollowed without a word


class Fit(NamedTuple):
    shakes: list[Motion]  # all of the clip's, in a view 720 high
    shake: Motion  # the strongest, which is the one that is fitted
    preset: Preset
    start: float  # when the preset is played, in the clip's time
    comparison: Comparison


def measure_file(
    path: Path,
    stretch: Stretch = Stretch(),  # noqa: B008
    log_height: float | None = None,
    progress: Progress = lambda share: None,
) -> Measured:
    """Raises `FitError` or `OSError`."""
    if not path.is_file():
        raise FitError("this is not a file" if path.exists() else "no such file")
    with path.open("rb") as file:
        if container := container_of(file):
            if log_height:
                raise FitError("a video has its own height; --height is for a CSV")
            return measure_clip(file, container, stretch, progress)
        if not path.stat().st_size:
            raise FitError("the file is empty")
        if is_log(path, file):
            return measure_log(path, file, stretch, log_height or VIEW_HEIGHT)
    raise FitError("it is no video in MP4, WebM, MKV, MOV, GIF or WebP, and no CSV of a shake")


def fit_strongest(measured: Measured, title: str, tick: Callable[[], None] = lambda: None) -> Fit:
    """Raises `FitError`. `tick` is called often, and may raise to cancel."""
    if not measured.shakes:
        first, last = measured.track.times[[0, -1]]
        raise FitError(f"there is no shake from {first:.2f} to {last:.2f} s")
    shakes = [shake.scaled_to(VIEW_HEIGHT) for shake in measured.shakes]
    strongest = max(shakes, key=lambda shake: shake.sizes.max())
    found = match(strongest, tick)
    comparison = compare(strongest, found)
    if measured.lost > _MOST_LOST:
        comparison.doubts.append(f"{measured.lost:.0%} of the frames had nothing to follow.")
    start, end = strongest.times[[0, -1]]
    description = f"Fitted to {printable(title)}, from {start:.2f} to {end:.2f} s."
    preset = found.preset.model_copy(update={"description": description})
    return Fit(shakes, strongest, preset, found.start, comparison)
