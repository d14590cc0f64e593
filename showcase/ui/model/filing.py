"""Rename and delete the user's presets, in their files, and undo that."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from showcase.scene.format.reading import SceneFile
from showcase.scene.workspace.naming import names, with_name
from showcase.tuning.disk import saving, write_all
from showcase.tuning.draft import Draft
from showcase.tuning.errors import SaveError
from showcase.tuning.preset_draft import PresetDraft
from showcase.tuning.preset_file import without_presets
from showcase.ui.model.notices import Answer, Question
from showcase.ui.model.window_model import WindowModel
from showcase.yamlio.problems import short_path
from showcase.yamlio.source import Source

_MOST_NAMED = 4
_Changes = list[tuple[Source, Source]]


class _Step(NamedTuple):
    what: str
    do: Callable[[], None]
    undo: Callable[[], None]
    steps_before: dict[Draft[Any], int]  # of tuning; those that came after are undone first


class Filing:
    def __init__(self, model: WindowModel) -> None:
        self._model = model
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    def is_own(self, name: str) -> bool:
        defined = self._model.defined.get(name)
        return not defined or not self._model.workspace.is_installed(defined.path)

    def rename_warning(self, name: str) -> str:
        scenes = self._scenes_naming(name)
        followed = f"The name changes in {_listed(scenes)} too. " if scenes else ""
        return f"{followed}A game that plays the old name must be changed as well."

    def rename(self, old: str, text: str) -> None:
        """Raises `ValueError`."""
        model = self._model
        draft = self._draft_of(old)
        if text.strip() == old:
            return
        if draft.state.mistyped:
            raise ValueError("mend or revert its YAML first")
        scenes = self._scenes_naming(old)
        new = model.drafts.free_name(text, set(model.presets).union(*(s.presets for s in scenes)))
        own = [draft.path] if draft.saved else []
        known = {scene.path for scene in model.catalog.scenes.values()}
        try:
            changes = [
                _change(path, partial(with_name, old=old, new=new, is_scene=path in known))
                for path in dict.fromkeys([*own, *(scene.path for scene in scenes)])
            ]
            back = partial(self._rename, draft, old, _reversed(changes))
            self._run(f"Renamed {old} to {new}", partial(self._rename, draft, new, changes), back)
        except SaveError as error:
            raise ValueError(str(error)) from None

    def ask_delete(self, name: str) -> None:
        model, draft = self._model, self._draft_of(name)
        catalog, scenes = model.catalog, self._scenes_naming(name)
        below = (catalog.built_in, catalog.of_workspace, model.file.presets)
        hidden = [each[name] for each in below if name in each and each[name].path != draft.path]
        where = f"is taken out of {short_path(draft.path)}" if draft.saved else "is in no file"
        if hidden:
            is_built_in = model.workspace.is_installed(hidden[-1].path)
            other = "The built-in preset" if is_built_in else f"The one in {hidden[-1].path.name}"
            effect = f"{other} comes back. A game that does not load that one must be changed."
        else:
            effect = "A game that plays it must be changed too."
        named = f" It is named in {_listed(scenes)}." if scenes else ""
        model.notices.question = Question(
            f"Delete {name}?",
            f"It {where}.{named} {effect} You can undo this.",
            [Answer("Delete", partial(self._delete, draft)), Answer("Cancel")],
        )

    def undoes_next(self, shown: Draft[Any] | None) -> bool:
        """Rather than the draft's own last step."""
        if not self._done:
            return False
        return shown is None or shown.steps <= self._done[-1].steps_before.get(shown, 0)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        step = self._done.pop()
        if self._attempt(step.undo, f"Undone: {step.what}"):
            self._undone.append(step)

    def redo(self) -> None:
        step = self._undone.pop()
        if self._attempt(step.do, step.what):
            self._done.append(step)

    def _delete(self, draft: PresetDraft) -> None:
        model, comparison = self._model, self._model.comparison
        choices, selected = comparison.choices, comparison.selected

        def remove(changes: _Changes) -> None:
            write_all(changes)
            model.drafts.forget(draft)
            self._take_up()
            model.replace_missing()

        def bring_back(changes: _Changes) -> None:
            if not draft.saved and draft.name in model.presets:
                raise SaveError(f"There is another {draft.name} now")
            write_all(changes)
            model.drafts.adopt(draft)
            self._take_up()
            if all(choice.preset in model.presets for choice in choices):
                model.manager.show(choices)
                comparison.select(selected)

        def begin() -> None:
            without = partial(without_presets, names=[draft.name])
            changes = [_change(draft.path, without)] if draft.saved else []
            undo = partial(bring_back, _reversed(changes))
            self._run(f"Deleted {draft.name}", partial(remove, changes), undo)

        self._attempt(begin, f"Deleted {draft.name}")

    def _rename(self, draft: PresetDraft, new: str, changes: _Changes) -> None:
        model, old = self._model, draft.name
        if draft.state.mistyped or (draft.saved and not changes):
            raise SaveError(f"{old} has been saved or typed in since, so it keeps its name")
        comparison = model.comparison
        choices = [c._replace(preset=new) if c.preset == old else c for c in comparison.choices]
        write_all(changes)
        model.drafts.rename(draft, new)
        self._take_up()
        model.manager.show(choices)
        comparison.pinned = new if comparison.pinned == old else comparison.pinned

    def _run(self, what: str, do: Callable[[], None], undo: Callable[[], None]) -> None:
        model = self._model
        do()
        drafts: list[Draft[Any] | None] = [model.stages_draft]
        drafts += map(model.drafts.get, model.presets)
        self._done.append(_Step(what, do, undo, {each: each.steps for each in drafts if each}))
        self._undone.clear()
        model.notices.say(what)

    def _attempt(self, act: Callable[[], None], success: str) -> bool:
        try:
            act()
        except SaveError as error:
            self._model.notices.say(str(error), error=True)
            return False
        self._model.notices.say(success)
        return True

    def _take_up(self) -> None:
        self._model.workspace.refresh()
        self._model.sync()

    def _draft_of(self, name: str) -> PresetDraft:
        model = self._model
        return model.drafts.get(name) or model.drafts.open(name, model.defined[name])

    def _scenes_naming(self, name: str) -> list[SceneFile]:
        """The user's scenes in which that name means this preset."""
        model, defined = self._model, self._model.defined.get(name)
        return [
            scene
            for scene in model.catalog.scenes.values()
            if defined and not model.workspace.is_installed(scene.path) and names(scene, name)
            if (meant := model.catalog.presets(scene).get(name)) and meant.path == defined.path
        ]


def _change(path: Path, edit: Callable[[Source], Source]) -> tuple[Source, Source]:
    with saving(path) as source:
        return source, edit(source)


def _reversed(changes: _Changes) -> _Changes:
    return [(new, old) for old, new in changes]


def _listed(scenes: list[SceneFile]) -> str:
    shown = ", ".join(scene.name for scene in scenes[:_MOST_NAMED])
    more = f" and {len(scenes) - _MOST_NAMED} more" if len(scenes) > _MOST_NAMED else ""
    return f"the scene{'s' * (len(scenes) > 1)} {shown}{more}"
