"""From a clip to its shake. The clips are small, so errors are counted in a view 720 high."""

import numpy as np
import pytest

from showcase.fit.errors import CannotTell, FitError, NoShake
from showcase.fit.fitting import fit_strongest, measure_file
from showcase.fit.limits import Stretch
from tests.fit import clips
from tests.fit.clips import Film, arcades_shake, built_in, shake_of, tracking_error, write_video
from tests.fit.scoring import TRACKING, is_wave, misses, score

HEIGHT = 180


def film_of(shake, **options):
    return Film(shake, **{"height": HEIGHT, "sprites": 4} | options)


def blast(fps=60):
    return shake_of("melee_hit", fps, lead=0.3, tail=0.25)


def error_of(measured, film):
    return tracking_error(measured.track.values, film.truth) * 720 / film.height


@pytest.mark.parametrize(
    ("name", "fps", "suffix"), [("crate_hit", 30, ".mov"), ("pistol", 60, ".mkv")]
)
def test_a_row_of_the_benchmark(tmp_path, name, fps, suffix):
    film = film_of(shake_of(name, fps, lead=0.3, tail=0.2), fps=fps, bars=True)
    measured = measure_file(film.write(tmp_path / f"clip{suffix}"))
    assert np.allclose(measured.track.times, np.arange(len(film.shake)) / fps, atol=1e-3)
    assert error_of(measured, film) < TRACKING
    assert np.allclose(measured.track.values[:, 2:], film.truth[:, 2:], atol=(0.25, 0.002))
    found = score(fit_strongest(measured, "clip"), film.shake, fps)
    assert misses(found, is_wave=is_wave(built_in()[name])) == []


def test_arcades_own_shake(tmp_path, gl):
    film = film_of(arcades_shake(30, shake_frequency=6), fps=30)
    fit = fit_strongest(measure_file(film.write(tmp_path / "clip.mp4")), "clip")
    found = score(fit, film.shake, 30, hertz=6)
    assert misses(found, is_wave=True) + misses(found, is_wave=False) == []


def test_the_signs_are_those_of_a_real_camera(tmp_path, gl_window):
    import arcade
    from PIL import Image

    from showcase.shake import CameraShaker, Layer, Preset, kinds

    ground = arcade.Texture(Image.fromarray(clips.world(HEIGHT)).convert("RGBA"))
    view = arcade.LBWH(0, 0, 384, HEIGHT)
    shaker = CameraShaker(arcade.Camera2D(view, position=(0, 0)), {})
    kick = kinds.Spring(frequency=4, damping=0.5, direction=(2, 1))
    frames, offsets = [], []
    for frame in range(30):
        if frame == 8:
            shaker.play(Preset(layers=(Layer(kind=kick, amplitude=9, roll=3, zoom=0.04),)))
        offsets.append(shaker.update(1 / 30))
        with shaker.activate():
            arcade.draw_texture_rect(ground, arcade.XYWH(0, 0, *ground.size))
        frames.append(np.asarray(arcade.get_image(0, 0, 384, HEIGHT).convert("RGB")))
    measured = measure_file(write_video(tmp_path / "clip.mp4", frames, 30, (384, HEIGHT)))
    assert np.allclose(measured.track.values, offsets, atol=(0.3, 0.3, 0.15, 0.002))


@pytest.mark.parametrize("travel", [None, lambda time: (200 * time, 0)], ids=["still", "pan"])
def test_a_flash_under_the_hud_loses_only_the_white_frame(tmp_path, travel):
    film = film_of(blast(30), fps=30, travel=travel, flash={9: 1, 10: 0.7, 11: 0.4})
    measured = measure_file(film.write(tmp_path / "clip.mp4"))
    measured.track.values[9] = film.truth[9]
    assert error_of(measured, film) < TRACKING
    assert "from 0.30 to 0.33 s" in fit_strongest(measured, "clip").comparison.doubts[-1]


@pytest.mark.parametrize("fps", [30, 50])
def test_a_slower_game_recorded_at_60_fps(tmp_path, fps):
    shake = blast(fps)
    film = film_of(shake, fps=fps, shown=np.arange(len(shake) * 60 // fps) * fps // 60)
    measured = measure_file(write_video(tmp_path / "clip.mp4", film.frames(), 60, film.size))
    assert error_of(measured, film) < TRACKING
    assert 1 / measured.shakes[0].step == pytest.approx(fps, rel=0.03)


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
def test_each_frame_has_its_own_time(tmp_path, suffix):
    """The calm at each end is one long frame, as encoders write it."""
    shake = shake_of("recoil", 50, lead=0, tail=0)[:36]
    film = film_of(shake, fps=50, travel=None, hud=False, sprites=0)
    measured = measure_file(film.write(tmp_path / f"clip{suffix}", [1000] + [20] * 34 + [700]))
    assert measured.track.times[:4] == pytest.approx([0, 1, 1.02, 1.04])
    fit = fit_strongest(measured, "clip")
    spring = fit.preset.layers[0]
    assert fit.start == pytest.approx(0.98, abs=0.01)
    assert (spring.amplitude, spring.kind.frequency) == pytest.approx((20, 3.2), rel=0.1)


def test_a_stretch_keeps_the_clips_time(tmp_path):
    film = film_of(shake_of("recoil", 20, lead=3), fps=20, height=108, hud=False, sprites=0)
    measured = measure_file(film.write(tmp_path / "clip.webm"), Stretch(2.5, 4))
    assert measured.track.times == pytest.approx(np.arange(50, 81) / 20)
    assert np.allclose(measured.track.values[:, :2], film.truth[50:81, :2], atol=0.3)


@pytest.mark.parametrize("travel", [None, lambda time: (300 * time, 0)], ids=["still", "pan"])
def test_a_cut_and_a_flash_are_no_shake(tmp_path, travel):
    film = film_of(np.zeros((26, 4)), fps=30, travel=travel, cut_at=0.3, flash={18: 1, 19: 0.5})
    measured = measure_file(film.write(tmp_path / "clip.mp4"))
    assert not measured.shakes and not measured.track.values.any()


@pytest.mark.parametrize(("kick", "answer"), [(0, NoShake), (600, CannotTell)])
def test_a_cut_is_told_from_a_blow_that_throws_the_picture_away(tmp_path, kick, answer):
    shake = np.pad(np.outer(0.8 ** np.arange(10), (0, kick, 0, 0)), ((6, 0), (0, 0)))
    film = film_of(shake, fps=30, travel=None, hud=False, sprites=0, cut_at=0.19)
    with pytest.raises(answer):
        fit_strongest(measure_file(film.write(tmp_path / "clip.mp4")), "clip")


@pytest.mark.parametrize("ground", ["tiles", "stars"])
def test_a_world_that_repeats_or_is_nearly_empty(tmp_path, monkeypatch, ground):
    tiles = np.tile(clips.world(HEIGHT)[100:132, 100:132], (17, 30, 1))
    stars = 255 * (np.random.default_rng(0).random((544, 960, 1)) < 0.002).repeat(3, 2)
    picture = tiles if ground == "tiles" else stars.astype(np.uint8)
    monkeypatch.setattr(clips, "world", lambda height, seed: picture)
    film = film_of(blast(30), fps=30, sprites=2)
    assert error_of(measure_file(film.write(tmp_path / "clip.mp4")), film) < TRACKING


def test_a_large_sprite_that_shakes_is_not_the_camera(tmp_path):
    film = film_of(np.zeros((26, 4)), fps=30, travel=None)
    boss = (
        np.random.default_rng(0).integers(0, 255, (15, 20, 3), np.uint8).repeat(7, 0).repeat(7, 1)
    )
    frames = list(film.frames())
    for index, frame in enumerate(frames):
        left = 90 + (8 < index < 22) * (index % 3 - 1) * 4
        frame[30:135, left : left + 140] = boss
    assert not measure_file(write_video(tmp_path / "clip.mp4", frames, 30, film.size)).shakes


@pytest.mark.parametrize("grain", [0, 255], ids=["flat", "static"])
def test_a_picture_with_nothing_to_follow(tmp_path, grain):
    frames = np.random.default_rng(0).integers(0, grain + 1, (6, 108, 192, 3), np.uint8)
    with pytest.raises(FitError, match="nothing to follow"):
        measure_file(write_video(tmp_path / "clip.mp4", frames, 30, (192, 108)))
