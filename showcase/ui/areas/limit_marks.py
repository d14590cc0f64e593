"""Show, over a plot of the scene, where the `limit` stage is holding the sum back."""

import numpy as np

from showcase.analysis.sampling import Samples
from showcase.paint.box import Box
from showcase.paint.canvas import CENTRE, Canvas
from showcase.paint.colour import faded
from showcase.paint.fonts import text_width
from showcase.ui import theme

_SWING = 0.1  # seconds; a pile-up dips under the limit between its swings
_LABEL = "held by the limit"


def draw_limit_marks(canvas: Canvas, area: Box, span: tuple[float, float], trace: Samples) -> None:
    if trace.held is None or not trace.held.any():
        return
    xs = area.x + (trace.times[trace.held] - span[0]) / (span[1] - span[0]) * area.width
    joined = max(3, _SWING / (span[1] - span[0]) * area.width)
    for run in np.split(xs, np.flatnonzero(np.diff(xs) > joined) + 1):
        band = Box(round(run[0]) - 1, area.y, round(run[-1] - run[0]) + 2, area.height)
        canvas.rect(band, faded(theme.DANGER, 0.2))
        canvas.rect(band._replace(height=3), theme.DANGER)
    # In the longest stretch that is not held, where the motion is lower.
    edges = np.concatenate(([area.x], xs, [area.right]))
    widest, width = np.diff(edges).argmax(), round(text_width(_LABEL, theme.SMALL)) + 12
    left = round(float(edges[widest : widest + 2].mean()) - width / 2)
    tag = Box(min(max(left, area.x), area.right - width), area.y - 7, width, 16)
    canvas.rect(tag, theme.SURFACE, 4)
    canvas.text(_LABEL, tag.mid_x, tag.mid_y, theme.SMALL, theme.DANGER, CENTRE)
