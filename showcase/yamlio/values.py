"""Read one value as the type that its field declares."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel

from showcase.yamlio import scalars
from showcase.yamlio.model import Declaration, ReadWith, out_of_range, union_members
from showcase.yamlio.node_reader import Invalid, NodeReader, says_nothing
from showcase.yamlio.nodes import Mapping, Node, Scalar, Sequence, resolve
from showcase.yamlio.source import NOT_UTF8, has_stray_bytes, legible
from showcase.yamlio.syntax import colour_advice

__all__ = ["Invalid", "read_each", "read_field", "read_scalar", "read_value"]

T = TypeVar("T")
Item = TypeVar("Item")

_COLOUR_COMMENT = re.compile(
    r"[ \t]*(#(?:[0-9a-f]{8}\b|[0-9a-f]{6}\b|[0-9a-f]{3,4}(?=[ \t]*(?:[#\r\n]|\Z))))", re.IGNORECASE
)


def read_field(reader: NodeReader, node: Node, declared: Declaration) -> Any:
    target, annotation = resolve(node), declared.annotation
    if isinstance(target, Scalar) and says_nothing(target):
        # A blank is a heading with nothing under it, or else a value that was forgotten.
        if declared.optional and (_is_model(annotation) or not target.empty):
            return None
        if annotation is str and declared.default == "" and target.text in ("~", "null"):
            return ""
        if annotation is str and declared.default != "" and target.empty:
            read_scalar(reader, node, str)
            reader.fail(node, "the value is missing")
    if declared.name == "description" and isinstance(target, Scalar) and not target.faulty:
        return legible(target.text)  # it is only shown, so a stray byte in it does no harm
    value = read_value(reader, node, annotation, declared.unit)
    if annotation not in (float, int):
        _check_range(reader, node, value, declared)
    return value


def read_value(reader: NodeReader, node: Node, annotation: Any, unit: str = "") -> Any:
    reader.skip_faulty(node)
    if annotation is float:
        return read_scalar(
            reader, node, lambda text: scalars.parse_number(text, unit), is_number=True
        )
    if annotation is int:
        return read_scalar(reader, node, lambda text: scalars.parse_whole(text, unit))
    if annotation is bool:
        return read_scalar(reader, node, scalars.parse_switch)
    if annotation is str:
        return read_scalar(reader, node, str)
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        marker = next((item for item in arguments if isinstance(item, ReadWith)), None)
        return marker.read(node, reader) if marker else read_value(reader, node, arguments[0], unit)
    if origin is Literal:
        choices = {str(choice): choice for choice in arguments}
        return choices[read_scalar(reader, node, lambda text: scalars.parse_choice(text, choices))]
    if origin in (tuple, list) and arguments:
        return origin(_read_items(reader, node, annotation, unit))
    if origin is dict:
        entries = reader.entries(node)
        values = read_each(entries, lambda e: read_value(reader, e.value, arguments[1], unit))
        return dict(zip((entry.key.text for entry in entries), values, strict=True))
    if len(members := union_members(annotation)) > 1:
        is_list = isinstance(resolve(node), Sequence)
        fitting = (m for m in members if (get_origin(m) in (tuple, list)) == is_list)
        return read_value(reader, node, next(fitting, members[0]), unit)
    if _is_model(annotation):
        return reader.model(annotation, node)
    return _plain(reader, node)


def read_scalar(
    reader: NodeReader, node: Node, parse: Callable[[str], T], *, is_number: bool = False
) -> T:
    reader.skip_faulty(node)
    scalar = resolve(node)
    if not isinstance(scalar, Scalar):
        found = "a list" if isinstance(scalar, Sequence) else "'name: value' pairs"
        reader.fail(node, f"expected a single value, not {found}")
    if scalar.empty:
        if colour := _COLOUR_COMMENT.match(reader.document.source.text, scalar.end):
            reader.fail(node, colour_advice(colour[1]))
        if parse is not str:
            reader.fail(node, "the value is missing")
    if has_stray_bytes(scalar.text) and not (is_number and scalars.has_degree_byte(scalar.text)):
        reader.fail(node, NOT_UTF8)
    try:
        return parse(scalar.text)
    except ValueError as error:
        reader.fail(node, str(error))


def read_each(items: Iterable[Item], read: Callable[[Item], T]) -> list[T]:
    """Reads every item before it gives up, so that all their problems are noted."""
    values, count = [], 0
    for item in items:
        count += 1
        with suppress(Invalid):
            values.append(read(item))
    if len(values) < count:
        raise Invalid
    return values


def _read_items(reader: NodeReader, node: Node, annotation: Any, unit: str) -> list[Any]:
    target, types = resolve(node), get_args(annotation)
    any_length = get_origin(annotation) is list or types[-1] is ...
    if any_length and says_nothing(node):
        read_scalar(reader, node, str)  # it may be a colour that became a comment
        return []
    if not isinstance(target, Sequence):
        example = "with '- ' before each item" if any_length else "such as [1, 0]"
        reader.fail(node, f"expected a list, {example}")
    if any_length:
        types = types[:1] * len(target.items)
    elif len(target.items) != len(types):
        advice = "; in brackets a comma separates items, so write 0.5 and not 0,5"
        advice *= target.flow and len(target.items) > len(types)
        reader.fail(node, f"expected {len(types)} items, not {len(target.items)}{advice}")
    pairs = zip(target.items, types, strict=True)
    return read_each(pairs, lambda pair: read_value(reader, *pair, unit))


def _is_model(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)


def _check_range(reader: NodeReader, node: Node, value: Any, declared: Declaration) -> None:
    """For "a number or a pair". A model checks that only once its other fields are right."""
    low, high = declared.low, declared.high
    for part in value if isinstance(value, tuple) else (value,):
        if isinstance(part, float) and low is not None and part < low:
            reader.fail(node, out_of_range(part, "at least", low, declared.unit))
        if isinstance(part, float) and high is not None and part > high:
            reader.fail(node, out_of_range(part, "at most", high, declared.unit))


def _plain(reader: NodeReader, node: Node) -> Any:
    """For a type that only a plug-in uses: pydantic converts the text."""
    node = resolve(node)
    if isinstance(node, Mapping):
        return {entry.key.text: _plain(reader, entry.value) for entry in node.entries}
    if isinstance(node, Sequence):
        return [_plain(reader, item) for item in node.items]
    return read_scalar(reader, node, str)
