"""What a scene's plays are played on: its actors, a recorded game's objects, and a stand-in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from showcase.shake import Offset, Preset, Shaker
from showcase.shake.offset import Point
from showcase.shake.presets.caching import cached_by_identity


@dataclass(eq=False)
class Victim:
    shaker: Shaker
    position: Point = (0.0, 0.0)  # when it was last hit

    @property
    def offset(self) -> Offset:
        return self.shaker.offset_on(self)


def has_object_layers(preset: Preset | None) -> bool:
    """Which would not be seen if it were played with no object."""
    return preset is not None and any(layer.moves == "object" for layer in preset.layers)


class ObjectLayers(Mapping[str, Preset]):
    """The presets for a stand-in, which gets only what a play with no object leaves out."""

    def __init__(self, presets: Mapping[str, Preset]) -> None:
        self._presets = presets

    def __getitem__(self, name: str) -> Preset:
        return _with_the_rest_on_the_view(self._presets[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._presets)

    def __len__(self) -> int:
        return len(self._presets)


@cached_by_identity
def _with_the_rest_on_the_view(preset: Preset) -> Preset:
    layers = (each.model_copy(update={"moves": each.moves or "view"}) for each in preset.layers)
    return preset.model_copy(update={"layers": tuple(layers)})
