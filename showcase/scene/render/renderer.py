"""Draw a scene's world through views."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from time import monotonic
from typing import NamedTuple

from arcade.gl import Framebuffer
from arcade.types import Rect

from showcase.paint.coarse import Coarse, Scratch, coarse_in
from showcase.paint.files import PictureError
from showcase.paint.painter import Painter
from showcase.scene.format.scene import MAX_PANES, Scene
from showcase.scene.playback.rig import Rig
from showcase.scene.render.caption import CAUSE_RADIUS
from showcase.scene.render.view import View
from showcase.scene.render.worlds import World, make_world
from showcase.scene.render.worlds.arrow import arrow_inputs
from showcase.scene.simulation.moment import Moment, moment_at
from showcase.shake.offset import Point
from showcase.yamlio.consulted import Stamps, consulting, restamped

_LOOK_EVERY = 0.05  # seconds
_CAUSE_SHOWS_FOR = 1.0


class Shot(NamedTuple):
    rig: Rig
    time: float
    rect: Rect


class Renderer:
    def __init__(self, painter: Painter) -> None:
        self.error: str | None = None  # why the world is empty, or out of date
        self._painter, self._pixel_ratio = painter, 1.0
        self._scratches: defaultdict[int, Scratch] = defaultdict(lambda: Scratch(painter.ctx))
        self._world: World | None = None
        self._scene = Scene()
        self._files: Stamps = {}  # as the world was made from them
        self._seen: Stamps = {}
        self._next_look = 0.0
        self._views: dict[Rig, View] = {}  # of the rigs that were last drawn
        # Panes share a moment, but for one at 30 fps or in a hit-stop.
        self._moment_for = lru_cache(maxsize=MAX_PANES)(
            lambda take, inputs, time: moment_at(take, time)
        )

    @property
    def world(self) -> World | None:
        return self._world

    def show(self, scene: Scene) -> None:
        """Its world is built, unless it looks like the one that is there."""
        old, self._scene = self._scene, scene
        if not self._world or (scene is not old and (self.error or _looks(scene) != _looks(old))):
            self.close()
            self._load()
        self._reload_changed_files()

    def _load(self) -> None:
        """If it fails, the world that is there stays."""
        with consulting() as self._files:
            try:
                world, self.error = make_world(self._scene, self._painter), None
            except PictureError as error:
                world, self.error = self._world or make_world(Scene(), self._painter), str(error)
        if world is not self._world:
            self.close()
        self._world = world

    def _reload_changed_files(self) -> None:
        """A changed image or map is taken up once it has stopped changing."""
        if self._files and (now := monotonic()) >= self._next_look:
            self._next_look = now + _LOOK_EVERY
            before, self._seen = self._seen, restamped(self._files)
            if self._files != self._seen == before:
                self._load()

    def draw(self, shots: Iterable[Shot], target: Framebuffer, pixel_ratio: float) -> None:
        """It leaves some view's camera in use. Views that look alike are drawn once and copied.

        That is also what makes them equal to the last bit: a rasteriser rounds a little
        differently in each place on the screen.
        """
        self._pixel_ratio = pixel_ratio
        assert self._world
        views, self._views = self._views, {}
        drawn: dict[object, Rect] = {}
        copies = []
        small: list[tuple[Coarse, Rect]] = []  # enlarged together: each change of target is slow
        for rig, time, rect in shots:
            view = self._views[rig] = views.get(rig) or View(rig)
            take = rig.take
            moment = self._moment(rig, time)
            coarse = self._coarse(view, rect)
            if coarse:
                view.frame(coarse.small, self._scratches[len(small)].holding(coarse), moment)
            else:
                view.frame(rect, target, moment)
            arrow = arrow_inputs(view, moment) if "arrow" in take.scene.show else None
            look = (time, rig.index, rect.width, rect.height, arrow, rig.look)
            if look in drawn:
                copies.append((drawn[look], rect))
            else:
                drawn[look] = rect
                self._world.draw(view, moment, 1.0 if coarse else pixel_ratio)
                if coarse:
                    small.append((coarse, rect))
        for index, (coarse, rect) in enumerate(small):
            self._scratches[index].enlarge(coarse, rect, target)
        for source, destination in copies:
            self._painter.copy(source, destination, target, pixel_ratio)

    def point_under(self, shot: Shot, xy: Point) -> Point:
        """The place in the world that the shaken picture shows at a point of the window."""
        view = self._views.get(shot.rig) or View(shot.rig)
        coarse = self._coarse(view, shot.rect)
        view.frame(coarse.small if coarse else shot.rect, None, self._moment(shot.rig, shot.time))
        x, y, _ = view.shaken().unproject(coarse.point_in(*xy) if coarse else xy)
        return x, y

    def action_in(self, shot: Shot) -> list[tuple[float, float, float]]:
        """Where the heroes and the latest causes are in the window, and how far each reaches."""
        rig, rect, scene = shot.rig, shot.rect, shot.rig.take.scene
        if scene.world.raycaster:
            return []
        view, moment = self._views.get(rig) or View(rig), self._moment(rig, shot.time)
        coarse = self._coarse(view, rect)
        drawn = coarse.small if coarse else rect
        (x, y), zoom = view.aim(drawn.width, drawn.height, moment)
        scale = zoom * rect.height / drawn.height
        spots = [
            (*moment.bodies[name][:2], max(actor.size) / 2)
            for name, actor in scene.actors.items()
            if actor.drive or name in rig.actors or name == view.settings.follow
        ]
        spots += (
            (*call.action.place, CAUSE_RADIUS / 2)
            for call in moment.recent
            if call.action.place and shot.time - call.time < _CAUSE_SHOWS_FOR
        )
        return [
            (rect.x + (a - x) * scale, rect.y + (b - y) * scale, reach * scale)
            for a, b, reach in spots
        ]

    def _moment(self, rig: Rig, time: float) -> Moment:
        moment: Moment = self._moment_for(rig.take, rig.take.inputs, rig.freezes.world_time(time))
        return moment

    def _coarse(self, view: View, rect: Rect) -> Coarse | None:
        resolution = view.settings.resolution
        return coarse_in(rect, resolution, self._pixel_ratio) if resolution else None

    def close(self) -> None:
        if self._world:
            self._world.release()
        self._world = None
        for scratch in self._scratches.values():
            scratch.release()


def _looks(scene: Scene) -> object:
    return scene.world, scene.actors, scene.show
