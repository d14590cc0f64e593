"""Draw the screen into pictures instead of into the window."""

from collections.abc import Generator

from arcade import Window
from arcade.gl import Context
from PIL import Image

from showcase.ui.areas.panes import Dress
from showcase.ui.screen import Screen


def hidden_window() -> Window:
    """It is only there for its OpenGL context."""
    return Window(64, 64, visible=False, antialiasing=False)


def capture(
    screen: Screen, ctx: Context, size: tuple[int, int], dress: Dress, times: list[float]
) -> Generator[Image.Image, None, None]:
    """One picture for each time of the scene."""
    model = screen.ui.model
    texture = ctx.texture(size)
    target = ctx.framebuffer(color_attachments=[texture])
    try:
        for time in times:
            model.manager.seek(time)
            screen.ui.settle()
            screen.paint(screen.build(size, 1.0, dress), target, 1.0)
            yield Image.frombytes("RGB", size, target.read(components=4), "raw", "RGBX", 0, -1)
    finally:
        ctx.screen.use()
        target.delete()
        texture.delete()
