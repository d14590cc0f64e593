"""What the user is trying out in a scene, only to feel it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from showcase.shake import Preset
from showcase.shake.presets.caching import cached_by_identity
from showcase.tuning.edits.fields import silenced


@dataclass(frozen=True)
class Audition:
    """A cue is known by the name that it plays, which is `FEATURED` for the pane's own preset."""

    trials: Mapping[str, str] = field(default_factory=dict)  # a preset, and what plays in its place
    muted: frozenset[str] = frozenset()
    soloed: frozenset[str] = frozenset()

    def is_heard(self, cue_name: str) -> bool:
        return cue_name in self.soloed if self.soloed else cue_name not in self.muted

    def with_name(self, old: str, new: str) -> "Audition":
        def renamed(name: str) -> str:
            return new if name == old else name

        trials = {renamed(called): renamed(tried) for called, tried in self.trials.items()}
        muted, soloed = (frozenset(map(renamed, names)) for names in (self.muted, self.soloed))
        return Audition(trials, muted, soloed)


@cached_by_identity
def silent(preset: Preset) -> Preset:
    """It still plays, so that it is felt again as soon as it is no longer muted."""
    return preset.model_copy(update={"layers": tuple(map(silenced, preset.layers)), "hit_stop": 0})
