"""The manual's pages, and the generated parts in them.

A part stands between `<!-- generated: NAME -->` and `<!-- end -->`, each on a line of its own.
`fields` and `own_fields` take a model: `<!-- generated: fields showcase.shake.Layer -->`.
After the model, `fields` takes the names of any fields whose own fields are to be listed too.
"""

import re
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name

from docs.generate import figures, reference
from showcase.shake.presets.registry import KINDS, STAGES

DOCS = Path(__file__).resolve().parents[1]

_PARTS: dict[str, Callable[..., str]] = {
    "fields": lambda model, *opened: reference.fields(resolve_name(model), *opened),
    "own_fields": lambda model: reference.own_fields(resolve_name(model)),
    "parts": reference.parts,
    "kinds": lambda: reference.plugs(KINDS),
    "stages": lambda: reference.plugs(STAGES),
    "keys": reference.keys,
    "collection": figures.collection_tables,
    "contest": figures.contest_table,
    "fairness": figures.fairness,
}
_MARKED = re.compile(r"^(<!-- generated: (.+?) -->\n)(?s:.*?)^(<!-- end -->)", re.MULTILINE)


def pages() -> list[Path]:
    return [DOCS.parent / "README.md", *sorted([*DOCS.glob("*.md"), *DOCS.glob("*/*.md")])]


def regenerate(text: str) -> str:
    def fill(marked: re.Match[str]) -> str:
        name, *arguments = marked[2].split()
        return f"{marked[1]}{_PARTS[name](*arguments)}\n{marked[3]}"

    fresh, count = _MARKED.subn(fill, text)
    if count != len(re.findall("^<!-- generated:", text, re.MULTILINE)):
        raise ValueError("a generated part has no <!-- end -->")
    return fresh
