"""A change to some presets of one file, which can be laid into any other version of that file."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from showcase.document.page import Page
from showcase.document.presets_page import PresetsPage
from showcase.document.text_merge import merged_text, reworded_comments
from showcase.tuning.edits.merging import differences, merge
from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.preset_text import comments_in, stands_alone
from showcase.yamlio.problems import ConfigError


class Conflict(NamedTuple):
    """Somebody else has changed the same `fields`, or else has deleted all of it."""

    fields: list[str]

    @property
    def is_deletion(self) -> bool:
        return not self.fields


@dataclass(frozen=True)
class Change:
    """Only the values of `names` differ, though the text of those that inherit from them may."""

    before: Page
    after: Page
    names: tuple[str, ...] = ()

    @property
    def reversed(self) -> Change:
        return Change(self.after, self.before, self.names)

    def onto(self, page: Page, wins: Collection[str] = ()) -> Page:
        """That page with the change in it. In a conflict the page stays, except for `wins`.

        The values are merged field by field. The text is merged too, and then patched to fit them.
        """
        if not self.names:
            return page
        if _are_same(page, self.before):
            return self.after
        wanted = {name: self._value_on(page, name, wins=name in wins) for name in self.names}
        kept = {name: value for name, value in wanted.items() if value is not None}
        merged = page
        with suppress(SaveError):  # a text that cannot be spelt still has its values
            merged = self._text_on(page, wanted)
        others = {name: value for name, value in page.values.items() if name not in wanted}
        return merged.without(wanted.keys() - kept.keys()).with_values(others | kept)

    def conflict_on(self, page: Page, name: str, whose: str) -> Conflict | None:
        if name not in self.names or page is self.before:
            return None
        mine, theirs = (self._value_on(page, name, wins=wins) for wins in (True, False))
        if mine == theirs:
            return None
        found = differences(mine, theirs) if None not in (mine, theirs) else {}
        return Conflict([_described(field, whose, *values) for field, values in found.items()])

    def only(self, names: Collection[str]) -> Change:
        """As if nothing else had been changed."""
        chosen = tuple(name for name in self.names if name in names)
        if chosen == self.names:
            return self
        page = self.before
        for name in chosen:
            page = self._part_on(page, name)
        return Change(self.before, page, chosen)

    def without(self, names: Collection[str]) -> Change:
        return self.only([name for name in self.names if name not in names])

    def beyond(self, names: Collection[str]) -> Change:
        """What is left of it once these count as done."""
        left = tuple(name for name in self.names if name not in names)
        return Change(self.only(names).after, self.after, left)

    def one_by_one(self) -> Iterator[Change]:
        """A change for each name, which together make this one."""
        pages = [self.only(self.names[:count]).after for count in range(len(self.names) + 1)]
        for name, (before, after) in zip(self.names, pairwise(pages), strict=True):
            yield Change(before, after, (name,))

    def followed_by(self, later: Change, wins: Collection[str]) -> Change:
        """`later` starts from a page that has this change, and perhaps other people's too."""
        names = tuple(dict.fromkeys(self.names + later.names))
        return Change(self.reversed.onto(later.before, wins), later.after, names)

    def pruned(self) -> Change:
        """Without the names for which nothing differs."""
        change = self
        for name in self.names:
            if self.before.values.get(name) == self.after.values.get(name):
                rest = change.without([name])
                if _are_same(rest.after, change.after):
                    change = rest
        return change

    def renamed(self, old: str, new: str) -> Change:
        assert isinstance(self.before, PresetsPage) and isinstance(self.after, PresetsPage)
        names = tuple(new if name == old else name for name in self.names if name != new)
        return Change(self.before.renamed(old, new), self.after.renamed(old, new), names)

    def _value_on(self, page: Page, name: str, *, wins: bool) -> Any:
        base, mine, theirs = (each.values.get(name) for each in (self.before, self.after, page))
        if None not in (base, mine, theirs):
            return merge(base, mine, theirs, prefer_mine=wins)
        if base in (mine, theirs):
            return theirs if mine == base else mine
        return mine if wins else theirs

    def _text_on(self, page: Page, wanted: dict[str, Any]) -> Page:
        lacking = [n for n, value in wanted.items() if value is not None and n not in page.values]
        if lacking and not page.text and page.path == self.after.path and self.before.text:
            return self.after.remnant(lacking)
        reworded: Collection[str] = ()  # these go with a layer that is removed, and come back too
        if not lacking and self._is_only_of_values():
            reworded = reworded_comments(self.before.text, page.text).values()
            merged = page.with_values(
                {n: value for n, value in wanted.items() if value is not None}
            )
        else:
            merged = self._by_lines(page, wanted) or self._by_parts(page, wanted)
        for name in wanted.keys() & merged.values.keys():
            # A new comment is never lost, even if the line that it stood on is.
            theirs = [each for each in self._comments_gained(page, name) if each not in reworded]
            merged = merged.with_heading(name, self._comments_gained(self.after, name) + theirs)
        return merged

    def _is_only_of_values(self) -> bool:
        values = {name: self.after.values.get(name) for name in self.names}
        had_all = all(name in self.before.values for name in values) and None not in values.values()
        return had_all and _are_same(self.before.with_values(values), self.after)

    def _by_lines(self, page: Page, wanted: dict[str, Any]) -> Page | None:
        """The whole file at once, which also restores anchors. None if that spoils anything."""
        if page.path != self.before.path:
            return None
        try:
            merged = page.rewritten(merged_text(self.before.text, self.after.text, page.text))
        except ConfigError:
            return None
        names = {name for name, value in {**page.values, **wanted}.items() if value is not None}
        if merged.values.keys() != names or merged.rest != page.rest:
            return None
        astray = (n for n in names - wanted.keys() if merged.values[n] != page.values[n])
        return None if any(stands_alone(merged.text_of(name)) for name in astray) else merged

    def _by_parts(self, page: Page, wanted: dict[str, Any]) -> Page:
        for name, value in wanted.items():
            if value is None or name not in self.after.values:
                continue
            if name not in page.values:
                page = self._part_on(page, name).with_heading(name, self.after.heading_of(name))
            elif name not in self.before.values:
                continue  # both have added it
            elif page.path == self.before.path and page.text_of(name) == self.before.text_of(name):
                page = self._part_on(page, name)
            else:
                base, mine = self.before.portable_text(name), self.after.portable_text(name)
                page = page.with_text(name, merged_text(base, mine, page.text_of(name)), value)
        return page

    def _part_on(self, page: Page, name: str) -> Page:
        """That page with one preset as this change leaves it."""
        after = self.after
        if name not in after.values:
            return page.without([name])
        above = [
            other
            for other in takewhile(lambda each: each != name, after.values)
            if other in page.values
        ]
        neighbour = above[-1] if above else ""
        with suppress(SaveError):
            # An alias is right only in a file that has its anchor.
            text = after.text_of(name) if name in page.values else after.portable_text(name)
            placed = page.with_text(name, text, after.values[name], neighbour)
            return placed.with_heading(name, self._comments_gained(after, name))
        return page.with_values({name: after.values[name]})

    def _comments_gained(self, page: Page, name: str) -> list[str]:
        """Those of that preset which the file did not have before the change."""
        if name not in page.values:
            return []
        had = set(comments_in(self.before.text))
        return [c for c in page.heading_of(name) + comments_in(page.text_of(name)) if c not in had]


def _are_same(one: Page, other: Page) -> bool:
    with suppress(SaveError):
        return one is other or (
            (one.path, one.values) == (other.path, other.values) and one.text == other.text
        )
    return False


def _described(field: str, whose: str, mine: object, theirs: object) -> str:
    """With its two values, if they are short."""
    texts = [
        "unset" if each is None else f"{each:g}" if isinstance(each, float) else str(each)
        for each in (mine, theirs)
    ]
    is_short = max(map(len, texts)) <= 16
    return f"{field} ({whose} {texts[0]}, the file's {texts[1]})" if is_short else field
