"""Find Arcade's art without importing Arcade, and open pictures with care."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from showcase.yamlio.causes import in_words
from showcase.yamlio.consulted import consult

RESOURCES = ":resources:"
MAX_SIDE = 8192

# Not every format that Pillow knows: some of them run other programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TGA", "TIFF")


class PictureError(Exception):
    """Its text is a message for the user."""


@cache
def _resources_folder() -> Path:
    spec = find_spec("arcade")
    assert spec and spec.origin
    return Path(spec.origin).parent / "resources"


def resource(name: str) -> Path:
    """The file that Arcade calls `:resources:name`."""
    system = _resources_folder() / "system" / name.lstrip("/")
    return system if system.exists() else _resources_folder() / "assets" / name.lstrip("/")


def depend_on(path: Path) -> None:
    """Whatever is being made is made anew when this file changes. Arcade's own never do."""
    if not path.is_relative_to(_resources_folder()):
        consult(path)


def picture_size(path: Path) -> tuple[int, int]:
    with _opened(path) as image:
        return image.size


def check_picture(path: Path) -> None:
    """That all of it is there. For a PNG, its checksums tell that sooner than decoding does."""
    with _opened(path) as image:
        image.verify() if image.format == "PNG" else image.load()


def load_picture(path: Path) -> Image.Image:
    with _opened(path) as opened:
        image = ImageOps.exif_transpose(opened) or opened
        if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
            image = image.convert("I").point(lambda value: value / 257)
        return image.convert("RGBA")


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    too_large = PictureError(f"{path.name} is too large; the limit is {MAX_SIDE} px a side")
    depend_on(path)
    if not path.is_file():
        raise PictureError(f"there is no image {path}")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if max(image.size) > MAX_SIDE:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise PictureError(f"{path.name} is not a PNG, JPEG, WebP, GIF, BMP or TGA image") from None
    except (OSError, ValueError, SyntaxError) as error:
        raise PictureError(f"cannot read the image {path.name}: {in_words(error)}") from None
