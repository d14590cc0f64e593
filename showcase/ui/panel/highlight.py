"""Split a line of YAML into pieces to colour. It must cope with text that is not valid yet."""

import re
from functools import lru_cache

_PIECE = re.compile(
    r"""
      (?P<comment>(?<!\S)\#.*)
    | (?P<key>(?:(?!-\s)[^\s:,{}\[\]#'"&*][^:,{}\[\]#'"&*]*|'[^']*'|"[^"]*")(?=:(?:\s|$)))
    | (?P<anchor>[&*][^\s,{}\[\]]+)
    | (?P<number>(?<![\w.])[-+]?\.?\d[\d.]*(?:e-?\d+)?\s?(?:ms|s|Hz|px|°)?(?=\s*(?:$|[,}\]#])))
    | (?P<mark>[:,{}\[\]]|-(?=\s|$))
    | (?P<word>'[^']*'|"[^"]*"|[^\s:,{}\[\]]+)
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=512)
def pieces(line: str) -> tuple[tuple[int, str, str], ...]:
    """Each piece's column, text and sort."""
    return tuple(
        (match.start(), match[0], match.lastgroup or "word") for match in _PIECE.finditer(line)
    )
