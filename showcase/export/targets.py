"""The engines that can be exported to."""

from enum import StrEnum
from typing import Self

from showcase.export.engines.csharp import CSHARP
from showcase.export.engines.engine import Engine
from showcase.export.engines.godot import GODOT
from showcase.export.engines.godot4 import GODOT4
from showcase.export.engines.love import LOVE
from showcase.export.engines.web import WEB


class Target(StrEnum):
    """A member is its engine's name, and its `engine` says all else."""

    engine: Engine

    def __new__(cls, engine: Engine) -> Self:
        member = str.__new__(cls, engine.name)
        member._value_, member.engine = engine.name, engine
        return member

    godot = GODOT
    godot4 = GODOT4
    csharp = CSHARP
    love = LOVE
    web = WEB
