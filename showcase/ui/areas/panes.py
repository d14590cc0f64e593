"""The panes: where their views go, what a click in one does, and what is laid over them."""

from functools import partial
from typing import Literal, NamedTuple

from arcade.types import LBWH

from showcase.analysis.schema import summary
from showcase.paint.box import Box
from showcase.paint.canvas import CENTRE, Canvas
from showcase.paint.colour import Colour
from showcase.paint.fonts import text_width
from showcase.scene.playback.pane import Pane
from showcase.scene.playback.rig import Rig
from showcase.scene.render.caption import LARGEST_TRAIL, TRAIL_SHARE
from showcase.scene.render.renderer import Shot
from showcase.shake.presets.registry import KINDS
from showcase.ui import theme
from showcase.ui.areas import gauges
from showcase.ui.areas.gauges import Gauge
from showcase.ui.areas.pane_label import INSET, draw_chip
from showcase.ui.kit.gui import Region
from showcase.ui.kit.widgets import label, paragraph
from showcase.ui.layout import grid
from showcase.ui.ui import Ui

# The window; the panes with their labels; the panes; the panes, taking clicks, named if several.
PaneStyle = Literal["whole", "labels", "bare", "played"]

_GAPS = {"whole": theme.GAP, "labels": 4, "bare": 0, "played": 2}
_NARROWEST_CHIP = 120
_MOST_OBLONG = 3


class Slot(NamedTuple):
    """Where one view is drawn."""

    pane: Pane
    rig: Rig
    box: Box

    def shot(self, time: float, window_height: float) -> Shot:
        x, _, width, height = self.box
        rect = LBWH(x, window_height - self.box.bottom, width, height)
        return Shot(self.rig, self.pane.shown_time(time), rect)


class Panes:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._slots: list[Slot] = []
        self._trails: list[Gauge] = []
        self._meters: list[Gauge] = []

    def draw(self, box: Box, style: PaneStyle = "whole") -> list[Slot]:
        ui = self._ui
        panes = [(p.rigs, p.choice, p.names, p.scale, _has_level(p)) for p in ui.comparison.panes]
        still = (panes, ui.session.departures, style, not ui.preferences.intensity)
        ui.gui.keep("panes", box, still, partial(self._draw_panes, box, style))
        world = ui.manager.scene.world.raycaster
        peak = max(
            (each.measures.peak for each in ui.instruments.readings.by_pane if each), default=0
        )
        reach = max(peak, 2) * (world.scale if world else 1) * max(ui.preferences.intensity, 1)
        gauges.draw_trails(ui.gui.canvas, self._trails, reach)
        for meter in self._meters:
            gauges.draw_meter(ui.gui.canvas, meter)
        return self._slots

    def _draw_panes(self, box: Box, style: PaneStyle) -> None:
        gap, labels = _GAPS[style], style != "bare"
        ui, comparison = self._ui, self._ui.comparison
        self._slots, self._trails, self._meters = [], [], []
        shown = [ui.selection.pane_index] if comparison.flipped else range(len(comparison.panes))
        boxes = grid(box, len(shown), gap, _games_aspect(ui) if labels else None)
        for index, pane_box in zip(shown, boxes, strict=True):
            pane = comparison.panes[index]
            # Among all the kinds, the pane's own label has a cell to itself.
            card = pane.shows_every_kind and labels
            cells = grid(pane_box, len(pane.rigs) + 1 if card else len(pane.rigs), gap // 2)
            home = cells.pop(0) if card else pane_box
            self._slots += (Slot(pane, *each) for each in zip(pane.rigs, cells, strict=True))
            if not labels:
                continue
            for number, cell in enumerate(cells):
                self._draw_view(index, number, cell, gauged=style != "played")
            if card:
                _draw_kind_card(ui, index, home)
            elif (
                len(comparison.panes) > 1 and index == ui.selection.pane_index and style == "whole"
            ):
                _outline(ui.gui.canvas, pane_box, theme.PANES[index])
            if style != "played" or len(comparison.panes) > 1:
                draw_chip(ui, index, home if home.width >= _NARROWEST_CHIP else pane_box)

    def _draw_view(self, index: int, number: int, box: Box, *, gauged: bool) -> None:
        ui, gui, comparison = self._ui, self._ui.gui, self._ui.comparison
        pane, colour = comparison.panes[index], theme.PANES[index]
        rig, id = pane.rigs[number], ("view", index, number)
        kind = pane.kinds[number] if pane.shows_every_kind else None  # or else its chip says which
        if any(pane.kinds):
            lit = gui.add(Region(id, box, click=partial(ui.tuner.open_view, index, number)))
            if kind and (lit or (index, number) == (ui.selection.pane_index, ui.selection.view)):
                _outline(gui.canvas, box, theme.SOFT if lit else colour)
        else:
            gui.add(Region(id, box, press=partial(_click, ui, index, number, box)))
        if (name := kind or ui.manager.scene.views[rig.index].label) and box.height >= 72:
            width = min(round(text_width(name, theme.STRONG)) + 18, box.width - 2 * INSET)
            tag = Box(box.x + INSET, box.y + INSET if kind else box.bottom - INSET - 24, width, 24)
            gui.canvas.rect(tag, theme.OVER_WORLD, theme.RADIUS)
            label(gui.canvas, name, tag.inset(4, 0), theme.STRONG, theme.TEXT, CENTRE)
        if not gauged:
            return
        side = min(round(min(box.width, box.height) * TRAIL_SHARE), LARGEST_TRAIL)
        if side >= 32:
            place = Box(box.right - INSET - side, box.bottom - INSET - side, side, side)
            gauges.draw_trail_frame(gui.canvas, place)
            self._trails.append(Gauge(rig, place, colour))
        if "meter" in ui.manager.scene.show and _has_level(pane) and box.width >= 120:
            width = min(box.width - 3 * INSET - side, 168)
            height = gauges.METER if box.height >= 200 else gauges.BARE_METER
            place = Box(box.x + INSET, box.bottom - INSET - height, width, height)
            gauges.draw_meter_frame(gui.canvas, place)
            self._meters.append(Gauge(rig, place, colour))


def _games_aspect(ui: Ui) -> float | None:
    """A pane of another shape than a game's picture would show its stretched edges."""
    scene = ui.manager.scene
    fit, is_whole = scene.camera.fit, scene.recorded or ui.session.fit_backdrop
    if fit and is_whole and scene.world.backdrop and len(ui.selection.pane.rigs) == 1:
        return min(max(fit[0] / fit[1], 1 / _MOST_OBLONG), _MOST_OBLONG)
    return None


def _has_level(pane: Pane) -> bool:
    preset = pane.featured(0)
    return bool(preset and preset.stacking == "trauma")


def _draw_kind_card(ui: Ui, index: int, box: Box) -> None:
    """What the kind under the pointer, or else the selected one, is good for."""
    canvas, kinds = ui.gui.canvas, ui.comparison.panes[index].kinds
    pointed = (n for n in range(len(kinds)) if ui.gui.hover == ("view", index, n))
    kind = kinds[next(pointed, ui.selection.view)]
    canvas.rect(box, theme.SURFACE)
    room = Box(box.x + 12, box.y + 48, box.width - 24, box.height - 52)
    if kind and room.height >= 3 * theme.LINE and room.width >= 96:
        label(canvas, kind, room._replace(height=theme.LINE), theme.STRONG, theme.TEXT)
        below = Box(room.x, room.y + 20, room.width, room.height - 20)
        paragraph(canvas, summary(KINDS[kind]), below, theme.SMALL, theme.MUTED)


def _click(ui: Ui, index: int, number: int, box: Box, x: float, y: float) -> None:
    manager = ui.manager
    ui.browser.has_arrows = False
    ui.selection.select_pane(index, number)
    if manager.scene.click != ():
        pane, height = ui.selection.pane, ui.gui.size[1]
        shot = Slot(pane, pane.rigs[number], box).shot(manager.time, height)
        manager.take.click(manager.time, ui.renderer.point_under(shot, (x, height - y)))
        manager.transport.note_input()


def _outline(canvas: Canvas, box: Box, colour: Colour) -> None:
    """Four strips just outside it. One large stroke would be slow to fill in software."""
    x, y, width, height = box.inset(-2, -2)
    for strip in (
        (x, y, width, 2),
        (x, y + height - 2, width, 2),
        (x, y, 2, height),
        (x + width - 2, y, 2, height),
    ):
        canvas.rect(Box(*strip), colour)
