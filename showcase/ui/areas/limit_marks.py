"""Show, over a plot of the scene, where the `limit` stage is holding the sum back."""

import numpy as np

from showcase.analysis.sampling import Samples
from showcase.paint.canvas import RIGHT, Box, Canvas
from showcase.paint.colour import faded
from showcase.ui import theme

_SWING = 0.1  # seconds; a pile-up dips under the limit between its swings


def draw_limit_marks(canvas: Canvas, area: Box, span: tuple[float, float], trace: Samples) -> None:
    if trace.held is None or not trace.held.any():
        return
    xs = area.x + (trace.times[trace.held] - span[0]) / (span[1] - span[0]) * area.width
    joined = max(3, _SWING / (span[1] - span[0]) * area.width)
    for run in np.split(xs, np.flatnonzero(np.diff(xs) > joined) + 1):
        band = Box(round(run[0]) - 1, area.y, round(run[-1] - run[0]) + 2, area.height)
        canvas.rect(band, faded(theme.DANGER, 0.2))
        canvas.rect(band._replace(height=3), theme.DANGER)
    canvas.text("held by the limit", area.right, area.y + 10, theme.SMALL, theme.DANGER, RIGHT)
