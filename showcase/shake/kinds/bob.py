from math import cos, sin, tau

from showcase.shake.kinds.fields import frequency_field
from showcase.shake.offset import Channels
from showcase.shake.plugins import kind
from showcase.shake.presets.layer import Kind, Layer, Motion
from showcase.shake.presets.outline import Outline, outline_of
from showcase.yamlio.model import number


@kind("bob")
class Bob(Kind):
    """A steady rise and fall. With an amplitude of [x, y] it sways as well."""

    frequency: float = frequency_field(1.8, "Steps a second. 1.5 is a walk, 2.5 a run.")
    sway_ratio: float = number(
        1.0, "Sways for each bob. 1 draws an oval, 0.5 a figure of eight.", 0.01, 16,
        slider=(0.25, 2),
    )  # fmt: skip

    def motion(self, seed: int, layer: Layer) -> Motion:
        speed, sways = tau * self.frequency, _sways(layer)
        sway_speed = speed * self.sway_ratio

        def step(t: float) -> Channels:
            rise = sin(speed * t)
            return cos(sway_speed * t) if sways else 0.0, rise, rise, rise

        return step

    def needs_attack(self, layer: Layer) -> bool:
        return _sways(layer)

    @property
    def pace(self) -> float:
        return self.frequency


@outline_of.register
def _outline(bob: Bob) -> Outline:
    return Outline(bob.frequency, sway=3.0)  # up to a sprint, it is a gait


def _sways(layer: Layer) -> bool:
    return isinstance(layer.amplitude, tuple) and layer.amplitude[0] > 0
