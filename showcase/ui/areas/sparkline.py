"""A preset's motion, as small as a word."""

from contextlib import suppress

import numpy as np

from showcase.analysis.errors import AnalysisError
from showcase.analysis.sampling import Floats, length_of, sample
from showcase.paint import quads
from showcase.paint.box import Box
from showcase.paint.canvas import Canvas
from showcase.paint.colour import Colour
from showcase.shake import Preset
from showcase.shake.presets.caching import cached_by_identity
from showcase.tuning.edits.layers import WEIGHTS

_POINTS = 72
_SHORTEST, _LONGEST = 0.5, 1.2  # seconds across; within these, a longer shake looks longer
_FULL_HEIGHT = 24.0  # pixels of shake


def draw_sparkline(canvas: Canvas, preset: Preset, box: Box, colour: Colour) -> None:
    ys = _shape(preset)
    xs = np.linspace(box.x, box.right, len(ys))
    canvas.quads.append(quads.line(xs, box.mid_y - ys * box.height / 2, colour, 1.0))


@cached_by_identity
def _shape(preset: Preset) -> Floats:
    """Its strongest channel, within ±1. A faint one is enlarged, but stays the smaller."""
    with suppress(AnalysisError):  # a faulty plug-in is named when it is played
        seconds = min(max(length_of(preset) or _LONGEST, _SHORTEST), _LONGEST)
        values = sample(preset, fps=_POINTS / seconds, duration=seconds).values * WEIGHTS
        peaks = np.abs(values).max(axis=0)
        if peak := peaks.max():
            shape: Floats = values[:, peaks.argmax()] / peak * min(peak / _FULL_HEIGHT, 1) ** 0.35
            return shape
    return np.zeros(2)
