from math import acos, exp, log, sin, sqrt, tau

from showcase.shake.kinds.fields import Direction, direction_field, frequency_field, unit
from showcase.shake.offset import Channels
from showcase.shake.plugins import kind
from showcase.shake.presets.envelope import SILENT
from showcase.shake.presets.layer import Kind, Layer, Motion
from showcase.shake.presets.outline import Outline, outline_of
from showcase.yamlio.model import number

_OUTLINE_STEPS = 12


@kind("spring")
class Spring(Kind):
    """One push that rings down, like a mass on a spring. Its first crest is the amplitude."""

    frequency: float = frequency_field(7.0, "Stiffness, as swings a second. High snaps back.")
    damping: float = number(0.25, "0 rings for ever; 1 returns with no overshoot.", 0, 1)
    direction: Direction = direction_field()

    def motion(self, seed: int, layer: Layer) -> Motion:
        decay, speed, crest = constants_of(self)
        x, y = unit(self.direction)

        def ring(t: float) -> Channels:
            swing = exp(-decay * t) * sin(speed * t) / crest
            return x * swing, y * swing, swing, swing

        return ring

    def needs_attack(self, layer: Layer) -> bool:
        return False

    @property
    def length(self) -> float | None:
        if not self.damping:
            return None
        decay, speed, crest = constants_of(self)
        end = -log(SILENT * crest) / decay
        # Near full damping the sine stays far below 1, so the end comes sooner.
        return log(min(speed * end, 1) / (SILENT * crest)) / decay

    @property
    def pace(self) -> float:
        return self.frequency


def constants_of(spring: Spring) -> tuple[float, float, float]:
    """Its decay, its angular speed, and the height of its first crest before it is scaled to 1."""
    damping = min(spring.damping, 1 - 1e-9)  # at exactly 1 the formula is 0 / 0
    natural, ringing = tau * spring.frequency, sqrt(1 - damping * damping)
    crest = exp(-damping * acos(damping) / ringing) * ringing
    return damping * natural, ringing * natural, crest


@outline_of.register
def _outline(spring: Spring) -> Outline:
    if not (length := spring.length):
        return Outline(spring.frequency)
    decay, speed, crest = constants_of(spring)
    times = [length * step / _OUTLINE_STEPS for step in range(_OUTLINE_STEPS + 1)]
    levels = [min(exp(-decay * t) * min(speed * t, 1) / crest, 1.0) for t in times[1:-1]]
    return Outline(spring.frequency, times=tuple(times), levels=(1.0, *levels, 0.0))
