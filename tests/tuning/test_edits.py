import pytest

from showcase.shake import Layer, Limit, Preset
from showcase.shake.kinds import Bob, Curve, Directional, Noise, Spring
from showcase.shake.presets.layer import envelope_of
from showcase.tuning.edits.fields import with_field
from showcase.tuning.edits.kinds import as_kind

KINDS = ["directional", "noise", "rumble", "random", "spring", "bob", "curve"]
LAYERS = [
    Layer(kind=Spring(frequency=3)),
    Layer(kind=Spring(frequency=900), hold=1),
    Layer(kind=Spring(frequency=0.001, damping=0.001)),
    Layer(kind=Curve()),
    Layer(kind=Bob(), amplitude=(2, 5)),
    Layer(kind=Noise(), duration=2, roll=1),
    Layer(kind=Directional(), half_life=0.1),
]


@pytest.mark.parametrize("kind", KINDS)
def test_any_layer_becomes_any_kind_and_ends_if_it_did(kind):
    layers = as_kind(Preset(layers=LAYERS), kind).layers
    assert {type(layer.kind).__name__.lower() for layer in layers} == {kind}
    assert [layer.sustained for layer in layers] == [layer.sustained for layer in LAYERS]
    assert [layer.roll for layer in layers] == [layer.roll for layer in LAYERS]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("layer", [LAYERS[0], LAYERS[3], LAYERS[5], LAYERS[6]])
def test_a_one_shot_keeps_about_its_length(layer, kind):
    (converted,) = as_kind(Preset(layers=[layer]), kind).layers
    assert envelope_of(converted).end == pytest.approx(envelope_of(layer).end, rel=0.35)


def test_one_layer_carries_its_frequency_and_direction():
    spring = Layer(kind=Spring(frequency=3, direction=(0, 1)))
    layers = as_kind(Preset(layers=[spring, spring]), "directional", 1).layers
    assert [layer.kind for layer in layers] == [
        spring.kind,
        Directional(frequency=3, direction=(0, 1)),
    ]


def test_with_field_validates_a_copy():
    limit = Limit(roll=2)
    assert with_field(limit, "pixels", 5) == Limit(pixels=5, roll=2)
    with pytest.raises(ValueError, match=r"^pixels: must be at least 0 px, not -1$"):
        with_field(limit, "pixels", -1)
    assert limit == Limit(roll=2)
