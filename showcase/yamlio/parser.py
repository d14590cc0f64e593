"""Build a document from the parser's events, within limits that a hostile file cannot pass."""

import re
from dataclasses import replace
from typing import Any, NoReturn

import yaml

from showcase.yamlio.nodes import (
    Alias,
    Document,
    Entry,
    Mapping,
    Node,
    Scalar,
    Sequence,
    merged_by,
    resolve,
)
from showcase.yamlio.problems import MOST_PROBLEMS, TOO_MANY, ConfigError, Problem, quote, suggest
from showcase.yamlio.source import NOT_UTF8, Source, has_stray_bytes
from showcase.yamlio.syntax import explain, line_of, odd_indent, split_by_comma

MAX_DEPTH = 32
MAX_NODES = 100_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq", "null")
}
_TOO_DEEP = f"the nesting is deeper than the limit of {MAX_DEPTH}"
# The parser refuses tabs on blank and comment lines, and breaks lines where no editor does.
_HARMLESS = re.compile(r"(?<![^\r\n]) *\t[ \t]*+(?=[#\r\n]|\Z)|[\x85\u2028\u2029]")
# The parser takes only UTF-8, so it gets private characters in the place of other bytes. Text in
# Shift-JIS also has bytes that pass for a control character, or for a backslash.
_FOREIGN = re.compile(r"[\udc80-\udcff\x80-\x9f]|(?<=[^\0-\x7f])\\")
_MASKS = {
    code: 0x10FE00 + index
    for index, code in enumerate([*range(0xDC80, 0xDD00), *range(0x80, 0xA0), ord("\\")])
}
_UNMASKS = {mask: code for code, mask in _MASKS.items()}


def parse(source: Source) -> tuple[Document, list[Problem]]:
    """The document, and the problems that do not stop it being read. Raises `ConfigError`."""
    if problem := odd_indent(source):
        raise ConfigError([problem])
    composer = _Composer(source)
    try:
        return Document(source, composer.root()), composer.problems
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        problem = explain(error, source)
        if has_stray_bytes(line_of(source, problem)):
            problem = replace(problem, message=f"{problem.message}; or else {NOT_UTF8}")
        if "maximum nesting" in str(error):  # libyaml looked ahead, and met its own limit
            problem = replace(problem, message=_TOO_DEEP)
        raise ConfigError([*composer.problems, problem]) from None


class _Composer:
    def __init__(self, source: Source) -> None:
        self.problems: list[Problem] = []
        self._source = source
        text, self._is_masked = source.text, has_stray_bytes(source.text)
        if self._is_masked:
            text = _FOREIGN.sub(lambda m: m[0].translate(_MASKS), text)
        self._events = yaml.parse(_HARMLESS.sub(lambda m: " " * len(m[0]), text), _LOADER)
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # node, its size, its height
        self._count = 0
        self._deepest = 0

    def root(self) -> Node | None:
        root = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 1)
                if isinstance(node, Scalar) and node.empty:
                    continue
                if root is not None:
                    self._refuse(node, "a second document starts here; remove the '---' above")
                root = node
        return root

    def _node(self, event: Any, depth: int, merged_at: int = 0) -> Node:
        """What is merged lands at the depth `merged_at`, so a chain of merges is not nesting."""
        mark = event.start_mark
        place = (mark.index, event.end_mark.index, mark.line + 1, mark.column + 1)
        if type(event) is yaml.AliasEvent:
            return self._alias(Node(*place, None), str(event.anchor), merged_at or depth)

        count_before, deepest_before, self._deepest = self._count, self._deepest, 0
        node: Node
        if type(event) is yaml.ScalarEvent:
            text = event.value.translate(_UNMASKS) if self._is_masked else event.value
            node = Scalar(*place, event.anchor, text, event.style or "")
            self._grow(node, 1, depth - 1)
        else:
            is_list = type(event) is yaml.SequenceStartEvent
            node = (Sequence if is_list else Mapping)(*place, event.anchor, bool(event.flow_style))
            self._grow(node, 1, depth)
            self._fill(node, depth, merged_at)
        if event.tag not in _PLAIN_TAGS:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            self._note(node, f"the tag {quote(tag)} is not allowed; write a plain value")
            node.faulty = True
        if event.anchor:
            size, height = self._count - count_before, self._deepest - depth
            self._anchors[event.anchor] = (node, size, height)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, place: Node, name: str, depth: int) -> Alias:
        if name not in self._anchors:
            advice = suggest(name, self._anchors) if self._anchors else "quote text that has a *"
            self._refuse(place, f"no anchor {quote(name)} is complete above this alias; {advice}")
        target, size, height = self._anchors[name]
        self._grow(place, size, depth + height)
        return Alias(place.start, place.end, place.line, place.column, None, target)

    def _fill(self, node: Sequence | Mapping, depth: int, merged_at: int) -> None:
        children: list[Node] = []
        is_mapping = isinstance(node, Mapping)
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            if is_mapping:
                merged_at = depth if len(children) % 2 and _is_merge(children[-1]) else 0
            children.append(self._node(event, depth + 1, merged_at))
        # A block's end event lies past the comments that follow it.
        node.end = event.end_mark.index if node.flow else children[-1].end  # type: ignore[union-attr]
        if isinstance(node, Sequence):
            node.items = children
        else:
            self._pair(node, children)

    def _pair(self, node: Mapping, children: list[Node]) -> None:
        seen: dict[str, Scalar] = {}
        merged: list[Entry] = []
        for written_key, value in zip(children[::2], children[1::2], strict=True):
            key = resolve(written_key)
            if not isinstance(key, Scalar):
                self._refuse(written_key, "a key must be a word, not a list or a mapping")
            if has_stray_bytes(key.text):
                self._refuse(key, NOT_UTF8)
            if node.flow and (advice := split_by_comma(node, key, value, self._source)):
                node.written[-1].value.faulty = True
                self._note(node.written[-1].value, advice)
                continue
            node.written.append(Entry(key, value))
            if key.text in seen:
                message = f"{quote(key.text)} is given twice, first on line {seen[key.text].line}"
                self._note(key, message + "; write '<<: [*one, *other]'" * _is_merge(key))
            elif _is_merge(key):
                merged += self._merged_entries(value)
            else:
                node.entries.append(Entry(key, value))
            seen.setdefault(key.text, key)
        for entry in merged:
            if entry.key.text not in seen:
                seen[entry.key.text] = entry.key
                node.entries.append(entry._replace(merged=True))

    def _merged_entries(self, value: Node) -> list[Entry]:
        target = resolve(value)
        for item in target.items if isinstance(target, Sequence) else [value]:
            if not isinstance(resolve(item), Mapping):
                self._note(item, "'<<' merges a mapping, as in '<<: *name'")
        return merged_by(value)

    def _grow(self, node: Node, size: int, depth: int) -> None:
        self._count += size
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            self._refuse(node, _TOO_DEEP)
        if self._count > MAX_NODES:
            self._refuse(node, f"over the limit of {MAX_NODES:,} nodes, with aliases expanded")

    def _note(self, node: Node, message: str) -> None:
        self.problems.append(Problem(self._source.path, node.line, node.column, message))
        if len(self.problems) == MOST_PROBLEMS:
            self._refuse(node, TOO_MANY)

    def _refuse(self, node: Node, message: str) -> NoReturn:
        self._note(node, message)
        raise ConfigError(self.problems)


def _is_merge(key: Node) -> bool:
    return isinstance(key, Scalar) and key.text == "<<" and not key.style
