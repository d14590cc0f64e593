"""The numbers behind the scope and the table. They are worked out only when something changes."""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial

import numpy as np

from showcase.analysis.errors import AnalysisError
from showcase.analysis.measures import Measures, measure
from showcase.analysis.sampling import Floats, Samples, length_of, sample
from showcase.scene.playback.forecast import forecast
from showcase.scene.playback.manager import SceneManager
from showcase.scene.playback.rig import FEATURED
from showcase.shake import Preset, Stage
from showcase.ui.model.worker import Job, Worker

CHANNELS = ("x", "y", "roll", "zoom", "motors")
UNITS = ("px", "px", "°", "", "")
MOTORS = CHANNELS.index("motors")  # a trace has the heavy one in this column, and then the light

_LONGEST = 30.0  # seconds of a preset that the window measures
_PLOTTED_POINTS = 200
SPREAD_SEEDS = 32


class View(IntEnum):
    LAYERS = 0
    PRESET = 1
    SCENE = 2
    TABLE = 3


@dataclass(frozen=True, eq=False)
class Reading:
    """One preset's own motion, as `showcase measure` has it."""

    preset: Preset
    seed: int
    frames: Samples
    measures: Measures


@dataclass(frozen=True, eq=False)
class Readings:
    by_pane: Sequence[Reading | None] = ()
    scales: Sequence[float] = ()  # what "match strength" had made of each pane by then
    errors: Sequence[str] = ()
    strongest_channel: int = 0


@dataclass(frozen=True, eq=False)
class Traces:
    """What the scope plots for each pane, and what each was made from."""

    by_pane: Sequence[Samples | None] = ()
    span: tuple[float, float] | None = None  # of the scene; None for presets by themselves
    sources: Sequence[object] = field(default=(), repr=False)

    def made_from(self, source: object) -> Samples | None:
        pairs = zip(self.sources, self.by_pane, strict=True)
        return next((trace for each, trace in pairs if each == source), None)


@dataclass(frozen=True, eq=False)
class Spread:
    """The least and the most that a preset does, over many seeds."""

    times: Floats
    lows: Floats  # a column for each channel
    highs: Floats
    peaks: tuple[float, float]


class Instruments:
    def __init__(self) -> None:
        self.worker = Worker()
        self.readings = Readings()
        self.traces = Traces()
        self.channel: int | None = None  # None follows the preset's strongest
        self.spectrum = False
        self.chosen: View | None = None
        self.spread = False
        self.spreads: dict[Reading, Spread] = {}
        self._spread_for: object = None
        self._read_for: object = None
        self._read_at_once = 0  # counts those readings, which outdate any still being worked out
        self._traced_for: object = None

    @property
    def shown_channel(self) -> int:
        return self.readings.strongest_channel if self.channel is None else self.channel

    @property
    def as_spectrum(self) -> bool:
        return self.spectrum and self.channel != MOTORS

    def view(self, panes: int) -> View:
        """Until one is chosen: the layers of one preset, or the plot that compares several."""
        return (View.PRESET if panes > 1 else View.LAYERS) if self.chosen is None else self.chosen

    def trace(self, manager: SceneManager, view: int, seed: int) -> None:
        """Start on what the scope shows, if that has changed. `seed` is for a lap with no play."""
        shown = self.view(len(manager.panes))
        if shown == View.SCENE:
            self._trace_scene(manager, view)
        elif shown != View.LAYERS:
            call = manager.latest_play()
            self._trace_presets(call.seed if call else seed)
        if self.spread and shown != View.LAYERS and self._spread_for is not self.readings:
            self._spread_for = self.readings
            self.worker.submit("spreads", self._spread(self.readings))

    def read(self, manager: SceneManager, view: int, seed: int, *, at_once: bool) -> None:
        if self._read_for != (manager.revision, view, seed):
            self._read_for = (manager.revision, view, seed)
            presets = [pane.featured(view) for pane in manager.panes]
            scales = [pane.scale for pane in manager.panes]
            self._read_at_once += at_once
            job = self._read(presets, scales, seed, self._read_at_once)
            self.worker.submit("readings", job, at_once=at_once)

    def _trace_presets(self, seed: int) -> None:
        """With a play's own seed, so that the curve is the motion in the pane."""
        if self._traced_for != (wanted := (self.readings, seed, self.channel == MOTORS)):
            self._traced_for = wanted
            self.worker.submit("traces", self._trace(*wanted))

    def _trace_scene(self, manager: SceneManager, view: int) -> None:
        take, span, motors = manager.take, manager.transport.span, self.channel == MOTORS
        wanted = (take, take.revision, manager.revision, span, view, motors)
        if self._traced_for != wanted:
            self._traced_for = wanted
            rigs = [pane.rigs[view] for pane in manager.panes]
            named = {FEATURED, *take.scene.played}
            presets = [{n: each.presets[n] for n in named if n in each.presets} for each in rigs]
            stages = map(manager.stages_of, manager.panes)
            source = (take, take.revision, span, rigs[0].index, motors)
            one = partial(forecast, take.copy(), rigs[0].index, span=span, motors=motors)
            setups = list(zip(presets, stages, strict=True))
            self.worker.submit("traces", self._forecast(one, setups, span, source))

    def _read(self, presets: list[Preset | None], scales: list[float], seed: int, turn: int) -> Job:
        known = [each for each in self.readings.by_pane if each and each.seed == seed]
        readings, errors = [], []
        for preset in presets:
            reading = next((each for each in known if each.preset == preset), None)
            if preset and not reading:
                try:
                    frames = sample(preset, seed=seed, duration=_cut(preset))
                    yield
                    known.append(reading := Reading(preset, seed, frames, measure(frames)))
                except AnalysisError as error:
                    errors.append(str(error))
            readings.append(reading)
        if turn == self._read_at_once:
            self.readings = Readings(readings, scales, errors, _strongest_channel(readings))

    def _trace(self, readings: Readings, seed: int, motors: bool) -> Job:
        traces, sources = [], [each and (each.preset, seed, motors) for each in readings.by_pane]
        for reading, source in zip(readings.by_pane, sources, strict=True):
            trace = self.traces.made_from(source)
            if reading and not trace:
                finer = _finer(reading)
                trace, cut = reading.frames, _cut(reading.preset)
                with suppress(AnalysisError):  # a plug-in that fails only between frames
                    trace = sample(
                        reading.preset, fps=60 * finer, seed=seed, duration=cut, motors=motors
                    )
                yield
            traces.append(trace)
        self.traces = Traces(traces, None, sources)

    def _spread(self, readings: Readings) -> Job:
        spreads = {}
        for reading in filter(None, readings.by_pane):
            with suppress(AnalysisError):  # a plug-in that fails only with some seeds
                spreads[reading] = self.spreads.get(reading) or (yield from _spread_of(reading))
        self.spreads = spreads

    def _forecast(
        self,
        one: Callable[[Mapping[str, Preset], Sequence[Stage]], Generator[None, None, Samples]],
        setups: Sequence[tuple[Mapping[str, Preset], Sequence[Stage]]],
        span: tuple[float, float],
        source: object,
    ) -> Job:
        traces = []
        for own in setups:
            trace = self.traces.made_from((source, own))
            traces.append(trace or (yield from one(*own)))
        self.traces = Traces(traces, span, [(source, own) for own in setups])


def _spread_of(reading: Reading) -> Generator[None, None, Spread]:
    """Over the seeds that `showcase measure --seeds` takes."""
    finer, cut, plays = _finer(reading), _cut(reading.preset), []
    for seed in range(reading.seed, reading.seed + SPREAD_SEEDS):
        plays.append(sample(reading.preset, fps=60 * finer, seed=seed, duration=cut))
        yield
    values = np.stack([play.values for play in plays])
    peaks = np.hypot(values[:, ::finer, 0], values[:, ::finer, 1]).max(axis=1)
    extremes = float(peaks.min()), float(peaks.max())
    return Spread(plays[0].times, values.min(axis=0), values.max(axis=0), extremes)


def _finer(reading: Reading) -> int:
    """How many points to plot for each frame."""
    return min(max(_PLOTTED_POINTS // len(reading.frames.times), 1), 4)


def _cut(preset: Preset) -> float | None:
    return _LONGEST if (length_of(preset) or 0) > _LONGEST else None


def _strongest_channel(readings: Sequence[Reading | None]) -> int:
    peaks = sum(abs(each.frames.values).max(axis=0) for each in readings if each)
    if isinstance(peaks, int):
        return 0
    return int(peaks[1] > 1.5 * peaks[0]) if peaks[:2].any() else int(peaks.argmax())
