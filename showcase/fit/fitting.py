"""From a file to a preset: the two steps that the command and the window both take."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from showcase.fit.errors import CannotTell, FitError, NoShake
from showcase.fit.limits import VIEW_HEIGHT, Stretch
from showcase.fit.matching.comparing import Comparison, compare
from showcase.fit.matching.layering import match
from showcase.fit.measuring.clips import Progress, measure_clip
from showcase.fit.measuring.doubts import in_words, seconds_in
from showcase.fit.measuring.logs import is_log, measure_log
from showcase.fit.measuring.motion import Measured, Motion
from showcase.fit.reading.containers import container_of
from showcase.shake import Preset
from showcase.yamlio.problems import printable

_MOST_DOUBT = 0.3  # of a clip
_ABOUT_AS_HIGH = 0.8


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
    """Raises `NoShake` or `CannotTell`. `tick` is called often, and may raise to cancel."""
    _require_a_shake(measured)
    shakes = [shake.scaled_to(VIEW_HEIGHT) for shake in measured.shakes]
    strongest = _strongest(shakes)
    found = match(strongest, measured.slowest, tick)
    comparison = compare(strongest, found)
    if measured.doubts:
        comparison.doubts.append(f"It could not measure the clip {in_words(measured.doubts)}.")
    start, end = strongest.times[[0, -1]]
    description = f"Fitted to {printable(title)}, from {start:.2f} to {end:.2f} s."
    preset = found.preset.model_copy(update={"description": description})
    return Fit(shakes, strongest, preset, found.start, comparison)


def _require_a_shake(measured: Measured) -> None:
    first, last = measured.track.times[[0, -1]]
    if not measured.shakes and not measured.doubts:
        raise NoShake(f"there is no shake from {first:.2f} to {last:.2f} s")
    # Where so much has gone wrong, what looks like a shake is likely one more mistake.
    shaken = sum(np.ptp(shake.times) for shake in measured.shakes)
    if not measured.shakes or seconds_in(measured.doubts) > max(
        shaken, _MOST_DOUBT * (last - first)
    ):
        raise CannotTell(f"cannot tell whether it shakes {in_words(measured.doubts)}")


def _strongest(shakes: list[Motion]) -> Motion:
    """Frames catch a peak only by luck, so of those that peak about as high, the fullest."""
    highest = max(shake.sizes.max() for shake in shakes)
    rivals = (shake for shake in shakes if shake.sizes.max() > _ABOUT_AS_HIGH * highest)
    return max(rivals, key=lambda shake: shake.step * (shake.sizes**2).sum())
