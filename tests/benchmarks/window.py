"""What the real window costs, beside a plain Arcade window of sprites in the same run.

    python -m tests.benchmarks.window
    python -m tests.benchmarks.window drags    # only a dragged handle beside a dragged slider

It uses your display, or starts Xvfb if there is none. It hides the window with xdotool.
"""

import operator
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

from tests.support.files import SCENES
from tests.support.xvfb import virtual_screen
from tests.ui.lanes import PRESETS, many_keys, many_layers

FRAMES, TURN, WARM_UP = 720, 30, 30
STARTS = TURNS = 5
HANDLES = [
    ("explosion", "size", ["amplitude"]),
    ("explosion", "duration", ["duration"]),
    ("stomp", "key", ["amplitude"]),
    ("many", "duration", ["duration"]),
    ("dense", "key", ["amplitude"]),
]
FOUR = ["explosion", "explosion_random", "shotgun", "earthquake"]

# Each of these exits as soon as its first frame is on the screen.
EXIT_AFTER_FLIP = """
import os, pyglet
pyglet.options.debug_gl, pyglet.options.audio = False, ("silent",)
import arcade
flip = arcade.Window.flip
arcade.Window.flip = lambda self: (flip(self), self.ctx.finish(), os._exit(0))
"""
PEER_START = (
    EXIT_AFTER_FLIP
    + """
window = arcade.Window(1280, 720, antialiasing=False)
sprites = arcade.SpriteList()
sprites.append(arcade.Sprite(":resources:images/topdown_tanks/tank_blue.png"))
window.on_draw = lambda: (window.clear(), sprites.draw())
arcade.run()
"""
)
# It pauses or hides, is left alone, and then has its scene's file saved again and again.
AT_REST = """
import os, pathlib, statistics, subprocess, sys, threading, time
from showcase.cli import main
from showcase.ui.window import ShowcaseWindow

how, scene, flipped = sys.argv[1], pathlib.Path(sys.argv[2]), threading.Event()
start, flip = ShowcaseWindow.start, ShowcaseWindow.flip

def watch():
    if how == "hidden":  # from outside, as a window manager does; `set_visible` sends no event
        time.sleep(1)
        subprocess.run(["xdotool", "search", "--name", "Shake showcase", "windowunmap"], check=True)
    time.sleep(4)
    used, began = time.process_time(), time.perf_counter()
    time.sleep(10)
    share = (time.process_time() - used) / (time.perf_counter() - began)
    print(f"{how}, it takes {share * 100:.1f} % of a core", flush=True)
    waits, names = [], ["DEPOT 47", "DEPOT 48"]
    for _ in range(10 if how == "paused" else 0):
        flipped.clear()
        began = time.perf_counter()
        scene.write_text(scene.read_text("utf-8").replace(*names, 1), "utf-8")
        flipped.wait()
        waits.append((time.perf_counter() - began) * 1000)
        names.reverse()
        time.sleep(1.53)
    if waits:
        median, worst = statistics.median(waits), max(waits)
        print(f"then a saved world shows after {median:.0f} ms, worst {worst:.0f}", flush=True)
    os._exit(0)

def started(window, launch):
    start(window, launch)
    window.ui.bench.manager.transport.paused = how == "paused"
    threading.Thread(target=watch).start()

ShowcaseWindow.start = started
ShowcaseWindow.flip = lambda window: (flip(window), flipped.set())
main(["--workspace", str(scene.parent.parent)])
"""
OUR_START = EXIT_AFTER_FLIP + "from showcase.cli import main; main([])"


def run_frames(window, frame, indexes):
    """The main thread's milliseconds for each frame, up to the flip."""
    costs = []
    for index in indexes:
        start = time.thread_time()
        frame(index)
        costs.append((time.thread_time() - start) * 1000)
        window.flip()
    return costs


def in_turns(window, ours, peer):
    """Median, 99th percentile, fps, the peer's median, and the median of the turns' ratios."""
    run_frames(window, ours, range(-WARM_UP, 0))
    costs, peers, ratios, seconds = [], [], [], 0.0
    for first in range(0, FRAMES, TURN):
        indexes, began = range(first, first + TURN), time.perf_counter()
        costs += (own := run_frames(window, ours, indexes))
        seconds += time.perf_counter() - began
        peers.append(statistics.median(run_frames(window, peer, indexes)))
        ratios.append(statistics.median(own) / peers[-1])
    costs.sort()
    median, worst = statistics.median(costs), costs[len(costs) * 99 // 100]
    return median, worst, FRAMES / seconds, statistics.median(peers), statistics.median(ratios)


def peer_frame(window):
    import arcade

    sprites = arcade.SpriteList()
    for x in range(32, 1280, 64):
        for y in range(32, 784, 64):
            sprites.append(arcade.Sprite(":resources:images/topdown_tanks/tileGrass1.png", 1, x, y))
    camera = arcade.Camera2D(arcade.LBWH(0, 0, 1280, 720))

    def frame(index):
        camera.position = (640 + index % 7, 360)
        camera.use()
        window.clear()
        sprites.draw()

    return frame


def our_frame(window, drag=None):
    def frame(index):
        if drag:
            window.on_mouse_drag(
                box.x + box.width * (0.2 + index % 120 / 240), height - box.mid_y, 1, 0, 1, 0
            )
        window.on_update(1 / 60)
        window.needs_drawing()
        window.on_draw()

    if drag:
        window.on_draw()
        box, height = window.ui.gui.find(drag).box, window.height
        window.on_mouse_press(box.x + 40, height - box.mid_y, 1, 0)
    return frame


def dragging(window, id):
    """A frame in which the pointer holds that control, and has moved it since the last."""
    window.ui.gui.touch()
    window.on_draw()
    box, height = window.ui.gui.find(id).box, window.height
    window.on_mouse_press(box.mid_x, height - box.mid_y, 1, 0)

    def frame(index):
        way = abs(index % 12 - 6) + 1
        window.on_mouse_drag(box.mid_x - 6 * way, height - box.mid_y - 2 * way, 1, 0, 1, 0)
        window.on_update(1 / 60)
        window.needs_drawing()
        window.on_draw()

    return frame


def compare_drags(window):
    """A handle against a slider of the same layer, with the lanes in view and with the plot."""
    from showcase.ui.session.selection import ScopeView

    ui = window.ui
    print(f"{'':24}handle   × slider   × slider and plot")
    for preset, handle, field in HANDLES:
        window.ui.bench.session.open_scene("explosion")
        ui.bench.comparison.show_presets([preset])
        ui.bench.selection.select_item(1)
        slider = ("layers", 0, *field)
        cases = (
            (("handle", handle), ScopeView.LAYERS),
            (slider, ScopeView.LAYERS),
            (slider, ScopeView.PRESET),
        )
        costs = [[] for _ in cases]
        for _ in range(TURNS):
            for (id, view), medians in zip(cases, costs, strict=True):
                ui.bench.selection.select_scope_view(view)
                ui.bench.manager.restart()
                window.on_draw()
                turn = run_frames(window, dragging(window, id), range(-WARM_UP, 36))
                medians.append(statistics.median(turn[WARM_UP:]))
                assert ui.bench.selection.draft.dirty
                window.on_mouse_release(0, 0, 1, 0)
                ui.bench.revert()
        ours, *peers = costs
        ratios = [statistics.median(map(operator.truediv, ours, peer)) for peer in peers]
        name, median = f"{preset}, {handle}", statistics.median(ours)
        print(f"{name:22}{median:5.1f} ms{ratios[0]:11.2f}{ratios[1]:20.2f}", flush=True)


def time_to_show(window, path, old, new):
    """From a save until the frame that has it is on the screen."""
    waits, frame = [], our_frame(window)
    for _ in range(10):
        catalog, began = window.ui.bench.session.catalog, time.perf_counter()
        path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
        while window.ui.bench.session.catalog is catalog:
            frame(0)
            window.flip()
        waits.append((time.perf_counter() - began) * 1000)
        old, new = new, old
        time.sleep(0.1)
    return f"{statistics.median(waits):.0f} ms, worst {max(waits):.0f} ms"


def long_fight():
    """A recording at its limit: 4,000 cues of 30 presets."""
    presets = "".join(f"  p{n}: {{kind: spring, amplitude: {n + 1}}}\n" for n in range(30))
    cues = "".join(
        f"  - {{time: {n * 0.03:.2f}, play: p{n * n % 59 % 30 if n > 29 else n}}}\n"
        for n in range(4000)
    )
    return f"recorded: {{}}\npreset: p0\nloop: 121\npresets:\n{presets}timeline:\n{cues}"


def measure(folder, only_drags):
    from showcase.scene.workspace.starter import make_workspace
    from showcase.scene.workspace.workspace import Workspace
    from showcase.ui.session.session import Launch
    from showcase.ui.window import ShowcaseWindow

    make_workspace(folder)
    (folder / "config/presets/lanes.yaml").write_text(
        PRESETS + many_layers() + many_keys(), "utf-8"
    )
    (folder / "scenes/fight.yaml").write_text(long_fight(), "utf-8")
    workspace = Workspace(folder)
    window = ShowcaseWindow(workspace.catalog.config.window)
    window.start(Launch(workspace, "explosion", intensity=1))
    window.set_vsync(False)
    assert window.size == (1280, 720), "the screen is too small"
    print(window.ctx.info.RENDERER)
    if not only_drags:
        time_scenes(window, folder)
    compare_drags(window)
    window.close()


def time_scenes(window, folder):
    scenes, peers = SCENES, peer_frame(window)
    print(f"{'':44}median    99 %    fps     peer   × peer")

    def report(name, frame):
        median, worst, fps, peer, ratio = in_turns(window, frame, peers)
        figures = f"{median:5.1f} ms{worst:5.1f} ms{fps:7.0f}{peer:6.2f} ms{ratio:9.1f}"
        print(f"{name:42}{figures}", flush=True)

    for scene in scenes:
        window.ui.bench.session.open_scene(scene)
        report(scene, our_frame(window))
    window.ui.bench.session.open_scene("fight")
    while not window.ui.bench.mixing.rows or window.ui.bench.instruments.worker.is_busy:
        run_frames(window, our_frame(window), range(1))
    report("fight, with its 30 rows", our_frame(window))
    row = ("size", window.ui.bench.selection.name)
    report("fight, dragging a row's Size", our_frame(window, drag=row))
    window.on_mouse_release(0, 0, 1, 0)
    window.ui.bench.revert()
    for scene in scenes:
        window.ui.bench.session.open_scene(scene)
        window.ui.bench.comparison.show_presets([window.ui.bench.manager.scene.preset, *FOUR[1:]])
        report(f"{scene}, four panes, dragging", our_frame(window, drag=("size",)))
        assert window.ui.bench.selection.draft.dirty
        window.on_mouse_release(0, 0, 1, 0)
        window.ui.bench.revert()

    window.ui.bench.session.open_scene("explosion")
    window.ui.bench.comparison.set_count(1)
    presets, scene = folder / "config/presets/impacts.yaml", folder / "scenes/explosion.yaml"
    print("a saved preset shows after", time_to_show(window, presets, "far: 1200", "far: 1300"))
    print("a saved world shows after", time_to_show(window, scene, "DEPOT 47", "DEPOT 48"))


def time_starts(environment):
    seconds = {PEER_START: [], OUR_START: []}
    for _ in range(STARTS + 1):
        for program, times in seconds.items():
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", program], env=environment, check=True)
            times.append(time.perf_counter() - began)
    peer, ours = (statistics.median(times[1:]) for times in seconds.values())
    print(f"first frame after {ours:.2f} s; peer {peer:.2f} s; ratio {ours / peer:.2f}")


def main():
    only_drags = sys.argv[-1] == "drags"
    if len(sys.argv) > 1 + only_drags:
        measure(Path(sys.argv[1]), only_drags)
        return
    needs_screen = sys.platform == "linux" and "DISPLAY" not in os.environ
    screen = virtual_screen() if needs_screen else nullcontext(dict(os.environ))
    with screen as environment, tempfile.TemporaryDirectory() as folder:
        environment["XDG_CONFIG_HOME"] = folder
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        subprocess.run(
            [sys.executable, "-m", "tests.benchmarks.window", folder, *sys.argv[1:]],
            env=environment,
            check=True,
        )
        if not only_drags:
            for how in ("paused", "hidden"):
                scene = Path(folder, "scenes/explosion.yaml")
                subprocess.run(
                    [sys.executable, "-c", AT_REST, how, scene], env=environment, check=True
                )
            time_starts(environment)


if __name__ == "__main__":
    main()
