"""What the panes play: the files, with the tuning laid over them, less whatever is muted."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from showcase.document.draft import PresetDraft
from showcase.document.drafts import Drafts
from showcase.scene.playback.audition import Audition
from showcase.scene.playback.manager import SceneManager
from showcase.scene.playback.pane import Part
from showcase.shake import Preset
from showcase.shake.presets.loading import Defined
from showcase.tuning.edits.fields import silenced, with_field
from showcase.tuning.edits.merging import Items, places_after
from showcase.tuning.patching.stages_file import Stages
from showcase.ui.session.latest import Latest
from showcase.ui.session.settings import Settings

Presets = Mapping[str, Preset]


@dataclass(frozen=True)
class Mutes:
    """Which of some layers or stages are switched off, only to feel the others."""

    items: Items = ()
    muted: frozenset[int] = frozenset()
    soloed: int | None = None

    @property
    def any(self) -> bool:
        return bool(self.muted) or self.soloed is not None

    def is_heard(self, index: int) -> bool:
        return index not in self.muted if self.soloed is None else index == self.soloed

    def for_items(self, items: Items) -> Mutes:
        """The same ones, wherever they now stand."""
        if items is self.items or not self.any:
            return replace(self, items=items)
        places = places_after(self.items, items).items()
        kept = {old: new for old, new in places if type(self.items[old]) is type(items[new])}
        muted = frozenset(kept[index] for index in self.muted if index in kept)
        return Mutes(items, muted, None if self.soloed is None else kept.get(self.soloed))


class Playing(NamedTuple):
    """All that the panes are given. One with the saved version plays that instead."""

    presets: Presets
    saved: Presets
    stages: Stages
    saved_stages: Stages
    audition: Audition
    intensity: float
    bob: bool


class Preview:
    def __init__(self, manager: SceneManager, drafts: Drafts) -> None:
        self.tuned: Presets = {}  # every preset in view, with nothing muted
        self._manager, self._drafts, self._stages = manager, drafts, drafts.stages
        self._only_saved = False
        self._layer_mutes: dict[PresetDraft, Mutes] = {}
        self._stage_mutes = Mutes()
        self._audition = Audition()
        self._playing: Playing | None = None
        self._tuned_of, self._muted_of = Latest(_tuned), Latest(_with_mutes)
        self._saved_of = Latest(_saved)

    @property
    def only_saved(self) -> bool:
        """Every pane plays the saved versions."""
        return self._only_saved

    @property
    def stage_mutes(self) -> Mutes:
        return self._stage_mutes.for_items(self._stages.stages)

    @property
    def stages(self) -> Stages:
        """As they are tuned, less those that are switched off."""
        mutes = self.stage_mutes
        return tuple(each for i, each in enumerate(self._stages.stages) if mutes.is_heard(i))

    @property
    def audition(self) -> Audition:
        return self._audition

    def mutes_of(self, draft: PresetDraft) -> Mutes:
        return self._layer_mutes.get(draft, Mutes()).for_items(draft.preset.layers)

    def play_only_saved(self, only_saved: bool) -> None:
        self._only_saved = only_saved

    def toggle_mute(self, draft: PresetDraft, index: int) -> None:
        mutes = self.mutes_of(draft)
        self._layer_mutes[draft] = replace(mutes, muted=mutes.muted ^ {index})

    def toggle_solo(self, draft: PresetDraft, index: int) -> None:
        mutes = self.mutes_of(draft)
        self._layer_mutes[draft] = replace(mutes, soloed=None if mutes.soloed == index else index)

    def toggle_stage(self, index: int) -> None:
        mutes = self.stage_mutes
        self._stage_mutes = replace(mutes, muted=mutes.muted ^ {index})

    def toggle_part_mute(self, part: Part) -> None:
        muted = self._audition.muted
        muted = muted - part.cue_names if muted & part.cue_names else muted | part.cue_names
        self._audition = replace(self._audition, muted=muted)

    def toggle_part_solo(self, part: Part) -> None:
        soloed = frozenset() if self._audition.soloed & part.cue_names else part.cue_names
        self._audition = replace(self._audition, soloed=soloed)

    def try_instead(self, called: str, preset: str) -> None:
        """Trying a preset in its own place ends a trial."""
        trials = {**self._audition.trials, called: preset}
        self._keep_trials({name: other for name, other in trials.items() if name != other})

    def rename_preset(self, old: str, new: str) -> None:
        self._audition = self._audition.with_name(old, new)

    def end_audition(self) -> None:
        self._audition = Audition()

    def hand_out(self, settings: Settings) -> None:
        """Give the panes whatever has changed."""
        old, new, manager = self._playing, self._work_out(settings), self._manager
        if not old or old.presets is not new.presets or old.saved is not new.saved:
            manager.set_presets(new.presets, new.saved)
        if not old or (old.stages, old.saved_stages) != (new.stages, new.saved_stages):
            manager.set_stages(new.stages, new.saved_stages)
        if not old or old.audition != new.audition:
            manager.set_audition(new.audition)
        if not old or (old.intensity, old.bob) != (new.intensity, new.bob):
            manager.set_player_settings(new.intensity, float(new.bob))
        self._playing = new

    def _work_out(self, settings: Settings) -> Playing:
        defined, drafts = self._drafts.defined, self._drafts.in_view
        self._stage_mutes = self.stage_mutes
        self._layer_mutes = {d: self.mutes_of(d) for d, old in self._layer_mutes.items() if old.any}
        mutes = {d.name: each for d, each in self._layer_mutes.items() if drafts.get(d.name) is d}
        self.tuned = self._tuned_of(defined, {name: each.preset for name, each in drafts.items()})
        if (trials := self._audition.trials) and not self.tuned.keys() >= {
            *trials,
            *trials.values(),
        }:
            self._keep_trials(
                {a: b for a, b in trials.items() if a in self.tuned and b in self.tuned}
            )
        audition = self._audition
        versions = {name: each.saved for name, each in drafts.items() if each.saved}
        saved = self._saved_of(self.tuned, defined, versions)
        saved_stages = self._stages.saved or ()
        if self._only_saved:
            presets, stages, audition = saved, saved_stages, replace(audition, trials={})
        else:
            presets, stages = self._muted_of(self.tuned, mutes), self.stages
        return Playing(
            presets, saved, stages, saved_stages, audition, settings.felt_intensity, settings.bob
        )

    def _keep_trials(self, trials: Mapping[str, str]) -> None:
        self._audition = replace(self._audition, trials=trials)


def _tuned(defined: Mapping[str, Defined], changes: Presets) -> Presets:
    return {**{name: each.preset for name, each in defined.items()}, **changes}


def _saved(tuned: Presets, defined: Mapping[str, Defined], versions: Presets) -> Presets:
    """A preset that has never been saved stands in for its own saved version."""
    return {**tuned, **_tuned(defined, versions)}


def _with_mutes(presets: Presets, mutes: Mapping[str, Mutes]) -> Presets:
    heard = dict(presets)
    for name, each in mutes.items():
        layers = enumerate(presets[name].layers)
        mixed = tuple(layer if each.is_heard(index) else silenced(layer) for index, layer in layers)
        heard[name] = with_field(presets[name], "layers", mixed)
    return heard
