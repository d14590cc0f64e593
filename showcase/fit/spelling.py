"""A fitted preset as YAML. Its main numbers are written even where they are the defaults."""

from typing import Any

from showcase.shake import Layer, Preset
from showcase.shake.presets.registry import name_of
from showcase.yamlio.spelling import indent, spell_flow, spell_item, spell_value
from showcase.yamlio.writer import form_of, plain

_ALWAYS = ("amplitude", "frequency", "rate", "damping", "direction")


def spell_preset(name: str, preset: Preset) -> str:
    fields, layers = {"description": preset.description}, list(map(_fields, preset.layers))
    if len(layers) == 1:
        return f"{spell_flow(name)}:{spell_value(fields | layers[0], 2, block=True)}\n"
    items = "".join(f"\n{spell_item(layer, 2, block=True)}" for layer in layers)
    head = f"{spell_flow(name)}:{spell_value(fields, 2, block=True)}"
    return f"{head}\n  layers:{indent(items, 4)}\n"


def _fields(layer: Layer) -> dict[str, Any]:
    form = form_of(layer)
    wanted = {"amplitude": form.pop("amplitude"), **form.pop("kind").value, **form}
    shown = {name: each for name, each in wanted.items() if each.needed or name in _ALWAYS}
    return {"kind": name_of(layer.kind)} | {name: plain(each.value) for name, each in shown.items()}
