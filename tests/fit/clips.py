"""Make clips of a known shake: a world, a camera that travels, and what games draw on top."""

import random
from dataclasses import dataclass, field
from functools import cache

import cv2
import numpy as np
from PIL import Image

from showcase.analysis.sampling import sample
from showcase.shake import load_presets

CODECS = {".mp4": "mp4v", ".mov": "mp4v", ".mkv": "mp4v", ".webm": "VP80"}
LEAD = 0.5  # seconds of calm before a shake


@cache
def built_in():
    return load_presets()


def shake_of(preset, fps=60, seed=0, lead=LEAD, tail=0.5):
    """A preset's frames, or a built-in one's, with calm before and after."""
    preset = built_in()[preset] if isinstance(preset, str) else preset
    values = sample(preset, fps=fps, seed=seed).values
    return np.pad(values, ((round(lead * fps), round(tail * fps)), (0, 0)))


@cache
def world(height, seed=0):
    """Hills of colour, crates and rocks. It is three views wide, and is mirrored beyond."""
    chance, unit = np.random.default_rng(seed), height / 720
    size = (round(3840 * unit), round(2160 * unit))
    hills = chance.integers(40, 170, (18, 32, 3), np.uint8)
    picture = cv2.resize(hills, size, interpolation=cv2.INTER_CUBIC)
    for _ in range(2200):
        place, reach = chance.uniform(0, size), chance.uniform(6, 44, 2) * unit
        colour = chance.integers(0, 230, 3).tolist()
        corner, opposite = place.astype(int).tolist(), (place + reach).astype(int).tolist()
        if chance.random() < 0.6:
            cv2.rectangle(picture, corner, opposite, colour, cv2.FILLED)
        else:
            cv2.circle(picture, corner, round(reach[0] / 2), colour, cv2.FILLED, cv2.LINE_AA)
    return cv2.GaussianBlur(picture, (3, 3), 0.6)


def pan(time):
    return 140 * time, 35 * time


@dataclass
class Film:
    """Lengths are in pixels of a view 720 high, whatever the `height`."""

    shake: np.ndarray  # a row of x, y, roll and zoom for each frame
    fps: float = 60
    height: int = 360
    travel: object = pan  # from the time to the camera's x and y
    hud: bool = True
    sprites: int = 6
    bars: bool = False
    flash: dict = field(default_factory=dict)  # how white these frames are
    cut_at: float = np.inf
    shown: object = None  # for each frame of the clip, which of the game's it shows

    @property
    def size(self):
        return self.height * 16 // 9, self.height

    @property
    def order(self):
        return np.arange(len(self.shake)) if self.shown is None else np.asarray(self.shown)

    @property
    def truth(self):
        """What `--track` should say."""
        unit = self.height / 720
        return self.shake[self.order] * (unit, unit, 1, 1)

    def frames(self):
        return map(self.frame, self.order)

    def frame(self, index):
        time, unit = index / self.fps, self.height / 720
        x, y, roll, zoom = self.shake[index]
        ground = world(self.height, int(time >= self.cut_at))
        camera = (np.add(self.travel(time) if self.travel else (0, 0), (x, y))) * (unit, -unit)
        centre = np.array(ground.shape[1::-1]) / 2 + camera
        # A camera that turns clockwise sees the world turn the other way, as OpenCV counts it.
        view = cv2.getRotationMatrix2D(centre, roll, 1 + zoom)
        view[:, 2] += (np.array(self.size) - 1) / 2 - centre
        picture = cv2.warpAffine(ground, view, self.size, borderMode=cv2.BORDER_REFLECT)
        for number in range(self.sprites):
            self._draw_sprite(picture, number, time)
        if white := self.flash.get(index):
            picture = cv2.convertScaleAbs(picture, alpha=1 - white, beta=255 * white)
        if self.bars:
            picture[: self.height // 8] = picture[-self.height // 8 :] = 0
        if self.hud:
            self._draw_hud(picture, time)
        return picture

    def _draw_sprite(self, picture, number, time):
        side, angle = self.height // 8, (1.5 + number / 3) * time + 2 * number
        share = 0.5 + 0.45 * np.array([np.sin(angle), np.cos(0.7 * angle + number)])
        x, y = (share * np.subtract(self.size, side)).astype(int)
        squares = np.random.default_rng(number).integers(0, 255, (5, 5, 3), np.uint8)
        sprite = cv2.resize(squares, (side, side), interpolation=cv2.INTER_NEAREST)
        picture[y : y + side, x : x + side] = sprite

    def _draw_hud(self, picture, time):
        (width, height), unit = self.size, self.height / 720
        picture[-height // 7 :] = (30, 24, 20)
        lines = {
            0.07: f"SCORE {round(time * 370):06}    LIVES x3    WORLD 4-2    TIME {99 - time:.0f}",
            0.14: "QUEST: find the 7 keys (2/7)",
            0.91: "[1] SWORD  [2] BOW  [3] BOMB x12  [4] POTION x3  [5] MAP",
            0.98: "HP ########## 100/100    MP ######---- 60/100    XP 4210",
        }
        for share, text in lines.items():
            place = (width // 40, round(share * height))
            cv2.putText(picture, text, place, cv2.FONT_HERSHEY_SIMPLEX, 1.2 * unit, (255,) * 3, 2)
        cv2.drawMarker(picture, (width // 2, height // 2), (255,) * 3, markerSize=height // 16)

    def write(self, path, delays=None):
        """`delays` are a GIF's or a WebP's milliseconds for each frame."""
        if path.suffix in CODECS:
            return write_video(path, self.frames(), self.fps, self.size)
        first, *others = (Image.fromarray(frame[..., ::-1]) for frame in self.frames())
        if path.suffix == ".gif":
            first = first.quantize(method=Image.Quantize.FASTOCTREE)
            others = [each.quantize(palette=first, dither=Image.Dither.NONE) for each in others]
        delays = delays or round(1000 / self.fps)
        first.save(path, save_all=True, append_images=others, duration=delays, method=0)
        return path


def write_video(path, frames, fps, size):
    codec = cv2.VideoWriter.fourcc(*CODECS[path.suffix])
    writer = cv2.VideoWriter(str(path), cv2.CAP_FFMPEG, codec, fps, size)
    for frame in frames:
        writer.write(frame)
    writer.release()
    return path


def tracking_error(values, truth):
    """The RMS, in pixels, over the frames that shake."""
    shaking = np.flatnonzero(np.abs(truth).max(axis=1) > 1e-3)
    missed = (values - truth)[shaking[0] : shaking[-1] + 1, :2]
    return np.sqrt((missed**2).sum(axis=1).mean())


def arcades_shake(fps, seed=0, **options):
    """The frames of Arcade's own `ScreenShake2D`."""
    from arcade.camera import CameraData
    from arcade.camera.grips import ScreenShake2D

    random.seed(seed)
    view = CameraData()
    usual = {"max_amplitude": 15, "acceleration_duration": 0.1, "falloff_time": 0.6}
    shake, rows = ScreenShake2D(view, **usual | options), []
    shake.start()
    while shake.shaking:
        shake.update_camera()
        rows.append((*view.position[:2], 0, 0))
        shake.readjust_camera()
        shake.update(1 / fps)
    return np.pad(rows, ((round(LEAD * fps), round(0.5 * fps)), (0, 0)))
