"""Play a journal again, to find the state at the start of its last seconds and what followed."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from showcase.shake.offset import Point
from showcase.shake.playback.freshness import Key, Tired
from showcase.shake.playback.mixer import Mixer, Parts, main_of, share_number
from showcase.shake.playback.play import Play
from showcase.shake.recording.journal import (
    Control,
    Entry,
    Ordered,
    Page,
    Played,
    Standing,
    Steered,
    Stopped,
    Struck,
    Turned,
    standing_in,
)
from showcase.shake.recording.start import Timing, resume, set_timing, timing_of

_SLACK = 1e-6  # so that 1,800 sixtieths count as 30 s


class Sample(NamedTuple):
    """A steered play at the end of a frame."""

    age: float
    clock: float
    strength: float
    rate: float
    nearness: float
    distance: float | None


class Event(NamedTuple):
    frame: int  # how many frames came before it
    entry: Played | Steered | Stopped | Ordered
    at_once: bool  # the game saw it before its next update


@dataclass
class Stretch:
    plays: list[Standing]
    tired: dict[Key, Tired]
    timing: Timing
    times: list[float] = field(default_factory=lambda: [0.0])  # 0, and the end of each frame
    turns: list[float] = field(default_factory=list)  # at those times, in degrees clockwise
    events: list[Event] = field(default_factory=list)
    samples: dict[int, dict[int, Sample]] = field(default_factory=lambda: defaultdict(dict))

    def wait_for_first_play(self) -> float:
        """In seconds. It is 0 if one is running at the start, or none ever comes."""
        frames = (event.frame for event in self.events if isinstance(event.entry, Played))
        return 0.0 if self.plays else self.times[next(frames, 0)]


def last_stretch(pages: Sequence[Page], seconds: float) -> Stretch:
    entries = [entry for page in pages for entry in page.entries]
    first, length = len(entries), 0.0
    for index in reversed(range(len(entries))):
        if type(dt := entries[index]) is float:
            if length and length + dt > seconds + _SLACK:
                break
            length += dt
        first = index
    starts = list(accumulate((len(page.entries) for page in pages[:-1]), initial=0))
    page = bisect_right(starts, first) - 1
    replay = _Replay(pages[page])
    for entry in entries[starts[page] : first]:
        replay.apply(entry)
    return replay.watch(entries[first:])


class _Replay:
    def __init__(self, page: Page) -> None:
        self._mixer = Mixer({}, ())
        self._handles: dict[int, Parts] = {}
        self._things: dict[int, list[Struck]] = {}  # a stand-in for each object: what was last said
        self._distances: dict[int, float] = {}
        self._turn = _degrees(page.turn)
        set_timing(self._mixer, page.timing)
        self._mixer.freshness.tired.update(page.tired)
        for number, key, preset, state, on in page.plays:
            plays = resume(self._mixer, key, preset, state, on and self._thing(on))
            self._keep(number, [*self._handles.get(number, []), plays], state.distance)
            plays[0].number = number

    def watch(self, entries: list[Entry]) -> Stretch:
        mixer = self._mixer
        struck = {id(thing): thing[0] for thing in self._things.values()}
        plays = standing_in(mixer, self._distances, struck)
        stretch = Stretch(plays, dict(mixer.freshness.tired), timing_of(mixer))
        steered = {entry.number for entry in entries if isinstance(entry, Steered)}
        watched, time = steered & self._handles.keys(), Fraction()
        unseen: list[Played | Steered | Stopped | Ordered] = []

        def sample(number: int) -> None:
            play = main_of(self._handles[number])
            age = play.time
            stretch.samples[number].setdefault(
                len(stretch.times) - 1,
                Sample(
                    age, play.clock.at(age), play.strength.at(age), play.clock.rate.at(age),
                    play.nearness.at(age), self._distances.get(number),
                ),
            )  # fmt: skip

        stretch.turns.append(self._turn)
        for number in watched:
            sample(number)
        for entry in entries:
            self.apply(entry)
            if isinstance(entry, float):
                stretch.events += (
                    Event(len(stretch.times) - 1, each, not entry) for each in unseen
                )
                unseen = []
                if entry:
                    time += Fraction(entry)  # a plain sum would drift off the ticks
                    stretch.times.append(float(time))
                    stretch.turns.append(0.0)
                    for number in watched:
                        sample(number)
                    watched = {each for each in watched if not main_of(self._handles[each]).over}
                stretch.turns[-1] = self._turn
            elif not isinstance(entry, Turned):
                unseen.append(entry)
                if isinstance(entry, Played) and entry.number in steered:
                    watched.add(entry.number)
                    sample(entry.number)
        stretch.events += (Event(len(stretch.times) - 1, each, False) for each in unseen)
        return stretch

    def apply(self, entry: Entry) -> None:
        mixer = self._mixer
        match entry:
            case float(dt):
                mixer.freeze.advance(dt)
                mixer.advance_objects(dt := mixer.pause.advance(dt))
                mixer.advance(dt)
            case Played(number, key, preset, cause, distance, _, last_number, None):
                plays = mixer.start(key, preset, cause)
                plays[-1].number, plays[0].number = last_number, number
                self._keep(last_number, [plays[-1:]], None)
                self._keep(number, [plays], distance)
            case Played(number, key, preset, cause, distance, _, _, Struck() as on):
                own = cause._replace(at=None, aim=on.aim, nearness=1.0, arrival=0.0)
                parts = mixer.start_on(self._thing(on), key, preset, cause, own)
                parts[-1][0].number = number
                self._keep(share_number(parts), parts, distance)
            case Steered(number, control, value, over):
                for plays in self._handles.get(number, ()):
                    self._steer(number, plays[0], control, value, over)
            case Stopped(number, over):
                for plays in self._handles.get(number, ()):
                    mixer.stop(plays, over)
            case Ordered("stop_all", _, over):
                mixer.stop_all(over)
            case Ordered("reset"):
                mixer.reset()
            case Ordered("paused", value):
                mixer.set_paused(bool(value))
            case Ordered("time_scale", value):
                mixer.scale_time(value)
            case Turned(turn):
                self._turn += (_degrees(turn) - self._turn + 180) % 360 - 180

    def _steer(self, number: int, play: Play, control: Control, value: float, over: float) -> None:
        if control == "distance":
            self._distances[number], play.at = value, None
            self._mixer.steer(play, None, None, (-value, 0.0), over)
        elif control == "duration":
            play.stop_after(value)
        else:
            (play.set_strength if control == "strength" else play.set_rate)(value, over)

    def _thing(self, struck: Struck) -> object:
        thing = self._things.setdefault(struck.identity, [])
        thing[:] = [struck]
        return thing

    def _keep(self, number: int, parts: Parts, distance: float | None) -> None:
        self._handles[number] = parts
        if distance is not None:
            self._distances[number] = distance


def _degrees(turn: Point) -> float:
    return -math.degrees(math.atan2(turn[1], turn[0]))
