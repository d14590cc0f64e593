"""Sampled curves, and the bands between them, in as few quads as look the same."""

import numpy as np
from numpy.typing import NDArray

from showcase.analysis.sampling import Floats
from showcase.paint import quads
from showcase.paint.colour import Colour

_STRAIGHT_ENOUGH = 0.3  # pixels
_LEVELS = 2  # to a pixel, for the edge of a band


def curve(xs: Floats, ys: Floats, colour: Colour, width: float) -> bytes:
    if len(xs) < 2:
        return b""
    kept = _worth_drawing(ys, per_pixel=len(xs) / max(xs[-1] - xs[0], 1))
    return quads.line(xs[kept], ys[kept], colour, width)


def band(xs: Floats, tops: Floats, bottoms: Floats, colour: Colour) -> bytes:
    """Upright strips on whole pixels, so that a clear colour shows no seams."""
    if len(xs) < 2 or (left := round(xs[0])) >= (right := round(xs[-1])):
        return b""
    columns = np.arange(left, right) + 0.5
    top, bottom = ((np.interp(columns, xs, ys) * _LEVELS).round() for ys in (tops, bottoms))
    changes = np.flatnonzero((top[1:] != top[:-1]) | (bottom[1:] != bottom[:-1])) + 1
    edges = np.concatenate(([0], changes, [len(columns)]))
    top, bottom = top[edges[:-1]] / _LEVELS, bottom[edges[:-1]] / _LEVELS
    rows = np.empty((len(top), quads.FLOATS), np.float32)
    rows[:] = (0, 0, 0, 0, 0, 0, 0, 0, *quads.NO_TEXTURE, *colour)
    rows[:, 0], rows[:, 2] = left + (edges[1:] + edges[:-1]) / 2, (edges[1:] - edges[:-1]) / 2
    rows[:, 1], rows[:, 3] = (top + bottom) / 2, np.abs(bottom - top) / 2
    return bytes(rows[top != bottom].data)


def bars(xs: Floats, base: float, heights: Floats, width: float, colour: Colour) -> bytes:
    """Upright from `base`. A height below 0 hangs from it."""
    rows = np.empty((len(xs), quads.FLOATS), np.float32)
    rows[:] = (0, 0, width / 2, 0, 0, 0, 0, 0, *quads.NO_TEXTURE, *colour)
    rows[:, 0], rows[:, 1], rows[:, 3] = xs, base - heights / 2, np.abs(heights) / 2
    return rows.tobytes()


def by_column(xs: Floats, values: Floats, pick: np.ufunc) -> tuple[Floats, Floats]:
    """One value for each whole x, such as the greatest. `xs` must rise."""
    columns, firsts = np.unique(xs.round(), return_index=True)
    return columns, pick.reduceat(values, firsts) if len(firsts) else values


def dots(xs: Floats, ys: Floats, radius: float, colour: Colour) -> bytes:
    rows = np.empty((len(xs), quads.FLOATS), np.float32)
    rows[:] = (0, 0, radius, radius, 0, radius, 0, 0, *quads.NO_TEXTURE, *colour)
    rows[:, 0], rows[:, 1] = xs, ys
    return rows.tobytes()


def _worth_drawing(ys: Floats, per_pixel: float) -> NDArray[np.bool_]:
    """The points at which the line bends, or where they crowd, only its turning points."""
    kept = np.ones(len(ys), bool)
    if len(ys) > 2:
        slopes = ys[1:] - ys[:-1]
        bends = np.abs(slopes[1:] - slopes[:-1])
        kept[1:-1] = bends > 1e-3
        gentle = bends < (np.inf if per_pixel > 1 else _STRAIGHT_ENOUGH * 2)
        kept[1:-1:2] &= ~(gentle & (slopes[1:] * slopes[:-1] > 0))[::2]
    return kept
