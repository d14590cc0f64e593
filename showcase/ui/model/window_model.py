"""The files, the tuning laid over them, and the scene that plays them, kept in step."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from showcase.paint.files import PictureError, load_picture
from showcase.paint.painter import Painter
from showcase.scene.format.backdrop import on_backdrop
from showcase.scene.format.reading import SceneFile
from showcase.scene.format.scene import Scene
from showcase.scene.playback.manager import SceneManager
from showcase.scene.playback.pane import Choice
from showcase.scene.render.renderer import Renderer
from showcase.scene.simulation.calls import Call
from showcase.scene.workspace.recorded import departures
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Preset
from showcase.shake.presets.loading import Defined
from showcase.tuning.draft import Draft
from showcase.tuning.drafts import Drafts
from showcase.tuning.stages_draft import StagesDraft
from showcase.ui.model.comparison import Comparison
from showcase.ui.model.instruments import Instruments, View
from showcase.ui.model.notices import Answer, Notices, Question
from showcase.ui.model.settings import Preferences
from showcase.yamlio.problems import errors_in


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


class WindowModel:
    def __init__(self, launch: Launch, painter: Painter, preferences: Preferences) -> None:
        self.workspace = launch.workspace
        self.catalog = self.workspace.catalog
        self.preferences = preferences
        self.notices = Notices()
        self.drafts = Drafts()
        self.stages_draft = StagesDraft(self.workspace.config_path, self.catalog.config.stages)
        self.manager = SceneManager()
        self.renderer = Renderer(painter)
        self.instruments = Instruments()
        self.comparison = Comparison(self.manager, self.instruments)
        self.backdrop, self.fit_backdrop = launch.backdrop, False
        self.hearing_saved = False
        self.dragging = False
        self.version = 0  # rises when the files or the scene change with no input
        self.defined: dict[str, Defined] = {}
        self.presets: dict[str, Preset] = {}  # with the tuning laid over them
        self.departures: list[str] = []  # of a recording from what its game had
        self._new_recording: str | None = None
        self._launch = launch
        self._chosen_seed = launch.seed
        self._handed_out: object = None
        self._applied: object = None
        self._panes_left: dict[str, tuple[object, list[Choice]]] = {}
        self._enter(launch.scene)
        if launch.panes:
            self.comparison.show_presets(launch.panes)
        self.sync()

    @property
    def seed(self) -> int:
        return self.catalog.config.defaults.seed if self._chosen_seed is None else self._chosen_seed

    def set_seed(self, seed: int) -> None:
        """As `--seed` does: it holds for every scene, until the window closes."""
        self._chosen_seed = seed
        self.manager.retake(seed)

    @property
    def failures(self) -> list[str]:
        """Of plug-ins, and of a world that could not be built."""
        manager = self.manager
        found = [*self._launch.plugin_failures, self.renderer.error, *manager.plugin_errors]
        return list(dict.fromkeys(filter(None, [*found, *self.instruments.readings.errors])))

    @property
    def troubles(self) -> list[str]:
        """What stays on screen until it is mended."""
        problems = [*map(str, errors_in(self.catalog.problems)[:99])]
        return problems + [each for each in self.failures if not any(each in p for p in problems)]

    @property
    def unsaved(self) -> list[Draft[Any]]:
        return [*self.drafts.unsaved, *[self.stages_draft] * self.stages_draft.dirty]

    def open_scene(self, name: str) -> None:
        """With the panes that it was left with, unless its file has asked for others since."""
        self._panes_left[self.file.name] = (self.manager.scene.panes, self.comparison.choices)
        self._enter(name)
        asked_for, choices = self._panes_left.get(name, (None, []))
        if asked_for == self.manager.scene.panes and all(c.preset in self.presets for c in choices):
            self.manager.show(choices)

    def _enter(self, name: str) -> None:
        # With nothing playable there is still a window, to say what is wrong.
        self.file = self.catalog.scenes.get(name) or SceneFile(
            Path(f"{name}.yaml"), Scene(), {}, []
        )
        self._open(keep_place=False)
        self.comparison.reset()
        self.instruments.chosen = View.SCENE if self.manager.scene.scope == "scene" else None
        self.instruments.channel = None
        self._note_departures()
        if self.departures:
            self.notices.say(f"Not as recorded: {self.departures[0]}", error=True)

    def _note_departures(self) -> None:
        """Stages that are being tuned, under Live too, are what the user came for."""
        found = departures(self.file, self.defined, self.stages_draft.original or ())
        self.departures = [problem.message for problem in found]

    def set_backdrop(self, image: Path | None, *, fit: bool = False) -> None:
        try:
            if image and image != self.backdrop:
                load_picture(image)
        except PictureError as error:
            self._refuse_backdrop(error)
            return
        self.backdrop, self.fit_backdrop = image, fit
        self._open(keep_place=True)

    def update(self, dt: float) -> list[Call]:
        """Returns the calls that were passed."""
        self.notices.update(dt)
        self.sync()
        return self.manager.update(dt)

    def sync(self) -> None:
        """Pass every change on to the panes and the instruments."""
        if self.workspace.catalog is not self.catalog:
            self._take_up_files()
        self._hand_out_presets()
        saved = self.stages_draft.original or ()
        stages = saved if self.hearing_saved else self.stages_draft.live
        if (stages, saved) != (self.manager.stages, self.manager.saved_stages):
            self.manager.set_stages(stages, saved)
            self._note_departures()
        preferences = self.preferences
        if self._applied is not preferences.now:
            self._applied = preferences.now
            self.manager.set_player_settings(preferences.intensity, float(preferences.now.bob))
        if preferences.complaint:
            failed_with = preferences.now
            self.notices.fail(preferences.complaint, while_=lambda: preferences.now == failed_with)
            preferences.complaint = None
        self.notices.drop_mended()
        self.comparison.measure(self.seed, at_once=not self.dragging)

    def replace_missing(self) -> None:
        """A pane whose preset is now discarded or deleted shows the scene's again."""
        self.sync()
        for index, choice in enumerate(self.comparison.choices):
            if choice.preset not in self.presets:
                self.comparison.choose(index, self.manager.scene.panes[0])

    def outdate_presets(self) -> None:
        """Which version counts as saved has changed, though no file or draft has."""
        self._handed_out = None
        self.version += 1

    def offer_new_recording(self) -> None:
        name, self._new_recording = self._new_recording, None
        if name in self.catalog.scenes:
            self.notices.question = Question(
                f"Show the recording {name}?",
                "Your game has just saved it. It is in the list of scenes too.",
                [Answer("Show it", partial(self._show_recording, name)), Answer("Not now")],
            )

    def _show_recording(self, name: str) -> None:
        self.backdrop = None  # it has its own
        self.open_scene(name)

    def _refuse_backdrop(self, error: PictureError) -> None:
        shown = self.backdrop
        self.notices.fail(str(error), while_=lambda: self.backdrop is shown)

    def _take_up_files(self) -> None:
        before, self.catalog = self.catalog, self.workspace.catalog
        self.version += 1
        for name, file in self.catalog.scenes.items():
            if name not in before.scenes and file.scene and file.scene.recorded:
                self._new_recording = name
        heard = [self.presets.get(name) for name in self.comparison.names]
        config = self.workspace.config_path
        is_faulty = any(problem.path == config for problem in self.catalog.problems)
        if is_faulty or self.catalog.config is not before.config:
            self.stages_draft.follow(config)
        old, self.file = self.file, self.catalog.scenes.get(self.file.name, self.file)
        reseeded = before.config.defaults.seed != self.catalog.config.defaults.seed
        if reseeded or _without_presets(old) != _without_presets(self.file):
            self._open(keep_place=True)
        self._handed_out = None
        self._hand_out_presets()
        self._note_departures()
        now = [self.presets.get(name) for name in self.comparison.names]
        if any(
            new and new != was and is_one_shot(new) for was, new in zip(heard, now, strict=False)
        ):
            self.manager.play_again()

    def _hand_out_presets(self) -> None:
        if self._handed_out == (self.drafts.revision, self.hearing_saved):
            return
        self.defined = self.catalog.presets(self.file)
        self.drafts.follow(self.defined)
        self.presets = self.drafts.over(self.defined)
        saved = self.presets | {name: defined.preset for name, defined in self.defined.items()}
        for name in saved:
            if (draft := self.drafts.get(name)) and draft.before_live:
                saved[name] = draft.before_live
        self.manager.set_presets(saved if self.hearing_saved else self.presets, saved)
        self._handed_out = (self.drafts.revision, self.hearing_saved)

    def _open(self, *, keep_place: bool) -> None:
        self.version += 1
        scene = self.file.scene
        assert scene
        if self.backdrop:
            try:
                scene = on_backdrop(scene, self.backdrop, fit=self.fit_backdrop)
            except PictureError as error:
                self.backdrop = None
                self._refuse_backdrop(error)
        own_seed = self._chosen_seed is None and scene.seed is not None
        self._handed_out = None
        self._hand_out_presets()
        self.renderer.build(scene)
        self.manager.open(scene, scene.seed or 0 if own_seed else self.seed, keep_place=keep_place)


def is_one_shot(preset: Preset) -> bool:
    return not any(layer.sustained for layer in preset.layers)


def _without_presets(file: SceneFile) -> Scene | None:
    return file.scene and file.scene.model_copy(update={"presets": {}})
