"""A frame in the forms that it is followed in, and the geometry of its pixels."""

from typing import Any, NamedTuple, TypeVar, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from showcase.fit.reading.frames import Frame, Pixels
from showcase.fit.watching.consensus import Flags, Points, Similarity

_Image = TypeVar("_Image", bound=NDArray[Any])

RIM = 0.15  # of each side, where a HUD and black bars are

_AREA = 640 * 360  # larger pictures are shrunk to this; hundreds of corners make up for it
_THUMB_AREA = 240 * 135
_FAINTEST = 3.0  # grey levels; detail below this is not lifted, being mostly the codec's
_OTHER_COLOUR = 16  # levels in any channel. Less may be a GIF's palette, or a codec
_SHADES = 16
COLOUR_CODES = _SHADES**3
_NEIGHBOURS = np.ones((3, 3), np.uint8)


class Picture(NamedTuple):
    time: float
    colour: Pixels
    detail: Pixels  # grey, and as bright and as sharp everywhere, so that a flash changes little
    thumb: Pixels  # a small copy of `colour`, in which outlines count for more than texture

    @property
    def thumb_scale(self) -> float:
        return len(self.thumb) / len(self.colour)


def picture_of(frame: Frame) -> Picture:
    colour = shrunk(frame.pixels, _AREA)
    grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
    soft = cv2.GaussianBlur(grey.astype(np.float32), (5, 5), 0.8)
    detail = soft - cv2.blur(soft, (21, 21))
    contrast = cv2.blur(np.abs(detail), (21, 21)) + _FAINTEST
    levelled = np.clip(128.5 + 48 * detail / contrast, 0, 255).astype(np.uint8)
    return Picture(frame.time, colour, levelled, shrunk(colour, _THUMB_AREA))


def shrunk(image: Pixels, area: float) -> Pixels:
    height, width = image.shape[:2]
    scale = min((area / (width * height)) ** 0.5, 1)
    size = round(width * scale), round(height * scale)
    return cast(Pixels, cv2.resize(image, size, interpolation=cv2.INTER_AREA))


def size_of(image: NDArray[Any]) -> complex:
    return complex(image.shape[1], image.shape[0])


def in_the_middle(points: Points, picture: Picture) -> Flags:
    half = (0.5 - RIM) * size_of(picture.colour)
    return (np.abs(points.real) < half.real) & (np.abs(points.imag) < half.imag)


def centred(pairs: cv2.typing.MatLike, image: Pixels) -> Points:
    """From columns and rows."""
    x, y = pairs.reshape(-1, 2).astype(np.float64).T
    return (x + 1j * y - _centre(image)).conj()


def in_image(points: Points, image: NDArray[Any]) -> NDArray[np.float32]:
    places = points.conj() + _centre(image)
    return np.column_stack([places.real, places.imag]).astype(np.float32)


def pixel_at(place: complex, image: Pixels) -> NDArray[np.int_]:
    """The column and the row of a place, which is in heights of the image from its middle."""
    return np.asarray(in_image(np.array([place * len(image)]), image)[0].round().astype(int))


def place_of(pixel: NDArray[np.float64] | NDArray[np.int_], image: Pixels) -> complex:
    return complex(centred(pixel, image)[0] / len(image))


def undone(image: _Image, motion: Similarity, beyond: int = 128) -> _Image:
    """The image as it was before that motion."""
    turn = motion.turn.conjugate()  # an image's y is down
    shift = motion.shift.conjugate() + _centre(image) * (1 - turn)
    matrix = np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])
    flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, image.shape[1::-1]
    return cast(_Image, cv2.warpAffine(image, matrix, size, flags=flags, borderValue=[beyond] * 3))


def differs(one: Pixels, other: Pixels) -> Flags:
    """Where either has a colour that the other has not within a pixel."""

    def excess(image: Pixels, model: Pixels) -> cv2.typing.MatLike:
        above = cv2.subtract(image, cv2.dilate(model, _NEIGHBOURS))
        return cv2.max(above, cv2.subtract(cv2.erode(model, _NEIGHBOURS), image))

    return _is_other(cv2.max(excess(one, other), excess(other, one)))


def colour_codes(image: Pixels) -> NDArray[np.int_]:
    """A number below `COLOUR_CODES` for each pixel, which similar colours share."""
    blue, green, red = (image // (256 // _SHADES)).astype(int).transpose(2, 0, 1)
    return np.asarray((blue * _SHADES + green) * _SHADES + red)


def edges(image: Pixels) -> Flags:
    return _is_other(cv2.morphologyEx(image, cv2.MORPH_GRADIENT, _NEIGHBOURS))


def _is_other(difference: cv2.typing.MatLike) -> Flags:
    return np.asarray(cv2.inRange(difference, (0, 0, 0), (_OTHER_COLOUR,) * 3) == 0)


def _centre(image: NDArray[Any]) -> complex:
    return (size_of(image) - (1 + 1j)) / 2
