"""Figures that describe a shake. The window's table and `showcase measure` both show these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from showcase.analysis.frequency import dominant_hz, padded_size
from showcase.analysis.sampling import Floats, Samples

SETTLED = 0.05  # a motion within this share of its peak has settled


@dataclass(frozen=True)
class Measures:
    """Of the translation, as the length of (x, y), in pixels, hertz and seconds."""

    peak: float
    rms: float
    max_step: float  # from one frame to the next
    dominant_hz: float | None  # None for silence and for a flat spectrum
    settle_s: float | None  # None if it never settles
    duration_s: float


def measure(samples: Samples) -> Measures:
    points = samples.values[:, :2]
    lengths = np.hypot(*points.T)
    return Measures(
        peak=float(lengths.max()),
        rms=float(np.sqrt(lengths @ lengths / len(lengths))),
        max_step=float(np.hypot(*np.diff(points, axis=0).T).max(initial=0.0)),
        dominant_hz=dominant_hz(points, samples.fps),
        settle_s=_settle_time(samples, lengths),
        duration_s=float(samples.times[-1]),
    )


def spectrum(samples: Samples, channels: Sequence[int] = (0, 1)) -> tuple[Floats, Floats]:
    """Hertz, and the amplitude at each: a steady sine of 10 px shows as a peak of 10."""
    rows = len(samples.times)
    size = padded_size(rows)
    transforms = np.fft.rfft(samples.values[:, list(channels)].T, size)
    amplitudes = np.linalg.norm(transforms, axis=0) * (2 / rows)
    return np.linspace(0, samples.fps / 2, size // 2 + 1), amplitudes


def matching_strengths(measures: Sequence[Measures]) -> list[float]:
    """The strength that gives each the first one's RMS. Where either is silent, it is 1."""
    return [measures[0].rms / m.rms if m.rms and measures[0].rms else 1.0 for m in measures]


def _settle_time(samples: Samples, lengths: Floats) -> float | None:
    loud = np.flatnonzero(lengths > SETTLED * lengths.max())
    if not len(loud):
        return 0.0
    if samples.cut_short or loud[-1] == len(lengths) - 1:
        return None
    return float(samples.times[loud[-1] + 1])


def figure(value: float, unit: str) -> str:
    """Two significant digits, or all that a whole number needs."""
    decimals = 0 if value >= 9.95 or not value else 1 if value >= 0.995 else 2
    return f"{value:.{decimals}f} {unit}"


MEASURE_ROWS: tuple[tuple[str, Callable[[Measures], str]], ...] = (
    ("Peak", lambda m: figure(m.peak, "px")),
    ("RMS", lambda m: figure(m.rms, "px")),
    ("Largest step", lambda m: figure(m.max_step, "px")),
    ("Dominant", lambda m: "none" if m.dominant_hz is None else figure(m.dominant_hz, "Hz")),
    ("Settles after", lambda m: "never" if m.settle_s is None else figure(m.settle_s, "s")),
)
