"""Files are followed, however an editor saves them."""

import os
import shutil
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import pytest

from showcase.shake import Shaker, load_presets
from showcase.shake.presets.loading import gather, read_definitions
from showcase.yamlio import fileset, watcher
from showcase.yamlio.fileset import FileSet
from showcase.yamlio.watcher import Watcher

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")


def text(size, name="hit"):
    return f"presets:\n  {name}: {{kind: bob, amplitude: {size}}}\n"


def sizes(presets):
    return {name: preset.layers[0].amplitude for name, preset in presets.items()}


def eventually(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "presets" / "a.yaml"
    path.parent.mkdir()
    path.write_text(text(1))
    return path


@pytest.fixture
def look(path, monkeypatch):
    """Refreshes the folder after that many seconds of a made-up clock. Gives what it shows."""
    clock = SimpleNamespace(now=0, time=time.time, monotonic=lambda: clock.now)
    monkeypatch.setattr(fileset, "time", clock)
    files = FileSet([path.parent], read_definitions)

    def look(seconds=0):
        files.refresh()
        clock.now += seconds
        files.refresh()
        found, problems = gather(files)
        return sizes({name: each.preset for name, each in found.items()}), len(problems)

    return look


@pytest.mark.parametrize("half", ["", text(1)[:-9], text(22)[:-2], None])
def test_half_a_save_shows_nothing(path, look, half):
    path.unlink() if half is None else path.write_text(half)
    assert look(0.45) == ({"hit": 1}, 0)
    path.write_text(text(2))
    assert look() == ({"hit": 2}, 0)


@pytest.mark.parametrize("change", [lambda path: path.write_text(""), os.unlink])
def test_an_emptied_or_missing_file_counts_after_half_a_second(path, look, change):
    change(path)
    assert look(0.5) == ({}, 0)


def test_a_bad_edit_is_reported_soon(path, look):
    path.write_text(text("x"))
    assert look(0.1) == ({"hit": 1}, 1)


def test_swap_and_backup_files_are_passed_over(path, look):
    for name in (".a.yaml.swp", "a.yaml~", ".#a.yaml", "#a.yaml#", "a.yaml.bak", "._a.yaml"):
        path.with_name(name).write_text("[")
    assert look(1) == ({"hit": 1}, 0)


@pytest.mark.parametrize("size", [1, 2])
def test_a_renamed_file_does_not_clash_with_itself(path, look, size):
    path.rename(path.with_name("b.yaml")).write_text(text(size))
    assert look(0.1) == ({"hit": 1}, 0)
    assert look(0.5) == ({"hit": size}, 0)


def test_an_optional_folder_that_is_absent_needs_no_polling(tmp_path):
    files = FileSet([tmp_path / "absent"], read_definitions, required=False)
    files.refresh()
    assert (files.files, files.unsettled) == ({}, False)


@posix
def test_linked_folders_are_read_once(path, tmp_path):
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared" / "b.yaml").write_text(text(2, "more"))
    (path.parent / "link").symlink_to(tmp_path / "shared")
    (path.parent / "loop").symlink_to(path.parent)
    assert sizes(load_presets(path.parent)) == {"hit": 1, "more": 2}


def test_a_file_is_followed_through_saves_by_rename(path, caplog):
    with load_presets(path, watch=True) as presets:
        for size in (2, 3):
            path.with_suffix(".tmp").write_text(text(size))
            path.replace(path.with_suffix(".yaml~"))
            path.with_suffix(".tmp").replace(path)
            eventually(lambda: sizes(presets) == {"hit": size})  # noqa: B023
    assert not caplog.records


def test_a_bad_edit_keeps_the_last_good_version_and_is_logged(path, caplog):
    with load_presets(path, watch=True) as presets:
        good = presets["hit"]
        path.write_text(text("x"))
        eventually(lambda: caplog.records)
        assert "a.yaml:2:31" in str(presets.error)
        assert presets["hit"] is good
        path.write_text(text(1) + "  more: {kind: bob}\n")
        eventually(lambda: presets.error is None)
        assert presets["hit"] is good
        assert "more" in presets


def test_a_name_that_a_second_file_claims_keeps_its_preset(path):
    path.with_name("b.yaml").write_text(text(2, "more"))
    with load_presets(path.parent, watch=True) as presets:
        path.write_text(text(1) + "  more: {kind: bob, amplitude: 3}\n")
        eventually(lambda: presets.error)
        assert sizes(presets) == {"hit": 1, "more": 2}


def test_on_windows_no_folder_inside_is_held_open_and_a_save_there_is_heard(path, monkeypatch):
    from watchfiles import _rust_notify

    held, notify = [], _rust_notify.RustNotify
    monkeypatch.setattr(
        _rust_notify,
        "RustNotify",
        lambda paths, **rest: held.extend(paths) or notify(paths, **rest),
    )
    monkeypatch.setattr(watcher, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(watcher, "_FALLBACK_MS", 60_000)
    (deep := path.parent / "new" / "deep").mkdir(parents=True)
    with load_presets(path.parent, watch=True) as presets:
        eventually(lambda: held)
        for size in (2, 3):
            (deep / "b.yaml").write_text(text(size, "more"))
            eventually(lambda size=size: sizes(presets).get("more") == size)
    assert set(held) == {str(path.parents[1].resolve())}


def test_folders_are_followed_as_they_come_and_go(path):
    root = path.parent
    with load_presets(root, watch=True) as presets:
        (root / "new" / "deep").mkdir(parents=True)
        (root / "new" / "deep" / "b.yml").write_text(text(2, "more"))
        eventually(lambda: sizes(presets) == {"hit": 1, "more": 2})
        # Windows refuses for the moment in which the watcher lists a folder.
        eventually(lambda: shutil.rmtree(root, ignore_errors=True) or not root.exists())
        eventually(lambda: presets.error and not presets)
        root.mkdir()
        path.write_text(text(3))
        eventually(lambda: sizes(presets) == {"hit": 3} and not presets.error)


@posix
def test_a_link_is_followed_to_its_file(path, tmp_path):
    (tmp_path / "link.yaml").symlink_to(path)
    with load_presets(tmp_path / "link.yaml", watch=True) as presets:
        path.write_text(text(2))
        eventually(lambda: sizes(presets) == {"hit": 2})


def test_a_failing_listener_does_not_end_the_watch(path, caplog):
    calls = []

    def on_change():
        calls.append(None)
        raise RuntimeError("the listener's fault")

    watcher = Watcher([FileSet([path], read_definitions)], on_change)
    for count in (1, 2, 3):
        path.write_text(text(count + 1))
        eventually(lambda: len(calls) == count)  # noqa: B023
    watcher.close()
    assert len(caplog.records) == 1


def test_close_leaves_no_thread_and_may_be_repeated(path):
    before = set(threading.enumerate())
    presets = load_presets(path, watch=True)
    assert set(threading.enumerate()) > before
    presets.close()
    presets.close()
    assert set(threading.enumerate()) <= before


def test_presets_are_watched_for_as_long_as_someone_holds_them(path):
    before = set(threading.enumerate())
    shaker = Shaker(load_presets(path, watch=True))
    path.write_text(text(7).replace("hit", "new"))
    eventually(lambda: knows(shaker, "new"))
    shaker = None
    eventually(lambda: set(threading.enumerate()) <= before)


def knows(shaker, name):
    try:
        return shaker.play(name).active
    except KeyError:
        return False


def test_a_game_that_never_closes_exits_cleanly(path):
    game = "import sys; from showcase.shake import *; load_presets(sys.argv[1], watch=True)"
    done = subprocess.run([sys.executable, "-c", game, path], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
