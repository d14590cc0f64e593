import subprocess
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

from showcase.ui.devices import editor


def test_cmd_exe_is_not_given_a_path_to_parse(monkeypatch):
    monkeypatch.setattr(editor, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(subprocess, "Popen", started := Mock())
    monkeypatch.setenv("VISUAL", "code.CMD")
    editor.open_in_editor(Path("R&D 100%PATH%.yaml"), 3)
    (line,), options = started.call_args
    words = [options["env"][word.strip('"%')] for word in line.split()]
    assert "R&D" not in line and options["shell"]
    assert words == ["code.CMD", "--goto", "R&D 100%PATH%.yaml:3"]
