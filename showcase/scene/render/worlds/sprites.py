"""A flat world of pictures, small parts and actors."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from showcase.paint.canvas import Canvas
from showcase.paint.colour import colour
from showcase.paint.files import load_picture
from showcase.paint.painter import Painter
from showcase.paint.picture import ENDLESS, Picture
from showcase.paint.quads import Puppets
from showcase.scene.format.parts import BoxPart, Small, SmallPart, StripPart, TextPart, TilesPart
from showcase.scene.format.scene import Actor, Scene
from showcase.scene.render.view import View
from showcase.scene.render.worlds.arrow import arrow_inputs, draw_arrow
from showcase.scene.render.worlds.drawing import Drawing, text_density
from showcase.scene.render.worlds.effects import draw_effects
from showcase.scene.render.worlds.markers import draw_markers
from showcase.scene.render.worlds.tiled import TiledMap
from showcase.scene.simulation.moment import Moment
from showcase.scene.simulation.steering import turn_between
from showcase.shake.offset import Point, magnification
from showcase.shake.presets.easing import smoothstep

_BACKDROP_MARGIN = 0.1  # its edge is stretched by this share of it, then fades over as much again
_GRID = 80
_STAND_IN = colour("#56628a")
_HIT_BOX = colour("#6ee7a8")


class _Sheet(NamedTuple):
    picture: Picture
    at: Point
    parallax: float = 1.0
    size: tuple[int, int] | None = None  # given if its pixels are to fall on the screen's


class SpriteWorld:
    def __init__(self, scene: Scene, painter: Painter) -> None:
        self._scene, self._painter = scene, painter
        self._background = scene.world.background
        self._depths = list(self._build())
        self._looks = [
            (name, turret, Drawing(parts, painter))
            for name, actor in scene.actors.items()
            for turret, parts in enumerate((actor.parts or _stand_in(name, actor), actor.turret))
            if parts
        ]
        self._puppets: tuple[object, Puppets] = (None, Puppets([]))
        first = next(iter(self._depths), None)
        self._covered = isinstance(first, _Sheet) and first.picture.opaque
        self._shared_for: Moment | None = None
        self._shared: dict[object, bytes] = {}

    def draw(self, view: View, moment: Moment, pixel_ratio: float) -> None:
        painter, density = self._painter, view.camera.zoom * pixel_ratio
        camera = view.shaken()
        camera.use()
        if not self._covered:
            painter.clear(self._background)
        places = self._places(view, camera.view_data.position)
        pending = b""
        for depth in self._depths:
            if isinstance(depth, Drawing):
                pending = depth.quads(density)
                continue
            if pending:
                painter.draw(pending, density)
                pending = b""
            if isinstance(depth, TiledMap):
                depth.draw(camera)
            else:
                at, hidden_below = places.pop()
                depth.picture.draw(at, density, hidden_below)
        canvas = painter.canvas(text_density(density))
        draw_markers(canvas, view)
        pending += canvas.take() + self._actors(view, moment, density)
        pending += self._overlays(view, moment, density)
        painter.draw(pending, density)

    def release(self) -> None:
        for depth in self._depths:
            if isinstance(depth, _Sheet):
                depth.picture.release()

    def _build(self) -> Iterator[_Sheet | TiledMap | Drawing]:
        world, painter = self._scene.world, self._painter
        if not (world.backdrop or world.tiled or world.parts):
            yield _Sheet(Picture(painter, _grid_cell(), ("repeat", "repeat")), (0.0, 0.0))
        if world.backdrop:
            image = load_picture(world.backdrop)
            margin = max(max(image.size) * _BACKDROP_MARGIN, 48)
            picture = Picture(painter, image, ("stretch", "stretch"), fade_beyond=margin)
            yield _Sheet(picture, (0.0, 0.0), size=image.size)
        if world.tiled:
            tiled = TiledMap(world.tiled)
            if tiled.background and "background" not in world.model_fields_set:
                self._background = tiled.background
            yield tiled
        for small, group in groupby(world.parts, key=lambda part: isinstance(part, Small)):
            parts = list(group)
            if small:
                yield Drawing([part for part in parts if isinstance(part, Small)], painter)
            for part in parts:
                if isinstance(part, StripPart):
                    picture = Picture(
                        painter, load_picture(part.strip), ("repeat", "stretch"),
                        scale=part.scale, tint=part.colour, pixel_art=True,
                    )  # fmt: skip
                    yield _Sheet(picture, part.at, part.parallax)
                elif isinstance(part, TilesPart):
                    picture = Picture(
                        painter, _lay_tiles(part), ("mirror", "mirror"), tint=part.colour
                    )
                    yield _Sheet(picture, part.at)

    def _places(self, view: View, camera: Sequence[float]) -> list[tuple[Point, float]]:
        """Nearest first: where each sheet is, and the height below which nearer ones hide it."""
        places, hidden_below = [], -ENDLESS
        moved_x, moved_y = camera[0] - view.settings.at[0], camera[1] - view.settings.at[1]
        for depth in reversed(self._depths):
            if isinstance(depth, _Sheet):
                # What is far away is carried along with the camera, so it seems to move less.
                carried = 1 - depth.parallax
                shift = (moved_x * carried, moved_y * carried)
                if view.settings.snap:
                    shift = view.on_pixels(*shift)
                at = (depth.at[0] + shift[0], depth.at[1] + shift[1])
                if depth.size and view.camera.zoom == 1:
                    # Centred on a view that is an odd number of pixels larger, it would be blurred.
                    width, height = view.camera.viewport.size
                    at = ((depth.size[0] - width) % 2 / 2, (depth.size[1] - height) % 2 / 2)
                places.append((at, hidden_below))
                hidden_below = max(hidden_below, at[1] + depth.picture.solid_top)
        return places

    def _actors(self, view: View, moment: Moment, density: float) -> bytes:
        made_for = (text_density(density), self._painter.atlas.generation)
        if self._puppets[0] != made_for:
            self._puppets = (made_for, Puppets([look.quads(density) for _, _, look in self._looks]))
        poses = []
        for name, turret, _ in self._looks:
            (x, y, angle, _), scale = moment.bodies[name], 1.0
            if victim := view.rig.actors.get(name):
                dx, dy, roll, zoom = view.offset_of(victim)
                x, y, angle, scale = x + dx, y + dy, angle + roll, magnification(zoom)
            angle = _turret_angle(name, angle, moment) if turret else angle
            poses.append((x, -y, math.radians(angle), scale))
        return self._puppets[1].placed(poses)

    def _overlays(self, view: View, moment: Moment, density: float) -> bytes:
        canvas = self._painter.canvas(text_density(density))
        if self._shared_for is not moment:
            self._shared_for, self._shared = moment, {}
        # The views of one moment share what looks the same in them.
        aimed = arrow_inputs(view, moment) if "arrow" in self._scene.show else None
        key = (view.rig.index, view.camera.viewport.size, canvas, canvas.atlas.generation, aimed)
        if key not in self._shared:
            self._draw_aids(canvas, view, moment)
            self._shared[key] = canvas.take()
        if view.rig.index not in self._shared:
            draw_effects(canvas, moment.recent, moment.time, view.settings)
            self._shared[view.rig.index] = canvas.take()
        return self._shared[view.rig.index] + self._shared[key]

    def _draw_aids(self, canvas: Canvas, view: View, moment: Moment) -> None:
        for sprite in view.hit_boxes.values():
            corners = [(x, -y) for x, y in sprite.hit_box.get_adjusted_points()]
            for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
                canvas.line(*start, *end, _HIT_BOX, 1.5)
        if "arrow" in self._scene.show:
            draw_arrow(canvas, view, moment)


def _stand_in(name: str, actor: Actor) -> tuple[SmallPart, ...]:
    """For an actor with no look of its own."""
    if actor.turret:
        return ()
    body = BoxPart(box=actor.size, radius=min(actor.size) / 8, colour=_STAND_IN)
    return body, TextPart(text=name)


def _grid_cell() -> Image.Image:
    """For a world with nothing in it, where a shake would not be seen."""
    cell = Image.new("RGBA", (_GRID, _GRID), (150, 160, 190, 90))
    cell.paste((0, 0, 0, 0), (1, 1, _GRID - 1, _GRID - 1))
    return cell


def _lay_tiles(part: TilesPart) -> Image.Image:
    """As one image, which has no seams at any zoom."""
    size = part.size
    tiles = {
        letter: load_picture(path).resize((size, size)) for letter, path in part.legend.items()
    }
    image = Image.new("RGBA", (len(part.tiles[0]) * size, len(part.tiles) * size))
    for row, letters in enumerate(part.tiles):
        for column, letter in enumerate(letters):
            image.paste(tiles[letter], (column * size, row * size))
    return image


def _turret_angle(name: str, body_angle: float, moment: Moment) -> float:
    """On its last target, then back to straight ahead."""
    for call in reversed(moment.recent):
        if call.action.by == name and call.action.direction:
            aim = math.degrees(math.atan2(*call.action.direction))
            return aim + turn_between(aim, body_angle) * smoothstep(moment.time - call.time - 0.9)
    return body_angle
