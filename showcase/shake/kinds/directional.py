"""idbrii's method, from "Be continuous -- Don't use random in your screenshake"."""

from math import hypot, pi, sin, tau
from typing import Literal

from showcase.shake.hashing import fraction
from showcase.shake.kinds.fields import Direction, direction_field, frequency_field, unit
from showcase.shake.kinds.simplex import noise_pair
from showcase.shake.offset import Channels
from showcase.shake.plugins import kind
from showcase.shake.presets.layer import Kind, Layer, Motion
from showcase.yamlio.model import about, number


def _triangle(angle: float) -> float:
    return abs((angle * 2 / pi - 1) % 4 - 2) - 1


@kind("directional")
class Directional(Kind):
    """A wave along a line that wanders a little. It points at its cause."""

    frequency: float = frequency_field(8.0, "Swings a second. Low is heavy, high is sharp.")
    direction: Direction = direction_field()
    wobble: float = number(0.3, "How far it strays from its line. 0 is a rail; 1 wanders.", 0, 1)
    wobble_frequency: float = frequency_field(4.0, "How quickly the line wanders.")
    wave: Literal["sine", "triangle"] = about("sine", "A sine is soft; a triangle is mechanical.")

    def motion(self, seed: int, layer: Layer) -> Motion:
        wave = sin if self.wave == "sine" else _triangle
        speed = tau * self.frequency
        # A one-shot leaves along its direction. Sustained ones must not move in step.
        phase = tau * fraction(seed, 1) if layer.sustained else 0.0
        x, y = unit(self.direction)

        def straight(t: float) -> Channels:
            swing = wave(phase + speed * t)
            return x * swing, y * swing, swing, swing

        if not self.wobble:
            return straight
        noise, stray = noise_pair(seed, self.wobble_frequency), self.wobble / 2

        def wobbling(t: float) -> Channels:
            swing = wave(phase + speed * t)
            dx, dy = noise(t)
            dx, dy = x + stray * dx, y + stray * dy
            along = swing / hypot(dx, dy)
            return dx * along, dy * along, swing, swing

        return wobbling

    def needs_attack(self, layer: Layer) -> bool:
        return layer.sustained

    @property
    def pace(self) -> float:
        return self.frequency
