"""One version of a file: its text, and the presets or the stages that the text gives."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic_core import PydanticSerializationError

from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.sections import beside_section
from showcase.tuning.patching.stages_file import patch_stages, stages_in
from showcase.yamlio.parser import parse
from showcase.yamlio.problems import short_path
from showcase.yamlio.source import Source

STAGES = "the stages"  # the one name on a page of stages

Values = Mapping[str, Any]


class Page(ABC):
    """It never changes. Whatever needs its text raises `SaveError` if that cannot be spelt.

    New values are patched into the text only when that is asked for, so a drag costs nothing.
    """

    SECTION: ClassVar[str]

    def __init__(self, source: Source, values: Values) -> None:
        self.values = values
        self.path, self.size = source.path, len(source.text)
        self._source = source
        self._unspelt: tuple[Self, Values] | None = None  # a spelt page, and what differs from it

    @classmethod
    @abstractmethod
    def read(cls, source: Source) -> Self:
        """Raises `ConfigError`."""

    @classmethod
    def blank(cls, path: Path) -> Self:
        return cls(Source(path, ""), {})

    @property
    def source(self) -> Source:
        if self._unspelt:
            base, values = self._unspelt
            try:
                self._take_text_of(base._patched(values))
            except PydanticSerializationError:
                cause = "a plug-in has a field that YAML cannot hold"
                raise SaveError(f"Cannot save {short_path(self.path)}: {cause}") from None
        return self._source

    @property
    def text(self) -> str:
        return self.source.text

    @cached_property
    def rest(self) -> object:
        """What the file's other keys say."""
        return beside_section(parse(self.source)[0], self.SECTION)

    def rewritten(self, text: str) -> Self:
        """Raises `ConfigError`."""
        return self.read(replace(self.source, text=text))

    def with_values(self, values: Values) -> Self:
        """Their text changes as little as it can."""
        if all(self.values.get(name) == value for name, value in values.items()):
            return self
        base, unspelt = self._unspelt or (self, {})
        differing = {n: v for n, v in {**unspelt, **values}.items() if base.values.get(n) != v}
        if not differing:
            return base
        page = type(self)(base._source, {**base.values, **differing})
        page._unspelt = base, differing
        return page

    @abstractmethod
    def text_of(self, name: str) -> str:
        """Its part of the text."""

    @abstractmethod
    def portable_text(self, name: str) -> str:
        """The same, in a form that means the same in any file."""

    @abstractmethod
    def heading_of(self, name: str) -> list[str]:
        """The comments right above its part."""

    @abstractmethod
    def with_text(self, name: str, text: str, value: Any, after: str = "") -> Self:
        """With the value patched into that text. If the name is new, it stands `after` that one."""

    @abstractmethod
    def with_heading(self, name: str, comments: list[str]) -> Self:
        """Those that the file lacks go above its part."""

    @abstractmethod
    def without(self, names: Collection[str]) -> Self: ...

    @abstractmethod
    def remnant(self, names: Collection[str]) -> Self:
        """What comes back of a deleted file, for the sake of these."""

    @abstractmethod
    def _patched(self, values: Values) -> Self: ...

    def _take_text_of(self, spelt: Self) -> None:
        self._source, self._unspelt = spelt.source, None


class StagesPage(Page):
    """The stages' part is the whole of `showcase.yaml`."""

    SECTION = "stages"

    @classmethod
    def read(cls, source: Source) -> Self:
        return cls(source, {STAGES: stages_in(source)})

    def text_of(self, name: str) -> str:
        return self.text

    def portable_text(self, name: str) -> str:
        return self.text

    def heading_of(self, name: str) -> list[str]:
        return []

    def with_text(self, name: str, text: str, value: Any, after: str = "") -> Self:
        return self.with_values({name: value})  # the text would bring other settings along

    def with_heading(self, name: str, comments: list[str]) -> Self:
        return self

    def without(self, names: Collection[str]) -> Self:
        return self.blank(self.path) if STAGES in names else self

    def remnant(self, names: Collection[str]) -> Self:
        return self

    def _patched(self, values: Values) -> Self:
        return type(self)(patch_stages(self.source, values[STAGES]), values)
