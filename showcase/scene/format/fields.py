"""Types of value that only scenes have."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from showcase.paint.colour import Colour, colour
from showcase.paint.files import RESOURCES, PictureError, check_picture, depend_on, resource
from showcase.portable.file_names import namesakes
from showcase.yamlio.model import ReadWith
from showcase.yamlio.nodes import Node, Scalar, Sequence, resolve
from showcase.yamlio.problems import quote
from showcase.yamlio.reader import Reader
from showcase.yamlio.values import read_each, read_scalar

Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]
Place = tuple[Coordinate, Coordinate]
Length = Annotated[float, Field(ge=1, le=1e5)]
Size = tuple[Length, Length]


def _parse_colour(text: str) -> Colour:
    try:
        return colour(text)
    except ValueError:
        raise ValueError(f"{quote(text)} is not a colour; write one like '#ff8800'") from None


def _find(text: str, folder: Path, sort: str) -> Path:
    written = text.replace("\\", "/")
    if not written.isprintable():
        raise ValueError("a backslash in double quotes starts an escape; use single quotes or /")
    in_arcade = written.startswith(RESOURCES)
    path = resource(written.removeprefix(RESOURCES)) if in_arcade else folder / written
    depend_on(path)
    try:
        if path.is_file():
            return path
        beside = [each.name for each in path.parent.iterdir()]
    except OSError:
        beside = []
    close = get_close_matches(path.name, beside, 1, 0.75)
    advice = f"did you mean {quote(close[0])}?" if close else "paths start at the scene's folder"
    raise ValueError(f"there is no {sort} {quote(text)}; {advice}")


def _in_another_case(path: Path, folder: Path) -> Iterator[tuple[str, str]]:
    """Each name on the way from the folder that only Windows and macOS would find."""
    for each in takewhile(lambda each: each != folder, (path, *path.parents)):
        if each.is_relative_to(folder) and (real := namesakes(each)) and each.name not in real:
            yield each.name, real[0]


def _file(sort: str, check: Callable[[Path], None] = lambda path: None) -> ReadWith:
    def read(node: Node, reader: Reader) -> Path:
        path = read_scalar(reader, node, lambda text: _find(text, reader.path.parent, sort))
        try:
            check(path)
        except PictureError as error:
            reader.fail(node, str(error))
        for written, real in _in_another_case(path, reader.path.parent):
            message = f"{quote(written)} is {quote(real)} on disk, so Linux cannot find it"
            reader.note(node, message, warning=True)
        return path

    return ReadWith(read)


def _check_map(path: Path) -> None:
    from showcase.scene.format.tiled.map_file import read_map  # slow to import, and seldom needed

    read_map(path)


def _name(sort: str) -> ReadWith:
    """A name of something else, noted so that it can be looked up once all is read."""

    def read(node: Node, reader: Reader) -> str:
        text, scalar = read_scalar(reader, node, lambda text: text), resolve(node)
        assert isinstance(scalar, Scalar)
        reader.mentions.append((sort, scalar))
        return text

    return ReadWith(read)


def _read_actors(node: Node, reader: Reader) -> Any:
    target = resolve(node)
    items = target.items if isinstance(target, Sequence) else [node]
    return tuple(read_each(items, lambda item: _name("actor").read(item, reader)))


ColourValue = Annotated[
    Colour, ReadWith(lambda node, reader: read_scalar(reader, node, _parse_colour))
]
ImageFile = Annotated[Path, _file("image", check_picture)]
SoundFile = Annotated[Path, _file("sound")]
MapFile = Annotated[Path, _file("map", _check_map)]
PresetName = Annotated[str, _name("preset")]
ActorName = Annotated[str, _name("actor")]
ActorNames = Annotated[tuple[str, ...], ReadWith(_read_actors)]
SwitchName = Annotated[str, _name("switch")]
PlayId = Annotated[str, _name("id")]
