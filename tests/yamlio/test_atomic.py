import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from showcase.yamlio import atomic
from showcase.yamlio.atomic import replacing, write_atomically
from tests.support.windows import held_open


def test_a_block_that_fails_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "a.png"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


@pytest.mark.parametrize("sync", [True, False])
def test_it_waits_for_the_disk_only_if_asked_to(tmp_path, monkeypatch, sync):
    synced = []
    monkeypatch.setattr(os, "fsync", synced.append)
    write_atomically(tmp_path / "new" / "a", b"text", sync=sync)
    assert ((tmp_path / "new" / "a").read_bytes(), bool(synced)) == (b"text", sync)


def test_an_error_names_the_users_file(tmp_path):
    with pytest.raises(FileNotFoundError) as caught, replacing(tmp_path / "no" / "a.csv"):
        pass
    assert caught.value.filename == str(tmp_path / "no" / "a.csv")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor(1) as pool:
        received = pool.submit(pipe.read_bytes)
        write_atomically(pipe, b"text")
    assert (received.result(), pipe.is_fifo()) == (b"text", True)


@pytest.fixture
def held(tmp_path, monkeypatch):
    """A file that another program has open. `meanwhile` is what happens during each wait."""
    path = tmp_path / "a.yaml"
    path.write_bytes(b"old")
    with ExitStack() as stack:
        stack.enter_context(held_open(path))
        held = SimpleNamespace(path=path, let_go=stack.close, waited=0, meanwhile=lambda: None)

        def sleep(seconds):
            held.waited += seconds
            held.meanwhile()

        monkeypatch.setattr(atomic, "time", SimpleNamespace(sleep=sleep))
        yield held


def test_it_outwaits_a_virus_scanner(held):
    held.meanwhile = lambda: held.waited > 0.5 and held.let_go()
    write_atomically(held.path, b"new")
    assert held.path.read_bytes() == b"new"


def test_a_file_that_stays_open_is_named_kept_and_waited_for_only_once(held, tmp_path):
    for _ in range(5):
        with pytest.raises(PermissionError, match=r"another program has a\.yaml open") as caught:
            write_atomically(held.path, b"new")
    assert held.waited < 1 and caught.value.filename == str(held.path)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]
    held.let_go()
    write_atomically(held.path, b"new")
    assert held.path.read_bytes() == b"new"


def test_what_an_editor_saves_during_the_wait_stays(held):
    held.meanwhile = lambda: (held.path.write_bytes(b"the editor's"), held.let_go())
    with pytest.raises(PermissionError, match=r"another program is writing a\.yaml"):
        write_atomically(held.path, b"new")
    assert held.path.read_bytes() == b"the editor's"
