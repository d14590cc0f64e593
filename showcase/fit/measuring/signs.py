"""What the frames of a shot show besides the camera's path."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from showcase.analysis.sampling import Floats
from showcase.fit.watching.consensus import Flags, Points

_ALONG = 0.3  # of a slip


class Signs(NamedTuple):
    """The last axis of each is that of the frames. Lengths are in a view 720 high."""

    sprites: Points  # a row of places on the screen for each, which are NaN where it is not seen
    slips: Points  # the rest are as in a `Sighting`
    agreements: Floats
    misfits: Floats
    bare: Points

    @classmethod
    def none(cls, frames: int) -> "Signs":
        """Those of a log, which has no pictures."""
        zeros, nowhere = np.zeros(frames), np.zeros(frames, complex)
        return cls(np.empty((0, frames), complex), nowhere, zeros + 1, zeros, nowhere)

    @property
    def tiled(self) -> Flags:
        """For each frame, whether its step along x and along y may be a tile off."""
        parts = np.abs([self.slips.real, self.slips.imag]).T
        return parts > _ALONG * np.abs(self.slips)[:, None]

    @property
    def along_the_floor(self) -> Floats:
        """A column for each sprite: its place along the way in which the world is bare."""
        way = np.exp(0.5j * np.angle((self.bare**2).sum()))
        places: Floats = (self.sprites / way).real.T
        return places

    def at(self, frames: Flags | NDArray[np.int_]) -> "Signs":
        return Signs._make(each[..., frames] for each in self)
