"""Offsets as a scene's camera draws them, in the pixels of its own picture."""

import numpy as np

from showcase.analysis.calm import REFERENCE_VIEW
from showcase.analysis.sampling import Floats
from showcase.scene.format.camera import Camera
from showcase.shake.offset import Offset, Point, snapped


def drawn(offsets: Floats, camera: Camera) -> Floats:
    """Each row starts with x, y, roll and zoom, in a preset's pixels."""
    result, scale, step = offsets.copy(), _scale_of(camera), camera.snap
    if step:
        rows = [snapped(Offset(*row), scale, step, step) for row in offsets[:, :4].tolist()]
        result[:, :4] = np.reshape(rows, (-1, 4))
    else:
        result[:, :2] *= scale
    return result


def view_size(camera: Camera) -> Point:
    """Of the picture in whose pixels `drawn` counts."""
    if camera.fit and camera.reference_height and not camera.resolution:
        return camera.fit
    width, height = REFERENCE_VIEW
    return (
        (width * camera.resolution / height, camera.resolution)
        if camera.resolution
        else REFERENCE_VIEW
    )


def _scale_of(camera: Camera) -> float:
    height, reference = camera.picture_height, camera.reference_height
    return height / reference if height and reference else 1.0
