"""One texture that holds every glyph, icon and sprite."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image, ImageOps

if TYPE_CHECKING:
    from arcade.gl import Context

SIZE = 2048
_MARGIN = 1  # clear pixels around each image, so that filtering gives it smooth edges


class Region(NamedTuple):
    """In pixels, the margin included."""

    width: int
    height: int
    uv: tuple[float, float, float, float]


class Atlas:
    def __init__(self, ctx: Context) -> None:
        self.texture = ctx.texture((SIZE, SIZE), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self.generation = 0  # rises when it is emptied; whoever keeps regions must drop them
        self._empty()

    def region(self, key: Hashable, make: Callable[[], Image.Image]) -> Region:
        if key not in self._regions:
            self._regions[key] = self._add(make())
        return self._regions[key]

    def make_room(self) -> None:
        """Call between frames. What is still in use is simply added again."""
        if self._bottom > SIZE * 0.8:
            self.generation += 1
            self._empty()

    def _empty(self) -> None:
        # A new texture holds whatever the card had there, and filtering reads past a region's edge.
        self.texture.write(bytes(4 * SIZE * SIZE))
        self._regions: dict[Hashable, Region] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # by height: where the next one goes
        self._bottom = 0

    def _add(self, image: Image.Image) -> Region:
        if image.mode == "L":
            image = Image.merge("RGBa", [image] * 4)
        image = ImageOps.expand(image.convert("RGBa"), _MARGIN)
        width, height = image.size
        shelf = -(-height // 8) * 8
        x, y = self._shelves.get(shelf, (SIZE, 0))
        if x + width > SIZE:
            x, y = 0, self._bottom
            self._bottom += shelf
        if y + shelf > SIZE or width > SIZE:
            return Region(0, 0, (0, 0, 0, 0))
        self._shelves[shelf] = (x + width, y)
        self.texture.write(image.tobytes(), viewport=(x, y, width, height))
        return Region(width, height, (x / SIZE, y / SIZE, (x + width) / SIZE, (y + height) / SIZE))
