"""Lay one whole picture over the next, to find motions that corners alone would get wrong.

Corners lose a long jump or a sharp roll. And among identical tiles they agree just as well on a
motion that is a tile off, which only the outline of the level gives away.
"""

import cmath
import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import fft

from showcase.fit.reading.frames import Pixels
from showcase.fit.watching.consensus import Flags, Points, Similarity
from showcase.fit.watching.pictures import (
    COLOUR_CODES,
    Picture,
    colour_codes,
    differs,
    edges,
    in_image,
    shrunk,
    undone,
)

Shares = NDArray[np.float32]

_REACH = 0.4  # of the picture's shorter side: the longest jump that is looked for
_ROLLS = range(-16, 17, 2)  # degrees from one frame to the next
_ROLL_AREA = 120 * 68
_MOST_PEAKS = 10
_PEAK = 0.5  # of the highest
_REPEATS = 0.35  # a picture that is this much like a shifted copy of itself has a pattern
_OWN_PEAK = 3  # pixels
_NEAR = 0.035  # of the height, from a corner that is followed
_BELONGS = 0.4  # a colour is surely the layer's if this share of it is near those corners
_BACKDROP = 0.1  # and surely a backdrop's if it fills this share of the picture
_FOREIGN = 0.05  # any other may be a backdrop's too, if that has many colours
_THIN = 0.2  # what a misfit counts for if it is a pixel thin, as resampling leaves some
_UNMOVED = 0.5  # what a misfit counts for where nothing has changed, as it may be a HUD
_CLEAR_LEAD = (5, 0.15)  # in pixels, and as a share of the winner's own misfits
_FLASH = 8  # levels by which the whole picture gets lighter or darker
_CLEAR_LINE = 20  # levels
_FEW = 3


class Trial(NamedTuple):
    """How well a motion explains the later picture."""

    motion: Similarity
    seen: Flags  # the pixels that were in the earlier one too
    misfits: NDArray[np.floating]

    def beats(self, other: "Trial") -> bool:
        own, others = self.misfits[other.seen].sum(), other.misfits[self.seen].sum()
        pixels, share = _CLEAR_LEAD
        return bool(others - own > pixels + share * own)


class Overlay:
    """Motions are from `before` to `after`, in the pixels of their `colour`."""

    def __init__(self, before: Picture, after: Picture, ignored: Flags) -> None:
        self._before, self._after, self._scale = before.thumb, after.thumb, after.thumb_scale
        self._ignored = ignored

    @cached_property
    def changed(self) -> Flags:
        return differs(self._before, self._after)

    def trials(self, motions: Sequence[Similarity], layer: Points) -> list[Trial]:
        """`layer` has the corners of `before` that are followed."""
        before, after = (colour_codes(each) for each in (self._before, self._after))
        of_layer, of_scenery = self._roles(before, layer)
        earlier = np.dstack([of_layer[before], of_scenery[before]])
        weights = np.where(self.changed, 1, np.float32(_UNMOVED))
        trials = []
        for motion in motions:
            back, seen, wrong = self._laid_over(motion)
            was_layer, was_scenery = cv2.split(undone(earlier, back, beyond=0))
            # What slides behind a HUD or a fireball is hidden, and not misplaced.
            telling = np.maximum(was_layer * of_scenery[after], was_scenery * of_layer[after])
            solid = cv2.morphologyEx(wrong.astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2)))
            misfits = np.maximum(solid, np.float32(_THIN)) * wrong * weights * telling
            trials.append(Trial(motion, seen, misfits))
        return trials

    def _roles(self, codes: NDArray[np.int_], layer: Points) -> tuple[Shares, Shares]:
        """For each colour, how surely it is that layer's, and how surely it is any scenery's."""
        near = np.zeros(codes.shape, np.uint8)
        for x, y in in_image(layer * self._scale, near):
            cv2.circle(near, (round(x), round(y)), round(_NEAR * len(near)), 1, cv2.FILLED)
        counts, all_counts = (
            np.bincount(each, minlength=COLOUR_CODES) for each in (codes[near > 0], codes.ravel())
        )
        of_layer = np.minimum(counts / (_BELONGS * all_counts + 1), 1) ** 2
        of_backdrop = np.clip((all_counts / (_BACKDROP * codes.size)) ** 2, _FOREIGN, 1)
        return of_layer.astype(np.float32), np.maximum(of_layer, of_backdrop).astype(np.float32)

    def misfit(self, motion: Similarity) -> float:
        """The share of the lines that the motion does not explain."""
        if abs(self._after.mean() - self._before.mean()) > _FLASH:
            return 0.0  # every colour has changed, which says nothing of the motion
        _, seen, wrong = self._laid_over(motion)
        lines = edges(self._after) & seen
        return float((wrong & self.changed & lines).sum() / max(lines.sum(), 1))

    def _laid_over(self, motion: Similarity) -> tuple[Similarity, Flags, Flags]:
        back = motion.scaled(self._scale).inverse()
        inside = undone((~self._ignored).astype(np.uint8), back, beyond=0)
        inside &= ~self._ignored
        seen = cv2.erode(inside, np.ones((5, 5), np.uint8), borderValue=(0,)) > 0
        return back, seen, differs(undone(self._before, back), self._after) & seen

    def _likely_turn(self) -> complex:
        before, after = (shrunk(each, _ROLL_AREA) for each in (self._before, self._after))
        changed = differs(before, after)  # a HUD would vote for no roll at all
        lines, spectrum = _lines(before), _spectrum(_lines(after) * changed[..., None])
        turns = [cmath.rect(1, math.radians(roll)) for roll in _ROLLS]
        return max(turns, key=lambda turn: _likeness(_turned(lines, turn), spectrum).max())

    def likely_motions(self, turn: complex) -> list[Similarity]:
        likeness = _likeness(_turned(_lines(self._before), turn), _spectrum(_lines(self._after)))
        return [Similarity(shift / self._scale, turn) for shift in _peaks(likeness)]

    @cached_property
    def far_motions(self) -> list[Similarity]:
        """The likeliest few, at any roll."""
        return self.likely_motions(self._likely_turn())[:_FEW]


def has_pattern(picture: Picture) -> bool:
    lines = _lines(picture.thumb)
    likeness = _likeness(lines, _spectrum(lines))
    middle, highest = len(likeness) // 2, likeness.max()
    own = slice(middle - _OWN_PEAK, middle + _OWN_PEAK + 1)
    likeness[own, own] = 0
    return bool(likeness.max() > _REPEATS * highest)


def best_of(trials: Sequence[Trial], expected: complex) -> tuple[Trial, list[Trial]]:
    """The nearest to the expected shift, unless one beats it. Also those that it does not beat,
    the nearest to it first.
    """
    best, *others = sorted(trials, key=lambda trial: abs(trial.motion.shift - expected))
    for trial in others:
        if trial.beats(best):
            best = trial
    rivals = [trial for trial in trials if trial is not best and not best.beats(trial)]
    return best, sorted(rivals, key=lambda trial: abs(trial.motion.shift - best.motion.shift))


def _lines(image: Pixels) -> NDArray[np.float32]:
    """Its fine detail, with a strong line worth no more than a clear one."""
    soft = image.astype(np.float32)
    return np.asarray(np.clip(soft - cv2.blur(soft, (7, 7)), -_CLEAR_LINE, _CLEAR_LINE))


def _turned(lines: NDArray[np.float32], turn: complex) -> NDArray[np.float32]:
    return undone(lines, Similarity(0j, 1 / turn), beyond=0)


def _reach(shape: Sequence[int]) -> int:
    return round(_REACH * min(shape[:2]))


def _padded(shape: Sequence[int]) -> list[int]:
    return [fft.next_fast_len(side + _reach(shape), real=True) for side in shape[:2]]


def _spectrum(lines: NDArray[np.float32]) -> NDArray[np.complex64]:
    return np.asarray(fft.rfft2(lines.transpose(2, 0, 1), _padded(lines.shape)))


def _likeness(lines: NDArray[np.float32], spectrum: NDArray[np.complex64]) -> NDArray[np.float32]:
    """For each shift within reach, with no shift in the middle."""
    sums = fft.irfft2((spectrum * _spectrum(lines).conj()).sum(axis=0), _padded(lines.shape))
    shifts = np.arange(-_reach(lines.shape), _reach(lines.shape) + 1)
    return np.asarray(sums[np.ix_(shifts, shifts)])


def _peaks(likeness: NDArray[np.float32]) -> list[complex]:
    highest_near = cv2.dilate(likeness, np.ones((3, 3), np.uint8))
    rows, columns = np.nonzero((likeness == highest_near) & (likeness > _PEAK * likeness.max()))
    order = np.argsort(-likeness[rows, columns])[:_MOST_PEAKS]
    middle = len(likeness) // 2
    return [complex(columns[index] - middle, middle - rows[index]) for index in order]
