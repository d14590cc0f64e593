"""The state of the Mix view: its rows, the time that is in view, and what a click in it does."""

from functools import partial
from typing import NamedTuple

from showcase.scene.playback.caller import FEATURED
from showcase.scene.playback.mix import Solo
from showcase.scene.playback.pane import Part
from showcase.tuning.edits.fields import with_fields
from showcase.ui.scope.instruments import Instruments, Solos
from showcase.ui.scope.lanes.axes import TimeWindow
from showcase.ui.session.latest import Latest
from showcase.ui.session.session import Session
from showcase.ui.session.tuner import Tuner

_AROUND_A_LOOP = 0.06  # of its length, on each side
_NOT_KEPT = {"stacking": "repeats", "fatigue": "repeats", "falloff": "distance"}


class MixRow(NamedTuple):
    part: Part
    solos: dict[int, Solo]  # by pane


class Mixing:
    """Its times count from the start of what the transport spans."""

    def __init__(self, session: Session, tuner: Tuner, instruments: Instruments) -> None:
        self._session, self._tuner, self._instruments = session, tuner, instruments
        self._manager, self._selection = session.manager, session.selection
        self._window: TimeWindow | None = None  # None shows all of it
        self._followed: object = None
        self._rows = Latest(_rows_of)

    @property
    def rows(self) -> list[MixRow]:
        """Of the presets that play in this lap, the most frequent first."""
        instruments, solos = self._instruments, self._instruments.solos
        if not solos.stretch or solos.stretch.take.scene is not self._manager.scene:
            return []
        return self._rows(instruments.parts, solos, instruments.compared_panes)

    @property
    def length(self) -> float:
        start, end = self._manager.transport.span
        return end - start

    @property
    def now(self) -> float:
        return self._manager.time - self._manager.transport.span[0]

    @property
    def loop(self) -> tuple[float, float] | None:
        if not (stretch := self._manager.transport.stretch):
            return None
        return stretch[0] + self._lap_start, stretch[1] + self._lap_start

    @property
    def is_zoomed(self) -> bool:
        return self._window is not None

    @property
    def window(self) -> TimeWindow:
        return self._window or TimeWindow(0.0, self.length)

    def take_up_loop(self) -> None:
        """A stretch that begins to loop fills the view. Call it while nothing is dragged."""
        if self._followed != (followed := (self._session.file.name, self.loop)):
            self._followed, self._window = followed, None
            if loop := self.loop:
                margin = (loop[1] - loop[0]) * _AROUND_A_LOOP
                self.look_at(TimeWindow(loop[0] - margin, loop[1] - loop[0] + 2 * margin))

    def look_at(self, window: TimeWindow) -> None:
        start = min(max(window.start, 0.0), self.length - window.span)
        self._window = window._replace(start=start) if window.span < self.length else None

    def show_all(self) -> None:
        self._manager.transport.stretch, self._window = None, None

    def scrub(self, time: float) -> None:
        self._manager.scrub(self._manager.transport.span[0] + max(time, 0.0))

    def set_loop(self, one_end: float, other_end: float) -> None:
        self._manager.transport.loop(one_end - self._lap_start, other_end - self._lap_start)

    def enter_loop(self) -> None:
        if loop := self.loop:
            self._manager.seek(self._manager.transport.span[0] + loop[0])

    def select(self, part: Part) -> None:
        """Bring the preset that plays there into the panel."""
        if FEATURED in part.cue_names:
            self._selection.select_own_preset(self._selection.pane_index)
        else:
            self._selection.select_other_preset(part.playing)

    def tune(self, part: Part) -> None:
        """In a recording it becomes the pane's own too, for the plot and for comparing."""
        if self._manager.scene.recorded and not self._selection.pane.choice.stands_in:
            self._session.comparison.feature(part.called)
        else:
            self.select(part)
        self._selection.select_layer(0)
        self._session.preferences.change(panel=True)

    def go_to_play(self, part: Part, time: float) -> None:
        self.tune(part)
        if (loop := self.loop) and not loop[0] <= time <= loop[1]:
            self._manager.transport.stretch = None
        self._manager.run_up_to(self._manager.transport.span[0] + time)
        if self._window:
            self.look_at(self._window.showing(time))

    def try_instead(self, part: Part, preset: str) -> None:
        """Its own name ends the trial."""
        session, selection = self._session, self._selection
        if FEATURED in part.cue_names and selection.pane.choice.stands_in:
            session.comparison.choose(selection.pane_index, part.called)
        take = self._manager.take
        if take.scene.recorded and not selection.pane.stands_for:
            session.comparison.feature(part.called)
        if take.scene.recorded and not take.has_equal_laps:
            self._manager.retake(take.seed)  # what has played by itself would still be counted
        session.preview.try_instead(part.called, part.called if preset == part.name else preset)
        self.select(part._replace(playing=preset))
        session.play_again()

    def keep_trial(self, part: Part) -> None:
        """Copy the layers that are being tried into the preset which the game calls."""
        draft, tried = self._session.drafts.open(part.name), self._session.presets.get(part.playing)
        if not (draft and tried):
            return
        changes: dict[str, object] = {"layers": tried.layers}
        if "trauma" in (tried.stacking, draft.preset.stacking):
            # The layers of a trauma preset never end by themselves, so the two go together.
            changes |= {"stacking": tried.stacking, "trauma": tried.trauma}
        self._tuner.apply(partial(draft.set, (), with_fields(draft.preset, changes)))
        self.try_instead(part, part.name)
        message = f"{part.name} now has the layers of {part.playing}."
        if own := [f for f in _NOT_KEPT if getattr(draft.preset, f) != getattr(tried, f)]:
            subjects = " and ".join(dict.fromkeys(_NOT_KEPT[field] for field in own))
            message += f" It keeps its own settings for {subjects}, so it may feel different."
        self._session.notices.say(message)

    @property
    def _lap_start(self) -> float:
        """The transport may span the lap before too."""
        return self.length - self._manager.transport.lap


def _rows_of(parts: list[Part], solos: Solos, panes: list[int]) -> list[MixRow]:
    # Selecting a row makes it the featured one, and its solo from before stands in meanwhile.
    known = {(pane, names - {FEATURED}): each for (pane, names), each in solos.by_key.items()}
    rows = []
    for part in parts:
        names = part.cue_names - {FEATURED}
        own = {pane: known[pane, names] for pane in panes if (pane, names) in known}
        if any(len(each.times) for each in own.values()):
            rows.append(MixRow(part, own))
    return sorted(
        rows, key=lambda row: (-max(len(each.times) for each in row.solos.values()), row.part.name)
    )
