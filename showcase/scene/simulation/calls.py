"""What a scene asks of its shakers, and what it shows as the cause."""

from typing import Literal, NamedTuple

from showcase.scene.format.cues import Action, Effect
from showcase.shake.offset import Point


class Call(NamedTuple):
    """One entry of a take's record. A `show` is only seen, not felt.

    An `order` is for the camera's whole shaker, and a `begin` starts a lap of a recording afresh.
    """

    time: float
    verb: Literal["play", "set", "stop", "show", "order", "begin"]
    action: Action
    seed: int = 0
    id: str | None = None
    origin: Point | None = None  # where the actor that fired it stood
    by_user: bool = False
    waits: bool = False  # a frame that is drawn at its very time does not show it yet

    @property
    def issued(self) -> float:
        return self.time - self.action.after

    @property
    def effect(self) -> Effect:
        return self.action.effect or ("ping" if self.action.at else "none")

    @property
    def strength(self) -> float:
        return 1.0 if self.action.strength is None else self.action.strength

    @property
    def rate(self) -> float:
        return 1.0 if self.action.rate is None else self.action.rate


def time_of(call: Call) -> float:
    return call.time
