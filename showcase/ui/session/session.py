"""What is open: the files, the drafts over them, and the scene that plays them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path
from typing import Any

from showcase.document.document import Document
from showcase.document.draft import Draft
from showcase.paint.files import PictureError, load_picture
from showcase.scene.format.backdrop import on_backdrop
from showcase.scene.format.cues import Action
from showcase.scene.format.scene import Scene
from showcase.scene.format.scene_file import SceneFile
from showcase.scene.playback.manager import SceneManager
from showcase.scene.workspace.recorded import departures
from showcase.scene.workspace.workspace import Catalog, Workspace
from showcase.shake import Preset, Stage
from showcase.shake.presets.loading import Defined
from showcase.ui.session.comparison import Comparison
from showcase.ui.session.latest import Latest
from showcase.ui.session.notices import Notices
from showcase.ui.session.preview import Preview
from showcase.ui.session.questions import Flow, Question, Questions
from showcase.ui.session.selection import ScopeView, Selection
from showcase.ui.session.settings import Preferences
from showcase.yamlio.problems import quote

_OFFER = "recording"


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

    def __init__(self, launch: Launch, preferences: Preferences) -> None:
        self.workspace = launch.workspace
        self.preferences = preferences
        self.notices = Notices()
        self.questions = Questions(self.notices)
        self.document = Document(launch.workspace)
        self.drafts = self.document.drafts
        self.manager = SceneManager()
        self.selection = Selection(self.manager, self.drafts)
        self.preview = Preview(self.manager, self.drafts)
        self.comparison = Comparison(self.manager, self.selection, self._replay_panes)
        self._backdrop, self._fits_backdrop = launch.backdrop, False
        self._seen = self.catalog  # what has been passed on
        self._chosen_seed = launch.seed
        self._replay: _Replay | None = None
        self._departures_of = Latest(_departures)
        self._enter(launch.scene)
        if launch.panes:
            self.comparison.show_presets(launch.panes)
        self.settle()

    @property
    def catalog(self) -> Catalog:
        return self.drafts.catalog

    @property
    def file(self) -> SceneFile:
        assert self.drafts.scene
        return self.drafts.scene

    @property
    def backdrop(self) -> Path | None:
        """A picture that stands in for the world of every scene."""
        return self._backdrop

    @property
    def fits_backdrop(self) -> bool:
        return self._fits_backdrop

    @property
    def defined(self) -> Mapping[str, Defined]:
        """The presets that the files have for this scene."""
        return self.drafts.defined

    @property
    def presets(self) -> Mapping[str, Preset]:
        """Those with the tuning laid over them, as of the last `settle`."""
        return self.preview.tuned

    @property
    def unsaved(self) -> list[Draft[Any]]:
        return self.document.unsaved

    @property
    def departures(self) -> list[str]:
        """Of a recording from what its game had. Tuning the stages is what the user came for."""
        return self._departures_of(self.file, self.defined, self.drafts.stages.saved or ())

    @property
    def shows_lanes(self) -> bool:
        return self.preferences.now.scope and self.selection.scope_view == ScopeView.LAYERS

    @property
    def seed(self) -> int:
        return self.catalog.config.defaults.seed if self._chosen_seed is None else self._chosen_seed

    def cue_name_of(self, name: str) -> str | None:
        """What the cues ask for that play this preset. None for those that play the pane's own."""
        if name in self.comparison.names:
            return None
        trials = self.preview.audition.trials
        return next((called for called, tried in trials.items() if tried == name), name)

    def set_seed(self, seed: int) -> None:
        """As `--seed` does: it holds for every scene, until the window closes."""
        self._chosen_seed = seed
        self.manager.retake(seed)

    def open_scene(self, name: str) -> None:
        self.comparison.leave_scene(self.file.name)
        self._enter(name)

    def open_with_its_backdrop(self, name: str) -> None:
        """A recording or a clip, which may be so new that it is not in the list yet."""
        self.drafts.refresh()
        if name in self.catalog.scenes:
            self._backdrop = None
            self._seen = replace(
                self._seen, scenes=self._seen.scenes | {name: self.catalog.scenes[name]}
            )
            self.questions.give_up_on(_OFFER)
            self.open_scene(name)

    def set_backdrop(self, image: Path | None, *, fit: bool = False) -> None:
        try:
            if image and image != self._backdrop:
                load_picture(image)
        except PictureError as error:
            self._refuse_backdrop(error)
            return
        self._backdrop, self._fits_backdrop = image, fit
        self._open(keep_place=True)

    def play_again(self) -> None:
        """Let the user feel the preset in the panel, once the panes have its latest change."""
        self._replay = _Replay.TUNED

    def replace_missing(self) -> None:
        """A pane whose preset is now discarded or deleted shows the scene's again."""
        self._pass_on_renames()
        for index, choice in enumerate(self.comparison.choices):
            if not self.drafts.has(choice.preset):
                self.comparison.choose(index, self.manager.scene.panes[0])

    def settle(self) -> None:
        if self.drafts.is_busy:
            return  # all stays as it was last played
        self.drafts.sync()
        self._pass_on_renames()
        if self.catalog is not self._seen:
            self._pass_on_files()
        self.drafts.open(self.selection.name)
        self._hand_out()
        self.selection.keep_to_what_is_left(self.presets)
        replay, self._replay = self._replay, None
        if replay == _Replay.PANES:
            self._replay_chosen()
        elif replay == _Replay.TUNED:
            self._replay_tuned()

    def _pass_on_renames(self) -> None:
        for old, new in self.drafts.take_renames():
            self.preview.rename_preset(old, new)
            self.comparison.rename_preset(old, new)

    def _pass_on_files(self) -> None:
        before, self._seen = self._seen, self.catalog
        was_playing = {name: self.presets.get(name) for name in self.comparison.names}
        self._hand_out()
        reseeded = before.config.defaults.seed != self.catalog.config.defaults.seed
        if reseeded or _without_presets(self._opened) != _without_presets(self.file):
            self._open(keep_place=True)
        for name, was in was_playing.items():
            if (now := self.presets.get(name)) and now != was and is_one_shot(now):
                self._replay_panes()
        for name, file in self.catalog.scenes.items():
            if name not in before.scenes and file.scene and file.scene.recorded:
                self.questions.start(self._offer_recording(name), topic=_OFFER)

    def _hand_out(self) -> None:
        self.preview.hand_out(self.preferences.now)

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
        if preset and any(layer.moves for layer in preset.layers):
            manager.seek(manager.time)  # a layer cannot pass from the view to an object in flight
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
        self.drafts.show(self.workspace.catalog.scenes.get(name, empty))
        self.preview.end_audition()
        self._hand_out()
        self._open(keep_place=False)
        self.comparison.enter_scene(name, self.presets)
        self.selection.enter_scene()
        self._replay = None
        if self.departures:
            self.notices.say(f"Not as recorded: {self.departures[0]}", error=True)

    def _open(self, *, keep_place: bool) -> None:
        self._opened, scene = self.file, self.file.scene
        assert scene
        if self._backdrop:
            try:
                scene = on_backdrop(scene, self._backdrop, fit=self._fits_backdrop)
            except PictureError as error:
                self._backdrop = None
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
            self._backdrop = None  # it has its own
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
