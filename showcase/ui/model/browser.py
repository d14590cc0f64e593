"""The lists of scenes and of presets, and moving through them."""

from showcase.shake.presets.loading import BUILT_IN
from showcase.ui.model.window_model import WindowModel


class Browser:
    def __init__(self, model: WindowModel) -> None:
        self.lists_presets = False
        self.has_arrows = False  # they move through the list, even if the scene can be steered
        self._model = model
        self._groups: tuple[object, dict[str, list[str]]] = (None, {})

    @property
    def scene_groups(self) -> dict[str, list[str]]:
        sections: dict[str, list[str]] = {}
        for name, file in self._model.catalog.scenes.items():
            sections.setdefault(file.scene.section if file.scene else "", []).append(name)
        return sections

    @property
    def preset_groups(self) -> dict[str, list[str]]:
        presets = self._model.presets
        if self._groups[0] is not presets:
            self._groups = (presets, {})
            for name in sorted(presets, key=self._is_built_in):
                self._groups[1].setdefault(self.group_of(name), []).append(name)
        return self._groups[1]

    def group_of(self, preset: str) -> str:
        defined = self._model.defined.get(preset)
        return defined.path.stem if defined else "unsaved"

    def _is_built_in(self, preset: str) -> bool:
        defined = self._model.defined.get(preset)
        return bool(defined and defined.path.is_relative_to(BUILT_IN))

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
