"""The ways in which the picture can seem to shake, or to shake otherwise than it does."""

import numpy as np

from showcase.fit.measuring.camera_follow import MOVES
from showcase.fit.measuring.doubts import Cause
from showcase.fit.measuring.evidence import FAINT, STANDS_OUT, TICK, Evidence
from showcase.fit.measuring.motion import usual_step
from showcase.fit.measuring.swinging import jolts, rings
from showcase.fit.watching.consensus import Points

_ASIDE = 0.1  # of a stutter, which may seem to be across the travel
_WILD = 3.0  # a travel that bends by this many times the shake is hard to take out
_NEAR_A_TILE = 0.35  # a step of half a tile is as likely to have gone the other way
_STRAY = 0.35  # of a shake, by which a sprite that does not shake may leave a straight way
_LOOSE = 0.6  # the share of the corners that must agree on any shake
_FIRM = 0.72  # and on a faint one, or one in a wild travel
_MISFIT = 0.2  # the share of the picture's lines that may move in other ways


def mistake(evidence: Evidence, part: slice) -> Cause | None:
    """Why the tracker may have made it up."""
    weights = (jolts(evidence.shake[part]) ** 2).sum(axis=1)
    agreement = np.average(evidence.signs.agreements[part], weights=weights)
    misfit = np.average(evidence.signs.misfits[part], weights=weights)
    is_hard = np.abs(evidence.shake[part]).max() < FAINT or evidence.swerve(part) > _WILD
    if misfit > _MISFIT or agreement < (_FIRM if is_hard else _LOOSE):
        return Cause.LOOSE
    if _is_partly_unseen(evidence, part):
        return Cause.BARE
    if _may_have_slipped(evidence, part):
        return Cause.TILES
    return Cause.JUDDER if _stutters(evidence, part) else None


def _is_partly_unseen(evidence: Evidence, part: slice) -> bool:
    """Unless a sprite bears witness that it does not shake along the floor too."""
    if not evidence.signs.bare[part].any():
        return False
    places = evidence.signs.along_the_floor[part]
    strays = np.abs(places - np.linspace(places[0], places[-1], len(places))).max(axis=0)
    return not (strays < _STRAY * np.abs(evidence.shake[part]).max()).any()


def _may_have_slipped(evidence: Evidence, part: slice) -> bool:
    slips = evidence.signs.slips[part]

    def is_near_a_tile(steps: Points) -> bool:
        tiles = (steps[slips != 0] / slips[slips != 0]).real
        return not (np.abs(tiles) < _NEAR_A_TILE).all()

    # What is measured on the hero is never a tile off.
    steps, strides = jolts(evidence.following.travel)[part], jolts(evidence.following.way)[part]
    on_the_world = jolts(evidence.shake[part]) * ((steps == 0) | ~np.isclose(steps, strides))
    # And a slip would show as a leap in the way of any sprite through the world.
    ways = evidence.path[part, :2] @ (1, 1j) + evidence.signs.sprites[:, part]
    leaps = (np.append(0, jolts(np.diff(way))) for way in ways)
    return is_near_a_tile(on_the_world[:, :2] @ (1, 1j)) and all(map(is_near_a_tile, leaps))


def _stutters(evidence: Evidence, part: slice) -> bool:
    """It is all along the travel, and no more than an early or a late frame would make."""
    travel, lateness = evidence.steadied - evidence.shake, TICK
    leeway = STANDS_OUT * evidence.own_noise[part].min()
    if evidence.following.wobble[part].max() > MOVES:  # he is too lively to rule out a hitch
        travel, lateness = evidence.path - evidence.shake, max(usual_step(evidence.times), TICK)
        leeway = 2 * evidence.noise[part].max()
    pace = np.gradient(travel[:, :2] @ (1, 1j), evidence.times)[part]
    turned = evidence.shake[part, :2] @ (1, 1j) * np.exp(-1j * np.angle(pace))
    beyond = np.maximum(np.abs(turned.real) - np.abs(pace).max() * lateness, 0)
    rest = np.column_stack([beyond, turned.imag, evidence.shake[part, 2:]])
    leeway = max(leeway, _ASIDE * np.abs(turned).max())
    return bool(np.abs(rest).max() < leeway) and not rings(turned.real)
