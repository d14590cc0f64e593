"""Bytes that are not UTF-8 are harmless where they are only read by people, and never a name."""

import codecs

import pytest

from showcase.scene.workspace.checking import check_paths
from showcase.shake import ConfigError, load_presets
from showcase.tuning.patching.preset_file import patch_presets
from showcase.yamlio.source import read_source

WORDS = {"cp1252": "Stoß «crème»", "cp1251": "удар", "shift_jis": "揺れについて表示ソ"}
FILE = """\
# {word}
presets:
  hit:  # {word}
    description: {quote}{word}{quote}
    kind: spring
    amplitude: 10
"""


def saved_as(tmp_path, text, encoding, name="shakes.yaml"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return tmp_path / name


def with_layer(path, **changes):
    """The file's bytes after a save."""
    hit = load_presets(path)["hit"]
    tuned = hit.model_copy(update={"layers": (hit.layers[0].model_copy(update=changes),)})
    return patch_presets(read_source(path), {"hit": tuned}).to_bytes()


@pytest.mark.parametrize("quote", ["", '"'])
@pytest.mark.parametrize(("encoding", "word"), WORDS.items(), ids=WORDS)
def test_they_do_no_harm_in_a_comment_or_a_description_and_a_save_keeps_them(
    tmp_path, encoding, word, quote
):
    path = saved_as(tmp_path, FILE.format(word=word, quote=quote), encoding)
    assert "\ufffd" in load_presets(path)["hit"].description
    assert with_layer(path, amplitude=4.0) == path.read_bytes().replace(b": 10", b": 4")


@pytest.mark.parametrize(("encoding", "word"), WORDS.items(), ids=WORDS)
@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("presets:\n  WORD:\n    kind: bob", "2:3"),
        ("presets:\n  hit:\n    kind: bob\n    group: WORD", "4:12"),
        ("presets:\n  hit:\n    kind: bob\n    name: WORD", "4:11"),
        ("timeline: []\nworld:\n  backdrop: WORD.png", "3:13"),
        ("timeline:\n  - time: 0\n    play: WORD", "3:11"),
    ],
)
def test_in_a_name_or_a_path_they_are_an_error(tmp_path, encoding, word, text, place):
    path = saved_as(tmp_path, text.replace("WORD", word), encoding)
    [problem] = check_paths([path])
    assert f"shakes.yaml:{place}: " in str(problem) and "save the file as UTF-8" in problem.message


def test_a_degree_sign_of_windows_is_a_unit_and_stays_as_it_is(tmp_path):
    path = saved_as(tmp_path, "presets: {hit: {kind: bob, roll: 2°}}", "cp1251")
    assert with_layer(path, roll=3.0) == path.read_bytes().replace(b"2", b"3")
    with pytest.raises(ConfigError, match="UTF-8"):
        load_presets(saved_as(tmp_path, "presets: {hit: {kind: bob, name: 90°}}", "cp1251"))


@pytest.mark.parametrize("order", ["le", "be"])
def test_utf16_keeps_its_mark_and_its_order(tmp_path, order):
    path = saved_as(tmp_path, "\ufeff" + FILE.format(word="удар", quote=""), f"utf-16-{order}")
    saved = with_layer(path, amplitude=4.0)
    assert saved[:2] == path.read_bytes()[:2] and "удар" in codecs.decode(saved, "utf-16")
    path.write_bytes(saved[:-1])
    with pytest.raises(ConfigError, match="damaged UTF-16"):
        load_presets(path)
