"""A view: the camera through which one rig is drawn."""

import arcade
from arcade.camera import Camera2D
from arcade.gl import Framebuffer
from arcade.types import XYWH, Rect

from showcase.scene.playback.rig import Rig
from showcase.scene.playback.victims import Victim
from showcase.scene.simulation.moment import Moment
from showcase.shake.adapters.twin import Twin
from showcase.shake.offset import Offset, Point


class View:
    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.settings = rig.take.scene.views[rig.index]
        self.camera = Camera2D(position=self.settings.at)
        size = self.settings.bounds
        bounds = XYWH(0, 0, *size).lrbt if size else None
        self._twin = Twin(self.camera, snap=self.settings.snap, bounds=bounds)
        self.hit_boxes = {
            name: arcade.SpriteSolidColor(round(actor.size[0]), round(actor.size[1]))
            for name, actor in rig.take.scene.actors.items()
            if actor.show_hit_box and name in rig.actors
        }

    def shaken(self) -> Camera2D:
        return self._twin.placed(self._twin.presented(self.rig.camera.offset))

    def offset_of(self, victim: Victim) -> Offset:
        """In the world."""
        return self._twin.on_object(victim.offset)

    def on_pixels(self, x: float, y: float) -> Point:
        zoom = self.camera.zoom
        return round(x * zoom) / zoom, round(y * zoom) / zoom

    def aim(self, width: float, height: float, moment: Moment) -> tuple[Point, float]:
        """Where the unshaken camera of a view of that size looks, and its zoom."""
        fit, bounds = self.settings.fit, self.settings.bounds
        zoom = min(width / fit[0], height / fit[1]) if fit else 1.0
        x, y = moment.cameras[self.rig.index]
        if bounds:
            zoom = max(zoom, width / bounds[0], height / bounds[1])
            reach_x = max(bounds[0] - width / zoom, 0) / 2
            reach_y = max(bounds[1] - height / zoom, 0) / 2
            x, y = min(max(x, -reach_x), reach_x), min(max(y, -reach_y), reach_y)
        return (x, y), zoom

    def frame(self, rect: Rect, target: Framebuffer | None, moment: Moment) -> None:
        """Point the unshaken camera at the world, to draw into `rect`."""
        camera, fit = self.camera, self.settings.fit
        camera.render_target = target
        if camera.viewport != rect:
            camera.update_values(rect)
        camera.position, camera.zoom = self.aim(rect.width, rect.height, moment)
        if height := self.settings.reference_height:
            # A pane may show more than the picture that it stands for.
            picture = self.settings.resolution or (camera.zoom * fit[1] if fit else rect.height)
            self._twin.reference_height = height * rect.height / picture
        if self.settings.snap:  # or a camera that follows would smear what the shake keeps whole
            camera.position = self.on_pixels(*camera.position)
        for name, sprite in self.hit_boxes.items():
            x, y, angle, _ = moment.bodies[name]
            if (x, y) != sprite.position or angle != sprite.angle:
                sprite.position, sprite.angle = (x, y), angle
