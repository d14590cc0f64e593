"""The logs of exported runtimes in the window: those that a game leaves, and dropped ones."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from PIL import Image

from showcase.export.logs.importing import LOGS_FOLDER
from showcase.scene.workspace.starter import make_workspace
from showcase.yamlio import atomic
from tests.support.files import wait_for, write
from tests.support.windows import held_open

LOG = """
    shake-log 1
    snapshot 0
    play 0 "pistol" 1 0 - 1 1 - - -
    update 1 1 0 0 0 0,0
    end
"""


@pytest.fixture
def root(tmp_path):
    make_workspace(tmp_path / "shakes", only_config=True)
    return tmp_path / "shakes"


@pytest.fixture
def opened(start, tmp_path):
    def opened(**options):
        app = start(**options)
        app.bench.start(tmp_path / "state")
        return app

    return opened


def until(app, condition):
    return wait_for(lambda: app.lay_out() or condition())


def test_a_log_from_before_the_window_is_offered_once_and_so_is_a_later_one(opened, start, root):
    log = write(root / LOGS_FOLDER / "fight-1.log", LOG)
    Image.new("RGB", (64, 48), "red").save(log.with_suffix(".png"))
    start(root=root).play(0.1)
    assert log.exists()  # as after `showcase render`, which is no window
    first, second = opened(root=root), opened(root=root)
    for name in ("fight", "fight-2"):
        second.lay_out()
        assert until(first, lambda: first.question).title == f"Show the recording {name!r}?"
        first.answer("Show it")
        assert first.session.file.name == name
        if name == "fight":
            write(log.with_name("fight-2.log"), LOG)
    until(first, lambda: not list((root / LOGS_FOLDER).rglob("fight*")))
    names = sorted(path.name for path in (root / "scenes").iterdir())
    assert names == ["fight-2.yaml", "fight.png", "fight.yaml"]


def test_a_log_that_is_refused_is_named_once_and_kept(opened, root):
    write(root / LOGS_FOLDER / "fight-1.log", LOG.replace("pistol", "laser"))
    app = opened(root=root)
    until(app, lambda: app.bench.notices.is_error)
    assert "no preset 'laser'" in app.bench.notices.text and LOGS_FOLDER in app.bench.notices.text
    assert [path.parent.name for path in root.rglob("*.log")] == ["taken"]


def test_a_dropped_log_opens_with_its_picture_and_stays_where_it_is(opened, root, tmp_path):
    log = write(tmp_path / "downloads/boss (1).log", LOG)
    Image.new("RGB", (64, 48), "red").save(log.with_suffix(".png"))
    app = opened(root=root)
    app.bench.take_file(log.with_suffix(".png"), log)
    until(app, lambda: app.session.file.name == "boss (1)")
    app.play(0.1)
    assert app.manager.scene.world.backdrop.name == "boss (1).png" and log.exists()
    assert not app.question
    app.bench.take_file(write(log, LOG[:-10]))
    until(app, lambda: app.bench.notices.is_error)
    assert app.bench.notices.text.startswith("boss (1).log: the log is cut short")


def test_with_no_workspace_it_offers_to_make_one(opened, tmp_path):
    write(tmp_path / LOGS_FOLDER / "fight-1.log", LOG)
    app = opened()
    assert "Make a workspace" in until(app, lambda: app.question).title
    app.answer("Make it in shakes/")
    assert until(app, lambda: app.question).title == "Show the recording 'fight'?"
    assert (tmp_path / "shakes/scenes/fight.yaml").exists()


def test_a_log_that_stays_in_an_export_on_another_drive_is_taken(opened, root, tmp_path):
    export = tmp_path / "game" / "shake_player"
    write(root / "config/showcase.yaml", f"exports: [{{to: love, folder: '{export}'}}]")
    write(export / LOGS_FOLDER / "fight-1.log", LOG)
    app = opened(root=root)
    assert until(app, lambda: app.question).title == "Show the recording 'fight'?"


def test_a_log_is_taken_once_a_virus_scanner_lets_go_though_one_of_its_name_was_refused(
    opened, root, monkeypatch
):
    write(root / LOGS_FOLDER / "taken/fight-1.log", "refused")
    with ExitStack() as scanner:
        scanner.enter_context(held_open(write(root / LOGS_FOLDER / "fight-1.log", LOG)))
        monkeypatch.setattr(atomic, "time", SimpleNamespace(sleep=lambda seconds: scanner.close()))
        app = opened(root=root)
        assert until(app, lambda: app.question).title == "Show the recording 'fight'?"
