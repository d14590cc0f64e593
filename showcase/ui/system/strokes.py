"""Turn each back end's key events into presses that mean the same on every keyboard.

A stroke comes as two events: a key's symbol, then its text, and on macOS the other way round.
Neither is enough alone. `[` has no symbol where it is typed with AltGr, and on Windows the symbol
of `=` may be that of `0`. So the first waits for the second, until the next frame at most.
"""

import sys
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pyglet.window import key as keys

from showcase.ui.kit.keys import Key

_BY_TEXT = {
    "-": "minus", "=": "equal", "+": "equal", ",": "comma", ".": "period", "?": "question",
    "[": "bracketleft", "]": "bracketright", **{digit: digit for digit in "0123456789"},
}  # fmt: skip
_SYNONYMS = {
    "return": "enter", "lshift": "shift", "rshift": "shift", "subtract": "minus", "add": "equal",
    "plus": "equal", "page_up": "pageup", "page_down": "pagedown", "prior": "pageup",
    "next": "pagedown",
}  # fmt: skip
# X11 gives the place of a key that pyglet has no name for: Shift+Tab, à, or a Cyrillic letter.
_X11_ROWS: dict[int, Sequence[str]] = {
    10: "1234567890",
    23: ["tab", *"qwertyuiop"],
    38: "asdfghjkl",
    52: "zxcvbnm",
}
_X11_PLACES: dict[int, str] = {
    keys.user_key(code): name
    for first, row in _X11_ROWS.items()
    for code, name in enumerate(row, first)
}
_COMMAND_KEYS = (keys.LCOMMAND, keys.RCOMMAND)
_ALT_KEYS = (keys.LALT, keys.RALT, keys.LOPTION, keys.ROPTION)
_X11_ALT_GR = (keys.user_key(108), keys.user_key(92))
# While one of these is held, other keys have other symbols.
SHIFTING_KEYS = (keys.LSHIFT, keys.RSHIFT, *_ALT_KEYS, *_X11_ALT_GR)


class Listener(Protocol):
    def press(self, key: Key) -> None: ...

    def release(self, name: str) -> None: ...

    def type(self, text: str) -> None: ...


class _Press(NamedTuple):
    symbol: int | None  # macOS has none for a character outside ASCII
    modifiers: int


class Strokes:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._press: _Press | None = None
        self._text = ""
        self._held: dict[int | None, str] = {}
        self._repeated: tuple[int | None, str] = (None, "")  # the last key down, and its text

    def press(self, symbol: int | None, modifiers: int) -> None:
        if keys.RALT in self._held:  # AltGr, whose flag Windows does not promise to set
            modifiers |= keys.MOD_ALT
        press = _Press(symbol, modifiers)
        pairs = _types(symbol) and not _is_command(modifiers)
        if self._press or not pairs:
            self.flush()
        self._press = press
        if self._text or not pairs:
            self.flush()

    def type(self, text: str) -> None:
        if self._text:
            self.flush()
        self._text = text
        symbol, repeated = self._repeated
        if self._press or (text == repeated and symbol in self._held):
            self.flush()

    def release(self, symbol: int | None) -> None:
        self.flush()
        self._let_go(symbol)
        if symbol in SHIFTING_KEYS:  # what went down as "?" will come up as another symbol
            for other, name in list(self._held.items()):
                if _types(other) and not (len(name) == 1 and name.isalpha()):
                    self._let_go(other)

    def release_all(self) -> None:
        self.flush()
        for symbol in list(self._held):
            self._let_go(symbol)

    def flush(self) -> None:
        """Pass on what is still waiting for its other half."""
        press, text, self._press, self._text = self._press, self._text, None, ""
        if press:
            self._go_down(press, text)
        elif text in _BY_TEXT and not any(map(_types, self._held)):
            # From a dead key or an input method. With a key held, it is that key's repeat.
            self._listener.press(Key(_BY_TEXT[text]))
            self._listener.type(text)
            self._listener.release(_BY_TEXT[text])
            return
        if text:
            self._listener.type(text)

    def _go_down(self, press: _Press, text: str) -> None:
        symbol, modifiers = press
        key = _key_of(press, text)
        self._let_go(symbol)
        # macOS sends no key-up while Cmd is held, so no key may count as held then.
        if symbol in _COMMAND_KEYS:
            for other, name in list(self._held.items()):
                if name != "shift":
                    self._let_go(other)
        self._held[symbol], self._repeated = key.name, (symbol, text)
        self._listener.press(key)
        if modifiers & keys.MOD_COMMAND and key.name != "shift":
            self._let_go(symbol)

    def _let_go(self, symbol: int | None) -> None:
        if symbol in self._held:
            self._listener.release(self._held.pop(symbol))


def _key_of(press: _Press, text: str) -> Key:
    symbol, modifiers = press
    name, shift = _name_of(symbol), bool(modifiers & keys.MOD_SHIFT)
    if _is_command(modifiers) or not _types(symbol):
        return Key(name, shift, _is_command(modifiers))
    if text in _BY_TEXT and not (text.isdigit() and _has_alt(modifiers)):
        return Key(_BY_TEXT[text])
    if _has_alt(modifiers) or (shift and not (len(name) == 1 and name.isalpha())):
        return Key("")  # it types some other character than the one that it is named for
    return Key(name or text.lower(), shift)


def _name_of(symbol: int | None) -> str:
    if symbol is None:
        return ""
    if sys.platform == "linux" and symbol in _X11_PLACES:
        return _X11_PLACES[symbol]
    name = str(keys.symbol_string(symbol)).lower().removeprefix("motion_").removeprefix("num_")
    return _SYNONYMS.get(name) or name.lstrip("_")


def _types(symbol: int | None) -> bool:
    """Whether text may come with the key. Space means the same with any."""
    if symbol is None:
        return True
    unnamed = symbol >= keys.user_key(1) and symbol not in _X11_ALT_GR
    keypad = keys.NUM_MULTIPLY <= symbol <= keys.NUM_EQUAL
    return (keys.SPACE < symbol <= keys.ASCIITILDE or keypad or unnamed) and (
        _name_of(symbol) != "tab"
    )


def _is_command(modifiers: int) -> bool:
    # Ctrl with Alt is AltGr on Windows, which types characters.
    return bool(modifiers & (keys.MOD_CTRL | keys.MOD_COMMAND)) and not modifiers & keys.MOD_ALT


def _has_alt(modifiers: int) -> bool:
    x11_alt_gr = keys.MOD_SCROLLLOCK if sys.platform == "linux" else 0  # pyglet's name for Mod5
    return bool(modifiers & (keys.MOD_ALT | keys.MOD_WINDOWS | x11_alt_gr))
