"""From a file to its frames or its rows, with their true times and sizes."""

import math
import struct

import numpy as np
import pytest
from PIL import Image

from showcase.fit.errors import FitError
from showcase.fit.limits import Stretch
from showcase.fit.reading.containers import container_of
from showcase.fit.reading.frames import open_clip
from showcase.fit.reading.tables import rows_of
from tests.fit.clips import write_video


def read(path, start=-math.inf):
    with path.open("rb") as file, open_clip(file, container_of(file), Stretch(start)) as clip:
        return clip.length, list(clip.frames)


def greys(count):
    return [np.full((64, 96, 3), 8 * index, np.uint8) for index in range(count)]


def patch(path, after, skip, new):
    """Overwrite the bytes that come `skip` bytes after a marker."""
    data = path.read_bytes()
    place = data.index(after) + len(after) + skip
    path.write_bytes(data[:place] + new + data[place + len(new) :])


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
def test_a_stretch_of_frames_with_uneven_lengths(tmp_path, suffix):
    first, *others = map(Image.fromarray, greys(24))
    path, delays = tmp_path / f"clip{suffix}", [20] * 14 + [4000] + [20] * 8 + [500]
    first.save(path, save_all=True, append_images=others, duration=delays, lossless=True)
    length, frames = read(path, 4)
    assert length == pytest.approx(4.94)
    # The long frame is still showing at 4 s.
    assert [frame.time for frame in frames] == pytest.approx([4, *(4.28 + np.arange(9) / 50)])
    assert frames[0].pixels[0, 0, 0] == 8 * 14
    with pytest.raises(FitError, match=r"it ends at 4\.94 s, before --from 5"):
        read(path, 5)


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
def test_a_delay_of_10_ms_or_less_lasts_100_as_in_browsers(tmp_path, suffix):
    first, *others = map(Image.fromarray, greys(6))
    path, delays = tmp_path / f"clip{suffix}", [20, 10, 0, 30, 10, 10]
    first.save(path, save_all=True, append_images=others, duration=delays, comment=b"!\xf9,;" * 99)
    length, frames = read(path)
    assert [frame.time for frame in frames] == pytest.approx([0, 0.02, 0.12, 0.22, 0.25, 0.35])
    assert length == pytest.approx(0.45)


@pytest.mark.parametrize("claimed", [0.5, 103])
def test_the_length_in_a_header_is_not_trusted(tmp_path, claimed):
    path = write_video(tmp_path / "clip.mkv", greys(28), 10, (96, 64))
    patch(path, b"\x44\x89\x88", 0, struct.pack(">d", 1000 * claimed))  # the segment's duration
    length, frames = read(path, 2.2)
    assert length == pytest.approx(2.8)
    assert [frame.time for frame in frames] == pytest.approx(np.arange(22, 28) / 10)


def test_pixels_that_are_not_square_are_made_so(tmp_path):
    path = write_video(tmp_path / "clip.mp4", greys(5), 10, (96, 64))
    patch(path, b"tkhd", 76, struct.pack(">I", 128 << 16))  # the width at which it is shown
    path.write_bytes(path.read_bytes().replace(b"pasp", b"free"))
    assert read(path)[1][0].pixels.shape == (64, 128, 3)


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ('time,x,y\n0.5,"1,511",-0.909', [0.5, 1511, -0.909]),
        ('time,x,y\n0.5,"-1,511.25","1,000,000"', [0.5, -1511.25, 1e6]),
        ("time;x;y\n0,5;1.511;1,511", [0.5, 1511, 1.511]),
        ("time;x;y\n0,5;1\u202f511,25;1'511", [0.5, 1511.25, 1511]),
        ('time,x,y\n0.5,"1,511",0\n0.6,"0,25",0', [0.5, 1.511, 0]),
        ("time,x,y\n1,1.511,0", [1, 1.511, 0]),
        ("time (ms),x,y,roll,zoom\n,px,px,rad,%\n500,1,2,0.1,2", [0.5, 1, 2, 5.72958, 0.02]),
    ],
)
def test_a_number_is_read_as_the_rest_of_its_log_is_written(text, row):
    assert next(rows_of(text))[: len(row)] == pytest.approx(row)
