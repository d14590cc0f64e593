"""The lists of scenes and of presets, and moving through them."""

from showcase.scene.workspace.workspace import is_shipped
from showcase.ui.model.saver import OVERRIDES
from showcase.ui.model.window_model import WindowModel
from showcase.yamlio.scalars import fold


class Browser:
    def __init__(self, model: WindowModel) -> None:
        self.lists_presets = False
        self.has_arrows = False  # they move through the list, even if the scene can be steered
        self.query = ""
        self._model = model
        self._listed: object = None
        self._groups: tuple[object, dict[str, list[str]]] = (None, {})

    @property
    def scene_groups(self) -> dict[str, list[str]]:
        sections: dict[str, list[str]] = {}
        for name, file in self._model.catalog.scenes.items():
            sections.setdefault(file.scene.section if file.scene else "", []).append(name)
        return sections

    @property
    def preset_groups(self) -> dict[str, list[str]]:
        """The user's own come first, and of those the ones that are no copy of a built-in one."""
        presets, built_in = self._model.presets, self._model.catalog.built_in
        if self._listed is not presets or self._groups[0] != self.query:
            self._listed, self._groups = presets, (self.query, {})
            found = [name for name in presets if self._matches(name)]
            for name in sorted(found, key=lambda name: (self._is_built_in(name), name in built_in)):
                self._groups[1].setdefault(self.group_of(name), []).append(name)
        return self._groups[1]

    def group_of(self, preset: str) -> str:
        defined = self._model.defined.get(preset)
        if defined and self._is_built_in(preset):
            return defined.path.stem
        is_sorted = defined and defined.path.name != OVERRIDES.name
        return f"yours · {defined.path.stem}" if defined and is_sorted else "yours"

    def best_match(self) -> str | None:
        found = (name for group in self.preset_groups.values() for name in group)
        return min(found, key=lambda name: fold(self.query) not in fold(name), default=None)

    def _matches(self, preset: str) -> bool:
        about = f"{self.group_of(preset)} {self._model.presets[preset].description}".casefold()
        words = self.query.casefold().split()
        return all(fold(word) in fold(preset) or word in about for word in words)

    def _is_built_in(self, preset: str) -> bool:
        defined = self._model.defined.get(preset)
        return bool(defined and is_shipped(defined.path))

    def toggle_list(self) -> None:
        self.lists_presets = not self.lists_presets

    def feel(self, preset: str) -> None:
        comparison = self._model.comparison
        comparison.choose(comparison.selected, preset)

    def step(self, step: int) -> None:
        """Through whichever list is shown."""
        self.has_arrows = True
        if not self.lists_presets:
            self.step_scene(step)
        elif self.preset_groups:
            current = self._model.comparison.pane.choice.preset
            self.feel(_neighbour(self.preset_groups, current, step))

    def step_scene(self, step: int) -> None:
        if groups := self.scene_groups:
            self._model.open_scene(_neighbour(groups, self._model.file.name, step))


def _neighbour(groups: dict[str, list[str]], current: str, step: int) -> str:
    names = [name for group in groups.values() for name in group]
    return names[(names.index(current) + step) % len(names)] if current in names else names[0]
