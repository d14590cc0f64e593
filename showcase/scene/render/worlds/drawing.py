"""Turn a scene's small parts into quads. The world's y is up and a canvas's is down."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from showcase.paint.canvas import CENTRE, Canvas
from showcase.paint.colour import BLACK, faded
from showcase.paint.files import load_picture
from showcase.paint.fonts import Font, text_width
from showcase.paint.painter import Painter
from showcase.paint.quads import moved
from showcase.scene.format.parts import BoxPart, SmallPart, SpritePart, TextPart
from showcase.yamlio.consulted import stamp_of

_SHADOW = faded(BLACK, 0.2)
_SHADOW_OFFSET = 4.0
_LARGEST_SPRITE = 512
_DENSITY_STEPS = 8


def text_density(density: float) -> float:
    """In steps, so that resizing the window does not draw every glyph anew."""
    return max(math.ceil(density * _DENSITY_STEPS - 0.01), 2) / _DENSITY_STEPS


class Drawing:
    """Some parts around an origin. Their quads are kept until the zoom changes."""

    def __init__(self, parts: Sequence[SmallPart], painter: Painter) -> None:
        self._parts, self._painter = parts, painter
        self._images = {
            p.sprite: load_picture(p.sprite) for p in parts if isinstance(p, SpritePart)
        }
        self._stamps = {path: stamp_of(path) for path in self._images}
        self._made_for = (0.0, 0)
        self._quads = b""

    def quads(self, density: float) -> bytes:
        canvas = self._painter.canvas(text_density(density))
        if self._made_for != (canvas.density, canvas.atlas.generation):
            self._made_for = (canvas.density, canvas.atlas.generation)
            self._quads = b"".join(self._place(part, canvas) for part in self._parts)
        return self._quads

    def _place(self, part: SmallPart, canvas: Canvas) -> bytes:
        places, angle = (part.at, *part.copies), math.radians(part.angle)
        shadows = b""
        if isinstance(part, SpritePart):
            if part.shadow:
                self._sprite(part, canvas, shadow=True)
                shadow = canvas.take()
                step = _SHADOW_OFFSET
                shadows = b"".join(moved(shadow, x + step, step - y, angle) for x, y in places)
            self._sprite(part, canvas, shadow=False)
        elif isinstance(part, BoxPart):
            canvas.bar(0, 0, part.box, 0, part.colour, part.radius, part.outline)
        else:
            _text(part, canvas)
        quads = canvas.take()
        return shadows + b"".join(moved(quads, x, -y, angle) for x, y in places)

    def _sprite(self, part: SpritePart, canvas: Canvas, *, shadow: bool) -> None:
        path: Path = part.sprite
        image = self._images[path]
        # Shrunk beforehand, since the atlas has no mipmaps.
        shrink = max(int(1 / (part.scale * canvas.density)), -(-max(image.size) // _LARGEST_SPRITE))

        def make() -> Image.Image:
            return image.reduce(shrink) if shrink > 1 else image

        key = (path, self._stamps[path], shrink)
        canvas.image(key, make, 0, 0, part.scale * shrink, tint=_SHADOW if shadow else part.colour)


def _text(part: TextPart, canvas: Canvas) -> None:
    font, lines = Font(part.size, "bold" if part.bold else "regular"), part.text.splitlines()
    pitch = part.size * 1.3
    if part.plate:
        width = max((text_width(line, font) for line in lines), default=0) + part.size * 1.6
        size = (width, pitch * len(lines) + part.size * 0.9)
        canvas.bar(3, 3, size, 0, faded(_SHADOW, part.plate[3]), 4)
        canvas.bar(0, 0, size, 0, part.plate, 4)
        canvas.bar(0, 0, (size[0] - 5, size[1] - 5), 0, faded(part.colour, 0.45), 2, 1)
    for row, line in enumerate(lines):
        canvas.text(line, 0, (row - (len(lines) - 1) / 2) * pitch, font, part.colour, CENTRE)
