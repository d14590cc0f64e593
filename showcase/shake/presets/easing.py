"""The usual easings (after Robert Penner), each from 0 at u = 0 to 1 at u = 1."""

import math
from collections.abc import Callable
from typing import Literal

Ease = Callable[[float], float]
Fade = Literal[
    "linear", "none",
    "quad_in", "quad_out", "quad_in_out",
    "cubic_in", "cubic_out", "cubic_in_out",
    "quart_in", "quart_out", "quart_in_out",
    "quint_in", "quint_out", "quint_in_out",
    "sine_in", "sine_out", "sine_in_out",
    "expo_in", "expo_out", "expo_in_out",
    "circ_in", "circ_out", "circ_in_out",
]  # fmt: skip

_EASE_IN: dict[str, Ease] = {
    "quad": lambda u: u * u,
    "cubic": lambda u: u**3,
    "quart": lambda u: u**4,
    "quint": lambda u: u**5,
    "sine": lambda u: 1 - math.cos(u * math.pi / 2),
    "expo": lambda u: (math.exp2(10 * u) - 1) / 1023,  # shifted to reach exactly 0
    "circ": lambda u: 1 - math.sqrt(1 - u * u),
}


def _family(name: str, ease: Ease) -> dict[str, Ease]:
    return {
        f"{name}_in": ease,
        f"{name}_out": lambda u: 1 - ease(1 - u),
        f"{name}_in_out": lambda u: ease(2 * u) / 2 if u < 0.5 else 1 - ease(2 - 2 * u) / 2,
    }


EASINGS: dict[str, Ease] = {"linear": lambda u: u, "none": lambda u: 1.0}
for _name, _ease in _EASE_IN.items():
    EASINGS |= _family(_name, _ease)


def smoothstep(u: float) -> float:
    return 0.0 if u <= 0 else 1.0 if u >= 1 else u * u * (3 - 2 * u)
