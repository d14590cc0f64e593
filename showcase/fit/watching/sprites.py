"""Follow the things that move by themselves near the middle. One of them may be the hero."""

from collections import deque
from typing import NamedTuple

import cv2
import numpy as np

from showcase.fit.watching.bodies import bodies
from showcase.fit.watching.consensus import Flags
from showcase.fit.watching.looks import Places, Sprite, sprite_of
from showcase.fit.watching.pictures import Picture, differs, undone
from showcase.fit.watching.tracking import Sighting

_MOST_SPRITES = 3  # at once
_MEMORY = 0.5  # seconds for which a new one is traced back, and a hidden one is waited for
_MOST_REMEMBERED = 40  # frames
_LOOK_EVERY = 0.06  # seconds between searches for new ones
_CHANGED = 0.3  # past this misfit, it has turned or changed its pose, and may be found anew
_SENIORITY = 0.33  # of the height: how much nearer the middle a second in sight counts as
_SAME_PLACE = 0.06  # of the height
_SAME_WAY = 0.0075  # and how much that may vary
_MOST_JOINED = 20  # of the latest sprites, any of which a new one may be


class _Search(NamedTuple):
    picture: Picture
    sighting: Sighting


class Sprites:
    def __init__(self) -> None:
        self._all: list[Places] = []
        self._followed: list[Sprite] = []
        self._recent: deque[Picture] = deque(maxlen=_MOST_REMEMBERED)
        self._searched: _Search | None = None

    @property
    def found(self) -> list[Places]:
        """One that changed its looks and was found anew is one sprite here."""
        joined: list[Places] = []
        for places in sorted(self._all, key=min):
            if not any(_extend(earlier, places) for earlier in joined[-_MOST_JOINED:]):
                joined.append(dict(places))
        return joined

    def track(self, picture: Picture) -> Flags:
        """Gives the pixels of the thumb that sprites cover, or did in the frame before."""
        self._recent.append(picture)
        while picture.time - self._recent[0].time > _MEMORY and len(self._recent) > 2:
            self._recent.popleft()
        self._followed = [each for each in self._followed if each.seen_at >= self._recent[0].time]
        covered = np.zeros(picture.thumb.shape[:2], np.uint8)
        for sprite in self._followed:
            sprite.cover(covered, sprite.seen_at)
            if sprite.find(picture, sprite.seen_at):
                sprite.cover(covered, picture.time)
        return np.asarray(cv2.dilate(covered, np.ones((3, 3), np.uint8)) > 0)

    def look_for_more(self, picture: Picture, sighting: Sighting) -> None:
        if self._searched and picture.time - self._searched.picture.time < _LOOK_EVERY:
            return
        last, self._searched = self._searched, _Search(picture, sighting)
        if not last or last.sighting.shot != sighting.shot:
            return
        back = last.sighting.pose.inverse().after(sighting.pose).scaled(picture.thumb_scale)
        known = np.zeros(picture.thumb.shape[:2], np.uint8)
        for sprite in self._followed:
            if sprite.misfit < _CHANGED:
                sprite.cover(known, picture.time)
        moved = differs(undone(last.picture.thumb, back), picture.thumb) & (known == 0)
        for body in bodies(picture.thumb, moved):
            if not known[body].any():
                self._add(sprite_of(picture, body))
                return

    def _add(self, sprite: Sprite) -> None:
        def rank(each: Sprite) -> float:
            """A hero is near the middle, and has been seen for a while, and lately."""
            known_for = min(each.seen_at - next(iter(each.places)), 2 * _MEMORY)
            unseen_for = sprite.seen_at - each.seen_at
            return abs(each.places[each.seen_at]) + unseen_for - _SENIORITY * known_for

        if len(self._followed) == _MOST_SPRITES:
            least = max(self._followed, key=rank)
            if rank(least) < rank(sprite):
                return
            self._followed = [each for each in self._followed if each is not least]
        known = sprite.seen_at
        for earlier in list(self._recent)[-2::-1]:
            if sprite.find(earlier, known):
                known = earlier.time
        sprite.places, sprite.misfit = dict(sorted(sprite.places.items())), 0
        self._followed.append(sprite)
        self._all.append(sprite.places)


def _extend(earlier: Places, later: Places) -> bool:
    """Add the later places to the earlier, if the two were seen together as one."""
    gaps = np.array([earlier[time] - place for time, place in later.items() if time in earlier])
    if len(gaps) < 2 or np.abs(gaps).mean() > _SAME_PLACE or gaps.std() > _SAME_WAY:
        return False
    last = next(reversed(earlier))
    earlier |= {time: place + gaps.mean() for time, place in later.items() if time > last}
    return True
