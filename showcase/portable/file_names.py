"""Names that every system can give a file, so that a teammate can check it out."""

import os
from contextlib import suppress
from pathlib import Path


def portable_stem(stem: str) -> str:
    """`a:b` becomes `a_b`, and `con` becomes `con_`."""
    from pathvalidate import sanitize_filename  # slow to import, and a game seldom needs it

    text = stem.encode(errors="replace").decode()  # a name may not be text
    # A stem may end in a dot or a space, though a name may not.
    return str(sanitize_filename(f"{text}.x", "_")).removesuffix(".x")


def namesakes(path: Path) -> list[str]:
    """The names in its folder that Windows and macOS take for its own, as they are spelt there."""
    with suppress(OSError):
        names = os.listdir(path.parent)  # noqa: PTH208  (a folder of art may be large)
        return sorted(name for name in names if name.lower() == path.name.lower())
    return []
