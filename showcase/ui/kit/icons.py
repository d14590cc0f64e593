"""Icons as strokes and polygons on a 16-unit square."""

from functools import partial

from PIL import Image, ImageDraw

from showcase.paint.canvas import Canvas
from showcase.paint.colour import Colour

_SIDE = 16
_OVERSAMPLE = 4
_STROKE = 1.5

_FRAME = (2, 3, 14, 3, 14, 13, 2, 13, 2, 3)
_STROKES: dict[str, tuple[tuple[float, ...], ...]] = {
    "caret": ((4.5, 6.5, 8, 10, 11.5, 6.5),),
    "left": ((9.5, 4.5, 6, 8, 9.5, 11.5),),
    "right": ((6.5, 4.5, 10, 8, 6.5, 11.5),),
    "pin": ((5, 2.5, 11, 2.5), (6, 2.5, 6, 7, 4, 9.5, 12, 9.5, 10, 7, 10, 2.5), (8, 9.5, 8, 14)),
    "die": (
        (4, 2, 12, 2, 14, 4, 14, 12, 12, 14, 4, 14, 2, 12, 2, 4, 4, 2),
        (5.3, 5.3, 5.6, 5.6), (7.85, 7.85, 8.15, 8.15), (10.4, 10.4, 10.7, 10.7),
    ),
    "more": ((3.3, 8, 3.7, 8), (7.8, 8, 8.2, 8), (12.3, 8, 12.7, 8)),
    "close": ((4.5, 4.5, 11.5, 11.5), (11.5, 4.5, 4.5, 11.5)),
    "plus": ((8, 3.5, 8, 12.5), (3.5, 8, 12.5, 8)),
    "check": ((3.5, 8.5, 6.5, 11.5, 12.5, 4.5),),
    "undo": ((6, 3, 3, 6, 6, 9), (3, 6, 10, 6, 12.2, 7, 13, 9.2, 12.2, 11.5, 10, 12.5, 6.5, 12.5)),
    "redo": ((10, 3, 13, 6, 10, 9), (13, 6, 6, 6, 3.8, 7, 3, 9.2, 3.8, 11.5, 6, 12.5, 9.5, 12.5)),
    "replay": (
        (3, 2.5, 3, 6, 6.5, 6),
        (3.2, 6, 4.8, 4, 8, 3, 11.3, 4.3, 13, 8, 11.5, 11.6, 8, 13, 5, 12, 3.4, 10),
    ),
    "open": (
        (7, 3.5, 3, 3.5, 3, 13, 12.5, 13, 12.5, 9),
        (8, 8, 13.5, 2.5), (10, 2.5, 13.5, 2.5, 13.5, 6),
    ),
    "view": (
        (2, 6, 2, 3.5, 5, 3.5), (11, 3.5, 14, 3.5, 14, 6),
        (14, 10, 14, 12.5, 11, 12.5), (5, 12.5, 2, 12.5, 2, 10),
    ),
    "sidebar": (_FRAME, (6, 3, 6, 13)),
    "scope": ((1.5, 8, 3.5, 8, 5.5, 3, 8, 13, 10.5, 5.5, 12, 8, 14.5, 8),),
}  # fmt: skip
_POLYGONS: dict[str, tuple[tuple[float, ...], ...]] = {
    "pin": ((6, 2.5, 6, 7, 4, 9.5, 12, 9.5, 10, 7, 10, 2.5),),
    "more": tuple((x - 1, 7, x + 1, 7, x + 1, 9, x - 1, 9) for x in (3, 8, 13)),
    "object": ((8, 2.5, 13.5, 8, 8, 13.5, 2.5, 8),),
    "play": ((4.5, 2.5, 13.5, 8, 4.5, 13.5),),
    "pause": ((4, 3, 7, 3, 7, 13, 4, 13), (9, 3, 12, 3, 12, 13, 9, 13)),
}


def icon(canvas: Canvas, name: str, x: float, y: float, colour: Colour) -> None:
    """Centred on `x`, `y`."""
    side = round(_SIDE * canvas.density)
    make = partial(_draw, name, side)
    canvas.image(("icon", name, side), make, round(x), round(y), _SIDE / side, tint=colour)


def _draw(name: str, side: int) -> Image.Image:
    scale = side * _OVERSAMPLE / _SIDE
    image = Image.new("L", (side * _OVERSAMPLE,) * 2)
    draw = ImageDraw.Draw(image)
    for polygon in _POLYGONS.get(name, ()):
        draw.polygon([value * scale for value in polygon], fill=255)
    for stroke in _STROKES.get(name, ()):
        points = [(x * scale, y * scale) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
        draw.line(points, fill=255, width=round(_STROKE * scale))
        for point in points:
            draw.circle(point, _STROKE * scale / 2 - 0.5, fill=255)
    return image.reduce(_OVERSAMPLE)
