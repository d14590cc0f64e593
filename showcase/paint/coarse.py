"""Draw with few pixels, and scale them up crisp."""

import math
from typing import Any, NamedTuple

from arcade.gl import Context, Framebuffer
from arcade.types import LBWH, Rect
from pyglet import gl


class Coarse(NamedTuple):
    """How a small picture lies in a rect: centred, and reaching a little past its edges."""

    small: Rect
    scale: int  # device pixels to one of its own
    corner: tuple[int, int]  # in device pixels
    pixel_ratio: float

    def point_in(self, x: float, y: float) -> tuple[float, float]:
        """Its own pixel under a point of the window."""
        ratio, (left, bottom) = self.pixel_ratio, self.corner
        return (x * ratio - left) / self.scale, (y * ratio - bottom) / self.scale


def coarse_in(rect: Rect, resolution: int, pixel_ratio: float) -> Coarse:
    """Every pixel is equally large, so the picture is only about `resolution` high."""
    left, bottom, width, height = (int(each * pixel_ratio) for each in rect.lbwh_int)
    scale = max(round(height / resolution), 1)
    # Even, so that its middle is between two pixels, as a world's origin is.
    across, up = (2 * math.ceil(side / scale / 2) for side in (width, height))
    corner = (left - (across * scale - width) // 2, bottom - (up * scale - height) // 2)
    return Coarse(LBWH(0, 0, across, up), scale, corner, pixel_ratio)


class Scratch:
    """The framebuffer that a small picture is drawn into."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._framebuffer: Framebuffer | None = None

    def holding(self, coarse: Coarse) -> Framebuffer:
        _, _, width, height = coarse.small.lbwh_int
        had = self._framebuffer.size if self._framebuffer else (0, 0)
        if self._framebuffer is None or had[0] < width or had[1] < height:
            self.release()
            texture = self._ctx.texture((max(width, had[0]), max(height, had[1])))
            self._framebuffer = self._ctx.framebuffer(color_attachments=[texture])
        return self._framebuffer

    def enlarge(self, coarse: Coarse, rect: Rect, target: Framebuffer) -> None:
        source: Any = self.holding(coarse)  # Arcade's types leave out the name that OpenGL knows
        framebuffer: Any = target
        (_, _, width, height), (x, y), scale = coarse.small.lbwh_int, coarse.corner, coarse.scale
        framebuffer.use()
        framebuffer.viewport = rect.lbwh_int  # a copy is clipped to it
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)
        gl.glBlitFramebuffer(
            0, 0, width, height, x, y, x + width * scale, y + height * scale,
            gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST,
        )  # fmt: skip
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, framebuffer.glo)

    def release(self) -> None:
        if self._framebuffer:
            [texture] = self._framebuffer.color_attachments
            self._framebuffer.delete()
            texture.delete()
        self._framebuffer = None
