import sys
from pathlib import Path

import numpy as np
import pytest

from showcase.analysis.export import to_csv
from showcase.analysis.sampling import sample
from showcase.shake import load_presets
from tests.fit.clips import Film, built_in, shake_of, write_video
from tests.support.files import write
from tests.support.windows import words_of

PISTOL = built_in()["pistol"].layers


@pytest.fixture(scope="module")
def film():
    shakes = [shake_of(name, 30, lead=0.4, tail=0.2) for name in ("ui_no", "recoil")]
    return Film(np.vstack(shakes), 30, height=144, sprites=2)


@pytest.fixture(scope="module")
def clip(film, tmp_path_factory):
    return film.write(tmp_path_factory.mktemp("clips") / "100%d é.mp4")


@pytest.fixture
def log(showcase):
    return write(Path("log.csv"), to_csv(sample(built_in()["pistol"])))


def printed(outcome):
    assert outcome.status == 0, outcome.err
    Path("printed.yaml").write_text(outcome.out, "utf-8")
    return load_presets("printed.yaml")


def refusal(outcome):
    assert (outcome.status, outcome.out) == (1, "")
    return outcome.err


def test_it_lists_the_shakes_and_fits_the_strongest(showcase, film, clip):
    outcome = showcase("fit", clip, "--track", "track.csv")
    spring = printed(outcome)["fitted"].layers[0]
    assert (spring.amplitude, spring.kind.frequency) == pytest.approx((20, 3.2), rel=0.1)
    assert spring.kind.direction == (-1, 0)
    [weaker, stronger] = [line for line in outcome.err.splitlines() if line.count(" s ") == 2]
    assert weaker.split()[0] == "0.40" and stronger.endswith("the strongest")
    assert "Clip" in outcome.err and "Dominant" in outcome.err and "100%" in outcome.err

    header, *rows = Path("track.csv").read_text().splitlines()
    table = np.loadtxt(rows, delimiter=",")
    assert header == showcase("bake", "pistol").out.splitlines()[0]
    assert np.allclose(table[:, 0], np.arange(len(film.shake)) / 30, atol=1e-3)
    assert np.allclose(table[:, 1:3], film.truth[:, :2], atol=0.4)

    again = showcase("fit", "track.csv", "--height", 144, "--from", "0:00.2", "--to", 1.2)
    assert printed(again)["fitted"].layers[0].kind.frequency == pytest.approx(6, rel=0.05)


def test_a_log_is_scaled_from_its_own_height(showcase, log):
    assert printed(showcase("fit", log))["fitted"].layers == PISTOL
    outcome = showcase("fit", log, "--height", 360, "--name", "no: 1")
    assert printed(outcome)["no: 1"].layers[0].amplitude == 10
    assert "amplitude: 10\n" in outcome.out  # though it is the default


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace(",", "\t").encode("utf-16"),
        lambda text: text.replace(",", ";").replace(".", ",").encode(),
        lambda text: ("# from Godot\n\n" + text.upper().replace(",", ", ") + "\n,,,,\n").encode(),
        lambda text: "\n".join(",".join(row.split(",")[2::-1]) for row in text.split()).encode(),
        lambda text: ("Shake over time; level 2, x 3\nExported today,,\n\n" + text).encode(),
        lambda text: text.replace("zoom\n", "zoom\ns,[px],px,°,\n").encode(),
    ],
    ids=[
        "windows",
        "utf-16 with tabs",
        "decimal commas",
        "typed",
        "other columns",
        "title",
        "units",
    ],
)
def test_a_log_as_other_programs_save_it(showcase, log, resave):
    log.write_bytes(resave(log.read_text()))
    assert printed(showcase("fit", log))["fitted"].layers == PISTOL


def test_a_log_of_the_cameras_place_has_its_travel_taken_out(showcase):
    shake = shake_of("pistol")
    rows = [f"{i / 60},{x + 400 + 2 * i},{y + 300}" for i, (x, y, _, _) in enumerate(shake)]
    Path("log.txt").write_text("\n".join(["time,x,y", *rows]))
    assert printed(showcase("fit", "log.txt"))["fitted"].layers == PISTOL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ("0,1,2\n", "line 1: there is no column 'time'"),
        ("time,x,y\n0,0,0\n1,left,0\n", "line 3: x must be a number, not 'left'"),
        ("time,x,y\n#REF!,0,0\n", "line 2: time must be a number"),
        ("time,x,y\n0,0,nan\n", "line 2: y must be within"),
        ("time,x,y\n0,0,0\n0,1,0\n", "line 3: the time 0 is not later"),
        ("time,x,y\n0,0,0\n1,2", "line 3: it is cut short"),
        ("time,x,y\n0,5,1,5,0\n", "line 2: it has 5 values for 3 columns"),
        ("time,x,y,roll,zoom\n0,0,0,0,1\n", "line 2: zoom must be within ±0.9 (0 at rest"),
        ('time,x,y\n0,"1,511",0\n', "line 2: x must be written as 1511 or 1.511, not '1,511'"),
        ('time,x,y\n0.5,"1,51,1",0\n', "line 2: x must be a number"),
        ("Title\ntime,x,y\ns,m,m\n0,0,0\n", "line 3: x must be in px or pixel or pixels, not 'm'"),
        ("Title\ntime,x,z\n0,0,0\n", "line 2: there is no column 'y'"),
        ("time,x,y\n0,0,0\n", "it has 1 frame"),
        ("time,x,y\n" + "".join(f"{t},0,0\n" for t in range(9)), "no shake from 0.00 to 8.00 s"),
        ("time,x,y\n" + "".join(f"{t},0,0\n" for t in range(99)), "--from and --to"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_log_is_refused_with_its_cause(showcase, text, cause):
    Path("log.csv").write_text(text)
    message = refusal(showcase("fit", "log.csv"))
    assert message.startswith("log.csv: ") and cause in message


def test_it_adds_to_a_file_and_refuses_a_name_that_is_taken(showcase, log):
    old = "# Mine\r\npresets:\r\n    kick: {kind: spring}  # keep\r\n"
    Path("old.yaml").write_bytes(old.encode())
    for path in (Path("new", "shakes.yaml"), Path("old.yaml")):
        assert showcase("fit", log, "-o", path).status == 0
        assert load_presets(path)["fitted"].layers == PISTOL
        saved = path.read_bytes()
        assert "'fitted' is taken" in refusal(showcase("fit", log, "-o", path))
        assert path.read_bytes() == saved
    assert saved.startswith(old.encode())


def test_it_does_not_break_a_workspace(showcase, log):
    write(Path("config/showcase.yaml"), "defaults: {seed: 1}")
    write(Path("config/presets/weapons.yaml"), "presets: {pistol: {kind: spring}}")
    write(Path("scenes/mine.yaml"), "title: Mine")
    outcome = showcase("fit", log, "--name", "pistol", "-o", "config/presets/mine.yaml")
    assert "weapons.yaml" in refusal(outcome) and "is taken" in outcome.err
    assert "no file of presets" in refusal(showcase("fit", log, "-o", "config/showcase.yaml"))
    assert showcase("fit", log, "-o", "scenes/mine.yaml").status == 0
    assert "fitted:" in Path("scenes/mine.yaml").read_text()


@pytest.mark.parametrize("workspace", [None, ".", "shakes"])
def test_it_says_how_to_open_a_file_that_no_workspace_reads(showcase, log, workspace):
    if workspace:
        write(Path(workspace, "config/showcase.yaml"), "version: 1")
    advice = showcase("fit", log, "--name", "slam", "-o", "my shakes.yaml").err.splitlines()[-1]
    options = words_of(advice.partition("To open it: showcase ")[2])
    assert showcase("measure", "slam").status == 1
    assert showcase("measure", "slam", *options).status == 0
    write(Path("level.yaml"), "title: Mine")
    assert showcase("fit", log, "-o", "level.yaml").err.endswith("showcase run level.yaml\n")


@pytest.mark.parametrize("file", ["shakes/config/presets/slam.yaml", "shakes/scenes/level.yaml"])
def test_a_file_of_the_workspace_needs_no_advice(showcase, log, file):
    write(Path("shakes/config/showcase.yaml"), "version: 1")
    write(Path("shakes/scenes/level.yaml"), "title: Mine")
    assert "To open it" not in showcase("fit", log, "--name", "slam", "-o", file).err
    assert showcase("measure", "slam").status == 0


@pytest.mark.parametrize("option", ["--track", "-o"])
def test_it_never_writes_over_its_clip(showcase, log, option):
    before = log.read_bytes()
    assert "this command reads it" in refusal(showcase("fit", log, option, log.absolute()))
    assert log.read_bytes() == before


def test_a_clip_with_no_shake_writes_nothing(showcase, clip):
    outcome = showcase("fit", clip, "--to", 0.35, "-o", "shakes.yaml", "--track", "track.csv")
    assert "there is no shake from 0.00 to 0.33 s" in refusal(outcome)
    assert not any(Path().iterdir())
    assert "before --from 9" in refusal(showcase("fit", clip, "--from", 9))


def test_frames_that_were_lost_are_named_and_nothing_is_written(showcase):
    white = dict.fromkeys(range(8, 14), 1)
    Film(np.zeros((22, 4)), 20, height=108, hud=False, sprites=0, flash=white).write(Path("a.mp4"))
    message = refusal(showcase("fit", "a.mp4", "-o", "shakes.yaml", "--track", "track.csv"))
    assert "cannot tell whether it shakes from 0.40 to 0.70 s" in message and "blank" in message
    assert "no shake" not in message and [path.name for path in Path().iterdir()] == ["a.mp4"]


def test_a_slow_sway_in_a_log_of_offsets_keeps_its_pace(showcase):
    times = np.arange(0, 4, 0.05)
    rows = [f"{time},{8 * np.sin(np.pi * time) * (1 - time / 4)},0" for time in times]
    Path("sway.csv").write_text("\n".join(["time,x,y", *rows]))
    assert printed(showcase("fit", "sway.csv"))["fitted"].layers[0].kind.frequency == 0.5


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".webm", ".gif", ".webp"])
def test_a_file_that_is_cut_short(showcase, suffix):
    path = Film(np.zeros((8, 4)), 25, height=72).write(Path(f"clip{suffix}"))
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 4 // 5])
    assert "cut short" in refusal(showcase("fit", path))


def test_a_live_webm_that_is_cut_short_is_fitted_as_far_as_it_goes(showcase):
    shake = shake_of("recoil", 30, lead=0.4, tail=2)
    path = Film(shake, 30, height=144, sprites=2).write(Path("live.webm"))
    data = path.read_bytes()
    size = data.index(bytes.fromhex("18538067")) + 4  # that of the segment
    unknown = bytes.fromhex("01ffffffffffffff")
    path.write_bytes(data[:size] + unknown + data[size + len(unknown) : len(data) * 9 // 10])
    spring = printed(showcase("fit", path))["fitted"].layers[0]
    assert spring.amplitude == pytest.approx(20, rel=0.1)


def test_what_is_no_local_video(showcase, clip):
    Path("list.mp4").write_text(f"ffconcat version 1.0\nfile '{clip}'\n", "utf-8")
    assert "it is no video" in refusal(showcase("fit", "list.mp4"))
    assert "never a URL" in refusal(showcase("fit", clip.as_uri()))
    assert "no such file" in refusal(showcase("fit", "gone.mp4"))
    assert "not a file" in refusal(showcase("fit", "."))
    assert "--height is for a CSV" in refusal(showcase("fit", clip, "--height", 720))


def test_a_long_clip_asks_for_a_stretch_before_it_reads_a_frame(showcase):
    write_video(Path("long.mp4"), np.zeros((90, 64, 64, 3), np.uint8), 1, (64, 64))
    assert refusal(showcase("fit", "long.mp4")) == (
        "long.mp4: 90 s is more than the limit of 60 s; pick out the shake with --from and --to\n"
    )


@pytest.mark.parametrize(
    "words",
    [
        ("--from", "soon"),
        ("--from", "-1"),
        ("--from", 2, "--to", 1),
        ("--name", " "),
        ("--height", 0),
        ("--track", "same", "-o", "same"),
    ],
)
def test_wrong_usage(showcase, words):
    assert showcase("fit", "clip.mp4", *words).status == 2


@pytest.mark.parametrize("module", ["cv2", "scipy"])
def test_without_the_extra_it_names_the_command(showcase, log, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    message = refusal(showcase("fit", log))
    command = message.splitlines()[-1]
    assert sys.executable in command and "pip install" in command
    assert "opencv-python-headless" in command and "scipy" in command
    assert "shake-showcase" not in command  # anybody could publish a package of that name


def test_an_opencv_without_ffmpeg_is_blamed_and_still_fits_a_gif(showcase, film, clip, monkeypatch):
    gif = film.write(Path("clip.gif"))
    monkeypatch.setattr("cv2.videoio_registry.hasBackend", lambda backend: False)
    monkeypatch.delattr("cv2.VideoCapture")
    message = refusal(showcase("fit", clip))
    assert "built without FFmpeg" in message and "--force-reinstall" in message
    assert clip.name not in message
    assert printed(showcase("fit", gif))
