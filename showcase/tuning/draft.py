"""A preset while it is being tuned."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import Literal

from showcase.shake.kinds import Noise
from showcase.shake.presets.layer import Layer
from showcase.shake.presets.loading import Defined
from showcase.shake.presets.preset import Preset
from showcase.tuning import preset_text
from showcase.tuning.disk import saving, write
from showcase.tuning.edits import FieldPath, as_kind, silenced, with_field, with_value
from showcase.tuning.errors import SaveConflict, SaveError
from showcase.tuning.history import History
from showcase.tuning.merging import layer_indexes
from showcase.tuning.preset_file import presets_in
from showcase.tuning.stored import Stored
from showcase.tuning.tuned import Tuned
from showcase.yamlio.problems import Problem
from showcase.yamlio.source import Source

Side = Literal["mine", "theirs"]

_TYPING_PAUSE = 1.5  # seconds without a change that end an undo step


class Draft:
    """`Drafts` makes these. An edit that is not valid raises `ValueError` and changes nothing."""

    def __init__(self, stored: Stored, start: Tuned, on_change: Callable[[], None]) -> None:
        self.stored = stored
        self.name = stored.name
        self.muted: set[int] = set()
        self.soloed: int | None = None
        self.heard = start.preset
        self._history = History(start)
        self._on_change = on_change
        self._text: str | None = None
        self._burst, self._typed_at = object(), 0.0

    @property
    def path(self) -> Path:
        return self.stored.path

    @property
    def line(self) -> int:
        return self.stored.line

    @property
    def saved(self) -> Preset | None:
        return self.stored.preset if self.stored.exists else None

    @property
    def preset(self) -> Preset:
        return self._history.now.preset

    @property
    def dirty(self) -> bool:
        now = self._history.now
        return not now.dropped and (now.typed is not None or now.preset != self.saved)

    @property
    def conflicts(self) -> list[str]:
        return self._history.now.conflicts

    @property
    def can_undo(self) -> bool:
        return bool(self._history.past)

    @property
    def can_redo(self) -> bool:
        return bool(self._history.future)

    @property
    def text(self) -> str:
        """The preset's YAML as it would be saved."""
        if self._text is None:
            source, name, preset = self.stored.source, self.name, self.preset
            try:
                text = self._history.now.typed or self.stored.text
                self._text = preset_text.retuned(text, source, name, preset)
            except SaveError:
                self._text = preset_text.retuned("", source, name, preset)
        return self._text

    def set(self, path: FieldPath, value: object, *, gesture: object = None) -> None:
        """Successive sets with one `gesture` are one step to undo."""
        self._tune(with_value(self.preset, path, value), gesture)

    def add_layer(self) -> int:
        """A light rattle that lasts as long as the first layer. Gives its index."""
        first = as_kind(self.preset, "noise", 0).layers[0]
        rattle = Layer(
            kind=Noise(), amplitude=3, duration=first.duration, half_life=first.half_life
        )
        self.set(("layers",), (*self.preset.layers, rattle))
        return len(self.preset.layers) - 1

    def remove_layer(self, index: int) -> None:
        layers = self.preset.layers
        if len(layers) == 1:
            raise ValueError("a preset needs at least one layer")
        self.set(("layers",), layers[:index] + layers[index + 1 :])

    def change_kind(self, index: int, kind_name: str) -> None:
        self._tune(as_kind(self.preset, kind_name, index))

    def toggle_mute(self, index: int) -> None:
        self.muted ^= {index}
        self._mix()

    def toggle_solo(self, index: int) -> None:
        self.soloed = None if self.soloed == index else index
        self._mix()

    def type(self, text: str) -> list[Problem]:
        """Take the text up if it is valid. It may then still have warnings."""
        preset, problems = preset_text.check_text(text, self.stored.source, self.name)
        if preset is not None and text != self.text:
            if monotonic() - self._typed_at > _TYPING_PAUSE:
                self._burst = object()
            self._typed_at, over = monotonic(), self.stored.text
            typed = None if text.rstrip() == over.rstrip() else text
            state = self._history.now._replace(preset=preset, typed=typed, typed_over=over)
            self._push(state._replace(dropped=False), self._burst)
            self._text = text
        return problems

    def undo(self) -> bool:
        return self._after(self._history.undo)

    def redo(self) -> bool:
        return self._after(self._history.redo)

    def revert(self) -> None:
        self._push(Tuned(self.saved) if self.saved else Tuned(self.preset, dropped=True))

    def follow(self, defined: Defined) -> None:
        """Take up what the file has now."""
        old, new = self.stored.preset, defined.preset
        self.stored.note(defined)
        self._after(lambda: self._history.rewrite(lambda state: state.following(old, new)))

    def save(self, *, into: Path | None = None, keep: Side | None = None) -> None:
        """Write it into its file, or `into` another. Raises `SaveError` or `SaveConflict`."""
        with saving(into.absolute() if into else self.path) as source:
            state = self._settled(source, keep)
            if state is None:
                self.stored.exists = False
                self.revert()
                return
            patched = preset_text.with_preset(
                source, self.name, state.preset, state.typed, self.stored.after
            )
            defined = presets_in(patched)[self.name]
            write(source, patched)
        self.stored.note(defined)
        self._after(lambda: self._history.rewrite(lambda each: Tuned(each.preset)))
        self._push(Tuned(state.preset))

    def _settled(self, source: Source, keep: Side | None) -> Tuned | None:
        """What to write, given what the file has now. None if the user accepts its deletion."""
        state, found = self._history.now, presets_in(source).get(self.name)
        conflicts = []
        if found is None:
            if source.path == self.path and self.stored.exists:
                if keep is None:
                    raise SaveConflict(["the whole preset, which was deleted"])
                if keep == "theirs":
                    return None
            return state._replace(typed=self.text)
        if source.path == self.path:
            self.follow(found)
            state = self._history.now
        else:
            state = state.following(self.stored.preset, found.preset)
        if state.typed is not None:
            theirs = preset_text.comments_in(preset_text.cut_text(source, self.name))
            if theirs - preset_text.comments_in(f"{state.typed}\n{state.typed_over}"):
                conflicts = ["comments"]
        if keep is None and (fields := state.conflicts + conflicts):
            raise SaveConflict(fields)
        if keep == "theirs":
            return Tuned(state.conceded, None if conflicts else state.typed)
        return state

    def _tune(self, preset: Preset, gesture: object = None) -> None:
        self._push(self._history.now._replace(preset=preset, dropped=False), gesture)

    def _push(self, state: Tuned, gesture: object = None) -> None:
        self._after(lambda: self._history.push(state, gesture))

    def _after(self, change: Callable[[], bool | None]) -> bool:
        """Make a change to the history, then bring what depends on it up to date."""
        before = self.preset.layers
        result = change()
        if len(before) != len(self.preset.layers):
            moved = layer_indexes(before, self.preset.layers)
            self.muted = {moved[index] for index in self.muted if index in moved}
            self.soloed = None if self.soloed is None else moved.get(self.soloed)
        self._text = None
        self._mix()
        return bool(result)

    def _mix(self) -> None:
        heard = self.preset
        if self.muted or self.soloed is not None:
            layers = tuple(
                layer if self._is_heard(index) else silenced(layer)
                for index, layer in enumerate(heard.layers)
            )
            heard = with_field(heard, "layers", layers)
        self.heard = heard
        self._on_change()

    def _is_heard(self, index: int) -> bool:
        return index not in self.muted if self.soloed is None else index == self.soloed
