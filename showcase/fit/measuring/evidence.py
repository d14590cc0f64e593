"""What is known of a shot once its travel is out, and the measures that it is judged by.

All lengths are in a view 720 high, and roll and zoom are in pixels too.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.ndimage import median_filter

from showcase.analysis.sampling import Floats
from showcase.fit.measuring.following import Following
from showcase.fit.measuring.motion import frames_in, usual_step
from showcase.fit.measuring.signs import Signs
from showcase.fit.measuring.swinging import jolts, shared, tremor
from showcase.fit.measuring.travel import loudness
from showcase.fit.watching.consensus import Flags

STANDS_OUT = 5.0  # a shake's peak over the noise
FAINT = 5.0  # pixels, below which a shake takes more proof
TICK = 1 / 50  # seconds by which a recorder may catch a frame early or late
_PACE_SECONDS = 0.45  # over which the median speed is that of the travel
QUICK = 10.0  # pixels a second of tremor for each pixel of size, as a shake has from about 2 Hz
_QUICK_A_FRAME = 0.65  # or this much in a frame, if the frames are too few to show that
_SIZE_SECONDS = 0.2


@dataclass(frozen=True)
class Evidence:
    """Each array has a row for each frame of a shot."""

    times: Floats
    path: Floats  # the camera's
    following: Following
    shake: Floats
    own_noise: Floats  # the tracker's
    signs: Signs
    smallest: float  # shake that can be seen in a picture of this size

    @cached_property
    def noise(self) -> Floats:
        return np.maximum(self.own_noise, self.following.noise)

    @cached_property
    def steadied(self) -> Floats:
        return self.path - self.following.travel

    def speeds(self, path: Floats) -> Floats:
        return np.diff(path, axis=0) / np.diff(self.times)[:, None]

    def paces(self, speeds: Floats) -> Floats:
        """For each frame."""
        paces = median_filter(speeds, (frames_in(_PACE_SECONDS, self.times), 1))
        return np.vstack([paces[:1], paces])

    @cached_property
    def shared_tremor(self) -> Floats:
        """What the world and the hero both show, beyond what uneven frames would."""
        step, world = usual_step(self.times), self.speeds(self.path)
        hero, left = self.speeds(self.path - self.following.way), self.speeds(self.steadied)
        # The way that it may have slipped by a tile, the world is no witness.
        tiled = np.pad(self.signs.tiled[1:], ((0, 0), (0, 2)))
        witnesses = np.where(tiled, jolts(left), jolts(world)), jolts(hero), jolts(left)
        both = np.cumsum(shared(*witnesses), axis=0)
        pace = np.minimum(np.abs(self.paces(world)), np.abs(self.paces(hero))) * (1, 1, 0, 0)
        return np.maximum(tremor(both, step) - pace * min(2 * TICK / step, 1), 0)

    @cached_property
    def trembles(self) -> Flags:
        noise = np.maximum(self.own_noise, self.following.wobble)
        return self.shared_tremor * usual_step(self.times) > STANDS_OUT * noise

    @cached_property
    def _is_quick(self) -> Flags:
        step = usual_step(self.times)
        least = min(QUICK, _QUICK_A_FRAME / step)
        sizes = loudness(self.times, self.shake, _SIZE_SECONDS)
        return tremor(self.speeds(self.steadied), step) > least * sizes

    def purity(self, part: slice) -> float:
        power = self.shake[part] ** 2
        return float(power[self._is_quick[part]].sum() / power.sum())

    def swerve(self, part: slice) -> float:
        """How far the travel under it is from a steady pan, over its own size."""
        travel = (self.steadied - self.shake)[part]
        line = np.vander(self.times[part] - self.times[part][0], 2)
        bent = travel - line @ np.linalg.lstsq(line, travel, rcond=None)[0]
        return float(np.linalg.norm(bent) / np.linalg.norm(self.shake[part]))
