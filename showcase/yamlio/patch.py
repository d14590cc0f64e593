"""Replace, add and remove parts of a document, in the style of what stands around them."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import Any

from showcase.yamlio.layout import Span
from showcase.yamlio.nodes import Alias, Entry, Mapping, Node, Scalar, Sequence
from showcase.yamlio.spelling import (
    indent,
    spell_flow,
    spell_item,
    spell_like,
    spell_node,
    spell_text,
    spell_value,
)
from showcase.yamlio.splices import Splices

_SEPARATOR = re.compile(r",\s*")


class Patch(Splices):
    """Values are plain data: numbers, text, switches, `None`, lists and dicts."""

    def replace(self, parent: Mapping, entry: Entry, value: Any, unit: str = "") -> None:
        key, node, layout = entry.key, entry.value, self.layout
        if isinstance(node, Scalar) and not node.empty and not isinstance(value, list | dict):
            self.replace_item(parent, node, value, unit)
            return
        if parent.flow:
            text = " " + spell_flow(value)
        else:
            is_blank = isinstance(node, Scalar) and node.empty
            text = indent(spell_value(value, layout.step, block=is_blank), key.column - 1)
        start, end = layout.after_colon(key), layout.end(node)
        if start is None:
            start, text = key.end, ":" + text
        self._rewrite(parent, node, (start, max(start, end)), text)

    def replace_item(self, parent: Mapping | Sequence, node: Node, value: Any, unit: str) -> None:
        start, end = self.layout.start(node), self.layout.end(node)
        if isinstance(node, Scalar) and not node.empty:
            text = spell_like(value, node, unit, flow=parent.flow)
        else:
            text = f" {spell_flow(value)}" if start == end else spell_flow(value)
        self._rewrite(parent, node, (start, end), text)

    def add(self, mapping: Mapping, name: str, value: Any) -> None:
        last = mapping.written[-1] if mapping.written else None
        if mapping.flow or last is None:
            self.add_text(mapping, name, " " + spell_flow(value))
        else:
            models = (e.value for e in mapping.written if isinstance(e.value, Mapping))
            block = any(not model.flow for model in models)
            self.add_text(mapping, name, spell_value(value, self.layout.step, block=block))

    def add_text(self, mapping: Mapping, name: str, text: str, after: Entry | None = None) -> None:
        """`text` follows the colon. The entry goes at the end, or else `after` that one."""
        if not mapping.written:
            comma = ", " if any(each.node is mapping for each in self._splices) else ""
            place = self.layout.start(mapping) + 1
            self.splice(mapping, place, place, f"{comma}{spell_flow(name)}:{text}")
            return
        after = after or mapping.written[-1]
        style = after.key.style if all(e.key.style for e in mapping.written) else ""
        text = f"{spell_text(name, flow=True, style=style)}:{text}"
        spans = [self.layout.span(entry) for entry in mapping.written]
        self._insert(mapping, spans, mapping.written.index(after) + 1, text)

    def insert(self, sequence: Sequence, index: int, value: Any) -> None:
        neighbour = sequence.items[max(index - 1, 0)]
        block = isinstance(neighbour, Mapping) and not neighbour.flow
        step = self.layout.step
        text = spell_flow(value) if sequence.flow else spell_item(value, step, block=block)
        self._insert(sequence, self.layout.item_spans(sequence), index, text)

    def remove(self, parent: Mapping | Sequence, indexes: Collection[int]) -> None:
        """In braces or after a dash, one has to stay. The comments between them always do."""
        layout = self.layout
        if isinstance(parent, Mapping):
            spans = [layout.span(entry) for entry in parent.written]
        else:
            spans = layout.item_spans(parent)
        last_kept = max((i for i in range(len(spans)) if i not in indexes), default=-1)
        leading = not layout.starts_line(spans[0][0])  # as in `- kind: noise`
        for index, (start, end) in enumerate(spans):
            if index not in indexes:
                leading = False
            elif parent.flow and index > last_kept:
                before = spans[index - 1][1]
                notes = self._lines_of(layout.comments(before, start), start)
                self.splice(parent, before, end, notes and f"  {notes}")
            elif parent.flow or leading:
                after = spans[index + 1][0]
                comments = layout.comments(end if parent.flow else layout.line_end(end), after)
                gap = " " if comments and not layout.text[start - 1].isspace() else ""
                self.splice(parent, start, after, gap + self._lines_of(comments, after))
            else:
                self.splice(parent, layout.line_end_above(start), layout.line_end(end), "")

    def reorder(self, sequence: Sequence, order: list[int]) -> None:
        """The item at `order[0]` comes first, and so on. In a block, its comments go with it."""
        layout, spans = self.layout, self.layout.item_spans(sequence)
        if not sequence.flow:
            spans = [(layout.heading_start(span[0]), layout.block_end(span)) for span in spans]
        for place, index in enumerate(order):
            if place != index:
                self.splice(sequence, *spans[place], layout.lines(*spans[index]))

    def open_alias(self, alias: Alias) -> None:
        """Make it a mapping that merges the same one, so that it can take overrides."""
        self.splice(alias, alias.start, alias.start, "{<<: ")
        self.splice(alias, alias.end, alias.end, "}")

    def write_out_merge(self, mapping: Mapping, merge: Entry) -> None:
        merged = (entry for entry in mapping.entries if entry.merged)
        pairs = [f"{spell_node(entry.key)}: {spell_node(entry.value)}" for entry in merged]
        if pairs:
            text = (", " if mapping.flow else "\n").join(pairs)
            self.splice(mapping, *self.layout.span(merge), indent(text, merge.key.column - 1))
        else:
            self.remove(mapping, [mapping.written.index(merge)])

    def nest(self, mapping: Mapping, indexes: list[int], name: str) -> None:
        """Move those entries, with their comments, into the one item of a new list."""
        layout = self.layout
        spans = [layout.span(entry) for entry in mapping.written]
        self.unshare(mapping)
        if mapping.flow:
            pairs = ", ".join(layout.lines(*spans[index]) for index in indexes)
            self.splice(mapping, *spans[indexes[0]], f"{name}: [{{{pairs}}}]")
            self.remove(mapping, indexes[1:])
            return
        ends = [layout.line_end_above(spans[0][0]), *(layout.line_end(end) for _, end in spans)]
        first = spans[indexes[0]][0]
        margin, step = " " * layout.column(first), layout.step
        above = indent(layout.lines(ends[indexes[0]], layout.line_end_above(first)), step)
        body = layout.lines(first, ends[indexes[0] + 1])
        body += "".join(layout.lines(ends[index], ends[index + 1]) for index in indexes[1:])
        text = f"\n{margin}{name}:{above}\n{margin}{' ' * step}- {indent(body, step + 2)}"
        for index in indexes:
            self.splice(mapping, ends[index], ends[index + 1], text if index == indexes[-1] else "")

    def _rewrite(self, parent: Mapping | Sequence, node: Node, span: Span, text: str) -> None:
        """The comments in the old text follow the first line of the new."""
        layout, (start, end) = self.layout, span
        if comments := layout.comments(start, end, node):
            first, newline, others = text.partition("\n")
            rest = layout.text[end : layout.line_end(end)]
            if rest.strip() and not newline:  # it gets a line of its own
                comments.append("")
                end += len(rest) - len(rest.lstrip())
            margin = " " * (layout.margin(start) + (layout.step if parent.flow else 0))
            text = f"{first}  " + f"\n{margin}".join(comments) + newline + others
        self.splice(node, start, end, text)

    def _lines_of(self, comments: list[str], position: int) -> str:
        """What follows them lines up with `position`."""
        return "".join(f"{each}\n{' ' * self.layout.column(position)}" for each in comments)

    def _insert(self, parent: Mapping | Sequence, spans: list[Span], index: int, text: str) -> None:
        layout = self.layout
        neighbour = spans[max(index - 1, 0)]
        column = layout.column(neighbour[0])
        if parent.flow:
            gap = layout.lines(spans[-2][1], spans[-1][0]) if len(spans) > 1 else ""
            gap, place = gap if _SEPARATOR.fullmatch(gap) else ", ", neighbour[1]
        else:
            gaps = [layout.lines(above[1], below[0]) for above, below in pairwise(spans)]
            spaced = bool(gaps) and all("\n\n" in gap for gap in gaps)
            gap = ("\n\n" if spaced else "\n") + " " * column
            text, place = indent(text, column), layout.block_end(neighbour)
        if index:
            self.splice(parent, place, place, gap + text)
        else:
            self.splice(parent, neighbour[0], neighbour[0], text + gap)
