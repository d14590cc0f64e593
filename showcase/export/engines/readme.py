"""Every export's README ends with the one table of calls, spelt in its own language."""

import re
from collections.abc import Callable
from functools import cache

from showcase.export.engines.engine import RUNTIMES

_LINK = "## [The calls](../calls.md)\n"
_CODE = re.compile(r"`[^`]+`")


def with_calls(readme: str, spell: Callable[[str], str]) -> str:
    """`spell` is given each piece of code in the table, which is written as in Python."""
    return readme.replace(_LINK, "#" + _CODE.sub(lambda code: spell(code[0]), _calls()))


def camel_case(code: str) -> str:
    return re.sub(r"_([a-z])", lambda part: part[1].upper(), code)


@cache
def _calls() -> str:
    return (RUNTIMES / "calls.md").read_text("utf-8")
