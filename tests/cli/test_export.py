import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from showcase.export.targets import Target
from showcase.shake import load_presets
from tests.support.exporting import export
from tests.support.files import PLUGIN, ROOT, wait_for, write

CONTRACT = {
    "web": {"shake.js", "shake.d.ts", "presets.js", "presets.d.ts", "index.html"},
    "love": {"shake.lua", "presets.lua"},
    "godot": {"shaker.gd", "presets.gd"},
    "godot4": {"shake_player_2d.gd", "shaker.gd", "presets.gd"},
    "csharp": {"Shake.cs", "Presets.cs"},
}
LOVE = ("export", "--to", "love", "-o", "out")
ECHO = """
    from showcase.shake import Stage, kind, kinds, stage

    @kind("stiff")
    class Stiff(kinds.Spring):
        def motion(self, seed, layer):
            return lambda t: (1.0, 0.0, 0.0, 0.0)

    @stage("echo")
    class Echo(Stage):
        def __call__(self, offset, dt):
            return offset
"""


def contents(folder="out"):
    files = filter(Path.is_file, Path(folder).rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def bank():
    return Path("out/presets.lua").read_text("utf-8")


def workspace(config="version: 1\n", presets="presets: {mine: {kind: spring, amplitude: 7.5}}\n"):
    write(Path("config/showcase.yaml"), config)
    return write(Path("config/presets/mine.yaml"), presets)


@pytest.mark.parametrize("target", Target)
def test_another_process_writes_the_same_bytes(showcase, target):
    assert showcase("export", "--to", target, "-o", "deep/out").status == 0
    command = [sys.executable, "-m", "showcase", "export", "--to", target, "-o", "again/out"]
    subprocess.run(command, check=True, env={**os.environ, "PYTHONPATH": str(ROOT)})
    assert contents("deep/out") == contents("again/out")
    assert CONTRACT[target] | {"README.md"} <= contents("again/out").keys()


@pytest.mark.parametrize(
    ("target", "folder", "line"),
    [
        ("love", "game/lib/fx", 'require("lib.fx.shake_camera").new(require("lib.fx.presets"))'),
        ("love", "game/lib/fx", "a folder called `lib/fx`"),
        ("love", "game", 'require("shake_camera").new(require("presets")'),
        ("love", "no_game/fx", 'require("fx.shake_camera")'),
        ("web", "site/it's fx", 'import bank from "./it\'s fx/presets.js";'),
    ],
)
def test_the_readme_imports_from_where_the_export_lies(showcase, target, folder, line):
    write(Path("game/main.lua"), "")
    showcase("export", "--to", target, "-o", folder, "pistol")
    readme = Path(folder, "README.md").read_text("utf-8")
    assert line in readme
    assert "shake_player" not in readme and "shake-player" not in readme


def test_it_takes_all_presets_in_force_or_those_that_are_named(showcase):
    workspace()
    write(Path("over.yaml"), "presets: {pistol: {kind: bob, amplitude: 123.5}}")
    assert showcase(*LOVE, "--presets", "over.yaml").status == 0
    assert all(each in bank() for each in ('"explosion"', '"mine"', "123.5"))
    assert showcase(*LOVE, "mine", "wall_bump_trauma", "mine").out == "Exported 2 presets to out.\n"
    assert '"explosion"' not in bank()


def test_it_says_when_it_has_only_the_built_in_presets(showcase):
    status, _, err = showcase(*LOVE)
    assert status == 0 and "only built-in presets" in err and "No workspace" in err
    assert showcase(*LOVE, "--presets", write(Path("mine.yaml"), "presets: {}")).err == ""
    workspace()
    assert showcase(*LOVE).err == ""


def test_only_a_bank_that_needs_the_noise_holds_it(showcase):
    workspace()
    showcase(*LOVE, "mine")
    assert len(bank()) < 2000


@pytest.mark.parametrize(
    ("config", "stages"),
    [
        ("version: 1\n", "stages = {}"),
        ("stages: []\n", "stages = {}"),
        ("stages: [{stage: limit, pixels: 17}]\n", "pixels = 17"),
    ],
)
def test_the_stages_are_those_that_a_python_game_loads(showcase, config, stages):
    workspace(config)
    showcase(*LOVE)
    assert stages in bank()


@pytest.mark.parametrize(
    ("files", "words", "named"),
    [
        ({"presets": "presets: {beat: {kind: heartbeat}}"}, ["--plugin", PLUGIN], "'heartbeat'"),
        ({"presets": "presets: {beat: {kind: heartbeat}}"}, [], "'heartbeat'"),
        ({"presets": "presets: {hit: {kind: stiff}}"}, ["--plugin", "echo.py"], "'stiff'"),
        ({"config": "stages: [{stage: echo}]"}, ["--plugin", "echo.py"], "'echo'"),
        ({"config": "stages: [{stage: limit, pixels: -1}]"}, ["pistol"], "showcase.yaml:1:"),
        ({"presets": "presets: {pistol: {kind: bob, roll: much}}"}, ["pistol"], "mine.yaml:1:"),
        ({}, ["pistl"], "did you mean 'pistol'?"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(
    showcase, forget_plugins, files, words, named
):
    workspace(**files)
    write(Path("echo.py"), ECHO)
    status, _, err = showcase(*LOVE, *words)
    assert status == 1 and named in err
    assert not Path("out").exists()


def test_presets_can_be_named_to_leave_a_plug_ins_out(showcase, forget_plugins):
    workspace(presets="presets: {beat: {kind: heartbeat}}")
    assert showcase(*LOVE, "pistol", "--plugin", PLUGIN).status == 0


def test_it_touches_only_what_has_changed_and_leaves_other_files_alone(showcase):
    write(Path("out/main.lua"), "mine")
    showcase(*LOVE)
    runtime = Path("out/shake.lua")
    runtime.write_bytes(runtime.read_bytes().replace(b"\n", b"\r\n"))  # as Git does on Windows
    before = runtime.stat()
    assert "up to date" in showcase(*LOVE).out
    assert showcase(*LOVE, "pistol").status == 0
    assert '"explosion"' not in bank()
    assert (runtime.stat().st_mtime_ns, contents()["main.lua"]) == (before.st_mtime_ns, b"mine")


@pytest.mark.parametrize(
    ("meddle", "cause"),
    [
        (lambda path: path.write_text("mine"), "no export wrote it"),
        (lambda path: path.write_bytes(path.read_bytes() + b"-- mine\n"), "it was edited"),
        (lambda path: path.chmod(0o444), "it is read-only"),
    ],
)
def test_it_replaces_only_files_that_it_wrote(showcase, meddle, cause):
    showcase(*LOVE)
    meddle(Path("out/presets.lua"))
    before = contents()
    status, _, err = showcase(*LOVE, "pistol")
    assert status == 1 and f"presets.lua: {cause}" in err
    assert contents() == before


@pytest.mark.parametrize(("first", "second"), [("godot", "godot4"), ("godot4", "godot")])
def test_one_export_for_godot_does_not_break_the_other(showcase, first, second):
    showcase("export", "--to", first, "-o", "out", "pistol")
    before = contents()
    status, _, err = showcase("export", "--to", second, "-o", "out", "pistol")
    assert status == 1 and "export to another folder" in err
    assert contents() == before


def test_only_csharp_takes_a_namespace_and_only_a_valid_one(showcase):
    csharp = ("export", "--to", "csharp", "-o", "out", "pistol", "--namespace")
    status, _, err = showcase(*csharp, "My Game")
    assert status == 2 and "'My Game' cannot be a namespace" in err
    status, _, err = showcase(*LOVE, "--namespace", "Game")
    assert status == 2 and "an export to love has none" in err
    assert not Path("out").exists()
    assert showcase(*csharp, "Game.Juice").status == 0
    sources = [text for name, text in contents().items() if name.endswith(".cs")]
    assert {b"namespace Game.Juice\n" in text for text in sources} == {True}


@pytest.mark.parametrize("folder", ["file", "file/under"])
def test_a_folder_that_cannot_be_is_refused(showcase, folder):
    write(Path("file"), "mine")
    status, _, err = showcase("export", "--to", "web", "-o", folder)
    assert status == 1 and err.startswith("cannot export to file")


@contextmanager
def watching(*names):
    """Yields a function that reads what the command has printed on stderr."""
    out, err = Path("out.txt"), Path("err.txt")
    command = [sys.executable, "-m", "showcase", *LOVE, "--watch", *names]
    with out.open("w") as stdout, err.open("w") as stderr:
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        process = subprocess.Popen(command, env=environment, stdout=stdout, stderr=stderr)
    try:
        wait_for(lambda: "Watching" in out.read_text(), "the watch")
        yield err.read_text
        if sys.platform != "win32":
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 0
    finally:
        process.kill()
        process.wait()


def test_watch_exports_each_good_save_and_keeps_the_last_after_a_bad_one(showcase):
    mine = workspace()
    with watching() as complaints:
        write(mine, "presets: {mine: {kind: spring, amplitude: 8.25}}\n")
        wait_for(lambda: "8.25" in bank(), "the second export")
        good = contents()
        write(mine, "presets: {mine: {kind: spring, amplitude: much}}\n")
        wait_for(lambda: "The last good export stays" in complaints(), "the complaint")
        assert "mine.yaml:1:" in complaints() and contents() == good
        write(mine, "presets: {mine: {kind: spring, amplitude: 9.75}}\n")
        write(Path("config/showcase.yaml"), "stages: [{stage: limit, pixels: 17}]\n")
        wait_for(lambda: "9.75" in bank() and "pixels = 17" in bank(), "the third export")


def test_watch_never_swaps_in_a_scenes_preset_and_tells_of_a_built_in_one(showcase):
    pistol = "pistol: {kind: bob, amplitude: 123.5}"
    mine = workspace(presets=f"presets: {{hit: {{kind: spring}}, {pistol}}}")
    with watching("hit", "pistol") as complaints:
        good = contents()
        assert complaints() == ""
        write(mine, f"presets: {{{pistol}}}")
        wait_for(lambda: "The last good export stays" in complaints(), "the complaint")
        assert "'hit' is no longer in" in complaints() and "'every_kind'" in complaints()
        assert contents() == good
        write(Path("config/presets/moved.yaml"), "presets: {hit: {kind: spring, amplitude: 8.25}}")
        wait_for(lambda: "8.25" in bank(), "the export of the moved preset")
        mine.unlink()
        wait_for(lambda: "123.5" not in bank(), "the export of the built-in pistol")
        assert "'pistol' is no longer in" in complaints()


@pytest.mark.parametrize("command", [LOVE, ["bake"], ["measure"]], ids=lambda words: words[0])
def test_a_command_says_when_it_takes_a_preset_from_a_scene(showcase, command):
    mine = workspace()
    status, _, err = showcase(*command, "hit")
    assert status == 0
    assert err == "The preset 'hit' is taken from the built-in demo scene 'every_kind'.\n"
    write(Path("scenes/arena.yaml"), "order: -1\npresets: {hit: {kind: bob}}")
    assert "from the scene 'arena'" in showcase(*command, "hit").err
    write(mine, "presets: {hit: {kind: spring}}")
    assert showcase(*command, "hit").err == ""


@pytest.mark.parametrize(
    "command",
    ["compare hit pistol --scene every_kind", "render every_kind --compare hit,pistol -o out.png"],
)
def test_so_does_one_that_shows_it_in_a_pane(showcase, command):
    # The missing backdrop stops it before it needs a screen.
    lines = showcase(*command.split(), "--backdrop", "missing.png").err.splitlines()
    assert lines[0] == "The preset 'hit' is taken from the built-in demo scene 'every_kind'."
    assert len(lines) == 2


def test_only_a_game_under_vite_gets_a_bank_that_commonjs_cannot_read(tmp_path):
    for game, tool in (("plain", "jest"), ("modern", "vite")):
        write(tmp_path / game / "package.json", f'{{"devDependencies": {{"{tool}": "*"}}}}')
        export(Target.web, tmp_path / game / "src/fx", load_presets(), ())
        bank = (tmp_path / game / "src/fx/presets.js").read_text()
        assert ("import.meta" in bank) == (tool == "vite")
