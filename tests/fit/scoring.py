"""Score a fit against the shake that its clip was made from."""

from statistics import median
from typing import NamedTuple

import numpy as np

from showcase.analysis.measures import measure
from showcase.analysis.sampling import Samples
from showcase.fit.errors import CannotTell, NoShake
from showcase.fit.fitting import fit_strongest, measure_file
from showcase.shake import Shaker

PEAK, FREQUENCY, RMS, TRACKING = 0.15, 0.10, 0.25, 0.5


class Score(NamedTuple):
    """The preset's measure over the true one, less 1. The median over the preset's seeds."""

    peak: float
    rms: float
    frequency: float | None  # None if the frames show none


def score(fit, truth, fps, hertz=None):
    """Over the frames in which `truth` shakes. `hertz` is its frequency, if that is known."""
    shaking = np.flatnonzero(np.abs(truth).max(axis=1) > 1e-3)
    frames = np.arange(max(shaking[0] - 1, 0), shaking[-1] + 2)

    def measures(values):
        return measure(Samples(fps, (frames - frames[0]) / fps, values))

    def play(seed):
        shaker, rows, age = Shaker({}), np.zeros((len(frames), 4)), 0.0
        shaker.play(fit.preset, seed=seed)
        for row, time in zip(rows, frames / fps - fit.start, strict=True):
            if time >= 0:
                row[:], age = shaker.update(time - age), time
        return rows

    true, plays = measures(truth[frames]), [measures(play(seed)) for seed in range(100, 111)]
    hertz, found = hertz or true.dominant_hz, [each.dominant_hz for each in plays]
    return Score(
        median(each.peak for each in plays) / true.peak - 1,
        median(each.rms for each in plays) / true.rms - 1,
        median(each or 0 for each in found) / hertz - 1 if hertz and hertz < fps / 2 else None,
    )


def misses(found, *, is_wave):
    """A wave must match in peak and frequency, and anything else in RMS."""
    if not is_wave:
        return ["RMS"] * (abs(found.rms) > RMS)
    wrong = abs(found.peak) > PEAK, abs(found.frequency or 0) > FREQUENCY
    return [name for name, missed in zip(("peak", "frequency"), wrong, strict=True) if missed]


def answer_to(game, path):
    """What `fit` makes of a clip of that game, in a word or two."""
    try:
        fit = fit_strongest(measure_file(game.write(path)), path.name)
    except NoShake:
        return "missed" if game.preset else "right"
    except CannotTell:
        return "cannot tell"
    if not game.preset:
        return "false shake"
    return "wrong size" if abs(score(fit, game.truth, game.fps).rms) > RMS else "right"


def is_wave(preset):
    [layer, *others] = preset.layers
    return not others and type(layer.kind).__name__ in ("Spring", "Directional", "Curve")
