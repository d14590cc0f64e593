"""What moves on top of a view: the trail of its shake, and the trauma meter."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT, Canvas
from showcase.paint.colour import Colour
from showcase.paint.quads import capsule
from showcase.scene.playback.caller import FEATURED
from showcase.scene.playback.rig import Rig
from showcase.ui import theme

METER, BARE_METER = 64, 24  # heights, with words and without

_PADDING = 6
_WITH_NUMBERS = 76
_STEPS_PER_PIXEL = 0.56  # a small trail is shorter, or it would be a blot
_SCALE_STEP = 1.12  # the scale changes in steps, so that what was drawn can be kept
_MOST_KEPT_STROKES = 1000


class Gauge(NamedTuple):
    rig: Rig
    box: Box
    colour: Colour


def _draw_trail_frame(canvas: Canvas, box: Box) -> None:
    canvas.rect(box, theme.OVER_WORLD, theme.RADIUS)
    inner = box.inset(_PADDING, _PADDING)
    canvas.rect(Box(inner.x, box.y + box.height // 2, inner.width, 1), theme.RULE)
    canvas.rect(Box(box.x + box.width // 2, inner.y, 1, inner.height), theme.RULE)


def draw_trails(canvas: Canvas, trails: Sequence[Gauge], reach: float) -> None:
    """All on one scale, so that they can be compared. `reach` is the least that it spans."""
    paths = [
        rig.path[-round(box.width * _STEPS_PER_PIXEL) :] if rig.camera.intensity else [0j]
        for rig, box, _ in trails
    ]
    reach = max(reach, max(map(abs, chain(*paths)), default=0))
    reach = _SCALE_STEP ** math.ceil(math.log(reach, _SCALE_STEP))
    for (_, box, colour), path in zip(trails, paths, strict=True):
        _draw_trail_frame(canvas, box)
        strokes = _strokes(box, colour, reach)
        if any(path):
            canvas.quads += map(strokes.__getitem__, pairwise(path))
        tip = strokes.place(path[-1])
        canvas.circle(tip.real, tip.imag, 2.5, theme.TEXT)


class _Strokes(dict[tuple[complex, complex], bytes]):
    """The steps of a trail, kept since a frame has only one or two that the last had not."""

    def __init__(self, box: Box, colour: Colour, reach: float) -> None:
        self._middle, self._colour = complex(box.mid_x, box.mid_y), colour
        self._scale = (box.width / 2 - _PADDING) / reach

    def place(self, point: complex) -> complex:
        return self._middle + point.conjugate() * self._scale

    def __missing__(self, step: tuple[complex, complex]) -> bytes:
        if len(self) > _MOST_KEPT_STROKES:
            self.clear()
        start, end = map(self.place, step)
        quad = self[step] = capsule(start, end, self._colour, 1.3) if start != end else b""
        return quad


_strokes = lru_cache(maxsize=64)(_Strokes)


def _draw_meter_frame(canvas: Canvas, box: Box) -> None:
    canvas.rect(box, theme.OVER_WORLD, theme.RADIUS)
    for row, name in enumerate(("Level", "Strength")):
        bar = _meter_bar(box, row)
        canvas.rect(bar, theme.CHOSEN, 2)
        if box.height == METER:
            canvas.text(name, bar.x, bar.y - 10, theme.SMALL, theme.SOFT)


def draw_meter(canvas: Canvas, meter: Gauge) -> None:
    rig, box, colour = meter
    _draw_meter_frame(canvas, box)
    level = rig.camera.trauma(FEATURED) or rig.camera.trauma(FEATURED, on=rig.featured)
    strength = level ** rig.presets[FEATURED].trauma.exponent
    for row, (share, ink) in enumerate(((level, theme.SOFT), (strength, colour))):
        bar = _meter_bar(box, row)
        if box.height == METER and bar.width >= _WITH_NUMBERS:
            canvas.text(f"{share:.2f}", bar.right, bar.y - 10, theme.SMALL, theme.TEXT, RIGHT)
        if share:
            canvas.rect(bar._replace(width=bar.width * share), ink, 2)


def _meter_bar(box: Box, row: int) -> Box:
    top, pitch = (23, 27) if box.height == METER else (6, 8)
    return Box(box.x + 8, box.y + top + pitch * row, box.width - 16, 4)
