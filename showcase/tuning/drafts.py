"""Every preset that is being tuned, kept in step with the files."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from showcase.shake.presets.loading import Defined
from showcase.shake.presets.preset import Preset
from showcase.tuning.draft import Draft
from showcase.tuning.preset_text import renamed, stands_alone
from showcase.tuning.stored import Stored
from showcase.tuning.tuned import Tuned
from showcase.yamlio.problems import ConfigError, quote

__all__ = ["Draft", "Drafts"]


class Drafts:
    """Two scenes may each have a preset of one name, so a draft also belongs to a file."""

    def __init__(self) -> None:
        self._by_name: dict[str, list[Draft]] = {}
        self._in_view: dict[str, Draft] = {}
        self._seen: dict[Draft, Defined] = {}  # what the watcher last said of each
        self._absent: set[Draft] = set()  # missing from `defined`, and looked for on disk
        self._revision = 0

    @property
    def revision(self) -> int:
        """Rises whenever `over` could give something else."""
        return self._revision

    @property
    def unsaved(self) -> list[Draft]:
        return [draft for drafts in self._by_name.values() for draft in drafts if draft.dirty]

    def get(self, name: str) -> Draft | None:
        return self._in_view.get(name)

    def over(self, defined: Mapping[str, Defined]) -> dict[str, Preset]:
        """What to play: those presets as they are tuned, and the tuned ones that are in no file."""
        presets = {name: each.preset for name, each in defined.items()}
        in_view = self._in_view.items()
        return presets | {
            name: each.heard for name, each in in_view if each.heard != presets.get(name)
        }

    def open(self, name: str, defined: Defined) -> Draft:
        """The preset's draft, with any change in `defined` taken up."""
        drafts = self._by_name.get(name, [])
        draft = next((each for each in drafts if defined.path in self._paths(each)), None)
        if draft:
            self._take_up(draft, defined)
        elif draft := next((each for each in drafts if _has_moved(each, defined)), None):
            draft.follow(defined)
        else:
            draft = self._add(Stored(name, defined, exists=True), Tuned(defined.preset))
        self._seen[draft], self._in_view[name] = defined, draft
        self._absent.discard(draft)
        return draft

    def follow(self, defined: Mapping[str, Defined]) -> None:
        """These are now the presets in view. Their drafts take up any change."""
        found = {
            name: self.open(name, defined[name]) if name in defined else self._unlisted(name)
            for name in self._by_name
        }
        self._in_view = {name: draft for name, draft in found.items() if draft}

    def duplicate(
        self, draft: Draft, new_name: str, taken: Collection[str], preset: Preset | None = None
    ) -> Draft:
        """A copy of the draft, or else `preset`, that will be saved after it in its file."""
        name = new_name.strip()
        if not name:
            raise ValueError("type a name for the copy")
        if not name.isprintable() or name == "<<" or len(name) > 100:
            raise ValueError(f"{quote(name)} cannot be a preset's name")
        if name in taken or self._unlisted(name):
            raise ValueError(f"there is already a preset called {quote(name)}")
        preset, text = preset or draft.preset, draft.text
        place = Defined(preset, draft.path, draft.line, 1)
        after = draft.name if draft.saved else draft.stored.after
        typed = renamed(text, draft.stored.source, draft.name, name) if stands_alone(text) else None
        kept = (each for each in self._by_name.get(name, ()) if each.path != draft.path)
        self._by_name[name] = [each for each in kept if each.saved]
        self._touch()
        return self._add(Stored(name, place, exists=False, after=after), Tuned(preset, typed))

    def _add(self, stored: Stored, start: Tuned) -> Draft:
        draft = self._in_view[stored.name] = Draft(stored, start, self._touch)
        self._by_name.setdefault(stored.name, []).append(draft)
        return draft

    def _touch(self) -> None:
        self._revision += 1

    def _paths(self, draft: Draft) -> tuple[Path, ...]:
        """They differ after a save into another file, until the watcher has seen that."""
        return (draft.path, self._seen[draft].path) if draft in self._seen else (draft.path,)

    def _take_up(self, draft: Draft, defined: Defined) -> None:
        seen = self._seen.get(draft)
        if seen and seen.preset is defined.preset and seen.path == defined.path:
            return
        ahead = seen is None or (seen.preset, seen.path) != (draft.saved, draft.path)
        if ahead and (defined.preset, defined.path) != (draft.saved, draft.path):
            # A save has outrun the watcher, so this may be old news.
            with suppress(ConfigError):
                defined = draft.stored.look(draft.path) or defined
        draft.follow(defined)

    def _unlisted(self, name: str) -> Draft | None:
        """A draft to play although no file in view has its name."""
        for draft in self._by_name.get(name, ()):
            if draft.saved and draft not in self._seen:
                return draft  # just saved, and the watcher has yet to see it
            if draft.dirty and draft.saved and draft not in self._absent:
                self._absent.add(draft)
                if draft.stored.is_gone():
                    draft.stored.exists = False
                    del self._seen[draft]
            if draft.dirty and draft.saved is None:
                return draft
        return None


def _has_moved(draft: Draft, defined: Defined) -> bool:
    """As when its file is renamed, or copied into a new workspace."""
    copied = draft.path.name == defined.path.name and draft.saved == defined.preset
    return copied or draft.stored.is_gone()
