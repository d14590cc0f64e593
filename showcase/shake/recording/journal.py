"""A shaker's recent calls. Writing one down must cost next to nothing."""

import math
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Literal, NamedTuple

from showcase.shake.checks import position_of
from showcase.shake.offset import Point
from showcase.shake.playback.freshness import Key, Tired
from showcase.shake.playback.glide import GLIDE_TIME
from showcase.shake.playback.mixer import Mixer
from showcase.shake.playback.play import Cause, Play
from showcase.shake.playback.stack import Stack
from showcase.shake.presets.preset import Preset
from showcase.shake.recording.start import Running, Timing, running, timing_of

Control = Literal["strength", "rate", "distance", "duration"]

_PAGE_SECONDS = 1.0
_PAGE_ENTRIES = 20_000  # a second of more than this, as when time stands still, takes two pages


class Struck(NamedTuple):
    """All that is kept of the object of a play."""

    identity: int
    on_screen: Point | None
    aim: Point | None


class Played(NamedTuple):
    number: int
    key: Key
    preset: Preset
    cause: Cause
    distance: float | None
    on_screen: Point | None
    last_number: int  # with trauma, that of its one-shots
    on: Struck | None = None


class Steered(NamedTuple):
    number: int
    control: Control
    value: float
    over: float


class Stopped(NamedTuple):
    number: int
    over: float | None = None


class Ordered(NamedTuple):
    """Something for the whole shaker, in the words of a cue."""

    verb: Literal["stop_all", "reset", "paused", "time_scale"]
    value: float = True
    over: float | None = None


class Turned(NamedTuple):
    turn: Point


# A number is an update by so many seconds. By 0, it says that the game has seen its calls so far.
Entry = float | Played | Steered | Stopped | Ordered | Turned


class Standing(NamedTuple):
    number: int
    key: Key
    preset: Preset
    state: Running
    on: Struck | None = None


@dataclass
class Page:
    """The shaker's state at some moment, and what followed."""

    plays: list[Standing]
    tired: dict[Key, Tired]
    timing: Timing
    turn: Point
    entries: list[Entry] = field(default_factory=list)
    seconds: float = 0.0


class Journal:
    def __init__(self, mixer: Mixer, seconds: float) -> None:
        self._mixer = mixer
        self.updated_at = monotonic()
        self._distances: dict[int, float] = {}  # of the plays that have a place
        self._struck: dict[int, Struck] = {}  # the objects that are shaking, by their identity
        self.pages: deque[Page] = deque(maxlen=math.ceil(seconds / _PAGE_SECONDS) + 2)
        for play in mixer.plays():
            if play.at and (distance := self._distance_to(play.at)) is not None:
                self._distances[play.number] = distance
        self._turn_page()

    def note(self, entry: Entry) -> None:
        """Call it before the change is made."""
        if len(self._page.entries) >= _PAGE_ENTRIES:
            self._turn_page()
        self._page.entries.append(entry)

    def played(self, entry: Played) -> None:
        """Unlike the others, this comes after the change, since that gives the play its number."""
        self._page.entries.append(entry)
        if entry.on:
            self._struck[entry.on.identity] = entry.on
        if entry.distance is not None:
            self._distances[entry.number] = entry.distance
        if len(self._page.entries) >= _PAGE_ENTRIES:
            self._turn_page()

    def steering(
        self,
        number: int,
        play: Play,
        strength: float | None,
        rate: float | None,
        at: Point | None,
        over: float,
    ) -> None:
        if at is not None and at != play.at:
            self._move(number, at, over)
        if strength is not None and strength != play.strength.target:
            self.note(Steered(number, "strength", strength, over))
        if rate is not None and rate != play.clock.rate.target:
            self.note(Steered(number, "rate", rate, over))

    def losing_place(self, play: Play) -> None:
        """With no place, it is felt as from no distance."""
        self.note(Steered(play.number, "distance", 0.0, GLIDE_TIME))
        self._distances[play.number] = 0.0

    def updating(self, dt: float) -> None:
        self.updated_at = monotonic()
        if self._page.seconds >= _PAGE_SECONDS:
            self._turn_page()
        if self._distances:
            for play in self._mixer.plays_of_view():
                if play.sustained and play.at:
                    self._move(play.number, play.at, GLIDE_TIME)
        if dt:
            self.note(dt)
            self._page.seconds += dt
        else:
            self.seen()

    def seen(self) -> None:
        entries = self._page.entries
        if entries and type(entries[-1]) is not float:
            entries.append(0.0)

    def _move(self, number: int, at: Point, over: float) -> None:
        distance = self._distance_to(at)
        if distance is not None and distance != self._distances.get(number):
            self.note(Steered(number, "distance", distance, over))
            self._distances[number] = distance

    def _distance_to(self, at: Point) -> float | None:
        with suppress(ValueError):  # a listener that is nowhere matters only to a falloff
            return math.dist(at, position_of(self._mixer.listener))
        return None

    def _turn_page(self) -> None:
        mixer = self._mixer
        self._struck = {i: each for i, each in self._struck.items() if i in mixer.objects.bodies}
        plays = standing_in(mixer, self._distances, self._struck)
        self._distances = {
            each.number: each.state.distance for each in plays if each.state.distance is not None
        }
        self._page = Page(plays, dict(mixer.freshness.tired), timing_of(mixer), mixer.turn)
        self.pages.append(self._page)


def standing_in(
    mixer: Mixer, distances: dict[int, float], struck: dict[int, Struck]
) -> list[Standing]:
    holders: list[tuple[dict[Key, Stack], Struck | None]] = [(mixer.stacks, None)]
    for identity, body in mixer.objects.bodies.items():
        holders.append((body.stacks, struck.get(identity) or Struck(identity, None, None)))
    return [
        Standing(play.number, key, play.preset, running(play, distances.get(play.number)), on)
        for stacks, on in holders
        for key, stack in stacks.items()
        for play in stack.plays
        if not play.over
    ]
