"""An ordinary file gives the same result as a clean one."""

import pytest

from showcase.shake import Layer, Preset, load_presets
from showcase.shake.kinds import Spring

pytestmark = pytest.mark.usefixtures("either_loader")

CLEAN = """\
presets:
  hit:
    description: Café “crème”
    kind: spring
    amplitude: 10
    frequency: 9
    direction: [1, -0.5]
    roll: 2
    attack: 0.001
    half_life: 0.6
    fade: circ_in
"""
SPRING = Spring(frequency=9, direction=(1, -0.5))
LAYER = Layer(kind=SPRING, amplitude=10, roll=2, attack=0.001, half_life=0.6, fade="circ_in")
HIT = Preset(description="Café “crème”", layers=[LAYER])


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "shakes.YML").write_bytes(text.encode(encoding))
        return dict(load_presets(tmp_path))

    return load


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_encodings_and_line_ends(load, encoding, newline):
    assert load(CLEAN.replace("\n", newline), encoding) == {"hit": HIT}


def test_a_doubled_byte_order_mark(load):
    assert load("\ufeff" + CLEAN, "utf-8-sig") == {"hit": HIT}


@pytest.mark.parametrize(
    ("clean", "written"),
    [
        *(("0.001", each) for each in ("1e-3", "1E-03", "1ms", "0,001", ".001 s")),
        *((": 10", f": {each}") for each in ("010", "+10.", '"10"', "'10 px'", "10PX", "１０")),
        *(("0.6", each) for each in ("0,6", "600ms", "0,6 s", "600\u00a0ms")),
        *(("-0.5", each) for each in ("-.5", "−0.5", "'-0,5'")),
        *(("circ_in", each) for each in ("CircIn", "circ-in", "CIRC IN")),
        *(("half_life", each) for each in ("halfLife", "Half-Life", "half life")),
        (": 9", ": 9 Hz"),
        ("roll: 2", "roll: 2°"),
        ("kind: spring", "KIND: Spring"),
        ("spring", "ｓｐｒｉｎｇ"),
        ("presets:", "---\nVersion: 1.0\nPresets:"),
        ("    roll", "\t\n \t# a comment\u2028with a separator\n    roll"),
        ("    roll", "    falloff:\n      # near: 5\n    duration: none\n    roll"),
    ],
)
def test_spellings(load, clean, written):
    assert load(CLEAN.replace(clean, written)) == {"hit": HIT}


@pytest.mark.parametrize("name", ["off", "no", "1", "010", "1.50", "null", "地震", "kind"])
def test_a_name_stays_text(load, name):
    assert load(CLEAN.replace("hit", name)) == {name: HIT}


@pytest.mark.parametrize(
    "text", ["", "\n", "# nothing\n", "---\n", "presets:\n", "presets: null", "presets: []"]
)
def test_an_empty_file_has_no_presets(load, text):
    assert load(text) == {}


def test_own_fields_beat_merged_ones_and_earlier_merges_beat_later(load):
    presets = load("""
        shared:
          - &one {kind: noise, octaves: 3, roll: 1, half_life: 1}
          - &two {roll: 2, zoom: 0.2}
        presets:
          hit: {halfLife: 5, <<: [*one, *two], kind: spring}
    """)
    assert presets["hit"].layers == (Layer(kind=Spring(), roll=1, zoom=0.2, half_life=5),)


def test_a_long_chain_of_merges_is_not_nesting(load):
    links = "".join(f"  p{i + 1}: &p{i + 1} {{<<: *p{i}}}\n" for i in range(50))
    assert load("presets:\n  p0: &p0 {kind: spring}\n" + links)["p50"].layers[0].kind == Spring()


def test_a_tight_pair_is_a_pair(load):
    assert load(CLEAN.replace("1, -0.5", "0,5"))["hit"].layers[0].kind.direction == (0, 5)
