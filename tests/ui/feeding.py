"""The real window, open on the workspace of a game from tests/export/games.py."""

import io
import json
from contextlib import contextmanager, redirect_stdout

import pytest

from showcase.cli import main
from tests.export.games import FOLDERS
from tests.support.files import wait_for, write
from tests.support.xdnd import FILES, drop
from tests.support.xdo import real_window


def export_by_command(target, home):
    with pytest.raises(SystemExit) as end, redirect_stdout(io.StringIO()):
        folders = ["-o", str(home / FOLDERS[target]), "--workspace", str(home / "shakes")]
        main(["export", "--to", target, *folders])
    assert not end.value.code


@contextmanager
def window_that_feeds(target, home, screen):
    destination = {"target": target, "folder": str(home / FOLDERS[target]), "watch": True}
    remembered = {(home / "shakes").as_uri(): destination}
    write(home / "shake-showcase" / "exports.json", json.dumps(remembered))
    with real_window(["-m", "showcase"], screen, home) as window:
        yield window


def open_the_recording(window, download):
    if download:
        wait_for(lambda: window.picture().std() > 10, "the first frame")
        drop(window, [FILES], download.as_uri() + "\r\n")
    else:
        wait_for(lambda: 10 < window.picture()[300:420, 20:180].max() < 120, "the offer")
        window.key("Return")
    wait_for(lambda: window.title.startswith("fight"), "the recording's scene")
