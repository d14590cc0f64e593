"""The one primitive: a turned rectangle that is either a rounded shape or a piece of the atlas.

Coordinates run right and down, and angles clockwise, in radians.
"""

import cmath
import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from showcase.paint.colour import Colour

# Centre, half size; angle, corner radius, stroke, softness; place in the atlas; colour.
FLOATS = 16
pack = struct.Struct(f"{FLOATS}f").pack
NO_TEXTURE = (-1.0, -1.0, -1.0, -1.0)
_SIZES = [2, 3, 5, 6, 7]


def moved(quads: bytes, x: float, y: float, angle: float = 0.0, scale: float = 1.0) -> bytes:
    """The quads turned and scaled about their origin, which is then put at `x`, `y`."""
    rows = np.frombuffer(quads, np.float32).reshape(-1, FLOATS).copy()
    centres = rows.view(np.complex64)[:, 0]
    if angle or scale != 1:
        centres *= np.complex64(scale * np.exp(1j * angle))
        rows[:, _SIZES] *= scale
        rows[:, 4] += angle
    centres += np.complex64(complex(x, y))
    return rows.tobytes()


class Puppets:
    """Several drawings, each about its own origin, that are all placed in one go."""

    def __init__(self, drawings: Sequence[bytes]) -> None:
        self._rows = np.frombuffer(b"".join(drawings), np.float32).reshape(-1, FLOATS)
        counts = [len(quads) // (FLOATS * 4) for quads in drawings]
        self._owners = np.repeat(np.arange(len(drawings)), counts)
        self._poses: object = None
        self._placed = b""

    def placed(self, poses: Sequence[tuple[float, float, float, float]]) -> bytes:
        """As `moved`, with an x, a y, an angle and a scale for each drawing."""
        if len(self._rows) and poses != self._poses:  # panes mostly have them in the same places
            self._poses, self._placed = poses, self._place(poses)
        return self._placed

    def _place(self, poses: Sequence[tuple[float, float, float, float]]) -> bytes:
        x, y, angle, scale = np.array(poses, np.float32)[self._owners].T
        rows = self._rows.copy()
        centres = rows.view(np.complex64)[:, 0]
        centres[:] = centres * scale * np.exp(1j * angle) + x + 1j * y
        rows[:, _SIZES] *= scale[:, None]
        rows[:, 4] += angle
        return rows.tobytes()


def capsule(start: complex, end: complex, colour: Colour, width: float) -> bytes:
    """A straight line with round ends, between two points x + yi."""
    (length, angle), middle, radius = cmath.polar(end - start), (start + end) / 2, width / 2
    half = (length / 2 + radius, radius)
    return pack(middle.real, middle.imag, *half, angle, radius, 0, 0, *NO_TEXTURE, *colour)


def line(xs: NDArray[np.float64], ys: NDArray[np.float64], colour: Colour, width: float) -> bytes:
    """Through the points, as one capsule between each two."""
    points = xs + 1j * ys
    steps = points[1:] - points[:-1]
    blank = bytearray(capsule(0, 0, colour, width)) * len(steps)
    rows = np.frombuffer(blank, np.float32).reshape(-1, FLOATS)
    rows.view(np.complex64)[:, 0] = points[:-1] + steps / 2
    rows[:, 2], rows[:, 4] = (np.abs(steps) + width) / 2, np.arctan2(steps.imag, steps.real)
    return bytes(rows[steps != 0].data)
