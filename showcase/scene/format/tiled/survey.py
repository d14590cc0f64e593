"""A quick look at a map's file before the parser gets it, which takes seconds over a large one."""

import base64
import json
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from showcase.paint.files import depend_on
from showcase.yamlio.problems import quote

MOST_BYTES = 32 * 1024 * 1024
MOST_CELLS = 10_000_000  # over all layers, empty ones too
MOST_TILES = 500_000

_CROP = "crop a copy in Tiled"
_PLAIN_LAYERS = "set Tile Layer Format to CSV in Tiled's Map Properties"


class Undrawable(Exception):
    """Its arguments are the cause, and what to do in Tiled."""


class _Layer(NamedTuple):
    fields: Mapping[str, Any]  # its name, width and height, and its data's encoding
    data: str | list[int]


class _Contents(NamedTuple):
    fields: Mapping[str, Any]
    layers: list[_Layer]
    objects: list[Mapping[str, Any]]
    tilesets: list[Mapping[str, Any]]


def survey(path: Path) -> None:
    """Raises `Undrawable`, or whatever a damaged file leads to."""
    if path.stat().st_size > MOST_BYTES:
        raise Undrawable(f"it is over the limit of {MOST_BYTES >> 20} MB", _CROP)
    text = path.read_text("utf-8-sig").lstrip(" \t")
    fields, layers, objects, tilesets = _from_xml(text) if text[:1] == "<" else _from_json(text)
    names = [each.get("source") for each in tilesets] + [each.get("template") for each in objects]
    for name in set(filter(None, names)):
        depend_on(path.parent / name)
    if fields.get("infinite") in ("1", True):
        raise Undrawable("it is an infinite map", "give it a size in Tiled")
    if (sort := fields["orientation"]) != "orthogonal":
        raise Undrawable(f"it is {sort}, and only orthogonal maps can be drawn", "")
    if (cells := sum(map(_cells, layers))) > MOST_CELLS:
        raise Undrawable(f"its layers have {cells:,} cells, and the limit is {MOST_CELLS:,}", _CROP)
    if (tiles := len(objects) + sum(map(_placed, layers))) > MOST_TILES:
        raise Undrawable(f"it has {tiles:,} tiles, and the limit is {MOST_TILES:,}", _CROP)


def _from_xml(text: str) -> _Contents:
    root = ElementTree.fromstring(text)
    if root.tag != "map":
        raise Undrawable("it is not a map", "name the .tmx or .json file that Tiled saved")
    layers = [
        _Layer({"encoding": "XML"} | layer.attrib | data.attrib, data.text or "")
        for layer in root.iter("layer")
        for data in layer.findall("data")
    ]
    objects, tilesets = ([each.attrib for each in root.iter(tag)] for tag in ("object", "tileset"))
    return _Contents(root.attrib, layers, [*objects], [*tilesets])


def _from_json(text: str) -> _Contents:
    root = json.loads(text)
    if not isinstance(root, dict) or "layers" not in root:
        raise Undrawable("it is not a map", "name the .tmx or .json file that Tiled saved")
    every = list(_nested(root))
    layers = [_Layer(layer, layer["data"]) for layer in every if "data" in layer]
    objects = [each for layer in every for each in layer.get("objects", ())]
    return _Contents(root, layers, objects, root["tilesets"])


def _nested(group: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for layer in group.get("layers", ()):
        yield layer
        yield from _nested(layer)


def _cells(layer: _Layer) -> int:
    return abs(int(layer.fields["width"]) * int(layer.fields["height"]))


def _placed(layer: _Layer) -> int:
    tiles = _decode(layer)
    if len(tiles) != _cells(layer):
        name = quote(layer.fields.get("name", ""))
        raise Undrawable(f"the layer {name} is damaged: it has not one tile for each cell")
    return int(np.count_nonzero(tiles))


def _decode(layer: _Layer) -> NDArray[np.uint32]:
    if isinstance(layer.data, list):
        return np.array(layer.data, np.uint32)
    form = layer.fields.get("compression") or layer.fields["encoding"]
    if form == "csv":
        return np.fromstring(layer.data, np.uint32, sep=",")
    if form not in ("base64", "zlib", "gzip"):
        raise Undrawable(f"its layers are stored as {form}", _PLAIN_LAYERS)
    data = base64.b64decode(layer.data)
    if form != "base64":  # either header is recognised, and no more comes out than it declares
        data = zlib.decompressobj(32 + zlib.MAX_WBITS).decompress(data, 4 * _cells(layer) + 4)
    return np.frombuffer(data, "<u4")
