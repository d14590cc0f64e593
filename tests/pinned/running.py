"""Run the scripts that README.md describes."""

import json
from pathlib import Path

from showcase.shake import Axes, Limit, Shaker, load_presets

FOLDER = Path(__file__).parent
STAGES = {"limit": Limit, "axes": Axes}


def scripts():
    files = sorted((FOLDER / "scripts").glob("*.json"))
    return [script for file in files for script in json.loads(file.read_text())]


def all_presets():
    return {**load_presets(), **load_presets(FOLDER / "presets.yaml")}


def stages_of(script):
    return [
        STAGES[each["stage"]](**{name: value for name, value in each.items() if name != "stage"})
        for each in script["stages"]
    ]


def run(script, presets):
    """Yields what the script expects and what the shaker gives, as two lists of numbers."""
    tuned, handles = dict(presets), {}
    shaker = Shaker(tuned, seed=script["seed"], stages=stages_of(script))
    for step in script["steps"]:
        match step:
            case {"call": "update", "frames": frames}:
                for dt, *offset in frames:
                    yield offset, list(shaker.update(dt))
            case {"call": "play", "preset": name, "handle": handle, "options": options}:
                handles[handle] = shaker.play(name, **options)
            case {"call": "set", "handle": handle, "options": options}:
                handles[handle].set(**options)
            case {"call": "stop", "handle": handle}:
                handles[handle].stop()
            case {"call": "stop_all" | "reset" as name}:
                getattr(shaker, name)()
            case {"call": "listener" | "intensity" as name, "value": value}:
                setattr(shaker, name, value)
            case {"call": "gain", "group": group, "value": value}:
                shaker.gain[group] = value
            case {"call": "active", "value": value}:
                yield [value], [handles.get(step.get("handle"), shaker).active]
            case {"call": "trauma", "preset": name, "value": value}:
                yield [value], [shaker.trauma(name)]
            case {"call": "retune", "preset": name, "like": None}:
                del tuned[name]
            case {"call": "retune", "preset": name, "like": like}:
                tuned[name] = presets[like]
            case _:
                raise ValueError(f"no such step: {step}")
