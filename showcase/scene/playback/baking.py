"""One lap of a scene's first camera, frame by frame."""

from collections.abc import Mapping, Sequence

import numpy as np

from showcase.analysis.errors import AnalysisError
from showcase.analysis.sampling import Samples, count_frames
from showcase.scene.format.scene import Scene
from showcase.scene.playback.drawn import drawn
from showcase.scene.playback.manager import SceneManager
from showcase.shake import Preset, Stage


def playing(
    scene: Scene, presets: Mapping[str, Preset], stages: Sequence[Stage], seed: int
) -> SceneManager:
    manager = SceneManager()
    manager.set_presets(presets, presets)
    manager.set_stages(stages)
    manager.open(scene, seed)
    return manager


def bake_scene(
    scene: Scene,
    presets: Mapping[str, Preset],
    stages: Sequence[Stage],
    *,
    seed: int,
    fps: float,
    duration: float | None,
    intensity: float,
) -> Samples:
    """In its featured pane. Raises `AnalysisError`."""
    times = np.arange(count_frames(duration or scene.length, fps) + 1) / fps
    manager = playing(scene, presets, stages, seed)
    manager.set_player_settings(intensity, 1.0)
    pane = manager.panes[scene.featured_pane]
    rig, camera, rows = pane.rigs[0], scene.views[0], []
    for time in times.tolist():
        rig.go_to(time)
        rows.append(rig.view_offset)
    if errors := manager.plugin_errors:
        raise AnalysisError(errors[0])
    values = drawn(np.array(rows, float), camera)
    return Samples(fps, times, values + 0.0, rig.camera.active)
