"""Turn a line that was drawn freehand into a few keys that follow it."""

import math
from collections.abc import Sequence

import numpy as np

from showcase.analysis.sampling import Floats
from showcase.shake.kinds.curve import Curve, Key
from showcase.shake.offset import Point
from showcase.shake.presets.layer import Layer
from showcase.tuning.edits.fields import with_fields
from showcase.tuning.edits.keys import (
    DEFAULT_KEYS,
    KEY_GAP,
    LATEST,
    curve_of,
    felt_in,
    key_on,
    key_table,
    values_at,
    with_keys,
    without_unseen,
)
from showcase.tuning.edits.layers import CHANNELS, size_of, with_size

_SAMPLES = 160
_TREMOR = 0.1  # of the size: a hand strays this much without meaning it
_CLOSE_ENOUGH = 0.12
_MOST_HELPERS = 6  # keys between the turns


def extended(stroke: Sequence[Point], time: float, share: float, last: float) -> list[Point]:
    """In order of time. A hand that comes back from the time `last` draws over what it drew."""
    low, high = sorted((last, time))
    kept = (each for each in stroke if each[0] != time and not low < each[0] < high)
    return sorted([*kept, (time, share)])


def with_stroke(layer: Layer, channel: int, stroke: Sequence[Point]) -> Layer:
    """The stroke is times and shares. Beyond ±1 it raises the size. What it did not pass stays."""
    times, shares = np.array(stroke).T
    start, end = max(times[0], 0.0), min(times[-1], LATEST)
    if end - start < 10 * KEY_GAP:
        return layer
    others = [each for each in range(4) if each != channel]
    # The dip that every curve starts as is nobody's work, so drawing over it leaves none of it.
    starts = DEFAULT_KEYS, curve_of(without_unseen(Layer(kind=Curve()))).keys
    if channel == 1 and curve_of(layer).keys in starts and not (layer.roll or layer.zoom):
        layer = with_keys(layer, [Key(time=round(end, 3))])
    step = max(10.0 ** math.floor(math.log10((end - start) / 20)), KEY_GAP)
    layer, grown = _with_room(felt_in(layer, channel), channel, float(np.abs(shares).max()))
    grid = np.linspace(start, end, _SAMPLES)
    drawn = np.interp(grid, times, shares / grown)
    curve, margin = curve_of(layer), (end - start) / 16

    def point_at(index: int) -> Point:
        at_an_end = index in (0, _SAMPLES - 1)
        time, share = round(round(grid[index] / step) * step, 9), round(float(drawn[index]), 2)
        return (
            0.0 if not index and time < margin else min(time, LATEST),
            0.0 if at_an_end and abs(share) < _TREMOR * 1.5 else share,
        )

    points = dict(map(point_at, _turns(drawn)))
    for _ in range(_MOST_HELPERS):
        error = np.abs(_through(points, grid) - drawn)
        for time in points:
            error[np.abs(grid - time) < max(margin * 0.75, step)] = 0
        if error.max() < _CLOSE_ENOUGH:
            break
        points.update([point_at(int(error.argmax()))])

    first, last = min(points), max(points)
    if key_table(curve)[:, 1:][:, others].any():  # they need the keys that they have
        passed = [key.time for key in curve.keys if first <= key.time <= last]
        for time, share in zip(passed, _through(points, np.array(passed)).tolist(), strict=True):
            points.setdefault(time, round(share, 2))
        margin = 0.0
    keys = {k.time: k for k in curve.keys if not first - margin <= k.time <= last + margin}
    after = [key for time, key in keys.items() if time > last]
    if not points[last] and after == [Key(time=curve.keys[-1].time)] and margin:
        del keys[after[0].time]  # it would only add a stretch of rest
    keys |= {time: key_on(curve, time, channel, share) for time, share in points.items()}
    ordered = sorted(keys)
    apart = (t for before, t in zip([-1.0, *ordered], ordered, strict=False) if t - before > 2e-6)
    return with_keys(layer, map(keys.__getitem__, apart))


def _with_room(layer: Layer, channel: int, reach: float) -> tuple[Layer, float]:
    """The same motion as smaller shares of a larger size, and by how much that grew."""
    if reach <= 1:
        return layer, 1.0
    size = abs(size_of(layer, channel))
    larger = with_size(layer, channel, float(f"{size * reach:.2g}"))
    if (grown := abs(size_of(larger, channel)) / size) <= 1:
        return layer, 1.0
    names = CHANNELS[:2] if channel < 2 else [CHANNELS[channel]]
    keys = (
        with_fields(key, {name: round(getattr(key, name) / grown, 3) for name in names})
        for key in curve_of(layer).keys
    )
    return with_keys(larger, keys), grown


def _turns(values: Floats) -> list[int]:
    """Both ends, and each crest and trough that is more than a tremor."""
    levels: list[float] = values.tolist()
    turns, furthest, way = [0], 0, 0.0
    for index, level in enumerate(levels):
        gain = level - levels[furthest]
        if gain * way > 0:
            furthest = index
        elif abs(gain) > _TREMOR:
            if way:
                turns.append(furthest)
            furthest, way = index, gain
    return [*turns, len(levels) - 1]


def _through(points: dict[float, float], times: Floats) -> Floats:
    keys = tuple(Key(time=t, x=min(max(share, -1), 1)) for t, share in sorted(points.items()))
    return values_at(Curve(keys=keys), times)[:, 0]
