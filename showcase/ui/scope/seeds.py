"""The seed that the scene plays with, and pinning the motion that it gives."""

from collections.abc import Iterable
from functools import partial
from random import randrange

from showcase.document.draft import PresetDraft
from showcase.scene.simulation.calls import Call
from showcase.shake.playback.track import seed_in_play
from showcase.tuning.edits.fields import with_field
from showcase.ui.scope.lanes.shape import can_be_pinned
from showcase.ui.session.questions import Prompt, typed_for
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.scalars import parse_whole

_ROLLED_BELOW = 10_000  # short enough to read out and to type


class Seeds:
    def __init__(self, session: Session, tuner: Tuner) -> None:
        self._session, self._tuner = session, tuner

    @property
    def now(self) -> int:
        return self._session.manager.take.seed

    @property
    def call(self) -> Call | None:
        """The play of the tuned preset that the playhead is in, or comes to next."""
        session = self._session
        return session.manager.latest_play(session.cue_name_of(session.selection.name))

    def of(self, call: Call | None) -> int:
        return call.seed if call else self._session.seed

    def choose(self, seed: int) -> None:
        self._session.set_seed(seed)
        self._session.play_again()
        if (call := self.call) and call.action.seed is not None:
            self._session.notices.say(
                "The scene gives this play a seed of its own, so it stays as it is"
            )

    def ask(self) -> None:
        prompt = Prompt("Play with this seed", str(self.now), "Play")
        self._session.questions.start(
            typed_for(prompt, lambda text: self.choose(parse_whole(text, "")))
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
