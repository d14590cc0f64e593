"""One table of checks for every camera adapter.

A row is a list of calls, which each engine's driver makes. Places are in pixels from the centre of
the unshaken view, with y down, and a frame is 0.05 s.

    begin CAMERA WIDTH HEIGHT   a new adapter, with no option set, on this sort of camera
    set SETTING VALUE           intensity, roll_intensity, hit_stop_scale, reference_height or snap
    play PRESET X Y IGNORE_TIME_SCALE; stop; paused VALUE, which is the shaker's own
    pause VALUE; time_scale VALUE       the engine's. With no pause, the game stops updating
    frames COUNT; hitch SECONDS
    teleport X                  what the camera follows is at once this far to the right
    look X Y                    asks where that place shows, for the motors' sum and for `paused`
    unproject X Y               asks which place shows there
    bounds LEFT TOP RIGHT BOTTOM
    play_on PRESET X Y          on the victim, which stands at VICTIM
    look_on X Y                 as `look`, for a place that is drawn as a part of the victim
    destroy                     the victim
    second PRESET               plays it on a second adapter; `remove` takes the first one away
    multiply FACTOR; save; restore      what a game does with the engine's time scale
    passed                      asks for the game's seconds since the last time, and its time scale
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
PRESETS["freeze"] = Preset(hit_stop=0.2, layers=[Layer(kind=Rumble(), amplitude=0, duration=0.1)])
PRESETS["whole"] = Preset(
    layers=[
        PRESETS["push"].layers[0].model_copy(update={"moves": moves, "amplitude": size})
        for moves, size in (("view", 8), ("object", 20))
    ]
)
MARKER, VICTIM = complex(72, -40), complex(40, -20)


class Look(NamedTuple):
    """A call that asks, with its answer."""

    call: tuple
    place: complex
    motors: bool | None = None
    paused: bool = False


class Passed(NamedTuple):
    """Asks about the engine's clock."""

    least: float = 0
    most: float = math.inf
    scale: float | None = None
    call: tuple = ("passed",)


def passed(seconds, scale=1):
    return Passed(seconds, seconds, scale)


class Row(NamedTuple):
    steps: list
    camera: str = "plain"
    size: tuple = (400, 300)
    has_defaults: bool = False  # otherwise the presets' pixels are the view's own
    needs: str | None = None  # what an engine must have for the row to be of use, besides `camera`

    @property
    def calls(self):
        steps = (step.call if isinstance(step, Look | Passed) else step for step in self.steps)
        own_pixels = [] if self.has_defaults else [("set", "reference_height", 0)]
        return [("begin", self.camera, *self.size), *own_pixels, frames(2), *steps]

    @property
    def looks(self):
        return [step for step in self.steps if isinstance(step, Look | Passed)]


def frames(count):
    return ("frames", count)


def shows(move=0j, *, roll=0, size=1, motors=None, paused=False):
    """The picture moves and turns against the camera."""
    place = (MARKER - move) * cmath.rect(size, -math.radians(roll))
    return Look(("look", MARKER.real, MARKER.imag), place, motors, paused)


def victim_shows(move=0j, *, roll=0, size=1, view=0j):
    """An object moves and turns with its offset, about its own place."""
    place = VICTIM + move + (MARKER - VICTIM) * cmath.rect(size, math.radians(roll)) - view
    return Look(("look_on", MARKER.real, MARKER.imag), place)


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
FROM_RIGHT, FREEZE = ("play", "push", 100, 0, 0), ("play", "freeze", 0, 0, 0)
ON_VICTIM = [
    ("play_on", "push", -60, -20), frames(1), victim_shows(20), shows(),
    ("play_on", "turn", 0, 0), frames(1), victim_shows(20, **TURNED),
    ("set", "intensity", 0), frames(1), victim_shows(), ("set", "intensity", 1),
    STOP, frames(1), victim_shows(),
]  # fmt: skip
# The left and the bottom edge of the view are those of the level. A move into one bounces back.
AT_EDGE = [
    FROM_LEFT, frames(1), shows(20), STOP, FROM_RIGHT, frames(1), shows(20), STOP,
    FROM_ABOVE, frames(1), shows(-20j), STOP, frames(1), shows(),
]  # fmt: skip
# What a view of 400 × 300 that is turned by 10° reaches above its centre, as a share of its own.
TILTED = (200 * math.sin(math.radians(10)) + 150 * math.cos(math.radians(10))) / 150

CLOCK_ROWS = {
    "a hit-stop": [FREEZE, frames(10), passed(0.3)],
    "shakes run on through it": [SLIDE_RIGHT, FREEZE, frames(3), shows(slid(0.15))],
    "it is turned off": [("set", "hit_stop_scale", 0), FREEZE, frames(10), passed(0.5)],
    "overlapping hits": [FREEZE, frames(2), FREEZE, frames(10), passed(0.3)],
    "two shakers": [FREEZE, frames(2), ("second", "freeze"), frames(10), Passed(0.3, 0.35, 1)],
    "two shakers that take turns": [
        *[FREEZE, frames(3), ("second", "freeze"), frames(3)] * 4, Passed(0.1, 0.2),
    ],
    "slow motion before it": [
        ("time_scale", 0.5), frames(2), Passed(), FREEZE, frames(10), passed(0.15, 0.5),
    ],
    "slow motion during it": [
        FREEZE, frames(1), ("time_scale", 0.5), frames(9), Passed(0.15, 0.175, 0.5),
    ],
    "a time scale that is multiplied during it": [
        FREEZE, frames(1), ("multiply", 0.5), frames(9), Passed(0.15, 0.175, 0.5),
    ],
    "a pause menu": [
        FREEZE, frames(1), ("pause", 1), frames(6), ("pause", 0), frames(1), Passed(),
        frames(4), passed(0.2),
    ],
    "a pause menu that puts back the time scale that it found": [
        FREEZE, frames(1), ("save",), ("time_scale", 0), frames(8), ("restore",), frames(2),
        Passed(), frames(4), passed(0.2),
    ],
    "the shaker is removed": [
        FREEZE, frames(1), ("remove",), frames(1), Passed(), frames(2), passed(0.1),
    ],
}  # fmt: skip

ROWS = {
    **{name: Row([Passed(), *steps], needs="a clock") for name, steps in CLOCK_ROWS.items()},
    "a victim": Row(ON_VICTIM, needs="objects"),
    "a victim, zoomed and turned": Row(ON_VICTIM, "turned", needs="objects"),
    "a victim in a view 180 px high": Row(
        [("play_on", "push", -60, -20), frames(1), victim_shows(5)],
        size=(320, 180), has_defaults=True, needs="objects",
    ),
    "a victim is destroyed": Row(
        [("play_on", "whole", -60, 0), frames(1), shows(8), ("destroy",), frames(2), shows()],
        needs="destruction",
    ),
    "bounds": Row([("bounds", -200, -900, 900, 150), *AT_EDGE], needs="bounds"),
    "bounds that leave no room": Row(
        [("bounds", -200, -150, 200, 150), FROM_LEFT, frames(1), shows(20, size=200 / 180), STOP,
         ("play", "tilt", 0, 0, 0), frames(1), shows(roll=10, size=TILTED)],
        needs="bounds",
    ),
    "bounds, and whole pixels": Row(
        [("set", "snap", 4), ("bounds", -200, -900, 210, 900), FROM_RIGHT, frames(1), shows(8)],
        needs="bounds",
    ),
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
    "a level's edge": Row(AT_EDGE, "limited"),
    "a script keeps the camera at a level's edge": Row(DIRECTION, "at_edge"),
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

_MOVES = {"turned", "following", "pause", "a game that can stop", "time scale", "a clock"}
_MOVES |= {"objects", "destruction"}
_GODOT = _MOVES | {"slow motion", "limited", "bounds"}
_PHASER = _MOVES | {"unproject", "limited", "bounds"}
_UNITY = _MOVES | {"slow motion", "at_edge", "unproject", "an uncapped step"}
_DRAWING = {"a game that can stop", "unproject", "scaled", "objects", "bounds"}
# What each has, besides a plain camera and one that a script sets.
ENGINES = {
    "arcade": {"unproject", "following", "bounds"},
    "godot on godot3": _GODOT,
    "godot4 on godot4": _GODOT,
    "love": _DRAWING | {"depth", "part", "object"},
    "phaser3": _PHASER,
    "phaser4": _PHASER,
    "canvas": _DRAWING,
    "element": {"object", "objects", "destruction", "bounds"},
    "unity projection orthographic": _UNITY | {"bounds"},
    "unity projection physical": _UNITY,
    "unity pose orthographic": _UNITY | {"bounds"},
    "unity pose perspective": _UNITY,
    "unity pose physical": _UNITY,
}


def rows_for(engine):
    has = ENGINES[engine] | {"plain", "scripted", None}
    return {name: row for name, row in ROWS.items() if {row.camera, row.needs} <= has}


def calls_for(engine):
    return [call for row in rows_for(engine).values() for call in row.calls]
