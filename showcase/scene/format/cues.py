"""What happens in a scene, on its timeline or when the user acts."""

from typing import Literal, Self

from pydantic import model_validator

from showcase.scene.format.fields import (
    ActorName,
    ActorNames,
    Place,
    PlayId,
    PresetName,
    SoundFile,
    SwitchName,
)
from showcase.shake.offset import Point
from showcase.shake.recording.cues import FURTHEST, LONGEST_SCENE, MOST_FACTOR
from showcase.shake.recording.start import GameObject
from showcase.yamlio.model import FieldError, Model, about, number

Effect = Literal[
    "none", "ping", "blast", "small_blast", "debris", "laser", "shot", "sparks", "slash", "hurt"
]
ORDERS = ("stop_all", "reset", "time_scale", "paused", "turn")  # for the camera's whole shaker


class Action(Model):
    play: PresetName | None = about(None, "The preset. Unset, it is each pane's own.")
    at: Place | ActorName | None = about(
        None,
        "Where its cause is, or the actor that is its cause. A click fills this in.",
        unit="px",
    )
    direction: Place | None = about(None, "Its aim, if that is not away from `at`.")
    distance: float | None = number(
        None, "How far off its cause is, if that is not as far as `at`.", 0, FURTHEST, "px"
    )
    strength: float | None = number(None, "Multiplies its size.", 0, MOST_FACTOR)
    rate: float | None = number(None, "Multiplies the speed of its clock.", 0, MOST_FACTOR)
    over: float = number(0.05, "The time that a change of strength or rate takes.", 0, 600, "s")
    duration: float | None = number(None, "Releases it so long after it arrives.", 0, 600, "s")
    seed: int | None = about(None, "Unset, it is made from the scene's seed and the cue's index.")
    ignore_time_scale: bool = about(False, "It runs on through slow motion.")
    id: str | None = about(
        None, "A name for `set` and `stop`. Playing it again while it is sustained sets it."
    )
    shake: ActorNames = about((), "Actors to play it on.")
    object: GameObject | None = about(None, "In a recording, what the game played it on.")
    by: ActorName | None = about(None, "An actor that fires at `at`. The aim is then its own.")
    after: float = number(0.0, "A wait before it happens, such as a shell's flight.", 0, 10, "s")
    effect: Effect | None = about(None, "Its visible cause. Unset, a place gets a ping.")
    sound: SoundFile | None = about(None, "Heard once the user has turned sound on.")

    @property
    def place(self) -> Point | None:
        """In a take's calls, an actor's name has given way to where it then stood."""
        return None if isinstance(self.at, str) else self.at


class Cue(Action):
    time: float = number(..., "When it fires.", 0, LONGEST_SCENE, "s")
    set: PlayId | None = about(None, "Instead of playing, change the play with this id.")
    stop: PlayId | None = about(None, "Instead of playing, stop the play with this id.")
    release: float | None = number(None, "For a stop, in place of each layer's own.", 0, 600, "s")
    stop_all: bool = about(False, "Instead, release every play.")
    reset: bool = about(False, "Instead, bring all to rest at once.")
    time_scale: float | None = number(None, "Instead, set the shaker's time scale.", 0, 1e12)
    paused: bool | None = about(None, "Instead, pause the shaker, or let it go on.")
    turn: float | None = number(
        None, "Instead, glide the view's axes to this angle, which turns the aims.", -1e9, 1e9, "°"
    )
    at_once: bool = about(False, "In a recording, it shows at its time and not just after.")

    @property
    def verbs(self) -> list[str]:
        fields = type(self).model_fields
        verbs = ("play", "set", "stop", *ORDERS)
        return [verb for verb in verbs if getattr(self, verb) is not fields[verb].default]

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(verbs := self.verbs) > 1:
            raise FieldError(f"a cue does one thing, and this has {verbs[0]} too", verbs[1])
        return self


class Binding(Action):
    label: str = about("play", "What the key does, for the hint on screen.")
    hold: bool = about(False, "The play lasts while the key is held, whatever the timeline says.")
    when: SwitchName | None = about(None, "A switch that must be on.")


class Leg(Model):
    """One stretch of what an actor does until the user takes the controls."""

    duration: float = number(..., "How long it lasts.", 0.01, LONGEST_SCENE, "s")
    to: Place | None = about(None, "The place to head for. Unset, it stands still.")
    sprint: bool = about(False, "It runs, in a raycaster.")
