"""The stages get the same promises as a preset."""

import pytest

from showcase.document.document import Document
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import Axes, Limit
from showcase.tuning.patching.errors import SaveError
from tests.support.files import write

LIMIT, AXES = "  - {stage: limit, pixels: 25px}  # cap\n", "  - {stage: axes, x: 0.5}  # art\n"
CONFIG = f"window: {{widht: 1280}}\nstages:\n{LIMIT}"


@pytest.fixture
def path(tmp_path):
    return write(tmp_path / "config/showcase.yaml", CONFIG)


def opened(path):
    document = Document(Workspace(path.parents[1]))
    return document, document.drafts.stages


@pytest.fixture
def document(path):
    return opened(path)[0]


@pytest.fixture
def draft(document):
    document.drafts.stages.set(0, "pixels", 30)
    return document.drafts.stages


def test_a_typo_in_another_setting_costs_no_stage(path, document, draft):
    document.save(draft)
    assert (path.read_text(), draft.dirty) == (CONFIG.replace("25", "30"), False)


@pytest.mark.parametrize("noticed", [True, False])
@pytest.mark.parametrize("stages", [LIMIT + AXES, AXES + LIMIT, LIMIT.replace("}", ", roll: 1}")])
def test_what_the_file_gained_meanwhile_stays(path, document, draft, stages, noticed):
    path.write_text(f"stages:\n{stages}")
    if noticed:
        document.drafts.refresh()
    document.save(draft)
    assert path.read_text() == f"stages:\n{stages}".replace("25", "30")


def test_a_stage_keeps_its_tuning_when_the_file_reorders_them(path):
    path.write_text(f"stages:\n{LIMIT}{AXES}")
    document, draft = opened(path)
    draft.set(0, "pixels", 30)
    draft.set(1, "x", 2)
    path.write_text(f"stages:\n{AXES}{LIMIT}")
    document.save(draft)
    assert draft.stages == (Axes(x=2), Limit(pixels=30))


@pytest.mark.parametrize(("keep", "pixels"), [("mine", "30"), ("theirs", "7")])
def test_the_user_settles_a_conflict(path, document, draft, keep, pixels):
    path.write_text(CONFIG.replace("25", "7"))
    assert document.save(draft).fields == ["limit pixels (yours 30, the file's 7)"]
    document.save(draft, keep)
    assert path.read_text() == CONFIG.replace("25", pixels)


def test_a_tuned_stage_that_the_file_dropped_is_a_conflict(path, document, draft):
    path.write_text("stages: []\n")
    assert document.save(draft).fields == ["which stages there are"]


def test_stages_that_only_stand_in_never_reach_the_file(path):
    path.write_text(CONFIG.replace("pixels", "pixles"))
    document, draft = opened(path)
    draft.set(0, "zoom", 0.1)
    with pytest.raises(SaveError, match="pixles"):
        document.save(draft)
    path.write_text(CONFIG)
    document.save(draft, "mine")
    assert path.read_text() == CONFIG.replace("25px", "25px, zoom: 0.1")


def test_a_deleted_config_comes_back_only_if_asked_and_whole(path, document, draft):
    path.unlink()
    assert document.save(draft).is_deletion
    document.save(draft, "mine")
    assert path.read_text() == CONFIG.replace("25", "30")


def test_removing_and_reverting_can_be_undone(document, draft):
    draft.add(Axes)
    draft.remove(0)
    assert draft.stages == (Axes(),)
    document.undo([draft])
    document.revert([draft])
    document.undo([draft])
    assert draft.stages == (Limit(pixels=30), Axes())
