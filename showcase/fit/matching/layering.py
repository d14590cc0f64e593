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

_UNFELT_DELAY = 0.015  # seconds
_CALM = 0.2  # seconds of it that are put around a shake, and over which its loudness is taken
_AT_REST = 0.05  # of the peak: a first frame below this is before the shake
_STILL_LOUD = 0.3  # of the loudest: a last frame above this is not its end

# Shares of a motion's energy.
_FELT = 0.035  # is worth a layer
_FELT_IN_STEPS = 0.07  # and so is this much of the energy of its steps
_FELT_TWIST = 0.0035  # or this much in roll or zoom, if it is
_MOST_OF_A_TWIST = 0.5  # this much of that channel
_MAIN_WAVE = 0.45  # the least that a wave must explain, to be the first layer
_SECOND_WAVE = 0.75  # and of what that leaves, to be the second
_WORTH_REFITTING = 0.45  # a second wave that explains less is not tried further
_FEW_FRAMES_FIT = 0.8  # a wave explains this much of any two frames
_WHOLLY = 0.04  # what may be left of a motion or a channel that is wholly explained
_MAIN_CHANNEL = 0.2
_MAY_BE_A_BEAT = 0.25  # if the best wave leaves more than this
_PAIR_LEAVES = 0.02  # at most, to take the place of a wave with a wobble
_PAIR_IS_BETTER = 0.2  # and at most this much of what that wave leaves
_MISFIT = 0.05  # what a wave of nearly the right shape leaves
_ALONG_THE_LINE = 0.9  # and how much of that is on its own line

_FEWEST_FOR_A_CHANNEL = 9  # frames. A wave fits any fewer in one channel
_FEWEST_FOR_A_PAIR = 17  # frames. Two waves fit any fewer
_CHANCE_CYCLES = 4  # a noise keeps step with some wave for about this many
_LONG_WAVE = 1 / 3  # of the usual least share, for a wave of very many cycles
_UNDER_THE_BLOW = (-0.1, 0.06)  # seconds from a blow in which a rattle's start cannot be seen
_NOISE = 0.2  # the RMS, in pixels, that may be the tracker's own
_REFITS = 3


class Match(NamedTuple):
    preset: Preset
    start: float  # when it is played, in the clip's time


def match(shake: Motion, slowest: float, tick: Callable[[], None] = lambda: None) -> Match:
    """`shake` is of a view 720 high. No layer has fewer hertz than `slowest`."""
    loud = np.linalg.norm(loudness(shake.times, shake.pixels, _CALM), axis=1)
    goes_on = shake.cut_short and bool(loud[-1] > _STILL_LOUD * loud.max())
    # Calm frames on each side keep a swing from being put where none was seen.
    calm = shake.step * np.arange(1, math.ceil(_CALM / shake.step) + 1)
    before = calm[::-1] if shake.sizes[0] < _AT_REST * shake.sizes.max() else calm[:0]
    after = calm[: 0 if shake.cut_short else len(calm) // 2]
    times = np.concatenate([shake.times[0] - before, shake.times, shake.times[-1] + after])
    origin, pixels = times[0], np.pad(shake.pixels, ((len(before), len(after)), (0, 0)))
    whole = Target(times - origin, pixels, goes_on, slowest, float(shake.sizes.max()), tick)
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
    if _left(whole, first).energy > _MAY_BE_A_BEAT * whole.energy and (beat := beat_parts(whole)):
        return beat
    if not _stands_out(first, whole, _MAIN_WAVE):
        pair = _two_waves(first, whole)
        has_frames = whole.shaken_frames >= _FEWEST_FOR_A_PAIR
        if pair and has_frames and _left(whole, *pair).energy < _WHOLLY * whole.energy:
            return [wave.part() for wave in pair]  # a circle, or a pace of its own for each axis
        return noise_parts(whole, MOST_LAYERS, alone=True)
    wobbling, strayed = with_wobble(first, whole)
    waves, left = [wobbling], _left(whole, first).less(strayed)
    if _is_felt(_left(whole, first), whole) and (pair := _two_waves(first, whole)):
        rest = _left(whole, *pair)
        is_better = rest.energy < min(_PAIR_IS_BETTER * left.energy, _PAIR_LEAVES * whole.energy)
        if is_better and _stands_out(pair[1], _left(whole, pair[0]), _SECOND_WAVE):
            waves, left = list(pair), rest
    parts = [wave.part() for wave in waves]
    if _is_felt(left, whole) and not _is_misfit(left, first, whole):
        noises = noise_parts(left, MOST_LAYERS - len(parts), alone=False)
        # A rattle under a blow is lost in the blow's first swing, and did not come before it.
        start = min(part.start for part in parts)
        earliest, latest = _UNDER_THE_BLOW
        for noise in noises:
            is_hidden = earliest < noise.start - start < latest
            parts.append(noise._replace(start=start) if is_hidden else noise)
    return parts


def _left(whole: Target, *waves: Wave) -> Target:
    return whole.less(np.sum([wave.pixels(whole.times) for wave in waves], axis=0))


def _two_waves(first: Wave, whole: Target) -> tuple[Wave, Wave] | None:
    left = _left(whole, first)
    second = best_wave(left)
    if _left(left, second).energy > (1 - _WORTH_REFITTING) * left.energy:
        return None
    for _ in range(_REFITS):
        first = refit(first, _left(whole, second))
        second = refit(second, _left(whole, first))
    return first, second


def _stands_out(wave: Wave, target: Target, least: float) -> bool:
    """It explains that share of the target, and more if the frames are so few that noise would."""
    swing = wave.swing(target.times)
    frames = float((swing @ swing) ** 2 / ((swing**4).sum() + 1e-30))
    power, left = ((each.pixels**2).sum(axis=0) for each in (target, _left(target, wave)))
    has_a_channel = ((left < _WHOLLY * power) & (power > _MAIN_CHANNEL * power.sum())).any()
    if has_a_channel and target.shaken_frames >= _FEWEST_FOR_A_CHANNEL:
        return True  # noise hides it in x and y, but not in its roll
    explained = 1 - left.sum() / power.sum()
    cycles = frames * target.step * (wave.part().layer.kind.pace or 0)
    chance = least + (_FEW_FRAMES_FIT - least) * 2 / max(frames, 2)
    return bool(explained > min(chance, _LONG_WAVE * least + _CHANCE_CYCLES / max(cycles, 1)))


def _is_misfit(left: Target, wave: Wave, whole: Target) -> bool:
    """A little that is left along the wave's own line is its shape's fault, and no rattle."""
    along = left.pixels @ wave.line / np.linalg.norm(wave.line)
    return bool(
        left.energy < _MISFIT * whole.energy and along @ along > _ALONG_THE_LINE * left.energy
    )


def _is_felt(left: Target, whole: Target) -> bool:
    power, total = (left.pixels**2).sum(axis=0), (whole.pixels**2).sum(axis=0)
    if power.max() < _NOISE**2 * whole.shaken_frames:
        return False
    steps, all_steps = ((np.diff(each.pixels, axis=0) ** 2).sum() for each in (left, whole))
    # A tilt or a pulse is felt on its own, however large the shift is.
    twists = (power[2:] > _MOST_OF_A_TWIST * total[2:]) & (power[2:] > _FELT_TWIST * total.sum())
    return bool(
        power.sum() > _FELT * total.sum() or steps > _FELT_IN_STEPS * all_steps or twists.any()
    )
