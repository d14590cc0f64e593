import pytest

from showcase.ui.panel.highlight import pieces


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("boss stomp:", ["boss stomp"]),
        ("  - kind: noise  # not: this", ["kind"]),
        ("  - {name: low rumble, half life: 2}", ["name", "half life"]),
        ("description: A blast nearby.", ["description"]),
    ],
)
def test_a_key_is_coloured_whole(line, keys):
    assert [text for _, text, sort in pieces(line) if sort == "key"] == keys
