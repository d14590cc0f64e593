"""A pane: the world as one preset shakes it."""

from collections.abc import Mapping
from typing import NamedTuple

from showcase.scene.playback.audition import Audition, silent
from showcase.scene.playback.caller import FEATURED
from showcase.scene.playback.rig import Rig
from showcase.scene.simulation.take import Take
from showcase.shake import Preset
from showcase.shake.presets.registry import KINDS
from showcase.tuning.edits.kinds import as_kind


class Choice(NamedTuple):
    """What a pane plays."""

    preset: str
    kind: str | None = None  # the preset as this kind instead
    saved: bool = False  # the version in the file, not the tuned one
    stands_in: bool = False  # in a recording that never plays it, for the featured preset

    @property
    def label(self) -> str:
        label = f"{self.preset} as {self.kind}" if self.kind else self.preset
        return f"{label} (saved)" if self.saved else label


class Part(NamedTuple):
    """The cues of a scene that play one preset."""

    name: str
    called: str  # the name under which the scene asks for it
    playing: str  # another preset, if one is being tried in its place
    cue_names: frozenset[str]


class Pane:
    def __init__(self, choice: Choice, take: Take) -> None:
        self.choice = choice
        self.at_30_fps = False
        self.scale = 1.0  # set by "match strength"
        self.names: list[str] = []  # for each view, the preset that it plays
        self.error: str | None = None
        self._swaps: Mapping[str, str] = {}
        self._trials: Mapping[str, str] = {}
        self._parts: tuple[object, list[Part]] = (None, [])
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
        self.unmuted: list[dict[str, Preset]] = [{} for _ in kinds]  # each view's presets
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
        if self.choice.preset in self._played:
            return self.choice.preset
        return self._scene.preset if self.choice.stands_in else None

    def shown_time(self, time: float) -> float:
        return int(time * 30 + 1e-6) / 30 if self.at_30_fps else time

    def featured(self, view: int) -> Preset | None:
        return self.unmuted[view].get(FEATURED)

    def take_presets(
        self, presets: Mapping[str, Preset], swaps: Mapping[str, str], audition: Audition
    ) -> None:
        """Its shakers read the same dictionaries, so they take the change up in flight."""
        self._swaps, self._trials = swaps, {} if self.choice.saved else audition.trials
        swaps = {**swaps, **self._trials}
        swapped = {name: presets[other] for name, other in swaps.items() if other in presets}
        self.names, self.error = [], None
        for kind, own, heard in zip(self.kinds, self.unmuted, self._presets, strict=True):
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
            heard.clear()
            heard.update(own)
            for cue_name in own.keys() & {FEATURED, *self._played}:
                if not audition.is_heard(cue_name):
                    heard[cue_name] = silent(own[cue_name])

    def parts(self, view: int) -> list[Part]:
        """One for each preset that its cues may play."""
        made_from = (self._scene, self.choice, self.names[view], self._swaps, self._trials)
        if self._parts[0] != made_from:
            self._parts = (made_from, self._find_parts(view))
        return self._parts[1]

    def _find_parts(self, view: int) -> list[Part]:
        trials = self._trials
        parts: dict[str, Part] = {}
        for cue_name in (*sorted(self._played), FEATURED):
            is_own = cue_name in (FEATURED, self.stands_for)
            called = (self.stands_for or self.choice.preset) if is_own else cue_name
            usual = self._swaps.get(called, called)
            playing = self.names[view] if is_own else trials.get(called, usual)
            # A switch or a kind is the scene's own doing, but a trial or a stand-in is the user's.
            is_replaced = called in trials or (is_own and self.choice.stands_in)
            name = usual if is_replaced else playing
            known = parts[name].cue_names if name in parts else frozenset()
            parts[name] = Part(name, called, playing, known | {cue_name})
        return list(parts.values())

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
