"""A wrong file gives its place, its cause and a fix, and nothing that would mislead."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from showcase.shake import ConfigError, load_presets, load_stages
from showcase.shake.presets.from_yaml import read_presets_file
from showcase.yamlio.reader import read
from showcase.yamlio.source import Source

pytestmark = pytest.mark.usefixtures("either_loader")

HEAD = "presets:\n  hit:\n    kind: spring\n"


def problems(text):
    found = read(Source(Path("a.yaml"), text), read_presets_file)[1]
    return [str(each).removeprefix("a.yaml:") for each in found]


@pytest.mark.parametrize(
    ("line", "column", "words"),
    [
        ("amplitdue: 1", 5, "did you mean 'amplitude'?"),
        ("octaves: 2", 5, "a field of noise"),
        ("near: 2", 5, "under 'falloff'"),
        ("Kind: bob", 5, "twice, first on line 3"),
        ("kind: bob", 5, "twice, first on line 3"),
        ("fade: easeInCirc", 11, "did you mean 'circ_in'?"),
        ("roll:1", 9, "a space is missing"),
        ("roll:\xa01", 9, "U+00A0"),
        ("roll = 1", 5, "needs a colon"),
        ("roll:", 10, "missing"),
        ("group:", 11, "missing"),
        ("hold: 1:30", 11, "ambiguous"),
        ("hold: 1,200", 11, "write 1200 or 1.200"),
        ("hold: 6 Hz", 11, "this value is in s"),
        ("hold: -1", 11, "at least 0 s"),
        ("hold: .nan", 11, "finite"),
        ("hold: -.inf", 11, "finite"),
        ("hold: 1e999", 11, "finite"),
        ("hold: 0x10", 11, "not a number"),
        ("max_plays: 1.5", 16, "whole"),
        ("group: #ff8800", 11, "'#ff8800'"),
        ("direction: [#ff8800, 1]", 17, "'#ff8800'"),
        ("direction: [0,5, 1]", 16, "write 0.5"),
        ("direction: [1, 0", 16, "not closed"),
        ("falloff: {far: 0,6}", 20, "comma in '0,6'"),
        ("amplitude: !!python/tuple [1, 2]", 16, "tag"),
        ("falloff: !!python/object/apply:os.getcwd []", 14, "tag"),
        ("description: [draft] A hit", 18, "quote"),
        ("description: Use: often", 21, "quote"),
        ("description: a\x07", 19, "U+0007"),
        ("<<: *base", 9, "no anchor 'base'"),
    ],
)
def test_one_mistake_gives_one_message(line, column, words):
    (problem,) = problems(f"{HEAD}    {line}\n    zoom: 0.1\n")
    assert problem.startswith(f"4:{column}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        (HEAD + "\troll: 1\n", "4:1", "tab"),
        (HEAD + "\xa0   roll: 1\n", "4:1", "U+00A0"),
        (HEAD + "   roll: 1\n", "4:4", "indentation"),
        (HEAD + "    falloff: {near: #ff8800}\n", "4:21", "in quotes"),
        (HEAD + "    falloff: {near: #ff8800}", "4:21", "in quotes"),
        (HEAD + "<<<<<<< HEAD\n    roll: 1\n", "4:1", "conflict"),
        ("```yaml\n" + HEAD + "```\n", "1:1", "Markdown fence"),
        (HEAD + "---\n" + HEAD, "5:1", "second document"),
        (HEAD.replace("spring", "sprnig"), "3:11", "did you mean 'spring'?"),
        (HEAD.replace("kind", "knd") + "    damping: 1\n", "3:5", "did you mean 'kind'?"),
        (HEAD.replace("kind", "type"), "3:5", "did you mean 'kind'?"),
        ("presets:\n  hit: {layer: [{kind: bob}]}", "2:9", "did you mean 'layers'?"),
        ("presets:\n  hit: {kind:bob}", "2:9", "a space is missing"),
        ("presets:\n  hit: {roll: 1}", "2:3", "'kind' is missing"),
        ("presets:\n  hit: {kind: bob, description: big, loud}", "2:33", "quotes"),
        ("presets:\n  hit: {roll: 1, layers: [{kind: bob}]}", "2:9", "inside a layer"),
        ("presets:\n  kind: bob\n  roll: 1\n", "2:3", "a preset's name"),
        ("hit: &hit\n  kind: bob\n", "1:1", "put 'presets:' above"),
        ("kind: bob\nroll: 1\n", "1:1", "'presets:' and a name"),
        ("preset:\n  hit: &hit {kind: bob}\n", "1:1", "did you mean 'presets'?"),
        ("version: 2\nshakes: {}\n", "1:10", "newer"),
        ("# 🎮\r\npresets:\r\n  地震: {description: é🎮, kind: x}\r\n", "3:31", "'x'"),
        ("# 🎮\u2028\r\npresets:\r\n  地震🎮: [\r\n", "3:8", "not closed"),
        (HEAD + "    frequency: 45\n", "4:16", "warning: frequency: 45 Hz is too high"),
        (HEAD + "    trauma: {add: 1}\n", "4:5", "warning: trauma does nothing"),
        ("spare: &spare {roll: 1}\n" + HEAD, "1:1", "warning: 'spare' is no field"),
    ],
)
def test_one_mistake_in_a_files_shape_gives_one_message(text, place, words):
    (problem,) = problems(text)
    assert problem.startswith(f"{place}: ")
    assert words in problem


def test_every_problem_is_given_in_the_order_of_the_file():
    text = HEAD + "    roll: 999\n    amplitude: -1\n    x: 1\n  b:\n    knd: bob\n    hold: x\n"
    assert [each.split(":")[0] for each in problems(text)] == ["4", "5", "6", "8", "9"]


def test_a_name_in_two_files_names_both(tmp_path):
    for name in ("a.yaml", "b.yml"):
        (tmp_path / name).write_text(HEAD)
    with pytest.raises(ConfigError, match=r"b.yml:2:3: .*also defined at .*a.yaml:2"):
        load_presets(tmp_path)


@pytest.mark.parametrize("load", [load_presets, load_stages])
@pytest.mark.parametrize("name", ["absent.yaml", "x" * 300])
def test_a_path_that_cannot_be_read(tmp_path, load, name):
    with pytest.raises(ConfigError, match=f"{name}:1:1: "):
        load(tmp_path / name)


def nested(depth):
    return "presets: " + "[" * (depth - 1) + "]" * (depth - 1)


LAUGHS = "a0: &a0 [1]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(12))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * (2**20 + 1), "1 MB"),
        (nested(33), "limit of 32"),
        (nested(1500), "limit of 32"),
        ("a: &a " + "[" * 20 + "]" * 20 + "\nb: " + "[" * 20 + "*a" + "]" * 20, "limit of 32"),
        (LAUGHS, "100,000 nodes"),
        ("presets:\n" + "  a: 1\n" * 500, "too many problems"),
    ],
    ids=["size", "depth", "great depth", "depth through an alias", "nodes", "problems"],
)
def test_limits(tmp_path, text, words):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(ConfigError, match=words):
        load_presets(tmp_path)


def test_nesting_up_to_the_limit_is_parsed():
    assert problems(nested(32)) == ["1:10: expected 'name: value' pairs here, not a list"]


SAMPLE = HEAD + "    falloff: &f {near: 1}\n  b:\n    layers:\n      - {<<: *f, kind: 'curve'}\n"
SLIPS = st.sampled_from([*"\t\n\r :,-[]{}&*!|>'\"#%?\\\0é", "", "<<", "---", "keys", "1e9"])


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 6), SLIPS), max_size=4))
def test_no_slip_of_the_hand_crashes_the_reader_or_points_outside_the_file(slips):
    text = SAMPLE
    for start, length, slip in slips:
        text = text[:start] + slip + text[start + length :]
    value, found = read(Source(Path("a.yaml"), text), read_presets_file)
    assert value is not None or found
    assert all(1 <= each.line <= len(text.splitlines()) + 1 for each in found)
