"""A raycaster. Bob moves its horizon; other shakes move the whole frame through the camera."""

import math
from functools import lru_cache
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops

from showcase.paint.box import Box
from showcase.paint.canvas import Canvas
from showcase.paint.colour import WHITE, colour, faded
from showcase.paint.files import load_picture
from showcase.paint.painter import Painter
from showcase.paint.quads import moved
from showcase.scene.format.raycaster import OPEN, Raycaster
from showcase.scene.render.rays import cast
from showcase.scene.render.view import View
from showcase.scene.render.worlds.drawing import Drawing, text_density
from showcase.scene.render.worlds.markers import draw_markers
from showcase.scene.simulation.moment import Moment
from showcase.shake.offset import magnification

_SHADER = Path(__file__).with_name("first_person.glsl")
_TEXTURE_SIDE = 256  # the shader knows this too
_MOST_COLUMNS = 2048
_MARGIN = 96.0  # pixels cast past each side, so that a jolt shows real walls
_DESIGN_HEIGHT = 400.0  # of the view for which the weapon and the HUD are sized
_WEAPON_SWAY = 1.4
_MAP_BACK, _MAP_WALL = colour("#0d0f15ec"), colour("#7d869c")
_PLAYER, _HURT = colour("#ffd166"), colour("#e5283c")


class FirstPersonWorld:
    def __init__(self, settings: Raycaster, painter: Painter) -> None:
        self._settings, self._painter = settings, painter
        numbers = {OPEN: 0} | {letter: index for index, letter in enumerate(settings.walls, 1)}
        self._grid = np.array([[numbers[letter] for letter in row] for row in settings.map])
        self._weapon = Drawing(settings.weapon.parts, painter)
        self._hud = Drawing(settings.hud, painter)
        ctx = painter.ctx
        strip = _wall_strip(settings)
        self._walls = ctx.texture(strip.size, data=strip.tobytes(), wrap_y=ctx.CLAMP_TO_EDGE)
        self._walls.build_mipmaps(max_level=4)
        self._walls.filter = (ctx.LINEAR_MIPMAP_NEAREST, ctx.LINEAR)
        nearest = (ctx.NEAREST, ctx.NEAREST)
        self._hits = ctx.texture((_MOST_COLUMNS, 1), dtype="f4", filter=nearest)
        # Panes of one size share these.
        self._cast_for: object = None
        self._overlays_for: object = None
        self._minimap = self._still = b""

    def draw(self, view: View, moment: Moment, pixel_ratio: float) -> None:
        assert moment.eye and view.rig.bob
        painter, (width, height) = self._painter, view.camera.viewport.size
        canvas, size = painter.canvas(text_density(pixel_ratio)), min(height / _DESIGN_HEIGHT, 2)
        bob = view.rig.bob.offset
        if self._overlays_for != (moment, width, height, canvas, canvas.atlas.generation):
            self._overlays_for = (moment, width, height, canvas, canvas.atlas.generation)
            self._draw_minimap(canvas, moment.eye, width, height)
            self._minimap = canvas.take()
            _draw_sights(canvas, moment, width, height)
            sights, hud = canvas.take(), self._hud.quads(pixel_ratio * size)
            self._still = sights + moved(hud, -width / 2, height / 2, scale=size)
        draw_markers(canvas, view)
        shaken = canvas.take() + self._minimap
        if view.rig.take.is_on(self._settings.weapon.when):
            weapon = self._weapon.quads(pixel_ratio * size)
            shaken += moved(
                weapon, -bob.x * _WEAPON_SWAY, height / 2 - bob.y * _WEAPON_SWAY, scale=size
            )
        jolted = any(view.rig.camera.offset)
        view.shaken().use()
        self._draw_walls(moment.eye, width, height, pixel_ratio, view)
        painter.draw(shaken if jolted else shaken + self._still, pixel_ratio)
        if jolted:
            view.camera.use()
            painter.draw(self._still, pixel_ratio)

    def release(self) -> None:
        self._walls.delete()
        self._hits.delete()

    def _draw_walls(
        self, eye: tuple[float, float, float], width: float, height: float, ratio: float, view: View
    ) -> None:
        assert view.rig.bob
        focal = max(width * 0.62, height * 0.7)
        reach = width / 2 + _MARGIN
        columns = min(int(2 * reach * ratio), _MOST_COLUMNS)
        if self._cast_for != (eye, width, height, columns):
            self._cast_for = (eye, width, height, columns)
            slopes = ((np.arange(columns) + 0.5) / columns * 2 - 1) * reach / focal
            program = self._painter.program(_SHADER)
            program["floor_colour"] = self._settings.floor[:3]
            program["ceiling_colour"] = self._settings.ceiling[:3]
            program["hits"] = 1
            self._hits.write(cast(self._grid, *eye, slopes).tobytes(), viewport=(0, 0, columns, 1))
        bob, program = view.rig.bob.offset, self._painter.program(_SHADER)
        heading = math.radians(eye[2])
        program["settings"] = (
            *(bob.x, bob.y, math.radians(bob.roll), 1 / magnification(bob.zoom)),
            *(eye[0], eye[1], math.cos(heading), math.sin(heading)),
            *(focal, reach, columns, len(self._settings.walls)),
            *(0, 0, 0, 0),
        )
        self._hits.use(1)
        self._walls.use(0)
        self._painter.fill(program, opaque=True)

    def _draw_minimap(
        self, canvas: Canvas, eye: tuple[float, float, float], width: float, height: float
    ) -> None:
        rows, columns = self._grid.shape
        cell = max(int(min(width * 0.24, height * 0.32) / max(rows, columns)), 1)
        left, top = 14 - width / 2, 52 - height / 2
        canvas.quads.append(_map_quads(canvas, self._settings.map, left, top, cell))
        x, y = left + eye[0] * cell, top + eye[1] * cell
        for side in (-35, 35):
            angle = math.radians(eye[2] + side)
            tip = (x + math.cos(angle) * cell, y + math.sin(angle) * cell)
            canvas.line(x, y, *tip, faded(_PLAYER, 0.7), 1.2)
        canvas.circle(x, y, max(cell * 0.28, 2), _PLAYER)


@lru_cache(maxsize=4)
def _map_quads(canvas: Canvas, rows: tuple[str, ...], left: float, top: float, cell: int) -> bytes:
    canvas.rect(
        Box(left - 5, top - 5, len(rows[0]) * cell + 10, len(rows) * cell + 10), _MAP_BACK, 6
    )
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != OPEN:
                box = Box(left + x * cell + 0.5, top + y * cell + 0.5, cell - 1, cell - 1)
                canvas.rect(box, _MAP_WALL, 1.5)
    return canvas.take()


def _draw_sights(canvas: Canvas, moment: Moment, width: float, height: float) -> None:
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        canvas.line(4 * dx, 4 * dy, 9 * dx, 9 * dy, faded(WHITE, 0.85), 1.6)
    for call in moment.recent:
        if call.effect == "hurt" and (left := 1 - (moment.time - call.time) / 0.7) > 0:
            edge = Box(-width / 2 - 40, -height / 2 - 40, width + 80, height + 80)
            canvas.rect(edge, faded(_HURT, 0.7 * left), radius=90, stroke=64, soft=60)


def _wall_strip(settings: Raycaster) -> Image.Image:
    """The textures side by side. Their clear corners show the floor's colour."""
    side = _TEXTURE_SIDE
    mortar = tuple(round(channel * 160) for channel in settings.floor[:3])
    strip = Image.new("RGBA", (side * len(settings.walls), side), (*mortar, 255))
    for index, wall in enumerate(settings.walls.values()):
        step = side // wall.repeat
        tile = load_picture(wall.image).resize((step, step))
        tint = Image.new("RGBA", tile.size, tuple(round(255 * channel) for channel in wall.colour))
        for row, column in product(range(wall.repeat), repeat=2):
            place = (index * side + column * step, row * step)
            strip.alpha_composite(ImageChops.multiply(tile, tint), place)
    return strip
