"""Plain data as a literal of each language. Any text stays text."""

import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar
from urllib.parse import quote

from showcase.export.bank import Lasting

_WIDTH = 100
# Of the bank's fields, in C#.
_ENUMS = frozenset({"stacking", "easing", "side"})
_TAGS = frozenset({"kind", "stage"})  # there the class says it


class Code(str):
    """An expression, which stands as it is."""


@dataclass(frozen=True)
class Language:
    indent: ClassVar[str] = "  "
    infinity: ClassVar[str]

    def text(self, text: str) -> str:
        raise NotImplementedError

    def entry(self, field: str) -> str:
        """What stands before a field's value."""
        raise NotImplementedError

    def brackets(self, value: list[Any] | dict[str, Any], field: str) -> tuple[str, str]:
        return ("[", "]") if isinstance(value, list) else ("{", "}")

    def literal(self, value: Any, field: str = "", depth: int = 0) -> str:
        """`field` is the name of the value, or of the list that it is in."""
        if isinstance(value, tuple):
            return _table(self, value, field, depth)
        if not isinstance(value, Lasting):
            return self._spelt(value, field, depth)
        if (key := (self, field, depth)) not in value.spellings:
            value.spellings[key] = self._spelt(value, field, depth)
        return value.spellings[key]

    def _spelt(self, value: Any, field: str, depth: int) -> str:
        if not isinstance(value, list | dict):
            return self._scalar(value, field)
        opening, closing = self.brackets(value, field)
        parts = self._parts(value, field, depth + 1)
        margin = self.indent * (depth + 1)
        room = _WIDTH - len(margin.expandtabs(4))
        line = f"{opening}{', '.join(parts)}{closing}"
        if "\n" not in line and len(self.entry(field) + line) < room:
            return line
        body = "".join(f"{margin}{row}\n" for row in _filled(parts, room))
        return f"{opening}\n{body}{self.indent * depth}{closing}"

    def _parts(self, value: list[Any] | dict[str, Any], field: str, depth: int) -> list[str]:
        if isinstance(value, list):
            return [self.literal(each, field, depth) for each in value]
        return [self.entry(name) + self.literal(each, name, depth) for name, each in value.items()]

    def _scalar(self, value: str | float, field: str) -> str:
        if isinstance(value, str):
            return value if isinstance(value, Code) else self.text(value)
        return self.infinity if value == math.inf else repr(value).lower()


@cache
def _table(language: Language, entries: tuple[int | str, ...], field: str, depth: int) -> str:
    """The noise is most of a bank and never changes, and the window may export at every drag."""
    return language.literal(list(entries), field, depth)


def _filled(parts: Iterable[str], room: int) -> list[str]:
    """Rows of as many parts as fit, each part followed by a comma."""
    rows: list[str] = []
    for part in parts:
        if rows and "\n" not in rows[-1] + part and len(rows[-1]) + len(part) + 2 <= room:
            rows[-1] += f" {part},"
        else:
            rows.append(f"{part},")
    return rows


class JavaScript(Language):
    infinity = "Infinity"

    def text(self, text: str) -> str:
        return json.dumps(text).replace("<", r"\u003c")  # it may stand in a page's <script>

    def entry(self, field: str) -> str:
        return f"{field}: "


class Lua(Language):
    infinity = "math.huge"

    def text(self, text: str) -> str:
        def escaped(char: str) -> str:
            return "".join(f"\\{byte:03}" for byte in char.encode(errors="surrogatepass"))

        return '"' + "".join(char if _is_plain(char) else escaped(char) for char in text) + '"'

    def entry(self, field: str) -> str:
        return f"{field} = "

    def brackets(self, value: list[Any] | dict[str, Any], field: str) -> tuple[str, str]:
        return "{", "}"


class GDScript(Language):
    indent = "\t"
    infinity = "INF"

    def text(self, text: str) -> str:
        def spelt(char: str) -> str:
            if _is_plain(char) or char > "\uffff":  # Godot 3 has no escape for these
                return char
            # Godot's strings cannot hold a zero, nor half of a surrogate pair.
            return r"\ufffd" if char == "\0" or "\ud800" <= char <= "\udfff" else _escaped(char)

        return '"' + "".join(map(spelt, text)) + '"'

    def entry(self, field: str) -> str:
        return f'"{field}": '


class CSharp(Language):
    indent = "    "
    infinity = "double.PositiveInfinity"

    _ITEMS: ClassVar = {
        "stages": "Stage", "presets": "Preset", "layers": "Layer", "noise": "int",
        "values": "Offset", "slopes": "Offset", "fatigue": "Bank.Fatigue",
    }  # fmt: skip

    def text(self, text: str) -> str:
        return json.dumps(text)

    def entry(self, field: str) -> str:
        return f"{_pascal(field)} = "

    def brackets(self, value: list[Any] | dict[str, Any], field: str) -> tuple[str, str]:
        if isinstance(value, list):
            return f"new {self._ITEMS.get(field, 'double')}[] {{", "}"
        name = _pascal(self._ITEMS.get(field, field))
        if subclass := value.get("kind") or value.get("stage"):
            name += f".{_pascal(subclass)}"
        return f"new {name} {{", "}"

    def _spelt(self, value: Any, field: str, depth: int) -> str:
        if self._ITEMS.get(field) == "Offset" and not isinstance(value[0], list):
            return f"new Offset({', '.join(map(repr, value))})"
        return super()._spelt(value, field, depth)

    def _parts(self, value: list[Any] | dict[str, Any], field: str, depth: int) -> list[str]:
        if isinstance(value, dict):
            value = {name: each for name, each in value.items() if name not in _TAGS}
        return super()._parts(value, field, depth)

    def _scalar(self, value: str | float, field: str) -> str:
        if field in _ENUMS:
            return f"{_pascal(field)}.{_pascal(str(value))}"
        return super()._scalar(value, field)


class CSharpData(Language):
    """What ShakeLive.cs reads into those classes, a value to a line."""

    def _spelt(self, value: Any, field: str, depth: int) -> str:
        if isinstance(value, list):
            return f"{len(value)}\n" + "".join(self.literal(each, field) for each in value)
        if isinstance(value, dict):
            subclass = value.get("kind") or value.get("stage") or "new"
            fields = (
                f"{_pascal(name)}\n{self.literal(each, name)}"
                for name, each in value.items()
                if name not in _TAGS
            )
            return f"{_pascal(subclass)}\n{''.join(fields)}end\n"
        if field in _ENUMS:
            return f"{_pascal(value)}\n"
        if isinstance(value, str):
            return f"{quote(value, errors='replace')}\n"
        return f"{json.dumps(value)}\n"


def _is_plain(char: str) -> bool:
    return char.isprintable() and char not in '"\\'


def _escaped(char: str) -> str:
    return f"\\{char}" if char in '"\\' else f"\\u{ord(char):04x}"


def _pascal(name: str) -> str:
    return name.title().replace("_", "")
