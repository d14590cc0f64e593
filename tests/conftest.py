"""Shared fixtures. A test that needs OpenGL asks for `gl_window`."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from showcase.shake.presets.folders import BUILT_IN
from showcase.shake.presets.registry import KINDS, STAGES
from showcase.yamlio import fileset

if sys.platform == "linux":
    os.environ["ARCADE_HEADLESS"] = "True"  # read once, when Arcade is imported

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

PACKAGES = "libegl1 libgl1 libgl1-mesa-dri libglu1-mesa libfontconfig1 xvfb xdotool xclip"
NEEDS_GL = "needs OpenGL"
NEEDS_ENGINE = "needs an engine"


def missing(what):
    """Skip on a bare machine, but never in CI."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI skips nothing")
    pytest.skip(f"{NEEDS_GL}: no {what}")


def need_programs(*programs):
    for program in programs:
        if not shutil.which(program):
            missing(program)


def missing_engine(install):
    """The same for what a runtime runs on. `install` is the command that brings it."""
    if os.environ.get("CI"):
        pytest.fail(f"CI skips nothing, so it needs: {install}")
    pytest.skip(f"{NEEDS_ENGINE} [{install}]")


@cache
def has_gl():
    # In a process of its own: a failed attempt leaves pyglet unusable.
    probe = "import arcade; arcade.Window(64, 64, visible=False, antialiasing=False)"
    return subprocess.run([sys.executable, "-c", probe], capture_output=True).returncode == 0


@pytest.fixture(scope="session")
def gl():
    """For a test whose subprocess needs OpenGL."""
    if not has_gl():
        missing("OpenGL 3.3")


@pytest.fixture(scope="session")
def _window(gl):
    import arcade

    return arcade.Window(1280, 720, visible=False, antialiasing=False)


@pytest.fixture
def gl_window(_window):
    """The one hidden 1280×720 window, with its default camera in use."""
    import arcade

    arcade.set_window(_window)
    _window.switch_to()
    _window.use()
    _window.default_camera.use()
    return _window


@pytest.fixture(scope="session", autouse=True)
def _read_each_built_in_scene_once():
    """A thousand tests open a workspace, and most of that time goes to these unchanging files."""
    read, read_once = fileset.read, cache(fileset.read)

    def reading(source, read_root):
        is_built_in = source.path.parent == BUILT_IN / "scenes"
        return (read_once if is_built_in else read)(source, read_root)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fileset, "read", reading)
        yield


@pytest.fixture
def forget_plugins(monkeypatch):
    """Whatever the test registers is gone after it."""
    before = [(registry, dict(registry)) for registry in (KINDS, STAGES)]
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for registry, entries in before:
        for added in registry.keys() - entries.keys():
            if not (module := registry[added].__module__).startswith("tests."):
                sys.modules.pop(module, None)
        registry.clear()
        registry.update(entries)


def pytest_xdist_setupnodes():
    """A worker is sent its path in UTF-8, and on Windows would read that in the ANSI code page."""
    os.environ["PYTHONIOENCODING"] = "utf-8"


def pytest_configure():
    os.environ.pop("PYTHONIOENCODING", None)  # what a test starts gets the system's own


def pytest_terminal_summary(terminalreporter):
    reasons = [str(report.longrepr) for report in terminalreporter.stats.get("skipped", [])]
    if installs := re.findall(rf"{NEEDS_ENGINE} \[(.*?)\]", "\n".join(reasons)):
        terminalreporter.write_line(
            f"{len(installs)} tests of exported runtimes need an engine and did not run. "
            f"On Debian or Ubuntu: {'; '.join(sorted(set(installs)))}"
        )
    if skipped := [reason for reason in reasons if NEEDS_GL in reason]:
        terminalreporter.write_line(
            f"{len(skipped)} tests need OpenGL or a virtual screen and did not run. "
            f"On Debian or Ubuntu: apt-get install {PACKAGES}"
        )
