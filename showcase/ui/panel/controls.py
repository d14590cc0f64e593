"""A control for any field, chosen by its declaration. A plug-in's get theirs this way too."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator
from enum import Enum
from functools import partial
from typing import Any, NamedTuple

from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.paint.fonts import text_width
from showcase.shake.presets.easing import EASINGS
from showcase.shake.presets.from_yaml import HIGHEST_AT_60_FPS
from showcase.ui import theme
from showcase.ui.kit import widgets
from showcase.ui.kit.dial import dial
from showcase.ui.kit.gui import Gui, Region
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.rows import Row
from showcase.ui.kit.slider import slider
from showcase.ui.kit.text_field import begin_entry, entry
from showcase.ui.panel.easing_picture import draw_easing
from showcase.ui.scope.scale import scale_of
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.model import Declaration

_NUMBER_ROW, _CHOICE_ROW = 40, 34
_NAMES = {"half_life": "Half-life", "x": "x", "y": "y"}


class Field(NamedTuple):
    id: tuple[Any, ...]
    declared: Declaration
    value: Any
    set: Callable[[Any], object]  # raises ValueError
    title: str = ""
    within: object = None  # whatever else `set` was made from
    marked: bool = False  # it has a dot, as it is not at its default
    step: Callable[[float, int, bool], float] | None = None  # in place of its scale's

    @property
    def name(self) -> str:
        name = self.declared.name
        return self.title or _NAMES.get(name, name.replace("_", " ").capitalize())


_Draw = Callable[[Field, Box], None]


class Controls:
    def __init__(self, gui: Gui, tuner: Tuner) -> None:
        self.colour = theme.ACCENT
        self.explained = ("", "")  # the control last pointed at: its name, and what it does
        self._gui, self._tuner = gui, tuner

    def rows(self, field: Field) -> Iterator[Row]:
        annotation, value = field.declared.annotation, field.value
        if isinstance(value, bool):
            yield Row(_CHOICE_ROW - 4, partial(self._row, self._switch, field))
        elif field.declared.choices or isinstance(value, Enum):
            yield Row(_CHOICE_ROW, partial(self._row, self._choice, field))
        elif isinstance(value, int | float) or annotation in (int, float):
            yield Row(_NUMBER_ROW, partial(self._row, self._number, field))
        elif isinstance(value, str) or annotation is str:
            yield Row(_CHOICE_ROW, partial(self._row, self._text, field))
        elif field.declared.name == "direction" and _is_pair(value):
            yield Row(52, partial(self._row, self._dial, field))
        elif _is_pair(value):
            for axis, name in enumerate("xy"):
                part = Field(
                    (field.id, name), field.declared, value[axis], partial(_set_axis, field, axis),
                    within=(value, field.within), marked=field.marked,
                )  # fmt: skip
                yield Row(
                    _NUMBER_ROW,
                    partial(self._row, self._number, part._replace(title=f"{field.name} {name}")),
                )
        else:
            yield Row(_CHOICE_ROW, partial(self._row, self._other, field), tab_stop=False)

    def choices_row(self, field: Field) -> Row:
        """All of a few choices side by side, so that each takes one click."""
        return Row(_CHOICE_ROW, partial(self._row, self._choices, field))

    def idle_row(self, field: Field, cause: str) -> Row:
        """In the place of a slider that has nothing to change."""

        def draw(box: Box) -> None:
            canvas, line = self._gui.canvas, Box(box.x, box.y + 2, box.width, 20)
            self.explain(box, field.id, field.name, field.declared.description)
            widgets.label(canvas, field.name, line, theme.BODY, theme.FAINT)
            widgets.label(canvas, cause, line, theme.BODY, theme.MUTED, RIGHT)
            canvas.rect(Box(box.x, box.y + 28, box.width, 4), theme.CONTROL, 2)

        return Row(_NUMBER_ROW, draw, tab_stop=False)

    def _row(self, draw: _Draw, field: Field, box: Box) -> None:
        self.explain(box, field.id, field.name, field.declared.description)
        state = (field.value, field.within, field.marked, field.declared, self.colour)
        self._gui.keep(("row", field.id), box, state, partial(draw, field, box))

    def explain(self, box: Box, id: Hashable, name: str, text: str) -> None:
        gui = self._gui
        pointed = not gui.focus_shown and not self._gui.overlay and gui.points_at(box)
        if pointed or (gui.focus == id and gui.focus_shown):
            self.explained = (name, text)

    def _name(self, field: Field, line: Box) -> None:
        widgets.label(self._gui.canvas, field.name, line, theme.BODY, theme.SOFT)
        self._mark(field, line)

    def _mark(self, field: Field, line: Box) -> None:
        if field.marked:
            self._gui.canvas.circle(line.x - 8, line.mid_y, 2.5, self.colour)

    def _number(self, field: Field, box: Box) -> None:
        gui, tuner = self._gui, self._tuner
        scale, value = scale_of(field.declared), field.value
        self._name(field, Box(box.x, box.y + 2, box.width - 104, 20))

        def change(new: float) -> None:
            if new != value:
                tuner.attempt(partial(field.set, new))

        def step(way: int, fine: bool) -> None:
            if value is None:
                change(scale.value_at(0.5))
            else:
                change((field.step or scale.stepped)(value, way, fine))
            tuner.let_go_soon()

        def accept(text: str) -> None:
            unset = field.declared.optional and text.strip().lower() in ("", "none", "unset")
            if text != typed:
                tuner.apply(lambda: field.set(None if unset else scale.parse(text)))

        typed = "" if value is None else f"{value:.10g}"
        type_in = partial(begin_entry, gui, field.id, typed)
        slider(
            gui, field.id, Box(box.x, box.y + 21, box.width, 18),
            None if value is None else scale.share_of(value), self.colour,
            lambda share: change(scale.value_at(share)), step, done=tuner.let_go,
            cancel=tuner.cancel_gesture, enter=type_in,
        )  # fmt: skip
        if entry(gui, field.id, Box(box.right - 96, box.y, 96, 24), accept):
            return
        text, ink = ("unset", theme.MUTED) if value is None else (scale.text(value), theme.TEXT)
        if field.declared.name == "frequency" and (value or 0) >= HIGHEST_AT_60_FPS:
            text, ink = f"{text}: too fast for 60 fps", theme.WARNING
        width = round(text_width(text, theme.BODY)) + 12
        place = Box(box.right - width + 4, box.y + 2, width, 20)
        if gui.add(Region((field.id, "value"), place, click=type_in, tab_stop=False)):
            gui.canvas.rect(place, theme.HOVER, 4)
        gui.canvas.text(text, box.right - 2, place.mid_y, theme.BODY, ink, RIGHT)
        if field.declared.optional and value is not None and gui.points_at(box):
            unset = partial(tuner.apply, partial(field.set, None))
            cross = Box(place.x - 22, place.y, 20, 20)
            widgets.button(
                gui, (field.id, "unset"), cross, unset, symbol="close", quiet=True, tip="Unset"
            )

    def _switch(self, field: Field, box: Box) -> None:
        self._mark(field, box)
        toggle = partial(self._tuner.apply, partial(field.set, not field.value))
        widgets.switch(
            self._gui,
            field.id,
            box.inset(0, 2),
            field.name,
            field.value,
            toggle,
            colour=self.colour,
        )

    def _choice(self, field: Field, box: Box) -> None:
        place = _right_half(box)
        self._name(field, box._replace(width=place.x - box.x - 4))
        choices = field.declared.choices or tuple(type(field.value).__members__.values())
        eased = set(choices) <= EASINGS.keys() and len(choices) > 2

        def open_menu() -> None:
            items = [
                Item(
                    _text_of(choice),
                    partial(self._tuner.apply, partial(field.set, choice)),
                    ticked=choice == field.value,
                    picture=partial(draw_easing, choice, self.colour) if eased else None,
                )
                for choice in choices
            ]
            self._gui.open(Menu(place, items, 200))

        widgets.dropdown(self._gui, field.id, place, _text_of(field.value), open_menu)
        if eased:
            draw_easing(
                field.value, self.colour, self._gui.canvas, Box(place.x + 10, place.y + 7, 26, 14)
            )

    def _choices(self, field: Field, box: Box) -> None:
        choices, place = (
            field.declared.choices,
            Box(box.x + 64, box.y + 3, box.width - 64, theme.ROW),
        )
        self._name(field, box._replace(width=60))

        def choose(index: int) -> None:
            self._tuner.apply(partial(field.set, choices[index]))

        texts = list(map(_text_of, choices))
        widgets.segmented(self._gui, field.id, place, texts, choices.index(field.value), choose)

    def _text(self, field: Field, box: Box) -> None:
        gui, tuner = self._gui, self._tuner
        text, place = " ".join((field.value or "").split()), _right_half(box)

        def accept(new: str) -> None:
            if new != text:
                tuner.apply(partial(field.set, new))

        if not entry(gui, field.id, box.inset(0, 3), accept):
            self._name(field, box._replace(width=place.x - box.x - 4))
            lit = gui.add(Region(field.id, place, click=partial(begin_entry, gui, field.id, text)))
            gui.canvas.rect(place, theme.HOVER if lit else theme.CONTROL, theme.RADIUS)
            widgets.label(gui.canvas, text, place.inset(8, 0), theme.BODY, theme.TEXT)

    def _dial(self, field: Field, box: Box) -> None:
        gui, tuner = self._gui, self._tuner
        self._name(field, box._replace(width=96))
        place = Box(box.right - 44, box.y + 4, 44, 44)

        def turn_to(degrees: float) -> None:
            x, y = (round(wave(math.radians(degrees)), 3) + 0.0 for wave in (math.cos, math.sin))
            tuner.attempt(partial(field.set, (x, y)))

        dial(
            gui, field.id, place, math.degrees(math.atan2(field.value[1], field.value[0])),
            self.colour, turn_to, dragged=tuner.let_go, stepped=tuner.let_go_soon,
            cancel=tuner.cancel_gesture,
        )  # fmt: skip
        text = f"[{field.value[0]:.2g}, {field.value[1]:.2g}]"
        gui.canvas.text(text, place.x - 10, place.mid_y, theme.BODY, theme.TEXT, RIGHT)

    def _other(self, field: Field, box: Box) -> None:
        self._name(field, box._replace(width=box.width / 2))
        widgets.label(self._gui.canvas, "in the YAML tab", box, theme.SMALL, theme.MUTED, RIGHT)


def _is_pair(value: object) -> bool:
    return (
        isinstance(value, tuple)
        and len(value) == 2
        and all(isinstance(v, int | float) for v in value)
    )


def _set_axis(field: Field, axis: int, value: float) -> None:
    field.set((field.value[0], value) if axis else (value, field.value[1]))


def _right_half(box: Box) -> Box:
    return Box(box.right - 152, box.y + 3, 152, theme.ROW)


def _text_of(choice: object) -> str:
    return str(choice.value if isinstance(choice, Enum) else choice)
