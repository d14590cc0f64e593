"""A layer that is moved is saved as it was written."""

from itertools import permutations

import pytest

HEAD = "presets:\n  hit:\n    layers:\n"
LAYERS = (
    "      # The blow.\n      - kind: spring  # hard\n        amplitude: 10px\n        # or 20\n",
    "      - {kind: noise, amplitude: 3, duration: 400ms}  # grit\n",
    "      - {kind: noise, amplitude: 4, duration: 400ms}  # more grit\n",
)
FOOT = "  # Another.\n  other: {kind: bob}\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("order", list(permutations(range(3)))[1:])
def test_its_comments_and_spelling_go_with_it_even_if_it_is_also_tuned(
    presets_file, order, newline
):
    def text(order):
        return (HEAD + "".join(LAYERS[each] for each in order) + FOOT).replace("\n", newline)

    file = presets_file(text(range(3)))
    draft = file.open()
    draft.set(("layers", 0, "amplitude"), 12)
    draft.set(("layers",), tuple(draft.preset.layers[each] for each in order))
    file.save(draft)
    assert file.text == text(order).replace("10px", "12px")


@pytest.mark.parametrize(
    "layers",
    [" [{kind: bob}, {kind: spring}]", "\n    - &a {kind: noise}\n    - {<<: *a, amplitude: 2}"],
)
def test_a_list_in_brackets_or_with_anchors_is_reordered_too(presets_file, layers):
    file = presets_file(f"presets:\n  hit:\n    layers:{layers}\n")
    draft = file.open()
    before = draft.preset.layers
    draft.move_layer(0, 1)
    file.save(draft)
    assert file.presets()["hit"].layers == before[::-1]
