"""The three sliders that change a whole preset: what they show, and what setting one does."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

import numpy as np

from showcase.analysis.errors import AnalysisError
from showcase.analysis.sampling import length_of, sample
from showcase.document.draft import PresetDraft
from showcase.shake import Preset
from showcase.shake.presets.layer import amplitudes
from showcase.shake.presets.outline import PIXELS_PER_DEGREE, PIXELS_PER_ZOOM, reach_of
from showcase.tuning.edits.layers import CHANNELS, size_of
from showcase.tuning.edits.whole import (
    pace_of,
    round_number,
    with_length_scaled,
    with_pace_scaled,
    with_size_scaled,
)
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.model import Declaration, Model, declarations, number

Aspect = Literal["size", "length", "pace"]

_LONGEST = 30.0  # seconds
_STEP = 1.12
_DWARFS = 2  # times as far, at the edge of the view
_ABOUT_SIZE = "How far it moves at its peak. It scales every layer's amplitude, roll and zoom."
_SCALED: dict[Aspect, Callable[[Preset, float], Preset]] = {
    "size": with_size_scaled,
    "length": with_length_scaled,
    "pace": with_pace_scaled,
}


class _Sliders(Model):
    """They are declared as fields are, so that they get the same controls."""

    x: float = number(10.0, _ABOUT_SIZE, 0.01, 10_000, "px", slider=(0.5, 80), log=True)
    roll: float = number(1.0, _ABOUT_SIZE, 0.001, 180, "°", slider=(0.1, 12), log=True)
    zoom: float = number(0.1, _ABOUT_SIZE, 0.0001, 0.9, slider=(0.003, 0.3), log=True)
    length: float = number(
        1.0, "The time until it is silent. It scales every layer's timing, but no frequency.",
        0.005, 3600, "s", slider=(0.05, 6), log=True,
    )  # fmt: skip
    pace: float = number(
        10.0, "How fast its strongest layer swings. It scales every frequency together.",
        0.001, 10_000, "Hz", slider=(0.3, 60), log=True,
    )  # fmt: skip


class Figure(NamedTuple):
    declared: Declaration
    value: float | None  # None if the preset has no such thing


class _Peak(NamedTuple):
    preset: Preset
    seed: int
    channel: int
    value: float


class _Scaling(NamedTuple):
    """One gesture. Every move scales the values from its start, so that no rounding adds up."""

    of: tuple[object, PresetDraft, Aspect]
    start: Preset
    start_value: float
    result: Preset
    value: float


class MasterSliders:
    def __init__(self, session: Session, tuner: Tuner) -> None:
        self._session, self._tuner = session, tuner
        self._peaks: dict[str, _Peak] = {}
        self._scaling: _Scaling | None = None

    def figure(self, name: str, aspect: Aspect, *, dragging: bool = False) -> Figure:
        """Rounded, to be shown."""
        declared, value = self._exact(name, self._session.presets[name], aspect, dragging)
        draft = self._session.drafts.get(name)
        if draft and (scaling := self._scaling_of(draft, aspect)):
            value = scaling.value
        return Figure(declared, value and _as_shown(aspect, value))

    def set(self, name: str, aspect: Aspect, value: float) -> None:
        """Raises `ValueError`."""
        if not (draft := self._session.drafts.open(name)):
            return
        if scaling := self._scaling_of(draft, aspect):
            start, start_value = scaling.start, scaling.start_value
        else:
            start, start_value = draft.preset, self._exact(name, draft.preset, aspect).value or 0
        if value <= 0 or not start_value:
            raise ValueError(f"the {aspect} must be above 0")
        is_at_start = value == _as_shown(aspect, start_value)
        result = start if is_at_start else _SCALED[aspect](start, value / start_value)
        draft.set((), result, gesture=self._tuner.gesture)
        of = (self._tuner.gesture, draft, aspect)
        self._scaling = _Scaling(of, start, start_value, draft.preset, value)

    def _scaling_of(self, draft: PresetDraft, aspect: Aspect) -> _Scaling | None:
        """The one that is under way, unless something else has changed the preset since."""
        scaling, of = self._scaling, (self._tuner.gesture, draft, aspect)
        return scaling if scaling and (scaling.of, scaling.result) == (of, draft.preset) else None

    def _exact(self, name: str, preset: Preset, aspect: Aspect, dragging: bool = False) -> Figure:
        declared = declarations(_Sliders)
        if aspect == "pace":
            return Figure(declared["pace"], pace_of(preset))
        if aspect == "length":
            with suppress(AnalysisError):  # a faulty plug-in is named when it is played
                return Figure(declared["length"], length_of(preset) or None)
            return Figure(declared["length"], None)
        peak = self._peak(name, preset, dragging)
        return Figure(declared[CHANNELS[peak.channel]], peak.value or None)

    def _peak(self, name: str, preset: Preset, dragging: bool) -> _Peak:
        known, seed = self._peaks.get(name), self._session.seed
        if known and (known.preset, known.seed) == (preset, seed):
            return known
        if known and known.value and dragging:
            # Measuring would slow the drag down, so it follows the layers' sizes until the end.
            growth = _total(preset, known.channel) / _total(known.preset, known.channel)
            return known._replace(value=known.value * growth)
        peak = self._peaks[name] = _measured_peak(preset, seed)
        return peak


def stepped(value: float, way: int, fine: bool) -> float:
    """By an arrow key. A smaller step would be lost in the rounding."""
    return round_number(value * _STEP ** (way / 2 if fine else way))


def _as_shown(aspect: Aspect, value: float) -> float:
    """A peak is only measured, but the others may be a field's own value."""
    return round_number(value) if aspect == "size" else float(f"{value:.3g}")


def measured_part(preset: Preset) -> float | None:
    """The seconds of it that the window measures, or None for all. Raises `AnalysisError`."""
    return _LONGEST if (length_of(preset) or 0) > _LONGEST else None


def _total(preset: Preset, channel: int) -> float:
    channels = (0, 1) if channel == 0 else (channel,)
    return sum(max(abs(size_of(layer, each)) for each in channels) for layer in preset.layers)


def _measured_peak(preset: Preset, seed: int) -> _Peak:
    """Of its movement or, if that is at most a nudge beside a roll or a zoom, of that."""
    peaks = {0: 0.0, CHANNELS.index("roll"): 0.0, CHANNELS.index("zoom"): 0.0}
    with suppress(AnalysisError):
        values = sample(preset, seed=seed, duration=measured_part(preset)).values
        peaks = {channel: float(np.abs(values[:, channel]).max()) for channel in peaks}
        peaks[0] = float(np.hypot(values[:, 0], values[:, 1]).max())
    if not any(peaks.values()):  # it may begin later than is measured
        peaks = {channel: _total(preset, channel) for channel in peaks}
    channel = next((channel for channel, peak in peaks.items() if peak), 0)
    turning = [layer for layer in preset.layers if not any(amplitudes(layer))]
    if turning and reach_of(main := max(turning, key=reach_of)) > _DWARFS * _total(preset, 0):
        by_roll = abs(main.roll) * PIXELS_PER_DEGREE > abs(main.zoom) * PIXELS_PER_ZOOM
        channel = CHANNELS.index("roll" if by_roll else "zoom")
    return _Peak(preset, seed, channel, peaks[channel])
