"""Make a part of a document say what a model holds, and touch only what differs."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from showcase.yamlio.align import align, better_order
from showcase.yamlio.layout import descendants
from showcase.yamlio.model import Declaration, declarations
from showcase.yamlio.nodes import Alias, Entry, Mapping, Node, Scalar, Sequence, resolve
from showcase.yamlio.patch import Patch
from showcase.yamlio.reader import Reader
from showcase.yamlio.scalars import fold
from showcase.yamlio.spelling import Choice
from showcase.yamlio.values import Invalid, read_field


class Wanted(NamedTuple):
    value: Any  # a `Form` for a model, and `Forms` for a list of them
    declared: Declaration
    needed: bool  # leaving it out would mean something else


class Form(dict[str, Wanted]):
    """The fields of one mapping, as they should read."""


class Forms(list[Form]):
    pass


def form_of(model: BaseModel) -> Form:
    form = Form()
    for name, declared in declarations(type(model)).items():
        value = getattr(model, name)
        needed = declared.required or value != declared.default
        if isinstance(value, BaseModel):
            value = form_of(value)
        elif isinstance(value, tuple | list) and value and isinstance(value[0], BaseModel):
            value = Forms(map(_item_form, value))
        elif isinstance(value, str) and declared.choices and not declared.optional:
            value = Choice(to_jsonable_python(value))
        form[name] = Wanted(value, declared, needed)
    return form


def _item_form(model: BaseModel) -> Form:
    """With its first field if it needs none, since `{time: 0}` says more than `{}`."""
    form = form_of(model)
    if form and not any(wanted.needed for wanted in form.values()):
        first = next(iter(form))
        form[first] = form[first]._replace(needed=True)
    return form


def label(field: str, word: str) -> Wanted:
    """A field such as `kind: noise`, which says what the others belong to."""
    declared = Declaration(field, str, False, True, None, "", "", None, None, None, False)
    return Wanted(word, replace(declared, annotation=Literal[word]), True)


def plain(value: Any) -> Any:
    if isinstance(value, Form):
        return {name: plain(wanted.value) for name, wanted in value.items() if wanted.needed}
    if isinstance(value, Choice):
        return value
    return list(map(plain, value)) if isinstance(value, Forms) else to_jsonable_python(value)


def find(mapping: Mapping, name: str) -> Entry | None:
    return next((entry for entry in mapping.entries if fold(entry.key.text) == fold(name)), None)


class Writer(Patch):
    """One pass may only prepare the way. Apply it, parse the result, and write again."""

    def write(self, parent: Mapping, entry: Entry, value: Form | Forms) -> None:
        node = entry.value
        if entry.merged:
            self.add(parent, entry.key.text, plain(value))
        elif not self._write_into(node, value):
            self.replace(parent, entry, plain(value))

    def _write_into(self, node: Node, value: Form | Forms) -> bool:
        """False if the node has another shape, and must be replaced whole."""
        if isinstance(value, Forms):
            if not (isinstance(node, Sequence) and node.items and value):
                return False
            self._write_items(node, value)
        elif isinstance(node, Mapping):
            self._write_fields(node, value)
        elif isinstance(node, Alias) and isinstance(node.target, Mapping):
            self.open_alias(node)
        else:
            return False
        return True

    def _write_fields(self, mapping: Mapping, form: Form) -> None:
        differing = [(name, find(mapping, name)) for name in self._differing(mapping, form)]
        leftovers = self._leftovers(mapping, form, differing)
        for name, entry in differing:
            if entry and not entry.merged and entry not in leftovers:
                self._write_field(mapping, entry, form[name])
        for name, entry in differing:
            if not entry or entry.merged:
                self.add(mapping, entry.key.text if entry else name, plain(form[name].value))
        strays = _strays(mapping, form) + list(map(mapping.written.index, leftovers))
        if 0 < len(strays) < len(mapping.written):
            self.remove(mapping, strays)

    def _leftovers(
        self, mapping: Mapping, form: Form, differing: list[tuple[str, Entry | None]]
    ) -> list[Entry]:
        """With a new label, a field that is back at its default goes, unless it has a comment."""
        relabelled = any(
            form[name].declared.required and form[name].declared.choices for name, _ in differing
        )
        if not relabelled or any(entry.key.text == "<<" for entry in mapping.written):
            return []
        layout = self.layout
        return [
            entry
            for name, entry in differing
            if entry
            and not form[name].needed
            and "#" not in layout.text[entry.key.start : layout.line_end(entry.value.end)]
        ]

    def _write_field(self, mapping: Mapping, entry: Entry, wanted: Wanted) -> None:
        node, value, unit = entry.value, wanted.value, wanted.declared.unit
        if isinstance(value, Form | Forms):
            self.write(mapping, entry, value)
        elif isinstance(node, Sequence) and _same_shape(node, value):
            for item, part in zip(node.items, value, strict=True):
                declared = replace(wanted.declared, annotation=type(part))
                if not self._holds(item, Wanted(part, declared, True)):
                    self.replace_item(node, item, plain(part), unit)
        else:
            self.replace(mapping, entry, plain(value), unit)

    def _write_items(self, sequence: Sequence, forms: Forms) -> None:
        items = sequence.items
        likeness = cache(lambda i, j: self._likeness(items[i], forms[j]))
        pairs = align(len(items), len(forms), likeness)
        order = better_order(len(items), len(forms), pairs, likeness)
        # An alias must stay after its anchor.
        if order and not any(node.anchor for item in items for node in descendants(item)):
            self.reorder(sequence, order)
            return
        old_of = {new: old for old, new in pairs.items()}
        place = 0
        for index, form in enumerate(forms):
            if index not in old_of:
                self.insert(sequence, place, plain(form))
                continue
            item, place = items[old_of[index]], old_of[index] + 1
            if likeness(old_of[index], index) < 1 and not self._write_into(item, form):
                self.replace_item(sequence, item, plain(form), "")
        self.remove(sequence, set(range(len(items))) - set(pairs))

    def _differing(self, mapping: Mapping, form: Form) -> list[str]:
        return [
            name
            for name, wanted in form.items()
            if (not self._holds(e.value, wanted) if (e := find(mapping, name)) else wanted.needed)
        ]

    def _likeness(self, node: Node, form: Form) -> float:
        mapping = resolve(node)
        if not isinstance(mapping, Mapping):
            return 0
        strays = len(_strays(mapping, form))
        told = sum(bool(wanted.needed or find(mapping, name)) for name, wanted in form.items())
        return 1 - (len(self._differing(mapping, form)) + strays) / max(told + strays, 1)

    def _holds(self, node: Node, wanted: Wanted) -> bool:
        value, target = wanted.value, resolve(node)
        if isinstance(value, Form):
            if isinstance(target, Scalar) and target.empty:  # unset if it may be, else defaults
                return not (wanted.declared.optional or plain(value))
            return self._likeness(node, value) == 1
        if isinstance(value, Forms):
            if not isinstance(target, Sequence) or len(target.items) != len(value):
                return False
            return all(self._likeness(*pair) == 1 for pair in zip(target.items, value, strict=True))
        try:
            found = read_field(Reader(self.document, []), node, wanted.declared)
        except Invalid:
            return False
        return bool(found == value or found == plain(value))


def _strays(mapping: Mapping, form: Form) -> list[int]:
    known = {"<<", *map(fold, form)}
    return [i for i, entry in enumerate(mapping.written) if fold(entry.key.text) not in known]


def _same_shape(sequence: Sequence, value: Any) -> bool:
    if not isinstance(value, tuple | list) or len(value) != len(sequence.items):
        return False
    return all(isinstance(part, int | float | str) for part in value)
