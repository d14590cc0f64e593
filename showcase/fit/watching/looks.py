"""Know a sprite again by its looks."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from showcase.fit.reading.frames import Pixels
from showcase.fit.watching.consensus import Flags
from showcase.fit.watching.pictures import Picture, pixel_at, place_of

Places = dict[float, complex]  # by the frame's time, in heights of the view from its middle

_JUMP = 0.1  # of the picture's shorter side, which it may move in any frame
_SPEED = 1.5  # and this much more in each second
_LONGEST_STEP = 0.1  # seconds of that
_MOST_SPOTS = 48, 200  # for finding it in the thumb, and for placing it exactly
_UNLIKE = 150  # levels in all three channels together, past which a spot is just wrong
_RECOGNISED = 0.45  # the most that its spots may be wrong by, on average
_TURNED = 0.05  # how much better its mirror image must fit, for it to have turned round
_FAR = 0.1  # what it counts against a place to be at the end of its reach


class _Looks(NamedTuple):
    """Some spots of a sprite."""

    offsets: NDArray[np.int_]  # columns and rows from its middle
    colours: NDArray[np.int16]

    def mirrored(self) -> "_Looks":
        return self._replace(offsets=self.offsets * (-1, 1))

    def misfits(self, image: Pixels, centre: NDArray[np.int_], reach: int) -> NDArray[np.float64]:
        """From 0 to 1, for each place within reach."""
        margin = int(np.abs(self.offsets).max())
        side = 2 * (reach + margin) + 1
        region = cv2.getRectSubPix(image, (side, side), centre.tolist())
        planes = np.ascontiguousarray(region.transpose(2, 0, 1), np.int16)
        windows = sliding_window_view(planes, (2 * reach + 1, 2 * reach + 1), (1, 2))
        columns, rows = (self.offsets + margin).T
        errors = np.abs(windows[:, rows, columns] - self.colours.T[..., None, None])
        wrong = np.minimum(errors[0] + errors[1] + errors[2], _UNLIKE)
        return np.asarray(wrong.sum(axis=0, dtype=np.int32) / (_UNLIKE * len(rows)))


@dataclass
class Sprite:
    rough: _Looks
    fine: _Looks
    half: complex  # of its width and height, in heights of the view
    places: Places
    misfit: float = 0.0  # in the latest frame

    def cover(self, mask: Pixels, time: float) -> None:
        one, other = (pixel_at(self.places[time] + way * self.half, mask) for way in (-1, 1))
        cv2.rectangle(mask, one.tolist(), other.tolist(), 1, cv2.FILLED)

    def find(self, picture: Picture, known: float) -> bool:
        """Near where it was at the time `known`."""
        thumb, colour = picture.thumb, picture.colour
        reach = round(
            min(thumb.shape[:2]) * (_JUMP + _SPEED * min(abs(picture.time - known), _LONGEST_STEP))
        )
        centre = pixel_at(self.places[known], thumb)
        steps = np.arange(-reach, reach + 1) / reach
        misfits = self.rough.misfits(thumb, centre, reach) + _FAR * np.hypot(steps, steps[:, None])
        centre = pixel_at(place_of(centre + _lowest(misfits) - reach, thumb), colour)
        reach = round(2 / picture.thumb_scale) + 1
        misfits = self.fine.misfits(colour, centre, reach)
        turned = self.fine.mirrored().misfits(colour, centre, reach)
        if turned.min() < misfits.min() - _TURNED:
            misfits, self.fine, self.rough = turned, self.fine.mirrored(), self.rough.mirrored()
        self.misfit = float(misfits.min())
        if self.misfit > _RECOGNISED:
            return False
        self.places[picture.time] = place_of(centre + _lowest(misfits) - reach, colour)
        return True

    @property
    def seen_at(self) -> float:
        return next(reversed(self.places))


def sprite_of(picture: Picture, body: Flags) -> Sprite:
    left, top, width, height = cv2.boundingRect(body.astype(np.uint8))
    place = place_of(np.array([left + (width - 1) / 2, top + (height - 1) / 2]), picture.thumb)

    def looks(image: Pixels, most: int) -> _Looks:
        spots = np.argwhere(cv2.resize(body.astype(np.uint8), image.shape[1::-1]))
        rows, columns = np.random.default_rng(0).permutation(spots)[:most].T
        offsets = np.column_stack([columns, rows]) - pixel_at(place, image)
        return _Looks(offsets, image[rows, columns].astype(np.int16))

    rough, fine = map(looks, (picture.thumb, picture.colour), _MOST_SPOTS)
    start = place_of(pixel_at(place, picture.colour), picture.colour)
    return Sprite(rough, fine, complex(width, height) / 2 / len(body), {picture.time: start})


def _lowest(misfits: NDArray[np.float64]) -> NDArray[np.float64]:
    """Its column and row, to a part of a pixel."""
    row, column = np.unravel_index(misfits.argmin(), misfits.shape)

    def between(line: NDArray[np.float64], index: int) -> float:
        if not 0 < index < len(line) - 1:
            return index
        before, at, after = line[index - 1 : index + 2]
        return float(index + (before - after) / (2 * (max(before, after) - at) + 1e-9))

    return np.array([between(misfits[row], int(column)), between(misfits[:, column], int(row))])
