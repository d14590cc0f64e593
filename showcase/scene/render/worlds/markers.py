"""The objects that a scene has no look for: a stand-in victim, and those of a recorded game."""

import math

from showcase.paint.canvas import Canvas
from showcase.paint.colour import BLACK, WHITE, colour, faded
from showcase.scene.playback.victims import Victim
from showcase.scene.render.view import View
from showcase.shake.offset import Point, magnification

_RED, _STRAW = colour("#e5484d"), colour("#fbf1d8")
_STAND_IN, _MARKER = 26, 11  # their radius on screen
_ASIDE = 0.2  # of the view's width, so that the stand-in hides no hero
_MOST_MARKERS = 300


def draw_markers(canvas: Canvas, view: View) -> None:
    rig, camera = view.rig, view.camera
    if stand_in := rig.stand_in:
        place = (
            camera.position[0] + camera.viewport.width * _ASIDE / camera.zoom,
            camera.position[1],
        )
        _draw_target(canvas, view, stand_in, place, _STAND_IN)
    if rig.take.scene.recorded:
        for victim in rig.victims[-_MOST_MARKERS:]:
            _draw_target(canvas, view, victim, victim.position, _MARKER)


def _draw_target(canvas: Canvas, view: View, victim: Victim, home: Point, size: float) -> None:
    """Its place at rest stays marked, so that a small move shows."""
    dx, dy, roll, zoom = view.offset_of(victim)
    radius = size / view.camera.zoom
    canvas.circle(home[0], -home[1], radius * 1.3, faded(BLACK, 0.45))
    canvas.circle(home[0], -home[1], radius * 1.3, faded(WHITE, 0.6), radius / size)
    x, y, radius = home[0] + dx, -home[1] - dy, radius * magnification(zoom)
    for share, ink in ((1, _STRAW), (0.8, _RED), (0.56, _STRAW), (0.3, _RED)):
        canvas.circle(x, y, radius * share, ink)
    for turn in (0, 90):  # which show its roll
        canvas.bar(x, y, (2 * radius, radius / 12), math.radians(roll + turn), faded(BLACK, 0.45))
