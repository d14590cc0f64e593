"""What any file may have at its top level: a `version`, and blocks that only carry anchors."""

from collections.abc import Collection
from contextlib import suppress

from showcase.yamlio.layout import descendants
from showcase.yamlio.node_reader import NodeReader
from showcase.yamlio.nodes import Alias, Entry, Node, Scalar, resolve
from showcase.yamlio.problems import closest, quote
from showcase.yamlio.scalars import fold, parse_number

FORMAT_VERSION = 1


def check_version(reader: NodeReader, node: Node) -> None:
    scalar = resolve(node)
    version = 0.0
    with suppress(ValueError):
        version = parse_number(scalar.text) if isinstance(scalar, Scalar) else 0
    if version < FORMAT_VERSION:
        reader.fail(node, f"version must be {FORMAT_VERSION}")
    if version > FORMAT_VERSION:
        reader.fail(
            node,
            f"version {version:g} is newer than this program, which reads version "
            f"{FORMAT_VERSION}; upgrade shake-showcase",
        )


def without_templates(
    reader: NodeReader, entries: list[Entry], known: Collection[str]
) -> list[Entry]:
    """A template is an unknown key whose value has anchors. An unused one gets a warning."""
    folded = {fold(name) for name in known}
    kept: list[Entry] = []
    templates: list[Entry] = []
    for entry in entries:
        is_template = fold(entry.key.text) not in folded and any(
            node.anchor for node in descendants(entry.value)
        )
        (templates if is_template else kept).append(entry)
    if templates and (root := reader.document.root):
        used = {node.target for node in descendants(root) if isinstance(node, Alias)}
        absent = folded - {fold(entry.key.text) for entry in kept}
        for entry in templates:
            if absent and closest(fold(entry.key.text), absent):
                kept.append(entry)
            elif used.isdisjoint(descendants(entry.value)):
                message = f"{quote(entry.key.text)} is no field, and nothing uses its anchors"
                reader.note(entry.key, message, warning=True)
    return kept
