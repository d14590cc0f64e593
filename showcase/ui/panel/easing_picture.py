"""A small picture of an easing."""

from functools import lru_cache

import numpy as np

from showcase.paint import quads
from showcase.paint.box import Box
from showcase.paint.canvas import Canvas
from showcase.paint.colour import Colour
from showcase.shake.presets.easing import EASINGS


def draw_easing(name: str, colour: Colour, canvas: Canvas, box: Box) -> None:
    canvas.quads.append(_easing_quads(name, colour, box))


@lru_cache(maxsize=64)
def _easing_quads(name: str, colour: Colour, box: Box) -> bytes:
    """The fall, as time runs to the right."""
    us = np.linspace(1, 0, 17)
    gains = np.array([*map(EASINGS[name], us), 0.0])
    return quads.line(
        box.right - np.append(us, 0) * box.width, box.bottom - gains * box.height, colour, 1.5
    )
