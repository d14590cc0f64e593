import cmath
import math

import pytest

from showcase.scene.render.caption import CAUSE_RADIUS, caption_place

WIDTH, HEIGHT = 150, 24


def places(view):
    for distance in (0, 20, 50, 70, 100, 130, 200):
        for degrees in range(0, 360, 10):
            way = cmath.rect(1, math.radians(degrees))
            cause, arrow = -way * distance, tuple(way * along for along in range(48, 128, 16))
            yield cause, caption_place((WIDTH, HEIGHT), 0j, 49, cause, arrow, (0j, *view), 1)


def test_a_large_view_always_has_a_place():
    assert all(place for _, place in places((900, 600)))


@pytest.mark.parametrize("view", [(900, 600), (330, 300), (300, 200)])
def test_the_caption_is_whole_and_off_the_cause_the_panes_name_and_the_trail(view):
    found = [(cause, *place) for cause, place in places(view) if place]
    trail = min(0.22 * min(view), 88) + 8
    assert found
    for cause, x, y in found:
        across = max(abs(cause.real - x) - WIDTH / 2, 0)
        assert math.hypot(across, max(abs(cause.imag - y) - HEIGHT / 2, 0)) >= CAUSE_RADIUS
        left, top = x - WIDTH / 2 + view[0] / 2, y - HEIGHT / 2 + view[1] / 2
        right, bottom = view[0] - left - WIDTH, view[1] - top - HEIGHT
        assert min(left, top, right, bottom) >= 0
        assert left >= 160 or top >= 36
        assert right >= trail or bottom >= trail
