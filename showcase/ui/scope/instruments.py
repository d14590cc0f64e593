"""The numbers behind the scope and the table. They are worked out only when something changes."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from showcase.analysis.calm import SceneFigures, scene_figures
from showcase.analysis.errors import AnalysisError
from showcase.analysis.measures import Measures, matching_strengths, measure
from showcase.analysis.sampling import Floats, Samples, sample
from showcase.scene.playback.caller import FEATURED
from showcase.scene.playback.drawn import view_size
from showcase.scene.playback.forecast import forecast
from showcase.scene.playback.mix import Solo, presets_for, solo
from showcase.scene.playback.pane import Part
from showcase.scene.simulation.take import Take
from showcase.shake import Preset, Stage
from showcase.tuning.edits.layers import CHANNELS
from showcase.ui.scope.worker import Job, Worker
from showcase.ui.session.latest import Latest
from showcase.ui.session.master_sliders import measured_part
from showcase.ui.session.selection import ScopeView
from showcase.ui.session.session import Session

PLOTTED = (*CHANNELS, "motors")
UNITS = ("px", "px", "°", "", "")
MOTORS = PLOTTED.index("motors")  # a trace has the heavy one in this column, and then the light

_PLOTTED_POINTS = 200
_MOST_MATCHING = 100.0
SPREAD_SEEDS = 32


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


class Stretch(NamedTuple):
    """What the Mix view is worked out from, besides each pane's presets and stages."""

    take: Take
    inputs: Hashable
    span: tuple[float, float]
    camera: int


SoloKey = tuple[int, frozenset[str]]  # a pane, and the cue names of a part


@dataclass(frozen=True, eq=False)
class Solos:
    stretch: Stretch | None = None
    by_key: Mapping[SoloKey, Solo] = field(default_factory=dict)
    presets: Mapping[SoloKey, Mapping[str, Preset]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Traces:
    """What the scope plots for each pane, and what each was made from."""

    by_pane: Sequence[Samples | None] = ()
    stretch: Stretch | None = None  # of the scene; None for presets by themselves
    sources: Sequence[object] = field(default=(), repr=False)
    figures: Sequence[SceneFigures] = ()
    strongest_channel: int = 0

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
    def __init__(self, session: Session) -> None:
        self.worker = Worker()
        self.readings = Readings()
        self.traces = Traces()
        self.solos = Solos()
        self.spreads: dict[Reading, Spread] = {}
        self.spectrum = False
        self.spread = False
        self._session = session
        self._channel: tuple[str, int] | None = None  # in which scene it was chosen, and which
        self._asked: dict[str, object] = {}  # by topic, what the latest job is made from
        self._played = Latest(lambda scene: {FEATURED, *scene.played})
        self._scales = Latest(_scales_for)

    @property
    def channel(self) -> int | None:
        """None follows the preset's strongest."""
        chosen = self._channel
        return chosen[1] if chosen and chosen[0] == self._session.file.name else None

    @channel.setter
    def channel(self, channel: int | None) -> None:
        self._channel = None if channel is None else (self._session.file.name, channel)

    @property
    def shown_channel(self) -> int:
        if self.channel is not None:
            return self.channel
        return (
            self.traces.strongest_channel
            if self.traces.stretch and self._session.selection.scope_view == ScopeView.MIX
            else self.readings.strongest_channel
        )

    @property
    def as_spectrum(self) -> bool:
        return self.spectrum and self.channel != MOTORS

    @property
    def parts(self) -> list[Part]:
        """Of the selected pane."""
        selection = self._session.selection
        return selection.pane.parts(selection.view)

    @property
    def compared_panes(self) -> list[int]:
        """Those whose figures the Mix view shows: both of two, or else the selected one."""
        return (
            [0, 1]
            if len(self._session.manager.panes) == 2
            else [self._session.selection.pane_index]
        )

    def measure(self, *, at_once: bool) -> None:
        """Read each pane's preset, and scale the panes if their strength is to match."""
        manager = self._session.manager
        self._read_panes(at_once)
        scales = self._scales(self.readings, len(manager.panes), self._session.comparison.matched)
        if scales != [pane.scale for pane in manager.panes]:
            manager.set_scales(scales)
            self._read_panes(at_once)

    def trace(self) -> None:
        """Start on what the scope shows, if that has changed."""
        session, readings, motors = self._session, self.readings, self.channel == MOTORS
        shown = session.selection.scope_view
        if shown == ScopeView.MIX:
            self._trace_scene(motors)
        elif shown != ScopeView.LAYERS:
            # With a play's own seed, so that the curve is the motion in the pane.
            call = session.manager.latest_play()
            seed = call.seed if call else session.seed
            self._ask("traces", self._trace, readings, seed, motors)
        if self.spread and shown != ScopeView.LAYERS:
            self._ask("spreads", self._spread, readings)

    def _ask(
        self, topic: str, work: Callable[..., Job[object]], *inputs: object, at_once: bool = False
    ) -> None:
        """The result becomes the attribute `topic`, unless it is made from those inputs already."""
        if self._asked.get(topic) != inputs:
            self.worker.submit(topic, work(*inputs), partial(setattr, self, topic), at_once=at_once)
        self._asked[topic] = inputs

    def _read_panes(self, at_once: bool) -> None:
        session = self._session
        presets = [pane.featured(session.selection.view) for pane in session.manager.panes]
        scales = [pane.scale for pane in session.manager.panes]
        self._ask("readings", self._read, presets, scales, session.seed, at_once=at_once)

    def _trace_scene(self, motors: bool) -> None:
        manager, selection = self._session.manager, self._session.selection
        take, view, named = manager.take, selection.view, self._played(manager.scene)
        span = (0.0, manager.transport.lap) if take.has_equal_laps else manager.transport.span
        stretch = Stretch(take, take.inputs, span, selection.rig.index)
        heard = [pane.rigs[view].presets for pane in manager.panes]
        presets = [{name: each[name] for name in named if name in each} for each in heard]
        setups = list(zip(presets, map(manager.stages_of, manager.panes), strict=True))
        self._ask(
            "traces", lambda *inputs: self._forecast(take.copy(), *inputs), stretch, setups, motors
        )
        unmuted = {index: manager.panes[index].unmuted[view] for index in self.compared_panes}
        wanted = {
            (index, part.cue_names): presets_for(take, part.cue_names, each)
            for index, each in unmuted.items()
            for part in self.parts
        }
        self._ask("solos", lambda *inputs: self._solo(take.copy(), *inputs), stretch, wanted)

    def _read(self, presets: list[Preset | None], scales: list[float], seed: int) -> Job[Readings]:
        known = [each for each in self.readings.by_pane if each and each.seed == seed]
        readings, errors = [], []
        for preset in presets:
            reading = next((each for each in known if each.preset == preset), None)
            if preset and not reading:
                try:
                    frames = sample(preset, seed=seed, duration=measured_part(preset))
                    yield
                    known.append(reading := Reading(preset, seed, frames, measure(frames)))
                except AnalysisError as error:
                    errors.append(str(error))
            readings.append(reading)
        return Readings(
            readings, scales, errors, _strongest_channel([each.frames for each in readings if each])
        )

    def _trace(self, readings: Readings, seed: int, motors: bool) -> Job[Traces]:
        traces, sources = [], [each and (each.preset, seed, motors) for each in readings.by_pane]
        for reading, source in zip(readings.by_pane, sources, strict=True):
            trace = self.traces.made_from(source)
            if reading and not trace:
                finer = _finer(reading)
                trace, cut = reading.frames, measured_part(reading.preset)
                with suppress(AnalysisError):  # a plug-in that fails only between frames
                    trace = sample(
                        reading.preset, fps=60 * finer, seed=seed, duration=cut, motors=motors
                    )
                yield
            traces.append(trace)
        return Traces(traces, None, sources)

    def _spread(self, readings: Readings) -> Job[dict[Reading, Spread]]:
        spreads = {}
        for reading in filter(None, readings.by_pane):
            with suppress(AnalysisError):  # a plug-in that fails only with some seeds
                spreads[reading] = self.spreads.get(reading) or (yield from _spread_of(reading))
        return spreads

    def _forecast(
        self,
        take: Take,
        stretch: Stretch,
        setups: Sequence[tuple[Mapping[str, Preset], Sequence[Stage]]],
        motors: bool,
    ) -> Job[Traces]:
        traces, sources = [], [(stretch, own, motors) for own in setups]
        for own, source in zip(setups, sources, strict=True):
            job = forecast(take, stretch.camera, *own, stretch.span, motors=motors)
            traces.append(self.traces.made_from(source) or (yield from job))
        return Traces(
            traces,
            stretch,
            sources,
            [scene_figures(each, view_size(take.scene.views[stretch.camera])) for each in traces],
            _strongest_channel(traces),
        )

    def _solo(
        self, take: Take, stretch: Stretch, wanted: Mapping[SoloKey, Mapping[str, Preset]]
    ) -> Job[Solos]:
        old = self.solos
        known = [
            (old.presets[key], old.by_key[key]) for key in old.by_key if old.stretch == stretch
        ]
        found = {}
        for key, presets in wanted.items():
            result = next((each for made_from, each in known if made_from == presets), None)
            found[key] = result or (
                yield from solo(take, stretch.camera, key[1], presets, stretch.span)
            )
            known.append((presets, found[key]))
        return Solos(stretch, found, wanted)


def _scales_for(readings: Readings, panes: int, matched: bool) -> list[float]:
    measures = [reading.measures for reading in readings.by_pane if reading]
    if not matched or len(measures) != panes:
        return [1.0] * panes
    return [
        min(round(scale * factor / readings.scales[0], 4), _MOST_MATCHING) or 1.0
        for scale, factor in zip(readings.scales, matching_strengths(measures), strict=True)
    ]


def _spread_of(reading: Reading) -> Generator[None, None, Spread]:
    """Over the seeds that `showcase measure --seeds` takes."""
    finer, cut, plays = _finer(reading), measured_part(reading.preset), []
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


def _strongest_channel(motions: Sequence[Samples]) -> int:
    peaks = sum(abs(each.values[:, :MOTORS]).max(axis=0) for each in motions)
    if isinstance(peaks, int):
        return 0
    if not peaks[:2].any():
        return int(peaks.argmax())
    return CHANNELS.index("y" if peaks[1] > 1.5 * peaks[0] else "x")
