"""A stretch of calls as the `start` and the `timeline` of a scene."""

import cmath
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from showcase.shake.offset import Point
from showcase.shake.playback.freshness import Key
from showcase.shake.playback.glide import GLIDE_TIME, Glide
from showcase.shake.presets.preset import Preset
from showcase.shake.recording.journal import (
    Control,
    Ordered,
    Played,
    Standing,
    Steered,
    Stopped,
    Struck,
)
from showcase.shake.recording.stretch import Event, Stretch
from showcase.shake.recording.thinning import can_thin, thinned, thinned_turns
from showcase.yamlio.spelling import spell_flow
from showcase.yamlio.writer import form_of, plain

Cue = dict[str, Any]

# What a cue can hold.
MOST_FACTOR = 10_000
FURTHEST = 1e9
_FURTHEST_SHOWN = 1e6
LONGEST_SCENE = 600.0

_LONGEST_KEY = 1000  # characters, a little under YAML's own limit
_RUN_GAP, _SHORTEST_RUN = 3, 8  # frames between the changes of a run, and frames in one


class Script:
    def __init__(self, stretch: Stretch, known: Mapping[str, Preset]) -> None:
        """`known` are the shaker's presets as they are now."""
        self._stretch, self._known = stretch, known
        self.presets: dict[str, Preset] = {}  # by their names in the scene
        self.counts: Counter[str] = Counter()
        played: list[Standing | Played] = [*stretch.plays]
        played += (each.entry for each in stretch.events if isinstance(each.entry, Played))
        self._names = self._name_presets([(each.key, each.preset) for each in played])
        self._keys = {each.number: each.key for each in played}
        self._ids = self._name_plays()
        self._objects: dict[int, int] = {}  # the number of each identity
        self._turn = Glide(0.0, 0.0)  # as the scene will have it, from where the view began
        self.start: Cue = plain(form_of(stretch.timing))
        if plays := list(self._running()):
            self.start["plays"] = plays
        if tired := list(self._tired()):
            self.start["tired"] = tired
        self.timeline = list(self._timeline())

    def _name_presets(self, played: list[tuple[Key, Preset]]) -> dict[Key, str]:
        names: dict[Key, str] = {}
        taken = {*self._known, *(key for key, _ in played)}
        fresh = (name for n in count(1) if (name := f"preset_{n}") not in taken)
        alike: dict[str, str] = {}  # a game may build the same preset anew for each hit
        for key, preset in played:
            if isinstance(key, str):
                preset = self._known.get(key, preset)
            if isinstance(key, str) and key not in names and _can_be_written(key):
                names[key] = str.__str__(key)  # of an enum's member too, its value
            elif key not in names:
                plays_are_apart = preset.stacking == "add" and preset.fatigue is None
                likeness = repr(preset) if plays_are_apart else str(key)
                names[key] = alike[likeness] = alike.get(likeness) or next(fresh)
            self.presets[names[key]] = preset
            self.counts[names[key]] += 1
        return names

    def _name_plays(self) -> dict[int, str]:
        """Only those that are changed or stopped need a name."""
        ids: dict[int, str] = {}
        unnamed, counts = set(self._keys), Counter[str]()
        for _, entry, _ in self._stretch.events:
            if isinstance(entry, Steered | Stopped) and entry.number in unnamed:
                unnamed.remove(entry.number)
                counts[name := self._names[self._keys[entry.number]]] += 1
                ids[entry.number] = f"{name} {counts[name]}"
        return ids

    def _running(self) -> Iterator[Cue]:
        for number, key, _, state, on in self._stretch.plays:
            direction = state.direction and self._in_view(state.direction, 0)
            named = {"play": self._names[key], "id": self._ids.get(number), "direction": direction}
            cue = plain(form_of(state.model_copy(update=named)))
            yield cue | ({"object": self._object(on)} if on else {})

    def _tired(self) -> Iterator[Cue]:
        for key, (_, freshness) in self._stretch.tired.items():
            if key in self._names:
                yield {"preset": self._names[key], "freshness": freshness}

    def _timeline(self) -> Iterator[Cue]:
        stretch = self._stretch
        turns = [turn - stretch.turns[0] for turn in stretch.turns]
        turning = {knot.frame: knot for knot in thinned_turns(stretch.times, turns)}
        by_frame: dict[int, list[Event]] = defaultdict(list)
        for event in self._thinned_events():
            by_frame[event.frame].append(event)
        for frame in sorted(by_frame.keys() | turning.keys()):
            time = stretch.times[frame]
            cues: list[Cue] = []
            for _, entry, at_once in by_frame[frame]:
                if cue := self._cue(entry, frame):
                    _append(cues, {"time": time, **cue, **({"at_once": True} if at_once else {})})
            if knot := turning.get(frame):
                self._turn = self._turn.towards(knot.value, time, knot.over)
                over = min(knot.over, LONGEST_SCENE)
                cues.append({"time": time, "turn": knot.value, "over": over})
            yield from cues

    def _thinned_events(self) -> list[Event]:
        events, samples = self._stretch.events, self._stretch.samples
        runs: dict[tuple[int, Control], list[list[int]]] = defaultdict(list)
        for index, (frame, entry, _) in enumerate(events):
            if (
                isinstance(entry, Steered)
                and entry.number in self._ids
                and entry.control != "duration"
            ):
                sample, own = samples[entry.number].get(frame), runs[entry.number, entry.control]
                has_begun = sample and (entry.control != "rate" or sample.clock >= 0)
                if has_begun and own and frame - events[own[-1][-1]].frame <= _RUN_GAP:
                    own[-1].append(index)
                elif has_begun:
                    own.append([index])
        dropped: set[int] = set()
        glides = []
        for (number, control), own in runs.items():
            preset = self.presets[self._names[self._keys[number]]]
            for run in own:
                first, last = events[run[0]].frame, events[run[-1]].frame
                if last - first >= _SHORTEST_RUN <= len(run) and can_thin(preset, control):
                    # The last change stays as it was, since its glide runs on.
                    dropped.update(run[:-1])
                    frames = [samples[number][frame] for frame in range(first, last + 1)]
                    glides += [
                        Event(first + frame, Steered(number, control, round(value, 9), over), False)
                        for frame, value, over in thinned(preset, control, frames)
                    ]
        return [event for index, event in enumerate(events) if index not in dropped] + glides

    def _cue(self, entry: Played | Steered | Stopped | Ordered, frame: int) -> Cue | None:
        if isinstance(entry, Ordered):
            return {entry.verb: entry.value, **_release(entry.over)}
        if isinstance(entry, Played):
            return self._play(entry, frame)
        if (id := self._ids.get(entry.number)) is None:
            return None
        if isinstance(entry, Stopped):
            return {"stop": id, **_release(entry.over)}
        if entry.control == "duration":
            return {"set": id, "duration": min(entry.value, LONGEST_SCENE)}
        most = FURTHEST if entry.control == "distance" else MOST_FACTOR
        over = {} if entry.over == GLIDE_TIME else {"over": min(entry.over, LONGEST_SCENE)}
        return {"set": id, entry.control: min(max(entry.value, 0.0), most), **over}

    def _play(self, entry: Played, frame: int) -> Cue:
        cause = entry.cause
        cue: Cue = {"play": self._names[entry.key], "id": self._ids.get(entry.number)}
        aim = cause.aim and self._in_view(cause.aim, frame)
        if entry.on:
            cue["object"] = self._object(entry.on)
            if entry.on.aim != cause.aim:
                cue["object"]["direction"] = [*self._in_view(entry.on.aim or (1.0, 0.0), frame)]
        if entry.on_screen and entry.distance is not None:
            at = cue["at"] = [*map(_shown, entry.on_screen)]
            # The scene's listener is in the middle. What follows from the place is left unsaid.
            way = -complex(*at)
            if not math.isclose(abs(way), entry.distance, abs_tol=1e-9):
                cue["distance"] = min(entry.distance, FURTHEST)
            aim = aim or (1.0, 0.0)
            if abs((way / abs(way) if way else 1) - complex(*aim)) < 1e-8:
                aim = None
        cue["direction"] = aim and list(aim)
        for name, value in (("strength", cause.strength), ("rate", cause.rate)):
            cue[name] = None if value == 1 else min(value, MOST_FACTOR)
        cue["duration"] = None if cause.duration is None else min(cause.duration, LONGEST_SCENE)
        cue |= {"seed": cause.seed % 2**64, "ignore_time_scale": cause.unscaled or None}
        return {name: value for name, value in cue.items() if value is not None}

    def _object(self, struck: Struck) -> Cue:
        number = self._objects.setdefault(struck.identity, len(self._objects) + 1)
        at = [round(_shown(each)) for each in struck.on_screen or ()]
        return {"number": number, "at": at} if at else {"number": number}

    def _in_view(self, aim: Point, frame: int) -> Point:
        turn = self._stretch.turns[0] + self._turn.at(self._stretch.times[frame])
        turned = complex(*aim) * cmath.rect(1, math.radians(turn))
        return round(turned.real, 9) + 0.0, round(turned.imag, 9) + 0.0


def _release(over: float | None) -> Cue:
    return {} if over is None else {"release": min(over, LONGEST_SCENE)}


def _can_be_written(name: str) -> bool:
    # No YAML file can hold NUL, or half of a surrogate pair.
    has_odd_letter = any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in name)
    return bool(name.strip()) and len(spell_flow(name)) <= _LONGEST_KEY and not has_odd_letter


def _shown(pixels: float) -> float:
    if math.isnan(pixels):  # what a camera makes of a place that is absurdly far off
        return 0.0
    return round(min(max(pixels, -_FURTHEST_SHOWN), _FURTHEST_SHOWN), 2)


def _append(cues: list[Cue], cue: Cue) -> None:
    """Two values that glide together share a cue."""
    last = cues[-1] if cues else {}
    together = "set" in cue and all(last.get(n) == cue.get(n) for n in ("set", "over", "at_once"))
    if together and not {"strength", "rate", "distance"} & last.keys() & cue.keys():
        last |= cue
    else:
        cues.append(cue)
