"""What a preset may be called, where files name it, and their text with another name there."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from showcase.scene.format.scene_file import SceneFile
from showcase.yamlio.layout import Layout
from showcase.yamlio.nodes import Document, Scalar
from showcase.yamlio.problems import quote
from showcase.yamlio.reader import Reader, read_or_raise
from showcase.yamlio.source import Source
from showcase.yamlio.spelling import spell_text


def checked_name(text: str) -> str:
    """Raises `ValueError`."""
    name = text.strip()
    if not name or not name.isprintable() or name == "<<" or len(name) > 100:
        raise ValueError(f"{quote(name)} cannot be a preset's name")
    return name


def mentions_of(preset: str, source: Source, read: Callable[[Reader], object]) -> list[Scalar]:
    """In that part of the file which `read` looks at. Raises `ConfigError`."""

    def mentions(reader: Reader) -> list[Scalar]:
        read(reader)
        return [node for _, node in reader.mentions if node.text == preset]

    return read_or_raise(source, mentions)


def uses_of(scene: SceneFile, preset: str) -> list[Scalar]:
    return [node for node in (*scene.preset_mentions, *scene.preset_keys) if node.text == preset]


def may_name(source: Source, preset: str) -> bool:
    """Whether the name is a word of a text that need not be valid."""
    return bool(re.search(rf"(?<![\w-]){re.escape(preset)}(?![\w-])", source.text))


def with_name(
    source: Source, places: Iterable[Scalar], name: str, spellings: Sequence[str] = ()
) -> tuple[Source, list[str]]:
    """It also gives the `spellings` that it has replaced, with which it can be undone exactly."""
    nodes = sorted(set(places), key=lambda node: node.start)
    if len(spellings) != len(nodes):
        by_style = {each: spell_text(name, flow=True, style=each) for each in ("", "'", '"')}
        spellings = [by_style.get(node.style, by_style[""]) for node in nodes]
    layout, parts, replaced, position = Layout(Document(source, None)), [], [], 0
    for node, spelling in zip(nodes, spellings, strict=True):
        start, end = layout.start(node), layout.end(node)
        parts += [source.text[position:start], spelling]
        replaced.append(source.text[start:end])
        position = end
    return replace(source, text="".join([*parts, source.text[position:]])), replaced
