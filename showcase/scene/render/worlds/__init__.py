"""The types of world. Each draws a moment of a take through a view."""

from typing import Protocol

from showcase.paint.painter import Painter
from showcase.scene.format.scene import Scene
from showcase.scene.render.view import View
from showcase.scene.render.worlds.first_person import FirstPersonWorld
from showcase.scene.render.worlds.sprites import SpriteWorld
from showcase.scene.simulation.moment import Moment


class World(Protocol):
    def draw(self, view: View, moment: Moment, pixel_ratio: float) -> None: ...

    def release(self) -> None:
        """Free what it holds on the graphics card."""


def make_world(scene: Scene, painter: Painter) -> World:
    """Raises `PictureError`."""
    if scene.world.raycaster:
        return FirstPersonWorld(scene.world.raycaster, painter)
    return SpriteWorld(scene, painter)
