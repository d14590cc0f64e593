"""Seeded random keys, clicks, gestures, resizes and saves in the real window.

    python -m tests.ui.soak SECONDS [SEED]

The program must not crash, damage a file, leak, or show a kept area that is out of date. Presets
are changed, renamed and deleted from outside, also during drags, open menus and Live, and no such
edit may be lost. It is killed halfway and at the end, and must then offer its unsaved work back.
 Leaks are judged at checkpoints, each after the same tour of all
scenes, so that a larger window or a fuller cache does not count as one.
"""

import json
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
from tests.support.files import ROOT, SCENES, wait_for
from tests.support.xdo import real_window
from tests.support.xvfb import virtual_screen
from tests.ui.outsider import Outsider

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789",
    *["Tab", "Return", "Escape", "Left", "Right", "ctrl+s"] * 4,
    *["Up", "Down", "Prior", "Next", "Home", "End", "space", "BackSpace", "Delete", "shift+Tab"],
    *["minus", "equal", "comma", "period", "colon", "bracketleft", "bracketright", "F1", "F12"],
    *["shift+F12", "shift+l", "F3", "F11", *(f"ctrl+{letter}" for letter in "acdflnvxyz")],
]
BREAKS = [b"\n\tbroken: [\n", b"\npresets: 1\npresets: 2\n", b"\nnonsense: .nan\n", b"\n\x00\x01\n"]
CHECKPOINT_EVERY = 60  # seconds


class Use(NamedTuple):
    megabytes: int
    python_blocks: int
    gl_objects: int
    threads: int


class Monkey:
    def __init__(self, window, root, outsider, seed):
        self.window, self.dice, self.size = window, random.Random(seed), (1280, 720)
        self.files, self.outsider = yaml_in(root), outsider

    def act(self):
        acts = {
            self.key: 40, self.hold: 4, self.click: 22, self.drag: 10, self.scroll: 6,
            self.resize: 2, self.save: 6, self.shape: 16, self.live: 2, self.rename: 1,
            self.delete: 0.7, self.interrupt: 8,
        }  # fmt: skip
        self.dice.choices(list(acts), acts.values())[0]()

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

    def shape(self):
        """In the lanes: a drag, a stroke, one that is cancelled, or another sort of click."""
        (width, height), dice = self.size, self.dice
        x, y = round(width * dice.uniform(0.2, 0.75)), height - dice.randint(50, 260)
        moves = [("mousemove_relative", "--", dice.randint(-30, 60), dice.randint(-25, 25))] * 3
        drag = ["mousedown", 1, *(word for move in moves for word in move)]
        rest = dice.choice(
            [
                [*drag, "mouseup", 1],
                [*drag, "sleep", 0.25, *moves[0], "mouseup", 1],
                [*drag, "key", "Escape", "mouseup", 1],
                ["click", "--repeat", 2, "--delay", 20, 1],
                ["click", 3],
            ]
        )
        self.window.xdotool("mousemove", x, y, *rest)

    def interrupt(self):
        """An edit from outside, in the middle of a drag or while a menu or a dialog is open."""
        (width, height), dice, window = self.size, self.dice, self.window
        in_lanes = round(width * dice.uniform(0.3, 0.7)), height - dice.randint(80, 200)
        in_panel = width - dice.randint(40, 250), dice.randint(130, max(height - 140, 130))
        nudge = ["mousemove_relative", "--", dice.randint(-40, 40), dice.randint(-10, 10)]
        begin, end = dice.choice(
            [
                (["mousemove", *in_lanes, "mousedown", 1, *nudge], [*nudge, "mouseup", 1]),
                (["mousemove", *in_panel, "mousedown", 1, *nudge], [*nudge, "mouseup", 1]),
                (["mousemove", *in_lanes, "click", 3, "key", "Down"], ["key", "Return"]),
                (["mousemove", *in_panel, "click", 1], ["key", "Down", "Return"]),
                (["key", "ctrl+r", "q"], ["key", "Return"]),
            ]
        )
        window.key("Escape", "F3")
        window.xdotool(*begin, "sleep", dice.uniform(0, 0.3))
        self.outsider.edit(dice)
        window.xdotool("sleep", dice.uniform(0, 0.3), *end)

    def live(self):
        self.window.key("Escape", "ctrl+l")

    def rename(self):
        self.window.key("Escape", "ctrl+r", *self.dice.sample("qwxyz", 3), "Return")
        self.window.key(*["ctrl+z"] * self.dice.randint(0, 2), "Escape")

    def delete(self):
        self.window.key("Escape", "ctrl+Delete", "Return", self.dice.choice(["ctrl+z", "Down"]))

    def resize(self):
        self.size = self.dice.randint(500, 1920), self.dice.randint(300, 1080)
        self.window.resize(*self.size)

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


def yaml_in(root):
    return sorted([*root.glob("config/**/*.yaml"), *root.glob("scenes/*.yaml")])


def mended(path):
    text = path.read_bytes()
    for each in BREAKS:
        text = text.replace(each, b"")
    return text


def ask(window, root, question):
    (root / "asking").write_text(question)
    (root / "asking").replace(root / "asked")
    wait_for(lambda: window.process.poll() is not None or (root / "answer").exists(), "an answer")
    assert window.process.poll() is None, "it has crashed"
    answer = json.loads((root / "answer").read_text())
    (root / "answer").unlink()
    return answer


def checkpoint(window, root):
    ask(window, root, "use")  # which leaves full screen
    window.resize(1280, 720)
    return Use(*ask(window, root, "use"))


def run_wild(window, root, outsider, seconds, seed):
    monkey, uses, acts = Monkey(window, root, outsider, seed), [checkpoint(window, root)], 0
    for _ in range(max(round(seconds / CHECKPOINT_EVERY), 1)):
        end = time.monotonic() + min(seconds, CHECKPOINT_EVERY)
        while time.monotonic() < end:
            assert window.process.poll() is None, "it has crashed"
            monkey.act()
            acts += 1
            time.sleep(0.02)
        uses.append(checkpoint(window, root))
        monkey.size = (1280, 720)
        print(f"after {acts} acts: {uses[-1]}", flush=True)

    first, halfway, last = uses[0], uses[(len(uses) - 1) // 2], uses[-1]
    assert last.gl_objects <= first.gl_objects, uses
    assert last.threads <= first.threads + 1, uses  # one may be waiting for the editor
    # Caches fill at first, so a short run can show only a gross leak.
    assert last.megabytes - halfway.megabytes < (150 if halfway is first else 30), uses


def soak(environment, root, seconds, seed):
    make_workspace(root)
    files, unsaved, outsider = yaml_in(root), None, Outsider(root)
    presets = set(Workspace(root).catalog.of_workspace)
    for life in range(3):
        with real_window(
            ["-m", "tests.ui.probed"], environment | {"PYTHONPATH": str(ROOT)}, root
        ) as window:  # its end is a kill
            if unsaved:
                question = ask(window, root, "question")
                assert question == "Restore your unsaved tuning?", (question, unsaved)
                window.key("Return")
                wait_for(lambda work=unsaved: ask(window, root, "unsaved") == work, "the work")
            if life < 2:
                run_wild(window, root, outsider, seconds / 2, seed * 2 + life)
                unsaved = ask(window, root, "tune")
        assert "Traceback" not in (log := (root / "log").read_text()), log[-3000:]
        for path in yaml_in(root):  # the window may have made one
            path.write_bytes(mended(path))
        for path in files:
            assert path.read_text("utf-8").startswith("# yaml-language-server")

    # A scene may name a preset that was deleted, and only what was renamed or deleted may be gone.
    catalog, filed = Workspace(root).catalog, root / "filed"
    gone = re.findall(r"(?m)^\w+ (\S+)", filed.read_text()) if filed.exists() else []
    print(f"{len(gone)} presets were renamed or deleted in the window")
    print(f"{outsider.edits} edits came from outside, and {outsider.check()} of them must remain")
    gone += outsider.gone
    errors = [
        p for p in errors_in(catalog.problems) if not any(f"'{n}'" in p.message for n in gone)
    ]
    assert not errors, errors
    assert catalog.of_workspace.keys() >= presets - set(gone)
    assert sorted(catalog.scenes) == SCENES


if __name__ == "__main__":
    seconds, seed, *_ = [*map(int, sys.argv[1:]), 0]
    with virtual_screen() as environment, tempfile.TemporaryDirectory() as folder:
        soak(environment, Path(folder), seconds, seed)
    print("No crash, no damaged file, no leak and no lost work.")
