"""Where files name a preset, and their text with another name there."""

import re
from collections.abc import Iterator
from dataclasses import replace

from showcase.scene.format.reading import SceneFile, read_scene
from showcase.tuning.saving.errors import SaveError
from showcase.tuning.saving.preset_file import read_section
from showcase.yamlio.layout import Layout, descendants
from showcase.yamlio.nodes import Mapping, Node, Scalar, resolve
from showcase.yamlio.problems import short_path
from showcase.yamlio.reader import Reader, read_or_raise
from showcase.yamlio.scalars import fold
from showcase.yamlio.source import Source
from showcase.yamlio.spelling import spell_text


def names(scene: SceneFile, preset: str) -> bool:
    swaps = (switch.swap for switch in scene.scene.switches.values()) if scene.scene else ()
    mentioned = any(node.text == preset for node in scene.preset_mentions)
    return mentioned or any(preset in swap for swap in swaps)


def may_name(source: Source, preset: str) -> bool:
    """Whether the name is a word of a text that need not be valid."""
    return bool(re.search(rf"(?<![\w-]){re.escape(preset)}(?![\w-])", source.text))


def with_name(source: Source, old: str, new: str, *, is_scene: bool) -> Source:
    """Nothing else in the text changes. Raises `ConfigError` or `SaveError`."""

    def places(reader: Reader) -> list[tuple[Scalar, int]]:
        (read_scene if is_scene else read_section)(reader)
        nodes = {node for sort, node in reader.mentions if sort.startswith("preset")}
        if is_scene and reader.document.root:
            nodes.update(_keys_that_are_names(reader.document.root))
        layout = Layout(reader.document)
        return sorted(((node, layout.start(node)) for node in nodes), key=lambda pair: pair[1])

    before, text = read_or_raise(source, places), source.text
    for node, start in reversed(before):
        if node.text == old:
            style = node.style if node.style in ("'", '"') else ""
            text = text[:start] + spell_text(new, flow=True, style=style) + text[node.end :]
    renamed = replace(source, text=text)
    wanted = [new if node.text == old else node.text for node, _ in before]
    if [node.text for node, _ in read_or_raise(renamed, places)] != wanted:
        raise SaveError(f"Cannot rename it in {short_path(source.path)}; do that in your editor")
    return renamed


def _keys_that_are_names(root: Node) -> Iterator[Scalar]:
    """Those of a switch's `swap`, and of the `presets` under `recorded`."""
    for node in descendants(root):
        for entry in node.entries if isinstance(node, Mapping) else ():
            value = resolve(entry.value)
            if fold(entry.key.text) in ("swap", "presets") and isinstance(value, Mapping):
                yield from (each.key for each in value.entries)
