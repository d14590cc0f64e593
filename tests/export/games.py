"""The example games and one in plain C#, each running in a process of its own."""

import json
import os
import shutil
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from showcase.export.targets import Target
from tests.export.engines import (
    AS_FROM_THE_EDITOR,
    DRIVERS,
    NODE_MODULES,
    compile_csharp,
    environment_in,
    godot4,
    list_classes_for_godot4,
    node_package,
    program,
)
from tests.support.files import ROOT, replace_in, wait_for, write
from tests.support.xdo import RealWindow
from tests.support.xvfb import virtual_screen

EXAMPLES = ROOT / "docs" / "examples"
FOLDERS = {
    Target.godot4: "shake_player",
    Target.love: "shake_player",
    Target.web: "src/shake-player",
    Target.csharp: "ShakePlayer",
}
NO_WINDOW_IN_LOVE = "function love.conf(t) t.window, t.modules.audio = nil, false end"
FIRST_DRONE = (900, 270)  # it comes from this side
_IN_PHASER = """import("./src/main.js")
    .then((main) => main.game.scene.getScene("fight")).then((scene) => {})"""
_PEAK_OF_A_SHOT = """(scene.shake.reset(), scene.shake.play("shot"),
    Math.max(...Array.from({ length: 20 }, () => Math.abs(scene.shake.update(0.005).x))))"""


def copy_game(target, home):
    """Without whatever somebody has made by trying it. C# has only the workspace."""
    example = {Target.web: "phaser", Target.csharp: "love/shakes"}.get(target, target)
    made = ["shake?player", "scenes", "node_modules", ".*"]
    into = home / "shakes" if target == Target.csharp else home
    shutil.copytree(EXAMPLES / example, into, ignore=shutil.ignore_patterns(*made))


class Process:
    """What it prints goes to a file, and its answers are the lines that start with `=`."""

    def __init__(self, command, cwd, scratch, env=os.environ):
        self._output = write(scratch / "output", "")
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [str(word) for word in command], cwd=cwd, env=environment_in(scratch, env),
                stdin=subprocess.PIPE, stdout=output, stderr=output, text=True,
            )  # fmt: skip

    @property
    def said(self):
        return self._output.read_text("utf-8", "replace")

    def tell(self, line):
        print(line, file=self.process.stdin, flush=True)

    def answer_to(self, asking):
        def answers():
            assert self.process.poll() is None, self.said[-3000:]
            return [line[1:] for line in self.said.split("\n")[:-1] if line.startswith("=")]

        count = len(answers())
        asking()
        return json.loads(wait_for(lambda: answers()[count:], "an answer")[0])

    def close(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()


class Browser(Process):
    """Its calls are those of remote.mjs."""

    def __init__(self, scratch):
        node_package("vite"), node_package("playwright-core")
        tools = NODE_MODULES, program("chromium-headless-shell")
        super().__init__([program("node"), DRIVERS / "remote.mjs", *tools], scratch, scratch)

    def __call__(self, *call):
        return self.answer_to(lambda: self.tell(json.dumps(call, default=str)))

    def close(self):
        self.process.stdin.close()  # at which it closes its browser
        self.process.wait(30)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *words):
        pass


@contextmanager
def plain_server(folder):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    with server:
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


class Game:
    """`key` and `click` are the player's."""

    def __init__(self, process, key, click, record_key="F9"):
        self.process, self.key, self._click, self.record_key = process, key, click, record_key

    def shoot(self):
        """At the first drone. On a slow machine, that may reach the ship instead."""
        self._click(*FIRST_DRONE)
        wait_for(self._has_met_a_drone, "the drone's end")

    def save_log(self):
        """Returns the file, if the user has to drop it on the window."""
        self.key(self.record_key)
        wait_for(lambda: "saved" in self.process.said, "the log")

    def peak_of_a_shot(self):
        """On the game's own shaker."""
        return self.process.answer_to(lambda: self.key("p"))

    def _has_met_a_drone(self):
        return "a drone has ended" in self.process.said


class PhaserGame(Game):
    def __init__(self, browser, downloads):
        super().__init__(browser, None, lambda x, y: browser("click", x, y))
        self._downloads = downloads

    def save_log(self):
        name = self.process("download", "F9", self._downloads)
        # It runs on, but is no longer drawn: with no graphics card, WebGL takes both cores.
        self.process("evaluate", _IN_PHASER.format("void scene.scene.setVisible(false)"))
        return self._downloads / name

    def peak_of_a_shot(self):
        return self.process("evaluate", _IN_PHASER.format(_PEAK_OF_A_SHOT))

    def _has_met_a_drone(self):
        asked = "/blast|hurt/.test(scene.shake.recorder.text())"
        return self.process("evaluate", _IN_PHASER.format(asked))


@contextmanager
def running(target, home, scratch, *, fps=10, vite=True):
    """The game in `home`, which has its export."""
    with ExitStack() as stack:

        def started(process):
            stack.callback(process.close)
            return process

        if target == Target.web:
            browser = started(Browser(scratch))
            _prepare_phaser(home, fps)
            url = browser("vite", home) if vite else stack.enter_context(plain_server(home))
            browser("open", url)
            wait_for(lambda: browser("evaluate", _IN_PHASER.format("!!scene?.motor")), "the game")
            yield PhaserGame(browser, scratch)
        elif target == Target.csharp:
            folder = home / FOLDERS[target]
            mono, built = compile_csharp(folder, DRIVERS / "Fight.cs", define="DEBUG")
            process = started(Process([mono, folder / built], scratch, scratch))
            yield Game(process, process.tell, lambda x, y: process.tell("click"))
        else:
            command = _love(home) if target == Target.love else _godot4(home, fps)
            screen = stack.enter_context(virtual_screen()) | {"GAME_FPS": str(fps)}
            process = started(Process(command, home, scratch, screen))
            window = RealWindow(process.process, screen, "Drones")
            wait_for(lambda: window.picture()[250:290, 460:500, 1].max() > 190, "the ship")
            yield Game(process, window.key, window.click, "F9" if target == Target.love else "F7")


def _love(home):
    (home / "main.lua").rename(home / "game.lua")
    shutil.copy(DRIVERS / "probe.lua", home / "main.lua")
    return [program("love"), "."]


def _godot4(home, fps):
    shutil.copy(DRIVERS / "probe.gd", home)
    settings = f'{AS_FROM_THE_EDITOR}[autoload]\nProbe="*res://probe.gd"\n[application]\n'
    settings += "boot_splash/show_image=false\n"
    replace_in(home / "project.godot", "[application]\n", settings)
    list_classes_for_godot4(home)
    return [godot4(), "--audio-driver", "Dummy", "--max-fps", fps, "--path", "."]


def _prepare_phaser(home, fps):
    (home / "node_modules").mkdir()
    (home / "node_modules" / "phaser").symlink_to(node_package("phaser"))
    replace_in(home / "src/main.js", "  width:", f"  fps: {{ limit: {fps} }},\n  width:")
