"""What can be fitted, and how much of it at once."""

import math
import re
from typing import NamedTuple

from showcase.fit.errors import FitError, TooLong
from showcase.yamlio.problems import quote

VIEW_HEIGHT = 720  # a fitted preset's pixels are those of a view this high
LONGEST = 60.0  # seconds
LONGEST_COUNTED = 600.0  # a longer clip is refused without reading to its end
MOST_FRAMES = 30_000
FEWEST_FRAMES = 5
SLOWEST = 1.5  # hertz. What is slower cannot be told from the camera's travel
SLOWEST_LOGGED = 0.2  # a log of offsets has no travel
SIDES = (64, 8192)
MOST_BYTES_OF_WEBP = 256 << 20  # Pillow holds the whole file
MOST_BYTES_OF_LOG = 64 << 20  # `bake` writes at most about 50 MB

_TIME = re.compile(r"(?:(?:(\d{1,3}):)?(\d{1,4}):(?=[0-5]\d))?(\d{1,10}(?:[.,]\d*)?|[.,]\d+) ?s?")
_HAIR = 1e-4
_GRACE = 0.5  # a recorder that is set to a minute writes a few frames more


class Stretch(NamedTuple):
    """The part of a clip that is asked for, in its own seconds."""

    start: float = -math.inf
    end: float = math.inf

    def is_before(self, time: float) -> bool:
        return time > self.end + _HAIR

    def is_after(self, time: float) -> bool:
        return time < self.start - _HAIR

    def check_length(self, first: float, last: float) -> None:
        """For a clip that runs from `first` to at least `last`."""
        seconds = min(self.end, last) - max(self.start, first)
        if seconds > LONGEST + _GRACE:
            length = f"over {LONGEST_COUNTED:g}" if seconds > LONGEST_COUNTED else f"{seconds:.0f}"
            raise TooLong(
                f"{length} s is more than the limit of {LONGEST:g} s; "
                "pick out the shake with --from and --to"
            )


def parse_time(text: str) -> float:
    """Seconds, or a time as a player shows it. Raises `ValueError`."""
    if not (match := _TIME.fullmatch(text.strip())):
        raise ValueError(f"write a time like 12.5 or 1:23, not {quote(text.strip())}")
    hours, minutes, seconds = (float(part.replace(",", ".")) for part in match.groups("0"))
    return 3600 * hours + 60 * minutes + seconds


def check_not_too_many(frames: int) -> None:
    if frames > MOST_FRAMES:
        raise TooLong(
            f"it has more than the limit of {MOST_FRAMES:,} frames; "
            "pick out the shake with --from and --to"
        )


def check_start(stretch: Stretch, length: float) -> None:
    if stretch.start >= length > 0:
        raise FitError(f"it ends at {length:.2f} s, before --from {stretch.start:g}")


def check_enough(frames: int, stretch: Stretch) -> None:
    if frames >= FEWEST_FRAMES:
        return
    what = "it has" if stretch == Stretch() else "that stretch has"
    count = "1 frame" if frames == 1 else f"{frames} frames"
    raise FitError(f"{what} {count}, and a shake takes at least {FEWEST_FRAMES}")
