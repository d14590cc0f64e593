"""Follow a world of flat colour, which has too few corners, by the lines between its colours."""

import cmath
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from showcase.analysis.sampling import Floats
from showcase.fit.reading.frames import Pixels
from showcase.fit.watching.consensus import Flags, Points, Similarity
from showcase.fit.watching.pictures import RIM, centred, edges, in_image, size_of

_SOFTNESS = 1.5  # pixels of blur. A guess may be off by about twice this
_CHANGED = 8  # levels
_MOST_SPOTS = 800
_ROUNDS = 8
_OFF = 0.5  # pixels by which a spot of a line may miss, and still agree
_AGREEING = 0.6  # of the spots
_AS_MANY = 0.98
_WIDE = 0.65  # of the width, which the lines of a world span and those of a figure do not
_CROSSING = 0.6  # the sine of the angle at which one line crosses others
_FEWEST_CROSSING = 8  # spots
_ONE_PLACE = 0.15  # of the height, from its middle
_DAMPING = 1e-3


class Outlined(NamedTuple):
    motion: Similarity
    agreement: float
    bare: complex  # the way along which all the lines run, if they do, so that no motion shows


class Outlines:
    """Motions are from `before` to `after`."""

    def __init__(self, before: Pixels, after: Pixels, ignored: Flags) -> None:
        height, width = before.shape[:2]
        # A line on the rim that stays put may be a HUD's.
        told = cv2.absdiff(before, after).max(axis=2) > _CHANGED
        top, left = round(RIM * height), round(RIM * width)
        told[top:-top, left:-left] = True
        told &= edges(before) & (cv2.resize(ignored.astype(np.uint8), (width, height)) == 0)
        spots = np.random.default_rng(0).permutation(np.argwhere(told))[:_MOST_SPOTS]
        soft, self._after = (_softened(each) for each in (before, after))
        rows, columns = spots.T
        right, down = (
            cv2.Sobel(soft, -1, *way, scale=1 / 8)[rows, columns] for way in ((1, 0), (0, 1))
        )
        # Each spot is judged by the channel in which its line is clearest.
        self._channels = (right**2 + down**2).argmax(axis=1)
        each = np.arange(len(spots)), self._channels
        self._slopes = right[each] - 1j * down[each]
        self._levels, self._spots = soft[rows, columns][each], centred(spots[:, ::-1], before)
        self._size = size_of(before)

    def best(self, guesses: Iterable[Similarity]) -> Outlined | None:
        """Of those that fit about as well, the shortest."""
        if len(self._spots) < self._size.imag / 2:
            return None
        found = [each for each in map(self._refined, guesses) if each]
        most = max((each.agreement for each in found), default=0)
        good = (each for each in found if each.agreement >= _AS_MANY * most)
        return min(good, key=lambda each: abs(each.motion.shift), default=None)

    def _misses(self, motion: Similarity) -> Floats:
        """How far each spot's line is from where that motion puts it. NaN if out of view."""
        places = in_image(motion.apply(self._spots), self._after)[None]
        colours = cv2.remap(self._after, places, None, cv2.INTER_LINEAR, borderValue=[np.nan] * 3)[
            0
        ]
        levels = colours[np.arange(len(colours)), self._channels]
        misses: Floats = (self._levels - levels) / (np.abs(self._slopes) + 1)
        return misses

    def _refined(self, motion: Similarity) -> Outlined | None:
        """By Gauss and Newton's method, in shift and roll."""
        normals, reach = self._slopes / (np.abs(self._slopes) + 1), self._size.real / 2
        turning = (normals.conj() * 1j * self._spots).real / reach
        effects = np.column_stack([normals.real, normals.imag, turning])
        for leeway in np.geomspace(4 * _SOFTNESS, _OFF, _ROUNDS):
            misses = np.nan_to_num(self._misses(motion), nan=1e3)
            weighted = effects / (1 + (misses[:, None] / leeway) ** 2) ** 2
            hold = weighted.T @ effects + _DAMPING * len(effects) * np.eye(3)
            x, y, roll = np.linalg.solve(hold, weighted.T @ misses)
            motion = motion.after(Similarity(complex(x, y), cmath.rect(1, roll / reach)))
        misses = self._misses(motion)
        agrees = np.abs(misses) < _OFF
        agreement = agrees.sum() / max(np.isfinite(misses).sum(), len(misses) / 2)
        if agreement < _AGREEING or not self._is_wide(self._spots[agrees]):
            return None
        bare = self._bare_way(self._spots[agrees], normals[agrees])
        shift = motion.shift - bare * (motion.shift * bare.conjugate()).real
        return Outlined(motion._replace(shift=shift), float(agreement), bare)

    def _bare_way(self, spots: Points, normals: Points) -> complex:
        """Lines that cross the others all in one place may be a lone hero's."""
        along = 1j * cmath.rect(1, cmath.phase((normals**2).sum()) / 2)
        crossing = spots[np.abs((normals / along).real) > _CROSSING]
        if len(crossing) < _FEWEST_CROSSING:
            return along
        middle = complex(np.median(crossing.real), np.median(crossing.imag))
        apart = np.abs(crossing - middle) > _ONE_PLACE * self._size.imag
        return along if apart.sum() < _FEWEST_CROSSING else 0j

    def _is_wide(self, spots: Points) -> bool:
        return bool(np.ptp(spots.real) > _WIDE * self._size.real)


def _softened(image: Pixels) -> cv2.typing.MatLike:
    return cv2.GaussianBlur(image.astype(np.float32), (0, 0), _SOFTNESS)
