"""The scene that a fitted clip opens: its measured motion beside the preset, over its frame."""

from collections.abc import Collection
from itertools import count
from pathlib import Path

from showcase.fit.limits import VIEW_HEIGHT
from showcase.fit.spelling import spell_preset
from showcase.scene.format.camera import Camera
from showcase.scene.format.cues import Cue
from showcase.scene.format.scene import Scene, World
from showcase.scene.format.scene_file import SceneFile
from showcase.shake.presets.folders import BUILT_IN, PRESETS_FOLDER, SCENES_FOLDER
from showcase.shake.presets.loading import Defined
from showcase.ui.handoff.clip_job import Outcome
from showcase.ui.session.selection import Tab
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.problems import printable

_LEAD, _REST = 0.4, 0.8  # seconds of calm before the shake and after it
_MOST_LISTED = 4


def show_fit(session: Session, tuner: Tuner, clip: Path, outcome: Outcome) -> None:
    """The preset is a new one, and is unsaved."""
    fit, measured, picture = outcome
    catalog = session.catalog
    own = {name for file in catalog.scenes.values() for name in file.presets}
    taken = {*catalog.presets(), *own, *(draft.name for draft in session.unsaved)}
    name, twin = _free("fitted", taken), _free("measured", taken)
    session.drafts.create(name, _home(session), fit.preset, spell_preset(name, fit.preset))
    end = _LEAD + min(fit.shake.times[-1] - fit.start, measured.layers[0].kind.length or 0)
    play = Cue(time=_LEAD, id="shake", effect="none")
    stop = Cue(time=max(end, _LEAD) + 0.01, stop="shake")
    scene = Scene(
        title=printable(clip.name),
        description=_summary(outcome),
        section="Clips",
        preset=name,
        compare=(twin, name),
        world=World(backdrop=picture),
        # The frame's whole height is in view, and the shake keeps its share of it.
        camera=Camera(fit=(1, VIEW_HEIGHT), reference_height=VIEW_HEIGHT),
        timeline=(play, stop) if fit.preset.sustained else (play,),
        loop=round(stop.time + _REST, 1),
        click=(),  # a click would aim the preset, and not the measured motion
        click_label="",
    )
    scene_name = _free(clip.stem or "clip", catalog.scenes)
    # As a built-in scene's own preset, the measured motion is saved into the workspace if tuned.
    path = BUILT_IN / SCENES_FOLDER / f"{scene_name}.yaml"
    session.workspace.add_scene(SceneFile(path, scene, {twin: Defined(measured, path, 1, 1)}, []))
    session.open_with_its_backdrop(scene_name)
    tuner.choose_tab(Tab.TUNE)
    session.notices.say(" ".join(fit.comparison.doubts) or f"{name} is ready to tune")


def _home(session: Session) -> Path:
    """With the presets that the window was started on, or else in the workspace."""
    files = [defined.path for defined in session.catalog.from_option.values()]
    return (
        files[-1] if files else (session.workspace.root or BUILT_IN) / PRESETS_FOLDER / "clips.yaml"
    )


def _free(name: str, taken: Collection[str]) -> str:
    names = (f"{name}_{number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


def _summary(outcome: Outcome) -> str:
    fit = outcome.fit
    start, end = fit.shake.times[[0, -1]]
    summary = f"The shake from {start:.2f} to {end:.2f} s, beside its preset."
    others = [f"{shake.times[0]:.2f}" for shake in fit.shakes if shake is not fit.shake]
    listed = ", ".join(others[:_MOST_LISTED])
    if len(others) > _MOST_LISTED:
        listed += "…"
    return f"{summary} It also shakes at {listed} s." if others else summary
