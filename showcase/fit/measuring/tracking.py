"""Follow the picture from frame to frame: corners, Lucas-Kanade flow, and a RANSAC similarity.

Each frame is matched with a key frame, not with the one before it, so errors do not add up.
"""

from dataclasses import dataclass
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
_CORNERS = 300
_WINDOW = 15
_LEVELS = 4  # of the pyramid, which reaches about a fifth of the picture in one frame
_FAINTEST = 3.0  # grey levels; detail below this is not lifted, being mostly the codec's
_WEAKEST_CORNER = 4e-4
_UNLIKE = 22.0  # the mean difference, in levelled greys, of two patches that are not the same
_LEAST_SHARE = 0.1  # of a key's corners. Fewer can agree by chance, or be a HUD across a cut
_WORN = 0.6  # a key is replaced when only this share of the world's corners is left
_FADED = 0.85  # or when it has only this share of the picture's detail
_SUDDEN = 0.5  # of the world's corners, lost in one frame
_LONGEST_FLASH = 0.5  # seconds


class Sighting(NamedTuple):
    shot: int  # a cut starts a new one
    pose: Similarity  # from this frame's pixels to those of the shot's first frame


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
    most_members: int = 0


class Tracker:
    def __init__(self, width: int, height: int) -> None:
        shrink = min((_AREA / (width * height)) ** 0.5, 1)
        self._width, self._height = round(width * shrink), round(height * shrink)
        self._scale = height / self._height
        self._size = complex(self._width, self._height)
        self._centre = (self._size - (1 + 1j)) / 2
        self._spacing = (self._width * self._height / _CORNERS) ** 0.5 * 0.7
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
        found = cv2.goodFeaturesToTrack(picture, _CORNERS, 0.01, self._spacing, None, mask, 5)
        return self._centred(np.empty((0, 2), np.float32) if found is None else found)

    def _follow(self, key: _Key, picture: Pixels, time: float) -> Similarity | None:
        # The second pass sees the frame turned and sized like the key, which flow cannot do.
        rough = self._match(key, picture, key.motion, _LEVELS)
        match = rough and self._match(key, picture, rough[0].motion, 0)
        if not match:
            return None
        (motion, members), still = match
        if members.sum() < _SUDDEN * key.trusted.sum() and still[members].mean() > 0.5:
            return None  # a flash or a cut has taken the world, and left the HUD
        key.motion, key.trusted, key.seen_at = motion, members, time
        key.most_members = max(key.most_members, members.sum())
        self._rule_out(key, still & (np.abs(motion.apply(key.corners) - key.corners) > 2))
        return key.pose.after(motion.inverse())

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
        return _Key(key.shot, pose, picture, corners, trusted, key.free, key.seen_at)

    def _match(
        self, key: _Key, picture: Pixels, guess: Similarity, levels: int
    ) -> tuple[Consensus, Flags] | None:
        """The world's motion from the key, and the corners that stayed where they were."""
        start = self._in_image(key.corners)
        end, status, error = cv2.calcOpticalFlowPyrLK(
            key.picture, self._undone(picture, guess), start, start.copy(),
            winSize=(_WINDOW, _WINDOW), maxLevel=levels,
            criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 0.01),
        )  # fmt: skip
        after = guess.apply(self._centred(end))
        found = (status.ravel() == 1) & (error.ravel() < _UNLIKE)
        world = world_motion(key.corners[found], after[found], key.trusted[found], self._size)
        if not world or world.members.sum() < _LEAST_SHARE * len(key.corners):
            return None
        members = np.zeros_like(found)
        members[found] = world.members
        return Consensus(world.motion, members), found & (np.abs(after - key.corners) < AGREES)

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
