"""A scene file."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from showcase.paint.colour import colour
from showcase.scene.format.camera import Camera
from showcase.scene.format.cues import Action, Binding, Cue, Leg
from showcase.scene.format.fields import (
    ColourValue,
    ImageFile,
    MapFile,
    Place,
    PresetName,
    Size,
)
from showcase.scene.format.parts import Part, SmallPart
from showcase.scene.format.raycaster import Raycaster
from showcase.scene.format.recorded import Recorded, Start
from showcase.shake import Preset
from showcase.shake.presets.from_yaml import read_presets
from showcase.shake.recording.cues import LONGEST_SCENE
from showcase.yamlio.model import FieldError, Model, ReadWith, about, number

MAX_PANES = 4
_TAIL = 3.0  # seconds after the last cue of a scene that names no length


class World(Model):
    background: ColourValue = about(colour("#1d2330"), "The colour behind everything.")
    backdrop: ImageFile | None = about(None, "An image, drawn 1:1 and centred on [0, 0].")
    tiled: MapFile | None = about(None, "A Tiled map, centred on [0, 0].")
    parts: tuple[Part, ...] = about((), "Drawn over those, in order.")
    raycaster: Raycaster | None = about(None, "A first-person world, instead of all the above.")


class Drive(Model):
    keys: Literal["both", "wasd", "arrows"] = about("both", "The keys that steer it.")
    speed: float = number(200.0, "Its top speed.", 1, 5000, "px/s")
    autopilot: tuple[Leg, ...] = about((), "The route that plays until the user takes over.")


class Patrol(Model):
    to: Place = about(..., "The far end of its path.", unit="px")
    period: float = number(6.0, "The time there and back.", 0.1, LONGEST_SCENE, "s")


class Pose(Model):
    time: float = number(..., "When it gets there, in each lap.", 0, LONGEST_SCENE, "s")
    at: Place | None = about(None, "Its place. Unset, it is where the actor starts.", unit="px")
    angle: float | None = number(None, "Its turn. Unset, it is as at the start.", -3600, 3600, "°")
    ease: Literal["smooth", "linear", "in", "out"] = about(
        "smooth", "How it gets there. With 'in' it speeds up, and with 'out' it slows down."
    )


class Actor(Model):
    at: Place = about((0.0, 0.0), "Where it starts.", unit="px")
    angle: float = number(0.0, "Its turn at the start, clockwise from up.", -360, 360, "°")
    parts: tuple[SmallPart, ...] = about((), "Its look, around its own centre and facing up.")
    turret: tuple[SmallPart, ...] = about((), "More parts, which turn to where it fires.")
    size: Size = about((64.0, 64.0), "Its hit box.", unit="px")
    show_hit_box: bool = about(False, "Outlines the hit box, which a shake never moves.")
    click: Action | None = about(None, "What a click on it does. It shakes this actor.")
    drive: Drive | None = about(None, "Lets the user steer it.")
    patrol: Patrol | None = about(None, "Moves it to and fro.")
    poses: tuple[Pose, ...] = Field(default=(), description="Animates it.", max_length=1000)


class Switch(Model):
    label: str = about(..., "Its name on screen.")
    default: bool = about(False, "It starts on.")
    swap: dict[str, PresetName] = about({}, "While it is on, play these presets instead.")


Presets = Annotated[dict[str, Preset], ReadWith(read_presets)]
Panes = tuple[PresetName, ...]


class Scene(Model):
    title: str = about("", "Its name on screen. Unset, it is the file's stem.")
    description: str = about("", "One line on what to try.")
    section: str = about("Yours", "Its heading in the list of scenes.")
    order: float = number(1000.0, "Its place in that list.", -1e6, 1e6)
    seed: int | None = about(None, "Seeds its cues. Unset, it is the config's; --seed wins.")
    preset: PresetName | None = about(None, "What a cue plays unless it says `play`.")
    compare: Panes = about((), "One pane for each, standing in for `preset`.")
    comparisons: dict[str, Panes] = about({}, "More sets of panes, each behind a button.")
    presets: Presets = about({}, "Presets of its own.")
    world: World = about(World(), "What is drawn.")
    actors: dict[str, Actor] = about({}, "Named things that move or shake.")
    camera: Camera = about(Camera(), "The view in each pane.")
    cameras: tuple[Camera, ...] = about((), "Instead, several views in each pane.")
    every_kind: bool = about(False, "Instead, one view for each kind, of the pane's preset.")
    loop: float | None = number(None, "The timeline repeats this often.", 0.1, LONGEST_SCENE, "s")
    timeline: tuple[Cue, ...] = about((), "The cues.")
    recorded: Recorded | None = about(None, "It is a recording, and this is what its game had.")
    start: Start = about(Start(), "The state of the camera's shaker at time 0.")
    hands_over: bool = about(False, "Cues with no id cease once the user takes the controls.")
    click: Action | tuple[Action, ...] = about(Action(), "What a click in the world does.")
    click_label: str = about("play here", "What a click does, for the hint on screen.")
    keys: dict[str, Binding] = about({}, "What letter keys do. They win over the window's own.")
    switches: dict[str, Switch] = about({}, "Options that the user can turn on and off.")
    show: tuple[Literal["arrow", "meter"], ...] = about(
        (), "An arrow for each shake's aim; a meter for the trauma level."
    )
    scope: Literal["preset", "scene", "layers"] = about("preset", "What the scope plots at first.")

    @property
    def views(self) -> tuple[Camera, ...]:
        return self.cameras or (self.camera,)

    @property
    def panes(self) -> tuple[str, ...]:
        first_comparison = next(iter(self.comparisons.values()), ())
        return self.compare or first_comparison or (self.preset or "explosion",)

    @property
    def length(self) -> float:
        return self.loop or max((cue.time for cue in self.timeline), default=0.0) + _TAIL

    @property
    def actions(self) -> list[Action]:
        world = self.world.raycaster
        found = [
            *self.timeline,
            *self.keys.values(),
            *(self.click if isinstance(self.click, tuple) else [self.click]),
            *(actor.click for actor in self.actors.values()),
            *((world.walk, world.bump) if world else ()),
        ]
        return [action for action in found if action]

    @property
    def played(self) -> set[str]:
        """The presets that it plays by name."""
        named = {action.play for action in self.actions if action.play is not None}
        return named | {running.play for running in self.start.plays}

    @property
    def played_alone(self) -> set[str | None]:
        """The presets that it plays with no object. None is the pane's own."""
        clicks = [actor.click for actor in self.actors.values()]  # which shake their actor
        # A recording shows its game's own objects, which a stand-in that waits would hide.
        actions = self.timeline if self.recorded else self.actions
        alone = (each for each in actions if not (each.shake or each.object or each in clicks))
        return {each.play for each in alone if each.play or not getattr(each, "verbs", ())}

    @property
    def featured_pane(self) -> int:
        """The one that shows its `preset`, or else the first."""
        return self.panes.index(self.preset) if self.preset in self.panes else 0

    @property
    def steerable(self) -> bool:
        return bool(self.world.raycaster) or any(actor.drive for actor in self.actors.values())

    @model_validator(mode="after")
    def _check(self) -> Self:
        for field, count in (("compare", len(self.compare)), ("cameras", len(self.cameras))):
            if count > MAX_PANES:
                raise FieldError(f"there can be at most {MAX_PANES}, not {count}", field)
        for name, panes in self.comparisons.items():
            if not 1 <= len(panes) <= MAX_PANES:
                raise FieldError(f"there must be 1 to {MAX_PANES} presets", "comparisons", name)
        for index, cue in enumerate(self.timeline):
            if self.loop is not None and cue.time > self.loop:
                message = f"this cue is after the end of the loop, at {self.loop:g} s"
                raise FieldError(message, "timeline", index, "time")
        for key in self.keys:
            if not (len(key) == 1 and key.isascii() and key.isalpha()):
                raise FieldError("a key is one letter from A to Z", "keys", key)
        return self
