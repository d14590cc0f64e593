"""Saving `fatigue`, also beside a plug-in kind that has a field of that name."""

from pathlib import Path

import pytest

from showcase.shake import Fatigue, Layer, Preset, kind
from showcase.shake.kinds import Bob
from showcase.tuning.patching.preset_file import patch_presets, presets_in
from showcase.yamlio.source import Source


class Weary(Bob):
    fatigue: float = 0


@pytest.mark.parametrize(
    "written",
    [
        "kind: bob",
        "kind: bob\n    fatigue:",
        "kind: bob\n    fatigue: {drop: 20%}",
        "kind: weary\n    fatigue: 3",
        "fatigue: {}\n    layers: [{kind: weary, fatigue: 3}]",
    ],
)
def test_any_of_them_can_be_saved_over_any_other(forget_plugins, written):
    kind("weary")(Weary)
    source = Source(Path(), f"presets:\n  it:  # mine\n    {written}\n")
    for motion in (Bob(), Weary(), Weary(fatigue=4)):
        for fatigue in (None, Fatigue(), Fatigue(recovery=9)):
            wanted = Preset(layers=[Layer(kind=motion)], fatigue=fatigue)
            saved = patch_presets(source, {"it": wanted})
            assert presets_in(saved)["it"].preset == wanted and "# mine" in saved.text
