"""A pane: the world as one preset shakes it."""

from collections.abc import Mapping
from typing import NamedTuple

from showcase.scene.playback.rig import FEATURED, Rig
from showcase.scene.simulation.take import Take
from showcase.shake import Preset
from showcase.shake.presets.registry import KINDS
from showcase.tuning.edits.kinds import as_kind


class Choice(NamedTuple):
    """What a pane plays."""

    preset: str
    kind: str | None = None  # the preset as this kind instead
    saved: bool = False  # the version in the file, not the tuned one

    @property
    def label(self) -> str:
        label = f"{self.preset} as {self.kind}" if self.kind else self.preset
        return f"{label} (saved)" if self.saved else label


class Pane:
    def __init__(self, choice: Choice, take: Take) -> None:
        self.choice = choice
        self.at_30_fps = False
        self.scale = 1.0  # set by "match strength"
        self.names: list[str] = []  # for each view, the preset that it plays
        self.error: str | None = None
        self._versions: dict[str | None, tuple[Preset, float, Preset]] = {}
        self.change_take(take)

    def change_take(self, take: Take) -> None:
        scene = take.scene
        self._take, self._scene, self._played = take, scene, scene.played
        self._make_views(list(KINDS) if scene.every_kind else [None] * len(scene.views))

    def narrow_to(self, kind: str | None) -> None:
        """In `every_kind`, show one kind only: its choice's, or else this. None shows them all."""
        kinds: list[str | None] = [self.choice.kind or kind] if kind else list(KINDS)
        if self._scene.every_kind and kinds != self.kinds:
            self._make_views(kinds)

    def _make_views(self, kinds: list[str | None]) -> None:
        self.kinds = kinds
        self._presets: list[dict[str, Preset]] = [{} for _ in kinds]
        self.rigs = [
            Rig(self._take, 0 if self._scene.every_kind else index, presets)
            for index, presets in enumerate(self._presets)
        ]

    @property
    def shows_every_kind(self) -> bool:
        return len(self.kinds) > 1 and any(self.kinds)

    @property
    def stands_for(self) -> str | None:
        """In a recording every cue names its preset, and the pane's own takes the place of this."""
        if not self._scene.recorded:
            return None
        return self.choice.preset if self.choice.preset in self._played else self._scene.preset

    def shown_time(self, time: float) -> float:
        return int(time * 30 + 1e-6) / 30 if self.at_30_fps else time

    def featured(self, view: int) -> Preset | None:
        return self._presets[view].get(FEATURED)

    def take_presets(self, presets: Mapping[str, Preset], swaps: Mapping[str, str]) -> None:
        """Its shakers read the same dictionaries, so they take the change up in flight."""
        swapped = {name: presets[other] for name, other in swaps.items() if other in presets}
        self.names, self.error = [], None
        for kind, own in zip(self.kinds, self._presets, strict=True):
            name = swaps.get(self.choice.preset, self.choice.preset)
            if kind and f"{name}_{kind}" in presets:
                name, kind = f"{name}_{kind}", None
            elif not kind:
                kind = self.choice.kind
            preset = presets.get(name)
            own.clear()
            own.update(presets)
            own.update(swapped)
            try:
                if preset:
                    own[FEATURED] = self._version(preset, kind)
                    if self.stands_for:
                        own[self.stands_for] = own[FEATURED]
            except ValueError as error:
                self.error = str(error)
            self.names.append(name)

    def _version(self, preset: Preset, kind: str | None) -> Preset:
        """Kept, so that a drag on one preset does not convert all the others anew each frame."""
        source, scale, version = self._versions.get(kind, (None, None, preset))
        if source is not preset or scale != self.scale:
            version = _scaled(as_kind(preset, kind) if kind else preset, self.scale)
            self._versions[kind] = (preset, self.scale, version)
        return version


def _scaled(preset: Preset, scale: float) -> Preset:
    if scale == 1:
        return preset
    layers = []
    for layer in preset.layers:
        size = layer.amplitude
        amplitude = (size[0] * scale, size[1] * scale) if isinstance(size, tuple) else size * scale
        sizes = {"amplitude": amplitude, "roll": layer.roll * scale, "zoom": layer.zoom * scale}
        layers.append(layer.model_copy(update=sizes))
    return preset.model_copy(update={"layers": tuple(layers)})
