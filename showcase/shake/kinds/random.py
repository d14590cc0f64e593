import math
from typing import Literal

from showcase.shake.hashing import random_channels
from showcase.shake.kinds.fields import rate_field
from showcase.shake.offset import Channels
from showcase.shake.plugins import kind
from showcase.shake.presets.layer import Kind, Layer, Motion
from showcase.yamlio.model import about


@kind("random")
class Random(Kind):
    """A new random point, again and again. The baseline, and the one kind that jumps."""

    rate: float = rate_field(60.0, "Jumps a second. 60 is a new place in every frame.")
    shape: Literal["disc", "square"] = about("disc", "A square reaches further at its corners.")

    def motion(self, seed: int, layer: Layer) -> Motion:
        rate, square = self.rate, self.shape == "square"

        def point(t: float) -> Channels:
            # Summed frame times fall a hair short, and would pick the point before.
            x, y, roll, zoom = random_channels(seed, math.floor(t * rate + 1e-6))
            if square:
                return x, y, roll, zoom
            radius, angle = math.sqrt((x + 1) / 2), math.pi * y
            return radius * math.cos(angle), radius * math.sin(angle), roll, zoom

        return point

    def needs_attack(self, layer: Layer) -> bool:
        return False

    @property
    def pace(self) -> float:
        return self.rate / 2
