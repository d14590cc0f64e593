"""Route the pointer and the keyboard to the regions that the last frame declared."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from time import monotonic
from typing import Literal, NamedTuple, Protocol

from showcase.paint.box import Box
from showcase.paint.canvas import Canvas
from showcase.ui import theme
from showcase.ui.kit.keys import Key
from showcase.ui.kit.text_buffer import TextBuffer

Pointer = Callable[[float, float], object]
Command = Callable[[], object]
Cursor = Literal["size_left_right", "size_up_down", "hand", "crosshair"]
NOWHERE = Box(0, 0, 0, 0)

_DOUBLE_WITHIN, _DOUBLE_SLIP = 0.4, 4  # seconds, and pixels


class Clipboard(Protocol):
    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...


class Overlay(Protocol):
    """A menu or a dialog. While it is up, nothing under it can be reached."""

    def draw(self, gui: Gui, close: Command) -> None: ...


@dataclass(slots=True)
class Region:
    id: Hashable
    box: Box
    click: Command | None = None  # also Enter or Space, when it has the focus
    press: Pointer | None = None
    drag: Pointer | None = None
    release: Command | None = None
    cancel: Command | None = None  # Esc during a drag, in place of `release`
    menu: Pointer | None = None  # a click of the right button
    scroll: Callable[[float], object] | None = None
    key: Callable[[Key], bool] | None = None
    text: Callable[[str], object] | None = None
    blur: Command | None = None
    tip: str = ""
    cursor: Cursor | None = None
    tab_stop: bool = True

    @property
    def focusable(self) -> bool:
        return self.tab_stop and bool(self.click or self.key)


class _Kept(NamedTuple):
    made_for: object
    quads: bytes
    regions: list[Region]
    ids: frozenset[Hashable]
    hover: Hashable

    def suits(self, made_for: object, hover: Hashable) -> bool:
        # A control can be hovered without being under the pointer, in the frame in which it moves.
        is_lit_alike = hover == self.hover or not (hover in self.ids or self.hover in self.ids)
        return is_lit_alike and made_for == self.made_for


class Gui:
    def __init__(self, canvas: Canvas, clipboard: Clipboard) -> None:
        self.canvas = canvas
        self.clipboard = clipboard
        self.size = (0, 0)
        self.regions: list[Region] = []
        self.pointer = (-1.0, -1.0)
        self.shift = False
        self.double = False  # the latest press is the second of a double click
        self.hover: Hashable = None
        self.cursor: Cursor | None = None
        self.pressed: Region | None = None
        self.focus: Hashable = None
        self.focus_shown = False  # it was moved by the keyboard
        self.grip = (0.0, 0.0)  # of the slider being dragged: the pointer's x, and its share
        self.entry: tuple[Hashable, TextBuffer] | None = None  # the value being typed
        self.overlay: Overlay | None = None
        self._focus_under_overlay: tuple[Hashable, bool] = (None, False)
        self._kept: dict[Hashable, _Kept] = {}
        self._last_press: tuple[Hashable, float, float, float] = (None, 0.0, 0.0, 0.0)

    @property
    def is_dragging(self) -> bool:
        return bool(self.pressed and self.pressed.drag)

    def open(self, overlay: Overlay) -> None:
        if not self.overlay:
            self._focus_under_overlay = (self.focus, self.focus_shown)
        self.overlay = overlay
        self.give_focus(None)

    def close_overlay(self) -> None:
        self.overlay = None
        self.touch()
        self.focus, self.focus_shown = self._focus_under_overlay

    def touch(self) -> None:
        """Input has come, and may have changed anything."""
        self._kept.clear()

    def keep(self, id: Hashable, box: Box, state: object, draw: Command) -> None:
        """Use what `draw` made last time, unless there was a click or a key since.

        `state` has every value that it is drawn from and that can change otherwise: by a drag, by
        the clock, or by a file. The tests draw it afresh each time, and compare.
        """
        canvas, (left, top, width, height), (x, y) = self.canvas, box, self._pointed()
        near = left - 8 <= x < left + width + 8 and top <= y < top + height
        made_for = (
            state,
            box,
            near and (x, y, self.hover),
            (self.focus, self.focus_shown),
            canvas,
            canvas.atlas.generation,
        )
        kept = self._kept.get(id)
        if kept and kept.suits(made_for, self.hover):
            canvas.quads.append(kept.quads)
            self.regions += kept.regions
            return
        quads, regions = len(canvas.quads), len(self.regions)
        draw()
        drawn, added = b"".join(canvas.quads[quads:]), self.regions[regions:]
        ids = frozenset(region.id for region in added)
        self._kept[id] = _Kept(made_for, drawn, added, ids, self.hover)

    def begin(self, canvas: Canvas, size: tuple[int, int]) -> None:
        under = self.pressed or self._under_pointer()
        self.hover, self.cursor = (under.id, under.cursor) if under else (None, None)
        self.canvas, self.size, self.regions = canvas, size, []

    def points_at(self, box: Box) -> bool:
        return box.holds(*self._pointed())

    def _pointed(self) -> tuple[float, float]:
        """During a drag, the pointer counts as staying on the control that it holds."""
        held = self.pressed
        return (held.box.mid_x, held.box.mid_y) if held else self.pointer

    def add(self, region: Region) -> bool:
        """Returns whether it is lit, by the pointer or by the keyboard."""
        self.regions.append(region)
        if self.pressed and self.pressed.id == region.id:
            self.pressed = region
        if self.focus == region.id and self.focus_shown:
            if not region.text:
                self.canvas.rect(region.box.inset(-2, -2), theme.ACCENT, theme.RADIUS + 2, 1.5)
            return True
        return self.hover == region.id

    def block(self) -> None:
        """Nothing that was declared so far can be reached any more in this frame."""
        self.regions = []

    def find(self, id: Hashable) -> Region | None:
        return next((region for region in self.regions if region.id == id), None)

    @property
    def typing(self) -> bool:
        focused = self.find(self.focus)
        return bool(focused and focused.text)

    def give_focus(self, id: Hashable) -> None:
        old, self.focus = self.find(self.focus), id
        if old and old.id != id and old.blur:
            old.blur()

    def move(self, x: float, y: float) -> None:
        self.pointer = (x, y)
        if self.pressed and self.pressed.drag:
            self.pressed.drag(x, y)
            if not self.pressed.release:  # or else its value is in the state of what shows it
                self.touch()

    def press(self, x: float, y: float) -> None:
        self.pointer, self.focus_shown = (x, y), False
        self.touch()
        region = self.pressed = self._under_pointer()
        id, time, last_x, last_y = self._last_press
        near = max(abs(x - last_x), abs(y - last_y)) <= _DOUBLE_SLIP
        soon = monotonic() - time < _DOUBLE_WITHIN and not self.double
        self.double = near and soon and region is not None and region.id == id
        self._last_press = (region and region.id, monotonic(), x, y)
        # Buttons leave the keyboard alone, so that Space still pauses after a click.
        self.give_focus(region.id if region and region.key else None)
        if region and region.press:
            region.press(x, y)

    def release(self, x: float, y: float) -> None:
        region, self.pressed = self.pressed, None
        self.touch()
        if region and region.release:
            region.release()
        if region and region.click and region.box.holds(x, y):
            region.click()

    def cancel_drag(self) -> bool:
        """Returns whether there was one that can be taken back."""
        if not (self.pressed and (cancel := self.pressed.cancel)):
            return False
        self.pressed = None
        self.touch()
        cancel()
        return True

    def open_menu(self, x: float, y: float) -> None:
        region = next(
            (each for each in self.regions[::-1] if each.menu and each.box.holds(x, y)), None
        )
        if region and region.menu and not self.pressed:
            self.touch()
            region.menu(x, y)

    def scroll(self, x: float, y: float, amount: float) -> None:
        self.pointer = (x, y)
        for region in reversed(self.regions):
            if region.scroll and region.box.holds(x, y):
                region.scroll(amount)
                self.touch()
                return

    def key(self, key: Key) -> bool:
        """Whether a control took it."""
        self.touch()
        if self.pressed and self.pressed.cancel:
            # Until it is over, Undo or a control's own keys would pull the ground away.
            if key.name == "escape":
                self.cancel_drag()
            return key.command or key.name == "escape"
        region = self.find(self.focus)
        if region and region.key and region.key(key):
            return True
        if key.name == "tab":
            self.step_focus(-1 if key.shift else 1)
        elif region and region.click and self.focus_shown and key.name in ("enter", "space"):
            region.click()
        else:
            return False
        return True

    def type(self, text: str) -> None:
        if (region := self.find(self.focus)) and region.text:
            region.text(text)
            self.touch()

    def step_focus(self, step: int) -> None:
        ids = [region.id for region in self.regions if region.focusable]
        if ids:
            here = ids.index(self.focus) if self.focus in ids else -1 if step > 0 else 0
            self.give_focus(ids[(here + step) % len(ids)])
            self.focus_shown = True

    def _under_pointer(self) -> Region | None:
        x, y = self.pointer
        for region in reversed(self.regions):
            left, top, width, height = region.box
            if left <= x < left + width and top <= y < top + height:
                return region
        return None
