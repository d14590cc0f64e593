import subprocess
import sys

from pytest import approx

from showcase.scene.playback.manager import SceneManager
from showcase.scene.workspace.workspace import Workspace
from tests.support.files import ROOT, write

FAR_OFF = """
    presets: {boom: {kind: noise, falloff: {far: 500, speed: 250}}}
    preset: boom
    timeline: [{time: 1, at: [300, 0]}, {time: 2, at: [9000, 0]}]
"""


def test_scenes_play_with_no_engine():
    program = (
        "import sys; sys.modules['pyglet'] = None\n"
        "from showcase.scene.playback.manager import SceneManager\n"
        "from showcase.scene.workspace.workspace import Workspace\n"
        "catalog, manager = Workspace(None).catalog, SceneManager()\n"
        "presets = {name: each.preset for name, each in catalog.presets().items()}\n"
        "manager.set_presets(presets, presets)\n"
        "manager.open(catalog.scenes['earthquake'].scene, 0)\n"
        "manager.update(2)\n"
        "assert any(manager.panes[0].rigs[0].offset)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_a_shake_from_beyond_far_arrives_no_later_than_one_from_far(tmp_path):
    scene = Workspace(None, scene=write(tmp_path / "a.yaml", FAR_OFF)).catalog.scenes["a"].scene
    manager = SceneManager()
    manager.set_presets(scene.presets, scene.presets)
    manager.open(scene, 0)
    arrivals = [manager.arrival(c, manager.panes[0].rigs[0]) for c in manager.take.between(0, 3)]
    assert arrivals == approx([1 + 300 / 250, 2 + 500 / 250])
