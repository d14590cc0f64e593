"""The questions before a preset is renamed or deleted."""

from collections.abc import Callable
from dataclasses import replace

from showcase.document.draft import PresetDraft
from showcase.document.history import Job
from showcase.document.renaming import Cancelled, deleting, renaming, uses_in
from showcase.scene.format.scene_file import SceneFile
from showcase.tuning.patching.errors import SaveError
from showcase.ui.saving.undo import Undo, waiting_for
from showcase.ui.session.questions import CANCEL, Flow, Prompt, Question
from showcase.ui.session.session import Session
from showcase.yamlio.problems import errors_in, short_path

_MOST_NAMED = 4


class Renaming:
    def __init__(self, session: Session, undo: Undo) -> None:
        self._session, self._document, self._undo = session, session.document, undo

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
        if self.is_own(name) and (draft := self._session.drafts.open(name)):
            return draft
        self._session.notices.say(f"{name} is not in your files. Duplicate it to make it yours.")
        return None

    def _is_there(self, draft: PresetDraft) -> Callable[[], bool]:
        """Whether it has not been renamed, moved or deleted by somebody else."""
        name, path = draft.name, draft.path
        return lambda: self._session.drafts.get(name) is draft and draft.path == path

    def _asking_for_name(self, draft: PresetDraft) -> Flow[None]:
        old, note = draft.name, "A game that plays the old name must be changed as well."
        if scenes := self._scenes_naming(draft):
            note = f"The name changes in {_listed(scenes)} too. {note}"
        prompt = Prompt(f"Rename {old} to", old, "Rename", note, holds=self._is_there(draft))
        while (text := (yield prompt)) is not None and text.strip() != old:
            try:
                step = renaming(self._document, draft, text)
                yield from waiting_for(self._document.do_in_files(step))
            except Cancelled:
                return
            except (ValueError, SaveError) as error:
                prompt = replace(prompt, text=text, refusal=str(error))
            else:
                self._session.notices.say(step.what)
                return

    def _asking_to_delete(self, draft: PresetDraft) -> Flow[None]:
        session, step = self._session, deleting(self._document, draft)
        title, text = f"Delete {draft.name}?", self._effects_of_deleting(draft)
        if not (yield Question(title, text, ["Delete", CANCEL], holds=self._is_there(draft))):
            return
        choices, selected = session.comparison.choices, session.selection.pane_index

        def do() -> Job:
            yield from step.do()
            session.replace_missing()

        def undo() -> Job:
            yield from step.undo()
            if all(session.drafts.has(choice.preset) for choice in choices):
                session.comparison.show(choices, selected)

        self._undo.start(self._document.do_in_files(step._replace(do=do, undo=undo)), step.what)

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
        return [scene for scene in own if uses_in(session.drafts, scene, draft)]


def _listed(scenes: list[SceneFile]) -> str:
    shown = ", ".join(scene.name for scene in scenes[:_MOST_NAMED])
    if len(scenes) > _MOST_NAMED:
        shown += f" and {len(scenes) - _MOST_NAMED} more"
    return f"the scenes {shown}" if len(scenes) > 1 else f"the scene {shown}"
