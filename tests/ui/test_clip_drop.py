import sys
import threading

import numpy as np
import pytest
from PIL import Image

from showcase.cli import main
from showcase.shake import load_presets
from tests.fit.clips import Film, shake_of, write_video
from tests.support.files import wait_for


@pytest.fixture(scope="module")
def film():
    return Film(shake_of("recoil", 30, lead=0.3, tail=0), 30, height=144, sprites=0)


@pytest.fixture(scope="module")
def clip(film, tmp_path_factory):
    return film.write(tmp_path_factory.mktemp("clips") / "tank.mp4")


@pytest.fixture
def app(start, root):
    return start(root=root)


def drop(app, path):
    app.bench.take_file(path)
    app.lay_out()


def test_a_clip_opens_beside_its_preset_ready_to_tune_and_save(app, root, clip, film):
    drop(app, clip)
    app.finish_waiting()
    assert app.labels == ["measured", "fitted"] and not app.ui.troubles
    assert [draft.name for draft in app.session.unsaved] == ["fitted"]
    assert Image.open(app.manager.scene.world.backdrop).size == (1280, 720)
    motions = []
    for pane in (0, 1):
        app.manager.seek(0)
        motions.append(app.offsets(1.2, pane)[:, 0])
    assert motions[0].min() == pytest.approx(film.shake[:, 0].min(), rel=0.1)
    assert np.abs(motions[0] - motions[1]).max() < 4

    app.bench.selection.draft.set(("layers", 0, "amplitude"), 33)
    app.save_file(lambda: app.press("ctrl+s"))
    assert load_presets(root / "config/presets/clips.yaml")["fitted"].layers[0].amplitude == 33
    assert not app.session.unsaved

    app.session.open_scene("explosion")
    app.session.open_scene("tank")
    assert app.labels == ["measured", "fitted"]
    drop(app, clip)
    app.finish_waiting()
    assert app.labels == ["measured_2", "fitted_2"]


def test_a_log_has_no_frame_and_shakes_a_grid(app, tmp_path):
    with pytest.raises(SystemExit):
        main(["bake", "pistol", "-o", "log.csv"])
    drop(app, tmp_path / "log.csv")
    app.finish_waiting()
    assert app.labels == ["measured", "fitted"] and not app.ui.troubles
    assert abs(app.picture(time=0.44) - app.picture(time=0.1)).max() > 16


def test_cancelling_stops_the_thread_and_changes_nothing(app, clip):
    drop(app, clip)
    app.click("cancel")
    app.play(0.02)
    wait_for(lambda: all(each.name != "showcase-fit" for each in threading.enumerate()))
    app.play(0.02)
    assert app.session.file.name == "explosion" and not app.session.unsaved
    assert not app.gui.overlay and not app.bench.notices.text


def test_a_long_clip_asks_which_part(app, tmp_path):
    path = write_video(tmp_path / "long.mp4", np.zeros((90, 64, 64, 3), np.uint8), 1, (64, 64))
    drop(app, path)
    app.finish_waiting()
    app.type("0:20 to 1:30")
    app.press("enter")
    assert app.gui.overlay
    app.press("ctrl+a")
    app.type("1:20-1:30")
    app.press("enter")
    app.play(0.02)
    app.finish_waiting()
    assert app.question.text.startswith("long.mp4: the picture has nothing to follow")
    app.answer("Try a part of it")
    assert app.question.title.startswith("Which part")


def test_without_the_extra_it_names_the_command(app, clip, monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    drop(app, clip)
    app.finish_waiting()
    assert "OpenCV" in app.question.text
    app.press("enter")
    command = app.gui.clipboard.text
    assert sys.executable in command and "opencv-python-headless" in command
    assert not app.question and app.bench.notices.text == "Copied the command"


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
def test_only_an_animation_is_a_clip(gl_window, tmp_path, suffix):
    from showcase.ui.handoff.clip_drop import is_clip

    red, blue = (Image.new("RGB", (64, 64), colour) for colour in ("red", "blue"))
    red.save(still := tmp_path / f"still{suffix}")
    red.save(moving := tmp_path / f"moving{suffix}", save_all=True, append_images=[blue])
    assert is_clip(moving) and not is_clip(still)
