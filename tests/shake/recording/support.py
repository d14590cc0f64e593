"""A game that steps 1/60 s, and the replay of what it recorded."""

import numpy as np

from showcase.scene.playback.baking import bake_scene
from showcase.scene.workspace.workspace import Workspace
from showcase.yamlio.problems import errors_in


def play_game(shaker, frames, each_frame):
    """What it drew in each frame."""
    offsets = []
    for frame in range(frames):
        each_frame(frame)
        offsets.append(shaker.update(1 / 60))
    return np.array(offsets)


def opened(path):
    catalog = Workspace(None, scene=path).catalog
    return catalog.scenes[path.stem], catalog


def replayed(path, presets=None, stages=()):
    """The offset after each frame."""
    file, catalog = opened(path)
    known = {name: each.preset for name, each in catalog.presets(file).items()} | dict(
        presets or {}
    )
    assert not [each for each in errors_in(catalog.problems) if "no preset" not in each.message]
    baked = bake_scene(file.scene, known, stages, seed=99, fps=60, duration=None, intensity=1)
    return baked.values[1:]


def worst_miss(game, replay):
    return abs(np.array(game)[-len(replay) :] - replay).max()
