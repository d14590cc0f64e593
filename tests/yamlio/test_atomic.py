import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from showcase.yamlio.atomic import replacing, write_atomically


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
