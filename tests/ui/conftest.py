import pytest

from showcase.scene.workspace.starter import make_workspace
from tests.conftest import need_programs
from tests.support.xvfb import virtual_screen


@pytest.fixture
def root(tmp_path):
    """A workspace with a copy of everything built in."""
    make_workspace(tmp_path / "workspace")
    return tmp_path / "workspace"


@pytest.fixture
def start(gl_window, tmp_path, monkeypatch):
    """Starts the app. Its settings, and whatever it saves unasked, go to a folder of the test's."""
    from tests.ui.app import App  # it imports Arcade, which a bare machine cannot
    from tests.ui.kept import Gui, checked_keep

    monkeypatch.setattr(Gui, "keep", checked_keep)
    monkeypatch.chdir(tmp_path)
    started = []

    def start(scene="explosion", **options):
        started.append(App(gl_window, tmp_path / "settings.yaml", scene, **options))
        return started[-1]

    yield start
    for app in started:
        app.close()


@pytest.fixture(scope="module")
def screen(gl):
    need_programs("Xvfb", "xdotool", "xclip")
    with virtual_screen() as environment:
        yield environment
