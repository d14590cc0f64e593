"""A user's kind and stage in the window."""

import numpy as np
import pytest

from showcase.scene.workspace.plugins import load_plugins
from showcase.shake import load_presets
from tests.support.files import PLUGIN, write
from tests.ui.pixels import view_of

pytestmark = pytest.mark.usefixtures("forget_plugins")

FAULTY = """
    from showcase.shake import Kind, Offset, Stage, kind, stage

    @kind("faulty")
    class Faulty(Kind):
        def sample(self, t, seed):
            return Offset(x={fault} if t > 0.1 else 1)

    @stage("wonky")
    class Wonky(Stage):
        def __call__(self, offset, dt):
            return Offset(x={fault}) if any(offset) else offset
"""


def test_a_kind_gets_its_controls_and_a_view_in_every_kind(start):
    assert load_plugins([str(PLUGIN)]) == []
    app = start()
    app.choose(("kind", 0), "heartbeat")
    app.enter(("layers", 0, "bpm"), "150")
    assert app.playing.layers[0].kind.bpm == 150
    app.click(("scene", "every_kind"))
    app.play(0.6)
    assert app.manager.panes[0].kinds[-1] == "heartbeat"
    assert len(app.slots) == 8
    assert app.ui.troubles == []


def test_a_stage_is_added_and_tuned(start):
    assert load_plugins([str(PLUGIN)]) == []
    app = start()
    sharp = abs(app.offsets(1.3)).max()
    app.press("y", "y")
    app.choose("add stage", "smooth")
    app.enter(("stage", 2, "half_life"), "200ms")
    app.press("r")
    assert 0 < abs(app.offsets(1.3)).max() < sharp / 2


@pytest.mark.parametrize("fault", ["1 / 0", "float('nan')"])
@pytest.mark.parametrize("name", ["faulty", "wonky"])
def test_a_failing_plugin_is_named_and_the_window_goes_on(start, tmp_path, name, fault):
    assert load_plugins([str(write(tmp_path / "bad.py", FAULTY.format(fault=fault)))]) == []
    app = start()
    if name == "wonky":
        app.press("y", "y")
    app.choose(("kind", 0) if name == "faulty" else "add stage", name)
    assert np.isfinite(app.offsets(1)).all()
    assert app.picture().std() > 10
    assert any(name in trouble for trouble in app.ui.troubles)
    assert view_of(app).camera.position == (0, 0)


AWKWARD = """
    import threading
    from pydantic import field_validator
    from showcase.shake import Kind, Offset, Stage, kind, stage

    @kind("touchy")
    class Touchy(Kind):
        period: float = 1

        @field_validator("period")
        @classmethod
        def _invertible(cls, period):
            return 1 / (1 / period)

        def sample(self, t, seed):
            return Offset()

    @stage("stillborn")
    class Stillborn(Stage):
        def model_post_init(self, context):
            raise RuntimeError("no")

        def __call__(self, offset, dt):
            return offset

    @stage("locked")
    class Locked(Stage):
        _lock: object = None

        def model_post_init(self, context):
            self._lock = threading.Lock()

        def __call__(self, offset, dt):
            with self._lock:
                return Offset(y=offset.y)
"""


def test_a_plugin_that_raises_as_it_is_made_gets_a_message(start, tmp_path):
    assert load_plugins([str(write(tmp_path / "awkward.py", AWKWARD))]) == []
    app = start()
    app.choose(("kind", 0), "touchy")
    app.click(("layers", 0, "period"), 0)
    assert "Touchy refused it: float division by zero" in app.bench.notices.text
    app.press("y", "y")
    app.choose("add stage", "stillborn")
    assert "Stillborn refused it: no" in app.bench.notices.text


def test_a_stage_may_hold_what_cannot_be_copied(start, tmp_path):
    assert load_plugins([str(write(tmp_path / "awkward.py", AWKWARD))]) == []
    app = start()
    app.press("y", "y")
    app.choose("add stage", "locked")
    assert list(app.offsets(1)[:, :2].any(axis=0)) == [False, True]
    assert app.ui.troubles == []


def test_a_plug_ins_own_seed_and_name_are_tuned_and_saved_as_its_own(start, root, tmp_path):
    older = """
        from showcase.shake import Kind, Offset, kind

        @kind("older")
        class Older(Kind):
            seed: float = 0.5
            name: str = "oak"

            def sample(self, t, seed):
                return Offset(self.seed)
    """
    assert load_plugins([str(write(tmp_path / "older.py", older))]) == []
    app = start(root=root, panes=["pistol"])
    app.enter(("layers", 0, "seed"), "7")
    app.choose(("kind", 0), "older")
    app.enter(("layers", 0, "seed"), "0.25")
    app.click(("layers", 0, "name"))
    app.type("elm")
    app.press("enter")
    app.press("ctrl+s")
    [layer] = load_presets(root)["pistol"].layers
    assert (layer.kind.seed, layer.kind.name, layer.seed, layer.name) == (0.25, "elm", None, "")
