"""Send quads and pictures to the GPU, through whichever camera is in use."""

from functools import cache, cached_property
from pathlib import Path

import numpy as np
from arcade.gl import BufferDescription, Context, Framebuffer, Geometry, Program
from arcade.types import Rect
from pyglet import gl

from showcase.paint.atlas import Atlas
from showcase.paint.canvas import Canvas
from showcase.paint.colour import Colour
from showcase.paint.quads import FLOATS

_BATCH = 4096  # quads in one draw call
_QUAD_BYTES = FLOATS * 4
_CORNERS = np.array((-1, -1, 1, -1, -1, 1, 1, 1), np.float32)
_CAMERA = "uniform WindowBlock { mat4 projection; mat4 view; } window;"


def load_program(ctx: Context, path: Path) -> Program:
    """Both stages stand in one file, in `#ifdef VERTEX` and its `#else`."""
    source = path.read_text(encoding="utf-8")
    return ctx.program(
        vertex_shader=f"#version 330\n#define VERTEX\n{_CAMERA}\n{source}",
        fragment_shader=f"#version 330\n{source}",
    )


class Painter:
    """Everything that it draws has premultiplied alpha."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.atlas = Atlas(ctx)
        self._canvases: dict[float, Canvas] = {}
        self._programs: dict[Path, Program] = {}
        self._program = self.program(Path(__file__).with_name("quads.glsl"))
        self._quads = ctx.buffer(reserve=_BATCH * 4 * _QUAD_BYTES, usage="stream")
        self._uploaded, self._density = b"", 0.0
        indices = np.arange(_BATCH)[:, None] * 4 + (0, 1, 2, 2, 1, 3)
        self._geometry = ctx.geometry(
            [
                BufferDescription(self._quads, "4f 4f 4f 4f", ["box", "form", "region", "colour"]),
                BufferDescription(
                    ctx.buffer(data=np.tile(_CORNERS, _BATCH).tobytes()), "2f", ["corner"]
                ),
            ],
            index_buffer=ctx.buffer(data=indices.astype(np.uint32).tobytes()),
            mode=ctx.TRIANGLES,
        )

    def canvas(self, density: float) -> Canvas:
        if density not in self._canvases:
            self._canvases[density] = Canvas(self.atlas, density)
        return self._canvases[density]

    def program(self, path: Path) -> Program:
        if path not in self._programs:
            self._programs[path] = load_program(self.ctx, path)
        return self._programs[path]

    def clear(self, colour: Colour) -> None:
        """Clears the viewport of the camera in use."""
        # Arcade's own also clears depth, which nothing here uses, and is several times slower.
        gl.glClearColor(*colour)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def copy(
        self, source: Rect, destination: Rect, target: Framebuffer, pixel_ratio: float
    ) -> None:
        """Between two places of one size in `target`."""

        def corners(rect: Rect) -> tuple[int, int, int, int]:
            x, y, width, height = (int(each * pixel_ratio) for each in rect.lbwh_int)
            return x, y, x + width, y + height

        target.use()
        target.viewport = destination.lbwh_int  # a copy is clipped to it too
        gl.glBlitFramebuffer(
            *corners(source), *corners(destination), gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST
        )

    def draw(self, quads: bytes, density: float) -> None:
        """`density` is the number of device pixels to a unit, for the edges of shapes."""
        self._blend()
        self.atlas.texture.use(0)
        if density != self._density:
            self._density, self._program["pixel"] = density, 1 / density
        for start in range(0, len(quads), _BATCH * _QUAD_BYTES):
            batch = quads[start : start + _BATCH * _QUAD_BYTES]
            if batch != self._uploaded:  # panes mostly show the same things
                # Repeated for each corner: software renderers are slow at instancing.
                vertices = np.frombuffer(batch, f"V{_QUAD_BYTES}").repeat(4)
                self._quads.orphan(vertices.nbytes)
                self._quads.write(vertices.view(np.uint8).data)
                self._uploaded = batch
            self._geometry.render(self._program, vertices=len(batch) // _QUAD_BYTES * 6)

    def fill(self, program: Program, *, opaque: bool) -> None:
        """Run a program over one quad, whose `corner` goes from -1 to 1."""
        if opaque:
            self.ctx.disable(self.ctx.BLEND)
        else:
            self._blend()
        self._one_quad.render(program)

    @cached_property
    def _one_quad(self) -> Geometry:
        corners = BufferDescription(self.ctx.buffer(data=_CORNERS.tobytes()), "2f", ["corner"])
        return self.ctx.geometry([corners], mode=self.ctx.TRIANGLE_STRIP)

    def _blend(self) -> None:
        self.ctx.enable(self.ctx.BLEND)
        self.ctx.blend_func = (self.ctx.ONE, self.ctx.ONE_MINUS_SRC_ALPHA)


@cache
def painter_for(ctx: Context) -> Painter:
    return Painter(ctx)
