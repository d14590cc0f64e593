"""Spell a command so that it can be pasted into this system's shell."""

import re
import shlex
import sys
from collections.abc import Sequence

# PowerShell splits a word such as -a.b, and takes curly quotes for straight ones.
_BARE = re.compile(r"[\w./\\:][\w./\\:+~-]*|-[\w=-]*")
_LIVE_IN_DOUBLE_QUOTES = re.compile('[$`"“”„]')
_SINGLE_QUOTE = re.compile("['‘’‚‛]")


def shell_line(words: Sequence[str]) -> str:
    """On Windows it is for PowerShell, and as far as possible for Command Prompt too."""
    if sys.platform != "win32":
        return shlex.join(words)
    line = " ".join(map(_for_powershell, words))
    return line if _BARE.fullmatch(words[0]) else f"& {line}"


def _for_powershell(word: str) -> str:
    if _BARE.fullmatch(word):
        return word
    if _LIVE_IN_DOUBLE_QUOTES.search(word):
        return "'" + _SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'
