"""Go through a document's nodes, and note each problem where it is found."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NoReturn, TypeVar

from pydantic import BaseModel

from showcase.yamlio.nodes import Document, Entry, Mapping, Node, Scalar, Sequence, resolve
from showcase.yamlio.problems import MOST_PROBLEMS, TOO_MANY, ConfigError, Problem, quote, suggest
from showcase.yamlio.scalars import fold
from showcase.yamlio.syntax import tight_colon_advice

M = TypeVar("M", bound=BaseModel)
Fields = dict[str, Entry]

_NOTHING = {"~", "null", "none"}


class Invalid(Exception):
    """A value could not be read. The reader has the reason already."""


def says_nothing(node: Node) -> bool:
    """It is left blank, or is a word such as `null`."""
    scalar = resolve(node)
    if not isinstance(scalar, Scalar) or scalar.style:
        return False
    return scalar.empty or (len(scalar.text) < 5 and scalar.text.lower() in _NOTHING)


class NodeReader(ABC):
    """Its methods note a problem where they find it, then raise `Invalid`."""

    def __init__(self, document: Document, problems: list[Problem]) -> None:
        self.document = document
        self.problems = problems
        self.path = document.source.path
        self.field = ""  # the name of the field being read, for messages
        self.mentions: list[tuple[str, Scalar]] = []  # names to look up later, by their sort
        self._errors = 0

    def note(self, node: Node, message: str, *, warning: bool = False) -> None:
        self.problems.append(Problem(self.path, node.line, node.column, message, warning))
        self._errors += not warning
        if self._errors >= MOST_PROBLEMS:
            stop = Problem(self.path, node.line, node.column, TOO_MANY)
            raise ConfigError([*self.problems, stop])

    def fail(self, node: Node, message: str) -> NoReturn:
        self.note(node, f"{self.field}: {message}" if self.field else message)
        raise Invalid

    def skip_faulty(self, node: Node) -> None:
        """Whatever else could be said of a value that the parser refused would mislead."""
        if resolve(node).faulty:
            self._errors += 1
            raise Invalid

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Raises `Invalid` at the end of a block in which any error was noted."""
        before = self._errors
        yield
        if self._errors > before:
            raise Invalid

    def entries(self, node: Node) -> list[Entry]:
        self.skip_faulty(node)
        node = resolve(node)
        if isinstance(node, Mapping):
            return node.entries
        if says_nothing(node) or (isinstance(node, Sequence) and not node.items):
            return []
        advice = tight_colon_advice(node.text) if isinstance(node, Scalar) else None
        found = quote(node.text) if isinstance(node, Scalar) else "a list"
        self.fail(node, advice or f"expected 'name: value' pairs here, not {found}")

    def fields(self, entries: list[Entry], known: Collection[str]) -> Fields:
        """The entries by their proper names. Unknown ones are noted and left out."""
        fields: Fields = {}
        for entry in entries:
            name = entry.key.text
            if name not in known:
                name = next((each for each in known if fold(each) == fold(name)), "")
            if not name:
                self.note(entry.key, _unknown_field(entry, known))
            elif name not in fields:
                fields[name] = entry
            elif not entry.merged:
                first = fields[name].key.line
                self.note(entry.key, f"{quote(name)} is given twice, first on line {first}")
        return fields

    @abstractmethod
    def model(self, model: type[M], node: Node) -> M:
        """A value may be a model, whose fields are values again."""


def _unknown_field(entry: Entry, known: Collection[str]) -> str:
    text = entry.key.text
    if says_nothing(entry.value) and (advice := tight_colon_advice(text)):
        return advice
    return f"unknown field {quote(text)}; {suggest(text, known)}"
