"""Baked motion as text that another engine can play back. Every number reads back exactly."""

import json

import numpy as np

from showcase.analysis.sampling import Samples

_UNITS = {"time": "s", "x": "px", "y": "px", "roll": "degrees", "zoom": "ratio"}
_MEANING = (
    "Each frame is how far the camera or object is from its place. x is right and y is up; "
    "roll is clockwise; multiply the zoom by 1 + zoom."
)


def to_csv(samples: Samples) -> str:
    lines = [",".join(_UNITS), *(",".join(map(repr, row)) for row in _rows(samples))]
    return "\n".join(lines) + "\n"


def to_json(samples: Samples, *, name: str, seed: int, of: str = "preset") -> str:
    header = {
        of: name,
        "seed": seed,
        "fps": samples.fps,
        "duration": float(samples.times[-1]),
        "ends_at_rest": not samples.cut_short,
        "meaning": _MEANING,
        "units": _UNITS,
    }
    # One frame to a line, which json's own indenting cannot do.
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in header.items())
    frames = (f"    {json.dumps(dict(zip(_UNITS, row, strict=True)))}" for row in _rows(samples))
    return "{\n" + fields + '  "frames": [\n' + ",\n".join(frames) + "\n  ]\n}\n"


def _rows(samples: Samples) -> list[list[float]]:
    rows: list[list[float]] = np.column_stack([samples.times, samples.values]).tolist()
    return rows
