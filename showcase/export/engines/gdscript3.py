"""Spell the shared GDScript, which is written and typed for Godot 4, as Godot 3 wants it."""

import posixpath
import re

_WORDS = {
    "RenderingServer": "VisualServer",
    "StringName": "String",
    "TYPE_FLOAT": "TYPE_REAL",
    "absf": "abs",
    "clampf": "_DOUBLES.between",
    "control.pivot_offset": "control.rect_pivot_offset",
    "control.size": "control.rect_size",
    "floorf": "floor",
    "get_process_frames": "get_idle_frames",
    "is_empty": "empty",
    "lerpf": "lerp",
    "maxf": "_DOUBLES.greater",
    "minf": "_DOUBLES.lesser",
    "queue_redraw": "update",
    "remove_at": "remove",
    "roundf": "round",
    "signf": "sign",
    "unicode_at": "ord_at",
}
_WORD = re.compile(rf"\b({'|'.join(map(re.escape, _WORDS))})\b")
_PATTERNS = {
    r"Array\[\w+\]": "Array",
    r"(for \w+): \w+ in ": r"\1 in ",
    r": Variant\b| -> Variant\b": "",
    r'Engine\.get_singleton\("Time"\)': "OS",
    r"\.(frame_pre_draw)\.(\w+)\((\w+)\)": r'.\2("\1", self, "\3")',
}
_PROPERTY = re.compile(r"(?m)^(var (\w+): \w+):\n((?:\t.*\n)+)")


def for_godot_3(name: str, source: str) -> str:
    source = _PROPERTY.sub(_with_setget, _WORD.sub(lambda word: _WORDS[word[0]], source))
    for pattern, replacement in _PATTERNS.items():
        source = re.sub(pattern, replacement, source)
    way = posixpath.relpath("core/doubles.gd", posixpath.dirname(name) or ".")
    return source + f'\n\nconst _DOUBLES = preload("{way}")\n' * ("_DOUBLES" in source)


def _with_setget(found: re.Match[str]) -> str:
    declaration, name, body = found.groups()
    setter = f"_set_{name}" if "\tset(" in body else ""
    body = body.replace("\tget:", f"func _get_{name}():").replace("\tset(", f"func {setter}(")
    return f"{declaration} setget {setter}, _get_{name}\n{body}"
