"""The seed that the scene plays with, and pinning the motion that it gives."""

from collections.abc import Iterable
from functools import partial
from random import randrange

from showcase.scene.simulation.calls import Call
from showcase.shake.playback.track import seed_in_play
from showcase.tuning.edits import with_field
from showcase.tuning.preset_draft import PresetDraft
from showcase.ui.model.lanes.shape import can_be_pinned
from showcase.ui.model.tuner import Tuner

_ROLLED_BELOW = 10_000  # short enough to read out and to type


class Seeds:
    def __init__(self, tuner: Tuner) -> None:
        self._tuner, self._model = tuner, tuner.model

    @property
    def now(self) -> int:
        return self._model.manager.take.seed

    @property
    def call(self) -> Call | None:
        """The play of the tuned preset that the playhead is in, or comes to next."""
        name = self._tuner.name
        return self._model.manager.latest_play(
            None if name in self._model.comparison.names else name
        )

    def of(self, call: Call | None) -> int:
        return call.seed if call else self._model.seed

    def choose(self, seed: int) -> None:
        self._model.set_seed(seed)
        self._tuner.play_again()
        if (call := self.call) and call.action.seed is not None:
            self._model.notices.say(
                "The scene gives this play a seed of its own, so it stays as it is"
            )

    def step(self, way: int) -> None:
        self.choose(self.now + way)

    def roll(self) -> None:
        self.choose((self.now + randrange(1, _ROLLED_BELOW)) % _ROLLED_BELOW)

    def toggle_pins(self, draft: PresetDraft, indexes: Iterable[int]) -> None:
        """Those layers keep the motion that they show. If all do already, they are set free."""
        layers, play_seed = list(draft.preset.layers), self.of(self.call)
        indexes = [index for index in indexes if can_be_pinned(layers[index])]
        pinning = any(layers[index].seed is None for index in indexes)
        for index in indexes:
            seed = seed_in_play(layers[index], index, play_seed) if pinning else None
            layers[index] = with_field(layers[index], "seed", seed)
        self._tuner.apply(partial(draft.set, ("layers",), tuple(layers)))
