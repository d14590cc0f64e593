"""Rename and delete the user's presets, in their files."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from showcase.scene.format.reading import SceneFile
from showcase.scene.workspace.naming import may_name, names, with_name
from showcase.tuning.drafts.preset_draft import PresetDraft
from showcase.tuning.saving.disk import saving
from showcase.tuning.saving.errors import SaveError
from showcase.tuning.saving.preset_file import presets_in, without_presets
from showcase.tuning.saving.preset_text import cut_text, detached, with_heading, with_preset
from showcase.ui.saving.live import Live
from showcase.ui.saving.rewriting import Changes, in_background, rewrite
from showcase.ui.saving.undo import Undo
from showcase.ui.session.questions import CANCEL, Flow, Prompt, Question, Wait
from showcase.ui.session.session import Session
from showcase.yamlio.problems import ConfigError, errors_in, quote, short_path
from showcase.yamlio.source import Source, read_source

_MOST_NAMED = 4


class _Cancelled(SaveError):
    pass


class Renaming:
    def __init__(self, session: Session, undo: Undo, live: Live) -> None:
        self._session, self._undo, self._live = session, undo, live

    def is_own(self, name: str) -> bool:
        defined = self._session.defined.get(name)
        return not defined or not self._session.workspace.is_installed(defined.path)

    def ask_rename(self, name: str) -> None:
        if draft := self._own_draft(name):
            self._session.questions.start(self._asking_for_name(draft))

    def ask_delete(self, name: str) -> None:
        if draft := self._own_draft(name):
            self._session.questions.start(self._asking_to_delete(draft))

    def _own_draft(self, name: str) -> PresetDraft | None:
        """If there is none, the user is told."""
        if self.is_own(name) and (draft := self._session.draft_of(name)):
            return draft
        self._session.notices.say(f"{name} is not in your files. Duplicate it to make it yours.")
        return None

    def _is_there(self, draft: PresetDraft) -> Callable[[], bool]:
        """Whether its name still means it, and not a built-in preset that it had been hiding."""
        path = draft.path
        return lambda: self._session.drafts.get(draft.name) is draft and draft.path == path

    def _asking_for_name(self, draft: PresetDraft) -> Flow[None]:
        old, note = draft.name, "A game that plays the old name must be changed as well."
        if scenes := self._scenes_naming(draft):
            note = f"The name changes in {_listed(scenes)} too. {note}"
        prompt = Prompt(f"Rename {old} to", old, "Rename", note, holds=self._is_there(draft))
        while (text := (yield prompt)) is not None and text.strip() != old:
            try:
                return (yield from self._rename(draft, text))
            except (ValueError, SaveError) as error:
                prompt = replace(prompt, text=text, refusal=str(error))

    def _rename(self, draft: PresetDraft, text: str) -> Flow[None]:
        """Raises `ValueError` or `SaveError`."""
        session, old = self._session, draft.name
        if draft.state.mistyped:
            raise ValueError("fix or revert its YAML first")
        new = session.drafts.free_name(text, session.defined)
        earlier: dict[Source, Source] = {}
        do, undo = (partial(self._give_name, draft, name, earlier) for name in (new, old))
        with suppress(_Cancelled):
            yield from self._undo.change_files(f"Renamed {old} to {new}", do, undo)

    def _planning(self, draft: PresetDraft, new: str) -> Flow[Changes]:
        """From the files as they are now, so that an undo keeps what has changed since."""
        session, old = self._session, draft.name
        own = [draft.path] if draft.in_file else []
        scenes = session.workspace.own_scene_paths
        paths = list(dict.fromkeys([*own, *scenes])) if own else []
        left, changes = list(paths), Changes()

        def plan() -> None:
            while left:
                path = left[0]
                if path == draft.path or self._means(path, draft, new):
                    renamed = partial(with_name, old=old, new=new, is_scene=path in scenes)
                    changes.append(_change(path, renamed))
                del left[:1]

        planning = in_background(plan)
        if not planning.done():
            wait = Wait(f"Renaming {old}", planning.done, lambda: 1 - len(left) / len(paths))
            if not (yield replace(wait, holds=self._is_there(draft))):
                left.clear()
                raise _Cancelled(f"{old} keeps its name")
        planning.result()
        return changes

    def _means(self, path: Path, draft: PresetDraft, new: str) -> bool:
        """Whether that scene, as it is on disk, names the draft's preset. Raises `SaveError`."""
        workspace, source = self._session.workspace, None
        try:
            source = read_source(path)
            scene = workspace.scene_in(source)
        except ConfigError as error:
            if not path.exists() or (source and not may_name(source, draft.name)):
                return False
            place = f"{short_path(path)}:{error.problems[0].line}"
            raise SaveError(f"Fix {place} first, since that scene may name {draft.name}") from None
        if not self._names(scene, draft):
            return False
        if new in scene.presets:
            raise SaveError(f"There is already a preset called {quote(new)} in {scene.name}")
        return True

    def _give_name(self, draft: PresetDraft, new: str, earlier: dict[Source, Source]) -> Flow[None]:
        """By `earlier`, a file that is as the last rename left it gets its very text back."""
        session, old = self._session, draft.name
        if draft.state.mistyped or session.drafts.get(old) is not draft:
            raise SaveError(f"{old} has an error or is not in this scene, so it keeps its name")
        if session.has_preset(new) and self.is_own(new):
            raise SaveError(f"There is another {new} now")
        planned = yield from self._planning(draft, new)
        changes = [(now, earlier.get(now, renamed)) for now, renamed in planned]
        earlier.update((after, before) for before, after in changes)
        self._live.expect_rename(draft, new)
        yield from rewrite(session, changes, partial(session.follow_rename, draft, new))

    def _asking_to_delete(self, draft: PresetDraft) -> Flow[None]:
        session, comparison = self._session, self._session.comparison
        title, text = f"Delete {draft.name}?", self._effects_of_deleting(draft)
        if not (yield Question(title, text, ["Delete", CANCEL], holds=self._is_there(draft))):
            return
        choices, selected, changes = comparison.choices, session.selection.pane_index, Changes()

        def remove() -> Flow[None]:
            without = partial(without_presets, names=[draft.name])
            changes[:] = [_change(draft.path, without)] if draft.in_file else []
            yield from rewrite(session, changes, partial(session.drafts.forget, draft))
            session.replace_missing()

        def bring_back() -> Flow[None]:
            if not draft.in_file and session.has_preset(draft.name):
                raise SaveError(f"There is another {draft.name} now")
            back = [
                _change(new.path, partial(_with_again, draft, old, new)) for old, new in changes
            ]
            yield from rewrite(session, back, partial(session.drafts.adopt, draft))
            if all(session.has_preset(choice.preset) for choice in choices):
                comparison.show(choices, selected)

        try:
            yield from self._undo.change_files(f"Deleted {draft.name}", remove, bring_back)
        except SaveError as error:
            session.notices.say(str(error), error=True)

    def _effects_of_deleting(self, draft: PresetDraft) -> str:
        session, name, catalog = self._session, draft.name, self._session.catalog
        where = f"is taken out of {short_path(draft.path)}" if draft.in_file else "is in no file"
        effects = [f"It {where}."]
        if scenes := self._scenes_naming(draft):
            effects.append(f"It is named in {_listed(scenes)}.")
        faulty = {problem.path for problem in errors_in(catalog.problems)}
        if faulty.intersection(session.workspace.own_scene_paths):
            effects.append("A scene that has an error may name it too.")
        below = (catalog.built_in, catalog.of_workspace, session.file.presets)
        hidden = [each[name] for each in below if name in each and each[name].path != draft.path]
        if hidden:
            is_built_in = session.workspace.is_installed(hidden[-1].path)
            other = "The built-in preset" if is_built_in else f"The one in {hidden[-1].path.name}"
            effects.append(
                f"{other} comes back. A game that does not load that one must be changed."
            )
        else:
            effects.append("A game that plays it must be changed too.")
        return " ".join([*effects, "You can undo this."])

    def _scenes_naming(self, draft: PresetDraft) -> list[SceneFile]:
        session = self._session
        scenes = session.catalog.scenes.values()
        own = (scene for scene in scenes if not session.workspace.is_installed(scene.path))
        return [scene for scene in own if self._names(scene, draft)]

    def _names(self, scene: SceneFile, draft: PresetDraft) -> bool:
        """Whether the scene has the draft's name, and means that very preset by it."""
        meant = self._session.catalog.presets(scene).get(draft.name)
        return bool(meant and meant.path == draft.path) and names(scene, draft.name)


def _change(path: Path, edit: Callable[[Source], Source]) -> tuple[Source, Source]:
    with saving(path) as source:
        return source, edit(source)


def _with_again(draft: PresetDraft, before: Source, after: Source, now: Source) -> Source:
    """The file `now`, with the preset that it had `before` its deletion. Raises `SaveError`."""
    if now == after:
        return before
    if draft.name in presets_in(now):
        raise SaveError(f"There is another {draft.name} now")
    had = presets_in(before)
    if draft.name not in had:  # somebody else had taken it out already
        return now
    text = detached(cut_text(before, draft.name), before, draft.name)
    neighbour = next((above for above, name in pairwise(had) if name == draft.name), "")
    patched = with_preset(now, draft.name, had[draft.name].preset, text, neighbour)
    return with_heading(patched, draft.name, before)


def _listed(scenes: list[SceneFile]) -> str:
    shown = ", ".join(scene.name for scene in scenes[:_MOST_NAMED])
    if len(scenes) > _MOST_NAMED:
        shown += f" and {len(scenes) - _MOST_NAMED} more"
    return f"the scenes {shown}" if len(scenes) > 1 else f"the scene {shown}"
