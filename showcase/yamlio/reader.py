"""Read a document into models, led by their declarations, and collect every problem."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from showcase.yamlio.causes import in_words
from showcase.yamlio.model import declarations, describe
from showcase.yamlio.node_reader import Fields, Invalid, NodeReader
from showcase.yamlio.nodes import Mapping, Node, Sequence, resolve
from showcase.yamlio.parser import parse
from showcase.yamlio.problems import (
    ConfigError,
    Problem,
    errors_in,
)
from showcase.yamlio.scalars import fold
from showcase.yamlio.source import Source
from showcase.yamlio.top_level import FORMAT_VERSION, check_version, without_templates
from showcase.yamlio.values import read_field

__all__ = ["FORMAT_VERSION", "Fields", "Reader", "read", "read_or_raise"]

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")


def read(source: Source, read_root: Callable[[Reader], T]) -> tuple[T | None, list[Problem]]:
    """As much as could be read, and all that is wrong with it, in the order of the file."""
    try:
        document, problems = parse(source)
        reader = Reader(document, problems)
        value = None
        with suppress(Invalid):
            value = read_root(reader)
    except ConfigError as error:
        value, problems = None, list(error.problems)
    return value, sorted(dict.fromkeys(problems), key=lambda each: (each.line, each.column))


def read_or_raise(source: Source, read_root: Callable[[Reader], T]) -> T:
    value, problems = read(source, read_root)
    if errors := errors_in(problems):
        raise ConfigError(errors)
    assert value is not None
    return value


class Reader(NodeReader):
    """Reads models, and the top level of a file."""

    def root_fields(self, known: Collection[str], *, skip_others: bool = False) -> Fields:
        """The file's top level. It may also hold `version`, and blocks that carry anchors."""
        if self.document.root is None:
            return {}
        entries = self.entries(self.document.root)
        for entry in entries:
            if fold(entry.key.text) == "version":
                check_version(self, entry.value)
        known = [*known, "version"]
        if skip_others:
            entries = [entry for entry in entries if fold(entry.key.text) in map(fold, known)]
        fields = self.fields(without_templates(self, entries, known), known)
        fields.pop("version", None)
        return fields

    def root_model(self, model: type[M]) -> M:
        place = self.document.root or Node(0, 0, 1, 1, None)
        return self.build(model, self.root_fields(declarations(model)), place)

    def model(self, model: type[M], node: Node) -> M:
        if own_reader := getattr(model, "__read_yaml__", None):
            return own_reader(node, self)  # type: ignore[no-any-return]
        with self.all_or_nothing():
            return self.build(model, self.fields(self.entries(node), declarations(model)), node)

    def build(self, model: type[M], fields: Fields, place: Node, **ready: Any) -> M:
        """Make `model` from those of `fields` that it declares, and from the `ready` values."""
        values, unread, outer = dict(ready), set(), self.field
        for name, declared in declarations(model).items():
            if name in fields and name not in ready:
                self.field = name
                try:
                    values[name] = read_field(self, fields[name].value, declared)
                except Invalid:
                    unread.add(name)
        self.field = outer
        try:
            built = model.model_validate(values, by_name=True)
        except ValidationError as error:
            for detail in error.errors():
                # A rule between fields says nothing true while one of them is unread.
                if not unread or (detail["loc"] and detail["loc"][0] not in unread):
                    self._note_detail(detail, model, fields, place)
            raise Invalid from None
        except Exception as error:  # a plug-in's own validator
            self.fail(place, f"{model.__name__} refused it: {in_words(error)}")
        if unread:
            raise Invalid
        return built

    def _note_detail(
        self, detail: ErrorDetails, model: type[BaseModel], fields: Fields, place: Node
    ) -> None:
        path, message = describe(detail, model)
        name = str(path[0]) if path else ""
        node = _descend(fields[name].value, path[1:]) if name in fields else place
        self.note(node, f"{name}: {message}" if name else message)


def _descend(node: Node, path: tuple[str | int, ...]) -> Node:
    for step in path:
        target = resolve(node)
        if isinstance(target, Sequence) and isinstance(step, int) and step < len(target.items):
            node = target.items[step]
        elif isinstance(target, Mapping):
            matches = (e.value for e in target.entries if fold(e.key.text) == fold(str(step)))
            node = next(matches, node)
    return node
