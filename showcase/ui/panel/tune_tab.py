"""The controls of a preset: the whole of it, then the selected layer, and the rest on demand."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from pydantic import BaseModel

from showcase.document.draft import PresetDraft
from showcase.paint.box import Box
from showcase.paint.canvas import RIGHT
from showcase.shake import Layer
from showcase.shake.kinds import Bob, Curve, Directional, Noise, Random, Rumble, Spring
from showcase.shake.presets.layer import Kind, amplitudes, layer_fields
from showcase.shake.presets.preset import Falloff, Fatigue
from showcase.tuning.edits.fields import FieldPath
from showcase.ui import theme
from showcase.ui.focus import PANEL_ENTRANCE
from showcase.ui.kit import widgets
from showcase.ui.kit.gui import Gui, Region
from showcase.ui.kit.icons import icon
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.panel.controls import Controls, Field
from showcase.ui.panel.layer_row import layer_row
from showcase.ui.session.master_sliders import Aspect, stepped
from showcase.ui.workbench import Workbench
from showcase.yamlio.model import declarations

# What changes the feel of each kind most, beside its amplitude.
_MAIN: dict[type[Kind], tuple[str, ...]] = {
    Directional: ("frequency", "duration", "direction"),
    Noise: ("frequency", "duration", "roll"),
    Spring: ("frequency", "damping", "direction"),
    Rumble: ("rate", "duration", "roll"),
    Random: ("rate", "duration", "roll"),
    Bob: ("frequency", "sway_ratio"),
    Curve: ("delay", "loop", "aimed"),
}
_ASPECTS: dict[Aspect, str] = {
    "size": "it has none",
    "length": "it never ends",
    "pace": "it has none",
}
_WORDS = ("name", "description")  # which change nothing


class TuneTab:
    def __init__(self, gui: Gui, bench: Workbench, controls: Controls) -> None:
        self._gui, self._bench, self._controls = gui, bench, controls
        self._rows = Rows(PANEL_ENTRANCE)
        self._shows_more = False

    def draw(self, draft: PresetDraft, box: Box) -> None:
        main, more = self._layer_fields(draft)
        rest = list(self._rest_of_preset(draft))
        rows = [
            *self._whole_preset(draft),
            layer_row(self._gui, self._bench, draft),
            *self._rows_of(draft, main),
            Row(32, partial(self._draw_more, [*more, *rest]), "more"),
        ]
        if self._shows_more:
            rows += [*self._rows_of(draft, more), _heading(self._gui, "The whole preset")]
            rows += self._rows_of(draft, rest)
        self._rows.draw(self._gui, box, rows)

    def _whole_preset(self, draft: PresetDraft) -> Iterator[Row]:
        master, controls, preset = self._bench.master, self._controls, draft.preset
        for aspect, cause in _ASPECTS.items():
            declared, value = master.figure(draft.name, aspect, dragging=self._gui.is_dragging)
            change = partial(master.set, draft.name, aspect)
            field = Field(
                (aspect,), declared, value, change, aspect.capitalize(), draft, step=stepped
            )
            yield from controls.rows(field) if value else [controls.idle_row(field, cause)]
        yield Row(10, partial(_draw_rule, self._gui), tab_stop=False)
        yield controls.choices_row(
            self._field(draft, preset, (), "stacking")._replace(title="Repeats")
        )
        if preset.stacking == "trauma":
            yield from self._rows_of(
                draft,
                [self._field(draft, preset.trauma, ("trauma",), "add")._replace(title="Each adds")],
            )
        yield from self._optional(
            draft, "fatigue", Fatigue(), "Weaker when repeated", ("drop", "recovery")
        )
        yield from self._optional(draft, "falloff", Falloff(), "Weaker with distance", ("far",))

    def _optional(
        self, draft: PresetDraft, name: str, new: BaseModel, title: str, shown: tuple[str, ...]
    ) -> Iterator[Row]:
        """A switch for a part that a preset may have, and then that part's main fields."""
        field = self._field(draft, draft.preset, (), name)
        switch = field._replace(
            value=bool(field.value), set=lambda on: field.set(new if on else None), title=title
        )
        yield from self._controls.rows(switch)
        if part := field.value:
            yield from self._rows_of(
                draft, [self._field(draft, part, (name,), each) for each in shown]
            )

    def _layer_fields(self, draft: PresetDraft) -> tuple[list[Field], list[Field]]:
        """Those of the selected layer: the main ones, and the others."""
        index = self._bench.selection.layer
        layer, path = draft.preset.layers[index], ("layers", index)
        cls = type(layer.kind)
        owners: dict[str, BaseModel] = dict.fromkeys(declarations(cls), layer.kind)
        main = ("amplitude", *_MAIN.get(cls, (*list(owners)[:2], "duration")))
        owners |= {name: layer for name in layer_fields(cls) if name != "kind"}
        fields = {name: self._field(draft, owner, path, name) for name, owner in owners.items()}
        more = [_marked(field) for name, field in fields.items() if name not in main]
        more.sort(key=lambda field: field.declared.name in _WORDS)
        if not layer.aimed:
            more.append(_split_switch(layer, fields["amplitude"]))
        return [fields[name] for name in main], more

    def _rest_of_preset(self, draft: PresetDraft) -> Iterator[Field]:
        preset = draft.preset
        parts: list[tuple[BaseModel, FieldPath, tuple[str, ...]]] = []
        if preset.stacking == "trauma":
            parts.append((preset.trauma, ("trauma",), ("decay", "exponent")))
        if preset.falloff:
            parts.append((preset.falloff, ("falloff",), ("near", "speed")))
        parts.append((preset, (), ("hit_stop", "max_plays", "group", "description")))
        for model, path, names in parts:
            yield from (_marked(self._field(draft, model, path, name)) for name in names)

    def _rows_of(self, draft: PresetDraft, fields: Iterable[Field]) -> Iterator[Row]:
        for field in fields:
            value, path = field.value, field.id
            if isinstance(value, tuple) and value and isinstance(value[0], BaseModel):
                item = min(self._bench.selection.item, len(value) - 1)
                yield Row(36, partial(self._draw_items, field, item))
                value, path = value[item], (*path, item)
            if isinstance(value, BaseModel):
                inner = (
                    self._field(draft, value, path, name) for name in declarations(type(value))
                )
                yield from self._rows_of(draft, inner)
            else:
                yield from self._controls.rows(field)

    def _field(self, draft: PresetDraft, model: BaseModel, path: FieldPath, name: str) -> Field:
        def set_value(value: Any) -> None:
            draft.set((*path, name), value, gesture=self._bench.tuner.gesture)

        declared, value = declarations(type(model))[name], getattr(model, name)
        return Field((*path, name), declared, value, set_value, within=draft)

    def _draw_more(self, fields: list[Field], box: Box) -> None:
        """While it is closed it names the fields in it that are not at their defaults."""
        gui, row = self._gui, Box(box.x - 6, box.y + 4, box.width + 12, 26)
        marked = ", ".join(field.name.lower() for field in fields if field.marked)

        def toggle() -> None:
            self._shows_more = not self._shows_more
            if self._shows_more:
                self._rows.scroll_to("more")

        tip = f"Not at their defaults: {marked}" if marked else ""
        lit = gui.add(Region("more", row, click=toggle, tip=tip))
        if lit:
            gui.canvas.rect(row, theme.CONTROL, theme.RADIUS)
        ink = theme.TEXT if lit else theme.SOFT
        icon(gui.canvas, "caret" if self._shows_more else "right", box.x + 5, row.mid_y, ink)
        gui.canvas.text("More", box.x + 16, row.mid_y, theme.BODY, ink)
        if not self._shows_more:
            room = Box(box.x + 56, row.y, box.width - 56, row.height)
            widgets.label(gui.canvas, marked, room, theme.SMALL, self._controls.colour, RIGHT)

    def _draw_items(self, field: Field, item: int, box: Box) -> None:
        gui, count = self._gui, len(field.value)
        self._controls.explain(box, None, field.name, field.declared.description)
        title = f"{field.name}: {item + 1} of {count}"
        widgets.label(gui.canvas, title, box, theme.STRONG, theme.TEXT)
        for slot, (symbol, step) in enumerate((("left", -1), ("right", 1))):
            click = partial(self._bench.selection.select_item, (item + step) % count)
            place = Box(box.right - 60 + 32 * slot, box.y + 4, 28, 28)
            widgets.button(gui, (field.id, symbol), place, click, symbol=symbol)


def _marked(field: Field) -> Field:
    declared = field.declared
    return field._replace(marked=declared.name not in _WORDS and field.value != declared.default)


def _split_switch(layer: Layer, amplitude: Field) -> Field:
    is_split = isinstance(layer.amplitude, tuple)
    other = max(amplitudes(layer)) if is_split else amplitudes(layer)
    return Field(
        ("split",), amplitude.declared, is_split, lambda _: amplitude.set(other),
        "Separate x and y amplitudes", (amplitude.id, amplitude.within, other),
    )  # fmt: skip


def _draw_rule(gui: Gui, box: Box) -> None:
    gui.canvas.rect(Box(box.x, box.y + 6, box.width, 1), theme.RULE)


def _heading(gui: Gui, text: str) -> Row:
    def draw(box: Box) -> None:
        _draw_rule(gui, box)
        gui.canvas.text(text, box.x, box.y + 22, theme.STRONG, theme.TEXT)

    return Row(34, draw, tab_stop=False)
