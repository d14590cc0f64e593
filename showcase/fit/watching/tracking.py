"""Follow the world from frame to frame, by its corners or else by its outlines."""

import math
from typing import NamedTuple

import numpy as np

from showcase.fit.watching.consensus import FEWEST_POINTS, Flags, Similarity
from showcase.fit.watching.keys import Key
from showcase.fit.watching.outlines import Outlines
from showcase.fit.watching.overlaying import Overlay
from showcase.fit.watching.pictures import Picture, edges, in_the_middle
from showcase.fit.watching.searching import by_corners

_PUZZLING = 0.1  # of the lines. If corners leave more unexplained, they may be only a HUD's
_FEW = 16  # corners, which may agree on a false roll or zoom
_AS_WELL = 0.01  # of the lines
_LONGEST_FLASH = 0.5  # seconds


class Sighting(NamedTuple):
    shot: int  # a cut starts a new one
    pose: Similarity  # from this frame's pixels to those of the shot's first frame
    slip: complex = 0j  # a shift by which it could as well be off, as by a tile
    agreement: float = 1.0  # the share of what was followed that has this motion
    misfit: float = 0.0  # the share of the picture's lines that it does not explain
    bare: complex = 0j  # a way along which no motion would show, as along a plain floor

    def scaled(self, scale: float) -> "Sighting":
        return self._replace(pose=self.pose.scaled(scale), slip=self.slip * scale)


class Tracker:
    def __init__(self) -> None:
        self._keys: list[Key] = []  # the shot, and after it one that may be only a flash
        self._shots = 0

    def see(self, picture: Picture, sprites: Flags) -> Sighting | None:
        """None for a blank frame. `sprites` are the pixels of its thumb that are not the world."""
        self._keys = [
            key
            for key in self._keys
            if key is self._keys[-1] or picture.time - key.last.time < _LONGEST_FLASH
        ]
        for index, key in enumerate(self._keys):
            if followed := _track(key, picture, sprites):
                sighting, next_key = followed
                self._keys[index:] = [next_key]
                return sighting
        key = Key.of(picture, self._shots + 1, Similarity(), np.ones_like(picture.detail))
        if len(key.corners) < FEWEST_POINTS and not edges(picture.thumb).any():
            return None
        self._shots, self._keys = key.shot, [*self._keys[:1], key]
        return Sighting(key.shot, key.pose)


def _track(key: Key, picture: Picture, sprites: Flags) -> tuple[Sighting, Key] | None:
    overlay = Overlay(key.last, picture, sprites)
    match = by_corners(key, picture, overlay)
    misfit = overlay.misfit(key.step_to(match.motion)) if match else math.inf
    is_weak = match and not match.slip and match.votes < _FEW
    may_be_hud = not match or in_the_middle(key.corners[match.members], picture).sum() < _FEW
    if is_weak or (may_be_hud and misfit > _PUZZLING):
        outlines = Outlines(key.last.colour, picture.colour, sprites)
        outlined = outlines.best([Similarity(), *overlay.far_motions])
        to_beat = misfit + _AS_WELL if is_weak else misfit / 2
        if outlined and (own_misfit := overlay.misfit(outlined.motion)) < to_beat:
            pose = key.pose_at(outlined.motion.after(key.motion))
            sighting = Sighting(key.shot, pose, 0j, outlined.agreement, own_misfit, outlined.bare)
            return sighting, Key.of(picture, key.shot, pose, key.free)
    if not match:
        return None
    sighting = Sighting(key.shot, key.pose_at(match.motion), match.slip, match.agreement, misfit)
    return sighting, key.advanced(picture, match)
