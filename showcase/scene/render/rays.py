"""Cast a fan of rays through a grid by DDA, all of them at once."""

import math

import numpy as np
from numpy.typing import NDArray


def cast(
    grid: NDArray[np.int_], x: float, y: float, angle: float, slopes: NDArray[np.float64]
) -> NDArray[np.float32]:
    """For each ray: its depth, the place across the wall (0 to 1), the wall, and 1 for a Y face.

    `grid` is 0 where it is open, and closed all round. `slopes` are the rays' tangents to the
    right of `angle`, so depth is measured along the view and straight walls stay straight.
    """
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    ray_x, ray_y = cos - sin * slopes, sin + cos * slopes
    stride_x, stride_y = (1 / np.maximum(np.abs(ray), 1e-12) for ray in (ray_x, ray_y))
    next_x = np.where(ray_x > 0, 1 - x % 1, x % 1) * stride_x
    next_y = np.where(ray_y > 0, 1 - y % 1, y % 1) * stride_y
    cells, width = grid.ravel(), grid.shape[1]
    step_x, step_y = np.where(ray_x > 0, 1, -1), np.where(ray_y > 0, width, -width)
    cell = np.full(len(slopes), int(y) * width + int(x))
    flying = np.ones(len(slopes), bool)
    y_face = np.zeros(len(slopes), bool)
    while flying.any():
        crosses_y = next_y < next_x
        y_face = np.where(flying, crosses_y, y_face)
        along_y, along_x = flying & crosses_y, flying & ~crosses_y
        cell += step_x * along_x + step_y * along_y
        next_x += stride_x * along_x
        next_y += stride_y * along_y
        flying = cells[cell] == 0

    depth = np.where(y_face, next_y - stride_y, next_x - stride_x)
    across = np.where(y_face, x + depth * ray_x, y + depth * ray_y) % 1
    mirrored = np.where(y_face, ray_y > 0, ray_x < 0)
    across = np.where(mirrored, 1 - across, across)
    return np.column_stack((depth, across, cells[cell], y_face)).astype(np.float32)
