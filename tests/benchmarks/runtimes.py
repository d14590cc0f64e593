"""Time the exported runtimes. Run by hand; exits with 1 if a target is missed.

python -m tests.benchmarks.runtimes [frames] [live] [follow] [export]

Godot 4 is among them if GODOT4 names its program.
"""

import os
import shutil
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from time import perf_counter, process_time, sleep

from showcase.export.targets import Target
from showcase.shake import Falloff, Layer, Preset, Shaker, load_presets, load_stages
from showcase.shake.kinds import Bob, Curve, Directional, Noise, Random, Rumble, Spring
from tests.export import engines
from tests.export.engines import DRIVERS, Runtime, answers_in, program
from tests.export.games import FOLDERS, NO_WINDOW_IN_LOVE, Browser, copy_game, plain_server, running
from tests.export.scripts import play
from tests.support.exporting import export
from tests.support.files import replace_in, wait_for, write
from tests.support.xvfb import virtual_screen
from tests.ui.feeding import export_by_command, open_the_recording, window_that_feeds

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
SERVERS = {True: " under Vite", False: " under a file server"}
DRAGS, EXPORTS = 12, 50
MOST_TIMES_PYTHON = {Target.godot: 6, Target.godot4: 6}
MOST_ADDED, LONGEST_WAIT = 0.2e-3, 0.5  # seconds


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


def in_player(runtime):
    """The seconds of a frame, and what else the last batch reports."""
    calls = [("new", 0), *(play(index, index, at=AT) for index in range(len(PRESETS)))]
    calls += [("time", FRAMES)] * BATCHES
    calls += [("handle_active", index) for index in range(len(PRESETS))]
    answers, _ = runtime.make(calls)
    assert all(float(active) for (active,) in answers[BATCHES:])
    seconds = statistics.median(float(answer[0]) for answer in answers[:BATCHES])
    return seconds / FRAMES, answers[BATCHES - 1][1:]


def race(target, folder):
    runtime = Runtime(target, folder / target, PRESETS, load_stages())
    rounds = [(*in_player(runtime), in_python()) for _ in range(ROUNDS)]
    ratio = statistics.median(ours / python for ours, _, python in rounds)
    ours, python = (statistics.median(each[i] for each in rounds) * 1e6 for i in (0, 2))
    allocated = sum(int(count) for _, counts, _ in rounds for count in counts)
    note = f", {allocated} bytes allocated" if target == Target.csharp else ""
    print(f"{target:8}{ratio:.2f} of Python's time: {ours:.1f} µs against {python:.1f} µs{note}")
    return ratio < MOST_TIMES_PYTHON.get(target, 1) and not allocated


def added_by_live(target, folder):
    export(target, folder / "fx", load_presets(), load_stages())
    if target == Target.web:
        return added_in_a_browser(folder)
    if target == Target.love:
        shutil.copy(DRIVERS / "cost.lua", folder / "main.lua")
        write(folder / "conf.lua", NO_WINDOW_IN_LOVE)
        command = [program("love"), "."]
    elif target == Target.csharp:
        mono, built = engines.compile_csharp(folder / "fx", DRIVERS / "Cost.cs", define="DEBUG")
        command = [mono, folder / "fx" / built]
    else:
        settings = engines.AS_FROM_THE_EDITOR
        command = engines.godot_command(folder, DRIVERS / "cost.gd", version=4, settings=settings)
    done = engines.run(*command, cwd=folder, env=os.environ | {"SDL_VIDEODRIVER": "dummy"})
    return {"": float(answers_in(done.stdout)[0][0])}


def added_in_a_browser(folder):
    shutil.copy(DRIVERS / "cost.html", folder / "index.html")
    with closing(Browser(folder / "scratch")) as browser, plain_server(folder) as plain:

        def cost(url):
            browser("open", url)
            return browser("cost", 2)

        urls = {SERVERS[True]: browser("vite", folder), SERVERS[False]: plain}
        return {
            server: statistics.median(cost(url) - cost(f"{url}?plain") for _ in range(ROUNDS))
            for server, url in urls.items()
        }


def time_live(target, folder):
    added = added_by_live(target, folder / target)
    for where, seconds in added.items():
        print(f"{target:8}{seconds * 1000:.3f} ms{where}")
    return max(added.values()) < MOST_ADDED


def places_in_the_window(root):
    """Of the Live button and the shot's Size, from a twin of the window."""
    os.environ["ARCADE_HEADLESS"] = "True"
    import pyglet

    pyglet.options.audio = ("silent",)
    import arcade

    from tests.ui.app import App

    with closing(arcade.Window(1280, 720, visible=False)) as window:
        twin = App(window, root.parent / "settings.yaml", "fight", root=root)
        with closing(twin):
            return twin.box("live"), twin.box(("size", "shot"))


def waits_for_a_change(target, home, *, vite):
    """Each includes asking the game, which takes a key press and a frame."""
    copy_game(target, home)
    export_by_command(target, home)
    if target == Target.web:  # with no graphics card, WebGL would take both cores
        replace_in(home / "src/main.js", "  width:", "  type: Phaser.CANVAS,\n  width:")
    with running(target, home, home.with_suffix(".scratch"), fps=60, vite=vite) as game:
        game.shoot()
        download, peak = game.save_log(), game.peak_of_a_shot()
        with virtual_screen() as screen, window_that_feeds(target, home, screen) as window:
            open_the_recording(window, download)
            live, size = places_in_the_window(home / "shakes")
            window.key("space")
            window.click(live.mid_x, live.mid_y)
            for drag in range(DRAGS):
                window.xdotool("mousemove", round(size.mid_x), round(size.mid_y), "mousedown", 1)
                sleep(0.8 + drag / 50)
                before, start = game.peak_of_a_shot(), perf_counter()
                to = round(size.x + size.width * (0.2 + drag % 2 * 0.6))
                window.xdotool("mousemove", to, round(size.mid_y), "mouseup", 1)
                wait_for(lambda before=before: abs(game.peak_of_a_shot() - before) > peak / 100)
                yield perf_counter() - start


def time_following(target, folder):
    worst = 0
    for vite, where in SERVERS.items() if target == Target.web else [(False, "")]:
        waits = list(waits_for_a_change(target, folder / f"{target} {vite}", vite=vite))
        median, worst = statistics.median(waits), max(worst, *waits)
        print(f"{target:8}{median * 1000:.0f} ms, and at worst {max(waits) * 1000:.0f}{where}")
    return worst < LONGEST_WAIT


def time_export(target, folder):
    presets, stages, times = dict(load_presets()), load_stages(), []
    for size in range(1, EXPORTS):
        presets["pistol"] = Preset(layers=[Layer(kind=Spring(), amplitude=size)])
        start = process_time()
        export(target, folder / target, presets, stages, workspace=folder)
        times.append(process_time() - start)
    print(f"{target:8}{statistics.median(times) * 1000:.1f} ms")
    return True


PARTS = {
    "frames": ("A steady frame with eight plays", race, Target),
    "live": ("What following and recording add to an average frame", time_live, FOLDERS),
    "follow": ("From letting go of the mouse until the game has it", time_following, FOLDERS),
    "export": ("Exporting the built-in presets again, with one changed", time_export, Target),
}

if __name__ == "__main__":
    missed = []
    for part in sys.argv[1:] or PARTS:
        title, measure, targets = PARTS[part]
        print(title)
        targets = [each for each in targets if each != Target.godot4 or os.environ.get("GODOT4")]
        with tempfile.TemporaryDirectory() as name:
            missed += [f"{part} in {each}" for each in targets if not measure(each, Path(name))]
    if missed:
        sys.exit("Missed: " + ", ".join(missed))
