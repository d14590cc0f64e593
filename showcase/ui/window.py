"""The real window: it turns the system's events into ours, and shows a frame for each refresh."""

from __future__ import annotations

import gc
import sys
from pathlib import Path
from time import monotonic
from typing import Literal

import arcade

from showcase.document.state_folder import state_folder
from showcase.scene.format.config import SMALLEST_WINDOW, WindowSize
from showcase.ui.devices.gamepad import Gamepad
from showcase.ui.devices.speaker import Speaker
from showcase.ui.keyboard import Keyboard
from showcase.ui.screen import Frame, Screen
from showcase.ui.session.session import Launch
from showcase.ui.session.settings import Preferences, settings_path
from showcase.ui.system.mended_window import MendedWindow
from showcase.ui.system.strokes import Strokes
from showcase.yamlio.problems import printable

TITLE = "Shake showcase"

_LONGEST_FRAME = 0.1  # a hitch must not skip the shake that the user is waiting for
# Each OpenGL call hands the interpreter to a thread that is reading files, for this long.
_THREAD_TURN = 0.0002
_RESTS_AFTER, _UPDATE_AT_REST = 1.0, 1 / 20  # seconds
_TIP_DELAY = 0.5
_TELL_EVERY = 0.1  # the title and the terminal need not follow each frame


class ShowcaseWindow(MendedWindow):
    def __init__(self, size: WindowSize) -> None:
        self._ready = False
        self._size_asked = size
        self._is_hidden = False
        self._look: object = None  # of the picture on the screen
        super().__init__((size.width, size.height), SMALLEST_WINDOW, TITLE)

    def start(self, launch: Launch) -> None:
        """Apart from `__init__`, so that whatever fails there is the system's OpenGL."""
        self.showing = Screen(launch, self, Preferences(settings_path(), launch.intensity))
        self.ui = self.showing.ui
        self._keys = Keyboard(self.ui, self._catch_up)
        self._strokes = Strokes(self._keys)
        self._speaker, self._gamepad = Speaker(), Gamepad(self.ui.bench.session)
        self._outdated = True  # input has changed the controls since they were laid out
        self._frame: Frame | None = None  # built, and about to be painted
        self._is_resting, self._woken_at = False, monotonic()
        self._pointer_rested = 0.0
        self._told: list[str] = []
        self._since_told = _TELL_EVERY
        self._cursor: str | None = None
        self._ready = True
        self._worker = self.ui.bench.instruments.worker
        self.ui.bench.start(state_folder())
        sys.setswitchinterval(_THREAD_TURN)
        gc.freeze()  # or each full collection would walk all that was loaded, and drop a frame

    def on_update(self, delta_time: float) -> None:
        dt, ui = min(delta_time, _LONGEST_FRAME), self.ui
        self._worker.allow(False)
        self._strokes.flush()
        if ui.bench.has_quit:
            self.close()
            return
        self._keys.update(dt)
        passed = ui.advance(0.0 if self._is_hidden else dt)
        if ui.bench.preferences.now.sound and (complaint := self._speaker.play(passed)):
            ui.bench.notices.say(complaint, error=True)
        self._gamepad.update()
        self._pointer_rested += dt
        self.showing.show_tips = self._pointer_rested > _TIP_DELAY
        self._apply_to_window()
        self._since_told += dt
        if self._since_told >= _TELL_EVERY:
            self._since_told = 0.0
            self._tell_the_system()

    def needs_drawing(self) -> bool:
        """Not while it is hidden or would look the same, and it soon updates less often too."""
        if not self._ready:
            return False
        look = None
        if not self._is_hidden and min(self.size) > 0:
            self._frame = self._build()
            look = (self.showing.look_of(self._frame), self.get_framebuffer_size())
        has_changed, self._look = look is not None and look != self._look, look
        if has_changed:
            self._wake()
            return True
        self._frame = None
        self._worker.allow(True)
        if not self._is_resting and monotonic() - self._woken_at > _RESTS_AFTER:
            self._is_resting = True
            self.set_update_rate(_UPDATE_AT_REST)
        return False

    def on_draw(self) -> None:
        if not self._ready or min(self.size) <= 0:
            return
        frame, self._frame = self._frame, None
        if frame is None:  # the system asks for a picture between two updates
            self.ui.settle()
            frame = self._build()
        self.showing.paint(frame, None, self.get_pixel_ratio())
        self._worker.allow(True)

    def on_expose(self) -> None:
        self._look = None

    def on_hide(self) -> None:
        self._is_hidden = True

    def on_show(self) -> None:
        self._is_hidden = False

    def on_close(self) -> None:
        self.ui.quit()

    def close(self) -> None:
        if self._ready:
            self._ready = False
            self._gamepad.stop()
            self.ui.bench.close()
        super().close()

    def on_key_press(self, symbol: int | None, modifiers: int) -> Literal[True]:
        self._strokes.press(symbol, modifiers)
        return True

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        super().on_key_release(symbol, modifiers)
        self._strokes.release(symbol)

    def on_text(self, text: str) -> None:
        self._strokes.type(text)

    def on_deactivate(self) -> None:
        if self._ready:
            self._strokes.release_all()
            self.on_mouse_leave(0, 0)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._pointer_rested = 0.0
        self._wake()
        self.ui.gui.move(*self._point(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        if not self.ui.gui.pressed:
            self.ui.gui.move(-1, -1)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._strokes.flush()
            self.ui.gui.pointer = self._point(x, y)
            self._catch_up()
            self.ui.gui.press(*self._point(x, y))
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self._catch_up()
            self.ui.gui.open_menu(*self._point(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._catch_up()
            self._pointer_rested = -_TIP_DELAY
            self.ui.gui.release(*self._point(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # Windows gives this one event's place in pixels that are not scaled.
        gui = self.ui.gui
        place = gui.pointer if min(gui.pointer) >= 0 else self._point(x, y)
        self._catch_up()
        gui.scroll(*place, self.wheel_turn(scroll_y))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.ui.bench.take_file(*map(Path, paths))

    def _size(self) -> tuple[int, int]:
        """Some window managers ignore the minimum."""
        return max(self.width, 640), max(self.height, 400)

    def _point(self, x: int, y: int) -> tuple[float, float]:
        return x, self._size()[1] - y

    def _catch_up(self) -> None:
        """Several events may come between two frames. Each must find the controls as they are."""
        if self._outdated:
            self.ui.settle()
            self._build()
        self._outdated = True
        self._wake()

    def _build(self) -> Frame:
        self._outdated = False
        return self.showing.build(self._size(), self.get_pixel_ratio())

    def _wake(self) -> None:
        self._woken_at = monotonic()
        if self._is_resting:
            self._is_resting = False
            self.set_update_rate(self.frame_time)

    def _apply_to_window(self) -> None:
        if self.ui.bench.full_screen != self.fullscreen:
            self.fill_screen(self.ui.bench.full_screen)
        asked = self.ui.bench.session.catalog.config.window
        if asked != self._size_asked and not self.fullscreen:
            self._size_asked = asked
            self.resize((asked.width, asked.height))
        if (cursor := self.ui.gui.cursor) != self._cursor:
            self._cursor = cursor
            self.set_mouse_cursor(self.get_system_mouse_cursor(cursor) if cursor else None)

    def _tell_the_system(self) -> None:
        troubles = self.ui.troubles
        for trouble in troubles:  # the window has room for only the first of them
            if trouble not in self._told:
                print(printable(trouble), file=sys.stderr)
        self._told = troubles
        unsaved = " (unsaved)" if self.ui.bench.session.unsaved else ""
        caption = f"{self.ui.bench.session.file.title}{unsaved} - {TITLE}"
        if caption != self.caption:
            self.set_caption(caption)
