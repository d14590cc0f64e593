"""Whatever takes a change back gives the bytes back, apart from what others have changed since.

The other person changes words that are found once in the file. So what must come back is the first
text with the same words changed, which is worked out here without the document.
"""

import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from showcase.document.history import FileStep
from showcase.document.journal import UNSAVED, Leftover
from showcase.document.renaming import deleting, renaming
from showcase.shake import Layer
from showcase.shake.kinds import Noise
from tests.document.conftest import PresetsFile

BLOCKS = """\
# Note_0 for the team
presets:
  # Note_1
  first:  # Note_2
    description: Note_3
    layers:
      # Note_4
      - kind: noise
        amplitude: 10px  # Note_5
        duration: 800ms
      - kind: noise
        # Note_6
        amplitude: 4
        duration: 0,25  # Note_7
      - {kind: spring, amplitude: 3.0, roll: 2°}  # Note_8

  second: {kind: bob, frequency: 2 Hz, duration: 1s, description: Note_9}  # Note_a

  theirs:
    kind: spring
    description: Note_b
"""
ANCHORS = """\
presets:
  first: &first  # Note_0
    falloff: &range {far: 900px}
    layers:
      - &grit {kind: noise, amplitude: 5px, duration: 800ms}  # Note_1
      # Note_2
      - kind: spring
        roll: 1°  # Note_3
  second:
    description: Note_4
    falloff: *range  # Note_5
    layers:
      - *grit
      - {kind: bob, duration: 300ms}  # Note_6
  # Note_7
  theirs: {kind: spring, description: Note_8}
"""
WHICH = st.integers(0, 1)
VALUES = st.sampled_from(
    [
        *(("amplitude", size) for size in (7, 10, (1, 2))),
        *(("duration", time) for time in (0.8, 0.5, None)),
        ("roll", 0),
        ("roll", 3),
        ("zoom", 0.1),
    ]
)


def finish(job):
    with suppress(StopIteration):
        work = next(job)
        while True:
            work.outcome.result()
            work = job.send(True)


class Editing(RuleBasedStateMachine):
    TEXT = ""

    @initialize(newline=st.sampled_from(["\n", "\r\n"]), live=st.booleans())
    def open(self, newline, live):
        self.folder = tempfile.TemporaryDirectory()
        text = self.TEXT.replace("\n", newline)
        self.file, self.is_live = PresetsFile(Path(self.folder.name), text), live
        self.after_revert = self.after_undo = text
        self.theirs = self.file.presets()["theirs"].layers
        self.take_drafts(["first", "second"])

    def take_drafts(self, names):
        self.document = self.file.document
        left = self.document.journal.start(self.file.root / "state")
        self.drafts = [self.file.open(name) for name in names]
        return left

    def frame(self):
        self.document.drafts.sync()
        for draft in self.document.unsaved if self.is_live else ():
            assert self.document.save(draft, by_live=True) is None
        self.document.journal.keep()

    def change(self, which, change):
        draft = self.drafts[which]
        with suppress(ValueError):
            change(draft, len(draft.preset.layers))
        self.frame()

    @rule(which=WHICH, layer=st.integers(0, 2), values=st.lists(VALUES, min_size=1, max_size=2))
    def drag(self, which, layer, values):
        gesture = object()
        for field, value in values:
            self.change(
                which,
                lambda d, n, f=field, v=value: d.set(("layers", layer % n, f), v, gesture=gesture),
            )

    @rule(which=WHICH, layer=st.integers(0, 2))
    def remove_layer(self, which, layer):
        self.change(which, lambda draft, count: draft.remove_layer(layer % count))

    @rule(which=WHICH, layer=st.integers(0, 2))
    def move_layer(self, which, layer):
        self.change(which, lambda draft, count: draft.move_layer(layer % count, 0))

    @rule(which=WHICH)
    def add_layer(self, which):
        self.change(which, lambda draft, _: draft.add_layer(Layer(kind=Noise(), duration=0.6)))

    @rule(which=WHICH, layer=st.integers(0, 2), kind=st.sampled_from(["rumble", "curve"]))
    def change_kind(self, which, layer, kind):
        self.change(which, lambda draft, count: draft.change_kind(layer % count, kind))

    @rule(which=WHICH)
    def drop_falloff(self, which):
        self.change(which, lambda draft, _: draft.set(("falloff",), None))

    @rule(which=WHICH)
    def type_a_comment(self, which):
        self.change(which, lambda draft, _: draft.type(draft.text + "  # typed\n"))

    @rule(which=WHICH)
    def rename(self, which):
        draft = self.drafts[which]
        finish(self.document.do_in_files(renaming(self.document, draft, draft.name + "_x")))
        self.after_revert = self.after_revert.replace(f" {draft.name[:-2]}:", f" {draft.name}:")
        self.frame()

    @rule(which=WHICH)
    def delete_and_undo(self, which):
        self.file.drafts.refresh()
        before, draft = self.file.text, self.drafts[which]
        tuned = draft.preset
        finish(self.document.do_in_files(deleting(self.document, draft)))
        assert draft.name not in self.file.presets() and not self.file.drafts.has(draft.name)
        self.undo()
        self.document.history.undone.pop()
        assert (self.file.text, draft.preset) == (before, tuned)

    @rule(note=st.sampled_from("0123456789ab"), is_noticed=st.booleans())
    def save_in_an_editor(self, note, is_noticed):
        old, new = f"Note_{note}", f"Note_{note}+"
        if old in self.file.text:
            self.file.write(self.file.text.replace(old, new))
            self.after_revert = self.after_revert.replace(old, new)
            self.after_undo = self.after_undo.replace(old, new)
        if is_noticed:
            self.file.drafts.refresh()
            self.frame()

    @precondition(lambda self: self.is_live)
    @rule()
    def stash_and_pop(self):
        stashed = self.file.text
        for text in (self.after_revert, stashed):
            self.file.write(text)
            self.file.drafts.refresh()
            self.frame()
            assert self.file.text == text

    @rule()
    def save_all(self):
        for draft in self.drafts:
            self.file.save(draft)
        assert [self.file.presets()[d.name] for d in self.drafts] == [d.preset for d in self.drafts]
        self.after_revert = self.file.text
        self.frame()

    @precondition(lambda self: not self.is_live)
    @rule()
    def go_live(self):
        self.is_live = True
        self.frame()

    @rule()
    def crash(self):
        self.file.drafts.refresh()
        self.frame()
        tuned = [(draft.preset, draft.text) for draft in self.drafts]
        self.document.journal._file._lock.release()  # as for a process that has died
        self.file.start()
        for left in map(Leftover, self.take_drafts([draft.name for draft in self.drafts])):
            if left.names(UNSAVED):
                self.document.journal.restore(left)
            self.document.journal.resume_live(left)
        self.after_undo = self.file.text
        assert [(draft.preset, draft.text) for draft in self.drafts] == tuned

    def step_through(self, take, in_files):
        names = [draft.name for draft in self.drafts]
        if isinstance(step := take(self.drafts), FileStep):
            finish(in_files(step))
        for old, draft in zip(names, self.drafts, strict=True):
            self.after_revert = self.after_revert.replace(f" {old}:", f" {draft.name}:")
        self.frame()

    @rule()
    def undo(self):
        self.step_through(self.document.undo, self.document.undo_in_files)

    @rule()
    def redo(self):
        self.step_through(self.document.redo, self.document.redo_in_files)

    @rule(at_once=st.booleans())
    def revert_all(self, at_once):
        for drafts in [self.drafts] if at_once else [[each] for each in self.drafts]:
            assert not any(map(self.document.conflict_with_live, drafts))
            self.document.revert(drafts)
            self.frame()
        assert self.file.text == self.after_revert
        assert not any(draft.can_revert for draft in self.drafts)

    @rule()
    def undo_all(self):
        while self.document.can_undo(self.drafts):
            self.undo()
        if not self.is_live:
            self.save_all()
        assert self.file.text == self.after_undo

    @invariant()
    def their_preset_moves_as_it_did(self):
        assert self.file.presets()["theirs"].layers == self.theirs

    def teardown(self):
        self.document.journal.stop()  # Windows cannot delete its lock while that is held
        self.folder.cleanup()


@pytest.mark.parametrize("text", [BLOCKS, ANCHORS], ids=["blocks", "anchors"])
def test_in_any_order_of_events(text):
    machine = type("Editing", (Editing,), {"TEXT": text})
    # Shrinking a failure takes minutes.
    quick = settings(max_examples=40, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(machine, settings=quick)
