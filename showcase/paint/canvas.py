"""Collect quads in the order in which they are painted. Coordinates run right and down."""

import re
from collections.abc import Callable, Hashable

from PIL import Image

from showcase.paint import fonts
from showcase.paint.atlas import Atlas
from showcase.paint.box import Box
from showcase.paint.colour import WHITE, Colour
from showcase.paint.fonts import Font
from showcase.paint.quads import NO_TEXTURE, capsule, pack

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

# Words are kept whole, which saves quads. Digits stand alone, since numbers keep changing.
_PIECE = re.compile(r"[\d.]|[^\d.]{1,20}")
_CAP_HEIGHT = 0.69
_LARGEST_GLYPH = 80
_MOST_KEPT_TEXTS = 3000


class Canvas:
    """`density` is the number of device pixels to a unit, at which text is made sharp."""

    def __init__(self, atlas: Atlas, density: float = 1.0) -> None:
        self.atlas = atlas
        self.density = density
        self.quads: list[bytes] = []
        self._generation = atlas.generation
        self._texts: dict[Hashable, bytes] = {}
        self._pieces: dict[Hashable, tuple[bytes, float]] = {}

    def take(self) -> bytes:
        """All that was painted since the last call."""
        quads = b"".join(self.quads)
        self.quads.clear()
        return quads

    def rect(
        self, box: Box, colour: Colour, radius: float = 0, stroke: float = 0, soft: float = 0
    ) -> None:
        """With `stroke`, only that much of its inner edge. `soft` blurs it, for shadows."""
        x, y, width, height = box
        w, h = width / 2, height / 2
        self.quads.append(pack(x + w, y + h, w, h, 0, radius, stroke, soft, *NO_TEXTURE, *colour))

    def bar(
        self, x: float, y: float, size: tuple[float, float], angle: float, colour: Colour,
        radius: float = 0, stroke: float = 0,
    ) -> None:  # fmt: skip
        """A rectangle turned about its centre."""
        w, h = size[0] / 2, size[1] / 2
        self.quads.append(pack(x, y, w, h, angle, radius, stroke, 0, *NO_TEXTURE, *colour))

    def circle(
        self, x: float, y: float, radius: float, colour: Colour, stroke: float = 0, soft: float = 0
    ) -> None:
        self.quads.append(pack(x, y, radius, radius, 0, radius, stroke, soft, *NO_TEXTURE, *colour))

    def line(
        self, x0: float, y0: float, x1: float, y1: float, colour: Colour, width: float
    ) -> None:
        self.quads.append(capsule(complex(x0, y0), complex(x1, y1), colour, width))

    def image(
        self, key: Hashable, make: Callable[[], Image.Image], x: float, y: float, scale: float,
        angle: float = 0, tint: Colour = WHITE,
    ) -> None:  # fmt: skip
        """Centred on `x`, `y`. `make` is called only if the atlas has nothing under `key`."""
        width, height, uv = self.atlas.region(key, make)
        self.quads.append(
            pack(x, y, width * scale / 2, height * scale / 2, angle, 0, 0, 0, *uv, *tint)
        )

    def text(
        self, text: str, x: float, y: float, font: Font, colour: Colour, align: float = LEFT
    ) -> None:
        """One line, with the middle of its capitals at `y`."""
        if self._generation != self.atlas.generation or len(self._texts) > _MOST_KEPT_TEXTS:
            self._generation, self._texts, self._pieces = self.atlas.generation, {}, {}
        key = (text, x, y, font, colour, align)
        quads = self._texts.get(key)
        if quads is None:
            left = x - align * fonts.text_width(text, font)
            quads = self._texts[key] = self._lay_out(text, left, y, font, colour)
        self.quads.append(quads)

    def _lay_out(self, text: str, x: float, y: float, font: Font, colour: Colour) -> bytes:
        density = min(self.density, _LARGEST_GLYPH / font.size)
        pen, quads = float(round(x * density)), []
        for piece in _PIECE.findall(text):
            key = (piece, pen, y, font, colour)
            if key not in self._pieces:  # a number that changes has its digits in the same places
                self._pieces[key] = self._set(piece, pen, y, font, colour, density)
            quad, pen = self._pieces[key]
            quads.append(quad)
        return b"".join(quads)

    def _set(
        self, piece: str, pen: float, y: float, font: Font, colour: Colour, density: float
    ) -> tuple[bytes, float]:
        """Its quad, and the pen after it, which is in device pixels."""
        size, face = font.size * density, font.face
        after = pen + fonts.text_width(piece, Font(1, face)) * size
        if piece.isspace():
            return b"", after
        baseline = round(y * density + size * _CAP_HEIGHT / 2)
        whole, phase = divmod(round(pen * fonts.PHASES), fonts.PHASES)
        mask, left, top = fonts.draw_run(piece, face, size, phase)
        width, height, uv = self.atlas.region((piece, face, size, phase), mask.copy)
        centre = (whole + left + mask.width / 2, baseline + top + mask.height / 2)
        box = (value / density for value in (*centre, width / 2, height / 2))
        return pack(*box, 0, 0, 0, 0, *uv, *colour), after
