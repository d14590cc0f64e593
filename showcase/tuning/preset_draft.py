"""A preset while it is being tuned."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import monotonic

from showcase.shake.kinds import Noise
from showcase.shake.presets.layer import Layer
from showcase.shake.presets.loading import Defined, read_definitions
from showcase.shake.presets.preset import Preset
from showcase.tuning import preset_text
from showcase.tuning.draft import Draft, Side
from showcase.tuning.edits import (
    FieldPath,
    as_kind,
    silenced,
    with_field,
    with_kind_chosen,
    with_value,
)
from showcase.tuning.errors import SaveError
from showcase.tuning.merging import new_indexes
from showcase.tuning.preset_file import presets_in, without_presets
from showcase.tuning.starters import unused_name
from showcase.tuning.stored import Stored
from showcase.tuning.tuned import Mistyped, Tuned
from showcase.yamlio.problems import ConfigError, Problem, errors_in
from showcase.yamlio.reader import read_or_raise
from showcase.yamlio.source import Source

_TYPING_PAUSE = 1.5  # seconds without a change that end an undo step


class PresetDraft(Draft[Preset]):
    """`Drafts` makes these."""

    def __init__(
        self,
        name: str,
        path: Path,
        base: Preset | None,
        start: Tuned[Preset],
        on_change: Callable[[], None],
    ) -> None:
        super().__init__(name, path, base, start)
        self.line = 1
        self.after = ""  # the preset that a new one is saved after
        self.stored = Stored(name, Source(path, ""))
        self.stored.note(path)
        self.muted: set[int] = set()
        self.soloed: int | None = None
        self.heard = start.value
        self._on_change = on_change
        self._good_text: str | None = None
        self._problems: list[Problem] | None = None
        self._burst, self._typed_at = object(), 0.0

    @property
    def preset(self) -> Preset:
        return self.state.value

    @property
    def text(self) -> str:
        """Its YAML, which may have been left with an error."""
        return self.state.mistyped.text if self.state.mistyped else self._last_good_text()

    @property
    def problems(self) -> list[Problem]:
        """Of `text`, by its own lines."""
        if self._problems is None:
            self._problems = preset_text.check_text(self.text, self.stored.source, self.name)[1]
        return self._problems

    @property
    def portable_text(self) -> str:
        """Its last valid YAML, in a form that means the same in any file."""
        return preset_text.detached(self._last_good_text(), self.stored.source, self.name)

    def set(self, path: FieldPath, value: object, *, gesture: object = None) -> None:
        self._tune(with_value(self.preset, path, value), gesture)

    def add_layer(self, layer: Layer | None = None) -> int:
        """By default a light rattle that lasts as long as the first layer. Gives its index."""
        if layer is None:
            first = as_kind(self.preset, "noise", 0).layers[0]
            layer = Layer(
                kind=Noise(), amplitude=3, duration=first.duration, half_life=first.half_life
            )
        self.set(("layers",), (*self.preset.layers, layer))
        return len(self.preset.layers) - 1

    def duplicate_layer(self, index: int) -> int:
        """Gives the index of the copy."""
        layers = self.preset.layers
        name = layers[index].name and unused_name(layers[index].name, (e.name for e in layers))
        copy = with_field(layers[index], "name", name)
        self.set(("layers",), (*layers[: index + 1], copy, *layers[index + 1 :]))
        return index + 1

    def move_layer(self, index: int, to: int, *, gesture: object = None) -> None:
        layers = list(self.preset.layers)
        layers.insert(to, layers.pop(index))
        self.set(("layers",), tuple(layers), gesture=gesture)

    def remove_layer(self, index: int) -> None:
        layers = self.preset.layers
        if len(layers) == 1:
            raise ValueError("a preset needs at least one layer")
        self.set(("layers",), layers[:index] + layers[index + 1 :])

    def change_kind(self, index: int, kind_name: str) -> None:
        self._tune(with_kind_chosen(self.preset, index, kind_name))

    def toggle_mute(self, index: int) -> None:
        self.muted ^= {index}
        self._mix()

    def toggle_solo(self, index: int) -> None:
        self.soloed = None if self.soloed == index else index
        self._mix()

    def type(self, text: str) -> list[Problem]:
        """Text with an error is kept too, and meanwhile the last valid version plays."""
        now, stored = self.state, self.stored
        if not now.mistyped and text == self.text:
            return self.problems
        preset, problems = preset_text.check_text(text, stored.source, self.name)
        over = now.typed_over if now.has_text else stored.text
        state = replace(now, typed_over=over, dropped=False)
        if preset is None:
            mistyped = now.mistyped or Mistyped(text, now.value, self.base)
            state = replace(state, mistyped=replace(mistyped, text=text))
        else:
            typed = None if text.rstrip() in (over.rstrip(), stored.text.rstrip()) else text
            state = replace(state.mended(preset, self.base), typed=typed)
        if monotonic() - self._typed_at > _TYPING_PAUSE:
            self._burst = object()
        self._typed_at = monotonic()
        self._push(state, self._burst)
        if preset is None:
            self._problems = problems
        elif state.value == preset and (state.typed or text.rstrip() == stored.text.rstrip()):
            self._good_text, self._problems = text, problems
        return problems

    def follow(self, defined: Defined) -> None:
        """Take up what the file has now."""
        self.path, self.line = defined.path, defined.line
        self._follow(defined.preset)

    def save(self, *, into: Path | None = None, keep: Side | None = None) -> None:
        # The file may have gained the anchor that the text lacked.
        if self.state.mistyped and (errors := errors_in(self.type(self.text))):
            raise SaveError(
                f"{self.name}: line {errors[0].line} of the YAML has an error. "
                "Mend or revert it to save."
            )
        super().save(into=into, keep=keep)

    def _last_good_text(self) -> str:
        if self._good_text is None:
            source, name, preset = self.stored.source, self.name, self.preset
            try:
                text = self.state.typed or self.stored.text
                self._good_text = preset_text.retuned(text, source, name, preset)
            except SaveError:
                self._good_text = preset_text.retuned("", source, name, preset)
        return self._good_text

    def _follow(self, new: Preset) -> None:
        self.stored.note(self.path)
        super()._follow(new)

    def _read(self, source: Source) -> Preset | None:
        found = presets_in(source).get(self.name)
        return found and found.preset

    def _own_text(self, source: Source) -> str:
        return preset_text.cut_text(source, self.name)

    def _patched(self, source: Source, state: Tuned[Preset], *, has_it: bool) -> Source:
        name, typed = self.name, state.typed
        if has_it:
            return preset_text.with_preset(source, name, state.value, typed, self.after)
        old, was_deleted = self.stored.source, source.path == self.path and self.stored.text
        if was_deleted and not source.path.exists():
            source = _with_only(name, replace(old, path=source.path))
            return preset_text.with_preset(source, name, state.value, typed, self.after)
        patched = preset_text.with_preset(source, name, state.value, self.portable_text, self.after)
        return preset_text.with_heading(patched, name, old) if was_deleted else patched

    def _accept_deletion(self) -> None:
        self.in_file = False
        self.revert()

    def _note_saved(self, source: Source) -> None:
        self.line = presets_in(source)[self.name].line
        self.stored.note(self.path)

    def _changed(self, before: Preset) -> None:
        if self.muted or self.soloed is not None:
            moved = _moves(before.layers, self.preset.layers)
            self.muted = {moved[index] for index in self.muted if index in moved}
            self.soloed = None if self.soloed is None else moved.get(self.soloed)
        self._good_text = self._problems = None
        self._mix()

    def _mix(self) -> None:
        heard = self.preset
        if self.muted or self.soloed is not None:
            layers = tuple(
                layer if self.is_heard(index) else silenced(layer)
                for index, layer in enumerate(heard.layers)
            )
            heard = with_field(heard, "layers", layers)
        self.heard = heard
        self._on_change()

    def is_heard(self, index: int) -> bool:
        return index not in self.muted if self.soloed is None else index == self.soloed


def _moves(old: tuple[Layer, ...], new: tuple[Layer, ...]) -> dict[int, int]:
    """Where each old layer that is left now stands."""
    if len(old) != len(new):
        return new_indexes(old, new)
    places = {id(layer): index for index, layer in enumerate(new)}
    reordered = len(places) == len(new) and places.keys() == set(map(id, old))
    return {index: places[id(layer)] if reordered else index for index, layer in enumerate(old)}


def _with_only(name: str, source: Source) -> Source:
    """A deleted file comes back without its other presets, unless it is a scene that needs them."""
    with suppress(ConfigError):
        return without_presets(source, read_or_raise(source, read_definitions).keys() - {name})
    return source
