"""The manual's pages, and the generated parts in them.

A part stands between `<!-- generated: NAME -->` and `<!-- end -->`, each on a line of its own.
"""

import re
from collections.abc import Callable
from pathlib import Path

from docs.generate import figures, reference
from showcase.export.engines.engine import RUNTIMES
from showcase.shake import Layer
from showcase.shake.presets.registry import KINDS, STAGES

DOCS = Path(__file__).resolve().parents[1]

_PARTS: dict[str, Callable[[], str]] = {
    "layer": lambda: f"A layer's fields are these, at their defaults: {reference.defaults(Layer)}.",
    "kinds": lambda: reference.plugs("Kind", KINDS),
    "stages": lambda: reference.plugs("Stage", STAGES),
    "contest": figures.contest_table,
    "fairness": figures.fairness,
}
_MARKED = re.compile(r"^(<!-- generated: (.+?) -->\n)(?s:.*?)^(<!-- end -->)", re.MULTILINE)


def pages() -> list[Path]:
    manual = [*DOCS.glob("*.md"), *DOCS.glob("*/*.md")]
    return [DOCS.parent / "README.md", *sorted([*manual, *RUNTIMES.rglob("*.md")])]


def regenerate(text: str) -> str:
    def fill(marked: re.Match[str]) -> str:
        return f"{marked[1]}{_PARTS[marked[2]]()}\n{marked[3]}"

    fresh, count = _MARKED.subn(fill, text)
    if count != len(re.findall("^<!-- generated:", text, re.MULTILINE)):
        raise ValueError("a generated part has no <!-- end -->")
    return fresh
