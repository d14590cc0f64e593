"""The preset in the tuning panel: choosing it, changing it, and preview the change."""

from collections.abc import Callable
from functools import partial
from typing import Any

from showcase.document.draft import Draft, PresetDraft
from showcase.scene.format.scene_file import SceneFile
from showcase.shake import Layer, Preset, kinds
from showcase.ui.session.latest import Latest
from showcase.ui.session.questions import Prompt, typed_for
from showcase.ui.session.selection import ScopeView, Tab
from showcase.ui.session.session import Session

_SETTLING = 0.25  # seconds without a key, after which a change counts as let go
_BLANK = Preset(layers=(Layer(kind=kinds.Directional(), amplitude=12, duration=0.4),))


class Tuner:
    def __init__(self, session: Session) -> None:
        self.gesture = object()  # changes within one are one step of undo
        self._session, self._selection = session, session.selection
        self._before_gesture: Preset | None = None
        self._mentioned = Latest(_mentioned_in)
        self._refused = False  # the last change that was attempted
        self._settles_in: float | None = None

    @property
    def used_by_scene(self) -> set[str]:
        return self._mentioned(self._session.file).union(self._session.comparison.names)

    def choose_tab(self, index: int) -> None:
        self._selection.select_tab(index)
        self._session.preferences.change(panel=True)

    def show(self, name: str) -> None:
        """A preset that the scene does not play goes into the selected pane, to be felt."""
        selection, comparison = self._selection, self._session.comparison
        selection.select_layer(0)
        for index, pane in enumerate(comparison.panes):
            if name in pane.names and not pane.choice.kind:
                selection.select_own_preset(index, pane.names.index(name))
                return
        scene = self._session.manager.scene
        for_panes = set(scene.panes).union(*scene.comparisons.values())
        if name in self.used_by_scene - for_panes:
            selection.select_other_preset(name)
        else:
            comparison.choose(selection.pane_index, name)

    def reveal(self, draft: Draft[Any]) -> None:
        """Bring it into the panel, in the scene that has it and in the tab that it needs."""
        session = self._session
        if draft is session.drafts.stages:
            self.choose_tab(Tab.STAGES)
            return
        if session.drafts.get(draft.name) is not draft:
            for name, file in session.catalog.scenes.items():
                if file.path == draft.path:
                    session.open_scene(name)
        if session.drafts.get(draft.name) is draft:
            if self._selection.draft is not draft:
                self.show(draft.name)
            self.choose_tab(Tab.YAML if draft.is_mistyped else Tab.TUNE)

    def open_view(self, index: int, view: int) -> None:
        """In `every_kind`, a view with no preset of its own gets one, so that it can be tuned."""
        session, pane = self._session, self._session.comparison.panes[index]
        self._selection.select_pane(index, view)
        session.preferences.change(panel=True)
        name, kind = pane.names[view], pane.kinds[view]
        if kind and name == pane.choice.preset and (draft := session.drafts.open(name)):
            session.drafts.duplicate(draft, f"{name}_{kind}", pane.featured(view))

    def attempt(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except ValueError as error:
            self._refused = True
            self._session.notices.fail(str(error), while_=lambda: self._refused)
            return False
        self._refused = False
        return True

    def apply(self, change: Callable[[], object]) -> None:
        """A change that is complete in itself."""
        if self.attempt(change):
            self.let_go()

    def begin_gesture(self) -> None:
        self.gesture, self._settles_in = object(), None
        self._before_gesture = self._preset()

    def end_gesture(self) -> None:
        """A click that changed nothing does not play it again."""
        if self._preset() != self._before_gesture:
            self.let_go()

    def cancel_gesture(self) -> None:
        self._session.document.cancel(self.gesture)
        self.gesture = object()

    def let_go_soon(self) -> None:
        self._settles_in = _SETTLING

    def let_go(self) -> None:
        self.gesture, self._settles_in = object(), None
        self._session.play_again()

    def update(self, dt: float) -> None:
        if self._settles_in is not None:
            self._settles_in -= dt
            if self._settles_in <= 0:
                self.let_go()

    def play_saved(self, only_saved: bool) -> None:
        if only_saved != self._session.preview.only_saved:
            self._session.preview.play_only_saved(only_saved)
            self._session.play_again()

    def ask_duplicate(self) -> None:
        if draft := self._session.drafts.open(self._selection.name):
            prompt = Prompt(
                f"Duplicate {draft.name} as",
                f"{draft.name}_copy",
                "Duplicate",
                holds=lambda: self._selection.draft is draft,
            )
            self._session.questions.start(typed_for(prompt, partial(self._duplicate, draft)))

    def ask_new(self) -> None:
        prompt = Prompt("Name the new preset", "my_shake", "Create")
        self._session.questions.start(typed_for(prompt, self.create))

    def create(self, name: str) -> None:
        """It will be saved after the preset in the panel. Raises `ValueError`."""
        session = self._session
        beside = self._selection.draft or session.drafts.open(next(iter(session.defined)))
        assert beside
        self._show_new(session.drafts.create(name, beside.path, _BLANK, after=beside.name))
        self._selection.select_scope_view(ScopeView.LAYERS)
        session.preferences.change(scope=True)

    def _duplicate(self, draft: PresetDraft, name: str) -> None:
        """A pane that shows the preset as another kind is copied as that.

        In a recording, the copy is tried in the place of its original.
        """
        session, pane = self._session, self._selection.pane
        preset = pane.featured(self._selection.view) if pane.choice.kind else None
        copy = session.drafts.duplicate(draft, name, preset)
        scene, called = session.manager.scene, session.cue_name_of(draft.name) or pane.stands_for
        if scene.recorded and called in scene.played and not preset and not pane.choice.stands_in:
            session.preview.try_instead(called, copy.name)
            self._selection.select_other_preset(copy.name)
            session.preferences.change(panel=True)
            session.notices.say(f"Trying {copy.name} in the place of {called}")
        else:
            self._show_new(copy)

    def _show_new(self, draft: PresetDraft) -> None:
        self._session.comparison.choose(self._selection.pane_index, draft.name)
        self._session.preferences.change(panel=True)

    def _preset(self) -> Preset | None:
        draft = self._selection.draft
        return draft.preset if draft else None


def _mentioned_in(file: SceneFile) -> set[str]:
    return {node.text for node in file.preset_mentions}
