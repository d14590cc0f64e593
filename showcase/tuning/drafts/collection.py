"""Every preset that is being tuned, kept in step with the files."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from showcase.shake.presets.loading import Defined
from showcase.shake.presets.preset import Preset
from showcase.tuning.drafts.preset_draft import PresetDraft
from showcase.tuning.drafts.state import DraftState
from showcase.tuning.saving.preset_source import PresetSource, is_gone, look_up
from showcase.tuning.saving.preset_text import renamed
from showcase.yamlio.problems import ConfigError, quote
from showcase.yamlio.source import Source


def checked_name(text: str) -> str:
    """Raises `ValueError`."""
    name = text.strip()
    if not name or not name.isprintable() or name == "<<" or len(name) > 100:
        raise ValueError(f"{quote(name)} cannot be a preset's name")
    return name


class Drafts:
    """Two scenes may each have a preset of one name, so a draft also belongs to a file."""

    def __init__(self) -> None:
        self._by_name: dict[str, list[PresetDraft]] = {}
        self._in_view: dict[str, PresetDraft] = {}
        self._seen: dict[PresetDraft, Defined] = {}  # what the watcher last said of each
        self._absent: set[PresetDraft] = set()  # missing from `defined`, and looked for on disk

    def __iter__(self) -> Iterator[PresetDraft]:
        return (draft for drafts in self._by_name.values() for draft in drafts)

    def get(self, name: str) -> PresetDraft | None:
        return self._in_view.get(name)

    def changes_to(self, defined: Mapping[str, Defined]) -> dict[str, Preset]:
        """The presets in view that are not those very ones: tuned, new or just saved."""
        return {
            name: draft.preset
            for name, draft in self._in_view.items()
            if name not in defined or draft.preset is not defined[name].preset
        }

    def saved_versions(self) -> dict[str, Preset]:
        """Of the presets in view that have a draft, and have ever been saved."""
        versions = ((name, draft.versions.saved) for name, draft in self._in_view.items())
        return {name: saved for name, saved in versions if saved}

    def open(self, name: str, defined: Defined) -> PresetDraft:
        """The preset's draft, with any change in `defined` taken up."""
        if (draft := self._in_view.get(name)) and self._seen.get(draft) is defined:
            return draft
        drafts = self._by_name.get(name, [])
        draft = next((each for each in drafts if defined.path in self._paths(each)), None)
        place = defined.path, defined.preset
        moved = (each for each in drafts if _has_moved(name, each.path, each.in_file, *place))
        if draft:
            self._take_up(draft, defined)
        elif draft := next(moved, None):
            draft.follow(defined)
        else:
            draft = self._add(name, defined.path, defined.preset, DraftState(defined.preset))
            draft.line = defined.line
        self._seen[draft], self._in_view[name] = defined, draft
        self._absent.discard(draft)
        return draft

    def follow(self, defined: Mapping[str, Defined]) -> None:
        """These are now the presets in view. Their drafts take up any change."""
        found = {
            name: self.open(name, defined[name]) if name in defined else self.unlisted(name)
            for name in self._by_name
        }
        self._in_view = {name: draft for name, draft in found.items() if draft}

    def unlisted(self, name: str) -> PresetDraft | None:
        """A draft to play although no file in view has its name."""
        for draft in self._by_name.get(name, ()):
            if draft.in_file and draft not in self._seen:
                return draft  # just saved, and the watcher has yet to see it
            if draft.dirty and draft.in_file and draft not in self._absent:
                self._absent.add(draft)
                if is_gone(name, draft.path):
                    draft.note_deletion()
                    del self._seen[draft]
            if draft.dirty and draft.in_file is None:
                return draft
        return None

    def duplicate(
        self,
        draft: PresetDraft,
        new_name: str,
        taken: Collection[str],
        preset: Preset | None = None,
    ) -> PresetDraft:
        """A copy of the draft, or else `preset`, that will be saved after it in its file."""
        name = self.free_name(new_name, taken)
        typed = renamed(draft.portable_text, draft.source_text.source, draft.name, name)
        return self.create_after(draft, name, preset or draft.preset, typed)

    def create_after(
        self, draft: PresetDraft, name: str, preset: Preset, text: str | None = None
    ) -> PresetDraft:
        new = self.create(name, draft.path, preset, text)
        new.line, new.after = draft.line, draft.name if draft.in_file else draft.after
        return new

    def create(self, name: str, path: Path, preset: Preset, text: str | None = None) -> PresetDraft:
        """A preset that is in no file yet, and will be saved in that one, with any `text`."""
        kept = (each for each in self._by_name.get(name, ()) if each.path != path)
        self._by_name[name] = [each for each in kept if each.in_file]
        return self._add(name, path, None, DraftState(preset, text))

    def free_name(self, text: str, taken: Collection[str]) -> str:
        """Raises `ValueError` if a preset cannot be called that."""
        if not text.strip():
            raise ValueError("type a name")
        name = checked_name(text)
        if name in taken or self.unlisted(name):
            raise ValueError(f"there is already a preset called {quote(name)}")
        return name

    def rename(self, draft: PresetDraft, name: str) -> None:
        """Its file, if it is in one, has the new name already."""
        keeps_text = draft.state.typed is not None
        typed = renamed(draft.portable_text, draft.source_text.source, draft.name, name)
        self.forget(draft)
        draft.source_text = PresetSource(name, Source(draft.path, ""))
        draft.source_text.note(draft.path)
        draft.rename(name, typed if keeps_text else None)
        self.adopt(draft)

    def renamed_in_files(
        self, before: Mapping[str, Defined], now: Mapping[str, Defined]
    ) -> list[tuple[PresetDraft, str]]:
        """Each draft whose preset has left its file, which has gained one just like it."""
        gained = [name for name in _lost(now, before) if not self._is_tuned(name)]
        found = []
        for draft in filter(None, map(self.get, _lost(before, now))):
            place = (draft.path, draft.in_file)
            twins = [name for name in gained if (now[name].path, now[name].preset) == place]
            if len(twins) == 1 and is_gone(draft.name, draft.path):
                gained.remove(twins[0])
                found.append((draft, twins[0]))
        return found

    def forget(self, draft: PresetDraft) -> None:
        self._by_name[draft.name] = [d for d in self._by_name.get(draft.name, ()) if d is not draft]
        self._in_view.pop(draft.name, None)
        self._seen.pop(draft, None)

    def adopt(self, draft: PresetDraft) -> None:
        """Take back one that was forgotten."""
        others = [each for each in self._by_name.get(draft.name, ()) if each.path != draft.path]
        self._by_name[draft.name], self._in_view[draft.name] = [draft, *others], draft
        if draft.in_file:
            self._seen[draft] = Defined(draft.in_file, draft.path, draft.line, 1)

    def revive(self, name: str, path: Path, base: Preset | None, tuned: Preset) -> PresetDraft:
        """The draft of a preset from another run, which need not be in view or in its file."""
        for draft in self._by_name.get(name, ()):
            if path in self._paths(draft) or _has_moved(
                name, path, base, draft.path, draft.versions.base
            ):
                return draft
        draft = self._add(name, path, base, DraftState(base or tuned, dropped=base is None))
        if base:
            self._seen[draft] = Defined(base, path, 1, 1)
        return draft

    def _add(
        self, name: str, path: Path, base: Preset | None, start: DraftState[Preset]
    ) -> PresetDraft:
        draft = self._in_view[name] = PresetDraft(name, path, base, start)
        self._by_name.setdefault(name, []).append(draft)
        return draft

    def _is_tuned(self, name: str) -> bool:
        return any(draft.can_revert for draft in self._by_name.get(name, ()))

    def _paths(self, draft: PresetDraft) -> tuple[Path, ...]:
        """They differ after a save into another file, until the watcher has seen that."""
        return (draft.path, self._seen[draft].path) if draft in self._seen else (draft.path,)

    def _take_up(self, draft: PresetDraft, defined: Defined) -> None:
        seen = self._seen.get(draft)
        if seen and seen.preset is defined.preset and seen.path == defined.path:
            return
        ahead = seen is None or (seen.preset, seen.path) != (draft.in_file, draft.path)
        if ahead and (defined.preset, defined.path) != (draft.in_file, draft.path):
            # A save has outrun the watcher, so this may be old news.
            with suppress(ConfigError):
                defined = look_up(draft.name, draft.path) or defined
        draft.follow(defined)


def _lost(before: Mapping[str, Defined], now: Mapping[str, Defined]) -> list[str]:
    """The names that are no longer in the same file."""
    return [name for name, was in before.items() if name not in now or now[name].path != was.path]


def _has_moved(name: str, path: Path, was: Preset | None, to: Path, now: Preset | None) -> bool:
    """As when its file is renamed, or copied into a new workspace."""
    return (path.name == to.name and was == now) or is_gone(name, path)
