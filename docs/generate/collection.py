"""The shipped presets, by the file that holds them."""

from collections.abc import Mapping
from functools import cache

from showcase.shake import Preset, load_presets
from showcase.shake.presets.folders import BUILT_IN, PRESETS_FOLDER

THEMES = ("impacts", "weapons", "world", "movement", "vehicles", "interface", "classics")
SEEDS = range(200)  # for figures that are not of one play


@cache
def themes() -> dict[str, Mapping[str, Preset]]:
    return {name: load_presets(BUILT_IN / PRESETS_FOLDER / f"{name}.yaml") for name in THEMES}


def collection() -> dict[str, Preset]:
    return {name: preset for presets in themes().values() for name, preset in presets.items()}
