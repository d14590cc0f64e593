"""The stages get the same promises as a preset."""

import pytest

from showcase.shake import Axes, Limit
from showcase.tuning.drafts.stages_draft import StagesDraft
from showcase.tuning.saving.errors import SaveConflict, SaveError, WasDeleted

LIMIT, AXES = "  - {stage: limit, pixels: 25px}  # cap\n", "  - {stage: axes, x: 0.5}  # art\n"
CONFIG = f"window: {{widht: 1280}}\nstages:\n{LIMIT}"
BUILT_IN = (Limit(pixels=64), Axes())


@pytest.fixture
def path(tmp_path):
    (tmp_path / "showcase.yaml").write_text(CONFIG)
    return tmp_path / "showcase.yaml"


@pytest.fixture
def draft(path):
    draft = StagesDraft(path, BUILT_IN)
    draft.set(0, "pixels", 30)
    return draft


def test_a_typo_in_another_setting_costs_no_stage(path, draft):
    draft.save()
    assert (path.read_text(), draft.dirty) == (CONFIG.replace("25", "30"), False)


@pytest.mark.parametrize("noticed", [True, False])
@pytest.mark.parametrize("stages", [LIMIT + AXES, AXES + LIMIT, LIMIT.replace("}", ", roll: 1}")])
def test_what_the_file_gained_meanwhile_stays(path, draft, stages, noticed):
    path.write_text(f"stages:\n{stages}")
    if noticed:
        draft.follow(path)
    draft.save()
    assert path.read_text() == f"stages:\n{stages}".replace("25", "30")


def test_a_stage_keeps_its_tuning_when_the_file_reorders_them(path):
    path.write_text(f"stages:\n{LIMIT}{AXES}")
    draft = StagesDraft(path)
    draft.set(0, "pixels", 30)
    draft.set(1, "x", 2)
    path.write_text(f"stages:\n{AXES}{LIMIT}")
    draft.save()
    assert draft.stages == (Axes(x=2), Limit(pixels=30))


@pytest.mark.parametrize(("keep", "pixels"), [("mine", "30"), ("theirs", "7")])
def test_the_user_settles_a_conflict(path, draft, keep, pixels):
    path.write_text(CONFIG.replace("25", "7"))
    with pytest.raises(SaveConflict, match=r"limit pixels \(yours 30, the file's 7\)"):
        draft.save()
    draft.save(keep=keep)
    assert path.read_text() == CONFIG.replace("25", pixels)


def test_a_tuned_stage_that_the_file_dropped_is_a_conflict(path, draft):
    path.write_text("stages: []\n")
    with pytest.raises(SaveConflict, match="which stages there are"):
        draft.save()


def test_stages_that_only_stand_in_never_reach_the_file(path):
    path.write_text(CONFIG.replace("pixels", "pixles"))
    draft = StagesDraft(path, BUILT_IN)
    draft.set(0, "zoom", 0.1)
    with pytest.raises(SaveError, match="pixles"):
        draft.save()
    path.write_text(CONFIG)
    draft.save()
    assert path.read_text() == CONFIG.replace("25px", "25px, zoom: 0.1")


def test_a_deleted_config_comes_back_only_if_asked_and_whole(path, draft):
    path.unlink()
    with pytest.raises(WasDeleted):
        draft.save()
    draft.save(keep="mine")
    assert path.read_text() == CONFIG.replace("25", "30")


def test_removing_and_reverting_can_be_undone(draft):
    draft.add(Axes)
    draft.remove(0)
    assert draft.stages == (Axes(),)
    draft.undo()
    draft.revert()
    draft.undo()
    assert draft.stages == (Limit(pixels=30), Axes())
