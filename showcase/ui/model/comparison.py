"""Which panes are shown, which one is selected, and the ways of comparing them."""

from collections.abc import Sequence

from showcase.analysis.measures import matching_strengths
from showcase.scene.format.scene import MAX_PANES
from showcase.scene.playback.manager import SceneManager
from showcase.scene.playback.pane import Choice, Pane
from showcase.shake.presets.registry import KINDS, name_of
from showcase.ui.model.instruments import Instruments

_MOST_MATCHING = 100.0


class Comparison:
    def __init__(self, manager: SceneManager, instruments: Instruments) -> None:
        self.flipped = False  # only the selected pane is shown, at full size
        self.matched = False
        self.pinned: str | None = None  # a preset that the panel shows instead of the pane's
        self._manager, self._instruments = manager, instruments
        self._selected = 0
        self._view = 0
        self._matched_to = instruments.readings

    @property
    def panes(self) -> list[Pane]:
        return self._manager.panes

    @property
    def selected(self) -> int:
        return min(self._selected, len(self.panes) - 1)

    @property
    def pane(self) -> Pane:
        return self.panes[self.selected]

    @property
    def view(self) -> int:
        return min(self._view, len(self.pane.rigs) - 1)

    @property
    def names(self) -> list[str]:
        return [name for pane in self.panes for name in pane.names]

    @property
    def choices(self) -> list[Choice]:
        return [pane.choice for pane in self.panes]

    def reset(self) -> None:
        """For a new scene: its featured preset is the one to tune."""
        self.flipped = self.matched = False
        self.select(self._manager.scene.featured_pane, 0)

    def select(self, pane: int, view: int | None = None) -> None:
        if (pane, view) not in ((self._selected, None), (self._selected, self._view)):
            self.pinned = None
        self._selected, self._view = pane, self._view if view is None else view

    def select_next(self) -> None:
        """In a scene with one pane and several views, the next view."""
        if len(self.panes) > 1:
            self.select((self.selected + 1) % len(self.panes))
        else:
            self.select(0, (self.view + 1) % len(self.pane.rigs))

    def show_presets(self, names: Sequence[str]) -> None:
        self._show([Choice(name) for name in names], 0)

    def choose(self, index: int, name: str) -> None:
        choices = self.choices
        choices[index] = Choice(name)
        self._show(choices, index)

    def feature(self, name: str) -> None:
        """Every pane that shows the selected preset turns to this one, and stays as it was else."""
        now = self.pane.choice.preset
        choices = [c._replace(preset=name) if c.preset == now else c for c in self.choices]
        self._show(choices, self.selected)

    def choose_kind(self, kind: str) -> None:
        """In `every_kind`: for the selected pane if it has its own, else for all that have none."""
        choices = self.choices
        if self.pane.choice.kind:
            choices[self.selected] = self.pane.choice._replace(kind=kind)
        else:
            self._manager.kind = kind
        self._show(choices, self.selected)

    def add(self, name: str) -> None:
        """In a new pane, or in the last if there is no room."""
        choices = [*self.choices[: MAX_PANES - 1], Choice(name)]
        self._show(choices, len(choices) - 1)

    def close(self, index: int) -> None:
        choices = self.choices
        if len(choices) > 1:
            del choices[index]
            self._show(choices, self.selected - (index < self.selected))

    def set_count(self, count: int) -> None:
        """New panes show the selected preset as other kinds, which is always worth a look."""
        choices, kept = self.choices, self.pane.choice
        choices = choices[:count] if self.selected < count else [*choices[: count - 1], kept]
        others = [c for c in self._other_kinds() if c not in choices] + [kept] * MAX_PANES
        self._show([*choices, *others][:count], min(self.selected, count - 1))

    def beside_another_kind(self) -> None:
        """Each call brings the next kind."""
        others, last = self._other_kinds(), self.choices[-1]
        other = others[(others.index(last) + 1) % len(others)] if last in others else others[0]
        self._show([Choice(other.preset), other], 0)

    def beside_saved(self) -> None:
        name = self.pane.choice.preset
        pair = [Choice(name), Choice(name, saved=True)]
        self._show(pair[:1] if self.choices == pair else pair, 0)

    def toggle_flip(self) -> None:
        if len(self.panes) == 1:
            self.set_count(2)
            self.flipped = False
        self.flipped = not self.flipped

    def toggle_30_fps(self) -> None:
        self.pane.at_30_fps ^= True

    def toggle_match(self) -> None:
        self.matched = not self.matched
        self._manager.hand_out_presets()

    def measure(self, seed: int, *, at_once: bool) -> None:
        instruments = self._instruments
        instruments.read(self._manager, self.view, seed, at_once=at_once)
        if instruments.readings is not self._matched_to and self._rescale():
            self._manager.hand_out_presets()
            instruments.read(self._manager, self.view, seed, at_once=at_once)

    def _rescale(self) -> bool:
        """Whether any pane's strength had to change."""
        readings = self._matched_to = self._instruments.readings
        scales = [1.0] * len(self.panes)
        measures = [reading.measures for reading in readings.by_pane if reading]
        if self.matched and len(measures) == len(scales):
            scales = [
                min(round(scale * factor / readings.scales[0], 4), _MOST_MATCHING) or 1.0
                for scale, factor in zip(readings.scales, matching_strengths(measures), strict=True)
            ]
        changed = scales != [pane.scale for pane in self.panes]
        for pane, scale in zip(self.panes, scales, strict=True):
            pane.scale = scale
        return changed

    def _other_kinds(self) -> list[Choice]:
        name = self.pane.choice.preset
        plain = next((pane for pane in self.panes if pane.choice == Choice(name)), self.pane)
        preset = plain.featured(self.view)
        own = name_of(preset.layers[0].kind) if preset else None
        kinds = sorted(KINDS, key=lambda kind: kind != "random")  # the baseline comes first
        return [Choice(name, kind) for kind in kinds if kind != own]

    def _show(self, choices: list[Choice], selected: int) -> None:
        kind = self.pane.kinds[self.view]  # in `every_kind`, it stays selected as panes come and go
        if kind and len(self.panes) == 1:
            self._manager.kind = kind
        if len(choices) == 1:  # a saved version by itself would make tuning seem to do nothing
            choices = [choices[0]._replace(saved=False)]
        self._manager.show(choices)
        self._selected, self.pinned = selected, None
        if kind and len(choices) == 1:
            self._view = self.pane.kinds.index(kind)
        self.flipped = self.flipped and len(choices) > 1
        self._manager.play_again()
