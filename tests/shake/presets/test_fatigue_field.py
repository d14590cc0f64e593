"""`fatigue` in files, also beside a plug-in kind that has a field of that name."""

import pytest
import yaml
from jsonschema import Draft7Validator

from showcase.analysis.schema import presets_schema
from showcase.shake import ConfigError, Fatigue, kind, load_presets
from showcase.shake.kinds import Bob
from tests.support.files import write


@pytest.fixture
def read(tmp_path):
    return lambda text: load_presets(write(tmp_path / "a.yaml", f"presets: {{{text}}}"))["it"]


@pytest.fixture
def weary(forget_plugins):
    @kind("weary")
    class Weary(Bob):
        fatigue: float = 0


def in_schema(text):
    return Draft7Validator(presets_schema()).is_valid(yaml.safe_load(f"presets: {{{text}}}"))


@pytest.mark.parametrize(
    ("text", "fatigue"),
    [
        ("{}", Fatigue(drop=0.5, recovery=2)),
        ("{drop: 30%, recovery: 500ms}", Fatigue(drop=0.3, recovery=0.5)),
        ("none", None),
    ],
)
def test_it_is_read_as_people_write_it(read, text, fatigue):
    text = f"it: {{kind: bob, fatigue: {text}}}"
    assert read(text).fatigue == fatigue and in_schema(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{kind: bob, fatigue: {drop: 1.5}}", "drop: must be at most 1"),
        ("{kind: bob, fatigue: {recovery: 0}}", "recovery: must be at least 0.001 s"),
        ("{kind: bob, fatigue: {recovery: 3601}}", "recovery: must be at most 3600 s"),
        ("{kind: bob, fatigue: 0.5}", "fatigue: expected 'name: value' pairs"),
        ("{kind: bob, drop: 0.5}", "'drop' belongs under 'fatigue'"),
        ("{layers: [{kind: bob, fatigue: {}}]}", "'fatigue' belongs beside 'layers'"),
    ],
)
def test_a_mistake_is_named(read, text, message):
    with pytest.raises(ConfigError, match=message):
        read(f"it: {text}")
    assert not in_schema(f"it: {text}")


@pytest.mark.parametrize(
    ("text", "of_kind", "of_preset"),
    [
        ("it: {kind: weary, fatigue: 3}", 3, None),
        ("it: {fatigue: {}, layers: [{kind: weary, fatigue: 3}]}", 3, Fatigue()),
        ("it: {kind: bob, fatigue: {}}", None, Fatigue()),
        ("a: &a {kind: weary, fatigue: 3}, it: {<<: *a, amplitude: 2}", 3, None),
        ("a: &a {kind: weary, fatigue: 3}, it: {<<: *a, kind: bob}", None, None),
        ("a: &a {kind: noise, fatigue: {}}, it: {<<: *a, kind: bob}", None, Fatigue()),
    ],
)
def test_a_plug_in_keeps_its_field_of_that_name(read, weary, text, of_kind, of_preset):
    preset = read(text)
    assert getattr(preset.layers[0].kind, "fatigue", None) == of_kind
    assert preset.fatigue == of_preset


def test_the_schema_knows_whose_field_it_is(weary):
    assert in_schema("it: {kind: weary, fatigue: 3}")
    assert in_schema("it: {kind: bob, fatigue: {}}")
    assert in_schema("it: {fatigue: {}, layers: [{kind: weary, fatigue: 3}]}")
    assert not in_schema("it: {kind: weary, fatigue: {}}")
    assert not in_schema("it: {kind: bob, fatigue: 3}")
    assert not in_schema("it: {fatigue: 3, layers: [{kind: weary}]}")
