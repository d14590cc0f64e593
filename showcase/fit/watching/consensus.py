"""Tell the world's motion from that of a HUD, of sprites and of other layers.

Points are complex numbers, in pixels from the picture's centre, with y up.
"""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Flags = NDArray[np.bool_]

FEWEST_POINTS = 8
AGREES = 0.35  # a point within this many pixels of a motion has that motion

_ROUGHLY = 2.0
_FLAT = 0.3  # in a flat world, at least this share of the points agree
_FEWEST_PLACES = 5
_WIDE = 0.4  # the world spans this share of the picture, in one direction at least
_ACROSS = 0.7  # as the ground does under a bare sky
_EVERYWHERE = 0.3  # the share of the points' whole area that a world in a HUD still covers
_ZOOM_RANGE = (0.5, 2.0)


class Similarity(NamedTuple):
    """Takes the point p to shift + turn × p."""

    shift: complex = 0j
    turn: complex = 1 + 0j

    def apply(self, points: Points) -> Points:
        return self.shift + self.turn * points

    def inverse(self) -> "Similarity":
        return Similarity(-self.shift / self.turn, 1 / self.turn)

    def scaled(self, scale: float) -> "Similarity":
        """The same motion in a picture that many times as large."""
        return Similarity(self.shift * scale, self.turn)

    def after(self, first: "Similarity") -> "Similarity":
        return Similarity(self.shift + self.turn * first.shift, self.turn * first.turn)


class Consensus(NamedTuple):
    motion: Similarity
    members: Flags


def world_motion(before: Points, after: Points, trusted: Flags, size: complex) -> Consensus | None:
    """`trusted` points were the world's in the last frame, which keeps it to one layer of many."""
    still = np.abs(after - before) < AGREES
    moving = _agree(before, after, ~still & trusted, size) or _agree(before, after, ~still, size)
    if moving and _is_the_world(before, moving.members & ~still, still):
        return moving
    return _agree(before, after, np.ones_like(still), size) if still.any() else None


def _agree(before: Points, after: Points, voters: Flags, size: complex) -> Consensus | None:
    """In a world with depth few points agree closely, and the mean of many is steadier."""
    close = _within(AGREES, before, after, voters, size)
    if close and (close.members & voters).sum() > _FLAT * voters.sum():
        return close
    rough = _within(_ROUGHLY, before, after, voters, size)
    if rough and rough.members.sum() > max(
        _FLAT * voters.sum(), 2 * close.members.sum() if close else 0
    ):
        return rough
    return close


def _within(
    pixels: float, before: Points, after: Points, voters: Flags, size: complex
) -> Consensus | None:
    if voters.sum() < FEWEST_POINTS:
        return None
    matrix, _ = cv2.estimateAffinePartial2D(
        _pairs(before[voters]), _pairs(after[voters]), ransacReprojThreshold=pixels
    )
    if matrix is None:
        return None
    motion = Similarity(complex(*matrix[:, 2]), complex(*matrix[:, 0]))
    members = np.abs(motion.apply(before) - after) < pixels
    agreed = before[members & voters]
    if len(agreed) < FEWEST_POINTS or not _ZOOM_RANGE[0] < abs(motion.turn) < _ZOOM_RANGE[1]:
        return None
    wide = max(np.ptp(agreed.real) / size.real, np.ptp(agreed.imag) / size.imag) > _WIDE
    return Consensus(motion, members) if wide and _is_scattered(agreed, size) else None


def _is_scattered(points: Points, size: complex) -> bool:
    """Some shift, roll and zoom fits any two sprites."""
    apart = min(size.real, size.imag) / 6
    for _ in range(_FEWEST_PLACES - 1):
        points = points[np.abs(points - points[:1].sum()) > apart]
    return len(points) > 0


def _is_the_world(points: Points, moving: Flags, still: Flags) -> bool:
    """A HUD lies around the world. Rain lies among it, and a boss covers only a part."""
    if moving.sum() < FEWEST_POINTS:
        return False
    spans_it = np.ptp(points[moving].real) > _ACROSS * np.ptp(points[moving | still].real)
    if moving.sum() > (1 if spans_it else 3) * still.sum():
        return True
    outline = cv2.convexHull(_pairs(points[moving]))
    whole = cv2.convexHull(_pairs(points[moving | still]))
    if cv2.contourArea(outline) < _EVERYWHERE * cv2.contourArea(whole):
        return False
    among = sum(cv2.pointPolygonTest(outline, (p.real, p.imag), False) > 0 for p in points[still])
    return bool(moving.sum() > among)


def _pairs(points: Points) -> NDArray[np.float32]:
    return np.column_stack([points.real, points.imag]).astype(np.float32)
