"""Match a frame with a key frame: corners, Lucas-Kanade flow, and a RANSAC similarity.

The key is kept for as long as it serves, so errors do not add up from frame to frame.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from showcase.fit.reading.frames import Pixels
from showcase.fit.watching.consensus import (
    AGREES,
    FEWEST_POINTS,
    Flags,
    Points,
    Similarity,
    world_motion,
)
from showcase.fit.watching.overlaying import has_pattern
from showcase.fit.watching.pictures import Picture, centred, in_image, size_of, undone

WINDOW = 15  # pixels around a corner
SAME = 2.0  # pixels within which two motions are one

_CELLS = 600  # corners are as far apart as the cells of a grid of this many
_WEAKEST_CORNER = 4e-4
_UNLIKE = 0.7  # two patches that differ by this share of their contrast are not the same
_LEAST_SHARE = 0.04  # of a key's corners. Fewer can agree by chance
_NEARLY = 1.0  # pixels within which a corner counts as agreeing, though it is left out
_SETTLING = 0.25  # of the way to the latest frame, for the home and the pace
_WORN = 0.6  # a key is replaced when only this share of the world's corners is left
_FADED = 0.85  # or when it has only this share of the picture's detail
_FAR = 0.2  # or when the picture has moved by this share of its height


class Match(NamedTuple):
    motion: Similarity  # of the world, from the key
    members: Flags  # the corners that have it
    still: Flags  # those that stayed where they were
    is_still: bool  # so did the world, or nearly
    agreement: float  # the share of the corners that were found that have it, less a HUD's
    slip: complex = 0j  # a shift by which it could as well be off, as by a tile

    @property
    def votes(self) -> int:
        return int(self.members.sum())


@dataclass
class Key:
    shot: int
    pose: Similarity  # from its pixels to those of the shot's first frame
    picture: Picture
    corners: Points
    trusted: Flags  # those that were the world's in the latest frame
    free: Pixels  # zero where this shot has shown a HUD
    last: Picture  # the latest frame that matched it
    motion: Similarity = Similarity()  # noqa: RUF009 (from the key to that frame)
    home: complex = 0j  # where that has shifted it lately, on average
    pace: complex = 0j  # the shift from frame to frame, on average, while it was sure
    most_votes: int = 0

    @classmethod
    def of(cls, picture: Picture, shot: int, pose: Similarity, free: Pixels) -> "Key":
        corners = _corners(picture.detail, free)
        return cls(shot, pose, picture, corners, np.ones(len(corners), bool), free, picture)

    @cached_property
    def has_pattern(self) -> bool:
        return has_pattern(self.picture)

    @cached_property
    def _contrast(self) -> cv2.typing.MatLike:
        strength = np.abs(self.picture.detail - np.float32(128))
        return np.asarray(cv2.blur(strength, (WINDOW, WINDOW)))

    def step_to(self, motion: Similarity) -> Similarity:
        """From the latest frame to one with that motion."""
        return motion.after(self.motion.inverse())

    def pose_at(self, motion: Similarity) -> Similarity:
        return self.pose.after(motion.inverse())

    def kept_share(self, match: Match) -> float:
        """Of the corners that were the world's."""
        return float(match.members[self.trusted].sum() / max(self.trusted.sum(), 1))

    def match(
        self, picture: Picture, guess: Similarity, levels: int, part: float = 1
    ) -> Match | None:
        """`levels` are those of the pyramid. The world may be in just that `part` of each side."""
        detail, corners = picture.detail, self.corners
        start = in_image(corners, detail)
        end, status, error = cv2.calcOpticalFlowPyrLK(
            self.picture.detail, undone(detail, guess), start, start.copy(),
            winSize=(WINDOW, WINDOW), maxLevel=levels,
            criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 0.01),
        )  # fmt: skip
        after = guess.apply(centred(end, detail))
        columns, rows = start.round().astype(int).T
        found = (status.ravel() == 1) & (error.ravel() < _UNLIKE * self._contrast[rows, columns])
        size = part * size_of(detail)
        world = world_motion(corners[found], after[found], self.trusted[found], size)
        if not world or world.members.sum() < _LEAST_SHARE * len(corners):
            return None
        members, moved = np.zeros_like(found), world.motion.apply(corners)
        members[found] = world.members
        still = found & (np.abs(after - corners) < AGREES)
        is_still = np.abs(moved - corners)[members].mean() < 2 * AGREES
        near = members | (found & (np.abs(moved - after) < _NEARLY))
        agreement = near.sum() / (near | (found & ~still)).sum()
        return Match(world.motion, members, still, bool(is_still), float(agreement))

    def advanced(self, picture: Picture, match: Match) -> "Key":
        """Takes in that frame. Gives this key, or the frame's own if the two have grown apart."""
        self.pace += (
            (0 if match.slip else self.step_to(match.motion).shift) - self.pace
        ) * _SETTLING
        self.home += (match.motion.shift - self.home) * _SETTLING
        self.motion, self.trusted, self.last = match.motion, match.members, picture
        self.most_votes = max(self.most_votes, match.votes)
        self._rule_out(
            match.still & (np.abs(self.motion.apply(self.corners) - self.corners) > SAME)
        )
        worn = self.trusted.sum() < _WORN * self.most_votes
        faded_in = _richness(self.picture.detail) < _FADED * _richness(picture.detail)
        is_far = abs(self.motion.shift) > _FAR * len(picture.detail)
        return self._renewed() if worn or faded_in or is_far else self

    def _rule_out(self, fixed: Flags) -> None:
        for x, y in in_image(self.corners[fixed], self.free):
            cv2.circle(self.free, (round(x), round(y)), WINDOW // 2, 0, cv2.FILLED)
        self.corners, self.trusted = self.corners[~fixed], self.trusted[~fixed]

    def _renewed(self) -> "Key":
        key = Key.of(self.last, self.shot, self.pose_at(self.motion), self.free)
        if len(key.corners) < FEWEST_POINTS:
            return self
        seen = self.motion.apply(self.corners[self.trusted])
        apart = np.abs(key.corners[:, None] - seen).min(axis=1, initial=np.inf)
        trusted = apart < _spacing(self.last.detail) / 2
        return replace(key, trusted=trusted, home=self.home - self.motion.shift, pace=self.pace)


def _spacing(detail: Pixels) -> float:
    return max(math.sqrt(detail.size / _CELLS), min(WINDOW, len(detail) / 10))


def _corners(detail: Pixels, free: Pixels) -> Points:
    strength = cv2.cornerMinEigenVal(detail, 5)
    mask = np.where(strength > _WEAKEST_CORNER, free, 0).astype(np.uint8)
    mask[:4] = mask[-4:] = mask[:, :4] = mask[:, -4:] = 0
    found = cv2.goodFeaturesToTrack(detail, 0, 0.01, _spacing(detail), None, mask, 5)
    return centred(np.empty((0, 2), np.float32) if found is None else found, detail)


def _richness(detail: Pixels) -> float:
    return float(detail[::4, ::4].std())
