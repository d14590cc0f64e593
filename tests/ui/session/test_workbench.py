"""The window's state, with no OpenGL."""

import subprocess
import sys
import threading

import pytest

from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Axes, Limit
from showcase.ui.scope.worker import Worker
from showcase.ui.session.questions import Question
from showcase.ui.session.session import Launch
from showcase.ui.session.settings import Preferences
from showcase.ui.workbench import Workbench
from tests.support.files import wait_for
from tests.ui.lanes import write_presets


@pytest.fixture
def bench(root):
    write_presets(root)
    return Workbench(Launch(Workspace(root), "explosion", ["stomp"]), Preferences(None))


def heard(bench):
    bench.settle()
    return [layer.amplitude for layer in bench.selection.pane.featured(0).layers]


def test_it_plays_a_scene_without_importing_the_engine():
    program = """
import sys
from showcase.scene.workspace.workspace import Workspace
from showcase.ui.session.session import Launch
from showcase.ui.session.settings import Preferences
from showcase.ui.workbench import Workbench
bench = Workbench(Launch(Workspace(None), "explosion"), Preferences(None))
bench.settle()
bench.manager.update(0.6)
assert any(bench.selection.rig.offset) and not {"arcade", "pyglet.gl"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_mute_solo_and_the_selection_follow_their_layer_and_are_not_saved(bench):
    draft = bench.selection.draft
    bench.selection.select_layer(2)
    bench.preview.toggle_mute(draft, 2)
    assert heard(bench) == [30, 6, 0]
    bench.preview.toggle_solo(draft, 1)
    assert heard(bench) == [0, 6, 0] and not draft.dirty
    draft.remove_layer(1)
    assert heard(bench) == [30, 0] and bench.selection.layer == 1


def test_a_stages_switch_follows_it(bench):
    stages = bench.session.drafts.stages
    stages.set(0, "pixels", 30)
    assert list(map(type, stages.stages)) == [Limit, Axes]
    bench.preview.toggle_stage(1)
    stages.remove(0)
    bench.settle()
    assert bench.preview.stages == ()
    bench.session.document.undo([stages])
    assert [each.pixels for each in bench.preview.stages] == [30]


def test_questions_wait_their_turn_and_a_flow_keeps_its_place(bench):
    answers = []

    def flow(*titles):
        for title in titles:
            answers.append((title, (yield Question(title, "", ["Yes", "Cancel"]))))

    bench.questions.start(flow("first", "second"))
    bench.questions.start(flow("third"))
    for answer in ("Yes", "Cancel", "Yes"):
        bench.questions.answer(bench.questions.current, answer)
    assert answers == [("first", "Yes"), ("second", None), ("third", "Yes")]
    assert bench.questions.current is None


def test_a_late_result_of_the_worker_never_replaces_a_newer_one():
    worker, results = Worker(), []
    begun, may_end, ended = (threading.Event() for _ in range(3))

    def slow():
        yield
        begun.set()
        may_end.wait(30)
        ended.set()
        return "old"

    def quick(result):
        yield
        return result

    worker.start()
    worker.allow(True)
    worker.submit("readings", slow(), results.append)
    worker.allow(True)
    assert begun.wait(30)
    worker.submit("readings", quick("waiting"), results.append)
    worker.submit("readings", quick("new"), results.append, at_once=True)
    may_end.set()
    wait_for(lambda: ended.is_set() and not worker.is_busy)
    worker.close()
    assert results == ["new"]
