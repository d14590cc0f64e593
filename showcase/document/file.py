"""One of the user's files: what is on disk, what is unsaved, and what Live has written."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace

from showcase.document import disk
from showcase.document.change import Change, Conflict
from showcase.document.page import Page
from showcase.document.text_merge import reworded_comments, with_comments_swapped
from showcase.tuning.patching.errors import SaveError
from showcase.tuning.patching.preset_text import comments_in


class File:
    """It has three versions: the one `on_disk`, the `tuned` one, and the one that is `saved`.

    The last two follow from a change each. That is laid into whatever others make of the file, and
    so nothing is forgotten while a branch is switched or a stash is out.
    """

    def __init__(self, page: Page) -> None:
        self.path = page.path
        self.on_disk = page
        self.tuned = page  # with the `tuning`
        self.saved = page  # without what Live has written
        self.tuning = Change(page, page)
        self.live = Change(page, page)
        self.changed_by_live: tuple[str, ...] = ()
        # How each built-in preset got in here that Live has had to copy, in order to change it.
        self.copies: dict[str, Change] = {}
        self._reworded: dict[str, str] = {}  # what others have made of comments

    def conflict(self, name: str) -> Conflict | None:
        return self.tuning.conflict_on(self.on_disk, name, "yours")

    def conflict_with_live(self, name: str) -> Conflict | None:
        return self.live.reversed.conflict_on(self.on_disk, name, "before Live")

    def take_up(self, page: Page) -> None:
        """This is on disk now."""
        self.on_disk = page
        self._set_tuning(self.tuning)
        self._set_live(self.live)

    def note_save(self, page: Page) -> None:
        """Somebody else has saved this."""
        with suppress(SaveError):
            news = reworded_comments(self.on_disk.text, page.text)
            earlier = {old: news.get(new, new) for old, new in self._reworded.items()}
            self._reworded = earlier | news
        self.take_up(page)

    def as_reworded(self, page: Page) -> Page:
        """Comments that come back from the history read as others have last written them."""
        with suppress(SaveError):
            if back := self._reworded.keys() - comments_in(self.tuned.text):
                text = with_comments_swapped(page.text, {old: self._reworded[old] for old in back})
                return page if text == page.text else page.rewritten(text)
        return page

    def tune(self, change: Change) -> None:
        """It may start from any version of the file. What it clashes with is then a conflict."""
        before, names = self.tuned, change.names
        after = change.onto(before, wins=names)
        if any(change.conflict_on(before, name, "") for name in names):
            before = change.reversed.onto(after, wins=names)
        self._set_tuning(self.tuning.followed_by(Change(before, after, names), self.tuning.names))

    def resume_live(self, change: Change) -> None:
        """Live has also made this change, in another run or while the preset was elsewhere."""
        if change.names and self.live.names:
            own = Change(self.saved, self.on_disk, self.live.names)
            self._set_live(change.followed_by(own, wins=()))
        elif change.names:
            self._set_live(change)

    def set_aside(self, name: str, page: Page) -> Callable[[Page], None]:
        """The preset has been deleted, which gives that page. The result is for undoing that."""
        before = self.tuning, self.live, self.copies
        tuning, live = self.give_up_tuning(name), self.give_up_live(name)
        self.take_up(page)
        after = self.tuning, self.live

        def bring_back(page: Page) -> None:
            if (self.tuning, self.live) == after:
                self.tuning, self.live, self.copies = before
                self.take_up(page)
            else:
                self.take_up(page)
                self.tune(tuning)
                self.resume_live(live)

        return bring_back

    def accept_live(self, names: Collection[str]) -> None:
        """What Live has written of these now counts as saved."""
        self.copies = {name: each for name, each in self.copies.items() if name not in names}
        self._set_live(self.live.beyond(names))

    def settle_live(self, go_back: Collection[str]) -> None:
        """Decide each conflict with Live: for the file, unless the name is to `go_back`."""
        before = self.live.reversed.onto(self.on_disk, wins=go_back)
        self._set_live(Change(before, self.on_disk, self.live.names).pruned())

    def reverted(self, names: Collection[str]) -> Page:
        """The tuned version, without this window's changes to these."""
        tuning = self.tuning.without(names)
        page = tuning.onto(self.on_disk, wins=tuning.names)
        if written := tuple(name for name in self.live.names if name in names):
            return Change(self.live.after, self.live.without(names).after, written).onto(page)
        return page

    def give_up_tuning(self, name: str) -> Change:
        part = self.tuning.only([name])
        self._set_tuning(self.tuning.without([name]))
        return part

    def give_up_live(self, name: str) -> Change:
        part = self.live.only([name])
        self.copies = {other: each for other, each in self.copies.items() if other != name}
        self._set_live(self.live.without([name]))
        return part

    def rename(self, old: str, new: str) -> None:
        """In all that is remembered. `take_up` has to follow."""
        self.copies.pop(old, None)
        self.tuning, self.live = (
            each.renamed(old, new) if old in each.names else each
            for each in (self.tuning, self.live)
        )

    def save(self, name: str, *, wins: bool, keep_safe: Callable[[], None] | None) -> None:
        """Write the tuning of that name. With `keep_safe`, it is Live that does."""
        page = self.tuning.only([name]).onto(self.on_disk, wins=[name] if wins else ())
        self._write(name, page, keep_safe)
        self.tuning = self.tuning.beyond([name])
        self.take_up(self.on_disk)

    def save_copy(self, name: str, source: File, keep_safe: Callable[[], None] | None) -> None:
        """Write a preset that has been tuned in a built-in file."""
        had = self.on_disk if self.on_disk.text else self.on_disk.rewritten("presets: {}\n")

        def with_copy(of: Page) -> Page:
            return had.with_text(name, of.portable_text(name), of.values[name])

        built_in, tuned = source.on_disk, source.tuned
        heading = built_in.heading_of(name) if name in built_in.values else []
        typed_above = [each for each in tuned.heading_of(name) if each not in heading]
        is_copy = keep_safe and name in built_in.values
        copy = Change(had, with_copy(built_in), (name,)) if is_copy else None
        self._write(name, with_copy(tuned).with_heading(name, typed_above), keep_safe, copy)
        self.take_up(self.on_disk)
        source.give_up_tuning(name)

    def _write(
        self,
        name: str,
        page: Page,
        keep_safe: Callable[[], None] | None,
        copy: Change | None = None,
    ) -> None:
        """All of it or nothing. Raises `SaveError`."""
        live, copies = self.live, self.copies
        try:
            if keep_safe:
                page = self._note_live_write(name, page, copy)
                keep_safe()  # nothing is overwritten unless a crash would lose nothing
            source = replace(self.on_disk.source, text=page.text)
            with disk.saving(self.path):
                disk.write(self.on_disk.source, source)
        except SaveError:
            self.live, self.copies = live, copies
            raise
        if source != page.source:
            page = type(page)(source, page.values)  # the file has another encoding by now
        self.on_disk = page
        if not keep_safe:
            self.accept_live([name])

    def _note_live_write(self, name: str, page: Page, copy: Change | None) -> Page:
        """Gives what to write, which lacks a copy that no longer differs from its original."""
        before = copy.onto(self.saved) if copy else self.saved
        if name not in before.values:  # it is new, so this is the version to go back to
            before = Change(self.on_disk, page, (name,)).onto(before)
        self.copies = self.copies | ({name: copy} if copy else {})
        if (copy := self.copies.get(name)) and _part(page, name) == _part(copy.after, name):
            before, page = copy.reversed.onto(before), copy.reversed.onto(page)
            del self.copies[name]
        names = tuple(dict.fromkeys((*self.live.names, name)))
        self.live = Change(before, page, names).pruned()
        return page

    def _set_tuning(self, change: Change) -> None:
        """In a conflict it keeps its own start, from which the conflict follows."""
        page = change.onto(self.on_disk, wins=change.names)
        disputed = [name for name in change.names if change.conflict_on(self.on_disk, name, "")]
        tuning = Change(self.on_disk, page, change.names).pruned()
        self.tuned = tuning.after
        self.tuning = change.only(tuning.names) if disputed else tuning

    def _set_live(self, change: Change) -> None:
        back = change.reversed
        self.live, self.saved = change, back.onto(self.on_disk)
        disputed = [name for name in change.names if self.conflict_with_live(name)]
        differing = Change(self.saved, self.on_disk, change.names).pruned().names
        self.changed_by_live = tuple(dict.fromkeys([*differing, *disputed]))


def _part(page: Page, name: str) -> object:
    value = page.values.get(name)
    return value and (value, page.heading_of(name), page.text_of(name))
