"""A scene with its shakers, and no engine."""

from showcase.scene.playback.caller import FEATURED
from showcase.scene.playback.manager import swaps_of
from showcase.scene.playback.rig import Rig
from showcase.scene.simulation.steering import TICK
from showcase.scene.simulation.take import Take, tick_at
from showcase.scene.workspace.workspace import Workspace
from tests.support.files import write

BUILT_IN = Workspace(None).catalog


class Run:
    def __init__(self, name, *, catalog=BUILT_IN, scene=None, view=0, switches=(), stages=()):
        """`scene` stands in for the file's."""
        assert not catalog.problems
        file = catalog.scenes[name]
        self.scene = scene = scene or file.scene
        self.take = Take(scene, 0)
        self.take.switches ^= set(switches)
        presets = {name: each.preset for name, each in catalog.presets(file).items()}
        presets |= {a: presets[b] for a, b in swaps_of(scene, self.take.switches).items()}
        self.presets = presets | {
            FEATURED: presets[scene.preset if name == "anatomy" else scene.panes[0]]
        }
        self.rig = Rig(self.take, view, self.presets)
        self.rig.set_stages(stages)

    @classmethod
    def of(cls, folder, text):
        return cls("mine", catalog=Workspace(None, scene=write(folder / "mine.yaml", text)).catalog)

    def at(self, time):
        self.rig.go_to(time)
        return self.rig.camera.offset

    def over(self, start, end, shaker=None):
        """One offset for each tick."""
        offsets = []
        for tick in range(tick_at(start), tick_at(end)):
            self.rig.go_to(tick * TICK)
            offsets.append((shaker or self.rig.camera).offset)
        return offsets

    def state(self, time):
        return self.take.state(tick_at(time))

    def plays_of(self, name, until):
        calls = self.take.between(0, until)
        return [call for call in calls if call.verb == "play" and call.action.play == name]


def peak(offsets):
    return max(abs(complex(offset.x, offset.y)) for offset in offsets)


def first_move(offsets):
    return next(offset for offset in offsets if any(offset))
