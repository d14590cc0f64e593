"""Which panes are shown, and the ways of comparing them."""

from collections.abc import Callable, Collection, Sequence

from showcase.scene.format.scene import MAX_PANES
from showcase.scene.playback.manager import SceneManager
from showcase.scene.playback.pane import Choice, Pane
from showcase.shake.presets.registry import KINDS, name_of
from showcase.ui.session.selection import Selection


class Comparison:
    def __init__(
        self, manager: SceneManager, selection: Selection, play_again: Callable[[], None]
    ) -> None:
        self.flipped = False  # only the selected pane is shown, at full size
        self.matched = False
        self._manager, self._selection, self._play_again = manager, selection, play_again
        # For each scene: the panes that its file asked for, and those that it was left with.
        self._left: dict[str, tuple[Sequence[str], list[Choice]]] = {}

    @property
    def panes(self) -> list[Pane]:
        return self._manager.panes

    @property
    def names(self) -> list[str]:
        return [name for pane in self.panes for name in pane.names]

    @property
    def choices(self) -> list[Choice]:
        return [pane.choice for pane in self.panes]

    def leave_scene(self, scene: str) -> None:
        self._left[scene] = (self._manager.scene.panes, self.choices)

    def enter_scene(self, scene: str, presets: Collection[str]) -> None:
        """With the panes that it was left with, unless its file has asked for others since."""
        self.flipped = self.matched = False
        asked_for, choices = self._left.get(scene, ((), []))
        if asked_for == self._manager.scene.panes and all(c.preset in presets for c in choices):
            self._manager.show(choices)

    def rename_preset(self, old: str, new: str) -> None:
        self._manager.show(_with_name(self.choices, old, new))
        self._selection.rename_preset(old, new)

    def show_presets(self, names: Sequence[str]) -> None:
        self.show([self._manager.standing_in(name) for name in names], 0)

    def choose(self, index: int, name: str) -> None:
        choices = self.choices
        choices[index] = Choice(name)
        self.show(choices, index)

    def feature(self, name: str) -> None:
        """Every pane that shows the selected preset turns to this one, and the scene plays on."""
        selection = self._selection
        if name != (old := selection.pane.choice.preset):
            self._manager.show(_with_name(self.choices, old, name))
        selection.select_own_preset(selection.pane_index)

    def choose_kind(self, kind: str) -> None:
        """In `every_kind`: for the selected pane if it has its own, else for all that have none."""
        choices, index = self.choices, self._selection.pane_index
        if choices[index].kind:
            choices[index] = choices[index]._replace(kind=kind)
        else:
            self._manager.kind = kind
        self.show(choices, index)

    def add(self, name: str) -> None:
        """In a new pane, or in the last if there is no room."""
        choices = [*self.choices[: MAX_PANES - 1], Choice(name)]
        self.show(choices, len(choices) - 1)

    def close(self, index: int) -> None:
        choices, selected = self.choices, self._selection.pane_index
        if len(choices) > 1:
            del choices[index]
            self.show(choices, selected - 1 if index < selected else selected)

    def set_count(self, count: int) -> None:
        """New panes show the selected preset as other kinds, which is always worth a look."""
        self._feature_selected()
        choices, selected = self.choices, self._selection.pane_index
        kept = choices[selected]
        choices = choices[:count] if selected < count else [*choices[: count - 1], kept]
        others = [c for c in self._other_kinds() if c not in choices] + [kept] * MAX_PANES
        self.show([*choices, *others][:count], min(selected, count - 1))

    def beside_another_kind(self) -> None:
        """Each call brings the next kind."""
        self._feature_selected()
        others, last = self._other_kinds(), self.choices[-1]
        other = others[(others.index(last) + 1) % len(others)] if last in others else others[0]
        self.show([other._replace(kind=None), other], 0)

    def beside_saved(self) -> None:
        self._feature_selected()
        plain = self._selection.pane.choice._replace(kind=None, saved=False)
        pair = [plain, plain._replace(saved=True)]
        self.show(pair[:1] if self.choices == pair else pair, 0)

    def toggle_flip(self) -> None:
        if len(self.panes) == 1:
            self.set_count(2)
            self.flipped = False
        self.flipped = not self.flipped

    def toggle_30_fps(self) -> None:
        pane = self._selection.pane
        pane.at_30_fps = not pane.at_30_fps

    def toggle_match(self) -> None:
        """One pane has nothing to match, and must not leave it on unseen."""
        self.matched = not self.matched and len(self.panes) > 1

    def show(self, choices: list[Choice], selected: int) -> None:
        selection = self._selection
        # In `every_kind`, the selected kind stays so as panes come and go.
        kind = selection.pane.kinds[selection.view]
        if kind and len(self.panes) == 1:
            self._manager.kind = kind
        if len(choices) == 1:  # a saved version by itself would make tuning seem to do nothing
            choices = [choices[0]._replace(saved=False)]
        self._manager.show(choices)
        view = self.panes[0].kinds.index(kind) if kind and len(choices) == 1 else None
        selection.select_own_preset(selected, view)
        self.flipped = self.flipped and len(choices) > 1
        self._play_again()

    def _feature_selected(self) -> None:
        """In a recording, it is the preset in the panel that is compared."""
        scene, selection = self._manager.scene, self._selection
        is_recorded = scene.recorded and selection.name in scene.played
        if is_recorded and not selection.pane.choice.stands_in:
            self.feature(selection.name)

    def _other_kinds(self) -> list[Choice]:
        selected = self._selection.pane
        choice = selected.choice._replace(kind=None, saved=False)
        plain = next((pane for pane in self.panes if pane.choice == choice), selected)
        preset = plain.featured(self._selection.view)
        own = name_of(preset.layers[0].kind) if preset else None
        kinds = sorted(KINDS, key=lambda kind: kind != "random")  # the baseline comes first
        return [choice._replace(kind=kind) for kind in kinds if kind != own]


def _with_name(choices: list[Choice], old: str, new: str) -> list[Choice]:
    return [each._replace(preset=new) if each.preset == old else each for each in choices]
