"""One table of checks for every camera adapter.

A row is a list of calls, which each engine's driver makes. Places are in pixels from the centre of
the unshaken view, with y down, and a frame is 0.05 s.

    begin CAMERA WIDTH HEIGHT   a new adapter, with no option set, on this sort of camera
    set SETTING VALUE           intensity, roll_intensity, reference_height or snap
    play PRESET X Y IGNORE_TIME_SCALE; stop; paused VALUE, which is the shaker's own
    pause VALUE; time_scale VALUE       the engine's. With no pause, the game stops updating
    frames COUNT; hitch SECONDS
    teleport X                  what the camera follows is at once this far to the right
    look X Y                    asks where that place shows, for the motors' sum and for `paused`
    unproject X Y               asks which place shows there
"""

import cmath
import math
from typing import NamedTuple

from showcase.shake import Falloff, Layer, Preset
from showcase.shake.kinds import Curve, Key, Rumble


def _curve(first, last, **sizes):
    kind = Curve(keys=[Key(**first), Key(time=1, **last)], loop=True, aimed=True)
    layer = Layer(kind=kind, attack=0, release=0, **sizes)
    buzz = Layer(kind=Rumble(), amplitude=0.002, attack=0, release=0)  # for the motors alone
    # Only a listener at the centre of the view feels all of it.
    return Preset(layers=[layer, buzz], falloff=Falloff(near=115, far=150))


def _held(key, **sizes):
    return _curve(key, key, **sizes)


PRESETS = {
    "push": _held({"x": 1}, amplitude=20),
    "turn": _held({"roll": 1, "zoom": 1}, roll=10, zoom=0.25),
    "tilt": _held({"roll": 1}, roll=10),
    "widen": _held({"zoom": -1}, zoom=0.3),
    "slide": _curve({}, {"x": 1}, amplitude=40),
}
MARKER = complex(72, -40)


class Look(NamedTuple):
    """A call that asks, with its answer."""

    call: tuple
    place: complex
    motors: bool | None = None
    paused: bool = False


class Row(NamedTuple):
    steps: list
    camera: str = "plain"
    size: tuple = (400, 300)
    has_defaults: bool = False  # otherwise the presets' pixels are the view's own
    needs: str | None = None  # what an engine must have for the row to be of use, besides `camera`

    @property
    def calls(self):
        steps = (step.call if isinstance(step, Look) else step for step in self.steps)
        own_pixels = [] if self.has_defaults else [("set", "reference_height", 0)]
        return [("begin", self.camera, *self.size), *own_pixels, frames(2), *steps]

    @property
    def looks(self):
        return [step for step in self.steps if isinstance(step, Look)]


def frames(count):
    return ("frames", count)


def shows(move=0j, *, roll=0, size=1, motors=None, paused=False):
    """The picture moves and turns against the camera."""
    place = (MARKER - move) * cmath.rect(size, -math.radians(roll))
    return Look(("look", MARKER.real, MARKER.imag), place, motors, paused)


def smooth(u):
    return u * u * (3 - 2 * u)


def slid(seconds):
    return 40 * smooth(seconds)


FROM_LEFT, FROM_ABOVE = ("play", "push", -100, 0, 0), ("play", "push", 0, -100, 0)
TURN, STOP = ("play", "turn", 0, 0, 0), ("stop",)
SLIDE_RIGHT = ("play", "slide", -100, 0, 0)
SLIDE_DOWN_IN_REAL_TIME = ("play", "slide", 0, -100, 1)
TURNED = {"roll": 10, "size": 1.25}
BOTH = shows(20, **TURNED)

DIRECTION = [
    FROM_LEFT, frames(1), shows(20), STOP,
    FROM_ABOVE, frames(1), shows(20j), STOP,
    TURN, frames(1), shows(**TURNED),
    FROM_LEFT, frames(1), BOTH,
    STOP, frames(1), shows(),
]  # fmt: skip
SMALL = [FROM_LEFT, frames(1), shows(5), TURN, frames(1), shows(5, **TURNED)]

ROWS = {
    "direction": Row(DIRECTION),
    "direction, zoomed and turned": Row(DIRECTION, "turned"),
    "pause": Row(
        [
            SLIDE_RIGHT, frames(10), shows(slid(0.5), motors=True),
            ("pause", 1), frames(1), shows(slid(0.5), motors=False),
            frames(4), shows(slid(0.5)),
            frames(1), shows(slid(0.5) * smooth(2 / 3)),
            frames(2), shows(motors=False),
            ("pause", 0), frames(1), shows(slid(0.55) * smooth(1 / 3), motors=True),
            frames(2), shows(slid(0.65)),
        ],
        needs="pause",
    ),
    "a play in a long pause": Row(
        [("pause", 1), frames(9), FROM_LEFT, frames(1), shows(motors=False),
         ("pause", 0), frames(1), shows(20)],
        needs="pause",
    ),
    "the shaker's own pause": Row(
        [FROM_LEFT, frames(1), ("paused", 1), frames(3), shows(motors=False, paused=True),
         ("paused", 0), frames(3), shows(20, motors=True)],
    ),
    "off while paused": Row(
        [FROM_LEFT, TURN, frames(1), ("pause", 1), frames(1), BOTH,
         ("set", "roll_intensity", 0), frames(1), shows(20, size=1.25),
         ("set", "intensity", 0), frames(1), shows()],
        needs="a game that can stop",
    ),
    "a time scale of 0": Row(
        [
            FROM_LEFT, frames(1), ("time_scale", 0), frames(2), shows(20, motors=False),
            SLIDE_DOWN_IN_REAL_TIME, frames(3), shows(20 + slid(0.15) * 1j, motors=True),
            frames(7), shows(slid(0.5) * 1j),
            ("time_scale", 1), frames(4), shows(20 + slid(0.7) * 1j),
        ],
        needs="time scale",
    ),
    "slow motion": Row(
        [("time_scale", 0.5), frames(1), SLIDE_RIGHT, SLIDE_DOWN_IN_REAL_TIME,
         frames(10), shows(slid(0.25) + slid(0.5) * 1j)],
        needs="slow motion",
    ),
    "a hitch": Row([SLIDE_RIGHT, ("hitch", 5), shows(slid(1 / 3))], needs="an uncapped step"),
    "a level's edge": Row(DIRECTION, "at_edge"),
    "a script sets the camera in each frame": Row(DIRECTION, "scripted"),
    "a view 180 px high": Row(SMALL, size=(320, 180), has_defaults=True),
    "a view 1080 px high": Row(
        [FROM_LEFT, frames(1), shows(30)], size=(400, 1080), has_defaults=True
    ),
    "whole pixels": Row(
        [("set", "snap", 1), ("set", "intensity", 1.08), FROM_LEFT, frames(1), shows(5),
         ("set", "snap", 4), frames(1), shows(4), TURN, frames(1), shows(4),
         ("set", "intensity", 0.06), frames(1), shows(4),
         ("set", "intensity", 0.04), frames(1), shows()],
        size=(320, 180), has_defaults=True,
    ),
    "a teleport, and a play in the same frame": Row(
        [("teleport", 5000), FROM_LEFT, frames(1), shows(20)], "following"
    ),
    "no roll": Row(
        [("set", "roll_intensity", 0), FROM_LEFT, TURN, frames(1), shows(20, size=1.25),
         ("set", "roll_intensity", 0.5), frames(1), shows(20, roll=5, size=1.25)],
    ),
    "unproject": Row(
        [FROM_LEFT, TURN, frames(1), BOTH,
         Look(("unproject", BOTH.place.real, BOTH.place.imag), MARKER)],
        needs="unproject",
    ),
    "under a scaler": Row(SMALL, "scaled", (320, 180), has_defaults=True),
    "with a depth buffer": Row(SMALL, "depth", (320, 180), has_defaults=True),
    "in a part of a canvas": Row(SMALL, "part", (320, 180), has_defaults=True),
    "an object moves with the shake": Row(
        [FROM_LEFT, frames(1), shows(-20),
         TURN, frames(1), shows()._replace(place=MARKER * cmath.rect(1.25, math.radians(10)) + 20)],
        "object",
    ),
}  # fmt: skip

_MOVES = {"turned", "at_edge", "following"}
_GODOT = _MOVES | {"pause", "a game that can stop", "time scale", "slow motion"}
_PHASER = _MOVES | {"pause", "a game that can stop", "time scale", "unproject"}
_UNITY = _GODOT | {"unproject", "an uncapped step"}
# What each has, besides a plain camera and one that a script sets.
# docs/reference/engines.md says why.
ENGINES = {
    "arcade": {"unproject", "following"},
    "godot on godot3": _GODOT,
    "godot4 on godot4": _GODOT,
    "love": {"a game that can stop", "unproject", "scaled", "depth", "part", "object"},
    "phaser3": _PHASER,
    "phaser4": _PHASER,
    "canvas": {"a game that can stop", "unproject", "scaled"},
    "element": {"object"},
    "unity projection orthographic": _UNITY,
    "unity projection physical": _UNITY,
    "unity pose orthographic": _UNITY,
    "unity pose perspective": _UNITY,
    "unity pose physical": _UNITY,
}


def rows_for(engine):
    has = ENGINES[engine] | {"plain", "scripted", None}
    return {name: row for name, row in ROWS.items() if {row.camera, row.needs} <= has}


def calls_for(engine):
    return [call for row in rows_for(engine).values() for call in row.calls]
