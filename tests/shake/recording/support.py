"""A game that steps 1/60 s, and the replay of what it recorded."""

import numpy as np

from showcase.scene.format.scene_file import read_scene
from showcase.scene.playback.baking import bake_scene
from showcase.scene.workspace.workspace import Workspace
from showcase.shake.presets.loading import built_in_presets, load_stages
from showcase.yamlio.reader import read_or_raise
from showcase.yamlio.source import read_source
from tests.scene.support import Run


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


def scene_in(path):
    return read_or_raise(read_source(path), read_scene).scene


def replayed(path, presets=None, stages=None):
    """The offset after each frame."""
    scene, stages = scene_in(path), load_stages() if stages is None else stages
    known = {**(presets or built_in_presets()), **scene.presets}
    return bake_scene(scene, known, stages, seed=99, fps=60, duration=None, intensity=1).values[1:]


def worst_miss(game, replay):
    return abs(np.array(game)[-len(replay) :] - replay).max()


def rig_of(path):
    return Run(path.stem, catalog=opened(path)[1]).rig


def moves(offsets):
    """Of the objects that are shaking, in an order that does not depend on which is which."""
    shaking = (each for each in offsets if max(map(abs, each)) > 1e-9)
    return sorted(round(value, 2) for each in shaking for value in each)
