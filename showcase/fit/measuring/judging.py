"""Say of the motion that is left when the travel is out: a shake, no shake, or cannot tell.

There are two ways to be a shake. It trembles: the world and the hero are both jolted to and fro.
Or it is plain: one swing or a slow one, but clean, and where nothing else could have made it.
"""

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.fit.measuring.doubts import Cause
from showcase.fit.measuring.evidence import FAINT, QUICK, STANDS_OUT, Evidence
from showcase.fit.measuring.mistakes import mistake
from showcase.fit.measuring.motion import usual_step
from showcase.fit.measuring.swinging import swings, tremor
from showcase.fit.watching.consensus import Flags

_ALONE = 8.0  # times the noise, for a shake that only a single frame shows
_CLEAR = 8.0  # pixels by which its steps rise and fall, for a tremor that may not be passed over
_PURE = 0.7  # the share of a shake that must be quick. The rest may be a swerve
_NOISY = 0.35  # the noise, as a share of a shake, at which its size is not known
_QUIET = 0.2  # and below which a plain one is believed
_SURE_PEAK = 0.6  # of its peak, which must stand out from the noise
_HOP = 25  # pixels. A slow swing that is larger may be a hero's hop
_NEARBY = 1.5  # seconds on each side
_RESTLESS = 100  # pixels a second by which the camera's pace changes nearby
_GUESSED = 0.1  # of its peak, for a plain one
_STEADY_SIGHT = 1.0  # seconds. What is seen for less may be a shot or a spark
_UNFOLLOWED = 0.6  # of the picture's lines. If more are unexplained, the frame was not followed


def verdict_on(evidence: Evidence, part: slice) -> bool | Cause:
    """Whether that part of `shake` is one, or why that cannot be told."""
    sizes, noise = np.abs(evidence.shake[part]), evidence.noise[part]
    large = sizes > np.maximum(STANDS_OUT * noise, evidence.smallest)
    huge = sizes > np.maximum(_ALONE * noise, 2 * evidence.smallest)
    if large.any(axis=1).sum() < 2 and not huge.any():
        return False
    noisiness = np.linalg.norm(noise[sizes > noise]) / np.linalg.norm(sizes)
    trembles, is_pure = (large & evidence.trembles[part]).any(), evidence.purity(part) > _PURE
    is_plain = noisiness < _QUIET and _is_plain(evidence, part) and not _is_guessed(evidence, part)
    if is_plain and not is_pure and _may_be_travel(evidence, part):
        if not evidence.following.known[part].all():
            return Cause.SWERVES
        is_plain = False
    if not (trembles or is_plain):
        return False
    if cause := mistake(evidence, part):
        return cause
    is_clean = is_plain or (is_pure and noisiness < _NOISY)
    has_sure_peak = sizes[large].max() > _SURE_PEAK * sizes.max()
    return True if is_clean and has_sure_peak else Cause.SWERVES


def suspects(evidence: Evidence) -> dict[Cause, Flags]:
    """The frames that look shaken, whether or not a shake could be measured in them."""
    steps = evidence.shared_tremor * usual_step(evidence.times)
    clear = (evidence.trembles & (steps > max(_CLEAR, 3 * evidence.smallest))).any(axis=1)
    tiled = evidence.signs.slips != 0
    return {
        Cause.SWERVES: clear & ~tiled,
        Cause.TILES: clear & tiled,
        Cause.LOOSE: evidence.signs.misfits > _UNFOLLOWED,
        Cause.BARE: _rattling(evidence),
    }


def _rattling(evidence: Evidence) -> Flags:
    """The frames in which a sprite trembles along a floor that cannot show it."""
    rattles, step = np.zeros(len(evidence.times), bool), usual_step(evidence.times)
    if evidence.signs.bare.any():
        for places in evidence.signs.along_the_floor.T:
            if np.isfinite(places).sum() * step > _STEADY_SIGHT:
                rattles |= tremor(np.diff(places)[:, None], step)[:, 0] > FAINT
    return np.where(evidence.signs.bare != 0, rattles, False)


def _line(evidence: Evidence, part: slice) -> Floats:
    line: Floats = np.linalg.svd(evidence.shake[part], full_matrices=False)[2][0]
    return line


def _is_plain(evidence: Evidence, part: slice) -> bool:
    """It swings, on a steady travel, and it is not the hero alone who does."""
    world, hero = (
        np.abs(np.diff(each[part] @ _line(evidence, part), 2)).sum()
        for each in (evidence.path, evidence.following.way)
    )
    if evidence.swerve(part) > 1 or hero >= world:
        return False
    return swings(evidence.times, evidence.steadied, evidence.shake, part)


def _is_guessed(evidence: Evidence, part: slice) -> bool:
    line = np.abs(_line(evidence, part))
    guesswork, size = evidence.following.guesswork[part] @ line, np.abs(evidence.shake[part]) @ line
    return bool(guesswork.max() > _GUESSED * size.max())


def _may_be_travel(evidence: Evidence, part: slice) -> bool:
    """A camera that leaps about, or follows a hop, leaves slow swings too."""
    line = _line(evidence, part) * (1, 1, 0, 0)
    peak = np.abs(evidence.shake[part] @ line).max()
    start, end = evidence.times[part][[0, -1]]
    near = (evidence.times > start - _NEARBY) & (evidence.times < end + _NEARBY)
    change = np.ptp(evidence.paces(evidence.speeds(evidence.steadied))[near] @ line)
    return bool(peak > _HOP or change > max(QUICK * peak, _RESTLESS))
