"""A recording keeps objects, freezes, and the plays that need no handle."""

import json
import random
from types import SimpleNamespace

import pytest
from pytest import approx

from showcase.cli import main
from showcase.shake import Shaker
from tests.shake.recording.support import moves, rig_of

DT = 1 / 64  # so that a frame's time is exact


@pytest.mark.parametrize("seconds", [30, 1.7])
@pytest.mark.parametrize("seed", range(6))
def test_a_random_fight_replays_on_every_object(tmp_path, seed, seconds):
    dice, shaker = random.Random(seed), Shaker(stages=())
    things = [SimpleNamespace(position=(90 * n, 40), secret="Zq9") for n in range(1, 4)]
    recorder, frames, handles = shaker.record(seconds), [], []
    for frame in range(256):
        if dice.random() < 0.15:
            name = dice.choice(["light_hit", "heavy_hit", "parry", "explosion", "charge", "thrust"])
            aim = dice.choice([{}, {"at": (30, -50)}, {"direction": (0, 1)}])
            duration = dice.choice([None, 0.3]) if name not in ("charge", "thrust") else 0.4
            handles.append(
                shaker.play(name, on=dice.choice([None, *things]), duration=duration, **aim)
            )
        if handles and dice.random() < 0.05:
            dice.choice(handles[-3:]).stop(over=dice.choice([None, 0.3]))
        if frame % 100 < 60:
            shaker.sustain("charge", on=things[0], strength=1 + frame // 30)
        view = shaker.update(DT)
        frames.append((view, [shaker.offset_on(each) for each in things], shaker.frozen))
    path = recorder.save(tmp_path / "fight.yaml")
    rig = rig_of(path)
    start = len(frames) * DT - rig.take.scene.loop
    for index, (view, on_things, frozen) in enumerate(frames[:-1], 1):
        if (time := index * DT - start) > 0:
            rig.go_to(time)
            assert rig.camera.offset == approx(view, abs=0.01)
            assert moves(each.offset for each in rig.victims) == approx(moves(on_things), abs=0.02)
            assert rig.freezes.is_frozen(time) == frozen
    assert "Zq9" not in path.read_text()


def test_thousands_of_objects_stay_within_its_limits(tmp_path):
    shaker = Shaker()
    recorder, things = shaker.record(), [SimpleNamespace(x=n % 600, y=n // 9) for n in range(6000)]
    for index, thing in enumerate(things):
        shaker.play("light_hit", on=thing, at=(0, 0))
        if index % 10 == 0:
            shaker.update(DT)
    rig = rig_of(recorder.save(tmp_path / "swarm.yaml"))
    rig.go_to(1)
    assert len(rig.take.scene.timeline) > 2000 and len(rig.victims) == approx(100, abs=15)


def test_measure_gives_the_share_that_is_frozen(tmp_path, capsys):
    shaker = Shaker()
    recorder = shaker.record()
    for frame in range(128):
        if frame in (10, 12, 64):
            shaker.play("heavy_hit", on=shaker)
        shaker.update(DT)
    with pytest.raises(SystemExit):
        main(["measure", "--scene", str(recorder.save(tmp_path / "fight.yaml")), "--json"])
    assert json.loads(capsys.readouterr().out)["frozen"] == approx((2 * 0.11 + 2 * DT) / 2)
