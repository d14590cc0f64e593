import math
from decimal import Decimal

import numpy as np
import pytest
from pytest import approx

from showcase.shake import (
    Axes,
    Kind,
    Layer,
    Offset,
    Preset,
    Shaker,
    Stage,
    kind,
    load_presets,
    load_stages,
    stage,
)  # fmt: skip
from showcase.shake.kinds import Bob
from showcase.shake.presets.registry import KINDS, STAGES
from tests.shake.support import REST, Level, Smooth, level, offset_at, playing, preset

pytestmark = pytest.mark.usefixtures("forget_plugins")


def test_a_registered_kind_and_stage_work_from_yaml(tmp_path):
    @kind("ramp")
    class Ramp(Kind):
        slope: float = 1

        def sample(self, t, seed):
            return Offset(y=self.slope * t)

    stage("lag")(Smooth)
    (tmp_path / "p.yaml").write_text("presets: {up: {kind: ramp, slope: 0.5, amplitude: 8}}")
    (tmp_path / "s.yaml").write_text("stages: [{stage: lag, half_life: 1}]")
    shaker = Shaker(load_presets(tmp_path / "p.yaml"), stages=load_stages(tmp_path / "s.yaml"))
    shaker.play("up")
    assert shaker.update(1) == approx((0, 2, 0, 0))


class Needy(Level):
    size: float


class Clashing(Level):
    duration: float = 1


@pytest.mark.parametrize(
    ("register", "message"),
    [
        (lambda: kind("Noise")(Level), "already used"),
        (lambda: stage("limit")(Smooth), "already used"),
        (lambda: kind("mine")(Smooth), "subclass of Kind"),
        (lambda: kind("mine")(type("Empty", (Kind,), {})), "must define sample"),
        (lambda: stage("mine")(type("Empty", (Stage,), {})), "must define __call__"),
        (lambda: kind("mine")(Needy), "default for its field 'size'"),
        (lambda: kind("mine")(Clashing), "field 'duration'"),
        (lambda: kind(Level), "needs a name"),
        (lambda: stage(""), "needs a name"),
    ],
)
def test_a_faulty_registration_says_why_and_registers_nothing(register, message):
    before = dict(KINDS), dict(STAGES)
    with pytest.raises((TypeError, ValueError), match=message):
        register()
    assert before == (KINDS, STAGES)


def test_a_kind_can_start_at_zero_and_end_by_itself():
    class Blip(Level):
        length = property(lambda self: 0.5)

        def needs_attack(self, layer):
            return False

    shaker = playing(preset(Blip()))
    assert shaker.offset.x == 10
    assert shaker.update(0.5) == REST and not shaker.active


def test_a_subclass_of_a_built_in_kind_is_played_by_its_own_sample():
    class Dip(Bob):
        def sample(self, t, seed):
            return -super().sample(t, seed)

    assert offset_at(0.25, preset(Dip(frequency=1))).y == approx(-10)


def returning(result, method):
    def answer(t):
        if isinstance(result, Exception):
            raise result
        return result

    class BySample(Kind):
        def sample(self, t, seed):
            return answer(t)

    class ByMotion(Kind):
        def motion(self, seed, layer):
            return answer

    return {"sample": BySample, "motion": ByMotion}[method]


@pytest.mark.parametrize("method", ["sample", "motion"])
def test_a_kind_is_held_within_its_amplitude(method):
    what = preset(returning((7, -1e300, 0.5, 2), method)(), roll=2, zoom=0.1)
    assert offset_at(1, what) == (10, -10, 1, 0.1)


def test_other_sorts_of_number_come_out_as_floats():
    offset = offset_at(1, preset(returning((np.float32(0.5), Decimal(1), 0, 0), "sample")()))
    assert offset == (5, 10, 0, 0) and {type(value) for value in offset} == {float}


BAD_RESULTS = [
    Offset(math.nan), Offset(zoom=-math.inf), None, 0.5, (0, 0), (0,) * 5, ("a", 0, 0, 0),
    (1j, 0, 0, 0), ZeroDivisionError("oops"),
]  # fmt: skip


def assert_left_out(cls, caplog, stacking="add"):
    layers = [Layer(kind=kind("broken")(cls)()), Layer(kind=Level())]
    presets = {"it": Preset(layers=layers, stacking=stacking, trauma={"add": 1, "decay": 0})}
    shaker = Shaker(presets)
    for _ in range(2):
        shaker.stop_all()
        shaker.play("it")
        assert shaker.update(1) == (10, 10, 0, 0)
    presets["it"] = presets["it"].model_copy(update={"layers": (*layers, Layer(kind=Level()))})
    assert shaker.update(1) == (20, 20, 0, 0)
    assert "the kind 'broken'" in shaker.error
    assert len(caplog.records) == 1 and "'broken'" in caplog.text


@pytest.mark.parametrize("method", ["sample", "motion"])
@pytest.mark.parametrize("result", BAD_RESULTS, ids=repr)
def test_a_kind_that_fails_is_named_once_and_left_out(result, method, caplog):
    assert_left_out(returning(result, method), caplog)


@pytest.mark.parametrize("stacking", ["add", "restart", "trauma"])
@pytest.mark.parametrize(
    "part",
    [
        {"length": property(lambda self: 1 / 0)},
        {"length": property(lambda self: math.nan)},
        {"length": property(lambda self: "long")},
        {"pace": property(lambda self: 1 / 0)},
        {"pace": property(lambda self: math.nan)},
        {"needs_attack": lambda self, layer: 1 / 0},
        {"motion": lambda self, seed, layer: 1 / 0},
    ],
)
def test_so_is_one_whose_optional_parts_fail(part, stacking, caplog):
    assert_left_out(type("Broken", (Level,), {"__module__": __name__, **part}), caplog, stacking)


@pytest.mark.parametrize("result", BAD_RESULTS, ids=repr)
def test_a_stage_that_fails_is_named_once_and_left_out(result, caplog):
    def wonky(offset, dt):
        return returning(result, "sample")().sample(0, 0)

    shaker = Shaker({}, stages=[wonky, Axes(x=2)])
    shaker.play(level())
    assert shaker.update(1) == shaker.update(1) == (20, 10, 0, 0)
    assert "the stage 'wonky'" in shaker.error and len(caplog.records) == 1
    shaker.reset()
    assert shaker.error is None and wonky in shaker.stages
