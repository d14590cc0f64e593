"""Whatever a recorder writes opens, and plays what the game played."""

import random
from enum import Enum

import pytest
from PIL import Image

from showcase.shake import CameraShaker, Shaker, SurfaceShaker, load_presets
from showcase.shake.kinds import Bob
from showcase.shake.recording import writing
from showcase.yamlio import parser
from showcase.yamlio.problems import errors_in
from tests.pinned.running import all_presets
from tests.shake.recording.support import opened, play_game, replayed, scene_in, worst_miss
from tests.shake.support import preset
from tests.support.files import write

HUM, TAP = preset(Bob(), amplitude=7), preset(Bob(frequency=9), duration=0.05)
NAMES = [
    "none", "None", "null", "~", "off", "1.0", "<<", "kind", "layers", "*a", "a: b", "a, b", "#",
    " a ", "- a", "'", "爆発", "\u2028", "a\n", "", " ", "\0", "\ud800", "\U000e0001" * 99,
    "a" * 2000,
]  # fmt: skip


def assert_opens(path):
    assert errors_in(opened(path)[1].problems) == []


def steered(shaker, name, path):
    """It is running as the stretch begins, and is then changed, stopped and played again."""
    shaker.play(name)
    recorder, handle = shaker.record(), shaker.play(name)
    calls = {3: lambda: handle.set(strength=2), 6: handle.stop, 9: lambda: shaker.play(name)}

    def each_frame(frame):
        shaker.play("tap")  # the scene's own preset, which a cue with no name would play
        if frame in calls:
            calls[frame]()

    return play_game(shaker, 12, each_frame), recorder.save(path)


@pytest.mark.parametrize("name", NAMES, ids=lambda name: ascii(name[:8]))
def test_a_preset_of_any_name_is_what_plays(tmp_path, name):
    game, path = steered(Shaker({name: HUM, "tap": TAP}), name, tmp_path / "a.yaml")
    assert worst_miss(game, replayed(path)) < 0.01


class Shakes(str, Enum):  # noqa: UP042  (this sort prints as `Shakes.HUM`)
    HUM = "none"


@pytest.mark.parametrize("name", ["none", Shakes.HUM])
def test_one_from_a_file_keeps_its_name(tmp_path, name):
    text = "presets: {none: {kind: bob}, tap: {kind: spring}}"
    presets = load_presets(write(tmp_path / "mine.yaml", text))
    game, path = steered(Shaker(presets), name, tmp_path / "a.yaml")
    assert worst_miss(game, replayed(path, presets)) < 0.01
    assert scene_in(path).played == {"none", "tap"}


def test_one_with_no_name_is_not_taken_for_one_that_never_played(tmp_path):
    game, path = steered(Shaker({"preset_1": TAP, "tap": TAP}), HUM, tmp_path / "a.yaml")
    assert worst_miss(game, replayed(path)) < 0.01


def test_a_choice_of_none_is_still_written_plain(tmp_path):
    presets = {"it": preset(Bob(), duration=1, fade="none"), "tap": TAP}
    assert "fade: none" in steered(Shaker(presets), "it", tmp_path / "a.yaml")[1].read_text()


def test_a_fight_of_over_a_megabyte_keeps_its_last_part(tmp_path):
    name = "é" * 1000
    shaker = Shaker({name: TAP})
    recorder = shaker.record()
    game = play_game(shaker, 600, lambda frame: shaker.play(name, at=(frame, 3)))
    replay = replayed(recorder.save(tmp_path / "a.yaml"))
    assert 300 < len(replay) < 600 and worst_miss(game, replay) < 0.01


def test_so_does_one_with_too_many_nodes(tmp_path, monkeypatch):
    for module in (parser, writing):
        monkeypatch.setattr(module, "MAX_NODES", 1000)
    shaker = Shaker()
    recorder = shaker.record()
    game = play_game(shaker, 60, lambda f: shaker.play(preset(Bob(), amplitude=f, duration=0.05)))
    replay = replayed(recorder.save(tmp_path / "a.yaml"))
    assert 30 < len(replay) < 60 and worst_miss(game, replay) < 0.01


@pytest.mark.parametrize("seed", range(12))
def test_the_most_extreme_calls_that_a_shaker_takes_are_written_within_range(tmp_path, seed):
    dice, presets = random.Random(seed), all_presets()
    shaker = Shaker(presets)

    def extreme():
        return dice.choice([0, 5e-324, 0.05, 1, 700, 1e300])

    def options():
        return {"strength": extreme(), "rate": extreme(), "at": (extreme(), -extreme())}

    handles = [shaker.play(name, **options()) for name in dice.sample(sorted(presets), 12)]
    for frame in range(40):
        if frame == 20:
            recorder = shaker.record()
        shaker.time_scale = extreme()
        handles.append(shaker.play(dice.choice(sorted(presets)), **options()))
        dice.choice(handles).set(over=extreme(), **options())
        shaker.update(dice.choice([1 / 60, 1 / 60, 1 / 60, 2000]))
    shaker.play("hum"), shaker.update(1)
    assert scene_in(recorder.save(tmp_path / "a.yaml"))


def test_so_is_the_most_extreme_view(gl_window, tmp_path):
    import arcade

    camera = arcade.Camera2D(zoom=1e9)
    for shaker in (CameraShaker(camera, snap=5000, reference_height=1e9), SurfaceShaker(snap=5000)):
        recorder = shaker.record()
        shaker.play("pistol", at=(1e308, -1e308))
        camera.angle += 40
        shaker.update(900)
        assert_opens(recorder.save(tmp_path / "a.yaml", backdrop=Image.new("RGB", (1, 1))))


@pytest.mark.parametrize(
    ("what", "times", "name", "size", "message"),
    [
        (TAP.model_copy(update={"max_plays": -1}), 1, "a", 1, "max_plays"),
        (preset(Bob(), description="爆" * 350_000), 1, "a", 1, "1 MB"),
        (TAP, 4001, "a", 1, "4,000 calls"),
        (TAP, 1, "a", 0, "no pixels"),
        (TAP, 1, "a\u200bb", 1, "cannot name a picture"),
    ],
)
def test_what_could_not_be_opened_is_not_written(tmp_path, what, times, name, size, message):
    shaker = Shaker()
    recorder = shaker.record()
    for _ in range(times):
        shaker.play(what)
    shaker.update(1 / 60)
    with pytest.raises(ValueError, match=message):
        recorder.save(tmp_path / f"{name}.yaml", backdrop=Image.new("RGB", (size, size)))
    assert not any(tmp_path.iterdir())
