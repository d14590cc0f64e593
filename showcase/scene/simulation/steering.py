"""What the user, or an autopilot in their place, asks of whatever can be steered."""

from collections.abc import Collection, Sequence

from showcase.scene.format.cues import Leg

TICK = 1 / 60

_SCHEMES = {"wasd": ("a", "d", "s", "w"), "arrows": ("left", "right", "down", "up")}
ARROW_KEYS = frozenset(_SCHEMES["arrows"])
STEERING_KEYS = ARROW_KEYS | frozenset(_SCHEMES["wasd"])


def stick(held: Collection[str], scheme: str = "both") -> tuple[int, int]:
    """Right and up, each -1, 0 or 1."""
    schemes = _SCHEMES.values() if scheme == "both" else [_SCHEMES[scheme]]
    left, right, down, up = (
        any(key in held for key in keys) for keys in zip(*schemes, strict=True)
    )
    return right - left, up - down


def leg_at(legs: Sequence[Leg], time: float) -> Leg | None:
    """The autopilot goes round and round."""
    time %= sum(leg.duration for leg in legs) or 1
    for leg in legs:
        time -= leg.duration
        if time < 0:
            return leg
    return None


def turn_between(angle: float, target: float) -> float:
    """The short way round, in degrees."""
    return (target - angle + 180) % 360 - 180
