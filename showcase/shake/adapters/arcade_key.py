"""Hear a recording key in an Arcade window, and take an unshaken picture of the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary, WeakSet

from showcase.shake.adapters.record_key import RecordKey, holder_of
from showcase.shake.base import BaseShaker, eldest_of

if TYPE_CHECKING:
    from arcade import Camera2D
    from PIL.Image import Image

_heard_in: WeakKeyDictionary[Any, WeakSet[ArcadeKey]] = WeakKeyDictionary()  # by window


class ArcadeKey:
    """The window does not keep it alive, nor its shaker."""

    def __init__(self, bound: RecordKey, picture: Callable[[], Image]) -> None:
        from arcade import get_window

        self._bound, self._picture = bound, picture
        if (window := get_window()) not in _heard_in:
            keys = _heard_in[window] = WeakSet()

            def on_key_press(symbol: int, modifiers: int) -> None:
                holder = holder_of(symbol)
                for each in [each for each in keys if each._bound is holder]:
                    each._bound.save(each._picture())

            window.push_handlers(on_key_press)
        _heard_in[window].add(self)


def still_picture(shaker: BaseShaker, camera: Camera2D) -> Image:
    from arcade import get_image, get_window
    from pyglet.event import EventDispatcher

    window, eldest = get_window(), eldest_of(shaker)  # which stills a HUD's shakers too
    intensity, eldest.intensity = eldest.intensity, 0
    try:
        EventDispatcher.dispatch_event(window, "on_draw")  # the window's own may only queue it
    finally:
        eldest.intensity = intensity
    with (camera.render_target or window.ctx.screen).activate():
        left, bottom, width, height = camera.viewport.lbwh_int
        # On a dense display the picture has more pixels than the view.
        return get_image(left, bottom, width, height).resize((width, height))
