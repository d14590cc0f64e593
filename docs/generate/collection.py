"""The shipped presets, without those that only a demo needs."""

from collections.abc import Mapping
from functools import cache

from showcase.shake import Preset, load_presets
from showcase.shake.presets.folders import BUILT_IN, PRESETS_FOLDER

SEEDS = range(200)  # for figures that are not of one play


@cache
def collection() -> Mapping[str, Preset]:
    files = sorted((BUILT_IN / PRESETS_FOLDER).glob("*.yaml"))
    return load_presets(*(path for path in files if path.stem != "demos"))
