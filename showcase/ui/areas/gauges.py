"""What moves on top of a view: the trail of its shake, and the trauma meter."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from showcase.paint.canvas import RIGHT, Box, Canvas
from showcase.paint.colour import Colour
from showcase.paint.quads import lines
from showcase.scene.playback.rig import FEATURED, Rig
from showcase.ui import theme

METER, BARE_METER = 64, 24  # heights, with words and without

_PADDING = 6
_WITH_NUMBERS = 76


class Gauge(NamedTuple):
    rig: Rig
    box: Box
    colour: Colour


def draw_trail_frame(canvas: Canvas, box: Box) -> None:
    canvas.rect(box, theme.OVER_WORLD, theme.RADIUS)
    inner = box.inset(_PADDING, _PADDING)
    canvas.rect(Box(inner.x, box.y + box.height // 2, inner.width, 1), theme.RULE)
    canvas.rect(Box(box.x + box.width // 2, inner.y, 1, inner.height), theme.RULE)


def draw_trails(canvas: Canvas, trails: Sequence[Gauge], reach: float) -> None:
    """All on one scale, so that they can be compared. `reach` is the least that it spans."""
    tips = [complex(box.mid_x, box.mid_y) for _, box, _ in trails]
    paths = [rig.path if rig.camera.intensity else [] for rig, _, _ in trails]
    if moving := [index for index, path in enumerate(paths) if any(path)]:
        points = np.array([paths[index] for index in moving]).conjugate()
        reach = max(reach, float(np.abs(points.view(np.float64)).max()))
        points *= (trails[0].box.width / 2 - _PADDING) / reach
        points += np.array([[tips[index]] for index in moving])
        canvas.quads.append(lines(points, [trails[index].colour for index in moving], 1.3))
        for index, tip in zip(moving, points[:, -1].tolist(), strict=True):
            tips[index] = tip
    for tip in tips:
        canvas.circle(tip.real, tip.imag, 2.5, theme.TEXT)


def draw_meter_frame(canvas: Canvas, box: Box) -> None:
    canvas.rect(box, theme.OVER_WORLD, theme.RADIUS)
    for row, name in enumerate(("Level", "Strength")):
        bar = _meter_bar(box, row)
        canvas.rect(bar, theme.CHOSEN, 2)
        if box.height == METER:
            canvas.text(name, bar.x, bar.y - 10, theme.SMALL, theme.SOFT)


def draw_meter(canvas: Canvas, meter: Gauge) -> None:
    rig, box, colour = meter
    level = rig.featured.trauma(FEATURED)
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
