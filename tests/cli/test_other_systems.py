"""Names, pipes and paths that differ between Linux, Windows and macOS."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from PIL import Image

from showcase import cli
from showcase.scene.format import fields
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Shaker, load_presets
from tests.support.files import ROOT, replace_in, write
from tests.support.windows import held_open, ignores_case

SCENE = "preset: pistol\n"
PRESETS = "presets:\n  {name}: {{kind: spring, amplitude: 7.5}}\n"

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="only others can have it")


@pytest.fixture
def root(showcase, tmp_path, monkeypatch):
    """The current folder, which is a workspace."""
    root = tmp_path / "Zoë's 游戏 (1)"
    write(root / "config/showcase.yaml", "")
    monkeypatch.chdir(root)
    return root


def start(*words, encoding="utf-8"):
    environment = os.environ | {"PYTHONIOENCODING": encoding, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "showcase", *words]
    return subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


def piped(*words, encoding):
    out, err = (process := start(*words, encoding=encoding)).communicate()
    assert process.returncode == 0, err
    return out


@pytest.mark.parametrize("encoding", ["cp1252", "cp932"])
def test_a_pipe_that_is_not_utf_8_gets_files_as_they_are_written(showcase, root, encoding):
    write(root / "config/presets/mine.yaml", PRESETS.format(name="é爆"))
    showcase("bake", "é爆", "-o", "é爆.csv")
    assert piped("bake", "é爆", encoding=encoding) == Path("é爆.csv").read_bytes()
    Path("fit.yaml").write_bytes(piped("fit", "é爆.csv", "--name", "ü震", encoding=encoding))
    assert "é爆.csv" in load_presets("fit.yaml")["ü震"].description
    assert "é爆".encode(encoding, "backslashreplace") in piped("list", encoding=encoding)


def test_opencv_and_ffmpeg_keep_their_own_complaints_to_themselves(root):
    Path("a.mp4").write_bytes(b"\0\0\0\x10ftypisom\0\0\0\0")
    [line] = start("fit", "a.mp4").communicate()[1].splitlines()
    assert line.startswith(b"a.mp4: it has no video that can be read")


def test_a_pipe_that_is_closed_early_is_no_error(root):
    with start("bake", "earthquake", "--fps", "1000", "--duration", "30") as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == b""


def test_nor_is_it_under_the_name_that_windows_gives_it(monkeypatch, capfd):
    def refuse(text):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(cli, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
    monkeypatch.setattr("showcase.cli.commands.presets.print_file", refuse)
    monkeypatch.setattr(cli, "os", MagicMock())  # which would shut this process's own output
    cli.main(["bake", "pistol"])
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("name", ["con", "a:b", "NUL.x", "a/b"])
def test_a_preset_may_have_a_name_that_no_file_can(showcase, root, name):
    write(root / "config/presets/mine.yaml", PRESETS.format(name=f'"{name}"'))
    assert showcase("bake", name).status == 0
    assert showcase("export", "--to", "love", "-o", "player", name).status == 0
    assert f"{name}" in Path("player/presets.lua").read_text("utf-8")


@pytest.mark.parametrize(
    ("asked", "saved"),
    [
        ("con", "con_"),
        ("Aux.1", "Aux_.1"),
        ("12:30:05", "12_30_05"),
        ("why?", "why_"),
        ("é 爆.", "é 爆."),
    ],
)
def test_a_recording_gets_a_name_that_every_system_can_have(root, asked, saved):
    shaker = Shaker(load_presets())
    recorder = shaker.record()
    shaker.play("pistol")
    shaker.update(0.1)
    recorder.save(root / "scenes" / f"{asked}.yaml", backdrop=Image.new("RGB", (8, 8)))
    assert sorted(os.listdir("scenes")) == [f"{saved}.png", f"{saved}.yaml"]  # noqa: PTH208
    assert Workspace(root).catalog.scenes[saved].scene.world.backdrop.is_file()


@not_on_windows
@pytest.mark.parametrize("paths", [[], ["scenes", "config"]])
def test_check_warns_of_names_that_windows_cannot_check_out(showcase, root, paths):
    write(root / "scenes/a:b.yaml", SCENE)
    write(root / "config/presets/con.yaml", PRESETS.format(name="one"))
    warning = "1:1: warning: Windows cannot have a file of this name; call it"
    assert showcase("check", *paths)[:2] == (
        0,
        f"config/presets/con.yaml:{warning} con_.yaml\nscenes/a:b.yaml:{warning} a_b.yaml\n",
    )


def test_check_warns_of_files_that_differ_only_in_case(showcase, root):
    if ignores_case(root):
        pytest.skip("this drive cannot have both")
    for name in ("Boss", "boss"):
        write(root / f"scenes/{name}.yaml", SCENE)
    warning = "warning: Windows and macOS take this file for Boss.yaml; rename one"
    assert showcase("check")[:2] == (0, f"scenes/boss.yaml:1:1: {warning}\n")


def test_check_warns_of_a_path_that_only_windows_and_macos_find(showcase, root, monkeypatch):
    write(root / "scenes/boss.yaml", f"{SCENE}world: {{backdrop: art/cave.png}}\n")
    (art := root / "scenes/Art").mkdir()
    Image.new("RGB", (8, 8)).save(art / "Cave.png")
    if not ignores_case(root):  # links find them as those do, and are left out of a listing
        (art / "cave.png").symlink_to("Cave.png")
        art.with_name("art").symlink_to("Art")
        namesakes = fields.namesakes
        monkeypatch.setattr(fields, "namesakes", lambda path: namesakes(path)[:1])
    assert [line.partition(":")[2] for line in showcase("check").out.splitlines()] == [
        "2:19: warning: 'art' is 'Art' on disk, so Linux cannot find it",
        "2:19: warning: 'cave.png' is 'Cave.png' on disk, so Linux cannot find it",
    ]
    replace_in(root / "scenes/boss.yaml", "art/cave", "Art/Cave")
    assert showcase("check").out == "All is well.\n"


def test_a_scene_follows_a_change_of_its_file_s_case(root):
    path, workspace = write(root / "scenes/boss.yaml", SCENE), Workspace(root)
    path.rename(root / "aside").rename(path.with_name("Boss.yaml"))
    workspace.refresh()
    assert {"Boss", "boss"} & workspace.catalog.scenes.keys() == {"Boss"}
    assert not workspace.catalog.problems


def test_two_exports_may_not_differ_only_in_case(showcase, root):
    write(root / "config/showcase.yaml", "exports: [{to: love, folder: A}, {to: web, folder: a}]")
    assert "the folder 'A' is listed twice" in showcase("check").out


@not_on_windows
def test_an_export_on_a_teammate_s_other_drive_is_not_made_here(showcase, root):
    write(root / "config/showcase.yaml", "exports: [{to: love, folder: 'D:/game/player'}]")
    outcome = showcase("export")
    assert outcome.status == 1 and "the drive D:, which only Windows has" in outcome.err
    assert "showcase export" not in outcome.err


def test_an_export_that_a_game_holds_open_is_named_and_catches_up(showcase, root):
    mine = write(root / "config/presets/mine.yaml", PRESETS.format(name="one"))
    write(root / "config/showcase.yaml", "exports: [{to: love, folder: player}]")
    showcase("export", "--to", "love", "-o", "player")
    replace_in(mine, "7.5", "31.25")
    with held_open(bank := root / "player/presets.lua"):
        assert "another program has presets.lua open" in showcase("export").err
    assert showcase("export").status == 0 and "31.25" in bank.read_text("utf-8")
