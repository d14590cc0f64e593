"""The bytes that a save writes."""

import errno
import os
import sys

import pytest

from showcase.scene.workspace.workspace import OVERRIDES
from showcase.shake import Axes, Layer, Limit, load_presets, load_stages
from showcase.shake.kinds import Curve, Key, Noise
from showcase.shake.presets.preset import Falloff
from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.stages_file import patch_stages
from showcase.yamlio.source import Source, read_source

HIT = "presets:\n  hit:\n    kind: spring  # café\n    amplitude: 10\n"
AMPLITUDE = ("layers", 0, "amplitude")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")
PLAIN_DIP = Curve(keys=(Key(), Key(time=0.08, y=-1), Key(time=0.24, y=0.3), Key(time=0.45)))


def saved(file, path, value, name="hit"):
    draft = file.open(name)
    draft.set(path, value)
    file.save(draft)
    return draft


@pytest.mark.parametrize(
    ("field", "old", "value", "new"),
    [
        ("duration", "0.6", 2.0, "2"),
        ("duration", "600ms", 0.45, "450ms"),
        ("duration", "0,6", 0.25, "0,25"),
        ("duration", "0,6", 1.125, "1.125"),
        ("duration", "'0,6 s'", 1.5, "'1,5 s'"),
        ("duration", "&mine 1", 2, "&mine 2"),
        ("duration", "1", None, "null"),
        ("frequency", '"9 Hz"', 12.5, '"12.5 Hz"'),
        ("damping", "30%", 0.07, "7%"),
        ("roll", "2°", 1e-7, "0.0000001°"),
        ("fade", "'linear'", "circ_in", "'circ_in'"),
        ("direction", "[ 1.0,-.5 ]", (1, 2), "[ 1.0,2 ]"),
    ],
)
def test_only_the_value_changes_and_it_keeps_its_spelling(presets_file, field, old, value, new):
    text = HIT + "    # 🎮\n    {}:   {}   # why\n\n# end"
    file = presets_file(text.format(field.title(), old))
    saved(file, ("layers", 0, field), value)
    assert file.text == text.format(field.title(), new)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encoding_and_line_ends_stay(presets_file, encoding, newline):
    file = presets_file(HIT.replace("\n", newline), encoding)
    saved(file, ("layers", 0, "roll"), 2)
    expected = (HIT + "    roll: 2\n").replace("\n", newline)
    assert file.path.read_bytes() == expected.encode(encoding)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("hit: {kind: bob}  # c", "hit: {kind: bob, roll: 2}  # c"),
        ("hit:\n       kind: bob  # c", "hit:\n       kind: bob  # c\n       roll: 2"),
        ('hit: {\n   "kind": "bob",\n   "hold": 1\n  }',
         'hit: {\n   "kind": "bob",\n   "hold": 1,\n   "roll": 2\n  }'),
        ("hit:\n    layers:\n    - kind: bob\n    - kind: noise",
         "hit:\n    layers:\n    - kind: bob\n      roll: 2\n    - kind: noise"),
        ("a: &a {kind: bob}\n  hit: *a", "a: &a {kind: bob}\n  hit: {<<: *a, roll: 2}"),
        ("a: &a {kind: bob, roll: 1}\n  hit:\n    <<: *a",
         "a: &a {kind: bob, roll: 1}\n  hit:\n    <<: *a\n    roll: 2"),
        ("a: {kind: bob, roll: &r 1}\n  hit: {kind: bob, roll: *r}",
         "a: {kind: bob, roll: &r 1}\n  hit: {kind: bob, roll: 2}"),
        ("hit: {kind: bob, roll: &r 1°}\n  b: {kind: bob, roll: *r}",
         "hit: {kind: bob, roll: &r 2°}\n  b: {kind: bob, roll: 1°}"),
        ("hit: &h {kind: bob}\n  b: &b {<<: *h}\n  c: {<<: *b}",
         "hit: &h {kind: bob, roll: 2}\n  b: &b {<<: *h, roll: 0}\n  c: {<<: *b}"),
    ],
)  # fmt: skip
def test_a_field_is_added_or_overridden_for_this_preset_alone(presets_file, before, after):
    file = presets_file(f"presets:\n  {before}\n")
    saved(file, ("layers", 0, "roll"), 2)
    assert file.text == f"presets:\n  {after}\n"


def test_a_one_layer_preset_grows_a_list_and_keeps_its_comments(presets_file):
    file = presets_file(
        "presets:\n  hit:  # a\n    kind: bob  # b\n    group: g\n    # c\n    duration: 600ms\n"
    )
    draft = file.open()
    draft.add_layer(Layer(kind=Noise(), amplitude=3, duration=0.6))
    file.save(draft)
    assert file.text == (
        "presets:\n  hit:  # a\n    group: g\n    layers:\n"
        "      - kind: bob  # b\n        # c\n        duration: 600ms\n"
        "      - kind: noise\n        amplitude: 3\n        duration: 0.6\n"
    )


def test_removing_a_layer_leaves_the_others_as_written(presets_file):
    head, first = "presets:\n  hit:\n    layers:\n", "      - {kind: bob}  # one\n"
    second = "      - {kind: bob, hold: 20ms}  # two\n"
    file = presets_file(head + first + second)
    draft = file.open()
    draft.remove_layer(0)
    file.save(draft)
    assert file.text == head + second


def test_a_new_kind_drops_the_old_kinds_fields(presets_file):
    file = presets_file(
        "presets:\n  hit: {wobble: 0, kind: directional, frequency: 9 Hz, wave: sine}\n"
    )
    draft = file.open()
    draft.change_kind(0, "noise")
    file.save(draft)
    assert file.text == "presets:\n  hit: {kind: noise, frequency: 9 Hz}\n"


def test_a_curve_key_and_a_falloff_are_written_in_place(presets_file):
    text = "presets:\n  hit:\n    kind: curve\n    keys:\n      - {time: 0}  # a\n"
    file = presets_file(text + "      - {time: 1s}  # b\n")
    saved(file, ("layers", 0, "keys"), (Key(), Key(time=0.5, y=1), Key(time=1)))
    saved(file, ("falloff",), Falloff(speed=900))
    assert file.text == (
        text + "      - {time: 0.5, y: 1}\n      - {time: 1s}  # b\n    falloff: {speed: 900}\n"
    )


@pytest.mark.parametrize(
    ("name", "key"), [("off", '"off"'), ("1", '"1"'), ("a: b", '"a: b"'), ("地震", "地震")]
)
def test_a_duplicate_is_saved_after_its_original_with_its_comments(presets_file, name, key):
    last = "\n  last: {kind: bob}\n"
    file = presets_file(HIT + last)
    file.save(file.drafts.duplicate(file.open(), name))
    assert file.text == HIT + "\n" + HIT.replace("presets:\n  hit", f"  {key}") + last


def own_preset(file):
    file.drafts.show(file.drafts.catalog.scenes["mine"])
    return file.open()


def test_the_rest_of_a_scene_is_not_changed(presets_file):
    text = "title: Mine\npresets:\n  hit: {kind: bob, duration: &d %s}\nloop: %s\n"
    file = presets_file(text % (2, "*d"), name="scenes/mine.yaml")
    own_preset(file).set(("layers", 0, "duration"), 3)
    file.save(file.open())
    assert file.text == text % (3, 2)


@pytest.mark.parametrize(
    "existing", [None, "", "# mine", "version: 1\n", "presets:  # none\n", "presets: {}\n", "{}"]
)
def test_a_built_in_preset_is_saved_among_the_overrides(presets_file, existing):
    file = presets_file(HIT)
    override = file.root / OVERRIDES
    if existing is not None:
        override.write_text(existing)
    draft = file.open("pistol")
    draft.set(AMPLITUDE, 4)
    file.save(draft)
    assert load_presets(override)["pistol"].layers[0].amplitude == 4
    assert (file.open("pistol"), draft.path, draft.dirty) == (draft, override, False)
    assert "# one small overshoot" in override.read_text()


@posix
def test_links_and_permissions_stay(presets_file, tmp_path):
    file = presets_file(HIT)
    real = file.path.replace(tmp_path / "real.yaml")
    real.chmod(0o640)
    file.path.symlink_to(real)
    saved(file, AMPLITUDE, 4)
    assert file.path.is_symlink()
    assert real.read_text() == HIT.replace("10", "4")
    assert real.stat().st_mode & 0o777 == 0o640


def refused(file, draft, message):
    before, tuned = file.path.read_bytes(), draft.preset
    with pytest.raises(SaveError, match=message):
        file.save(draft)
    assert file.path.read_bytes() == before
    assert list(file.path.parent.iterdir()) == [file.path]
    assert draft.dirty
    assert draft.preset == tuned


def test_a_read_only_file_is_refused(presets_file):
    file = presets_file(HIT)
    file.path.chmod(0o444)
    file.open().set(AMPLITUDE, 4)
    refused(file, file.open(), "read-only")


def test_a_full_disk_is_reported(presets_file, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = presets_file(HIT)
    file.open().set(AMPLITUDE, 4)
    monkeypatch.setattr(os, "fsync", full)
    refused(file, file.open(), "No space left")


def test_a_file_that_is_now_broken_is_left_alone(presets_file):
    file = presets_file(HIT)
    draft = file.open()
    draft.set(AMPLITUDE, 4)
    file.write(HIT + "    rol: 1\n")
    refused(file, draft, r"shakes.yaml:5:5: .*'roll'")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("stages:\n  - {stage: Limit, pixels: 64px}  # cap\n  - stage: axes\nwindow: {}\n",
         "stages:\n  - {stage: Limit, pixels: 40px}  # cap\n  - stage: axes\n    roll: 0\n"
         "window: {}\n"),
        ("version: 1\n",
         "version: 1\nstages:\n  - {stage: limit, pixels: 40}\n  - {stage: axes, roll: 0}\n"),
        ("stages: []\n", "stages:\n  - {stage: limit, pixels: 40}\n  - {stage: axes, roll: 0}\n"),
    ],
)  # fmt: skip
def test_stages_are_patched_or_added(tmp_path, before, after):
    path, stages = tmp_path / "showcase.yaml", [Limit(pixels=40), Axes(roll=0)]
    path.write_text(before)
    path.write_bytes(patch_stages(read_source(path), tuple(stages)).to_bytes())
    assert path.read_text() == after
    assert load_stages(path) == stages


def test_no_stages_are_saved_as_an_empty_list(tmp_path):
    assert patch_stages(Source(tmp_path, ""), ()).text == "stages: []\n"


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("description: >  # a\n      old # text", ("description",), "new", "description: new  # a"),
        ("amplitude:\n      - 1  # a\n      - 2", AMPLITUDE, 5, "amplitude: 5  # a"),
        ("amplitude:  # a\n      # b\n      - 1\n      - 2  # c", AMPLITUDE, 5,
         "amplitude: 5  # a\n    # b\n    # c"),
        ("amplitude: [1,  # a\n      2]", AMPLITUDE, 5, "amplitude: 5  # a"),
        ("amplitude:  # a\n      5", AMPLITUDE, (1, 2), "amplitude: [1, 2]  # a"),
        ("falloff:  # a\n      near: 1  # b\n      far: 90", ("falloff",), None,
         "falloff: null  # a\n    # b"),
        ("description: 'a # b'", ("description",), "c", "description: 'c'"),
    ],
)  # fmt: skip
def test_a_value_of_another_shape_keeps_the_comments_within_it(
    presets_file, before, path, value, after
):
    text = "presets:\n  hit:\n    kind: noise\n    {}\n    roll: 1\n"
    file = presets_file(text.format(before))
    saved(file, path, value)
    assert file.text == text.format(after)


@pytest.mark.parametrize(
    "layer",
    [
        "{kind: directional,  # a\n        wobble: 0}",
        "{wobble: 0,\n        # a\n        kind: directional}",
        "{kind: directional, wobble: 0,  # a\n        roll: 1}",
        "{kind: directional,  # a\n        wobble: 0,\n        wave: sine}",
        "wobble: 0\n        # a\n        kind: directional",
    ],
)
def test_a_field_that_goes_leaves_its_neighbours_comment(presets_file, layer):
    file = presets_file(f"presets:\n  hit:\n    layers:\n      - {layer}\n")
    draft = file.open()
    draft.change_kind(0, "noise")
    file.save(draft)
    assert ("# a" in file.text, "wobble" in file.text) == (True, False)
    assert file.presets()["hit"] == draft.preset


def test_choosing_curve_leaves_nothing_of_the_old_envelope(presets_file):
    text = "presets:\n  hit:\n    kind: {}\n    amplitude: 9\n"
    envelope = "    duration: 0.2\n    fade: circ_in\n    half_life: 0.1\n    attack: 0.1\n"
    file = presets_file(text.format("noise") + envelope)
    draft = file.open()
    draft.change_kind(0, "curve")
    assert draft.preset.layers == (Layer(kind=PLAIN_DIP, amplitude=9),)
    file.save(draft)
    assert file.text.startswith(text.format("curve") + "    keys:")
    assert "roll" not in file.text and "zoom" not in file.text


@pytest.mark.parametrize("duration", [None, 5])
def test_a_chosen_curve_does_not_loop_to_fill_the_old_length(presets_file, duration):
    draft = presets_file("presets: {hit: {kind: noise}}").open()
    draft.set(("layers", 0, "duration"), duration)
    draft.change_kind(0, "curve")
    assert draft.preset.layers == (Layer(kind=PLAIN_DIP),)


SHARING = """\
# mine
presets:
  base: &base {kind: bob, hold: 20ms}
  # above
  hit:
    <<: *base
    amplitude: 10px  # why
"""


@pytest.mark.parametrize("noticed", [True, False])
@pytest.mark.parametrize("whole_file", [True, False])
def test_a_deleted_preset_comes_back_only_if_asked_and_as_it_was_written(
    presets_file, whole_file, noticed
):
    file = presets_file(SHARING.replace("\n", "\r\n"))
    draft = file.open()
    draft.set(AMPLITUDE, 4)
    file.path.unlink() if whole_file else file.write("# mine\r\npresets:\r\n")
    if noticed:
        file.drafts.refresh()
    assert file.document.save(draft).is_deletion
    assert file.path.exists() != whole_file
    file.save(draft, "mine")
    assert file.text == (
        "# mine\npresets:\n  # above\n  hit:\n    <<: {kind: bob, hold: 20ms}\n"
        "    amplitude: 4px  # why\n"
    ).replace("\n", "\r\n")


def test_a_deleted_scene_comes_back_whole(presets_file):
    text = "title: T\npresets:\n  hit: {kind: bob, amplitude: %s}\n  other: {kind: bob}\n"
    file = presets_file(text % 1, name="scenes/mine.yaml")
    draft = own_preset(file)
    draft.set(AMPLITUDE, 2)
    file.path.unlink()
    file.save(draft, "mine")
    assert file.text == text % 2


def test_a_duplicate_keeps_comments_and_units_in_spite_of_aliases(presets_file):
    file = presets_file(SHARING)
    body = ":\n    <<: {kind: bob, hold: 20ms}\n    amplitude: 10px  # why\n"
    file.save(file.drafts.duplicate(file.open(), "twin"))
    assert file.text == f"{SHARING}  twin{body}"
