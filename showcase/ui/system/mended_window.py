"""Arcade's window, with the faults of Arcade 3.3 and pyglet 2.1 that we meet worked around."""

import sys
from typing import Any

import arcade
from pyglet.window import key as keys


class MendedWindow(arcade.Window):
    _copied = ("", "")
    _xdnd_atoms: dict[str, int]

    def set_clipboard_text(self, text: str) -> None:
        # On X11 pyglet sends as many bytes as there are characters, which would cut the end off.
        padding = len(text.encode()) - len(text) if sys.platform == "linux" else 0
        self._copied = (text + " " * padding, text)
        super().set_clipboard_text(self._copied[0])

    def get_clipboard_text(self) -> str:
        text = super().get_clipboard_text()
        return self._copied[1] if text == self._copied[0] else text

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol in (keys.LSHIFT, keys.RSHIFT):
            # On X11, Shift+Tab or "?" now comes up as another symbol. pyglet would take the old
            # one for still held, and swallow its next press.
            down: set[int] = getattr(self, "pressed_keys", set())
            down &= set(range(keys.A, keys.Z + 1))

    def _create(self) -> None:
        self._file_drops = True  # Arcade does not pass this option on to pyglet
        super()._create()

    def _dispatch_frame(self, delta_time: float) -> None:
        """Arcade skips the drawing of a frame that comes a hair early, which looks like a shake."""
        self.on_update(delta_time)
        if not self.closed:
            self.draw(delta_time)

    def _event_drag_enter(self, event: Any) -> None:
        """On X11 pyglet raises at a drag that offers three types or fewer, as many do."""
        source, flags, *types = event.xclient.data.l
        if flags & 1:
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """And at a drop that is not of files."""
        if self._xdnd_format:
            super()._event_drag_drop(event)
