from showcase.shake.kinds.fields import frequency_field
from showcase.shake.kinds.simplex import MAX_OCTAVES, noise_pair
from showcase.shake.plugins import kind
from showcase.shake.presets.layer import Kind, Layer, Motion
from showcase.yamlio.model import number


@kind("noise")
class Noise(Kind):
    """Smooth wandering in every direction. It has no beat and no aim."""

    frequency: float = frequency_field(10.0, "Turns a second. 1 is a drift, 15 a rattle.")
    octaves: int = number(1, "Each one adds faster, weaker detail on top.", 1, MAX_OCTAVES)

    def motion(self, seed: int, layer: Layer) -> Motion:
        move = noise_pair(seed, self.frequency, self.octaves)
        if not (layer.roll or layer.zoom):
            return lambda t: move(t) + (0.0, 0.0)  # noqa: RUF005
        twist = noise_pair(seed, self.frequency, self.octaves, opposite=True)
        return lambda t: move(t) + twist(t)

    @property
    def pace(self) -> float:
        return self.frequency
