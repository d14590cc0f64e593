"""A preset while it is being tuned."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from time import monotonic

from showcase.shake.presets.layer import Layer
from showcase.shake.presets.loading import Defined, read_definitions
from showcase.shake.presets.preset import Preset
from showcase.tuning.drafts.before_live import CopyByLive
from showcase.tuning.drafts.draft import Draft
from showcase.tuning.drafts.state import DraftState, Mistyped
from showcase.tuning.drafts.versions import Side, Versions
from showcase.tuning.edits.fields import (
    FieldPath,
    with_field,
    with_value,
)
from showcase.tuning.edits.kinds import with_kind_chosen
from showcase.tuning.edits.starters import unused_name
from showcase.tuning.saving import preset_text
from showcase.tuning.saving.disk import saving, write
from showcase.tuning.saving.errors import SaveError
from showcase.tuning.saving.preset_file import presets_in, without_presets
from showcase.tuning.saving.preset_source import PresetSource, is_gone
from showcase.yamlio.problems import ConfigError, Problem, errors_in
from showcase.yamlio.reader import read_or_raise
from showcase.yamlio.source import Source

_TYPING_PAUSE = 1.5  # seconds without a change that end an undo step


@dataclass
class _Spelt:
    """What has been worked out so far about the text of one state."""

    made_from: object
    good_text: str | None = None
    problems: list[Problem] | None = None


class PresetDraft(Draft[Preset]):
    """`Drafts` makes these."""

    def __init__(
        self, name: str, path: Path, base: Preset | None, start: DraftState[Preset]
    ) -> None:
        super().__init__(name, path, base, start)
        self.line = 1
        self.after = ""  # the preset that a new one is saved after
        self.source_text = PresetSource(name, Source(path, ""))
        self.source_text.note(path)
        self._spelt = _Spelt(None)
        self._copy: CopyByLive | None = None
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
        spelt = self._spelt_now()
        if spelt.problems is None:
            _, spelt.problems = preset_text.check_text(
                self.text, self.source_text.source, self.name
            )
        return spelt.problems

    @property
    def portable_text(self) -> str:
        """Its last valid YAML, in a form that means the same in any file."""
        return preset_text.detached(self._last_good_text(), self.source_text.source, self.name)

    def set(self, path: FieldPath, value: object, *, gesture: object = None) -> None:
        self._tune(with_value(self.preset, path, value), gesture)

    def add_layer(self, layer: Layer) -> int:
        """Gives its index."""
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

    def type(self, text: str) -> list[Problem]:
        """Text with an error is kept too, and meanwhile the last valid version plays."""
        now, own = self.state, self.source_text
        if not now.mistyped and text == self.text:
            return self.problems
        preset, problems = preset_text.check_text(text, own.source, self.name)
        over = now.typed_over if now.has_text else own.text
        state = replace(now, typed_over=over, dropped=False)
        if preset is None:
            mistyped = now.mistyped or Mistyped(text, now.value, self.versions.base)
            state = replace(state, mistyped=replace(mistyped, text=text))
        else:
            typed = None if text.rstrip() in (over.rstrip(), own.text.rstrip()) else text
            state = replace(state.mended(preset, self.versions.base), typed=typed)
        if monotonic() - self._typed_at > _TYPING_PAUSE:
            self._burst = object()
        self._typed_at = monotonic()
        self._history.push(state, self._burst)
        spelt = self._spelt_now()
        if preset is None:
            spelt.problems = problems
        elif state.value == preset and (state.typed or text.rstrip() == own.text.rstrip()):
            spelt.good_text, spelt.problems = text, problems
        return problems

    def follow(self, defined: Defined) -> None:
        """Take up what the file has now."""
        self.path, self.line = defined.path, defined.line
        self._follow(defined.preset)

    def save(
        self, *, into: Path | None = None, keep: Side | None = None, by_live: bool = False
    ) -> None:
        # The file may have gained the anchor that the text lacked.
        if self.state.mistyped and (errors := errors_in(self.type(self.text))):
            raise SaveError(
                f"{self.name}: line {errors[0].line} of the YAML has an error. "
                "Fix or revert it before you save."
            )
        copy = self._copy if by_live and self.versions.without_live else None
        if copy and self._remove(copy):
            return
        original = self._original_for(into) if by_live and into else None
        super().save(into=into, keep=keep, by_live=by_live)
        if original:
            copy = CopyByLive(original, preset_text.comments_in(self.source_text.text))
        self._copy = copy

    def rename(self, name: str, typed: str | None) -> None:
        super().rename(name, typed)
        self._copy = None

    def _original_for(self, into: Path) -> Defined | None:
        """What a save into that file would make a copy of, if anything."""
        if self.in_file is None or into.absolute() == self.path or not is_gone(self.name, into):
            return None
        return Defined(self.in_file, self.path, self.line, 1)

    def _remove(self, copy: CopyByLive) -> bool:
        """Only if it is to be the original again, and nobody else has added to it."""
        original = copy.original
        if self.state.has_text or not self.preset == self.versions.saved == original.preset:
            return False
        with saving(self.path) as source:
            if self._read(source) != self.in_file:
                return False
            if preset_text.comments_in(self._own_text(source)) - copy.comments:
                return False
            write(source, without_presets(source, [self.name]))
        self.path, self.line, self._copy = original.path, original.line, None
        self._versions = Versions(original.preset)
        self.source_text.note(self.path)
        return True

    def _spelt_now(self) -> _Spelt:
        if self._spelt.made_from != (now := (self.state, self.name, self.source_text.source)):
            self._spelt = _Spelt(now)
        return self._spelt

    def _last_good_text(self) -> str:
        spelt = self._spelt_now()
        if spelt.good_text is None:
            source, name, preset = self.source_text.source, self.name, self.preset
            try:
                text = self.state.typed or self.source_text.text
                spelt.good_text = preset_text.retuned(text, source, name, preset)
            except SaveError:
                spelt.good_text = preset_text.retuned("", source, name, preset)
        return spelt.good_text

    def _follow(self, new: Preset) -> None:
        self.source_text.note(self.path)
        super()._follow(new)

    def _read(self, source: Source) -> Preset | None:
        found = presets_in(source).get(self.name)
        return found and found.preset

    def _own_text(self, source: Source) -> str:
        return preset_text.cut_text(source, self.name)

    def _patched(self, source: Source, state: DraftState[Preset], *, has_it: bool) -> Source:
        name, typed = self.name, state.typed
        if has_it:
            return preset_text.with_preset(source, name, state.value, typed, self.after)
        old, was_deleted = (
            self.source_text.source,
            source.path == self.path and self.source_text.text,
        )
        if was_deleted and not source.path.exists():
            source = _with_only(name, replace(old, path=source.path))
            return preset_text.with_preset(source, name, state.value, typed, self.after)
        patched = preset_text.with_preset(source, name, state.value, self.portable_text, self.after)
        return preset_text.with_heading(patched, name, old) if was_deleted else patched

    def _accept_deletion(self) -> None:
        self.note_deletion()
        super()._accept_deletion()

    def _note_saved(self, source: Source) -> None:
        self.line = presets_in(source)[self.name].line
        self.source_text.note(self.path)


def _with_only(name: str, source: Source) -> Source:
    """A deleted file comes back without its other presets, unless it is a scene that needs them."""
    with suppress(ConfigError):
        return without_presets(source, read_or_raise(source, read_definitions).keys() - {name})
    return source
