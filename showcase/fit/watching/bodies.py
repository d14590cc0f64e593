"""Pick out, near the middle of a thumb, a solid thing that has moved by itself."""

from collections.abc import Iterator

import cv2
import numpy as np
from scipy.ndimage import maximum_filter

from showcase.fit.reading.frames import Pixels
from showcase.fit.watching.consensus import Flags
from showcase.fit.watching.pictures import centred, pixel_at, place_of, size_of

_MOST_TRIED = 3
_MIDDLE = 0.33  # of each side, from the centre. Further out is the HUD's
_SURROUNDINGS = 0.17  # of the height, on each side of a body
_SHADE = 12  # levels of a channel
_THINNEST = 0.025  # of the height. A crosshair, a cursor and text are thinner


def bodies(thumb: Pixels, moved: Flags) -> Iterator[Flags]:
    """The most central first. `moved` are the pixels that the world's motion does not explain."""
    joined = cv2.dilate(moved.astype(np.uint8), np.ones((5, 5), np.uint8))
    places = centred(cv2.connectedComponentsWithStats(joined)[3][1:], thumb) / len(thumb)
    seeds = sorted((place for place in places.tolist() if _is_central(place, thumb)), key=abs)
    for seed in seeds[:_MOST_TRIED]:
        body = _body(thumb, moved, seed)
        if body is not None and _is_central(
            place_of(np.argwhere(body).mean(axis=0)[::-1], thumb), thumb
        ):
            yield body


def _is_central(place: complex, thumb: Pixels) -> bool:
    half = _MIDDLE * size_of(thumb) / len(thumb)
    return abs(place.real) < half.real and abs(place.imag) < half.imag


def _body(thumb: Pixels, moved: Flags, seed: complex) -> Flags | None:
    """The solid shape there that has moved, and whose colours are not those around it."""
    (column, row), reach = pixel_at(seed, thumb), round(_SURROUNDINGS * len(thumb))
    window = np.s_[max(row - reach, 0) : row + reach, max(column - reach, 0) : column + reach]
    near = thumb[window]
    around = np.concatenate([near[0], near[-1], near[:, 0], near[:, -1]])
    own = ~_has_colours(near, around)
    own &= _has_colours(near, near[own & moved[window]])
    thinnest = np.ones([round(_THINNEST * len(thumb)) | 1] * 2, np.uint8)
    whole = cv2.morphologyEx(own.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    labels = cv2.connectedComponents(cv2.morphologyEx(whole, cv2.MORPH_OPEN, thinnest))[1]
    votes = np.bincount(labels[moved[window] & (labels > 0)], minlength=1)
    body = np.zeros_like(moved)
    body[window] = labels == votes.argmax()
    is_solid = cv2.erode((own & body[window]).astype(np.uint8), thinnest).any()
    return body if votes.any() and is_solid else None


def _has_colours(image: Pixels, colours: Pixels) -> Flags:
    """The pixels that are within a shade of one of those colours."""
    palette = np.zeros([256 // _SHADE + 1] * 3, bool)
    palette[*(colours // _SHADE).T] = True
    return np.asarray(maximum_filter(palette, 3)[*(image // _SHADE).transpose(2, 0, 1)])
