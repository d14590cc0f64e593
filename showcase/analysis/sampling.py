"""One play of a preset, frame by frame: its own motion, with no falloff and no stages."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from showcase.analysis.errors import AnalysisError
from showcase.shake import Preset, Shaker
from showcase.shake.playback.play import layers_of
from showcase.shake.presets.layer import Layer, envelope_of
from showcase.shake.presets.registry import name_of
from showcase.yamlio.causes import in_words

Floats = NDArray[np.float64]

MAX_ROWS = 500_000
SUSTAINED_SECONDS = 5.0
_ROUNDING = 1e-13  # 0.7 s at 60 fps is 42 frames, whichever way the product is rounded


@dataclass(frozen=True, eq=False)
class Samples:
    fps: float
    times: Floats  # (n,), in seconds
    values: Floats  # (n, 4): x, y, roll, zoom; or (n, 6), with the motors
    cut_short: bool = False  # the play goes on after the last row
    held: NDArray[np.bool_] | None = None  # (n,): a `limit` stage is holding the sum back
    freezes: Sequence[tuple[float, float]] = ()  # of a scene's world, from the first row on


def length_of(preset: Preset) -> float | None:
    """The seconds until one play at strength 1 is over, or None if it is sustained."""
    ends = [_end_of(layer) for layer in preset.layers]
    if preset.stacking == "trauma":
        add, decay = preset.trauma.add, preset.trauma.decay
        drained = add / decay if decay else math.inf if add else 0.0
        ends = [drained, *filter(math.isfinite, ends)]
    return max(ends) if max(ends) < math.inf else None


def sample(
    preset: Preset,
    *,
    fps: float = 60,
    duration: float | None = None,
    seed: int = 0,
    motors: bool = False,
) -> Samples:
    """What `play(preset, seed=seed)` gives at each frame from time 0. Raises `AnalysisError`.

    With no `duration` it runs until the play is at rest, or for 5 s if that is sustained.
    A preset that has only layers for an object gives that object's motion.
    With `motors`, each row also has the heavy and the light motor.
    """
    steps = _count_steps(preset, fps, duration)
    shaker = Shaker({}, stages=())
    if not layers_of(preset)["alone"]:
        layers = (each.model_copy(update={"moves": None}) for each in preset.layers)
        preset = preset.model_copy(update={"layers": tuple(layers)})
    shaker.play(preset, seed=seed)
    offsets = chain([shaker.offset], map(shaker.update, repeat(1 / fps, steps)))
    rows = ((*offset, *shaker.motors) for offset in offsets) if motors else offsets
    values = np.fromiter(chain.from_iterable(rows), np.float64)
    if shaker.error:
        raise AnalysisError(shaker.error)
    values += 0.0  # turns -0.0 into 0.0
    return Samples(
        float(fps), np.arange(steps + 1) / fps, values.reshape(steps + 1, -1), shaker.active
    )


def peak_range(preset: Preset, seeds: range, *, fps: float = 60) -> tuple[float, float]:
    """The least and the most that a play moves at its furthest, over these seeds."""
    if (_count_steps(preset, fps, None) + 1) * len(seeds) > MAX_ROWS:
        raise AnalysisError(
            f"{len(seeds):,} seeds at {fps:g} fps are more than the limit of {MAX_ROWS:,} rows; "
            "lower the fps or the seeds"
        )
    moves = (sample(preset, fps=fps, seed=seed).values[:, :2] for seed in seeds)
    peaks = [float(np.hypot(*move.T).max()) for move in moves]
    return min(peaks), max(peaks)


def _end_of(layer: Layer) -> float:
    try:
        return layer.delay + envelope_of(layer).end
    except Exception as error:  # a plug-in's own code
        cause = in_words(error)
        raise AnalysisError(f"the kind {name_of(layer.kind)!r} failed ({cause})") from error


def _count_steps(preset: Preset, fps: float, duration: float | None) -> int:
    for name, value in (("fps", fps), ("duration", duration)):
        if value is not None and not (0 < value < math.inf and 1 / value < math.inf):
            raise AnalysisError(f"{name} must be a finite number above 0, not {value:g}")
    length = length_of(preset) if duration is None else None
    if length is None:
        return count_frames(duration or SUSTAINED_SECONDS, fps)
    count_frames(length, fps)
    return math.ceil(length * fps * (1 - _ROUNDING))


def count_frames(seconds: float, fps: float) -> int:
    """The whole frames in that time. Raises `AnalysisError` past the limit."""
    if seconds * fps > MAX_ROWS - 1:
        raise AnalysisError(
            f"{seconds:g} s at {fps:g} fps is more than the limit of {MAX_ROWS:,} rows; "
            "lower the fps or the duration"
        )
    return math.floor(seconds * fps * (1 + _ROUNDING))
