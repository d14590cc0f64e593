"""Figures that describe a whole scene: how far it moves the view, and how often it lets it rest."""

from typing import NamedTuple

import numpy as np

from showcase.analysis.sampling import Floats, Samples
from showcase.shake.offset import Point

REFERENCE_VIEW: Point = (1280, 720)

_CALM_UNDER = 1.0  # pixels
_LEAST_MAGNIFICATION = 0.05


class SceneFigures(NamedTuple):
    peak: float  # of the translation, in pixels
    rms: float
    calm: float  # the share of the frames in which no corner of the view is a pixel from rest
    frozen: float  # the share of the time in which a hit-stop holds the world


def corner_reach(offsets: Floats, view: Point = REFERENCE_VIEW) -> Floats:
    """For each row of x, y, roll and zoom, how far the view's furthest corner is from rest."""
    corner = complex(*view) / 2
    corners = np.array([[corner], [corner.conjugate()], [-corner], [-corner.conjugate()]])
    x, y, roll, zoom = offsets[:, :4].T
    # The picture moves against the camera, and turns anticlockwise when that rolls clockwise.
    turn = np.maximum(1 + zoom, _LEAST_MAGNIFICATION) * np.exp(1j * np.radians(roll))
    moved = (corners - (x + 1j * y)) * turn
    reach: Floats = np.abs(moved - corners).max(axis=0)
    return reach


def scene_figures(samples: Samples, view: Point) -> SceneFigures:
    offsets, length = samples.values, float(samples.times[-1] - samples.times[0])
    lengths = np.hypot(offsets[:, 0], offsets[:, 1])
    calm = float(np.mean(corner_reach(offsets, view) < _CALM_UNDER))
    frozen = sum(end - start for start, end in samples.freezes) / length if length else 0.0
    return SceneFigures(
        float(lengths.max()), float(np.sqrt(np.mean(lengths**2))), calm, min(frozen, 1.0)
    )
