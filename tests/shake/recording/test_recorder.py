import gc
import os
import tracemalloc

import pytest
from PIL import Image

from showcase.shake import Layer, Limit, Preset, Shaker, load_presets
from showcase.shake.kinds import Spring
from tests.shake.recording.support import opened, play_game, replayed, scene_in, worst_miss
from tests.shake.support import level
from tests.support.files import ROOT, write

ODD = 'a: "b" #c\n]'


def fought(presets=None, name="pistol", **options):
    shaker = Shaker(presets, **options)
    recorder = shaker.record()
    play_game(shaker, 30, lambda frame: frame == 5 and shaker.play(name, at=(40, 0)))
    return recorder


def test_a_save_never_overwrites_a_scene_or_a_picture(tmp_path):
    recorder, picture = fought(), Image.new("RGBA", (64, 48), "red")
    mine = [write(tmp_path / name, "mine") for name in ("boss.yaml", "boss-2.png", "boss-3.yml")]
    path = recorder.save(tmp_path / "boss.yaml", backdrop=picture)
    assert path == tmp_path / "boss-4.yaml" and all(each.read_text() == "mine" for each in mine)
    scene = scene_in(path)
    assert Image.open(scene.world.backdrop).size == (64, 48) == scene.camera.fit
    assert recorder.save(str(tmp_path / "new/folder/boss.yaml")).is_file()


@pytest.mark.parametrize(("hum", "length"), [(False, 3), (True, 10)])
def test_a_recording_begins_two_seconds_before_anything_plays(tmp_path, hum, length):
    shaker = Shaker()
    if hum:
        shaker.play("thrust")
    recorder = shaker.record()
    game = play_game(shaker, 600, lambda frame: frame == 540 and shaker.play("pistol"))
    path = recorder.save(tmp_path / "a.yaml")
    assert scene_in(path).loop == pytest.approx(length)
    assert worst_miss(game, replayed(path)) < 0.01


def test_what_cannot_be_saved_says_why_and_the_recording_is_kept(tmp_path):
    shaker = Shaker()
    recorder = shaker.record(seconds=1)
    shaker.play("pistol")
    with pytest.raises(ValueError, match="no time has passed"):
        recorder.save(tmp_path / "a.yaml")
    game = play_game(shaker, 20, lambda frame: None)
    with pytest.raises(OSError, match=r"cannot save the recording in .*file"):
        recorder.save(write(tmp_path / "file", "") / "a.yaml")
    with pytest.raises(ValueError, match=r"must end in \.yaml"):
        recorder.save(tmp_path / "a.png")
    assert worst_miss(game, replayed(recorder.save(tmp_path / "a.yaml"))) < 0.01
    play_game(shaker, 200, lambda frame: None)
    with pytest.raises(ValueError, match="nothing played in the last 1 s"):
        recorder.save(tmp_path / "b.yaml")
    assert sorted(os.listdir(tmp_path)) == ["a.yaml", "file"]  # noqa: PTH208
    for seconds in (0, -1, 301, float("nan")):
        with pytest.raises(ValueError, match="at most 300"):
            shaker.record(seconds)


def test_presets_from_files_are_named_and_those_from_python_are_written(tmp_path):
    mine = write(tmp_path / "config/mine.yaml", "presets: {hit: {kind: spring}}")
    made = Preset(description=ODD, layers=[Layer(kind=Spring(frequency=3))])
    shaker = Shaker({**load_presets(mine, built_in=True), ODD: made})
    recorder = shaker.record()
    shaker.intensity, shaker.gain["shake"] = 0, 0.5
    for name in ("hit", "pistol", ODD, made.model_copy(), made.model_copy()):
        shaker.play(name)
    shaker.update(0.5)
    scene = scene_in(recorder.save(tmp_path / "scenes/a.yaml"))
    assert scene.recorded.presets == {"hit": "../config/mine.yaml", "pistol": "built in"}
    assert scene.presets == {ODD: made, "preset_1": made}
    assert [cue.strength for cue in scene.timeline] == [None] * 5


def test_a_kind_that_no_file_could_name_is_refused(tmp_path):
    with pytest.raises(ValueError, match="cannot name the kind Level"):
        fought({"it": level()}, "it").save(tmp_path / "a.yaml")


def test_other_presets_and_other_stages_are_never_replayed_in_silence(tmp_path):
    mine = write(tmp_path / "mine.yaml", "presets: {pistol: {kind: bob, duration: 1}}")
    path = fought(load_presets(mine), stages=[Limit(pixels=9)]).save(tmp_path / "a.yaml")
    file, catalog = opened(path)
    presets, stages = (problem.message for problem in catalog.departures(file))
    assert "mine.yaml, but the built-in one plays here" in presets
    assert "the game had the stages {stage: limit, pixels: 9}, but here" in stages
    file, catalog = opened(fought(stages=catalog.config.stages).save(path))
    assert catalog.departures(file) == []


def test_memory_is_bounded_by_the_seconds_and_is_freed_with_the_recorder():
    def held_after(frames, dt):
        for frame in range(frames):
            engine.set(strength=frame % 7)
            shaker.update(dt)
        gc.collect()
        # The test runner has threads of its own, whose memory must not count.
        ours = tracemalloc.Filter(True, str(ROOT / "showcase/shake/*"), all_frames=True)
        return sum(trace.size for trace in tracemalloc.take_snapshot().filter_traces([ours]).traces)

    shaker = Shaker()
    recorder, engine = shaker.record(seconds=1), shaker.play("engine_idle")
    tracemalloc.start(2)  # a named tuple is made one call below our code
    try:
        assert held_after(300, 1 / 60) * 1.5 > held_after(3000, 1 / 60)
        del recorder
        assert held_after(1, 0) < 10_000
    finally:
        tracemalloc.stop()


def test_a_fight_with_more_calls_than_a_file_holds_keeps_its_last_part(tmp_path):
    shaker = Shaker()
    recorder = shaker.record()
    play_game(shaker, 60, lambda frame: [shaker.play("melee_hit", seed=frame) for _ in range(70)])
    scene = scene_in(recorder.save(tmp_path / "a.yaml"))
    assert 0.5 < scene.loop < 1 and scene.timeline[-1].seed == 59
