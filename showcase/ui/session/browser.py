"""The lists of scenes and of presets, and moving through them."""

from collections.abc import Collection, Mapping

from showcase.scene.workspace.workspace import OVERRIDES, is_shipped
from showcase.shake import Preset
from showcase.shake.presets.loading import Defined
from showcase.ui.session.latest import Latest
from showcase.ui.session.session import Session
from showcase.yamlio.scalars import fold

# These show how others do it, and are not meant for a game. They come last in every list.
TEACHING = ("classic_directional", "classic_rumble", "explosion_random")


class Browser:
    def __init__(self, session: Session) -> None:
        self.lists_presets = False
        self._has_arrows = False
        self.query = ""
        self._session = session
        self._grouped = Latest(_grouped)
        self._was_opened = False  # by the user, so that even a narrow window shows the list
        self._gives_way = False  # to panes that are being compared
        self._panes_seen = (session.file.name, 1)

    @property
    def has_arrows(self) -> bool:
        """They move through the list, even if the scene can be steered."""
        return self._has_arrows

    def leave_arrows_to_scene(self) -> None:
        self._has_arrows = False

    def is_shown(self, *, narrow: bool) -> bool:
        is_wanted = self._session.preferences.now.sidebar and not self._gives_way
        return is_wanted and (self._was_opened or not narrow)

    def open(self) -> None:
        self._was_opened, self._gives_way = True, False
        self._session.preferences.change(sidebar=True)

    def fold(self) -> None:
        self._session.preferences.change(sidebar=False)

    def give_way_to_comparing(self) -> None:
        """The list folds when panes are added, unless that was done in the list itself."""
        old_scene, old_count = self._panes_seen
        scene, count = self._panes_seen = self._panes_now()
        if count == 1:
            self._gives_way = False
        elif scene == old_scene and count > old_count:
            self._gives_way = True

    def compare_with(self, preset: str) -> None:
        self._session.comparison.add(preset)
        self._panes_seen = self._panes_now()

    @property
    def scene_groups(self) -> dict[str, list[str]]:
        sections: dict[str, list[str]] = {}
        for name, file in self._session.catalog.scenes.items():
            sections.setdefault(file.scene.section if file.scene else "", []).append(name)
        return sections

    @property
    def preset_groups(self) -> dict[str, list[str]]:
        return self._grouped(
            self._session.presets, self._session.defined, self._session.catalog.built_in, self.query
        )

    def group_of(self, preset: str) -> str:
        return _group_of(preset, self._session.defined.get(preset))

    def best_match(self) -> str | None:
        found = (name for group in self.preset_groups.values() for name in group)
        return min(found, key=lambda name: fold(self.query) not in fold(name), default=None)

    def feel(self, preset: str) -> None:
        self._session.comparison.choose(self._session.selection.pane_index, preset)

    def step(self, step: int) -> None:
        """Through whichever list is shown."""
        self._has_arrows = True
        if not self.lists_presets:
            self.step_scene(step)
        elif self.preset_groups:
            current = self._session.selection.pane.choice.preset
            self.feel(_neighbour(self.preset_groups, current, step))

    def step_scene(self, step: int) -> None:
        if groups := self.scene_groups:
            self._session.open_scene(_neighbour(groups, self._session.file.name, step))

    def _panes_now(self) -> tuple[str, int]:
        return self._session.file.name, len(self._session.manager.panes)


def _grouped(
    presets: Mapping[str, Preset],
    defined: Mapping[str, Defined],
    built_in: Collection[str],
    query: str,
) -> dict[str, list[str]]:
    """The user's own come first, and of those the ones that are no copy of a built-in one."""

    def matches(name: str) -> bool:
        about = f"{_group_of(name, defined.get(name))} {presets[name].description}".casefold()
        return all(fold(word) in fold(name) or word in about for word in query.casefold().split())

    def rank(name: str) -> tuple[bool, bool, bool]:
        return (
            name in TEACHING,
            name in defined and is_shipped(defined[name].path),
            name in built_in,
        )

    groups: dict[str, list[str]] = {}
    for name in sorted(filter(matches, presets), key=rank):
        groups.setdefault(_group_of(name, defined.get(name)), []).append(name)
    return groups


def _group_of(name: str, defined: Defined | None) -> str:
    if name in TEACHING:
        return "for comparison"
    if not defined or defined.path.name == OVERRIDES.name:
        return "yours"
    return defined.path.stem if is_shipped(defined.path) else f"yours · {defined.path.stem}"


def _neighbour(groups: dict[str, list[str]], current: str, step: int) -> str:
    names = [name for group in groups.values() for name in group]
    return names[(names.index(current) + step) % len(names)] if current in names else names[0]
