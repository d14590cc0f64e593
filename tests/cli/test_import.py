"""`showcase import`, on logs that are written out here as the specification describes them."""

import base64
import io
import random
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from showcase.export.logs.importing import import_log
from showcase.export.logs.log_file import MOST_LINES, MOST_MEGABYTES
from showcase.shake import ConfigError, load_presets
from showcase.shake.presets.loading import Defined
from tests.shake.recording.support import scene_in
from tests.support.files import write

FRAME = f"update {1 / 60} 1 0 0 0 0,0\n"
LOG = (
    "shake-log 1\nseconds 30\nsnapshot 0\n"
    'running 0 "big%20hum" 7 0 1,0 - 1 90 0 90 1 0.5,0.5,0 1,1,0 1,1,0 1,1,0 - - - - -\n'
    f'{FRAME * 10}play 1 "big%20hum" 8 0 0,1 1 1 0,-200 0,0 0,-200\n{FRAME * 10}'
    f"set 1 0.5 1 - - 0\n{FRAME * 10}stop 0\n{FRAME * 30}end\n"
)


@pytest.fixture(autouse=True)
def workspace(showcase):
    write(Path("shakes/config/showcase.yaml"), "version: 1\n")
    keys = "[{time: 0, x: 1}, {time: 1, x: 1}]"
    hum = f"{{kind: curve, amplitude: 8, attack: 0, loop: true, aimed: true, keys: {keys}}}"
    write(Path("shakes/config/presets/mine.yaml"), f"presets:\n  big hum: {hum}\n")
    write(Path("boss.log"), LOG)


def defined():
    path = Path("shakes/config/presets/mine.yaml").absolute()
    return {name: Defined(preset, path, 1, 1) for name, preset in load_presets(path).items()}


def png(size, colour="red"):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def with_heading(line):
    Path("boss.log").write_text(LOG.replace("\n", f"\n{line}\n", 1))


def test_a_log_becomes_a_recording_of_the_workspace_that_bakes_to_its_offsets(showcase):
    assert showcase("import", "boss.log") == (
        0,
        f"Recorded {Path('shakes/scenes/boss.yaml')}\n",
        "",
    )
    status, out, err = showcase("bake", "--scene", "boss")
    frames = np.loadtxt(out.splitlines()[1:], delimiter=",")
    assert (status, err) == (0, "") and scene_in(Path("shakes/scenes/boss.yaml")).presets == {}
    assert frames[[5, 15, 25, 60], 1:3].tolist() == [[4, 0], [4, 8], [4, 4], [0, 4]]


def test_it_never_overwrites(showcase):
    mine = write(Path("mine.yaml"), "mine")
    assert showcase("import", "boss.log", "-o", mine).out == "Recorded mine-2.yaml\n"
    assert "boss-2.yaml" in [showcase("import", "boss.log").out for _ in range(2)][1]
    assert mine.read_text() == "mine" and showcase("import", "boss.log", "-o", "a.png").status == 2


def test_with_no_workspace_here_it_takes_the_one_that_the_log_lies_in(showcase, monkeypatch):
    log = write(Path("shakes/.shake-logs/left.log").absolute(), LOG)
    monkeypatch.chdir(write(Path("elsewhere/other.log"), LOG).parent)
    assert showcase("import", log).status == 0 and (log.parents[1] / "scenes/left.yaml").exists()
    status, _, err = showcase("import", "other.log")
    assert status == 1 and "No workspace" in err and "-o" in err


@pytest.mark.parametrize("where", ["beside", "inside"])
def test_its_picture_is_cut_and_scaled_to_the_view(showcase, where):
    window = Image.new("RGB", (500, 200))  # a view of 200×100 at twice its size, between bars
    window.paste("red", (50, 0, 450, 200))
    window.save(path := Path("boss.png" if where == "beside" else "other.png"))
    inside = (
        f"\npicture {base64.b64encode(path.read_bytes()).decode()}" if where == "inside" else ""
    )
    with_heading(f"view 200 100 400 2{inside}")
    assert showcase("import", "boss.log").status == 0
    scene = scene_in(Path("shakes/scenes/boss.yaml"))
    assert (scene.camera.fit, scene.camera.reference_height, scene.camera.snap) == (
        (200, 100),
        400,
        2,
    )
    assert Image.open(scene.world.backdrop).getcolors() == [(200 * 100, (255, 0, 0))]


@pytest.mark.parametrize(
    "data",
    [LOG.replace("\n", "\r\n").encode("utf-8-sig"), LOG.encode("utf-16"), f"\n{LOG}\n \n".encode()],
    ids=["notepad", "powershell", "blank lines"],
)
def test_a_log_as_users_save_it_gives_the_same_recording(showcase, data):
    Path("same.log").write_bytes(data)
    showcase("import", "boss.log"), showcase("import", "same.log")
    assert len({path.read_text() for path in Path("shakes/scenes").iterdir()}) == 1
    assert Path("shakes/scenes/same.yaml").exists()


REFUSED = {
    "cut": (LOG[:-30], "boss.log:67:1: the log is cut short"),
    "empty": ("", "cut short"),
    "hardly begun": ("shake-l", "cut short"),
    "newer": (LOG.replace("log 1", "log 2"), "1:1: the log is of version '2'"),
    "foreign": ("Godot Engine v4.2\nend\n", "not a runtime's log"),
    "unknown preset": (
        LOG.replace('1 "big%20hum', '1 "big_hum'),
        "15:1: the workspace has no preset 'big_hum'; was it renamed to 'big hum'?",
    ),
    "unknown line": (LOG.replace("stop 0", "stpo 0"), "did you mean 'stop'?"),
    "a word short": (LOG.replace("stop 0", "stop"), "must number from 1 to 2, not 0"),
    "no number": (LOG.replace("set 1 0.5", "set 1 nan"), "'nan' cannot be the strength of 'set'"),
    "no snapshot": (LOG.replace("snapshot 0\n", ""), "a snapshot must come before 'running'"),
    "two logs": (LOG + LOG, "more than one log"),
    "no plays": (f"shake-log 1\nsnapshot 0\n{FRAME}end", "nothing played"),
    "bad picture": (LOG.replace("seconds 30", "picture AAAA"), "the picture cannot be read"),
    "long": (LOG.replace("stop 0\n", "seen\n" * MOST_LINES), "the limit of 150,000 lines"),
}  # fmt: skip


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_its_cause_and_writes_nothing(name):
    text, cause = REFUSED[name]
    Path("boss.log").write_text(text)
    with pytest.raises(ConfigError) as refusal:
        import_log(Path("boss.log"), Path("out/boss.yaml"), defined(), [])
    assert cause in str(refusal.value) and not Path("out").exists()


def test_so_does_that_of_a_file_that_is_missing_too_large_or_a_picture_too_wide(showcase):
    assert showcase("import", "gone.log") == (1, "", "gone.log:1:1: no such file\n")
    Path("boss.png").write_bytes(png((8193, 1)))
    assert "boss.png:1:1: the picture is over the limit" in showcase("import", "boss.log").err
    assert "not a runtime's log" in showcase("import", "boss.png").err
    with Path("boss.log").open("ab") as file:
        file.truncate(MOST_MEGABYTES * 2**20 + 1)
    assert "the limit of 50 MB" in showcase("import", "boss.log").err


def test_whatever_it_writes_opens(showcase):
    dice, lines = random.Random(1), LOG.replace(FRAME * 10, FRAME).splitlines()
    lines.insert(1, "view 200 100 720 0")
    odd = ["0", "-", "1e300", "1e-300", "1e300,-1e300", "0,0", "1e15,0,1e15", str(2**70), "1"]
    for _ in range(40):
        rows = [line.split() for line in lines]
        row = dice.choice([row for row in rows[1:-1] if row[0] != "update" or dice.random() < 0.1])
        row[dice.randrange(1, len(row))] = dice.choice(odd)
        Path("boss.log").write_text("\n".join(map(" ".join, rows)))
        with suppress(ConfigError):
            import_log(Path("boss.log"), Path("shakes/scenes/boss.yaml"), defined(), [])
    assert len(list(Path("shakes/scenes").iterdir())) > 10
    assert showcase("check") == (0, "All is well.\n", "")
