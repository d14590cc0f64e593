"""The replay's offsets are the game's: within 0.01 px, or 0.5 px where it steered in each frame."""

import math
import random

import pytest

from showcase.shake import CameraShaker, Fatigue, Limit, Shaker, SurfaceShaker, load_presets
from tests.pinned.running import all_presets
from tests.shake.recording.support import play_game, replayed, scene_in, worst_miss

PRESETS = all_presets()
TRICKY = [
    "again",
    "again_far",
    "again_held",
    "hurt",
    "dread",
    "few",
    "hum",
    "blast",
    "echo",
    "disc",
]


def fight(shaker, seed):
    """Now and then, any call at all."""
    dice, handles = random.Random(seed), []
    names = dice.sample(sorted(PRESETS), 3) + dice.sample(TRICKY, 3)

    def point():
        return dice.uniform(-500, 500), dice.uniform(-400, 400)

    def some(**options):
        return {name: value for name, value in options.items() if dice.random() < 0.4}

    def each_frame(frame):
        while (luck := dice.random()) < 0.3:
            steering = some(at=point(), strength=dice.uniform(0, 2), rate=dice.uniform(0.2, 2))
            if luck < 0.15 or not handles:
                options = some(direction=point(), seed=dice.getrandbits(70) - 2**69)
                free = dice.random() < 0.2
                name = dice.choice(names)
                handles.append(shaker.play(name, ignore_time_scale=free, **steering, **options))
            elif luck < 0.2:
                dice.choice(handles[-6:]).set(over=dice.choice([0, 0.05, 0.6]), **steering)
            elif luck < 0.25:
                dice.choice(handles[-6:]).stop()
            elif luck < 0.27:
                shaker.listener = point()
            elif luck < 0.285:
                shaker.time_scale = dice.choice([0, 0.3, 1, 1, 2])
            elif luck < 0.296:
                shaker.paused = dice.random() < 0.3
            else:
                dice.choice([shaker.stop_all, shaker.reset])()

    return each_frame


@pytest.mark.parametrize("seed", range(40))
def test_any_calls_are_replayed_from_the_middle_of_a_fight(tmp_path, seed):
    stages = [Limit(pixels=30)] * (seed % 2)
    shaker = Shaker(PRESETS, seed=seed, stages=stages)
    each_frame = fight(shaker, seed)
    play_game(shaker, 50, each_frame)
    recorder = shaker.record(seconds=2)
    game = play_game(shaker, 100 + 7 * seed, each_frame)
    replay = replayed(recorder.save(tmp_path / "fight.yaml"), PRESETS, stages)
    assert len(replay) == min(len(game), 120) and worst_miss(game, replay) < 0.01


@pytest.mark.parametrize("seed", range(40, 56))
def test_so_are_presets_that_were_tired_before_the_stretch_began(tmp_path, seed):
    tiring = {"fatigue": Fatigue(drop=0.4, recovery=6)}
    presets = {name: each.model_copy(update=tiring) for name, each in PRESETS.items()}
    shaker = Shaker(presets, seed=seed)
    each_frame = fight(shaker, seed)
    play_game(shaker, 50, each_frame)
    recorder = shaker.record(seconds=2)
    game = play_game(shaker, 5 * seed - 100, each_frame)
    path = recorder.save(tmp_path / "fight.yaml")
    assert worst_miss(game, replayed(path, presets)) < 0.01


def test_a_play_that_was_stopped_while_its_rate_glided_is_still_fading_at_the_start(tmp_path):
    shaker = Shaker(PRESETS)
    handle = shaker.play("square", rate=0.2)
    handle.set(rate=2, over=0.6), handle.stop()
    shaker.update(0.05)
    recorder = shaker.record()
    game = play_game(shaker, 10, lambda frame: None)
    assert (
        game.any()
        and worst_miss(game, replayed(recorder.save(tmp_path / "a.yaml"), PRESETS)) < 0.01
    )


def test_a_stop_reaches_the_one_shots_of_a_trauma_that_drained_before_the_start(tmp_path):
    shaker = Shaker(PRESETS)
    recorder = shaker.record(seconds=0.5)
    handle = shaker.play("hurt", rate=0.2)
    game = play_game(shaker, 55, lambda frame: frame == 35 and handle.stop())
    assert worst_miss(game, replayed(recorder.save(tmp_path / "a.yaml"), PRESETS)) < 0.01


def test_like_presets_with_no_name_tire_apart_and_cues_keep_their_strength(tmp_path):
    one, other = (PRESETS["explosion"].model_copy(update={"fatigue": Fatigue()}) for _ in range(2))
    shaker = Shaker({})
    shaker.play(one)
    recorder = shaker.record()
    game = play_game(shaker, 30, lambda f: f % 9 or shaker.play(other if f else one, strength=0.7))
    path = recorder.save(tmp_path / "a.yaml")
    assert worst_miss(game, replayed(path)) < 0.01
    assert [cue.strength for cue in scene_in(path).timeline] == [0.7] * 4


def test_a_call_after_the_update_shows_in_the_frame_that_the_game_drew(tmp_path):
    shaker, drawn = Shaker(), []
    recorder = shaker.record()
    for frame in range(60):
        shaker.update(1 / 60)
        if frame % 25 == 5:
            shaker.play("explosion_random")
        drawn.append(shaker.offset)
    assert any(drawn[5]) and worst_miss(drawn, replayed(recorder.save(tmp_path / "a.yaml"))) < 0.01


@pytest.mark.parametrize("over", [0, 0.05, 0.3])
@pytest.mark.parametrize("name", ["rough_road", "engine_idle", "earthquake", "sprint_bob"])
def test_a_set_in_every_frame_is_thinned_to_a_few_cues(tmp_path, name, over):
    shaker = Shaker()
    recorder, engine = shaker.record(seconds=10), shaker.play(name)

    def each_frame(frame):
        speed = 0.5 - 0.5 * math.cos(frame / 70)
        engine.set(strength=0.3 + speed, rate=0.7 + speed, over=over)

    game = play_game(shaker, 900, each_frame)
    path = recorder.save(tmp_path / "drive.yaml")
    assert worst_miss(game, replayed(path)) < 0.5
    assert len(scene_in(path).timeline) < 120


def test_a_listener_that_moves_in_every_frame_is_followed(tmp_path):
    shaker = Shaker()
    recorder = shaker.record(seconds=8)
    shaker.play("machine_rumble", at=(300, 0), strength=4)

    def each_frame(frame):
        shaker.listener = (900 * math.sin(frame / 50), 40)
        if frame % 90 == 0:
            shaker.play("explosion", at=(0, 300))

    game = play_game(shaker, 700, each_frame)
    path = recorder.save(tmp_path / "walk.yaml")
    assert worst_miss(game, replayed(path)) < 0.5
    assert len(scene_in(path).timeline) < 120


@pytest.mark.parametrize(("turning", "within"), [(0, 0.01), (40, 0.5)])
def test_a_camera_is_replayed_in_its_own_axes_and_pixels(gl_window, tmp_path, turning, within):
    import arcade

    camera = arcade.Camera2D(position=(5000, 300), zoom=2)
    shaker = CameraShaker(camera, reference_height=360)
    camera.angle, recorder = 170, shaker.record(seconds=3)

    def each_frame(frame):
        camera.angle = 170 + turning * math.sin(frame / 30)
        if frame % 40 == 10:
            shaker.play("explosion", at=camera.unproject((840, 260)))

    game = play_game(shaker, 260, each_frame)
    path = recorder.save(tmp_path / "turn.yaml")
    assert worst_miss(game, replayed(path)) < within
    places = [cue.at for cue in scene_in(path).timeline if cue.play]
    assert places == [pytest.approx((200, -100), abs=0.02)] * 5


@pytest.mark.parametrize("options", [{}, {"reference_height": 720, "snap": 2}])
def test_pygame_is_replayed_as_it_looked(tmp_path, options):
    import pygame

    shaker = SurfaceShaker(load_presets(), **options)
    shaker.draw(pygame.Surface((640, 360)), pygame.Surface((640, 360)))
    recorder = shaker.record()
    game = play_game(shaker, 60, lambda f: f == 3 and shaker.play("explosion", at=(100, 20)))
    path = recorder.save(tmp_path / "down.yaml")
    assert worst_miss(game * (1, -1, 1, 1), replayed(path)) < 0.01
    assert scene_in(path).timeline[0].at == (-220, 160)


def test_a_play_that_was_retuned_in_flight_keeps_its_phase(tmp_path):
    presets = {"it": PRESETS["saw"]}
    shaker = Shaker(presets)
    recorder = shaker.record(seconds=1)
    shaker.play("it")
    game = play_game(shaker, 150, lambda f: f == 20 and presets.update(it=PRESETS["saw_faster"]))
    assert worst_miss(game, replayed(recorder.save(tmp_path / "a.yaml"))) < 0.01
