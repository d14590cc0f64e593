"""Export to a real interpreter, and have its driver make calls on the runtime.

A call is a tuple, which a driver reads as one line of words, with `-` for None. A preset goes by
its place in the bank. A driver prints one line for each call that asks something, and `ERROR` on
its error stream for each call that is refused.

    new SEED                    no_stages; limit PIXELS ROLL ZOOM; axes X Y ROLL ZOOM (before `new`)
    play HANDLE PRESET AT_X AT_Y DIRECTION_X DIRECTION_Y STRENGTH RATE SEED IGNORE_TIME_SCALE
        ON DURATION             `sustain` has the same words. ON counts the `things` of scripts.py
    set HANDLE STRENGTH RATE AT_X AT_Y OVER
    stop HANDLE [OVER]; stop_all [OVER]; reset; listener X Y
    intensity, roll_intensity, time_scale, hit_stop_scale or paused VALUE
    gain PRESET VALUE           for that preset's group
    update DT; motors; active; handle_active HANDLE; trauma PRESET [ON]; offset_on ON   these ask
    world                       asks for `world_dt` and `frozen`
    texts PRESET                asks for its name, description and group, as UTF-8 in hexadecimal
    swap PRESET OTHER           in later banks it has the other's definition, or with `-` is gone
    set_bank VERSION; record SECONDS
    log                         asks for the recorder's text, as UTF-8 in hexadecimal
    engine DT SPEED PAUSED      as an adapter reports it before `update`; Lua has no such call
    time FRAMES                 asks for the seconds that they take, and in C# the bytes allocated
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from showcase.export.targets import Target
from tests.conftest import missing_engine
from tests.support.exporting import export
from tests.support.files import write

DRIVERS = Path(__file__).with_name("drivers")
NODE_MODULES = Path(__file__).parents[2] / ".ci" / "node_modules"
# An export template lacks this tag, which every run from Godot's editor has. A project may add it.
AS_FROM_THE_EDITOR = '_custom_features="editor"\n'
_PACKAGES = {"node": "nodejs", "mcs": "mono-mcs", "mono": "mono-runtime", "Xvfb": "xvfb"}


def program(name):
    return shutil.which(name) or missing_engine(f"apt-get install {_PACKAGES.get(name, name)}")


def node_package(name):
    path = NODE_MODULES / name
    return path if path.is_dir() else missing_engine("npm install --prefix .ci")


def environment_in(folder, env):
    """Godot complains of a locale that it does not know, and keeps files in the home folder."""
    homes = {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    return {**env, "LANG": "en_US.UTF-8", **homes}


def run(*command, cwd, env=os.environ):
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd, env=environment_in(cwd, env), stdin=subprocess.DEVNULL, capture_output=True,
        encoding="utf-8", errors="replace", timeout=120,
    )  # fmt: skip
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done


def compile_csharp(folder, *sources, define="TEST"):
    """With every warning an error, and with overflow checked as a game's project may have it."""
    options = ["-warn:4", "-warnaserror", "-checked+", "-optimize+", f"-define:{define}"]
    run(program("mcs"), *options, "-out:game.exe", *folder.glob("*.cs"), *sources, cwd=folder)
    return [program("mono"), "game.exe"]


def compile_for_unity(folder, *sources):
    stand_in = DRIVERS / "UnityEngine.cs"
    return compile_csharp(folder, stand_in, *sources, define="UNITY_5_3_OR_NEWER")


def godot4():
    """A test that calls this has "godot4" in its id, by which the GitHub workflow chooses it."""
    if not os.environ.get("GODOT4"):  # no package has it, so even CI may go without
        pytest.skip("needs Godot 4.2 or later: set GODOT4 to its program")
    return Path(shutil.which(os.environ["GODOT4"]) or os.environ["GODOT4"]).absolute()


def godot_command(folder, script, *, version, settings="", options=("--headless",)):
    """Make `folder` a project, whose main loop is `script`. `options` are for Godot 4."""
    shutil.copy(script, folder / "main.gd")
    shutil.copy(DRIVERS / f"dialect{version}.gd", folder / "dialect.gd")
    if version == 3:
        classes = _global_classes(folder, text='"{}"')
        write(folder / "project.godot", f"config_version=4\n_global_script_classes={classes}\n")
        return [program("godot3-server"), "--script", "main.gd"]
    write(folder / "project.godot", f"config_version=5\n{settings}")
    list_classes_for_godot4(folder)
    return [godot4(), *options, "--path", ".", "--script", "main.gd"]


def list_classes_for_godot4(folder):
    classes = _global_classes(folder, text='&"{}"')
    write(folder / ".godot" / "global_script_class_cache.cfg", f"list={classes}\n")


def _global_classes(folder, text):
    """The list that the editor would keep."""
    entries = []
    for path in folder.rglob("*.gd"):
        source = path.read_text("utf-8")
        if name := re.search(r"(?m)^class_name (\w+)", source):
            base = re.search(r"(?m)^extends (\w+)", source)
            fields = {
                "class": text.format(name[1]),
                "base": text.format(base[1] if base else "Object"),
                "language": text.format("GDScript"),
                "path": f'"res://{path.relative_to(folder).as_posix()}"',
                "icon": '""',
                "is_abstract": "false",
                "is_tool": "false",
            }
            entries.append("{" + ", ".join(f'"{k}": {v}' for k, v in fields.items()) + "}")
    return f"[{', '.join(entries)}]"


def complaints_of_godot(done):
    """Its errors and warnings, without those about what the engine or the machine lacks."""
    lines = (done.stdout + done.stderr).splitlines()
    said = [line for line in lines if re.match(r"[A-Z ]*(ERROR|WARNING)|Debugger Break", line)]
    return [line for line in said if not re.search("No NavigationServer|V-Sync|`root`", line)]


def write_calls(folder, calls):
    lines = (" ".join("-" if word is None else str(word) for word in call) for call in calls)
    (folder / "calls.txt").write_text("\n".join(lines), newline="\n")


def answers_in(output):
    """The lines that start with `=`, as lists of words. An engine prints others of its own."""
    return [line.split()[1:] for line in output.splitlines() if line.startswith("=")]


class Runtime:
    def __init__(self, target, folder, presets, stages=()):
        self.folder = folder
        export(target, folder, presets, stages)
        match target:
            case Target.web:
                self._command = [program("node"), shutil.copy(DRIVERS / "calls.js", folder)]
            case Target.love:
                self._command = [program("luajit"), DRIVERS / "calls.lua"]
            case Target.godot:
                self._command = godot_command(folder, DRIVERS / "calls.gd", version=3)
            case Target.godot4:
                self._command = godot_command(folder, DRIVERS / "calls.gd", version=4)
            case Target.csharp:
                self._command = compile_csharp(folder, DRIVERS / "Calls.cs")

    def make(self, calls):
        """Returns the answers, and the count of calls that were refused. It keeps what was said."""
        write_calls(self.folder, calls)
        done = run(*self._command, cwd=self.folder)
        assert "SCRIPT ERROR" not in done.stderr, done.stderr[:2000]
        self.said = done.stdout + done.stderr
        errors = [line for line in done.stderr.splitlines() if re.match("(USER )?ERROR", line)]
        return answers_in(done.stdout), len(errors)
