"""The off switch, and what is remembered."""

import pytest
from pytest import approx

from tests.support.files import write


def test_off_is_exactly_off_even_in_flight_and_while_paused(start):
    app = start()
    app.play(0.5)
    app.press("space")
    assert any(app.shaker.offset)
    app.press("0")
    assert not any(app.shaker.offset)
    app.press("space")
    assert not app.offsets(3).any()


def test_off_is_remembered_and_the_option_overrides_it_for_one_run(start):
    start().press("0")
    assert not start().offsets(1).any()
    overridden = start(intensity=1)
    assert overridden.offsets(1).any()
    overridden.choose("window menu", "Sound")
    assert not start().offsets(1).any()


def test_the_slider_scales_the_shake_and_is_remembered(start):
    full = start().offsets(1)
    start().press(*["minus"] * 5)
    assert start().offsets(1) == approx(full / 2)


def test_bob_has_its_own_remembered_switch(start):
    start().choose("window menu", "View bob")
    app = start("first_person")
    assert not app.offsets(2).any()
    assert app.offsets(2).any()  # the bump


def test_sound_is_off_until_it_is_turned_on(start):
    app = start()
    assert not app.bench.preferences.now.sound
    app.choose("window menu", "Sound")
    assert start().bench.preferences.now.sound


def test_settings_that_cannot_be_read_mean_no_shake(start, tmp_path):
    write(tmp_path / "settings.yaml", "shake: [")
    app = start()
    assert "settings.yaml" in app.bench.notices.text
    assert not app.offsets(1).any()


@pytest.mark.parametrize("key", ["i", "minus", "equal"])
def test_another_window_writes_only_what_changed_in_it(start, key):
    first, second = start(), start()
    first.press("0")
    second.press(key)
    later = start().bench.preferences.now
    assert later == second.bench.preferences.now.model_copy(update={"shake": False})


def test_asking_for_less_while_off_changes_nothing(start):
    app = start()
    app.press("0", "minus")
    assert not app.bench.preferences.now.shake
    app.press("0")
    assert app.bench.preferences.intensity == 1


def test_off_outlives_a_deleted_settings_file(start, tmp_path):
    app = start()
    app.press("0")
    (tmp_path / "settings.yaml").unlink()
    app.press("i")
    assert not start().bench.preferences.intensity
