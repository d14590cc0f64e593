"""What is selected: a pane and one of its views, a preset, a layer, and the tabs that show them."""

from collections.abc import Collection
from enum import IntEnum
from typing import Any

from showcase.document.draft import Draft, PresetDraft
from showcase.document.drafts import Drafts
from showcase.scene.format.scene import Scene
from showcase.scene.playback.manager import SceneManager
from showcase.scene.playback.pane import Pane
from showcase.scene.playback.rig import Rig
from showcase.shake import Layer
from showcase.tuning.edits.merging import places_after


class Tab(IntEnum):
    TUNE = 0
    YAML = 1
    STAGES = 2


class ScopeView(IntEnum):
    LAYERS = 0
    PRESET = 1
    MIX = 2
    TABLE = 3


def opens_on_mix(scene: Scene) -> bool:
    return scene.scope == "scene" or scene.recorded is not None


class Selection:
    """Others read it, and ask it to change."""

    def __init__(self, manager: SceneManager, drafts: Drafts) -> None:
        self._manager, self._drafts, self._stages = manager, drafts, drafts.stages
        self._pane = self._view = self._layer = self._item = 0
        self._other_preset: str | None = None  # one of the scene's that is not the pane's own
        self._layers_seen: tuple[PresetDraft | None, tuple[Layer, ...]] = (None, ())
        self._tab = Tab.TUNE
        self._scope_view: ScopeView | None = None

    @property
    def pane_index(self) -> int:
        return min(self._pane, len(self._manager.panes) - 1)

    @property
    def pane(self) -> Pane:
        return self._manager.panes[self.pane_index]

    @property
    def view(self) -> int:
        return min(self._view, len(self.pane.rigs) - 1)

    @property
    def rig(self) -> Rig:
        return self.pane.rigs[self.view]

    @property
    def name(self) -> str:
        """Of the preset in the panel."""
        return self._other_preset or self.pane.names[self.view]

    @property
    def draft(self) -> PresetDraft | None:
        return self._drafts.get(self.name)

    @property
    def shown(self) -> Draft[Any] | None:
        """What Save, Revert and Undo act on."""
        return self._stages if self._tab == Tab.STAGES else self.draft

    @property
    def layer(self) -> int:
        draft = self.draft
        return min(self._layer, len(draft.preset.layers) - 1) if draft else 0

    @property
    def item(self) -> int:
        """Which of a list in the selected layer, such as a curve's keys. It may be past the end."""
        return self._item

    @property
    def tab(self) -> Tab:
        return self._tab

    @property
    def scope_view(self) -> ScopeView:
        """Until one is chosen: the layers of one preset, or the plot that compares several."""
        if self._scope_view is not None:
            return self._scope_view
        return ScopeView.PRESET if len(self._manager.panes) > 1 else ScopeView.LAYERS

    def enter_scene(self) -> None:
        """Its featured preset is the one to tune."""
        scene = self._manager.scene
        self.select_own_preset(scene.featured_pane, 0)
        self._scope_view = ScopeView.MIX if opens_on_mix(scene) else None
        if scene.scope == "layers":
            self._scope_view = ScopeView.LAYERS

    def select_pane(self, pane: int, view: int) -> None:
        """If it is selected already, the panel stays as it is."""
        if (pane, view) != (self._pane, self._view):
            self.select_own_preset(pane, view)

    def select_own_preset(self, pane: int, view: int | None = None) -> None:
        """That pane, and the preset which it features."""
        self._pane, self._other_preset = pane, None
        if view is not None:
            self._view = view

    def select_other_preset(self, name: str) -> None:
        """One that the scene plays beside the pane's own."""
        self._other_preset = name

    def select_next_pane(self) -> None:
        """In a scene with one pane and several views, the next view."""
        if (count := len(self._manager.panes)) > 1:
            self.select_own_preset((self.pane_index + 1) % count)
        else:
            self.select_pane(0, (self.view + 1) % len(self.pane.rigs))

    def select_layer(self, index: int) -> None:
        self._layer, self._layers_seen = index, self._layers_now()

    def select_item(self, index: int) -> None:
        self._item = index

    def select_tab(self, index: int) -> None:
        self._tab = Tab(index % len(Tab))

    def select_scope_view(self, index: int) -> None:
        self._scope_view = ScopeView(index)

    def rename_preset(self, old: str, new: str) -> None:
        if self._other_preset == old:
            self._other_preset = new

    def keep_to_what_is_left(self, presets: Collection[str]) -> None:
        """The selected layer stays selected wherever it goes. A preset that has gone does not."""
        if self._other_preset not in presets:
            self._other_preset = None
        (old_draft, old), (draft, new) = self._layers_seen, self._layers_now()
        if draft is old_draft and new is not old:
            self._layer = places_after(old, new).get(self._layer, self._layer)
        self._layers_seen = (draft, new)

    def _layers_now(self) -> tuple[PresetDraft | None, tuple[Layer, ...]]:
        draft = self.draft
        return draft, draft.preset.layers if draft else ()
