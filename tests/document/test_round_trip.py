"""Whatever is tuned, in whatever file, reads back as tuned and leaves the rest as it was."""

import re
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from showcase.document.journal import Leftover
from showcase.shake import Layer
from showcase.shake.kinds import Key, Noise
from showcase.shake.presets.preset import Falloff

FILES = {
    "block": """\
# Überschrift 🎮
version: 1
presets:
  a:   # first
    description: >
      Two lines
      of text.

    kind: directional    # why
    # about size
    amplitude: 24px
    direction:
      - 0
      - -1
    duration: 600ms
    wobble: 0,25
    group: 'world'

  b:
    falloff:
      near: 10
    layers:
    - kind: curve
      keys:
      - {time: 0}
      - time: 0.2   # the dip
        y: -1
    - frequency: "9 Hz"
      Kind: Noise
      amplitude: [1, 2]
    -
      kind: spring
    trauma:

  c: {kind: bob}""",
    "flow": """\
presets:
    a: {kind: spring, damping: 0.5, description: "地震, twice", duration: 2}  # one line
    b:
        layers: [{kind: noise, octaves: 2}, {wave: triangle, wobble: 1, kind: directional,},
                 {kind: rumble}]
        falloff: {}
        description:
    c:
        layers:
            - {kind: random, rate: 30}   # first
            - {kind: bob, amplitude: [2, 3]}
""",
    "json": """\
{
  "presets": {
    "a": {
      "kind": "noise",
      "amplitude": 3
    },
    "b": {"layers":[{"kind":"bob"},{"kind":"spring","direction":[0,1]}]},
    "c": {"kind": "curve", "loop": true}
  }
}
""",
    "shared": """\
templates:
  soft: &soft {kind: noise, amplitude: 2, octaves: 2}
presets:
  a: &a
    <<: *soft
    description: The base.
    duration: &long 3s
    falloff: &reach {near: 5, far: 500}
  b: &b
    <<: *a
    hold: 0.1
    release: *long
  c: &c
    falloff: *reach
    layers: &both
      - &first {kind: spring, direction: &up [0, 1]}
      - <<: *first
        delay: 0.2
      - *soft
      - *first
  d: *b
  e: {<<: *c, group: other}
  f: {layers: *both}
  g: {<<: [*first, *b], direction: *up}
""",
}

sizes = st.floats(0, 2) | st.sampled_from([0.0, 1.0, 0.125, 1.125, 1e-7])
pairs = st.tuples(sizes, sizes)
words = st.text(max_size=8) | st.sampled_from(["off", "1", "a: b", "a #b", "it's", "x, y", "~"])
keys = st.lists(st.integers(0, 9), min_size=2, max_size=4, unique=True).map(
    lambda times: tuple(Key(time=time / 10, x=time % 2) for time in sorted(times))
)
LAYER_FIELDS = {
    "amplitude": sizes | pairs,
    "duration": st.none() | sizes,
    "roll": sizes,
    "hold": sizes,
    "release": sizes,
    "frequency": sizes,
    "wobble": sizes,
    "direction": pairs,
    "fade": st.sampled_from(["none", "circ_in", "linear"]),
    "loop": st.booleans(),
    "keys": keys,
}
PRESET_FIELDS = {
    ("description",): words,
    ("group",): words,
    ("falloff",): st.sampled_from([None, Falloff(), Falloff(speed=9)]),
    ("falloff", "near"): sizes,
    ("trauma", "add"): sizes,
    ("max_plays",): st.integers(1, 40),
}
KINDS = ["directional", "noise", "rumble", "random", "spring", "bob", "curve"]


def tune(draft, draw):
    index = draw(st.integers(0, len(draft.preset.layers) - 1))
    match draw(st.sampled_from(["layer", "layer", "preset", "add", "remove", "kind", "type"])):
        case "layer":
            name = draw(st.sampled_from(list(LAYER_FIELDS)))
            draft.set(("layers", index, name), draw(LAYER_FIELDS[name]))
        case "preset":
            path = draw(st.sampled_from(list(PRESET_FIELDS)))
            draft.set(path, draw(PRESET_FIELDS[path]))
        case "add":
            draft.add_layer(Layer(kind=Noise(), amplitude=3, duration=0.6))
        case "remove":
            draft.remove_layer(index)
        case "kind":
            draft.change_kind(index, draw(st.sampled_from(KINDS)))
        case "type":
            before = draft.preset
            problems = draft.type(draft.text + "  # typed\n")
            assert [each for each in problems if not each.warning] == []
            assert draft.preset == before


@pytest.mark.parametrize("style", FILES)
@given(data=st.data(), newline=st.sampled_from(["\n", "\r\n"]))
def test_a_save_reads_back_as_tuned_and_changes_no_other_preset(presets_file, style, data, newline):
    file = presets_file(FILES[style].replace("\n", newline))
    for _ in range(2):
        before = file.presets()
        draft = file.open(data.draw(st.sampled_from(sorted(before))))
        if data.draw(st.integers(0, 5)) == 5:
            with suppress(ValueError):
                draft = file.drafts.duplicate(draft, data.draw(words))
        for _ in range(data.draw(st.integers(1, 5))):
            with suppress(ValueError):
                tune(draft, data.draw)
        tuned = draft.preset

        file.save(draft)

        assert file.presets() == before | {draft.name: tuned}
        assert not draft.dirty
        assert set(yaml.safe_load(file.text)["presets"]) == {*before, draft.name}
        assert "\n" not in file.text.replace(newline, "")


COMMENTED = """\
presets:  # 0
  a:  # 1
    description: |  # 2
      Text
    kind: noise  # 3
    amplitude:  # 4
      # 5
      - 1  # 6
      - 2  # 7
    falloff:  # 8
      near: 1  # 9
  b: {  # 10
    kind: bob,  # 11
    amplitude: [1,  # 12
      2],  # 13
    falloff: {near: 1,  # 14
      far: 90}  # 15
    }
"""


@given(data=st.data(), name=st.sampled_from("ab"))
def test_no_change_of_values_loses_a_comment(presets_file, data, name):
    file = presets_file(COMMENTED)
    draft = file.open(name)
    fields = PRESET_FIELDS | {("layers", 0, each): LAYER_FIELDS[each] for each in LAYER_FIELDS}
    for path in data.draw(st.lists(st.sampled_from(list(fields)), min_size=3, max_size=8)):
        with suppress(ValueError):
            draft.set(path, data.draw(fields[path]))
    if data.draw(st.booleans()):
        draft.add_layer(Layer(kind=Noise(), amplitude=3, duration=0.6))
    file.save(draft)
    assert file.presets()[name] == draft.preset
    assert sorted(map(int, re.findall(r"# (\d+)$", file.text, re.MULTILINE))) == [*range(16)]


@pytest.mark.parametrize("style", FILES)
@settings(max_examples=10)
@given(data=st.data(), deleted=st.booleans())
def test_unsaved_work_is_restored_as_it_was_and_can_be_saved(presets_file, style, data, deleted):
    file = presets_file(FILES[style])
    draft = file.open(data.draw(st.sampled_from("abc")))
    file.document.journal.start(file.root / "state")
    for _ in range(data.draw(st.integers(0, 4))):
        with suppress(ValueError):
            tune(draft, data.draw)
    draft.set(("description",), draft.preset.description + "!")
    if deleted:
        file.path.unlink()
        file.drafts.refresh()
    file.document.journal.keep()
    file.start()

    [restored] = file.document.journal.restore(Leftover(*(file.root / "state").glob("*.json")))

    assert (restored.preset, restored.text) == (draft.preset, draft.text)
    file.save(restored, "mine")
    assert file.presets()[draft.name] == draft.preset
