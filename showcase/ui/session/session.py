"""What is open: the files, the drafts over them, and the scene that plays them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

from showcase.paint.files import PictureError, load_picture
from showcase.scene.format.backdrop import on_backdrop
from showcase.scene.format.cues import Action
from showcase.scene.format.reading import SceneFile
from showcase.scene.format.scene import Scene
from showcase.scene.playback.manager import SceneManager
from showcase.scene.workspace.recorded import departures
from showcase.scene.workspace.workspace import Catalog, Workspace
from showcase.shake import Preset, Stage
from showcase.shake.presets.loading import Defined
from showcase.tuning.drafts.collection import Drafts
from showcase.tuning.drafts.draft import Draft
from showcase.tuning.drafts.preset_draft import PresetDraft
from showcase.tuning.drafts.stages_draft import StagesDraft
from showcase.ui.session.comparison import Comparison
from showcase.ui.session.hearing import Hearing
from showcase.ui.session.latest import Latest
from showcase.ui.session.notices import Notices
from showcase.ui.session.questions import Flow, Question, Questions
from showcase.ui.session.selection import Selection
from showcase.ui.session.settings import Preferences
from showcase.yamlio.problems import quote


@dataclass(frozen=True)
class Launch:
    """What the command line asks for."""

    workspace: Workspace
    scene: str
    panes: Sequence[str] = ()
    seed: int | None = None
    intensity: float | None = None
    backdrop: Path | None = None
    plugin_failures: Sequence[str] = ()


class _Replay(Enum):
    PANES = auto()  # their latest play
    TUNED = auto()  # the preset in the panel, which plays at once if this lap never plays it


class Session:
    """A command changes only the owner that it concerns. `settle` then passes that on."""

    file: SceneFile

    def __init__(self, launch: Launch, preferences: Preferences) -> None:
        self.workspace = launch.workspace
        self.catalog = self.workspace.catalog
        self.preferences = preferences
        self.notices = Notices()
        self.questions = Questions(self.notices)
        self.drafts = Drafts()
        self.stages_draft = StagesDraft(self.workspace.config_path, self.catalog.config.stages)
        self.manager = SceneManager()
        self.selection = Selection(self.manager, self.drafts, self.stages_draft)
        self.hearing = Hearing(self.manager, self.drafts, self.stages_draft)
        self.comparison = Comparison(self.manager, self.selection, self._replay_panes)
        self.backdrop, self.fit_backdrop = launch.backdrop, False
        self.is_rewriting_files = False
        self._chosen_seed = launch.seed
        self._replay: _Replay | None = None
        self._defined_in, self._departures_of = Latest(Catalog.presets), Latest(_departures)
        self._enter(launch.scene)
        if launch.panes:
            self.comparison.show_presets(launch.panes)
        self.settle()

    @property
    def defined(self) -> Mapping[str, Defined]:
        """The presets that the files have for this scene."""
        return self._defined_in(self.catalog, self.file)

    @property
    def presets(self) -> Mapping[str, Preset]:
        """Those with the tuning laid over them, as of the last `settle`."""
        return self.hearing.tuned

    @property
    def all_drafts(self) -> list[Draft[Any]]:
        return [*self.drafts, self.stages_draft]

    @property
    def unsaved(self) -> list[Draft[Any]]:
        return [draft for draft in self.all_drafts if draft.dirty]

    @property
    def departures(self) -> list[str]:
        """Of a recording from what its game had. Tuning the stages is what the user came for."""
        return self._departures_of(self.file, self.defined, self.stages_draft.versions.saved or ())

    @property
    def seed(self) -> int:
        return self.catalog.config.defaults.seed if self._chosen_seed is None else self._chosen_seed

    def has_preset(self, name: str) -> bool:
        return name in self.defined or self.drafts.unlisted(name) is not None

    def cue_name_of(self, name: str) -> str | None:
        """What the cues ask for that play this preset. None for those that play the pane's own."""
        if name in self.comparison.names:
            return None
        trials = self.hearing.audition.trials
        return next((called for called, tried in trials.items() if tried == name), name)

    def draft_of(self, name: str) -> PresetDraft | None:
        """A preset gets its draft when that is first asked for."""
        defined = self.defined.get(name)
        return self.drafts.open(name, defined) if defined else self.drafts.unlisted(name)

    def set_seed(self, seed: int) -> None:
        """As `--seed` does: it holds for every scene, until the window closes."""
        self._chosen_seed = seed
        self.manager.retake(seed)

    def open_scene(self, name: str) -> None:
        self.comparison.leave_scene(self.file.name)
        self._enter(name)

    def set_backdrop(self, image: Path | None, *, fit: bool = False) -> None:
        try:
            if image and image != self.backdrop:
                load_picture(image)
        except PictureError as error:
            self._refuse_backdrop(error)
            return
        self.backdrop, self.fit_backdrop = image, fit
        self._open(keep_place=True)

    def play_again(self) -> None:
        """Let the user feel the preset in the panel, once the panes have its latest change."""
        self._replay = _Replay.TUNED

    def replace_missing(self) -> None:
        """A pane whose preset is now discarded or deleted shows the scene's again."""
        for index, choice in enumerate(self.comparison.choices):
            if not self.has_preset(choice.preset):
                self.comparison.choose(index, self.manager.scene.panes[0])

    def follow_rename(self, draft: PresetDraft, new: str) -> None:
        """Its file, if it is in one, has the new name already."""
        old = draft.name
        self.drafts.rename(draft, new)
        self.hearing.follow_rename(old, new)
        self.comparison.follow_rename(old, new)

    @contextmanager
    def rewriting_files(self) -> Iterator[None]:
        """Meanwhile the files and the drafts may disagree, so all stays as it was last heard."""
        self.is_rewriting_files = True
        try:
            yield
        finally:
            self.is_rewriting_files = False
        self.take_up_files()

    def take_up_files(self) -> None:
        """Whatever has changed on disk is merged into the drafts."""
        if self.workspace.catalog is self.catalog or self.is_rewriting_files:
            return
        was_defined = self.defined
        before, self.catalog = self.catalog, self.workspace.catalog
        was_heard = {name: self.presets.get(name) for name in self.comparison.names}
        config = self.workspace.config_path
        is_faulty = any(problem.path == config for problem in self.catalog.problems)
        if is_faulty or self.catalog.config is not before.config:
            self.stages_draft.follow(config)
        old, self.file = self.file, self.catalog.scenes.get(self.file.name, self.file)
        for draft, name in self.drafts.renamed_in_files(was_defined, self.defined):
            self.follow_rename(draft, name)
        self._hand_out()
        reseeded = before.config.defaults.seed != self.catalog.config.defaults.seed
        if reseeded or _without_presets(old) != _without_presets(self.file):
            self._open(keep_place=True)
        for name, was in was_heard.items():
            if (now := self.presets.get(name)) and now != was and is_one_shot(now):
                self._replay_panes()
        for name, file in self.catalog.scenes.items():
            if name not in before.scenes and file.scene and file.scene.recorded:
                self.questions.start(self._offer_recording(name), topic="recording")

    def settle(self) -> None:
        if self.is_rewriting_files:
            return
        self._hand_out()
        self.draft_of(self.selection.name)
        self.selection.follow_changes(self.presets)
        replay, self._replay = self._replay, None
        if replay == _Replay.PANES:
            self._replay_chosen()
        elif replay == _Replay.TUNED:
            self._replay_tuned()

    def _hand_out(self) -> None:
        self.drafts.follow(self.defined)
        self.hearing.hand_out(self.defined, self.preferences.now)

    def _replay_panes(self) -> None:
        self._replay = self._replay or _Replay.PANES

    def _replay_chosen(self) -> None:
        pane = self.selection.pane
        if not self.manager.scene.recorded or pane.stands_for:
            self.manager.play_again()
            return
        self._replay_tuned()
        self.notices.say(
            f"{pane.choice.preset} is not in this recording, so it plays by itself. "
            "To feel it in an event's place, choose Try another here in that event's row."
        )

    def _replay_tuned(self) -> None:
        """A sustained shake has changed in flight already."""
        manager, name = self.manager, self.selection.name
        preset = self.presets.get(name)
        if preset is None or not is_one_shot(preset) or manager.transport.paused:
            return
        play = self.cue_name_of(name)
        pane = self.selection.pane
        is_unrecorded = manager.scene.recorded and not (play or pane.stands_for)
        if not manager.play_again(play, by_itself=bool(is_unrecorded)):
            manager.take.cut(manager.time)
            manager.take.act(manager.time, Action(play=play))

    def _enter(self, name: str) -> None:
        # With nothing playable there is still a window, to say what is wrong.
        empty = SceneFile(Path(f"{name}.yaml"), Scene(), {}, [])
        self.file = self.catalog.scenes.get(name, empty)
        self.hearing.end_audition()
        self._hand_out()
        self._open(keep_place=False)
        self.comparison.enter_scene(name, self.presets)
        self.selection.enter_scene()
        self._replay = None
        if self.departures:
            self.notices.say(f"Not as recorded: {self.departures[0]}", error=True)

    def _open(self, *, keep_place: bool) -> None:
        scene = self.file.scene
        assert scene
        if self.backdrop:
            try:
                scene = on_backdrop(scene, self.backdrop, fit=self.fit_backdrop)
            except PictureError as error:
                self.backdrop = None
                self._refuse_backdrop(error)
        own_seed = scene.seed if self._chosen_seed is None else None
        self.manager.open(scene, self.seed if own_seed is None else own_seed, keep_place=keep_place)

    def _offer_recording(self, name: str) -> Flow[None]:
        answer = yield Question(
            f"Show the recording {quote(name)}?",
            "Your game has just saved it. It is in the list of scenes too.",
            ["Show it", "Not now"],
            holds=lambda: name in self.catalog.scenes,
        )
        if answer == "Show it":
            self.backdrop = None  # it has its own
            self.open_scene(name)

    def _refuse_backdrop(self, error: PictureError) -> None:
        shown = self.backdrop
        self.notices.fail(str(error), while_=lambda: self.backdrop is shown)


def is_one_shot(preset: Preset) -> bool:
    return not any(layer.sustained for layer in preset.layers)


def _departures(
    file: SceneFile, defined: Mapping[str, Defined], stages: Sequence[Stage]
) -> list[str]:
    return [problem.message for problem in departures(file, defined, stages)]


def _without_presets(file: SceneFile) -> Scene | None:
    return file.scene and file.scene.model_copy(update={"presets": {}})
