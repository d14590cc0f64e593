"""One whole frame: the areas laid out and painted, into a window or into a picture."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from arcade import Window
from arcade.camera import Camera2D
from arcade.gl import Framebuffer
from arcade.types import LBWH, Rect
from PIL import Image

from showcase.paint.box import Box
from showcase.paint.colour import Colour
from showcase.paint.fonts import text_width
from showcase.paint.painter import painter_for
from showcase.scene.render.renderer import Renderer
from showcase.ui import theme
from showcase.ui.areas.header import description_box, description_of, draw_header
from showcase.ui.areas.messages import draw_notice, draw_tip, draw_troubles
from showcase.ui.areas.mix.view import height_of_mix
from showcase.ui.areas.pane_label import badges_of, draw_badges
from showcase.ui.areas.panes import Panes, PaneStyle, Slot
from showcase.ui.areas.scene_controls import draw_scene_controls, has_bob
from showcase.ui.areas.scope import Scope
from showcase.ui.areas.sidebar import Sidebar
from showcase.ui.handoff.pictures import Frames, saving_picture
from showcase.ui.kit.gui import Gui
from showcase.ui.layout import ROOMY_FROM, Layout, lay_out
from showcase.ui.panel.panel import Panel
from showcase.ui.session.latest import Latest
from showcase.ui.session.questions import Flow
from showcase.ui.session.selection import ScopeView, Tab, opens_on_mix
from showcase.ui.session.session import Launch
from showcase.ui.session.settings import Preferences
from showcase.ui.shortcuts import show_help
from showcase.ui.ui import Ui
from showcase.ui.workbench import Workbench


def hidden_window() -> Window:
    """It is only there for its OpenGL context."""
    return Window(64, 64, visible=False, antialiasing=False)


class Frame(NamedTuple):
    slots: list[Slot]
    surfaces: list[tuple[Box, Colour]]
    quads: bytes


class Screen:
    def __init__(self, launch: Launch, window: Window, preferences: Preferences) -> None:
        painter = painter_for(window.ctx)
        gui = Gui(painter.canvas(1.0), window)
        ui = self.ui = Ui(
            Workbench(launch, preferences), gui, Renderer(painter), self._saving_picture
        )
        self._sidebar = Sidebar(ui)
        self._panel = Panel(ui)
        self.panes_box = self._over_controls = Box(0, 0, 1, 1)
        self.show_tips = False
        self._panes = Panes(ui)
        self._scope = Scope(ui.gui, ui.bench)
        self._mix_height = Latest(height_of_mix)
        self._painter = painter
        self._camera = Camera2D()

    def build(self, size: tuple[int, int], pixel_ratio: float, style: PaneStyle = "whole") -> Frame:
        """Lay everything out, which tells the input where the controls are. `Ui.settle` first."""
        ui, gui = self.ui, self.ui.gui
        self._painter.atlas.make_room()
        gui.begin(self._painter.canvas(pixel_ratio), size)
        surfaces = [(Box(0, 0, *size), theme.BACKGROUND)]
        if style != "whole":
            slots = self._panes.draw(Box(0, 0, *size), style)
            return Frame(slots, surfaces, gui.canvas.take())

        if ui.bench.full_screen:
            whole = Box(0, 0, *size)
            self.panes_box = self._above_troubles(whole)
            slots = self._panes.draw(self.panes_box, "played")
            self._draw_above(Box(whole.mid_x - 240, theme.GAP, 480, 0))
            return Frame(slots, surfaces, gui.canvas.take())

        layout = self._lay_out(size)
        has_list, line = bool(layout.sidebar.width), description_box(layout.header)
        if has_list:
            self._sidebar.draw(layout.sidebar)
        draw_header(ui, layout.header, has_list=has_list, show_help=partial(show_help, ui))
        self._draw_scene_controls(layout.panes, line)
        self.panes_box = self._above_troubles(self._over_controls)
        slots = self._panes.draw(self.panes_box)
        self._scope.draw(layout.scope)
        if layout.panel.width:
            self._panel.draw(layout.panel)
        self._draw_above(Box(layout.header.x, line.y - 1, layout.header.width, 0))
        middle = Box(layout.sidebar.right, 0, layout.panel.x - layout.sidebar.right, size[1])
        surfaces = [
            (Box(0, 0, *size), theme.SURFACE),
            (middle, theme.BACKGROUND),
            (layout.scope.inset(8, 0), theme.SURFACE),
        ]
        return Frame(slots, surfaces, gui.canvas.take())

    def look_of(self, frame: Frame) -> object:
        """Equal for two frames only if painting them gives the same picture."""
        ui = self.ui
        motion = [(slot, slot.rig.look) for slot in frame.slots]
        scene = (
            ui.bench.manager.time,
            ui.bench.manager.take.inputs,
            ui.renderer.world,
            ui.bench.session.presets,
        )
        return frame.quads, frame.surfaces, motion, scene

    def paint(self, frame: Frame, target: Framebuffer | None, pixel_ratio: float) -> None:
        painter, camera, (width, height) = self._painter, self._camera, self.ui.gui.size

        def rect_of(box: Box) -> Rect:
            return LBWH(box.x, height - box.bottom, box.width, box.height)

        whole = LBWH(0, 0, width, height)
        if camera.viewport != whole:
            camera.update_values(whole)
        target = target or painter.ctx.screen
        camera.render_target, camera.position = target, (width / 2, -height / 2)
        target.use()
        # Clearing costs a software renderer far less than quads of this size.
        for box, colour in frame.surfaces:
            target.viewport = rect_of(box).lbwh_int
            painter.clear(colour)
        shots = (slot.shot(self.ui.bench.manager.time, height) for slot in frame.slots)
        self.ui.renderer.draw(shots, target, pixel_ratio)
        camera.use()
        painter.draw(frame.quads, pixel_ratio)

    def capture(self, size: tuple[int, int], style: PaneStyle, times: list[float]) -> Frames:
        """One picture for each time of the scene."""
        ctx = self._painter.ctx
        texture = ctx.texture(size)
        target = ctx.framebuffer(color_attachments=[texture])
        try:
            self.ui.settle()  # which may play the shake again, and so must not come after a seek
            for time in times:
                self.ui.bench.manager.seek(time)
                self.ui.settle()
                self.paint(self.build(size, 1.0, style), target, 1.0)
                yield Image.frombytes("RGB", size, target.read(components=4), "raw", "RGBX", 0, -1)
        finally:
            ctx.screen.use()
            target.delete()
            texture.delete()

    def _saving_picture(self, suffix: str) -> Flow[None]:
        size = (int(self.panes_box.width), int(self.panes_box.height))
        return saving_picture(self.ui.bench.session, partial(self.capture, size, "labels"), suffix)

    def _lay_out(self, size: tuple[int, int]) -> Layout:
        ui, manager = self.ui, self.ui.bench.manager
        # The scope stays as high as the view that it opens on, so that its tabs stay put.
        view, on_mix = ui.bench.selection.scope_view, opens_on_mix(manager.scene)
        on_lanes = (len(manager.panes) == 1 or manager.scene.scope == "layers") and not on_mix
        return lay_out(
            size,
            ui.bench.preferences.now,
            shows_list=ui.bench.browser.is_shown(narrow=size[0] < ROOMY_FROM),
            wide_panel=ui.bench.selection.tab == Tab.YAML,
            rows=on_lanes or view in (ScopeView.LAYERS, ScopeView.TABLE),
            mix=self._mix_height(manager.scene, len(manager.panes))
            if on_mix or view == ScopeView.MIX
            else 0,
        )

    def _draw_scene_controls(self, box: Box, line: Box) -> None:
        ui, take = self.ui, self.ui.bench.manager.take
        badges = [] if self._panes.has_strips("whole") else badges_of(ui.bench.session, 0)

        def draw() -> None:
            taken = round(text_width(description_of(ui.bench.manager), theme.BODY)) + theme.MARGIN
            free = Box(line.x + taken, line.y, line.width - taken, line.height)
            height = draw_scene_controls(ui.gui, ui.bench, box, free, hides_hints=bool(badges))
            self._over_controls = box._replace(height=box.height - height)

        in_hand = ui.bench.manager.time >= take.taken_over_at
        state = (
            take,
            take.inputs,
            in_hand,
            ui.bench.comparison.choices,
            ui.bench.session.backdrop,
            has_bob(ui.bench.session, ui.bench.tuner),
            badges,
        )
        ui.gui.keep("controls", box, state, draw)
        if badges:
            draw_badges(ui.gui, ui.bench.session, 0, line)

    def _above_troubles(self, box: Box) -> Box:
        taken = draw_troubles(self.ui.gui, self.ui.troubles, self.ui.bench.exporter.troubles, box)
        return box._replace(height=box.height - taken)

    def _draw_above(self, notice_line: Box) -> None:
        ui, gui = self.ui, self.ui.gui
        if not ui.bench.notices.is_error:  # only an error may cover a dialog's title
            draw_notice(gui.canvas, ui.bench.notices, notice_line)
        if ui.gui.overlay:
            gui.block()
            ui.gui.overlay.draw(gui, ui.close_overlay)
        if ui.bench.notices.is_error:
            draw_notice(gui.canvas, ui.bench.notices, notice_line)
        if self.show_tips:
            draw_tip(gui)
