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
from showcase.ui.areas.pane_label import STRIP, badges_of, draw_strip
from showcase.ui.kit.gui import Gui, Region
from showcase.ui.kit.widgets import label, paragraph
from showcase.ui.layout import grid
from showcase.ui.session.session import Session
from showcase.ui.ui import Ui

# The window; the panes with their labels; the panes; the panes, taking clicks, named if several.
PaneStyle = Literal["whole", "labels", "bare", "played"]

_GAPS = {"whole": 4, "labels": 4, "bare": 0, "played": 2}
_INSET = 8  # of what lies over a view
_SMALL = 240  # pixels on a view's shorter side, under which all of that shrinks
_SMALLEST_TRAIL, _LOWEST_NAMED = 32, 56
_MOST_OBLONG = 3
_BEST_VIEW = 1.25  # the shape of one among several views in a pane


class Slot(NamedTuple):
    """Where one view is drawn."""

    pane: Pane
    rig: Rig
    box: Box

    def shot(self, time: float, window_height: float) -> Shot:
        x, _, width, height = self.box
        rect = LBWH(x, window_height - self.box.bottom, width, height)
        return Shot(self.rig, self.pane.shown_time(time), rect)


class _Overlay(NamedTuple):
    """A gauge, and the view that it lies over."""

    gauge: Gauge
    slot: Slot


class Panes:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._slots: list[Slot] = []
        self._trails: list[_Overlay] = []
        self._meters: list[_Overlay] = []

    def has_strips(self, style: PaneStyle) -> bool:
        """A lone pane goes without while the panel names its preset."""
        if len(self._ui.bench.manager.panes) > 1:
            return style != "bare"
        return style == "labels" or (style == "whole" and not self._ui.bench.preferences.now.panel)

    def draw(self, box: Box, style: PaneStyle = "whole") -> list[Slot]:
        ui, canvas = self._ui, self._ui.gui.canvas
        panes = [
            (
                pane.rigs,
                pane.choice,
                pane.names,
                _has_level(pane),
                badges_of(ui.bench.session, index),
            )
            for index, pane in enumerate(ui.bench.manager.panes)
        ]
        state = (
            panes,
            ui.bench.session.departures,
            style,
            ui.bench.selection.pane_index,
            ui.bench.selection.view,
        )
        ui.gui.keep("panes", box, state, partial(self._draw_panes, box, style))
        world = ui.bench.manager.scene.world.raycaster
        readings = ui.bench.instruments.readings.by_pane
        peak = max((each.measures.peak for each in readings if each), default=0)
        reach = (
            max(peak, 2) * (world.scale if world else 1) * max(ui.bench.preferences.intensity, 1)
        )
        gauges.draw_trails(canvas, self._clear_of_action(self._trails), reach)
        for meter in self._clear_of_action(self._meters):
            gauges.draw_meter(canvas, meter)
        return self._slots

    def _clear_of_action(self, overlays: list[_Overlay]) -> list[Gauge]:
        """A gauge gives way to the hero, and to the cause of a shake."""
        ui, height = self._ui, self._ui.gui.size[1]

        def covers(gauge: Gauge, slot: Slot) -> bool:
            spots = ui.renderer.action_in(slot.shot(ui.bench.manager.time, height))
            return any(
                gauge.box.inset(-reach, -reach).holds(x, height - y) for x, y, reach in spots
            )

        return [gauge for gauge, slot in overlays if not covers(gauge, slot)]

    def _draw_panes(self, box: Box, style: PaneStyle) -> None:
        ui, panes, gap = self._ui, self._ui.bench.manager.panes, _GAPS[style]
        self._slots, self._trails, self._meters = [], [], []
        shown = (
            [ui.bench.selection.pane_index] if ui.bench.comparison.flipped else range(len(panes))
        )
        strip = STRIP if self.has_strips(style) else 0
        aspect = None if style == "bare" else _games_aspect(ui.bench.session)
        for index, whole in zip(shown, grid(box, len(shown), gap, aspect, strip), strict=True):
            pane, picture = (
                panes[index],
                Box(whole.x, whole.y + strip, whole.width, whole.height - strip),
            )
            # Among all the kinds, one cell says what the selected kind is good for.
            has_card = pane.shows_every_kind and style != "bare"
            cells = grid(
                picture,
                len(pane.rigs) + 1 if has_card else len(pane.rigs),
                gap // 2,
                best=_BEST_VIEW,
            )
            if has_card:
                _draw_kind_card(ui.gui, ui.bench.session, index, cells.pop(0))
            slots = [Slot(pane, *each) for each in zip(pane.rigs, cells, strict=True)]
            self._slots += slots
            if style == "bare":
                continue
            for number, slot in enumerate(slots):
                self._draw_view(index, number, slot.box)
                if style != "played":
                    self._place_gauges(slot, theme.PANES[index])
            if len(panes) > 1 and index == ui.bench.selection.pane_index and style == "whole":
                _outline(ui.gui.canvas, picture, theme.PANES[index])
            if strip:
                draw_strip(ui.gui, ui.bench, index, whole)

    def _draw_view(self, index: int, number: int, box: Box) -> None:
        ui, gui = self._ui, self._ui.gui
        pane, id = ui.bench.manager.panes[index], ("view", index, number)
        kind = pane.kinds[number] if pane.shows_every_kind else None  # or else its strip says which
        if any(pane.kinds):
            lit = gui.add(Region(id, box, click=partial(ui.bench.tuner.open_view, index, number)))
            if kind and (
                lit or (index, number) == (ui.bench.selection.pane_index, ui.bench.selection.view)
            ):
                _outline(gui.canvas, box, theme.SOFT if lit else theme.PANES[index])
        else:
            gui.add(Region(id, box, press=partial(_click, ui, index, number, box)))
        name = kind or ui.bench.manager.scene.views[pane.rigs[number].index].label
        if name and box.height >= _LOWEST_NAMED:
            small = min(box.width, box.height) < _SMALL
            font, height, inset = (theme.CAPTION, 16, 3) if small else (theme.STRONG, 24, _INSET)
            width = min(round(text_width(name, font)) + height * 3 // 4, box.width - 2 * inset)
            y = box.y + inset if kind else box.bottom - inset - height
            tag = Box(box.x + inset, y, width, height)
            gui.canvas.rect(tag, theme.OVER_WORLD, 4)
            label(gui.canvas, name, tag.inset(4, 0), font, theme.TEXT, CENTRE)

    def _place_gauges(self, slot: Slot, colour: Colour) -> None:
        box = slot.box
        small = min(box.width, box.height) < _SMALL
        inset = 3 if small else _INSET
        side = min(round(min(box.width, box.height) * TRAIL_SHARE), LARGEST_TRAIL)
        if side >= _SMALLEST_TRAIL:
            place = Box(box.right - inset - side, box.bottom - inset - side, side, side)
            self._trails.append(_Overlay(Gauge(slot.rig, place, colour), slot))
        if (
            "meter" in self._ui.bench.manager.scene.show
            and _has_level(slot.pane)
            and box.width >= 120
        ):
            width = min(box.width - 3 * inset - side, 96 if small else 168)
            height = gauges.BARE_METER if small else gauges.METER
            place = Box(box.x + inset, box.bottom - inset - height, width, height)
            self._meters.append(_Overlay(Gauge(slot.rig, place, colour), slot))


def _games_aspect(session: Session) -> float | None:
    """A pane of another shape than a game's picture would show its stretched edges."""
    scene = session.manager.scene
    fit, is_whole = scene.camera.fit, scene.recorded or session.fits_backdrop
    if fit and is_whole and scene.world.backdrop and len(session.selection.pane.rigs) == 1:
        return min(max(fit[0] / fit[1], 1 / _MOST_OBLONG), _MOST_OBLONG)
    return None


def _has_level(pane: Pane) -> bool:
    preset = pane.featured(0)
    return bool(preset and preset.stacking == "trauma")


def _draw_kind_card(gui: Gui, session: Session, index: int, box: Box) -> None:
    """What the kind under the pointer, or else the selected one, is good for."""
    canvas, kinds = gui.canvas, session.comparison.panes[index].kinds
    pointed = (n for n in range(len(kinds)) if gui.hover == ("view", index, n))
    kind = kinds[next(pointed, session.selection.view)]
    canvas.rect(box, theme.SURFACE)
    room = box.inset(12, 10)
    if kind and room.height >= 3 * theme.LINE and room.width >= 96:
        label(canvas, kind, room._replace(height=theme.LINE), theme.STRONG, theme.TEXT)
        below = Box(room.x, room.y + 20, room.width, room.height - 20)
        paragraph(canvas, summary(KINDS[kind]), below, theme.SMALL, theme.MUTED)


def _click(ui: Ui, index: int, number: int, box: Box, x: float, y: float) -> None:
    manager = ui.bench.manager
    ui.bench.browser.leave_arrows_to_scene()
    ui.bench.selection.select_pane(index, number)
    if manager.scene.click != ():
        pane, height = ui.bench.selection.pane, ui.gui.size[1]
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
