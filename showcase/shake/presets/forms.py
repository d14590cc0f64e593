"""Presets and stages as they are written in YAML, which `from_yaml` undoes."""

from collections.abc import Iterable

from showcase.shake.presets.layer import Layer, layer_fields
from showcase.shake.presets.preset import Preset, preset_fields
from showcase.shake.presets.registry import name_of
from showcase.shake.presets.stage import Stage, StageLike
from showcase.yamlio.spelling import spell_flow
from showcase.yamlio.writer import Form, Forms, form_of, label, plain


def preset_form(preset: Preset) -> Form:
    """With its layers as a list, even if there is only one."""
    form = form_of(preset)
    form["layers"] = form.pop("layers")._replace(value=Forms(map(_layer_form, preset.layers)))
    return form


def one_layer_form(preset: Preset) -> Form | None:
    """With its layer's fields beside its own. None if only a list of `layers` can say it."""
    if len(preset.layers) > 1:
        return None
    form = preset_form(preset)
    for name in form.keys() - preset_fields(type(preset.layers[0].kind)):
        if form.pop(name).needed:
            return None
    (layer,) = form.pop("layers").value
    return Form(description=form.pop("description"), **layer, **form)


def stage_forms(stages: Iterable[Stage]) -> Forms:
    return Forms(Form(stage=label("stage", name_of(each)), **form_of(each)) for each in stages)


def spell_stage(stage: StageLike) -> str:
    """On one line, by which two can be compared. A function has only its name."""
    return (
        spell_flow(plain(stage_forms([stage]))[0]) if isinstance(stage, Stage) else name_of(stage)
    )


def _layer_form(layer: Layer) -> Form:
    form = form_of(layer)
    own = form.pop("kind").value
    for name in form.keys() - layer_fields(type(layer.kind)).keys():
        del form[name]
    named = {"name": form.pop("name")} if "name" in form else {}
    kind = label("kind", name_of(layer.kind))
    return Form(**named, kind=kind, amplitude=form.pop("amplitude"), **own, **form)
