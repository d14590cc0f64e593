"""Make GIFs of a platform game: a hero who runs and jumps, and a camera that follows him.

Lengths are in pixels of a view 720 high, with y up.
"""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from PIL import Image

from showcase.analysis.sampling import sample
from tests.fit.clips import built_in, world, write_video

RATE = 60  # the game's own frames a second
CAMERAS = ("locked", "smoothed", "walled", "slack", "still")
VIEW = np.array([1280, 720])
LEVEL = np.array([7200, 2160])
FLOOR = 720


@dataclass
class Game:
    camera: str = "locked"  # one of `CAMERAS`, or "leading", which looks where the hero faces
    preset: object = None  # or the name of a built-in one
    at: float = 1.5  # when it is played
    seed: int = 0
    seconds: float = 4
    fps: float = 15
    height: int = 270
    colours: int = 32
    tile: int = 48
    texture: int = 30  # how much the shades of a tile differ
    ledges: float = 1  # in each view. With none, the world is one row of identical tiles
    speed: float = 500
    leap: float = 170  # the height of a jump
    airtime: float = 0.6
    lag: float = 0.15  # seconds by which a smoothed camera trails
    walks: bool = True  # the hero has legs, and turns round
    enemies: int = 0
    hud: bool = False
    hills: bool = False  # behind the level, and slower than it
    scenery: bool = False  # a backdrop full of detail, which moves with the level
    blast: bool = False  # a fireball beside the hero, when the shake starts
    judder: float = 0  # the share of the frames that are caught one of the game's frames late

    def chance(self, purpose):
        return np.random.default_rng([self.seed, *purpose.encode()])

    @cached_property
    def hero(self):
        """His place in each of the game's frames."""
        chance, count = self.chance("hero"), round(self.seconds * RATE) + 2
        speeds, heights = np.zeros(count), np.zeros(count)
        start, reach = 0, 450 if self.camera == "still" else 2400
        while start < count:
            frames = round(chance.uniform(0.2, 1.1) * RATE)
            run = self.speed * chance.choice([-1, 0, 1, 1])
            if abs((speeds.sum() + run * frames) / RATE) > reach:
                run = -run * (abs((speeds.sum() - run * frames) / RATE) < reach)
            speeds[start : start + frames], start = run, start + frames
        flight = np.linspace(0, 1, round(self.airtime * RATE))
        start = round(chance.uniform(0.2, 1) * RATE)
        while start < count:
            arc = (4 * self.leap * flight * (1 - flight))[: count - start]
            heights[start : start + len(arc)] = arc
            start += len(flight) + round(chance.uniform(0, 1.2) * RATE)
        return np.column_stack([LEVEL[0] / 2 + np.cumsum(speeds) / RATE, FLOOR + 45 + heights])

    @cached_property
    def facing(self):
        steps = np.sign(np.diff(self.hero[:, 0], prepend=0))
        return steps[np.maximum.accumulate(np.where(steps != 0, np.arange(len(steps)), 0))]

    @cached_property
    def travel(self):
        aims = self.hero + np.array([0, 70])
        if self.camera == "still":
            return np.tile(aims[0], (len(aims), 1))
        if self.camera == "walled":
            return np.minimum(aims, (np.quantile(aims[:, 0], 0.6), np.inf))
        if self.camera == "leading":
            aims[:, 0] += 140 * self.facing
        slack = (130, 70) if self.camera == "slack" else (0, 0)
        pull = 1 - np.exp(-1 / RATE / self.lag) if self.camera in ("smoothed", "leading") else 1
        places = [aims[0]]
        for aim in aims[1:]:
            wanted = np.clip(places[-1], aim - slack, aim + slack)
            places.append(places[-1] + pull * (wanted - places[-1]))
        return np.array(places)

    @cached_property
    def shake(self):
        """In each of the game's frames."""
        shake = np.zeros((len(self.hero), 4))
        if self.preset:
            preset = built_in()[self.preset] if isinstance(self.preset, str) else self.preset
            rest = shake[round(self.at * RATE) :]
            values = sample(preset, fps=RATE, seed=self.seed).values[: len(rest)]
            rest[: len(values)] = values
        return shake

    @cached_property
    def shown(self):
        """The game's frame that each of the clip's shows."""
        frames = np.arange(0, self.seconds * RATE, RATE / self.fps).astype(int)
        return frames + (self.chance("judder").random(len(frames)) < self.judder)

    @property
    def truth(self):
        return self.shake[self.shown]

    @cached_property
    def level(self):
        """Its picture, with alpha, in the clip's pixels."""
        chance, side = self.chance("level"), round(self.tile * self.height / 720)
        columns, rows = (LEVEL * self.height / 720 // side + 1).astype(int)
        solid = np.zeros((rows, columns), np.uint8)
        ground = round((LEVEL[1] - FLOOR) * self.height / 720 / side)
        solid[ground : ground + chance.integers(1, 3)] = 255
        for _ in range(round(self.ledges * LEVEL[0] / VIEW[0])):
            left, top = chance.integers(columns), ground - chance.integers(1, 1 + 380 // self.tile)
            bottom = ground if chance.random() < 0.4 else top + 1
            solid[top:bottom, left : left + chance.integers(2, 7)] = 255
        colour = chance.integers(90, 200, 3)
        shades = np.clip(colour + chance.choice([-1, 0, 0, 1], (4, 4, 1)) * self.texture, 0, 255)
        tile = cv2.resize(shades.astype(np.uint8), (side, side), interpolation=cv2.INTER_NEAREST)
        alpha = solid.repeat(side, 0).repeat(side, 1)
        return np.dstack([np.tile(tile, (rows, columns, 1)), alpha])

    def frame(self, index):
        unit, time = self.height / 720, index / RATE
        size = np.round(VIEW * unit).astype(int)
        x, y, roll, zoom = self.shake[index]

        def in_level(place):
            return np.array([place[0], LEVEL[1] - place[1]]) * unit

        def view_from(place):
            centre = in_level(place + np.array([x, y]))
            view = cv2.getRotationMatrix2D(centre, roll, 1 + zoom)
            view[:, 2] += (size - 1) / 2 - centre
            return view

        picture = np.full((*size[::-1], 3), self.chance("sky").integers(30, 80, 3), np.uint8)
        view = view_from(self.travel[index])

        def fill(corners, colour, view=view):
            points = np.array([view @ (*in_level(corner), 1) for corner in corners])
            cv2.fillPoly(picture, [np.round(points * 16).astype(np.int32)], colour, cv2.LINE_AA, 4)

        def box(centre, half, colour):
            fill(centre + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * half, colour)

        if self.scenery:
            picture = cv2.warpAffine(world(self.height), view, size, borderMode=cv2.BORDER_REFLECT)
        if self.hills:
            far = view_from((self.travel[index] + 2 * self.travel[0]) / 3)
            tops = enumerate(FLOOR + self.chance("hills").uniform(80, 380, 37))
            fill([(0, 0), *((200 * i, top) for i, top in tops), (LEVEL[0], 0)], (96, 84, 70), far)
        tiles = cv2.warpAffine(self.level, view, size)
        cover = tiles[..., 3:] / np.float32(255)
        picture[:] = picture * (1 - cover) + tiles[..., :3] * cover
        for number in range(self.enemies):
            home = LEVEL[0] / 2 + 330 * (number - 0.6)
            place = np.array([home + 160 * np.sin(1.4 * time + 2 * number), FLOOR + 28])
            box(place, (32, 28), (60, 40, 210))
            box(place + np.array([0, 8]), (18, 6), (240, 240, 240))
        self._draw_hero(box, index)
        if self.blast and 0 <= (age := time - self.at) < 0.35:
            angles = np.linspace(0, 2 * np.pi, 14, endpoint=False)
            spikes = (40 + 250 * age) * self.chance(str(index)).uniform(0.5, 1, (14, 1))
            centre = self.hero[round(self.at * RATE)] + (60, -20)
            fill(
                centre + spikes * np.column_stack([np.cos(angles), np.sin(angles)]), (80, 170, 255)
            )
        if self.hud:
            text, place = f"COINS {round(3 * time):03}   LIVES 3", (size[0] // 30, size[1] // 11)
            cv2.putText(picture, text, place, cv2.FONT_HERSHEY_SIMPLEX, 1.4 * unit, (255,) * 3, 2)
        return picture

    def _draw_hero(self, box, index):
        place = self.hero[index]
        if not self.walks:
            box(place, (24, 45), (0, 120, 200))
            box(place, (18, 39), (20, 210, 250))
            return
        stride = 14 * np.sin(place[0] / 25)
        for side in (-1, 1):
            box(place + np.array([side * stride, -32]), (8, 13), (150, 70, 40))
        box(place + np.array([0, -2]), (20, 19), (50, 50, 220))
        box(place + np.array([4 * self.facing[index], 31]), (17, 14), (160, 200, 250))
        box(place + np.array([12 * self.facing[index], 34]), (4, 4), (20, 20, 20))

    def write(self, path):
        pictures = [self.frame(index) for index in self.shown]
        if path.suffix != ".gif":
            return write_video(path, pictures, self.fps, pictures[0].shape[1::-1])
        images = (Image.fromarray(picture[..., ::-1]) for picture in pictures)
        frames = [image.quantize(self.colours, Image.Quantize.FASTOCTREE) for image in images]
        # A GIF counts in hundredths of a second.
        delays = 10 * np.diff(np.round(np.arange(len(frames) + 1) * 100 / self.fps))
        frames[0].save(path, save_all=True, append_images=frames[1:], duration=delays.tolist())
        return path
