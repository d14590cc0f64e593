"""Change one top-level key of a file, and prove that the others read as before."""

from collections.abc import Callable
from dataclasses import replace

from showcase.tuning.patching.errors import SaveError
from showcase.yamlio.nodes import Document, Entry, Mapping, resolve
from showcase.yamlio.parser import parse
from showcase.yamlio.patch import Patch
from showcase.yamlio.problems import ConfigError, short_path
from showcase.yamlio.scalars import fold
from showcase.yamlio.source import Source
from showcase.yamlio.spelling import spell_node
from showcase.yamlio.writer import Writer, find

# A pass opens one level of aliases, or follows one step of a chain of merges.
_MOST_PASSES = 100

Step = Callable[[Writer, Mapping, Entry], bool]


def patch_section(source: Source, key: str, step: Step) -> Document:
    """Repeats `step(writer, root, entry)` until it says that the key reads as it should."""
    before = None
    for _ in range(_MOST_PASSES):
        try:
            document, _problems = parse(source)
        except ConfigError:
            break
        writer, root = Writer(document), document.root
        others = beside_section(document, key)
        before = others if before is None else before
        entry = find(root, key) if isinstance(root, Mapping) else None
        if not isinstance(root, Mapping):
            source = _with_first_key(writer, key)
            continue
        if entry is None:
            writer.add_text(root, key, " {}" if root.flow else "")
        elif step(writer, root, entry) and others == before:
            return document
        if not writer:
            break
        source = writer.apply(entry.value if entry else None)
    raise SaveError(
        f"Cannot save {short_path(source.path)}: the change does not fit the way in which "
        f"'{key}' is written there; make it in your editor"
    )


def _with_first_key(patch: Patch, key: str) -> Source:
    source, newline = patch.document.source, patch.layout.newline
    gap = newline if source.text and not source.text.endswith(("\n", "\r")) else ""
    return replace(source, text=f"{source.text}{gap}{key}:{newline}")


def beside_section(document: Document, key: str) -> list[tuple[str, str]]:
    root = resolve(document.root) if document.root else None
    entries = root.entries if isinstance(root, Mapping) else []
    return [(e.key.text, spell_node(e.value)) for e in entries if fold(e.key.text) != key]
