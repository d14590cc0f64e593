"""Read a scene file or the config, and look up the names that a scene uses."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from showcase.scene.format.config import Config
from showcase.scene.format.scene import Scene
from showcase.shake.presets.loading import Defined, definitions
from showcase.yamlio.nodes import Entry, Mapping, Node, Scalar, resolve
from showcase.yamlio.problems import MOST_PROBLEMS, Problem, quote, short_path, suggest
from showcase.yamlio.reader import Reader
from showcase.yamlio.scalars import fold
from showcase.yamlio.values import Invalid

_NUMBERS = re.compile(r"[-+\d.,;() ]+")


@dataclass(frozen=True)
class SceneFile:
    """`scene` is None if the file is too broken to play."""

    path: Path
    scene: Scene | None
    presets: dict[str, Defined]
    preset_mentions: list[Scalar] = field(compare=False)
    preset_keys: list[Scalar] = field(compare=False, default_factory=list)  # other uses of a name

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        return (self.scene and self.scene.title) or self.name

    def unknown_presets(self, known: Collection[str]) -> Iterator[Problem]:
        unknown = (
            node
            for node in self.preset_mentions
            if node.text not in known and node.text not in self.presets
        )
        if self.scene and self.scene.recorded:  # one mistake, however often it played
            unknown = (node for node in {node.text: node for node in unknown}.values())
        for node in islice(unknown, MOST_PROBLEMS + 1):  # advice is slow, and the rest are cut
            advice = suggest(node.text, [*known, *self.presets])
            if (
                noted := self.scene
                and self.scene.recorded
                and self.scene.recorded.presets.get(node.text)
            ):
                advice = f"the game had it from {short_path((self.path.parent / noted).resolve())}"
            message = f"there is no preset {quote(node.text)}; {advice}"
            yield Problem(self.path, node.line, node.column, message)


def read_scene(reader: Reader) -> SceneFile:
    try:
        scene = reader.root_model(Scene)
    except Invalid:
        own = {node.text for sort, node in reader.mentions if sort == "preset definition"}
        wanted = [node for node in _mentions(reader, "preset") if node.text not in own]
        return SceneFile(reader.path, None, {}, wanted)
    ids = {each.id for each in scene.actions if each.id}
    ids |= {each.id for each in scene.start.plays if each.id}
    known: dict[str, Collection[str]] = {"actor": scene.actors, "switch": scene.switches, "id": ids}
    playable = True
    for sort, names in known.items():
        for node in _mentions(reader, sort):
            if node.text not in names:
                playable = False
                is_place = sort == "actor" and _NUMBERS.fullmatch(node.text)
                advice = "write a place as [x, y]" if is_place else suggest(node.text, names)
                reader.note(node, f"there is no {sort} {quote(node.text)}; {advice}")
    presets = definitions(scene.presets, reader)
    named, keys = _mentions(reader, "preset"), list(_preset_keys(reader))
    return SceneFile(reader.path, scene if playable else None, presets, named, keys)


def read_config(reader: Reader) -> Config:
    return reader.root_model(Config)


def _mentions(reader: Reader, sort: str) -> list[Scalar]:
    return [node for each, node in reader.mentions if each == sort]


def _preset_keys(reader: Reader) -> Iterator[Scalar]:
    """Those of the scene's `presets`, of a switch's `swap`, and of the `presets` it `recorded`."""
    root = reader.document.root
    switches = (each.value for each in _entries_under(root, "switches"))
    recorded = (each.value for each in _entries_under(root) if fold(each.key.text) == "recorded")
    tables = [_entries_under(each, "swap") for each in switches]
    tables += [_entries_under(each, "presets") for each in (root, *recorded)]
    return (entry.key for table in tables for entry in table)


def _entries_under(node: Node | None, key: str = "") -> list[Entry]:
    mapping = node and resolve(node)
    if not isinstance(mapping, Mapping):
        return []
    if not key:
        return mapping.entries
    return _entries_under(next((e.value for e in mapping.entries if fold(e.key.text) == key), None))
