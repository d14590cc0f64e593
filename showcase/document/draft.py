"""A preset or the stages, as the window's controls see them and change them."""

from __future__ import annotations

import math
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any, Generic, TypeVar

from showcase.document.change import Change, Conflict
from showcase.document.file import File
from showcase.document.history import Edit, History, Typed
from showcase.document.page import Page
from showcase.shake import Layer, Preset, Stage
from showcase.tuning.edits.fields import FieldPath, made, with_field, with_value
from showcase.tuning.edits.kinds import with_kind_chosen
from showcase.tuning.edits.starters import unused_name
from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.preset_text import check_text, comments_in, with_own_comments
from showcase.tuning.patching.stages_file import Stages
from showcase.yamlio.problems import Problem
from showcase.yamlio.source import Source

T = TypeVar("T")

_TYPING_PAUSE = 1.5  # seconds without a change that end an undo step


class Draft(Generic[T]):
    """It is a name in a `File`. An edit that is not valid raises `ValueError`."""

    def __init__(self, name: str, file: File, history: History) -> None:
        self.name, self.file = name, file
        self.typed: Typed | None = None
        self.typed_at = -math.inf
        self._history = history
        self._last_value: Any = file.tuned.values.get(name)

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def value(self) -> T:
        """Once it has gone, the last that it had."""
        self._last_value = self.file.tuned.values.get(self.name, self._last_value)
        value: T = self._last_value
        return value

    @property
    def in_file(self) -> T | None:
        return self.file.on_disk.values.get(self.name)

    @property
    def saved(self) -> T | None:
        """What its file has, apart from what Live has written."""
        return self.file.saved.values.get(self.name)

    @property
    def is_mistyped(self) -> bool:
        return bool(self.typed and not self.typed.is_valid)

    @property
    def dirty(self) -> bool:
        """Its file does not have it as it is now."""
        return self.name in self.file.tuning.names or self.is_mistyped

    @property
    def is_changed_by_live(self) -> bool:
        return self.name in self.file.changed_by_live

    @property
    def can_revert(self) -> bool:
        return self.dirty or self.is_changed_by_live

    @property
    def conflict(self) -> Conflict | None:
        return self.file.conflict(self.name)

    @property
    def version(self) -> object:
        """It differs after any change."""
        return self.name, self.file.tuned, self.file.on_disk, self.file.saved, self.typed

    def take(self, change: Change, typed: Typed | None = None) -> Edit:
        """Lay that change into its file. It is for the caller to record the result."""
        before, typed_before = self.file.tuned, self.typed
        self.file.tune(change)
        self.typed = typed
        return Edit(self, Change(before, self.file.tuned, (self.name,)), typed_before, typed)

    def turn_into(self, page: Page, typed: Typed | None = None) -> Edit:
        return self.take(Change(self.file.tuned, page, (self.name,)), typed)

    def repeat(self, edit: Edit) -> Edit:
        """An edit from the history. Whatever others have changed since then stays."""
        change, typed = edit.change, edit.typed_after
        if change.names != (self.name,):
            change, typed = change.renamed(change.names[0], self.name), None
        return self.turn_into(self.file.as_reworded(change.onto(self.file.tuned)), typed)

    def _tune(self, value: T, gesture: object = None) -> None:
        """Successive changes with one `gesture` are one step to undo."""
        if value == self.value:
            return
        start = self.file.tuned
        edits = self._history.under_way(self, gesture)
        if edits and edits[-1].change.after is start:
            start = edits[-1].change.before  # what a drag has passed through leaves no trace
        page = self._as_saved(start) if value == self.saved else None
        page = page or start.with_values({self.name: value})
        self._history.record([self.turn_into(page, self.typed)], gesture)

    def _as_saved(self, start: Page) -> Page | None:
        """Setting a value back gives the text back, unless comments have been typed."""
        with suppress(SaveError):
            page = self.file.reverted([self.name])
            if set(comments_in(start.text)) <= set(comments_in(page.text)):
                return page
        return None


class StagesDraft(Draft[Stages]):
    @property
    def stages(self) -> Stages:
        return self.value

    def set(self, index: int, field: str, value: object, *, gesture: object = None) -> None:
        self._tune(with_value(self.stages, (index, field), value), gesture)

    def add(self, sort: type[Stage]) -> None:
        self._tune((*self.stages, made(sort, {})))

    def remove(self, index: int) -> None:
        self._tune(self.stages[:index] + self.stages[index + 1 :])


class PresetDraft(Draft[Preset]):
    def __init__(self, name: str, file: File, history: History) -> None:
        super().__init__(name, file, history)
        self._burst = object()
        self._shown: tuple[object, str] = (None, "")
        self._checked: tuple[object, list[Problem]] = (None, [])

    @property
    def preset(self) -> Preset:
        return self.value

    @property
    def text(self) -> str:
        """Its YAML, which may have been left with an error."""
        if self._shown[0] != self.version:
            typed = self._typing()
            self._shown = self.version, typed.text if typed else self._text_in(self.file.tuned)
        return self._shown[1]

    @property
    def problems(self) -> list[Problem]:
        """Of `text`, by its own lines."""
        if self._checked[0] != self.version:
            typed = self._typing()
            self._checked = self.version, typed.problems if typed else self._check(self.text)[1]
        return self._checked[1]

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
        if text == self.text and not self.is_mistyped:
            return self.problems
        if monotonic() - self.typed_at > _TYPING_PAUSE:
            self._burst = object()
        self.typed_at = monotonic()
        typed, now = self._typing(), self.file.tuned
        over, last = (typed.over, typed.result) if typed else (now, now)
        self._history.record([self.take_text(text, over, last)], self._burst)
        return self.problems

    def take_text(self, text: str, over: Page, last: Page) -> Edit:
        """It is typed `over` that page, of which earlier keys have made the `last`."""
        (preset, problems), result = self._check(text), last
        if preset and text.rstrip() == self._text_in(over).rstrip():
            result = over
        elif preset:
            try:
                result = over.with_text(self.name, with_own_comments(text), preset)
            except SaveError as error:
                preset, problems = None, [Problem(self.path, 1, 1, str(error))]
        typed = Typed(text, over, result, problems, preset is not None)
        return self.take(Change(last, result, (self.name,)), typed)

    def _typing(self) -> Typed | None:
        """The typed text is shown until something else changes the preset."""
        typed, now = self.typed, self.file.tuned
        if not typed or not typed.is_valid or typed.result is now:
            return typed
        return typed if self._text_in(typed.result) == self._text_in(now) else None

    def _text_in(self, page: Page) -> str:
        with suppress(SaveError):
            if self.name in page.values:
                return page.text_of(self.name)
        return (
            self.file.tuned.blank(self.path)
            .with_values({self.name: self.preset})
            .text_of(self.name)
        )

    def _check(self, text: str) -> tuple[Preset | None, list[Problem]]:
        with suppress(SaveError):
            return check_text(text, self.file.tuned.source, self.name)
        return check_text(text, Source(self.path, ""), self.name)
