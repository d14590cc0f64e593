"""Time the library against Arcade's ScreenShake2D. Run by hand; exits with 1 if a target is missed.

python tests/benchmarks/library.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from time import perf_counter, sleep

from showcase.shake import (
    CameraShaker,
    Layer,
    Preset,
    Shaker,
    SpriteListShaker,
    SpriteShaker,
    load_presets,
)
from showcase.shake.kinds import Directional, Noise
from showcase.yamlio.atomic import write_atomically

LIVE = (0, 1, 8, 100)
TARGETS = (1.15, 1.15, 1.15, 0.8)
# Of the view. At any but 720 the presets' pixels have to be scaled.
HEIGHT = 1080
KINDS = {
    "directional, wobble 0": Directional(frequency=15, wobble=0),
    "directional": Directional(frequency=15),
    "noise": Noise(frequency=15),
}
ROUNDS, FRAMES, DT = 300, 10, 1 / 60
DURATION = 2 * ROUNDS * FRAMES * DT  # both sides stay in their fade throughout
PLAY_TARGET, FIRST_PLAY_TARGET, SHAKER_TARGET, START_TARGET = 50e-6, 1e-3, 1e-4, 0.5

FRESH_PROCESS = """
import sys
from contextlib import ExitStack
from time import perf_counter
start = perf_counter()
from showcase.shake import Shaker, load_presets
presets = load_presets()
loaded = perf_counter()
shaker = Shaker(presets)
made = perf_counter()
shaker.play(sys.argv[1], at=(-100, 0))
print(loaded - start, perf_counter() - made)
"""


def seconds_each(work, times):
    start = perf_counter()
    for _ in range(times):
        work()
    return (perf_counter() - start) / times


def our_frame(camera, kind, live, roll=0, recording=False, **options):
    layer = Layer(kind=kind, roll=roll, attack=0.1, duration=DURATION, fade="quad_in_out")
    shaker = CameraShaker(camera, {"hit": Preset(layers=[layer], max_plays=1000)}, **options)
    recorder = recording and shaker.record()
    handles = [shaker.play("hit") for _ in range(live)]

    def frame(_held=recorder):
        shaker.update(DT)
        with shaker.activate():
            pass

    return frame, lambda: sum(handle.active for handle in handles)


def their_frame(camera, live):
    from arcade.camera.grips import ScreenShake2D

    shakes = [
        ScreenShake2D(
            camera.view_data, max_amplitude=10, acceleration_duration=0.1, falloff_time=DURATION
        )
        for _ in range(max(live, 1))
    ]
    for shake in shakes[:live]:
        shake.start()

    def frame():
        for shake in shakes:
            shake.update(DT)
            shake.update_camera()
        with camera.activate():
            pass
        for shake in shakes:
            shake.readjust_camera()

    return frame, lambda: sum(shake.shaking for shake in shakes)


def race(make_camera, kind, live, **options):
    """Our time over theirs, and our µs a frame."""
    ours, our_live = our_frame(make_camera(), kind, live, **options)
    theirs, their_live = their_frame(make_camera(), live)
    pairs = [(seconds_each(ours, FRAMES), seconds_each(theirs, FRAMES)) for _ in range(ROUNDS)]
    assert our_live() == their_live() == live
    return statistics.median(a / b for a, b in pairs), statistics.median(a for a, _ in pairs) * 1e6


def compare_frames():
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "True"
    import arcade

    arcade.Window(HEIGHT * 16 // 9, HEIGHT, visible=False, antialiasing=False)
    print("A whole frame: our time / ScreenShake2D's (target), then our µs")
    print(f"{'live shakes':24}" + "".join(f"{live:<22}" for live in LIVE))
    for name, kind in KINDS.items():
        cells, is_main_row = [], kind.model_dump().get("wobble") == 0  # which is the same job
        for live, target in zip(LIVE, TARGETS if is_main_row else [1.25] * 4, strict=True):
            ratio, micros = race(arcade.Camera2D, kind, live)
            cells.append(f"{ratio:.2f} ({target:.2f}) {micros:.0f}".ljust(22))
            yield f"{name} with {live} live", ratio <= target
        print(f"{name:24}" + "".join(cells))
    extras = {"roll": 1, "bounds": (0, 4000, 0, 4000)}
    ratio, micros = race(arcade.Camera2D, Noise(frequency=15), 1, **extras)
    print(f"one noise with roll and bounds: {ratio:.2f}, {micros:.0f} µs")


def compare_recording():
    import arcade

    (plain, _), (recorded, _) = (
        our_frame(arcade.Camera2D(), Noise(frequency=15), 8, recording=on) for on in (False, True)
    )
    pairs = [(seconds_each(recorded, FRAMES), seconds_each(plain, FRAMES)) for _ in range(ROUNDS)]
    ratio = sum(sorted(a for a, _ in pairs)[:-10]) / sum(sorted(b for _, b in pairs)[:-10])
    print(f"a whole frame with 8 shakes, recorded / not recorded: {ratio:.2f}")
    yield "recording", ratio <= 1.1


def time_live():
    """From the window's way of writing a file until a game's mapping has the change."""
    with tempfile.TemporaryDirectory() as folder:
        path, waits = Path(folder, "presets.yaml"), []
        path.write_text("presets: {hit: {kind: bob, amplitude: 0}}\n")
        with load_presets(path, built_in=True, watch=True) as presets:
            for size in range(1, 21):
                sleep(0.2)
                write_atomically(path, b"presets: {hit: {kind: bob, amplitude: %d}}\n" % size)
                start = perf_counter()
                while presets["hit"].layers[0].amplitude != size:
                    sleep(0.001)
                waits.append((perf_counter() - start) * 1e3)
    print(
        f"a write reaches the game in {statistics.median(waits):.0f} ms, at worst {max(waits):.0f}"
    )
    yield "Live", max(waits) < 100


def compare_crowds():
    import arcade

    presets = {"hit": Preset(layers=[Layer(kind=Noise(), duration=DURATION)])}
    sprites = arcade.SpriteList()
    sprites.extend(arcade.SpriteSolidColor(8, 8, x, 0) for x in range(1000))
    together, apart = SpriteListShaker(presets), [SpriteShaker(each, presets) for each in sprites]
    for sprite, shaker in list(zip(sprites, apart, strict=True))[::10]:
        together.play(sprite, "hit")
        shaker.play("hit")

    def frame_of(shakers):
        def frame():
            with ExitStack() as blocks:
                for shaker in shakers:
                    shaker.update(DT)
                    blocks.enter_context(shaker.activate())

        return frame

    ours, theirs = frame_of([together]), frame_of(apart)
    pairs = [(seconds_each(ours, 3), seconds_each(theirs, 3)) for _ in range(60)]
    ratio = statistics.median(a / b for a, b in pairs)
    millis = statistics.median(a for a, _ in pairs) * 1e3
    print(f"100 of 1,000 sprites: {ratio:.2f} of what 1,000 SpriteShakers take, {millis:.1f} ms")
    yield "the crowd", ratio <= 1 / 3


def compare_objects():
    layer = Layer(kind=Noise(frequency=15), attack=0.1, duration=DURATION)
    presets, things = {"hit": Preset(layers=[layer], max_plays=100)}, [object() for _ in range(100)]
    on_objects, on_view = Shaker(presets), Shaker(presets)
    for thing in things:
        on_objects.play("hit", on=thing)
        on_view.play("hit")
    frames = [lambda each=each: each.update(DT) for each in (on_objects, on_view)]
    pairs = [[seconds_each(each, FRAMES) for each in frames] for _ in range(ROUNDS)]
    ratio = statistics.median(a / b for a, b in pairs)
    asking = statistics.median(
        seconds_each(lambda: on_objects.offset_on(things[0]), 50) for _ in range(50)
    )
    print(f"update() with 100 objects / with 100 plays on the view: {ratio:.2f}")
    print(f"offset_on() of one that is shaking: {asking * 1e6:.1f} µs")
    yield "objects", ratio <= 1.3


def time_plays():
    presets = load_presets()
    shaker, medians = Shaker(presets), {name: [] for name in presets}
    for _ in range(10):
        for name in presets:
            times = []
            for _ in range(20):
                start = perf_counter()
                shaker.play(name, at=(-100, 0))
                times.append(perf_counter() - start)
                shaker.update(DT)
            medians[name].append(statistics.median(times))
            shaker.reset()
    costs = {name: min(each) for name, each in medians.items()}
    report("play(), one a frame", costs)
    yield "play()", max(costs.values()) < PLAY_TARGET


def time_shakers():
    Shaker()
    cost = statistics.median(seconds_each(Shaker, 20) for _ in range(50))
    print(f"a second bare Shaker(): {cost * 1e6:.0f} µs")
    yield "a second Shaker()", cost < SHAKER_TARGET


def time_updates():
    for label, live in (("idle", 0), ("with one sustained play", 1)):
        shaker = Shaker({"hum": Preset(layers=[Layer(kind=Noise())])})
        for _ in range(live):
            shaker.play("hum")
        cost = statistics.median(
            seconds_each(lambda shaker=shaker: shaker.update(DT), 50) for _ in range(100)
        )
        print(f"update() through the built-in stages, {label}: {cost * 1e6:.1f} µs")


def time_fresh_processes():
    with tempfile.TemporaryDirectory() as cache:
        env = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}

        def run(name):
            command = [sys.executable, "-c", FRESH_PROCESS, name]
            return [float(x) for x in subprocess.check_output(command, env=env).split()]

        presets = load_presets()
        run(next(iter(presets)))  # caches the bytecode
        # One preset for each mix of kinds.
        names = {tuple(type(x.kind) for x in p.layers): name for name, p in presets.items()}
        runs = {name: [run(name) for _ in range(5)] for name in names.values()}
    first = {name: min(play for _, play in each) for name, each in runs.items()}
    start = statistics.median(start for each in runs.values() for start, _ in each)
    report("the first play() of a process", first)
    print(f"import and load_presets(): {start:.2f} s")
    yield "the first play()", max(first.values()) < FIRST_PLAY_TARGET
    yield "import and load_presets()", start < START_TARGET


def report(title, costs):
    slowest = max(costs, key=costs.get)
    median, most = statistics.median(costs.values()) * 1e6, costs[slowest] * 1e6
    print(f"{title}: {median:.0f} µs for the median preset, {most:.0f} µs for {slowest}")


if __name__ == "__main__":
    results = [
        *compare_frames(),
        *compare_recording(),
        *compare_crowds(),
        *compare_objects(),
        *time_live(),
        *time_plays(),
        *time_shakers(),
        *time_fresh_processes(),
    ]
    time_updates()
    if missed := [name for name, met in results if not met]:
        sys.exit("Missed: " + "; ".join(missed))
