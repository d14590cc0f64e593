import cmath
import math

import pytest

from showcase.scene.render.caption import CAUSE_RADIUS, caption_place

SIZE = (190, 24)


@pytest.mark.parametrize("view", [(900, 600), (300, 200)])
def test_the_caption_never_covers_the_cause(view):
    for distance in (0, 20, 50, 70, 100, 130, 200):
        for degrees in range(0, 360, 10):
            way = cmath.rect(1, math.radians(degrees))
            cause, arrow = -way * distance, tuple(way * along for along in range(48, 128, 16))
            x, y = caption_place(SIZE, 0j, 49, cause, arrow, (0j, *view))
            across = max(abs(cause.real - x) - SIZE[0] / 2, 0)
            assert math.hypot(across, max(abs(cause.imag - y) - SIZE[1] / 2, 0)) >= CAUSE_RADIUS
            assert view[0] < 900 or (abs(x) < 355 and abs(y) < 288)


def test_the_caption_keeps_out_of_the_corner_that_has_the_trail():
    width, height, trail = 330, 300, 96  # a trail is 88 px, and 8 from the edges
    for degrees in range(0, 360, 10):
        way = cmath.rect(1, math.radians(degrees))
        arrow = tuple(way * along for along in range(48, 128, 16))
        x, y = caption_place(SIZE, 0j, 49, -way * 300, arrow, (0j, width, height))
        assert x + SIZE[0] / 2 <= width / 2 - trail or y + SIZE[1] / 2 <= height / 2 - trail
