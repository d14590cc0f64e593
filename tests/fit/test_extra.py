"""The command that installs OpenCV and SciPy."""

import shlex
import sys
from types import SimpleNamespace

import pytest
from packaging import markers
from packaging.requirements import Requirement

from showcase.fit import extra
from showcase.portable import shell


@pytest.fixture
def command(monkeypatch):
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform="linux"))
    return lambda: shlex.split(extra.install_command())


def test_it_is_for_this_python_and_the_installer_that_it_has(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "pip", SimpleNamespace(__spec__="pip"))
    assert command()[:-2] == [sys.executable, "-m", "pip", "install"]
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setenv("UV", "/my games/.uv/bin/uv")
    assert command()[:-2] == ["/my games/.uv/bin/uv", "pip", "install", "--python", sys.executable]


@pytest.mark.parametrize(
    ("system", "machine", "release"),
    [
        ("darwin", "x86_64", "4.12.0.88"),
        ("darwin", "arm64", "5.0.0.93"),
        ("win32", "AMD64", "5.1.0.95"),
    ],
)
def test_it_names_an_opencv_with_ffmpeg_and_a_wheel(command, monkeypatch, system, machine, release):
    there = markers.default_environment() | {"sys_platform": system, "platform_machine": machine}
    monkeypatch.setattr(markers, "default_environment", lambda: there)
    opencv, scipy = map(Requirement, command()[-2:])
    assert (opencv.name, scipy.name) == ("opencv-python-headless", "scipy")
    assert [*opencv.specifier.filter(["4.12.0.88", "5.0.0.93", "5.1.0.95"])][-1] == release
