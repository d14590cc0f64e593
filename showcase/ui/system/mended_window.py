"""Arcade's window, with the faults of Arcade 3.3 and pyglet 2.1 that we meet worked around."""

import sys
from importlib import import_module
from typing import Any

import arcade
from pyglet.display import get_display
from pyglet.display.base import Screen
from pyglet.window import key as keys

from showcase.ui.system.placement import Monitor, Size
from showcase.ui.system.strokes import SHIFTING_KEYS


class MendedWindow(arcade.Window):
    _copied = ("", "")
    _nswindow: Any
    _xdnd_atoms: dict[str, int]

    def __init__(self, size: Size, smallest: Size, title: str) -> None:
        self._smallest = smallest
        monitor = _monitor(get_display().get_default_screen())
        # Shapes smooth their own edges, and multisampling is slow in software.
        super().__init__(
            *monitor.fit(size), title, resizable=True,
            antialiasing=False, vsync=True, enable_polling=False,
        )  # fmt: skip
        self._set_smallest(monitor)
        if sys.platform == "win32":
            # It staggers new windows down the screen, whether or not they then fit.
            self.set_location(*monitor.centre(monitor.fit(size)))
        if sys.platform == "darwin":
            _quit_by_closing()
        self.frame_time = 1 / self._refresh_rate()
        self.set_update_rate(self.frame_time)

    def resize(self, size: Size) -> None:
        monitor = _monitor(self.screen, self.get_pixel_ratio())
        fitted = monitor.fit(size)
        self.set_size(*(monitor.scaled(fitted) if sys.platform == "linux" else fitted))

    def fill_screen(self, on: bool) -> None:
        """pyglet would fill the primary screen, and come back at the size that was last set."""
        if on:
            self._requested_width, self._requested_height = self.get_size()
        self.set_fullscreen(on, self._own_screen() if on else None)

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        if sys.platform == "win32":
            # pyglet zeroes the swap interval in favour of DwmFlush, which it then never calls.
            self.context.set_vsync(vsync)

    def needs_drawing(self) -> bool:
        """Asked after each update. If not, the last picture stays on the screen."""
        return True

    def wheel_turn(self, scroll_y: float) -> float:
        """Above 0 towards the top of a list. pyglet negates it on macOS alone."""
        return -scroll_y if sys.platform == "darwin" else scroll_y

    def on_scale(self, scale: float, dpi: int) -> None:
        self._set_smallest(_monitor(self.screen, scale))

    def set_clipboard_text(self, text: str) -> None:
        # On X11 pyglet sends as many bytes as there are characters, which would cut the end off.
        padding = len(text.encode()) - len(text) if sys.platform == "linux" else 0
        self._copied = (text + " " * padding, text)
        super().set_clipboard_text(self._copied[0])

    def get_clipboard_text(self) -> str:
        text = super().get_clipboard_text()
        return self._copied[1] if text == self._copied[0] else text

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol in SHIFTING_KEYS:
            # On X11, Shift+Tab, "?" or "[" now comes up as another symbol. pyglet would take
            # the old one for still held, and swallow its next press.
            down: set[int] = getattr(self, "pressed_keys", set())
            down &= set(range(keys.A, keys.Z + 1))

    def _own_screen(self) -> Screen:
        """The one that has most of the window."""
        screens: list[Any] = self.display.get_screens()
        if sys.platform == "darwin":
            # pyglet places a window by its screen's y, but counts that downwards, unlike Cocoa.
            for screen in screens:
                screen.y = int(screen.get_nsscreen().frame().origin.y)
            frame = self._nswindow.frame()
            corner, size = (frame.origin.x, frame.origin.y), (frame.size.width, frame.size.height)
        else:
            corner, size = self.get_location(), self.get_framebuffer_size()
        own: Screen = max(screens, key=lambda screen: _monitor(screen).overlap(corner, size))
        return own

    def _set_smallest(self, monitor: Monitor) -> None:
        self.set_minimum_size(*monitor.scaled(monitor.fit(self._smallest)))

    def _refresh_rate(self) -> float:
        """A little above the display's, so that its own sync sets the pace."""
        try:
            rate = float(self.screen.get_mode().rate)
        except Exception:  # not every system can tell
            rate = 0.0
        return 1.05 * (rate if 59 <= rate <= 500 else 60)

    def _create(self) -> None:
        self._file_drops = True  # Arcade does not pass this option on to pyglet
        super()._create()

    def _dispatch_frame(self, delta_time: float) -> None:
        """Arcade skips the drawing of a frame that comes a hair early, which looks like a shake."""
        self.on_update(delta_time)
        if not self.closed and self.needs_drawing():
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


def _monitor(screen: Screen, scale: float | None = None) -> Monitor:
    scale = 1.0 if sys.platform == "darwin" else scale or screen.get_scale()
    return Monitor(screen.x, screen.y, screen.width, screen.height, scale)


def _quit_by_closing() -> None:
    """pyglet's Cmd+Q ends the process with no `on_close`. It is the last item of its one menu."""
    cocoa = import_module("pyglet.libs.darwin.cocoapy")
    menu = cocoa.ObjCClass("NSApplication").sharedApplication().mainMenu().itemAtIndex_(0).submenu()
    menu.itemAtIndex_(menu.numberOfItems() - 1).setAction_(cocoa.get_selector("performClose:"))
