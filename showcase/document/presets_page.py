"""One version of a presets file, or of a scene that has presets of its own."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Self

from showcase.document.naming import mentions_of, with_name
from showcase.document.page import Page, Values
from showcase.shake import Preset
from showcase.shake.presets.loading import read_definitions
from showcase.tuning.patching import preset_text
from showcase.tuning.patching.preset_file import (
    patch_presets,
    presets_in,
    read_section,
    without_presets,
)
from showcase.tuning.patching.preset_text import Block, blocks_in, stands_alone
from showcase.yamlio.layout import Layout
from showcase.yamlio.nodes import Document
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.reader import read_or_raise
from showcase.yamlio.source import Source

_TOP = "presets:"


class PresetsPage(Page):
    """A preset that shares nothing through anchors is changed without parsing the whole file."""

    SECTION = "presets"

    _known_blocks: dict[str, Block] | None = None

    @classmethod
    def read(cls, source: Source) -> Self:
        return cls(source, {name: each.preset for name, each in presets_in(source).items()})

    def text_of(self, name: str) -> str:
        if block := self._blocks.get(name):
            return block.cut_from(self.text)
        return preset_text.cut_text(self.source, name)

    def portable_text(self, name: str) -> str:
        return preset_text.detached(self.text_of(name), self.source, name)

    def heading_of(self, name: str) -> list[str]:
        block = self._blocks.get(name)
        return self._layout.comments_above(block.start) if block else []

    def with_text(self, name: str, text: str, value: Preset, after: str = "") -> Self:
        change = partial(preset_text.with_preset, name=name, preset=value, text=text, after=after)
        page = stands_alone(text) and self._with_block_changed(name, value, change)
        if page:
            return page
        page = self.read(change(self.source))  # for the order of the names
        return type(self)(page.source, {**page.values, **self.values, name: value})

    def with_heading(self, name: str, comments: list[str]) -> Self:
        source = preset_text.with_comments(self.source, name, comments)
        return self if source is self.source else type(self)(source, self.values)

    def without(self, names: Collection[str]) -> Self:
        left = {name: value for name, value in self.values.items() if name not in names}
        if len(left) == len(self.values):
            return self
        return type(self)(without_presets(self.source, names), left)

    def remnant(self, names: Collection[str]) -> Self:
        """A presets file comes back without its other presets. A scene needs them."""
        with suppress(ConfigError):
            return self.without(read_or_raise(self.source, read_definitions).keys() - set(names))
        return self

    def renamed(self, old: str, new: str) -> Self:
        if old not in self.values:
            return self
        page = self.without([new])
        keys = mentions_of(old, page.source, read_section)
        values = {new if name == old else name: value for name, value in page.values.items()}
        return type(self)(with_name(page.source, keys, new)[0], values)

    @cached_property
    def _layout(self) -> Layout:
        return Layout(Document(self.source, None))

    @property
    def _blocks(self) -> dict[str, Block]:
        source = self.source  # spelling it may find them
        if self._known_blocks is None:
            self._known_blocks = blocks_in(source)
        return self._known_blocks

    def _take_text_of(self, spelt: Self) -> None:
        super()._take_text_of(spelt)
        self._known_blocks = spelt._known_blocks

    def _patched(self, values: Values) -> Self:
        page = self
        for name, value in values.items():
            change = partial(patch_presets, wanted={name: value})
            if not (changed := page._with_block_changed(name, value, change)):
                wanted = {**self.values, **values}
                return type(self)(patch_presets(page.source, wanted), wanted)
            page = changed
        return page

    def _with_block_changed(
        self, name: str, value: Preset, change: Callable[[Source], Source]
    ) -> Self | None:
        """The change is made in a file that has this preset alone, and is then copied back."""
        block, text = self._blocks.get(name), self.text
        if not (block and stands_alone(text[block.start : block.end])):
            return None
        newline, start, after = self._layout.newline, block.start - block.margin, text[block.end :]
        head, foot = _TOP + newline, newline if after else ""
        alone = change(replace(self.source, text=head + text[start : block.end] + foot))
        if not (alone.text.startswith(head) and (new := blocks_in(alone).get(name))):
            return None
        text = text[:start] + alone.text.removeprefix(head).removesuffix(foot) + after
        page = type(self)(replace(self.source, text=text), {**self.values, name: value})
        growth = len(text) - len(self.text)
        page._known_blocks = {
            other: each.moved(growth) if each.start > block.start else each
            for other, each in self._blocks.items()
        } | {name: new.moved(start - len(head))}
        return page
