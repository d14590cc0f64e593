"""Follow the picture from frame to frame: corners, Lucas-Kanade flow, and a RANSAC similarity.

Each frame is matched with a key frame, not with the one before it, so errors do not add up.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from showcase.fit.measuring.consensus import (
    AGREES,
    FEWEST_POINTS,
    Consensus,
    Flags,
    Points,
    Similarity,
    world_motion,
)
from showcase.fit.measuring.frames import Frame, Pixels

_AREA = 640 * 360  # larger pictures are shrunk to this; hundreds of corners make up for it
_CELLS = 600  # corners are as far apart as the cells of a grid of this many
_WINDOW = 15
_LEVELS = 4  # of the pyramid, which then reaches about a fifth of the picture in one frame
_ENOUGH = 0.8  # of the world's corners, to look no further
_AS_GOOD = 0.85
_FAINTEST = 3.0  # grey levels; detail below this is not lifted, being mostly the codec's
_WEAKEST_CORNER = 4e-4
_UNLIKE = 0.7  # two patches that differ by this share of their contrast are not the same
_CHANGED = 20  # levelled greys
_LEAST_SHARE = 0.04  # of a key's corners. Fewer can agree by chance
_HOMING = 0.25
_WORN = 0.6  # a key is replaced when only this share of the world's corners is left
_FADED = 0.85  # or when it has only this share of the picture's detail
_SUDDEN = 0.5  # of the world's corners, lost in one frame
_LONGEST_FLASH = 0.5  # seconds


class Sighting(NamedTuple):
    shot: int  # a cut starts a new one
    pose: Similarity  # from this frame's pixels to those of the shot's first frame


class _Match(NamedTuple):
    world: Consensus  # its motion is from the key
    still: Flags  # the corners that stayed where they were
    is_still: bool  # so did the world, or nearly


@dataclass
class _Key:
    shot: int
    pose: Similarity
    picture: Pixels
    corners: Points
    trusted: Flags
    free: Pixels  # zero where this shot has shown a HUD
    seen_at: float  # when a frame last matched it
    motion: Similarity = Similarity()  # noqa: RUF009 (from the key to that frame)
    home: complex = 0j  # where that has shifted it lately, on average
    most_members: int = 0

    @cached_property
    def contrast(self) -> cv2.typing.MatLike:
        return np.asarray(cv2.blur(np.abs(self.picture - np.float32(128)), (_WINDOW, _WINDOW)))


class Tracker:
    def __init__(self, width: int, height: int) -> None:
        shrink = min((_AREA / (width * height)) ** 0.5, 1)
        self._width, self._height = round(width * shrink), round(height * shrink)
        self._scale = height / self._height
        self._size = complex(self._width, self._height)
        self._centre = (self._size - (1 + 1j)) / 2
        self._spacing = max((self._width * self._height / _CELLS) ** 0.5, min(_WINDOW, height / 10))
        self._keys: list[_Key] = []  # the shot, and after it one that may be only a flash
        self._shots = 0

    def see(self, frame: Frame) -> Sighting | None:
        """None for a frame with nothing to follow."""
        picture = self._levelled(frame.pixels)
        self._keys = [
            key
            for key in self._keys
            if key is self._keys[-1] or frame.time - key.seen_at < _LONGEST_FLASH
        ]
        for index, key in enumerate(self._keys):
            if pose := self._follow(key, picture, frame.time):
                self._keys[index:] = [self._renewed(key, pose, picture)]
                break
        else:
            self._shots += 1
            pose, free = Similarity(), np.ones_like(picture)
            corners = self._corners(picture, free)
            if len(corners) < FEWEST_POINTS:
                return None
            trusted = np.ones(len(corners), bool)
            key = _Key(self._shots, pose, picture, corners, trusted, free, frame.time)
            self._keys = [*self._keys[:1], key]
        return Sighting(key.shot, Similarity(pose.shift * self._scale, pose.turn))

    def _levelled(self, pixels: Pixels) -> Pixels:
        """Grey, and as bright and as sharp everywhere, so that a flash changes little."""
        grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
        small = cv2.resize(grey, (self._width, self._height), interpolation=cv2.INTER_AREA)
        soft = cv2.GaussianBlur(small.astype(np.float32), (5, 5), 0.8)
        detail = soft - cv2.blur(soft, (21, 21))
        contrast = cv2.blur(np.abs(detail), (21, 21)) + _FAINTEST
        return cast(Pixels, np.clip(128.5 + 48 * detail / contrast, 0, 255).astype(np.uint8))

    def _corners(self, picture: Pixels, free: Pixels) -> Points:
        strength = cv2.cornerMinEigenVal(picture, 5)
        mask = np.where(strength > _WEAKEST_CORNER, free, 0).astype(np.uint8)
        mask[:4] = mask[-4:] = mask[:, :4] = mask[:, -4:] = 0
        found = cv2.goodFeaturesToTrack(picture, 0, 0.01, self._spacing, None, mask, 5)
        return self._centred(np.empty((0, 2), np.float32) if found is None else found)

    def _follow(self, key: _Key, picture: Pixels, time: float) -> Similarity | None:
        # The second pass sees the frame turned and sized like the key, which flow cannot do.
        rough = self._search(key, picture)
        match = rough and self._match(key, picture, rough.world.motion, 0)
        if not match:
            return None
        (motion, members), still, is_still = match
        if members[key.trusted].sum() < _SUDDEN * key.trusted.sum() and is_still:
            return None  # a flash or a cut has taken the world, and left the HUD
        key.motion, key.trusted, key.seen_at = motion, members, time
        key.home += (motion.shift - key.home) * _HOMING
        key.most_members = max(key.most_members, members.sum())
        self._rule_out(key, still & (np.abs(motion.apply(key.corners) - key.corners) > 2))
        return key.pose.after(motion.inverse())

    def _search(self, key: _Key, picture: Pixels) -> _Match | None:
        matches = []
        for guess, levels in self._guesses(key, picture):
            if match := self._match(key, picture, guess, levels):
                motion, members = match.world
                near = abs(motion.shift - key.motion.shift) < _WINDOW / 2
                if near and members[key.trusted].sum() > _ENOUGH * key.trusted.sum():
                    return match
                matches.append(match)
        # A search that falls short of the world finds the HUD.
        matches = [match for match in matches if not match.is_still] or matches
        most = max((match.world.members.sum() for match in matches), default=0)
        # In a world of tiles, a match that is a tile off looks as good. A shake stays near home.
        good = (match for match in matches if match.world.members.sum() > _AS_GOOD * most)
        return min(good, key=lambda match: abs(match.world.motion.shift - key.home), default=None)

    def _guesses(self, key: _Key, picture: Pixels) -> Iterator[tuple[Similarity, int]]:
        """Each with the levels of the pyramid to search it with."""
        yield key.motion, 1
        yield key.motion._replace(shift=key.home), 1
        yield key.motion, _LEVELS
        # Fine detail, such as stars, is gone from a pyramid's top. A HUD is left out here.
        changed = cv2.absdiff(key.picture, picture) > _CHANGED
        before, after = (changed * (each - np.float32(128)) for each in (key.picture, picture))
        (x, y), _ = cv2.phaseCorrelate(before, after)
        if math.isfinite(x + y):
            yield key.motion._replace(shift=complex(x, -y)), 1

    def _renewed(self, key: _Key, pose: Similarity, picture: Pixels) -> _Key:
        """The key, or this frame in its place if the two have grown apart."""
        worn = key.trusted.sum() < _WORN * key.most_members
        faded_in = _detail(key.picture) < _FADED * _detail(picture)
        if not (worn or faded_in or abs(key.motion.shift) > self._height / 5):
            return key
        corners, seen = self._corners(picture, key.free), key.motion.apply(key.corners[key.trusted])
        if len(corners) < FEWEST_POINTS:
            return key
        trusted = np.abs(corners[:, None] - seen).min(axis=1, initial=np.inf) < self._spacing / 2
        home = key.home - key.motion.shift
        return _Key(key.shot, pose, picture, corners, trusted, key.free, key.seen_at, home=home)

    def _match(self, key: _Key, picture: Pixels, guess: Similarity, levels: int) -> _Match | None:
        start = self._in_image(key.corners)
        end, status, error = cv2.calcOpticalFlowPyrLK(
            key.picture, self._undone(picture, guess), start, start.copy(),
            winSize=(_WINDOW, _WINDOW), maxLevel=levels,
            criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 0.01),
        )  # fmt: skip
        after = guess.apply(self._centred(end))
        columns, rows = start.round().astype(int).T
        found = (status.ravel() == 1) & (error.ravel() < _UNLIKE * key.contrast[rows, columns])
        world = world_motion(key.corners[found], after[found], key.trusted[found], self._size)
        if not world or world.members.sum() < _LEAST_SHARE * len(key.corners):
            return None
        members = np.zeros_like(found)
        members[found] = world.members
        still = found & (np.abs(after - key.corners) < AGREES)
        moved = np.abs(world.motion.apply(key.corners[members]) - key.corners[members]).mean()
        return _Match(Consensus(world.motion, members), still, bool(moved < 2 * AGREES))

    def _rule_out(self, key: _Key, fixed: Flags) -> None:
        for x, y in self._in_image(key.corners[fixed]):
            cv2.circle(key.free, (round(x), round(y)), _WINDOW // 2, 0, cv2.FILLED)
        key.corners, key.trusted = key.corners[~fixed], key.trusted[~fixed]

    def _undone(self, picture: Pixels, motion: Similarity) -> Pixels:
        turn = motion.turn.conjugate()  # an image's y is down
        shift = motion.shift.conjugate() + self._centre * (1 - turn)
        matrix = np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        size, grey = (self._width, self._height), (128,)
        return cast(Pixels, cv2.warpAffine(picture, matrix, size, flags=flags, borderValue=grey))

    def _centred(self, pairs: cv2.typing.MatLike) -> Points:
        x, y = pairs.reshape(-1, 2).astype(np.float64).T
        return (x + 1j * y - self._centre).conj()

    def _in_image(self, points: Points) -> NDArray[np.float32]:
        places = points.conj() + self._centre
        return np.column_stack([places.real, places.imag]).astype(np.float32)


def _detail(picture: Pixels) -> float:
    return float(picture[::4, ::4].std())
