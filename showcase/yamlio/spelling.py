"""Write a value as YAML text, spelt like the one that it replaces."""

import re
from decimal import Decimal
from typing import Any

from showcase.yamlio.nodes import Mapping, Node, Scalar, Sequence, resolve
from showcase.yamlio.scalars import parse_number, split_number
from showcase.yamlio.source import has_stray_bytes

_LONGEST_LINE = 80
_WORD = re.compile(r"[^\W\d][\w .()/+'!;-]*(?<! )")
_SENTENCE = re.compile(r"[^\W\d](?:[^:#]|:(?=\S)|(?<! )#)*(?<! )")
_SAFE_IN_FLOW = re.compile(r"[^,:?\[\]{}\n]*")
# Other YAML readers take these for something other than text.
_KEYWORDS = {"true", "false", "yes", "no", "on", "off", "null"}
_SWITCHES = (("no", "yes"), ("off", "on"), ("0", "1"))
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


class Choice(str):
    """One of the words that a field takes, so that `fade: none` needs no quotes."""


def spell_text(text: str, *, flow: bool, style: str = "") -> str:
    if text.isprintable():
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
        plain = (_WORD if flow else _SENTENCE).fullmatch(text)
        may_mean_unset = text.lower() == "none" and not isinstance(text, Choice)
        if style != '"' and plain and text.lower() not in _KEYWORDS and not may_mean_unset:
            return text
    return '"' + "".join(map(_escape, text)) + '"'


def spell_like(value: Any, old: Scalar, unit: str, *, flow: bool) -> str:
    """Keeps the quotes, the unit and the decimal comma of `old`."""
    mark = old.style if old.style in ("'", '"') else ""
    if isinstance(value, str):
        return spell_text(value, flow=flow, style=mark)
    if isinstance(value, bool):
        words = next((pair for pair in _SWITCHES if old.text.lower() in pair), ("false", "true"))
        return mark + words[value] + mark
    if isinstance(value, int | float):
        return mark + _number_like(value, old.text, unit) + mark
    return spell_flow(value)


def spell_flow(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{spell_flow(key)}: {spell_flow(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(spell_flow, value)) + "]"
    if isinstance(value, str):
        return spell_text(value, flow=True)
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else _digits(Decimal(repr(value)))


def spell_value(value: Any, step: int, *, block: bool = False) -> str:
    """What follows a key's colon in a block. Its lines are indented from the key."""
    if isinstance(value, str):
        return " " + spell_text(value, flow=False)
    if not _needs_block(value, block):
        return " " + spell_flow(value)
    if isinstance(value, dict):
        return indent("\n" + _pairs(value, step), step)
    return indent("".join("\n" + spell_item(item, step) for item in value), step)


def spell_item(value: Any, step: int, *, block: bool = False) -> str:
    as_block = isinstance(value, dict) and _needs_block(value, block)
    return "- " + (indent(_pairs(value, step), 2) if as_block else spell_flow(value))


def spell_node(node: Node) -> str:
    """A copy on one line, with its aliases and merges written out."""
    node = resolve(node)
    if isinstance(node, Mapping):
        pairs = (f"{spell_node(entry.key)}: {spell_node(entry.value)}" for entry in node.entries)
        return "{" + ", ".join(pairs) + "}"
    if isinstance(node, Sequence):
        return "[" + ", ".join(map(spell_node, node.items)) + "]"
    assert isinstance(node, Scalar)
    if not node.style and _SAFE_IN_FLOW.fullmatch(node.text):
        return node.text
    return spell_text(node.text, flow=True, style="'" if node.style == "'" else '"')


def indent(text: str, columns: int) -> str:
    """Every line but the first, which continues whatever stands before it."""
    return re.sub(r"\n(?=[^\r\n])", "\n" + " " * columns, text)


def _pairs(value: dict[str, Any], step: int) -> str:
    return "\n".join(f"{spell_flow(key)}:{spell_value(item, step)}" for key, item in value.items())


def _needs_block(value: Any, preferred: bool) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict) for item in value)
    if not isinstance(value, dict) or not value:
        return False
    nests = any(isinstance(item, list) and _needs_block(item, False) for item in value.values())
    return preferred or nests or len(spell_flow(value)) > _LONGEST_LINE


def _escape(character: str) -> str:
    if character in _ESCAPES or character.isprintable() or has_stray_bytes(character):
        return _ESCAPES.get(character, character)
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _digits(number: Decimal) -> str:
    return f"{number.normalize():f}" if number else "0"


def _number_like(value: float, old: str, unit: str) -> str:
    try:
        digits, suffix, power = split_number(old, unit)
    except ValueError:
        return spell_flow(value)
    new = _digits(Decimal(repr(value)).scaleb(-power))
    if "," in digits:
        try:
            parse_number(new.replace(".", ","))
        except ValueError:  # 1,125 would be ambiguous
            return new + suffix
        new = new.replace(".", ",")
    return new + suffix
