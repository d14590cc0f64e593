"""Parse a map, and check that all it needs is there."""

from collections.abc import Iterable, Iterator
from json import JSONDecodeError
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from pytiled_parser import (
    ImageLayer,
    Layer,
    LayerGroup,
    ObjectLayer,
    TiledMap,
    TileLayer,
    parse_map,
)
from pytiled_parser.tiled_object import Tile as TileObject

from showcase.paint.files import PictureError, check_picture, depend_on, picture_size
from showcase.scene.format.tiled.survey import Undrawable, survey
from showcase.yamlio.causes import in_words
from showcase.yamlio.problems import quote

_SAVE_AGAIN = "save it in a current Tiled"
_WITHOUT_FLIPS = (1 << 29) - 1


def read_map(path: Path) -> TiledMap:
    """With only the layers that show something, out of their groups. Raises `PictureError`."""
    depend_on(path)
    try:
        survey(path)
        tiled = parse_map(path, "utf-8-sig")
        tiled.layers = list(_showing(tiled.layers))
        _find_images(tiled, path.parent)
        _check_tiles(tiled)
    except Exception as error:  # the parser raises whatever it happens to meet
        raise refusal(path, error) from None
    return tiled


def refusal(path: Path, error: Exception) -> PictureError:
    cause, *rest = _explain(error)
    in_tiled = rest[0] if rest else _SAVE_AGAIN
    advice = "export an image of it and use 'backdrop'"
    if in_tiled:
        advice = f"{in_tiled}, or {advice}"
    return PictureError(f"cannot draw the Tiled map {path.name}: {cause}; {advice}")


def _explain(error: Exception) -> tuple[str, ...]:
    match error:
        case Undrawable():
            return error.args
        case PictureError() | OSError():
            return in_words(error), "fix that file or its path"
        case KeyError():
            return (f"it has no {error}, as when an older Tiled saved it",)
        case JSONDecodeError():
            return (f"it is not whole JSON or TMX, from line {error.lineno} on",)
        case ParseError():
            return (f"it or a tileset is not whole XML, from line {error.position[0]} on",)
        case UnicodeError():
            return ("it is not text in UTF-8",)
        case RuntimeError() if "image layer" in str(error):
            return "one of its image layers has no image", "delete that layer in Tiled"
    return ("it is damaged, or is not as Tiled saves it",)


def _showing(layers: Iterable[Layer]) -> Iterator[Layer]:
    for layer in layers:
        if isinstance(layer, LayerGroup):
            yield from _showing(layer.layers or ())
        elif isinstance(layer, ObjectLayer):
            layer.tiled_objects = [o for o in layer.tiled_objects if isinstance(o, TileObject)]
            yield layer
        elif not isinstance(layer, ImageLayer) or layer.image.name:
            yield layer


def _find_images(tiled: TiledMap, folder: Path) -> None:
    """Arcade would look in the current folder first."""
    tilesets = tiled.tilesets.values()
    tiles = (tile for tileset in tilesets for tile in (tileset.tiles or {}).values())
    holders: list[Any] = [*tilesets, *tiles, *tiled.layers]
    holders = [holder for holder in holders if getattr(holder, "image", None)]
    for holder in holders:
        holder.image = (folder / holder.image).absolute()
    for image in dict.fromkeys(holder.image for holder in holders):
        check_picture(image)


def _check_tiles(tiled: TiledMap) -> None:
    known = {0}
    for first, tileset in tiled.tilesets.items():
        if tileset.image:
            width, height = picture_size(tileset.image)
            margin, spacing = tileset.margin or 0, tileset.spacing or 0
            across = (width - margin + spacing) // (tileset.tile_width + spacing)
            down = (height - margin + spacing) // (tileset.tile_height + spacing)
            numbers = range(min(tileset.tile_count, down * tileset.columns))
            known |= {first + number for number in numbers if number % tileset.columns < across}
        else:
            known |= {first + number for number in tileset.tiles or ()}
    for layer in tiled.layers:
        used: set[int] = set()
        if isinstance(layer, TileLayer):
            used.update(*layer.data or ())
        elif isinstance(layer, ObjectLayer):
            used.update(each.gid for each in layer.tiled_objects if isinstance(each, TileObject))
        if unknown := {tile & _WITHOUT_FLIPS for tile in used} - known:
            where = f"tile {min(unknown)} of the layer {quote(layer.name)}"
            raise Undrawable(f"{where} is in no tileset's image", "replace it in Tiled")
