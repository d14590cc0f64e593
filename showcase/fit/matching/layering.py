"""Choose a preset's layers: the waves that stand out, and noise for what they leave."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from showcase.fit.matching.beats import beat_parts
from showcase.fit.matching.noise import noise_parts
from showcase.fit.matching.parts import Part, Target
from showcase.fit.matching.rounding import round_time
from showcase.fit.matching.waves import Wave, best_wave, refit, with_wobble
from showcase.fit.measuring.motion import Motion
from showcase.fit.measuring.travel import loudness
from showcase.shake import Preset

MOST_LAYERS = 3

_FELT = 0.035  # a share of the energy, or of the steps' energy, that is worth a layer
_UNFELT_DELAY = 0.015  # seconds
_CALM = 0.2  # seconds
_NOISE = 0.2  # the RMS, in pixels, that may be the tracker's own


class Match(NamedTuple):
    preset: Preset
    start: float  # when it is played, in the clip's time


def match(shake: Motion, tick: Callable[[], None] = lambda: None) -> Match:
    """`shake` is of a view 720 high."""
    loud = np.linalg.norm(loudness(shake.times, shake.pixels, 0.2), axis=1)
    goes_on = shake.cut_short and bool(loud[-1] > 0.3 * loud.max())
    # Calm frames on each side keep a swing from being put where none was seen.
    calm = shake.step * np.arange(1, math.ceil(_CALM / shake.step) + 1)
    before = calm[::-1] if shake.sizes[0] < 0.05 * shake.sizes.max() else calm[:0]
    after = calm[: 0 if shake.cut_short else len(calm) // 2]
    times = np.concatenate([shake.times[0] - before, shake.times, shake.times[-1] + after])
    origin, pixels = times[0], np.pad(shake.pixels, ((len(before), len(after)), (0, 0)))
    whole = Target(times - origin, pixels, goes_on, tick)
    parts = _parts(whole)
    first, layers = min(part.start for part in parts), []
    for start, layer in parts:
        felt = start - first > _UNFELT_DELAY and not whole.is_steady
        layers.append(
            layer.model_copy(update={"delay": round_time(start - first) if felt else 0.0})
        )
    return Match(Preset(layers=tuple(layers)), float(origin + first))


def _parts(whole: Target) -> list[Part]:
    first = best_wave(whole)
    if _left(whole, first).energy > 0.25 * whole.energy and (beat := beat_parts(whole)):
        return beat
    if not _stands_out(first, whole, 0.45):
        pair = _two_waves(first, whole)
        if pair and _left(whole, *pair).energy < 0.04 * whole.energy and whole.shaken_frames > 16:
            return [wave.part() for wave in pair]  # a circle, or a pace of its own for each axis
        return noise_parts(whole, MOST_LAYERS, alone=True)
    wobbling, strayed = with_wobble(first, whole)
    waves, left = [wobbling], _left(whole, first).less(strayed)
    if _is_felt(_left(whole, first), whole) and (pair := _two_waves(first, whole)):
        rest = _left(whole, *pair)
        if rest.energy < min(0.2 * left.energy, 0.02 * whole.energy) and _stands_out(
            pair[1], _left(whole, pair[0]), 0.75
        ):
            waves, left = list(pair), rest
    parts = [wave.part() for wave in waves]
    if _is_felt(left, whole) and not _is_misfit(left, first, whole):
        noises = noise_parts(left, MOST_LAYERS - len(parts), alone=False)
        # A rattle under a blow is lost in the blow's first swing, and did not come before it.
        start = min(part.start for part in parts)
        parts += [n._replace(start=start) if -0.1 < n.start - start < 0.06 else n for n in noises]
    return parts


def _left(whole: Target, *waves: Wave) -> Target:
    return whole.less(np.sum([wave.pixels(whole.times) for wave in waves], axis=0))


def _two_waves(first: Wave, whole: Target) -> tuple[Wave, Wave] | None:
    left = _left(whole, first)
    second = best_wave(left)
    if _left(left, second).energy > 0.55 * left.energy:
        return None
    for _ in range(3):
        first = refit(first, _left(whole, second))
        second = refit(second, _left(whole, first))
    return first, second


def _stands_out(wave: Wave, target: Target, least: float) -> bool:
    """It explains that share of the target, and more if the frames are so few that noise would."""
    swing = wave.swing(target.times)
    frames = float((swing @ swing) ** 2 / ((swing**4).sum() + 1e-30))
    power, left = ((each.pixels**2).sum(axis=0) for each in (target, _left(target, wave)))
    if ((left < 0.04 * power) & (power > 0.2 * power.sum())).any():
        return True  # noise hides it in x and y, but not in its roll
    explained = 1 - left.sum() / power.sum()
    cycles = frames * target.step * (wave.part().layer.kind.pace or 0)
    chance = least + (0.8 - least) * 2 / max(frames, 2)
    return bool(explained > min(chance, least / 3 + 4 / max(cycles, 1)))


def _is_misfit(left: Target, wave: Wave, whole: Target) -> bool:
    """A little that is left along the wave's own line is its shape's fault, and no rattle."""
    along = left.pixels @ wave.line / np.linalg.norm(wave.line)
    return bool(left.energy < 0.05 * whole.energy and along @ along > 0.9 * left.energy)


def _is_felt(left: Target, whole: Target) -> bool:
    power, total = (left.pixels**2).sum(axis=0), (whole.pixels**2).sum(axis=0)
    if power.max() < _NOISE**2 * whole.shaken_frames:
        return False
    steps, all_steps = ((np.diff(each.pixels, axis=0) ** 2).sum() for each in (left, whole))
    # A tilt or a pulse is felt on its own, however large the shift is.
    twists = (power[2:] > 0.5 * total[2:]) & (power[2:] > 0.1 * _FELT * total.sum())
    return bool(power.sum() > _FELT * total.sum() or steps > 2 * _FELT * all_steps or twists.any())
