"""Seeded random keys, clicks, resizes and saves in the real window.

    python -m tests.ui.soak SECONDS [SEED]

The program must not crash, damage a file, or leak. Leaks are judged at checkpoints, each after the
same tour of all scenes, so that a larger window or a fuller cache does not count as one.
"""

import random
import re
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from showcase.scene.workspace.starter import make_workspace
from showcase.scene.workspace.workspace import Workspace
from showcase.yamlio.problems import errors_in
from tests.support.files import SCENES, wait_for
from tests.support.xdo import real_window
from tests.support.xvfb import virtual_screen

# The shipped program, but that it cannot be quit, and that it reports when a file asks it to.
PROBED = """
import ctypes, gc, pathlib, sys, threading
from showcase.cli import main
from showcase.ui.ui import Ui
from showcase.ui.window import ShowcaseWindow

update, asked = ShowcaseWindow.on_update, pathlib.Path("asked")

def on_update(window, dt):
    update(window, dt)
    if asked.exists():
        window.ui.close()
        if window._export:
            return
        for scene in window.model.catalog.scenes:
            window.model.open_scene(scene)
            window.on_draw()
        gc.collect()
        window.ctx.gc()
        ctypes.CDLL(None).malloc_trim(0)  # what is free but not yet given back is no leak
        sorts = "texture", "framebuffer", "buffer", "program", "vertex_array"
        objects = sum(made - freed for made, freed in (getattr(window.ctx.stats, s) for s in sorts))
        pages = int(pathlib.Path("/proc/self/statm").read_text().split()[1])
        use = pages // 256, sys.getallocatedblocks(), objects, threading.active_count()
        asked.write_text(" ".join(map(str, use)))
        asked.replace("answer")

ShowcaseWindow.on_update, Ui.quit = on_update, lambda ui: None
main([])
"""
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789",
    *["Tab", "Return", "Escape", "Left", "Right", "ctrl+s"] * 4,
    *["Up", "Down", "Prior", "Next", "Home", "End", "space", "BackSpace", "Delete", "shift+Tab"],
    *["minus", "equal", "comma", "period", "colon", "bracketleft", "bracketright", "F1", "F12"],
    *["shift+F12", *(f"ctrl+{letter}" for letter in "acdnvxyz")],
]
BREAKS = [b"\n\tbroken: [\n", b"\npresets: 1\npresets: 2\n", b"\nnonsense: .nan\n", b"\n\x00\x01\n"]
CHECKPOINT_EVERY = 60  # seconds


class Use(NamedTuple):
    megabytes: int
    python_blocks: int
    gl_objects: int
    threads: int


class Monkey:
    def __init__(self, window, root, seed):
        self.window, self.dice, self.size = window, random.Random(seed), (1280, 720)
        self.files = sorted([*root.glob("config/**/*.yaml"), *root.glob("scenes/*.yaml")])

    def act(self):
        acts = [self.key, self.hold, self.click, self.drag, self.scroll, self.resize, self.save]
        self.dice.choices(acts, [40, 4, 25, 12, 6, 2, 6])[0]()

    def point(self):
        return [self.dice.randrange(side) for side in self.size]

    def key(self):
        self.window.key(self.dice.choice(KEYS))

    def hold(self):
        key = self.dice.choice([*"wasdeb", "shift"])
        self.window.xdotool("keydown", key, "sleep", self.dice.uniform(0, 0.3), "keyup", key)

    def click(self):
        self.window.click(*self.point())

    def drag(self):
        self.window.drag(*self.point(), *self.point())

    def scroll(self):
        self.window.xdotool("mousemove", *self.point(), "click", self.dice.choice([4, 5]))

    def resize(self):
        self.size = self.dice.randint(500, 1920), self.dice.randint(300, 1080)
        self.window.xdotool("windowsize", self.window.id, *self.size)

    def save(self):
        path = self.dice.choice(self.files)
        text = mended(path)
        if self.dice.random() < 0.3:
            text += self.dice.choice(BREAKS)
        else:
            value = b"%d" % self.dice.randint(4, 40)
            text = re.sub(rb"(amplitude: |pixels: |size: )\d+\b", rb"\g<1>" + value, text, count=1)
        if self.dice.random() < 0.5:
            path.write_bytes(text)
        else:
            path.with_suffix(".swp").write_bytes(text)
            path.with_suffix(".swp").replace(path)


def mended(path):
    text = path.read_bytes()
    for each in BREAKS:
        text = text.replace(each, b"")
    return text


def checkpoint(window, root):
    window.xdotool("windowsize", window.id, 1280, 720)
    (root / "asked").touch()
    wait_for(lambda: window.process.poll() is not None or (root / "answer").exists(), "an answer")
    assert window.process.poll() is None, "it has crashed"
    use = Use(*map(int, (root / "answer").read_text().split()))
    (root / "answer").unlink()
    return use


def soak(environment, root, seconds, seed):
    make_workspace(root)
    presets = Workspace(root).catalog.of_workspace.keys()
    with real_window(["-c", PROBED], environment, root) as window:
        monkey, uses, acts = Monkey(window, root, seed), [checkpoint(window, root)], 0
        for _ in range(max(round(seconds / CHECKPOINT_EVERY), 1)):
            end = time.monotonic() + min(seconds, CHECKPOINT_EVERY)
            while time.monotonic() < end:
                assert window.process.poll() is None, "it has crashed"
                monkey.act()
                acts += 1
                time.sleep(0.02)
            uses.append(checkpoint(window, root))
            print(f"after {acts} acts: {uses[-1]}", flush=True)

    assert "Traceback" not in (root / "log").read_text()
    for path in monkey.files:
        path.write_bytes(mended(path))
        assert path.read_text("utf-8").startswith("# yaml-language-server")
    catalog = Workspace(root).catalog
    assert not errors_in(catalog.problems), catalog.problems
    assert catalog.of_workspace.keys() >= presets
    assert sorted(catalog.scenes) == SCENES

    first, halfway, last = uses[0], uses[(len(uses) - 1) // 2], uses[-1]
    assert last.gl_objects <= first.gl_objects, uses
    assert last.threads <= first.threads + 1, uses  # one may be waiting for the editor
    # Caches fill at first, so a short run can show only a gross leak.
    assert last.megabytes - halfway.megabytes < (150 if halfway is first else 30), uses


if __name__ == "__main__":
    seconds, seed, *_ = [*map(int, sys.argv[1:]), 0]
    with virtual_screen() as environment, tempfile.TemporaryDirectory() as folder:
        soak(environment, Path(folder), seconds, seed)
    print("No crash, no damaged file and no leak.")
