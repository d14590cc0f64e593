"""One key of an Arcade window that saves a recording, with an unshaken picture of the game."""

from __future__ import annotations

import sys
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from showcase.shake.base import eldest_of
from showcase.shake.presets.loading import SCENES_FOLDER, is_workspace
from showcase.shake.recording.recorder import Recorder
from showcase.shake.shaker import Shaker

if TYPE_CHECKING:
    from arcade import Camera2D
    from PIL.Image import Image

_UNLISTED = "It is not in a workspace's scenes, so open it with 'showcase run' and that path."

# A level that is started anew binds the key again, which lets go of the last one's shaker.
_bound: WeakKeyDictionary[Any, dict[int, Callable[[], None]]] = WeakKeyDictionary()


def bind_key(
    shaker: Shaker,
    camera: Callable[[], Camera2D],
    recorder: Recorder,
    key: int,
    path: str | PathLike[str],
) -> None:
    from arcade import get_window

    def save() -> None:
        try:
            saved = recorder.save(path, backdrop=_still_picture(shaker, camera()))
            print(f"Recorded {saved}", file=sys.stderr)
            if not any(map(is_workspace, _homes(saved))):
                print(_UNLISTED, file=sys.stderr)
        except (OSError, ValueError) as error:  # which must not end the game
            print(f"Not recorded: {getattr(error, 'strerror', error)}", file=sys.stderr)

    window = get_window()
    if window not in _bound:
        keys = _bound[window] = {}

        def on_key_press(symbol: int, modifiers: int) -> None:
            if symbol in keys:
                keys[symbol]()

        window.push_handlers(on_key_press)
    _bound[window][key] = save


def _homes(scene: Path) -> list[Path]:
    return [each.parent for each in scene.resolve().parents if each.name == SCENES_FOLDER.name]


def _still_picture(shaker: Shaker, camera: Camera2D) -> Image:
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
