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
from showcase.shake.presets.preset import Preset
from showcase.shake.recording.start import Running, Timing, running, timing_of

Control = Literal["strength", "rate", "distance"]

_PAGE_SECONDS = 1.0
_PAGE_ENTRIES = 20_000  # a second of more than this, as when time stands still, takes two pages


class Played(NamedTuple):
    number: int
    key: Key
    preset: Preset
    cause: Cause
    distance: float | None
    on_screen: Point | None
    last_number: int  # with trauma, that of its one-shots


class Steered(NamedTuple):
    number: int
    control: Control
    value: float
    over: float


class Stopped(NamedTuple):
    number: int


class Ordered(NamedTuple):
    """Something for the whole shaker, in the words of a cue."""

    verb: Literal["stop_all", "reset", "paused", "time_scale"]
    value: float = True


class Turned(NamedTuple):
    turn: Point


# A number is an update by so many seconds. By 0, it says that the game has seen its calls so far.
Entry = float | Played | Steered | Stopped | Ordered | Turned


class Standing(NamedTuple):
    number: int
    key: Key
    preset: Preset
    state: Running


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
        if entry.distance is not None:
            self._distances[entry.number] = entry.distance
        if len(self._page.entries) >= _PAGE_ENTRIES:
            self._turn_page()

    def steering(
        self, play: Play, strength: float | None, rate: float | None, at: Point | None, over: float
    ) -> None:
        if at is not None and at != play.at:
            self._move(play, at, over)
        if strength is not None and strength != play.strength.target:
            self.note(Steered(play.number, "strength", strength, over))
        if rate is not None and rate != play.clock.rate.target:
            self.note(Steered(play.number, "rate", rate, over))

    def losing_place(self, play: Play) -> None:
        """With no place, it is felt as from no distance."""
        self.note(Steered(play.number, "distance", 0.0, GLIDE_TIME))
        self._distances[play.number] = 0.0

    def updating(self, dt: float) -> None:
        self.updated_at = monotonic()
        if self._page.seconds >= _PAGE_SECONDS:
            self._turn_page()
        if self._distances:
            for play in self._mixer.plays():
                if play.sustained and play.at:
                    self._move(play, play.at, GLIDE_TIME)
        if dt:
            self.note(dt)
            self._page.seconds += dt
        else:
            self.seen()

    def seen(self) -> None:
        entries = self._page.entries
        if entries and type(entries[-1]) is not float:
            entries.append(0.0)

    def _move(self, play: Play, at: Point, over: float) -> None:
        distance = self._distance_to(at)
        if distance is not None and distance != self._distances.get(play.number):
            self.note(Steered(play.number, "distance", distance, over))
            self._distances[play.number] = distance

    def _distance_to(self, at: Point) -> float | None:
        with suppress(ValueError):  # a listener that is nowhere matters only to a falloff
            return math.dist(at, position_of(self._mixer.listener))
        return None

    def _turn_page(self) -> None:
        mixer = self._mixer
        plays = standing_in(mixer, self._distances)
        self._distances = {
            each.number: each.state.distance for each in plays if each.state.distance is not None
        }
        self._page = Page(plays, dict(mixer.freshness.tired), timing_of(mixer), mixer.turn)
        self.pages.append(self._page)


def standing_in(mixer: Mixer, distances: dict[int, float]) -> list[Standing]:
    return [
        Standing(play.number, key, play.preset, running(play, distances.get(play.number)))
        for key, stack in mixer.stacks.items()
        for play in stack.plays
        if not play.over
    ]
