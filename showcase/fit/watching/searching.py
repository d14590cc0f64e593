"""Search for the world's motion by its corners, from the likeliest guess to the furthest."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from showcase.fit.watching.consensus import FEWEST_POINTS, Similarity
from showcase.fit.watching.keys import SAME, WINDOW, Key, Match
from showcase.fit.watching.overlaying import Overlay, Trial, best_of
from showcase.fit.watching.pictures import Picture

_LEVELS = 4  # of the pyramid, which then reaches about a fifth of the picture in one frame
_ENOUGH = 0.8  # of the world's corners, to look no further
_SUDDEN = 0.5  # of them, lost in one frame
_AS_GOOD = 0.6  # of the votes of the best match
_BACKED = 0.5  # a world may be in this part of each side, if the whole picture backs its motion
_ACROSS = 0.7  # of the width, which a world spans and a boss does not
_OUTVOTES = 3
_CHANGED = 20  # levelled greys
_MOST_RIVALS = 2


def by_corners(key: Key, picture: Picture, overlay: Overlay) -> Match | None:
    if len(key.corners) < FEWEST_POINTS:
        return None
    # The second pass sees the frame turned and sized like the key, which flow cannot do.
    rough = _search(key, picture, overlay)
    match = rough and key.match(picture, rough.motion, 0, _BACKED)
    if not (rough and match):
        return None
    if match.is_still and key.kept_share(match) < _SUDDEN:
        return None  # a flash or a cut has taken the world, and left the HUD
    return match._replace(slip=rough.slip)


def _search(key: Key, picture: Picture, overlay: Overlay) -> Match | None:
    matches = []
    for guess, levels in _guesses(key, picture):
        if match := key.match(picture, guess, levels):
            matches.append(match)
            if (
                abs(match.motion.shift - guess.shift) < WINDOW / 2
                and key.kept_share(match) > _ENOUGH
            ):
                return _untiled(key, picture, overlay, matches) if key.has_pattern else match
    further = [_backed(key, picture, step, 1, matches) for step in overlay.far_motions]
    matches += filter(None, further)
    return _untiled(key, picture, overlay, matches) if matches else None


def _backed(
    key: Key, picture: Picture, step: Similarity, levels: int, known: list[Match]
) -> Match | None:
    """For a step that the whole picture suggests. A boss who moves in a still world is no match."""
    match = key.match(picture, step.after(key.motion), levels, _BACKED)
    still_votes = max((each.votes for each in known if each.is_still), default=0)
    if not match or match.is_still or match.votes > _OUTVOTES * still_votes:
        return match
    width = np.ptp(key.corners[match.members].real) / key.free.shape[1]
    return match if width > _ACROSS else None


def _guesses(key: Key, picture: Picture) -> Iterator[tuple[Similarity, int]]:
    """Each with the levels of the pyramid to search it with."""
    yield key.motion, 1
    yield key.motion._replace(shift=key.home), 1
    yield key.motion, _LEVELS
    # Fine detail, such as stars, is gone from a pyramid's top. A HUD is left out here.
    details = key.picture.detail, picture.detail
    changed = cv2.absdiff(*details) > _CHANGED
    (x, y), _ = cv2.phaseCorrelate(*(changed * (each - np.float32(128)) for each in details))
    if math.isfinite(x + y):
        yield key.motion._replace(shift=complex(x, -y)), 1


def _untiled(key: Key, picture: Picture, overlay: Overlay, matches: list[Match]) -> Match:
    """Of the motions that the corners agree on about as well, the one that fits the outlines."""
    # A search that falls short of the world finds the HUD.
    first = max(matches, key=lambda match: (not match.is_still, match.votes))
    known = [key.step_to(match.motion) for match in (first, *matches)]
    steps: list[Similarity] = []
    for step in known + overlay.likely_motions(known[0].turn):
        if all(abs(step.shift - other.shift) > SAME / picture.thumb_scale for other in steps):
            steps.append(step)
    trials = overlay.trials(steps, key.motion.apply(key.corners[first.members]))

    def borne_out(trial: Trial) -> Match | None:
        if trial.motion is known[0]:
            return first
        match = _backed(key, picture, trial.motion, 0, matches)
        return match if match and match.votes >= _AS_GOOD * first.votes else None

    while True:  # it ends with `first`, if not before
        best, rivals = best_of(trials, key.pace)
        if match := borne_out(best):
            others = filter(None, map(borne_out, rivals[:_MOST_RIVALS]))
            slips = (other.motion.shift - match.motion.shift for other in others)
            return match._replace(slip=next((slip for slip in slips if abs(slip) > SAME), 0j))
        trials = [trial for trial in trials if trial is not best]
