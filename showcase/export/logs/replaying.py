"""Make a log's calls on a Python shaker, whose recorder then has what the game played."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from showcase.export.logs import lines
from showcase.export.logs.log_file import Line, Log
from showcase.shake import Handle, Offset, Preset, Stage
from showcase.shake.adapters.replayer import Replayer, first_play_of
from showcase.shake.offset import Point
from showcase.shake.playback.glide import HAIR
from showcase.shake.playback.play import UNTURNED, Play
from showcase.shake.playback.settings import PAUSE_TIME
from showcase.shake.presets.preset import LONGEST_FREEZE
from showcase.shake.recording.start import Running, Timing, resume

Place = tuple[float, ...]  # in a world of two dimensions or of three

_HOLD_TIME = 0.25  # for so long a runtime's view holds when its engine stands still
_TIME_SCALE_DIGITS = 12  # an adapter gets it by dividing, so its last digits flicker


class Replay(Replayer):
    """It starts from the snapshot that `part` begins with, and passes over all later ones."""

    def __init__(
        self, log: Log, part: Sequence[Line], presets: Mapping[str, Preset], stages: Sequence[Stage]
    ) -> None:
        super().__init__(presets, stages=stages)
        self.offsets: list[Offset] = []  # after each update
        self._view = log.view
        self._held: dict[int, list[Handle]] = defaultdict(list)  # all that a `stop` reaches
        self._steered: dict[int, dict[bool, Handle]] = defaultdict(dict)  # by being an object's
        self._objects: dict[int, object] = defaultdict(object)
        self._listening_at: Place = (0.0, 0.0)
        self._places: dict[Play, Place] = {}  # of the sustained plays
        self._playing: lines.Play | None = None
        snapshot, *entries = (line.entry for line in part)
        assert isinstance(snapshot, lines.Snapshot)
        gone, frozen = min(snapshot.gone, PAUSE_TIME), min(snapshot.frozen, LONGEST_FREEZE)
        self.begin(Timing(eased_out=gone, frozen=frozen))
        for entry in takewhile(lambda each: isinstance(each, lines.Running | lines.Tired), entries):
            if isinstance(entry, lines.Running):
                self._take_on(entry)
            elif isinstance(entry, lines.Tired) and entry.name in presets:
                self.tire(entry.name, entry.freshness)
        self.recorder = self.record(log.seconds)
        for entry in entries:
            self._make(entry)

    def _take_on(self, line: lines.Running) -> None:
        key, preset = self._mixer.look_up(line.name)
        if preset.sustained and preset.stacking != "trauma" and not line.sustained:
            return  # a one-shot of an earlier bank, which would now never end
        state = Running(
            play=line.name, seed=line.seed, direction=_aim(line.aim),
            ignore_time_scale=line.ignore_time_scale, age=line.time, arrival=line.arrival,
            clock=line.clock, freshness=line.fresh, strength=line.strength, rate=line.rate,
            nearness=line.nearness, weight=line.weight, stopped=line.released,
            releasing=line.layers, level=line.trauma, felt=line.felt or 1.0,
            hits=tuple(zip(line.hits[::2], line.hits[1::2], strict=False)),
            release=line.release, duration=line.duration, part=line.part,
        )  # fmt: skip
        plays = resume(self._mixer, key, preset, state, self._objects[line.object or 0])
        handle = Handle([plays], self._mixer, self._journals)
        plays[0].at = self._flat(line.at) if line.at else None
        self._note_place(handle, line.at)
        self._held[line.handle].append(handle)
        self._steered[line.handle].setdefault(line.part == "object", handle)

    def _make(self, entry: lines.Entry) -> None:
        match entry:
            case lines.Update():
                self._update(entry)
            case lines.Play():
                self._play(entry)
            case lines.Set(number, strength, rate, at, listener, over):
                self._listen_at(listener)
                for handle in self._steered[number].values():
                    handle.set(
                        strength=strength, rate=rate, at=self._flat(at) if at else None, over=over
                    )
                    self._note_place(handle, at)
            case lines.Stop(number, release):
                for handle in self._held[number]:
                    handle.stop(over=release)
            case lines.StopAll(release):
                self.stop_all(over=release)
            case lines.Reset(paused):
                self.paused = paused
                self.reset()
            case lines.Seen():
                self.offset  # noqa: B018  (reading it tells the recorder)

    def _play(self, line: lines.Play) -> None:
        self._listen_at(line.listener)
        self._playing, self.aim_on_object = line, line.object_aim or UNTURNED
        if not self._presets[line.name].sustained:
            self.paused = False  # a log has only the plays that were let in. Its next update tells
        handle = self.play(
            line.name, on=None if line.object is None else self._objects[line.object],
            at=self._flat(line.at) if line.at else None,
            direction=(line.aim or UNTURNED) if line.at else _aim(line.aim),
            strength=line.strength, rate=line.rate, duration=line.duration, seed=line.seed,
            ignore_time_scale=line.ignore_time_scale,
        )  # fmt: skip
        self._note_place(handle, line.at)
        self._steered[line.handle] = {False: handle}
        if handle not in self._held[line.handle]:  # hits of a trauma share one
            self._held[line.handle].append(handle)

    def _update(self, line: lines.Update) -> None:
        """An engine that stands still is a time scale of 0 while the view holds, then a pause."""
        runs_on = not line.paused_for and any(play.unscaled for play in self._mixer.plays())
        has_held = line.still_for - line.dt > _HOLD_TIME - HAIR
        self.paused = line.paused or (has_held and self.active and not runs_on)
        self.time_scale = 0 if line.paused_for else round(line.time_scale, _TIME_SCALE_DIGITS)
        self._listen_at(line.listener)
        self._places = {play: at for play, at in self._places.items() if play.at and not play.over}
        for play, at in self._places.items():
            play.at = self._flat(at)
        self.offsets.append(self.update(line.dt))

    def _listen_at(self, place: Place | None) -> None:
        if place:
            self._listening_at, self.listener = place, (place[0], place[1])

    def _note_place(self, handle: Handle, at: Place | None) -> None:
        if at and (play := first_play_of(handle)).sustained:
            self._places[play] = at

    def _flat(self, place: Place) -> Point:
        """A point in the listener's plane that is as far from it."""
        here, there = ((*each, 0.0)[:3] for each in (self._listening_at, place))
        if here[2] == there[2]:
            return there[0], there[1]
        return here[0] - math.dist(here, there), here[1]

    def _on_screen(self, at: Point) -> Point:
        return (self._playing and self._playing.on_screen) or super()._on_screen(at)

    def _object_on_screen(self, place: Point | None) -> Point | None:
        return self._playing and self._playing.object_on_screen

    def _scene_camera(self) -> dict[str, Any]:
        view, size = self._view, size_of(self._view)
        if view is None or size is None:
            return {}
        camera: dict[str, Any] = {"fit": list(size)}
        if view.reference_height:
            camera["reference_height"] = round(view.reference_height * size[1] / view.height, 6)
        return camera | ({"snap": view.snap} if view.snap else {})


def size_of(view: lines.View | None) -> tuple[int, int] | None:
    """In whole pixels, if it has any."""
    if view is None or min(view.width, view.height) < 1:
        return None
    return round(view.width), round(view.height)


def _aim(aim: Point | None) -> Point | None:
    return None if aim == UNTURNED else aim
