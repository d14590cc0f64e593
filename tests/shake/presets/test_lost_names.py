"""A rename in the window must not crash the running game."""

import math

import pytest

from showcase.shake import Shaker, SpriteListShaker, load_presets
from showcase.yamlio.atomic import write_atomically
from tests.support.files import wait_for, write

TEXT = "presets: {%s: {kind: noise, stacking: trauma}}"


def test_a_name_that_the_files_lost_is_logged_once_and_plays_nothing(tmp_path, caplog):
    import arcade

    def rename(name):
        write_atomically(path, (TEXT % name).encode())
        wait_for(lambda: name in presets)

    path = write(tmp_path / "a.yaml", TEXT % "hit")
    with load_presets(path, watch=True) as presets:
        shaker = Shaker(presets)
        crowd, recorder = SpriteListShaker(parent=shaker), shaker.record()
        rename("blow")
        for handle in (shaker.play("hit"), crowd.play(arcade.SpriteSolidColor(8, 8), "hit")):
            handle.set(strength=2, at=(1, 2)), handle.stop()
            assert not handle.active
        assert shaker.trauma("hit") == 0 and not any(shaker.update(0.1)) and "hit" not in presets
        assert len(caplog.records) == 1 and "'hit' is no longer" in caplog.text
        with pytest.raises(KeyError, match="no preset 'hti'"):
            shaker.play("hti")
        with pytest.raises(ValueError, match="strength"):
            shaker.play("hit", strength=math.nan)
        with pytest.raises(ValueError, match="nothing played"):
            recorder.save(tmp_path / "b.yaml")

        rename("hit")
        assert shaker.play("hit").active and not shaker.play("blow").active
        rename("blow")
        assert not shaker.play("hit").active and len(caplog.records) == 3
