"""The preset in the tuning panel: choosing it, changing it, and hearing the change."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from typing import Any

from showcase.scene.format.cues import Action
from showcase.shake import Layer, Preset, kinds
from showcase.tuning.draft import Draft
from showcase.tuning.preset_draft import PresetDraft
from showcase.ui.model.filing import Filing
from showcase.ui.model.instruments import View
from showcase.ui.model.notices import Answer, Question
from showcase.ui.model.window_model import WindowModel, is_one_shot

_SETTLING = 0.25  # seconds without a key, after which a change counts as let go
_BLANK = Preset(layers=(Layer(kind=kinds.Directional(), amplitude=12, duration=0.4),))


class Tab(IntEnum):
    TUNE = 0
    YAML = 1
    STAGES = 2


class Tuner:
    def __init__(self, model: WindowModel) -> None:
        self.model = model
        self.filing = Filing(model)
        self.gesture = object()  # changes within one are one step of undo
        self.tab = Tab.TUNE
        self.item = 0  # which of a list in the selected layer, such as a curve's keys
        self._layer = 0
        self._before_gesture: Preset | None = None
        self._refused = False  # the last change that was attempted
        self._settles_in: float | None = None

    @property
    def name(self) -> str:
        comparison = self.model.comparison
        pinned = comparison.pinned
        return (
            pinned
            if pinned and pinned in self.model.presets
            else comparison.pane.names[comparison.view]
        )

    @property
    def draft(self) -> PresetDraft | None:
        return self.model.drafts.get(self.name)

    @property
    def shown(self) -> Draft[Any] | None:
        """What Save, Revert and Undo act on."""
        return self.model.stages_draft if self.tab == Tab.STAGES else self.draft

    @property
    def used_by_scene(self) -> set[str]:
        return {node.text for node in self.model.file.preset_mentions} | set(
            self.model.comparison.names
        )

    def open_draft(self) -> None:
        """Pass every change on, and give the preset in the panel a draft if it has none."""
        model = self.model
        model.sync()
        if self.draft is None and self.name in model.defined:
            model.drafts.open(self.name, model.defined[self.name])

    def choose_tab(self, index: int) -> None:
        self.tab = Tab(index % len(Tab))
        self.model.preferences.change(panel=True)

    def layer_of(self, draft: PresetDraft) -> int:
        return min(self._layer, len(draft.preset.layers) - 1)

    def select_layer(self, index: int) -> None:
        self._layer = index

    def show(self, name: str) -> None:
        """A preset that the scene does not play goes into the selected pane, to be felt."""
        comparison = self.model.comparison
        self._layer = 0
        for index, pane in enumerate(comparison.panes):
            if name in pane.names and not pane.choice.kind:
                comparison.select(index, pane.names.index(name))
                comparison.pinned = None
                return
        scene = self.model.manager.scene
        for_panes = {
            *scene.panes,
            *(each for panes in scene.comparisons.values() for each in panes),
        }
        if name in self.used_by_scene - for_panes:
            comparison.pinned = name
        else:
            comparison.choose(comparison.selected, name)

    def reveal(self, draft: Draft[Any]) -> None:
        """Bring it into the panel, in the scene that has it and in the tab that it needs."""
        model = self.model
        if draft is model.stages_draft:
            self.choose_tab(Tab.STAGES)
            return
        model.sync()
        if model.drafts.get(draft.name) is not draft:
            for name, file in model.catalog.scenes.items():
                if file.path == draft.path:
                    model.open_scene(name)
        if model.drafts.get(draft.name) is draft:
            if self.draft is not draft:
                self.show(draft.name)
            self.choose_tab(Tab.YAML if draft.state.mistyped else Tab.TUNE)

    def open_view(self, pane: int, view: int) -> None:
        """In `every_kind`, a view with no preset of its own gets one, so that it can be tuned."""
        model = self.model
        model.comparison.select(pane, view)
        model.preferences.change(panel=True)
        self.open_draft()
        shown, draft = model.comparison.pane, self.draft
        if draft and shown.kinds[view] and shown.names[view] == shown.choice.preset:
            name = f"{draft.name}_{shown.kinds[view]}"
            model.drafts.duplicate(draft, name, model.presets, shown.featured(view))

    def attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except ValueError as error:
            self._refused = True
            self.model.notices.fail(str(error), while_=lambda: self._refused)
            return False
        self._refused = False
        return True

    def apply(self, change: Callable[[], object]) -> None:
        """A change that is complete in itself."""
        if self.attempt(change):
            self.let_go()

    def begin_gesture(self) -> None:
        self.gesture, self._settles_in = object(), None
        self._before_gesture = self.draft.preset if self.draft else None

    def end_gesture(self) -> None:
        """A click that changed nothing does not play it again."""
        if self.draft and self.draft.preset != self._before_gesture:
            self.let_go()

    def cancel_gesture(self) -> None:
        if self.draft:
            self.draft.cancel(self.gesture)
        self.model.stages_draft.cancel(self.gesture)
        self.gesture = object()

    def let_go_soon(self) -> None:
        self._settles_in = _SETTLING

    def let_go(self) -> None:
        self.gesture, self._settles_in = object(), None
        self.play_again()

    def update(self, dt: float) -> None:
        if self._settles_in is not None:
            self._settles_in -= dt
            if self._settles_in <= 0:
                self.let_go()

    def play_again(self) -> None:
        """A sustained shake has changed in flight already."""
        self.model.sync()
        manager, preset = self.model.manager, self.model.presets.get(self.name)
        if preset is None or not is_one_shot(preset) or manager.transport.paused:
            return
        play = None if self.name in self.model.comparison.names else self.name
        if not manager.play_again(play):
            manager.take.cut(manager.time)
            manager.take.act(manager.time, Action(play=play))

    def hear_saved(self, saved: bool) -> None:
        if saved != self.model.hearing_saved:
            self.model.hearing_saved = saved
            self.play_again()

    @property
    def can_undo(self) -> bool:
        return bool(self.shown and self.shown.can_undo) or self.filing.undoes_next(self.shown)

    @property
    def can_redo(self) -> bool:
        return bool(self.shown and self.shown.can_redo) or self.filing.can_redo

    def undo(self) -> None:
        if self.filing.undoes_next(self.shown):
            self.filing.undo()
        elif (draft := self.shown) and draft.undo():
            self.let_go()

    def redo(self) -> None:
        if (draft := self.shown) and draft.redo():
            self.let_go()
        elif self.filing.can_redo:
            self.filing.redo()

    def revert(self) -> None:
        draft = self.shown
        if draft and draft.saved is not None:
            self._revert(draft)
        elif draft:
            self.model.notices.question = Question(
                f"Discard {draft.name}?",
                "It is in no file, so there is no version to go back to.",
                [Answer("Keep it"), Answer("Discard", partial(self._revert, draft))],
            )

    def duplicate(self, name: str) -> None:
        """Raises `ValueError`. A pane that shows the preset as another kind is copied as that."""
        comparison = self.model.comparison
        pane = comparison.pane
        preset = pane.featured(comparison.view) if pane.choice.kind else None
        if draft := self.draft:
            self._show_new(self.model.drafts.duplicate(draft, name, self.model.presets, preset))

    def create(self, name: str) -> None:
        """Raises `ValueError`."""
        model = self.model
        if beside := self.draft:
            name = model.drafts.free_name(name, model.presets)
            self._show_new(model.drafts.create_after(beside, name, _BLANK))
            model.instruments.chosen = View.LAYERS
            model.preferences.change(scope=True)

    def _revert(self, draft: Draft[Any]) -> None:
        draft.revert()
        self.model.replace_missing()
        self.let_go()

    def _show_new(self, draft: PresetDraft) -> None:
        model = self.model
        model.sync()
        model.comparison.choose(model.comparison.selected, draft.name)
        model.preferences.change(panel=True)
