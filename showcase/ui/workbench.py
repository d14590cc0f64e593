"""All that the window is and does apart from drawing, and the order in which a frame does it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from showcase.document.draft import Draft
from showcase.scene.format.cues import Action
from showcase.ui.devices.editor import open_in_editor
from showcase.ui.handoff.clip_drop import ClipDrop, is_clip
from showcase.ui.handoff.exporter import Exporter
from showcase.ui.handoff.logs import Logs, is_log
from showcase.ui.saving.live import Live
from showcase.ui.saving.recovery import Recovery
from showcase.ui.saving.renaming import Renaming
from showcase.ui.saving.saver import Saver
from showcase.ui.saving.undo import Undo
from showcase.ui.scope.instruments import Instruments
from showcase.ui.scope.lanes.editor import LaneEditor
from showcase.ui.scope.mixing import Mixing
from showcase.ui.scope.seeds import Seeds
from showcase.ui.session.browser import Browser
from showcase.ui.session.master_sliders import MasterSliders
from showcase.ui.session.questions import Flow
from showcase.ui.session.selection import ScopeView
from showcase.ui.session.session import Launch, Session
from showcase.ui.session.settings import Preferences
from showcase.ui.session.tuner import Tuner
from showcase.yamlio.problems import short_path


class Hold(NamedTuple):
    """What the pointer holds. `let_go` takes back a drag, and closes a menu."""

    is_dragging: bool = False
    holds_a_lane: bool = False
    let_go: Callable[[], None] = lambda: None


_NOTHING_HELD = Hold()


class Workbench:
    """It needs no OpenGL. A `Ui` holds one, and adds the pointer, the keyboard and the dialogs."""

    def __init__(self, launch: Launch, preferences: Preferences) -> None:
        session = self.session = Session(launch, preferences)
        self.manager, self.comparison = session.manager, session.comparison
        self.selection, self.preview = session.selection, session.preview
        self.notices, self.questions = session.notices, session.questions
        self.preferences = preferences
        self.browser = Browser(session)
        self.tuner = Tuner(session)
        self.master = MasterSliders(session, self.tuner)
        self.instruments = Instruments(session)
        self.mixing = Mixing(session, self.tuner, self.instruments)
        self.lanes = LaneEditor(session, self.tuner)
        self.seeds = Seeds(session, self.tuner)
        self.saver = Saver(session, self.tuner)
        self.live = Live(session, self.saver)
        self.recovery = Recovery(session, self.tuner, self.live)
        self.undo = Undo(session, self.tuner, lambda: self.drafts_in_view)
        self.renaming = Renaming(session, self.undo)
        self.exporter = Exporter(session)
        self.clips = ClipDrop(session, self.tuner)
        self.logs = Logs(session, self.saver.offer_workspace)
        self.full_screen = False  # the panes have all of it
        self.has_quit = False
        self._plugin_failures = launch.plugin_failures

    @property
    def failures(self) -> list[str]:
        """Of plug-ins."""
        found = [*self._plugin_failures, *self.manager.plugin_errors]
        return list(dict.fromkeys([*found, *self.instruments.readings.errors]))

    def start(self, state_folder: Path) -> None:
        """From now on it follows the files, and what is unsaved outlasts a crash."""
        self.recovery.start(state_folder)
        self.logs.start()
        self.session.workspace.watch()
        self.instruments.worker.start()

    def close(self) -> None:
        self.questions.close()
        self.clips.close()
        self.logs.close()
        self.preferences.write()
        self.session.workspace.close()
        self.instruments.worker.close()

    def pass_time(self, dt: float) -> None:
        self.questions.end_waits()
        self.notices.update(dt)
        self.tuner.update(dt)

    def settle(self, hold: Hold = _NOTHING_HELD) -> None:
        """Do all that input and the files have made due. Drawing a frame then only reads.

        Each step works from what the one before it has left: the input changes drafts, the drafts
        meet the files, the result is played, and what plays is measured and reported.
        """
        self.lanes.apply_pointer()
        self._exchange_with_files(hold)
        self._play(hold)
        self._measure(hold)
        self._report()

    @property
    def drafts_in_view(self) -> list[Draft[Any]]:
        """What Save, Revert and Undo act on: the panel's draft, and those of the Mix's rows."""
        drafts = [self.selection.shown]
        if self.preferences.now.scope and self.selection.scope_view == ScopeView.MIX:
            for part in (row.part for row in self.mixing.rows):
                drafts += map(self.session.drafts.get, (part.name, part.playing))
        return list(filter(None, dict.fromkeys(drafts)))

    @property
    def drafts_to_save(self) -> list[Draft[Any]]:
        return [each for each in self.drafts_in_view if each.can_revert]

    def save(self) -> None:
        """If nothing in sight is unsaved, whatever the panel's other tabs have."""
        others = (self.selection.draft, self.session.drafts.stages)
        unsaved = self.drafts_to_save or [each for each in others if each and each.can_revert][:1]
        if unsaved:
            self.questions.start(self.saver.save(*unsaved))
        else:
            self.notices.say("There is nothing to save")

    def revert(self) -> None:
        self.questions.start(self.saver.revert(*self.drafts_to_save))

    def toggle_live(self) -> None:
        if not self.live.on:
            self.notices.say(self.exporter.about_live)
        self.live.toggle()

    def quit(self) -> None:
        self.questions.start(self._quitting(), topic="quit", first=True)

    def take_file(self, path: Path, *others: Path) -> None:
        """Of several that were dropped on the window, a log, or else the first."""
        if log := next(filter(is_log, (path, *others)), None):
            self.logs.take(log)
        elif is_clip(path):
            self.clips.take(path)
        else:
            self.session.set_backdrop(path)

    def open_file(self) -> None:
        draft = self.selection.shown
        if draft and self.session.workspace.is_installed(draft.path):
            self.notices.say(
                "This file is built in. Save a change to your workspace, then open it."
            )
        elif draft:
            defined = self.session.defined.get(draft.name)
            try:
                open_in_editor(
                    draft.path, defined.line if defined and defined.path == draft.path else 1
                )
                self.notices.say(f"Opening {short_path(draft.path)}")
            except OSError as error:
                message = f"Cannot start an editor ({error.strerror}). Set VISUAL to yours."
                self.notices.say(message, error=True)

    def act_now(self) -> None:
        """The keyboard's click: it repeats the last cause, or hands the arrows to the scene."""
        manager = self.manager
        if self.browser.has_arrows and manager.scene.steerable:
            self.browser.leave_arrows_to_scene()
            return
        call = manager.latest_play()
        manager.take.cut(manager.time)
        manager.take.act(manager.time, call.action if call else Action())
        manager.transport.note_input()

    def _quitting(self) -> Flow[None]:
        if not (yield from self.live.before_quitting()):
            return
        if not (yield from self.saver.before_quitting()):
            return
        if not (yield from self.exporter.before_quitting()):
            return
        self.session.document.journal.stop()
        self.has_quit = True

    def _exchange_with_files(self, hold: Hold) -> None:
        session, dragging = self.session, hold.is_dragging
        tuned, catalog, presets = self._tuned(), session.catalog, session.defined
        session.drafts.sync()
        self.live.write_changes(dragging=dragging)  # it reads its file first, so it may bring news
        if not dragging:  # making the copy takes a whole frame
            self.recovery.keep()  # before the change is played, which may crash
        has_lost_any = session.catalog is not catalog and (
            presets.keys() - session.defined.keys()
            or catalog.scenes.keys() - session.catalog.scenes.keys()
        )
        if self._tuned() != tuned or has_lost_any:
            hold.let_go()  # what a drag or a menu was about may have moved, or gone
        self.logs.take_new()
        self.exporter.keep_current()

    def _play(self, hold: Hold) -> None:
        self.session.settle()
        self.browser.give_way_to_comparing()
        self.lanes.settle(held=hold.holds_a_lane or self.lanes.gesture is not None)

    def _measure(self, hold: Hold) -> None:
        if not hold.is_dragging:
            self.mixing.take_up_loop()
        self.instruments.measure(at_once=not hold.is_dragging)
        if self.preferences.now.scope and not self.full_screen:
            self.instruments.trace()

    def _report(self) -> None:
        self.questions.withdraw_outdated()
        self._tell_of_settings()
        self.notices.drop_mended()

    def _tuned(self) -> tuple[Any, ...]:
        draft = self.selection.draft
        return draft, draft and draft.preset, self.session.drafts.stages.stages

    def _tell_of_settings(self) -> None:
        preferences = self.preferences
        if preferences.complaint:
            failed_with = preferences.now
            self.notices.fail(preferences.complaint, while_=lambda: preferences.now == failed_with)
            preferences.complaint = None
