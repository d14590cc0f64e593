"""A view: one camera, its listener and its shakers."""

from collections.abc import Mapping

import arcade
from arcade.camera import Camera2D
from arcade.camera.grips import constrain_xy
from arcade.gl import Framebuffer
from arcade.types import XYWH, Rect

from showcase.scene.playback.rig import Rig, shaken_actors
from showcase.scene.simulation.moment import Moment
from showcase.scene.simulation.take import Take
from showcase.shake import CameraShaker, Preset, SpriteShaker


class View:
    def __init__(self, take: Take, index: int, presets: Mapping[str, Preset]) -> None:
        """`index` is which of the scene's cameras it is."""
        scene = take.scene
        self.index = index
        self.presets = presets
        self.is_on = take.is_on
        self.settings = scene.views[index]
        self.camera = Camera2D(position=self.settings.at)
        bounds = self.settings.bounds and XYWH(0, 0, *self.settings.bounds)
        self.shaker = CameraShaker(self.camera, presets, bounds=bounds)
        self.sprites = {
            name: arcade.SpriteSolidColor(round(width), round(height))
            for name in shaken_actors(scene)
            for width, height in [scene.actors[name].size]
        }
        self.sprite_shakers = {
            name: SpriteShaker(sprite, presets) for name, sprite in self.sprites.items()
        }
        self.rig = Rig(take, index, presets, self.shaker, self.sprite_shakers)

    def frame(self, rect: Rect, target: Framebuffer | None, moment: Moment) -> None:
        """Point the unshaken camera at the world, to draw into `rect`."""
        camera, fit, bounds = self.camera, self.settings.fit, self.settings.bounds
        camera.render_target = target
        if camera.viewport != rect:
            camera.update_values(rect)
        zoom = min(rect.width / fit[0], rect.height / fit[1]) if fit else 1.0
        if bounds:
            zoom = max(zoom, rect.width / bounds[0], rect.height / bounds[1])
        camera.zoom = zoom
        camera.position = moment.cameras[self.index]
        if bounds:
            room = XYWH(0, 0, max(bounds[0] - camera.width, 0), max(bounds[1] - camera.height, 0))
            camera.position = constrain_xy(camera.view_data, room)
        for name, sprite in self.sprites.items():
            x, y, angle, _ = moment.bodies[name]
            if (x, y) != sprite.position or angle != sprite.angle:
                sprite.position, sprite.angle = (x, y), angle
