import json
from typing import Annotated

import pytest
import yaml
from jsonschema import Draft7Validator

from showcase.analysis.schema import presets_schema, schema_for
from showcase.shake import ConfigError, Kind, Offset, Preset, Stage, kind, load_presets, stage
from showcase.shake.presets.folders import BUILT_IN, PRESETS_FOLDER
from showcase.shake.presets.from_yaml import Stages, read_presets
from showcase.yamlio.model import Model, ReadWith, about, number


class Level(Model):
    title: str = about(..., "Its name.")
    tint: Annotated[tuple[int, int, int], ReadWith(lambda node, reader: (0, 0, 0))] = (0, 0, 0)
    presets: Annotated[dict[str, Preset], ReadWith(read_presets)] = about({}, "Its own.")
    stages: Stages = ()


def accepts(schema, text):
    return Draft7Validator(schema).is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("schema", [presets_schema(), schema_for(Level, "Level")])
def test_it_is_a_json_schema(schema):
    Draft7Validator.check_schema(schema)
    assert json.loads(json.dumps(schema, allow_nan=False)) == schema


@pytest.mark.parametrize("path", sorted((BUILT_IN / PRESETS_FOLDER).iterdir()), ids=str)
def test_the_shipped_presets_pass(path):
    assert accepts(presets_schema(), path.read_text("utf-8"))


GOOD = [
    "{kind: noise}",
    "{kind: noise, duration: 600ms, frequency: 9 Hz, amplitude: 24px, roll: 2°, zoom: 2%}",
    "{kind: noise, amplitude: [3px, 4], delay: 1e-3, hold: '0,6', roll: -.5, duration: null}",
    "{kind: spring, direction: [-1, 0], group: 1, description: off, falloff: {far: 900px}}",
    "{kind: curve, loop: yes, keys: [{time: 100ms, y: -1}]}",
    "{stacking: trauma, trauma: {add: 0.3}, layers: [{kind: bob}, {kind: rumble, rate: 9}]}",
]
BAD = [
    "{amplitude: 3}",
    "{kind: nosie}",
    "{kind: noise, amplitdue: 3}",
    "{kind: noise, wobble: 0.3}",
    "{kind: noise, duration: long}",
    "{kind: noise, duration: -1}",
    "{kind: noise, amplitude: -1}",
    "{kind: noise, amplitude: [1, 2, 3]}",
    "{kind: noise, octaves: 1.5}",
    "{kind: noise, fade: slow}",
    "{kind: noise, falloff: {naer: 3}}",
    "{kind: directional, wobble: 2}",
    "{kind: curve, keys: [{time: 1, z: 1}]}",
    "{layers: []}",
    "{layers: [{kind: noise}], amplitude: 3}",
    "{layers: [{kind: noise, group: bob}]}",
]


@pytest.mark.parametrize("preset", GOOD + BAD)
def test_the_schema_and_the_reader_agree(preset, tmp_path):
    path = tmp_path / "shakes.yaml"
    path.write_text(text := f"version: 1\npresets:\n  hit: {preset}\n", "utf-8")
    assert accepts(presets_schema(), text) == (preset in GOOD)
    if preset in GOOD:
        assert list(load_presets(path)) == ["hit"]
    else:
        with pytest.raises(ConfigError):
            load_presets(path)


@pytest.mark.parametrize(
    ("text", "good"),
    [
        ("", True),
        ("presets:", True),
        ("x-base: &base {kind: noise}\npresets: {hit: {<<: *base, roll: 1}}", True),
        ("preset: {}", False),
        ("version: 2", False),
    ],
)
def test_the_top_level(text, good):
    assert accepts(presets_schema(), text) == good


@pytest.mark.parametrize(
    ("text", "good"),
    [
        ("{title: A, version: 1, tint: '#ff8800', presets: {hit: {kind: bob}}}", True),
        ("{title: A, stages: [{stage: limit, pixels: 40px}, {stage: axes, roll: 0}]}", True),
        ("{}", False),
        ("{title: A, presets: {hit: {kind: bob, rate: 3}}}", False),
        ("{title: A, stages: [{stage: axes, pixels: 40}]}", False),
        ("{title: A, stages: [{pixels: 40}]}", False),
    ],
)
def test_any_model_with_presets_and_stages(text, good):
    assert accepts(schema_for(Level, "Level"), text) == good


@pytest.fixture
def plug_ins(forget_plugins):
    @kind("throb")
    class Throb(Kind):
        bpm: float = number(70.0, "The pulse.", 30, 220)

        def sample(self, t, seed):
            return Offset()

    @stage("lag")
    class Lag(Stage):
        seconds: float = 0.02

        def __call__(self, offset, dt):
            return offset


def test_plug_ins_are_included(plug_ins):
    schema = schema_for(Level, "Level")
    assert accepts(schema, "{title: A, presets: {a: {kind: throb, bpm: 90, amplitude: 3}}}")
    assert accepts(schema, "{title: A, stages: [{stage: lag, seconds: 0.1}]}")
    assert not accepts(schema, "{title: A, presets: {a: {kind: throb, bpm: 900}}}")
    assert not accepts(schema, "{title: A, stages: [{stage: lag, second: 0.1}]}")
    assert '"description": "The pulse.", "default": 70.0' in json.dumps(schema)
