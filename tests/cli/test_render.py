"""`showcase render`, in a process of its own."""

import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageSequence

from tests.support.files import write


@pytest.fixture
def render(gl, tmp_path):
    def run(words, **variables):
        environment = {k: v for k, v in os.environ.items() if k != "ARCADE_HEADLESS"} | variables
        command = [sys.executable, "-m", "showcase", "render", *words.split()]
        return subprocess.run(
            command, env=environment, cwd=tmp_path, capture_output=True, text=True
        )

    return run


def test_one_seed_gives_the_same_bytes_and_another_does_not(render, tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        words = f"explosion -o {name}.webp --time 0.4 --duration 0.1 --size 320x180 --seed {seed}"
        assert "100%" in render(words).stderr
    a, b, c = ((tmp_path / f"{name}.webp").read_bytes() for name in "abc")
    assert a == b != c


def test_a_preset_in_place_of_a_scene_gets_a_command_that_draws_it(render, tmp_path):
    refused = render("pistol -o a.png")
    first, advice, _ = refused.stderr.splitlines()
    assert refused.returncode == 1 and "'pistol' is a preset, not a scene" in first
    words = advice.removeprefix("  showcase render ")
    assert render(f"{words} --duration 0.05 --size 64x64 --no-ui").returncode == 0
    assert (tmp_path / "shake.webp").exists()


def test_a_comparison_is_drawn_pane_beside_pane_at_the_size_asked_for(render, tmp_path):
    done = render("explosion -o a.png --no-ui --size 900x200 --compare pistol,thunder,pistol")
    assert (done.returncode, done.stderr) == (0, "")
    first, second, third = np.hsplit(np.asarray(Image.open(tmp_path / "a.png")), 3)
    assert first.shape == (200, 300, 3)
    assert np.array_equal(first, third)
    assert not np.array_equal(first, second)


def test_a_gif_moves_at_the_scenes_own_pace(render, tmp_path):
    write(
        tmp_path / "ramp.yaml",
        """
        preset: ramp
        presets:
          ramp:
            kind: curve
            amplitude: 50
            attack: 0
            keys: [{time: 0, x: 0}, {time: 0.2, x: 1}, {time: 1, x: 1}]
        timeline: [{time: 0}]
        world: {background: black, parts: [{box: [10, 10]}]}
        """,
    )
    assert render("ramp.yaml -o a.gif --no-ui --size 200x20 --duration 0.3").returncode == 0
    with Image.open(tmp_path / "a.gif") as gif:
        clock, places = 0, {}
        for frame in ImageSequence.Iterator(gif):
            places[clock] = np.flatnonzero(np.asarray(frame.convert("L"))[10] > 128).mean()
            clock += frame.info["duration"]
    assert clock == 300
    assert [places[0] - places[time] for time in (100, 200)] == pytest.approx([25, 50], abs=1)


@pytest.mark.skipif(sys.platform != "linux", reason="it takes Mesa to pretend to be older")
def test_with_an_old_opengl_it_says_so_and_what_does_work(render, tmp_path):
    done = render("explosion -o a.png", MESA_GL_VERSION_OVERRIDE="2.1")
    assert done.returncode == 1
    assert "it needs OpenGL 3.3" in done.stderr
    assert "bake" in done.stderr
    assert "Traceback" not in done.stderr
    assert not list(tmp_path.iterdir())
