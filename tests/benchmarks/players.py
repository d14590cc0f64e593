"""Time each player against Python. Run by hand; exits with 1 if a target is missed.

python -m tests.benchmarks.players

Godot 4 is among them if GODOT4 names its program.
"""

import os
import statistics
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from showcase.export.targets import Target
from showcase.shake import Falloff, Layer, Preset, Shaker, load_stages
from showcase.shake.kinds import Bob, Curve, Directional, Noise, Random, Rumble, Spring
from tests.export.engines import Player
from tests.export.scripts import play

KINDS = [
    Directional(), Noise(), Noise(octaves=3), Rumble(), Random(), Spring(damping=0), Bob(),
    Curve(loop=True),
]  # fmt: skip
# They are in their fade throughout.
PRESETS = {
    str(index): Preset(
        layers=[Layer(kind=kind, roll=1, duration=3600, fade="quad_in")], falloff=Falloff()
    )
    for index, kind in enumerate(KINDS)
}
ROUNDS, BATCHES, FRAMES = 7, 9, 2000
AT = (-300, 40)


def in_python():
    shaker, times = Shaker(PRESETS, stages=load_stages()), []
    for name in PRESETS:
        shaker.play(name, at=AT)
    for _ in range(BATCHES):
        start = perf_counter()
        for _ in range(FRAMES):
            shaker.update(1 / 60)
        times.append(perf_counter() - start)
    return statistics.median(times) / FRAMES


def in_player(player):
    """The seconds of a frame, and what else the last batch reports."""
    calls = [("new", 0), *(play(index, index, at=AT) for index in range(len(PRESETS)))]
    calls += [("time", FRAMES)] * BATCHES
    calls += [("handle_active", index) for index in range(len(PRESETS))]
    answers, _ = player.make(calls)
    assert all(float(active) for (active,) in answers[BATCHES:])
    seconds = statistics.median(float(answer[0]) for answer in answers[:BATCHES])
    return seconds / FRAMES, answers[BATCHES - 1][1:]


def race(target, folder):
    player = Player(target, folder / target, PRESETS, load_stages())
    rounds = [(*in_player(player), in_python()) for _ in range(ROUNDS)]
    ratio = statistics.median(ours / python for ours, _, python in rounds)
    ours, python = (statistics.median(each[i] for each in rounds) * 1e6 for i in (0, 2))
    allocated = sum(int(count) for _, counts, _ in rounds for count in counts)
    note = f", {allocated} bytes allocated" if target == Target.csharp else ""
    print(f"{target:8}{ratio:.2f} of Python's time: {ours:.1f} µs against {python:.1f} µs{note}")
    return (ratio < 1 or target in (Target.godot, Target.godot4)) and not allocated


if __name__ == "__main__":
    print("A steady frame with eight plays")
    targets = [each for each in Target if each != Target.godot4 or os.environ.get("GODOT4")]
    with tempfile.TemporaryDirectory() as name:
        missed = [target for target in targets if not race(target, Path(name))]
    if missed:
        sys.exit("Missed: " + ", ".join(missed))
