"""Export to a real interpreter, and have its driver make calls on the player.

A call is a tuple, which a driver reads as one line of words, with `-` for None. A preset goes by
its place in the bank. A driver prints one line for each call that asks something, and `ERROR` on
its error stream for each call that is refused.

    new SEED                    no_stages; limit PIXELS ROLL ZOOM; axes X Y ROLL ZOOM (before `new`)
    play HANDLE PRESET AT_X AT_Y DIRECTION_X DIRECTION_Y STRENGTH RATE SEED IGNORE_TIME_SCALE
    set HANDLE STRENGTH RATE AT_X AT_Y OVER
    stop HANDLE; stop_all; reset; listener X Y; intensity, time_scale or paused VALUE
    gain PRESET VALUE           for that preset's group
    update DT; motors; active; handle_active HANDLE; trauma PRESET      these ask
    texts PRESET                asks for its name, description and group, as UTF-8 in hexadecimal
    time FRAMES                 asks for the seconds that they take, and in C# the bytes allocated
"""

import os
import shutil
import subprocess
from pathlib import Path

from showcase.export.targets import Target, export
from tests.conftest import missing_engine

DRIVERS = Path(__file__).with_name("drivers")
NODE_MODULES = Path(__file__).parents[2] / ".ci" / "node_modules"
_PACKAGES = {"node": "nodejs", "mcs": "mono-mcs", "mono": "mono-runtime", "Xvfb": "xvfb"}


def program(name):
    return shutil.which(name) or missing_engine(f"apt-get install {_PACKAGES.get(name, name)}")


def node_package(name):
    path = NODE_MODULES / name
    return path if path.is_dir() else missing_engine("npm install --prefix .ci")


def run(*command, cwd, env=os.environ):
    # Godot complains of a locale that it does not know, and keeps files in the home folder.
    env = {**env, "LANG": "en_US.UTF-8", "XDG_DATA_HOME": str(cwd), "XDG_CONFIG_HOME": str(cwd)}
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace", timeout=120,
    )  # fmt: skip
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done


def compile_csharp(folder, *sources, define="TEST"):
    """With every warning an error, and with overflow checked as a game's project may have it."""
    options = ["-warn:4", "-warnaserror", "-checked+", "-optimize+", f"-define:{define}"]
    run(program("mcs"), *options, "-out:game.exe", *folder.glob("*.cs"), *sources, cwd=folder)
    return [program("mono"), "game.exe"]


def godot_command(folder, script):
    (folder / "project.godot").write_text("config_version=4\n")
    shutil.copy(script, folder / "main.gd")
    return [program("godot3-server"), "--script", "main.gd"]


def answers_in(output):
    """The lines that start with `=`, as lists of words. An engine prints others of its own."""
    return [line.split()[1:] for line in output.splitlines() if line.startswith("=")]


class Player:
    def __init__(self, target, folder, presets, stages=()):
        self.folder = folder
        export(target, folder, presets, stages)
        match target:
            case Target.web:
                self._command = [program("node"), shutil.copy(DRIVERS / "calls.js", folder)]
            case Target.love:
                self._command = [program("luajit"), DRIVERS / "calls.lua"]
            case Target.godot:
                self._command = godot_command(folder, DRIVERS / "calls.gd")
            case Target.csharp:
                self._command = compile_csharp(folder, DRIVERS / "Calls.cs")

    def make(self, calls):
        """Returns the answers, and the count of calls that were refused."""
        lines = (" ".join("-" if word is None else str(word) for word in call) for call in calls)
        (self.folder / "calls.txt").write_text("\n".join(lines), newline="\n")
        done = run(*self._command, cwd=self.folder)
        assert "SCRIPT ERROR" not in done.stderr, done.stderr[:2000]
        errors = [line for line in done.stderr.splitlines() if line.startswith("ERROR")]
        return answers_in(done.stdout), len(errors)
