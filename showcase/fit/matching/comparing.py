"""Set a measured shake beside its preset, at the clip's own frames."""

import math
from dataclasses import dataclass, fields, replace
from statistics import median
from typing import Any

import numpy as np

from showcase.analysis.frequency import dominant_hz
from showcase.analysis.measures import MEASURE_ROWS, Measures, measure
from showcase.analysis.sampling import Floats
from showcase.fit.matching.layering import Match
from showcase.fit.measuring.motion import Motion
from showcase.fit.measuring.travel import loudness
from showcase.shake import Shaker
from showcase.shake.kinds import Random

_SEEDS = range(9)
_FEW_FRAMES = 6
_FRAMES_A_SWING = 2.9  # with fewer, the frames miss a swing's crests


@dataclass(frozen=True)
class Feel:
    shift: Measures
    roll: float  # the peak, in degrees
    zoom: float  # the peak
    angle: float | None  # of the line that it keeps to, in degrees from the level, if it has one
    size: float  # the RMS of all four channels, in pixels
    pace: float  # the RMS of their steps, over the size


@dataclass(frozen=True)
class Comparison:
    clip: Feel
    preset: Feel  # the median over seeds
    doubts: list[str]

    @property
    def rows(self) -> list[tuple[str, str, str]]:
        both = (self.clip, self.preset)
        cells = [(name, [figure(each.shift) for each in both]) for name, figure in MEASURE_ROWS]
        cells += [
            ("Direction", [_direction(each.angle) for each in both]),
            ("Roll", [f"{each.roll:.1f}°" for each in both]),
            ("Zoom", [f"{100 * each.zoom:.1f} %" for each in both]),
        ]
        return [(name, clip, preset) for name, (clip, preset) in cells]


def played(match: Match, times: Floats, seed: int) -> Floats:
    """The preset's offsets at those times of the clip."""
    ages = times - match.start
    shaker = Shaker({}, stages=())
    shaker.play(match.preset, seed=seed)
    steps = np.diff(np.maximum(ages, 0), prepend=0).tolist()
    offsets: Floats = np.array([shaker.update(step) for step in steps]) * (ages > -1e-9)[:, None]
    return offsets


def compare(shake: Motion, match: Match) -> Comparison:
    plays = [replace(shake, values=played(match, shake.times, seed)) for seed in _SEEDS]
    clip, preset = feel_of(shake), _median([feel_of(play) for play in plays])
    doubts = []
    if misses := _misses(clip, preset, _likeness_of_fades(shake, plays)):
        doubts.append(f"The fit is poor: the preset differs in {' and '.join(misses)}.")
    fps = 1 / shake.step
    strongest = max(match.preset.layers, key=lambda layer: np.max(layer.amplitude)).kind
    if isinstance(strongest, Random) and strongest.rate > 0.9 * fps:
        doubts.append(
            f"Each frame is in a new place, so {fps:.0f} fps is too low to tell the pace: "
            "the shake may be a smooth one that is faster."
        )
    elif (strongest.pace or 0) * _FRAMES_A_SWING > fps or len(shake.times) <= _FEW_FRAMES:
        doubts.append(
            f"{fps:.0f} fps is too low to tell the pace and the peak of so quick a shake."
        )
    return Comparison(clip, preset, doubts)


def feel_of(motion: Motion) -> Feel:
    even, pixels = motion.evenly(), motion.pixels
    roll, zoom = np.abs(motion.values[:, 2:]).max(axis=0).tolist()
    # Squaring a point doubles its angle, so that both ends of a line count as one.
    squares = (motion.values[:, :2] @ (1, 1j)) ** 2
    on_a_line = abs(squares.sum()) > 0.6 * np.abs(squares).sum()
    angle = math.degrees(np.angle(squares.sum())) / 2 if on_a_line else None
    size = math.sqrt((pixels**2).sum() / len(pixels))
    steps = math.sqrt((np.diff(pixels, axis=0) ** 2).sum() / len(pixels))
    shift = measure(even)
    if angle is not None and shift.dominant_hz is None:
        # A little noise across the line would hide the beat of a short shake.
        along = even.values[:, :2] @ (np.cos(np.radians(angle)), np.sin(np.radians(angle)))
        shift = replace(shift, dominant_hz=dominant_hz(np.outer(along, (1.0, 0.0)), even.fps))
    return Feel(shift, roll, zoom, angle, size, steps / (size or 1))


def _median(each: list[Any]) -> Any:
    """Of numbers, or field by field. It is None if most are."""
    known = [value for value in each if value is not None]
    if 2 * len(known) <= len(each):
        return None
    if isinstance(known[0], float):
        return median(known)
    names = [field.name for field in fields(known[0])]
    return type(known[0])(*(_median([getattr(value, name) for value in known]) for name in names))


def _likeness_of_fades(shake: Motion, plays: list[Motion]) -> float:
    def loud(motion: Motion) -> Floats:
        power: Floats = (loudness(motion.times, motion.pixels, 0.25) ** 2).sum(axis=1)
        return power

    own, theirs = np.sqrt(loud(shake)), np.sqrt(np.mean([loud(play) for play in plays], axis=0))
    return float(own @ theirs / (np.linalg.norm(own) * np.linalg.norm(theirs) + 1e-12))


def _misses(clip: Feel, preset: Feel, likeness_of_fades: float) -> list[str]:
    def off(own: float, theirs: float, share: float) -> bool:
        return abs(theirs - own) > share * own

    shifts = clip.shift.rms > 0.2 * clip.size
    checks = {
        "size": off(clip.size, preset.size, 0.25)
        or (shifts and off(clip.shift.peak, preset.shift.peak, 0.4)),
        "pace": off(clip.pace, preset.pace, 0.35),
        "how it rises and fades": likeness_of_fades < 0.93,
    }
    return [name for name, missed in checks.items() if missed]


def _direction(angle: float | None) -> str:
    if angle is None:
        return "all round"
    if abs(angle) < 10:
        return "sideways"
    return "up and down" if abs(angle) > 80 else f"{angle % 180:.0f}°"
