"""What it takes to show a measured shake again: its motion as a preset, and a frame to shake."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from showcase.fit.fitting import Fit
from showcase.fit.limits import VIEW_HEIGHT, Stretch
from showcase.fit.reading.containers import container_of
from showcase.fit.reading.frames import open_clip
from showcase.shake import Layer, Preset
from showcase.shake.kinds import Curve, Key

_MOST_KEYS = 600  # the tuning panel has controls for each
_STEPS = np.array([10, 10, 100, 10_000])  # to a unit, for round sizes
_WIDEST = 4 * VIEW_HEIGHT


def measured_preset(fit: Fit) -> Preset:
    """A key for each frame, in step with the fitted preset."""
    ages = fit.shake.times - fit.start
    shown = np.flatnonzero(ages > -1e-3)[:_MOST_KEYS]
    ages, values = np.maximum(ages[shown], 0), fit.shake.values[shown]
    x, y, roll, zoom = np.abs(values).max(axis=0).tolist()
    sizes = np.minimum(
        np.ceil(np.array([max(x, y), max(x, y), roll, zoom]) * _STEPS) / _STEPS,
        (10_000, 10_000, 180, 0.9),
    )
    shares = np.clip(values / np.where(sizes, sizes, 1), -1, 1).round(3) + 0.0
    keys = {
        round(age, 4): dict(zip(("x", "y", "roll", "zoom"), row, strict=True))
        for age, row in zip(ages.tolist(), shares.tolist(), strict=True)
    }
    keys.setdefault(round(max(keys, default=0) + fit.shake.step + 1e-4, 4), {})
    curve = Curve(keys=tuple(Key(time=time, **key) for time, key in keys.items()))
    amplitude, _, roll, zoom = sizes.tolist()
    layer = Layer(kind=curve, amplitude=amplitude, roll=roll, zoom=zoom, attack=0)
    return Preset(description="The clip's own motion, frame for frame.", layers=(layer,))


def still(path: Path, time: float) -> Image.Image | None:
    """The frame at that time, 720 high. A log has none."""
    with path.open("rb") as file:
        if not (container := container_of(file)):
            return None
        # Its end only has to be there: a long frame may be the only one for a while.
        with open_clip(file, container, Stretch(time, time + 30)) as clip:
            frame = Image.fromarray(next(clip.frames).pixels[..., ::-1])
    width = min(max(round(frame.width * VIEW_HEIGHT / frame.height), 1), _WIDEST)
    return ImageOps.fit(frame, (width, VIEW_HEIGHT), Image.Resampling.LANCZOS)
