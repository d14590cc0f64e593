"""How well, how fast and in how much memory `showcase fit` works. It needs ffmpeg, for H.264.

python -m tests.benchmarks.fit [SEED]
"""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path

import numpy as np

from showcase.fit.errors import FitError
from showcase.fit.fitting import fit_strongest, measure_file
from tests.fit import clips
from tests.fit.clips import Film
from tests.fit.games import CAMERAS, Game
from tests.fit.scoring import TRACKING, answer_to, is_wave, misses, score

ARCADES = {
    "15 Hz": {},
    "8 Hz": {"shake_frequency": 8},
    "8 Hz, on a line": {"shake_frequency": 8, "shake_range": 0},
}
# What each setting of a game is drawn from. The rules were worked out on games like the first.
TUNED_ON = {
    "preset": ("explosion", "explosion_random", "landing", "damage", "melee_hit", "classic_rumble"),
    "fps": (10, 12, 15, 15, 15), "height": (240, 300, 360), "colours": (16, 32, 64),
    "tile": (32, 48, 64), "texture": (0, 15, 30, 30, 30), "ledges": (0, 1, 2, 2, 4),
    "speed": (300, 500, 700), "leap": (90, 170, 240), "airtime": (0.4, 0.6, 0.8),
    "lag": (0.08, 0.15, 0.3), "enemies": (0, 0, 2), "judder": (0, 0, 0.2),
}  # fmt: skip
FRESH = {
    "preset": ("aftershock", "thunder", "ship_hit", "crate_hit", "ui_no", "explosion", "shotgun"),
    "fps": (10, 11, 13, 14, 15), "height": (216, 288, 400), "colours": (12, 24, 128),
    "tile": (40, 56, 80), "texture": (0, 20, 25, 45, 45), "ledges": (0, 0.5, 1.5, 3, 5),
    "speed": (240, 420, 620), "leap": (60, 130, 210), "airtime": (0.45, 0.55, 0.9),
    "lag": (0.06, 0.2, 0.4), "enemies": (0, 1, 3), "judder": (0, 0, 0.1),
}  # fmt: skip
CHANCES = {"walks": 0.5, "hud": 0.5, "hills": 0.25, "scenery": 0.15, "blast": 0.3}
GAMES_A_ROW = 10
MEASURED = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
DECODE = "import cv2, sys\nvideo = cv2.VideoCapture(sys.argv[1])\nwhile video.read()[0]: pass"


def ffmpeg(*words, **options):
    return subprocess.Popen(["ffmpeg", "-v", "error", "-y", *map(str, words)], **options)


def write_h264(path, shake, fps):
    film = Film(shake, fps, height=720, bars=True)
    raw = ("-f", "rawvideo", "-pix_fmt", "bgr24", "-s", "1280x720", "-r", fps, "-i", "-")
    codec = ("-c:v", "libx264", "-preset", "veryfast", "-crf", 23, "-pix_fmt", "yuv420p")
    with ffmpeg(*raw, *codec, path, stdin=subprocess.PIPE) as encoder:
        for frame in film.frames():
            encoder.stdin.write(frame.tobytes())
    return path


def cells(path, shake, fps, *, wave, hertz=None):
    if np.abs(shake).max() < 1e-6:
        return ["no frame shows it", "", "", "", ""]
    try:
        measured = measure_file(write_h264(path, shake, fps))
        fit = fit_strongest(measured, path.name)
    except FitError as error:
        return [f"**{error}**", "", "", "", ""]
    error, found = clips.tracking_error(measured.track.values, shake), score(fit, shake, fps, hertz)
    missed = misses(found, is_wave=wave) + misses(found, is_wave=False)
    shares = {"peak": found.peak, "frequency": found.frequency, "RMS": found.rms}
    texts = {
        name: "" if share is None else f"{round(100 * share):+d}" for name, share in shares.items()
    }
    if not wave:
        texts["peak"] = texts["frequency"] = ""
    return [
        f"**{error:.2f}**" if error > TRACKING else f"{error:.2f}",
        str(len(fit.preset.layers)),
        *(f"**{text}**" if name in missed else text for name, text in texts.items()),
    ]


def print_row(*row):
    print("|", " | ".join(row), "|", flush=True)


def accuracy(path, seed):
    columns = ["px", "Layers", "Peak %", "Hz %", "RMS %"]
    print_row("Shake", f"60 fps: {columns[0]}", *columns[1:], f"30 fps: {columns[0]}", *columns[1:])
    print_row(*["---"] * 11)
    for name, preset in clips.built_in().items():
        if not preset.sustained:
            shakes = [(clips.shake_of(preset, fps, seed), fps) for fps in (60, 30)]
            rows = [cells(path, *each, wave=is_wave(preset)) for each in shakes]
            print_row(f"`{name}`", *rows[0], *rows[1])
    for name, options in ARCADES.items():
        shakes = [(clips.arcades_shake(fps, seed, **options), fps) for fps in (60, 30)]
        hertz = options.get("shake_frequency", 15)
        rows = [cells(path, *each, wave=True, hertz=hertz) for each in shakes]
        print_row(f"`ScreenShake2D`, {name}", *rows[0], *rows[1])


def game_of(settings, camera, seed, *, shakes):
    chance = np.random.default_rng(seed)
    drawn = {name: each[chance.integers(len(each))] for name, each in settings.items()}
    drawn |= {name: chance.random() < share for name, share in CHANCES.items()}
    if not shakes:
        drawn |= {"preset": None, "blast": False}
    return Game(camera, at=chance.uniform(0.8, 2), seed=seed, **drawn)


def games(path, settings, cameras, first_seed):
    calm, shaken = (
        ("right", "cannot tell", "false shake"),
        ("right", "cannot tell", "wrong size", "missed"),
    )
    print_row("Camera", f"No shake: {calm[0]}", *calm[1:], f"A shake: {shaken[0]}", *shaken[1:])
    print_row(*["---"] * 8)
    seeds = count(first_seed)
    for camera in cameras:
        row = []
        for shakes, names in ((False, calm), (True, shaken)):
            drawn = (
                game_of(settings, camera, next(seeds), shakes=shakes) for _ in range(GAMES_A_ROW)
            )
            answers = Counter(answer_to(game, path) for game in drawn)
            row += [str(answers[name]) for name in names]
        print_row(camera, *row)


def run(*words):
    """Its seconds, and its peak memory in MB."""
    start, command = time.perf_counter(), [sys.executable, "-c", MEASURED, sys.executable, *words]
    kilobytes = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return time.perf_counter() - start, int(kilobytes) / 1024


def cost(path):
    short = write_h264(path, clips.shake_of("explosion", lead=1, tail=2)[:180], 60)
    long = path.with_stem("long")
    ffmpeg("-stream_loop", 19, "-i", short, "-c", "copy", long).wait()
    print_row("Clip", "`showcase fit`", "× decoding alone", "Peak memory")
    print_row(*["---"] * 4)
    for name, clip in (("3 s", short), ("60 s", long)):
        (seconds, memory), (peer, _) = run("-m", "showcase", "fit", clip), run("-c", DECODE, clip)
        print_row(name, f"{seconds:.1f} s", f"{seconds / peer:.1f}", f"{memory:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        seed = int(sys.argv[1]) if sys.argv[1:] else 0
        accuracy(Path(folder, "clip.mp4"), seed)
        print()
        games(Path(folder, "clip.gif"), TUNED_ON, CAMERAS, 1000 * seed + 200)
        print()
        games(Path(folder, "clip.gif"), FRESH, (*CAMERAS, "leading"), 1000 * seed + 700)
        print()
        cost(Path(folder, "clip.mp4"))
