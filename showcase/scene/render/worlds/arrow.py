"""Show where a shake is felt, which way it pushes, and what distance has done to it."""

import cmath
from functools import lru_cache

from showcase.paint.canvas import CENTRE, Canvas
from showcase.paint.colour import WHITE, colour, faded
from showcase.paint.fonts import Font, text_width
from showcase.scene.playback.caller import FEATURED
from showcase.scene.render.caption import caption_place
from showcase.scene.render.view import View
from showcase.scene.simulation.calls import Call
from showcase.scene.simulation.moment import Moment
from showcase.shake import Falloff, Preset
from showcase.shake.offset import Point
from showcase.shake.presets.caching import cached_by_identity
from showcase.shake.presets.layer import direction_of

_INK = colour("#11131a")
_TEXT_SIZE, _SMALLEST_ON_SCREEN = 13, 10
_LIFE = 1.7
_RING = 36.0
_SMALLEST_CAPTIONED = 180  # pixels; a smaller view has no room to spare


def arrow_inputs(view: View, moment: Moment) -> tuple[Falloff | None, Point | None]:
    """What the arrow shows of the view's presets: a falloff, and an aimed layer's direction."""
    call = _shown_call(moment)
    preset = view.rig.presets.get(call.action.play or FEATURED) if call else None
    return (preset.falloff, _direction_of(preset)) if preset else (None, None)


@cached_by_identity
def _direction_of(preset: Preset) -> Point | None:
    return direction_of(*(layer.kind for layer in preset.layers))


def draw_arrow(canvas: Canvas, view: View, moment: Moment) -> None:
    follow = view.settings.follow
    here = complex(*(moment.bodies[follow][:2] if follow else view.settings.at)).conjugate()
    canvas.circle(here.real, here.imag, _RING, faded(WHITE, 0.75), stroke=2)
    if (call := _shown_call(moment)) is None:
        return
    age = moment.time - call.time
    action, opacity = call.action, min((_LIFE - age) / 0.3, 1.0)
    falloff, turn = arrow_inputs(view, moment)
    cause = complex(*action.place or ()).conjugate()
    distance = abs(here - cause)
    nearness = falloff.gain(distance) if falloff else 1.0
    late = falloff.arrival(distance) if falloff else 0.0

    travelled = distance * min(age / late, 1.0) if late else distance
    canvas.quads.append(_dots(canvas, cause, here, min(travelled, distance - _RING), opacity))
    if age < late:
        return

    aim = (complex(*action.direction).conjugate() if action.direction else here - cause) or 1
    way = aim * complex(*turn or (1, 0)).conjugate() or 1
    way /= abs(way)
    if turn:
        length = (14 + 66 * nearness) * min((age - late) / 0.08, 1.0)
        tail, tip = here + way * (_RING + 6), here + way * (_RING + 10 + length)
        canvas.quads.append(_pointer(canvas, tail, tip, opacity))
    if min(view.camera.viewport.size) < _SMALLEST_CAPTIONED:
        return
    delay = f", {late:.2f} s late" if late >= 0.005 else ""
    arrow = tuple(here + way * along for along in range(48, 128, 16)) if turn else ()
    zoom, middle = view.camera.zoom, complex(*view.camera.position).conjugate()
    font = Font(round(max(_TEXT_SIZE, _SMALLEST_ON_SCREEN / zoom)), "bold")
    seen = (middle, view.camera.viewport.width / zoom, view.camera.viewport.height / zoom)
    # Fewer words may fit where all do not.
    for label in (f"{nearness * 100:.0f} % strength{delay}", f"{nearness * 100:.0f} %{delay}"):
        size = (text_width(label, font) + 1.5 * font.size, 1.85 * font.size)
        if place := caption_place(size, here, _RING + font.size, cause, arrow, seen, zoom):
            canvas.bar(*place, size, 0, faded(_INK, 0.8 * opacity), font.size)
            canvas.text(label, *place, font, faded(WHITE, opacity), CENTRE)
            return


def _shown_call(moment: Moment) -> Call | None:
    placed = (call for call in reversed(moment.recent) if call.action.place and not call.action.by)
    last = next(placed, None)
    return last if last and moment.time - last.time < _LIFE else None


@lru_cache(maxsize=16)
def _dots(canvas: Canvas, cause: complex, here: complex, reach: float, opacity: float) -> bytes:
    pad, ink = Canvas(canvas.atlas, canvas.density), faded(WHITE, 0.8 * opacity)
    for along in range(60, int(min(reach, 2000)), 18):
        dot = cause + (here - cause) * along / abs(here - cause)
        pad.circle(dot.real, dot.imag, 2.2, ink)
    return pad.take()


@lru_cache(maxsize=16)
def _pointer(canvas: Canvas, tail: complex, tip: complex, opacity: float) -> bytes:
    pad, back = Canvas(canvas.atlas, canvas.density), (tail - tip) / abs(tail - tip)
    ends = [tail, *(tip + back * cmath.rect(15, side) for side in (-0.7, 0.7))]
    for tone, width in ((faded(_INK, opacity**3), 9), (faded(WHITE, opacity), 5)):
        for end in ends:
            pad.line(tip.real, tip.imag, end.real, end.imag, tone, width)
    return pad.take()
