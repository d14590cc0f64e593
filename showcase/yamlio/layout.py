"""Where the parts of a document begin and end in its text."""

import re
from collections.abc import Iterator
from itertools import takewhile

from showcase.yamlio.nodes import Document, Entry, Mapping, Node, Scalar, Sequence

Span = tuple[int, int]

_LINE_END = re.compile(r"\r\n?|\n")
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_GAP = re.compile(r"(?:\s|#[^\r\n]*|[&!][^\s,\[\]{}]*)*")  # space, comments, anchors and tags
_COLON = re.compile(r"\s*:")
_COMMENT = re.compile(r"#[^\r\n]*")
_COMMENT_LINE = re.compile(r"\s*[\r\n]( *)#[^\r\n]*")


def descendants(node: Node) -> Iterator[Node]:
    """The node and all that is written inside it. Aliases are not followed."""
    yield node
    if isinstance(node, Mapping):
        for entry in node.written:
            yield from descendants(entry.value)
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from descendants(item)


class Layout:
    def __init__(self, document: Document) -> None:
        self.text = document.source.text
        found = _LINE_END.search(self.text)
        self.newline = found[0] if found else "\n"
        self.step = _indent_step(document.root)

    def start(self, node: Node) -> int:
        """Past the node's anchor."""
        gap = _GAP.match(self.text, node.start, node.end)
        return gap.end() if gap else node.start

    def end(self, node: Node) -> int:
        """Before the line ends that a `|` or `>` text takes in."""
        end = node.end
        while end > node.start and self.text[end - 1] in " \t\r\n":
            end -= 1
        return end

    def span(self, entry: Entry) -> Span:
        return entry.key.start, self.end(entry.value)

    def item_spans(self, sequence: Sequence) -> list[Span]:
        """In a block, each begins at its dash."""
        spans, position = [], sequence.start
        for item in sequence.items:
            gap = None if sequence.flow else _GAP.match(self.text, position)
            spans.append((gap.end() if gap else item.start, self.end(item)))
            position = item.end
        return spans

    def after_colon(self, key: Scalar) -> int | None:
        colon = _COLON.match(self.text, key.end)
        return colon.end() if colon else None

    def column(self, position: int) -> int:
        """Counted from 0."""
        start = position
        while start and self.text[start - 1] not in "\r\n":
            start -= 1
        return position - start

    def starts_line(self, position: int) -> bool:
        return not self.text[position - self.column(position) : position].strip()

    def line_end(self, position: int) -> int:
        rest = _REST_OF_LINE.match(self.text, position)
        return rest.end() if rest else position

    def line_end_above(self, position: int) -> int:
        start = position - self.column(position)
        return max(start - (2 if self.text.endswith("\r\n", 0, start) else 1), 0)

    def block_end(self, span: Span) -> int:
        """The end of its last line, or of the comments that are indented under it."""
        end, column = self.line_end(span[1]), self.column(span[0])
        while (comment := _COMMENT_LINE.match(self.text, end)) and len(comment[1]) > column:
            end = comment.end()
        return end

    def margin(self, position: int) -> int:
        """The indentation of its line."""
        line = self.text[position - self.column(position) : position]
        return len(line) - len(line.lstrip(" "))

    def comments(self, start: int, end: int, node: Node | None = None) -> list[str]:
        """Those in that text. It may hold scalars only if they are part of `node`."""
        found, position = [], start
        scalars = [each for each in _scalars(node) if each.start < end] if node else []
        for scalar in scalars:
            first = self.start(scalar)
            if scalar.style in ("|", ">"):  # a comment may follow the sign
                first = self.line_end(first)
            found += _COMMENT.findall(self.text, position, min(first, end))
            position = max(position, scalar.end)
        return [each.rstrip() for each in found + _COMMENT.findall(self.text, position, end)]

    def comments_above(self, position: int) -> list[str]:
        """The lines of comment that stand right above that line."""
        above = _LINE_END.split(self.text[: self.line_end_above(position)])
        heading = takewhile(lambda line: line.startswith("#"), map(str.strip, reversed(above)))
        return list(heading)[::-1]

    def heading_start(self, position: int) -> int:
        """Where the comments begin that stand right above it, in its own column."""
        column = self.column(position)
        while (end := self.line_end_above(position)) and self.starts_line(position):
            start = end - self.column(end)
            if not self.text.startswith(" " * column + "#", start, end):
                break
            position = start + column
        return position

    def lines(self, start: int, end: int) -> str:
        """That text with plain line ends."""
        return _LINE_END.sub("\n", self.text[start:end])


def _scalars(node: Node) -> list[Scalar]:
    """The keys and values that are written inside it, in their order."""
    nodes = list(descendants(node))
    nodes += [entry.key for each in nodes if isinstance(each, Mapping) for entry in each.written]
    return sorted((each for each in nodes if isinstance(each, Scalar)), key=lambda each: each.start)


def _indent_step(root: Node | None) -> int:
    for entry in root.written if isinstance(root, Mapping) else ():
        if isinstance(entry.value, Mapping) and not entry.value.flow:
            return max(entry.value.written[0].key.column - entry.key.column, 1)
    return 2
