"""Jonny Morrill's method, from "GameDev: How to Implement a Camera Shake Effect"."""

from typing import Literal

from showcase.shake.hashing import random_channels
from showcase.shake.kinds.fields import rate_field
from showcase.shake.offset import Channels
from showcase.shake.plugins import kind
from showcase.shake.presets.easing import smoothstep
from showcase.shake.presets.layer import Kind, Layer, Motion
from showcase.yamlio.model import about


@kind("rumble")
class Rumble(Kind):
    """Random amplitudes joined by lines. It is harsh, but it never jumps."""

    rate: float = rate_field(30.0, "Random amplitudes a second. High is gravel, low is a lurch.")
    interpolation: Literal["linear", "smooth"] = about(
        "linear", "Linear has sharp corners; smooth rounds them off."
    )

    def motion(self, seed: int, layer: Layer) -> Motion:
        rate, smooth = self.rate, self.interpolation == "smooth"

        def between(t: float) -> Channels:
            index, u = divmod(t * rate, 1)
            a, b = random_channels(seed, int(index)), random_channels(seed, int(index) + 1)
            u = smoothstep(u) if smooth else u
            v = 1 - u
            return (
                a[0] * v + b[0] * u,
                a[1] * v + b[1] * u,
                a[2] * v + b[2] * u,
                a[3] * v + b[3] * u,
            )

        return between

    @property
    def pace(self) -> float:
        return self.rate / 2
