"""The controls of a preset and of its selected layer."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pydantic import BaseModel

from showcase.analysis.schema import summary
from showcase.paint.box import Box
from showcase.shake import Falloff, Preset
from showcase.shake.presets.layer import amplitudes, layer_fields
from showcase.shake.presets.preset import MAX_LAYERS
from showcase.shake.presets.registry import name_of
from showcase.tuning.drafts.preset_draft import PresetDraft
from showcase.tuning.edits.fields import FieldPath
from showcase.ui import theme
from showcase.ui.areas.lanes.menus import pick_kind
from showcase.ui.kit import widgets
from showcase.ui.kit.menu import Item, Menu
from showcase.ui.kit.rows import Row, Rows
from showcase.ui.panel.controls import Controls, Field
from showcase.ui.scope.lanes.shape import title_of
from showcase.ui.ui import PANEL_ENTRANCE, Ui
from showcase.yamlio.model import declarations

# Those that change the feel most come first.
_SHAPE = ("duration", "fade", "roll", "zoom")
_TIMING = ("delay", "attack", "hold", "half_life", "release")


class TuneTab:
    def __init__(self, ui: Ui, controls: Controls) -> None:
        self._ui, self._controls = ui, controls
        self._rows = Rows(PANEL_ENTRANCE)

    def draw(self, draft: PresetDraft, box: Box) -> None:
        index = self._ui.selection.layer
        self._draw_layers(draft, index, box._replace(height=theme.ROW))
        self._draw_kind(draft, index, Box(box.x, box.y + 36, box.width, theme.ROW))
        rows = [*self._layer_rows(draft, index), *self._preset_rows(draft)]
        self._rows.draw(self._ui.gui, Box(box.x, box.y + 72, box.width, box.height - 72), rows)

    def _draw_layers(self, draft: PresetDraft, index: int, box: Box) -> None:
        ui, count = self._ui, len(draft.preset.layers)
        gui, tuner = ui.gui, ui.tuner
        tabs = box._replace(width=box.width - 64)
        names = list(map(title_of, draft.preset.layers))
        if widgets.segmented_width(names) - 8 * count <= tabs.width:
            widgets.segmented(gui, "layer", tabs, names, index, self._ui.selection.select_layer)
        else:
            items = [
                Item(
                    names[n],
                    partial(self._ui.selection.select_layer, n),
                    n == index,
                    name_of(layer.kind),
                )
                for n, layer in enumerate(draft.preset.layers)
            ]
            widgets.dropdown(
                gui,
                "layer",
                tabs,
                f"{widgets.short_name(names[index], theme.BODY, 80)}, {index + 1} of {count}",
                lambda: ui.open(Menu(tabs, items)),
            )
        add = (
            partial(tuner.apply, lambda: self._ui.selection.select_layer(draft.add_layer()))
            if count < MAX_LAYERS
            else None
        )
        remove = partial(tuner.apply, partial(draft.remove_layer, index)) if count > 1 else None
        widgets.button(
            gui,
            "add layer",
            Box(box.right - 60, box.y, 28, 28),
            add,
            symbol="plus",
            tip="Add a layer",
        )
        widgets.button(
            gui,
            "remove layer",
            Box(box.right - 28, box.y, 28, 28),
            remove,
            symbol="close",
            tip="Remove this layer",
        )

    def _draw_kind(self, draft: PresetDraft, index: int, box: Box) -> None:
        ui, kind = self._ui, draft.preset.layers[index].kind
        gui, tuner = ui.gui, ui.tuner
        place = box._replace(width=box.width - 104)

        open_menu = partial(pick_kind, ui, draft, index, place)
        widgets.dropdown(gui, "kind", place, name_of(kind), open_menu)
        gui.canvas.text("Kind", place.x + 8, place.mid_y, theme.BODY, theme.MUTED)
        self._controls.explain(place, "kind", name_of(kind), summary(type(kind)))
        toggles = (
            (
                "Mute",
                partial(ui.hearing.toggle_mute, draft),
                index in ui.hearing.mutes_of(draft).muted,
                "Silence this layer while you listen",
            ),
            (
                "Solo",
                partial(ui.hearing.toggle_solo, draft),
                ui.hearing.mutes_of(draft).soloed == index,
                "Feel this layer alone",
            ),
        )
        for slot, (text, toggle, on, tip) in enumerate(toggles):
            place = Box(box.right - 100 + 52 * slot, box.y, 48, box.height)
            click = partial(tuner.apply, partial(toggle, index))
            widgets.button(
                gui, text, place, click, text, fill=theme.WARNING if on else None, tip=tip
            )

    def _layer_rows(self, draft: PresetDraft, index: int) -> Iterator[Row]:
        layer, path = draft.preset.layers[index], ("layers", index)
        yield from self._model_rows(draft, layer, path, ("amplitude",))
        yield from self._model_rows(draft, layer.kind, path)
        yield from self._model_rows(draft, layer, path, _SHAPE)
        if not layer.aimed:
            split = isinstance(layer.amplitude, tuple)
            other = max(amplitudes(layer)) if split else amplitudes(layer)
            field = self._field(draft, layer, path, "amplitude")
            yield from self._controls.rows(
                Field(
                    "split",
                    field.declared,
                    split,
                    lambda _: field.set(other),
                    "Separate x and y amplitudes",
                    within=(draft, other),
                )
            )
        yield self._heading("Timing")
        yield from self._model_rows(draft, layer, path, _TIMING)
        placed = ("kind", "amplitude", *_SHAPE, *_TIMING)
        if rest := tuple(name for name in layer_fields(type(layer.kind)) if name not in placed):
            yield self._heading("This layer")
            yield from self._model_rows(draft, layer, path, rest)

    def _preset_rows(self, draft: PresetDraft) -> Iterator[Row]:
        preset: Preset = draft.preset
        yield self._heading("The whole preset")
        yield from self._model_rows(draft, preset, (), ("description", "group", "stacking"))
        if preset.stacking == "trauma":
            yield from self._model_rows(draft, preset.trauma, ("trauma",))
        yield from self._model_rows(draft, preset, (), ("max_plays",))
        field = self._field(draft, preset, (), "falloff")
        yield from self._controls.rows(
            field._replace(
                value=bool(preset.falloff), set=lambda on: field.set(Falloff() if on else None)
            )
        )
        if preset.falloff:
            yield from self._model_rows(draft, preset.falloff, ("falloff",))

    def _model_rows(
        self,
        draft: PresetDraft,
        model: BaseModel,
        path: FieldPath,
        names: tuple[str, ...] | None = None,
    ) -> Iterator[Row]:
        for name in names or declarations(type(model)):
            field = self._field(draft, model, path, name)
            value = field.value
            if isinstance(value, BaseModel):
                yield from self._model_rows(draft, value, (*path, name))
            elif isinstance(value, tuple) and value and isinstance(value[0], BaseModel):
                item = min(self._ui.selection.item, len(value) - 1)
                yield Row(36, partial(self._draw_items, field, item))
                yield from self._model_rows(draft, value[item], (*path, name, item))
            else:
                yield from self._controls.rows(field)

    def _field(self, draft: PresetDraft, model: BaseModel, path: FieldPath, name: str) -> Field:
        def set_value(value: Any) -> None:
            draft.set((*path, name), value, gesture=self._ui.tuner.gesture)

        declared, value = declarations(type(model))[name], getattr(model, name)
        return Field((*path, name), declared, value, set_value, within=draft)

    def _draw_items(self, field: Field, item: int, box: Box) -> None:
        gui, count = self._ui.gui, len(field.value)
        self._controls.explain(
            box,
            None,
            field.name,
            field.declared.description,
        )
        widgets.label(
            gui.canvas, f"{field.name}: {item + 1} of {count}", box, theme.STRONG, theme.TEXT
        )
        for slot, (symbol, step) in enumerate((("back", -1), ("forward", 1))):
            click = partial(self._ui.selection.select_item, (item + step) % count)
            widgets.button(
                gui,
                (field.id, symbol),
                Box(box.right - 60 + 32 * slot, box.y + 4, 28, 28),
                click,
                symbol=symbol,
            )

    def _heading(self, text: str) -> Row:
        def draw(box: Box) -> None:
            canvas = self._ui.gui.canvas
            canvas.rect(Box(box.x, box.y + 6, box.width, 1), theme.RULE)
            canvas.text(text.upper(), box.x, box.y + 22, theme.CAPTION, theme.MUTED)

        return Row(32, draw, tab_stop=False)
