"""Tuning, undoing and typing, and keeping up with a file that changes meanwhile."""

import pytest

from showcase.tuning.patching.errors import SaveError
from tests.support.files import write

HIT = "presets:\n  hit:\n    kind: spring  # why\n    amplitude: 10\n    roll: 1\n"
OTHER = "  other: {kind: bob}\n"
LAYERS = "presets:\n  hit:\n    layers:\n" + "".join(
    f"      - {{kind: {kind}, amplitude: {size}}}\n"
    for kind, size in (("bob", 1), ("noise", 2), ("rumble", 3))
)
AMPLITUDE = ("layers", 0, "amplitude")


def sizes(preset):
    return [layer.amplitude for layer in preset.layers]


def tuned(presets_file, text=HIT):
    file = presets_file(text)
    draft = file.open()
    draft.set(AMPLITUDE, 4)
    return file, draft


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("layers", 0, "damping"), 2, "damping: must be at most 1, not 2"),
        (("layers", 0, "direction"), (0, 0), "points nowhere"),
        (("falloff", "far"), 1, "far: must be more than near"),
        (("layers", 0, "roll"), float("nan"), "roll"),
        (("layers", 0, "octaves"), 2, "no field"),
    ],
)
def test_an_invalid_value_changes_nothing(presets_file, path, value, message):
    file = presets_file(HIT)
    draft = file.open()
    with pytest.raises(ValueError, match=message):
        draft.set(path, value)
    assert not draft.dirty
    assert not file.document.can_undo([draft])


def test_a_drag_is_one_step_and_revert_can_be_undone(presets_file):
    file = presets_file(HIT)
    draft = file.open()
    for gesture, value in (("a", 1), ("a", 2), ("b", 3), ("b", 4)):
        draft.set(AMPLITUDE, value, gesture=gesture)
    file.revert(draft)
    seen = [sizes(draft.preset)]
    while file.undo(draft):
        seen.append(sizes(draft.preset))
    assert seen == [[10], [4], [2], [10]]
    assert file.document.redo([draft])
    assert sizes(draft.preset) == [2]


def test_the_text_is_what_would_be_saved(presets_file):
    _, draft = tuned(presets_file, (HIT + OTHER).replace("\n", "\r\n"))
    assert draft.text == "hit:\n  kind: spring  # why\n  amplitude: 4\n  roll: 1\n"


def test_typed_text_is_saved_as_typed_and_may_use_the_files_anchors(presets_file):
    head = "presets:\n  base: &base {kind: bob}\n"
    file = presets_file(head + "  hit: {kind: noise}\n" + OTHER)
    draft = file.open()
    assert draft.type("hit:\n    <<: *base\n") == []
    assert draft.type("hit:\n    <<: *base\n    amplitude: 2px  # new\n") == []
    draft.set(AMPLITUDE, 3)
    file.save(draft)
    assert file.text == head + "  hit:\n      <<: *base\n      amplitude: 3px  # new\n" + OTHER


def test_a_burst_of_typing_is_one_step_and_a_comment_is_a_change(presets_file):
    file = presets_file(HIT)
    draft = file.open()
    text = draft.text
    for comment in ("# a", "# ab"):
        draft.type(f"{text}  {comment}\n")
    assert draft.dirty
    assert file.undo(draft)
    assert (draft.text, draft.dirty) == (text, False)


@pytest.mark.parametrize(
    ("text", "line", "column", "word"),
    [
        ("hit:\n  kind: bob\n  rol: 1\n", 3, 3, "roll"),
        ("hit:\n  kind: bob\n  roll: [1\n", 3, 9, "bracket"),
        ("hit:\n  kind: bob\n  roll: *no\n", 3, 9, "anchor"),
        ("hit:\n  kind: bob\n\troll: 1\n", 3, 1, "tab"),
        ("hit: {kind: bob}\nmore: {kind: bob}\n", 2, 1, "alone"),
        ("hot: {kind: bob}\n", 1, 1, "alone"),
        ("", 1, 1, "alone"),
    ],
)
def test_invalid_text_marks_its_own_line(presets_file, text, line, column, word):
    draft = presets_file(HIT.replace("presets:\n", "presets:\n" + OTHER)).open()
    problem = draft.type(text)[0]
    assert (problem.line, problem.column) == (line, column)
    assert word in problem.message
    assert (draft.preset, draft.text, draft.dirty) == (draft.in_file, text, True)


def test_a_duplicate_is_played_until_it_is_reverted(presets_file):
    file = presets_file(HIT)
    copy = file.drafts.duplicate(file.open(), " twin ")
    assert file.drafts.get("twin") is copy
    for name in ("", "hit", "twin"):
        with pytest.raises(ValueError, match=r"name|already"):
            file.drafts.duplicate(copy, name)
    file.revert(copy)
    assert (file.drafts.has("twin"), file.document.unsaved) == (False, [])
    file.undo(copy)
    file.save(copy)
    assert file.drafts.get("twin") is copy and "twin" in file.presets()


def test_a_clean_draft_follows_the_file(presets_file):
    file = presets_file(HIT)
    assert "why" in file.open().text
    file.write("# moved down\n" + HIT.replace("10", "7").replace("why", "how"))
    draft = file.open()
    assert (sizes(draft.preset), draft.dirty) == ([7], False)
    assert "how" in draft.text


@pytest.mark.parametrize("noticed", [True, False])
def test_both_sets_of_changes_survive(presets_file, noticed):
    file, draft = tuned(presets_file)
    theirs = "# new\n" + HIT.replace("roll: 1", "roll: 2") + OTHER
    file.write(theirs)
    if noticed:
        assert file.open().preset.layers[0].roll == 2
    file.save(draft)
    assert file.text == theirs.replace("10", "4")
    file.undo(draft)
    assert (sizes(draft.preset), draft.preset.layers[0].roll) == ([10], 2)


def test_a_change_finds_its_layer_when_the_file_drops_another(presets_file):
    file = presets_file(LAYERS)
    file.open().set(("layers", 2, "amplitude"), 9)
    file.write(LAYERS.replace("      - {kind: bob, amplitude: 1}\n", ""))
    assert (sizes(file.open().preset), file.open().conflict) == ([2, 9], None)


@pytest.mark.parametrize(("keep", "size"), [("mine", "4"), ("theirs", "7")])
def test_the_user_settles_a_conflict(presets_file, keep, size):
    file, draft = tuned(presets_file)
    file.write(HIT.replace("10", "7"))
    assert sizes(file.open().preset) == [4]
    assert draft.conflict.fields == ["amplitude (yours 4, the file's 7)"]
    file.write(HIT.replace("10", "7") + OTHER)
    draft.set(("layers", 0, "roll"), 3)
    assert file.document.save(draft).fields == ["amplitude (yours 4, the file's 7)"]
    file.save(draft, keep)
    assert file.text == HIT.replace("10", size).replace("roll: 1", "roll: 3") + OTHER
    assert (draft.dirty, draft.conflict) == (False, None)


def test_changes_that_are_invalid_together_conflict(presets_file):
    file = presets_file(HIT)
    file.open().set(("layers", 0, "hold"), 2)
    file.write(HIT + "    duration: 1\n")
    assert [each.split()[0] for each in file.open().conflict.fields] == ["hold", "duration"]


def test_typed_text_does_not_silently_erase_a_new_comment(presets_file):
    file = presets_file(HIT)
    draft = file.open()
    draft.type("hit: {kind: spring, amplitude: 4, roll: 1}\n")
    file.write(HIT.replace("why", "theirs"))
    file.save(draft)
    assert "# theirs" in file.text and sizes(file.presets()["hit"]) == [4]


def test_a_lagging_watcher_undoes_no_save(presets_file):
    file, draft = tuned(presets_file)
    for size in (5, 6):
        file.document.workspace.refresh()
        draft.set(AMPLITUDE, size)
        file.save(draft)
    file.drafts.sync()
    assert sizes(draft.preset) == [6]
    file.write(HIT.replace("10", "5"))  # which is what the watcher saw last
    assert sizes(file.open().preset) == [5]


def test_a_draft_follows_its_preset_into_a_renamed_file(presets_file):
    file, draft = tuned(presets_file)
    file.path = file.path.rename(file.path.with_name("renamed.yaml"))
    assert file.open() is draft
    file.save(draft)
    assert file.text == HIT.replace("10", "4")


def test_tuning_survives_a_scene_that_has_another_preset_of_that_name(presets_file):
    file, draft = tuned(presets_file)
    write(file.root / "scenes/own.yaml", HIT.replace("10", "7"))
    file.drafts.refresh()
    file.drafts.show(file.drafts.catalog.scenes["own"])
    assert sizes(file.open().preset) == [7] and file.document.unsaved == [draft]
    file.drafts.show(file.drafts.catalog.scenes["explosion"])
    assert sizes(file.open().preset) == [4]


def test_tuning_survives_the_presets_deletion(presets_file):
    file, draft = tuned(presets_file)
    file.write("presets:\n" + OTHER)
    assert file.document.save(draft).is_deletion
    assert file.open() is draft and (sizes(draft.preset), draft.in_file) == ([4], None)
    assert file.document.save(draft).is_deletion
    file.save(draft, "mine")
    assert sizes(file.presets()["hit"]) == [4]


def test_text_with_an_error_outlasts_a_change_on_disk_and_undoes_none_of_it(presets_file):
    file = presets_file(HIT)
    draft = file.open()
    typed = draft.text.replace("10", "4")
    draft.type(typed + "  hold: [")
    file.write(HIT.replace("roll: 1", "roll: 2"))
    assert file.open().text == typed + "  hold: ["
    with pytest.raises(SaveError, match="line 5 of the YAML"):
        file.save(draft)
    draft.set(("layers", 0, "zoom"), 0.1)
    draft.type(typed + "  hold: 1")
    file.save(draft)
    changed = HIT.replace("10", "4").replace("roll: 1", "roll: 2")
    assert file.text == changed + "    zoom: 0.1\n    hold: 1\n"


def test_mended_text_conflicts_with_what_the_file_changed_meanwhile(presets_file):
    file = presets_file(HIT)
    draft = file.open()
    text = draft.text
    draft.type(text.replace("10", "4x4"))
    file.write(HIT.replace("10", "7"))
    file.open().type(text.replace("10", "4"))
    assert draft.conflict.fields == ["amplitude (yours 4, the file's 7)"]


def test_taking_a_slip_back_leaves_nothing_to_save(presets_file):
    file = presets_file(HIT)
    draft = file.open()
    text = draft.text
    draft.type(text + "[")
    file.write(HIT.replace("10", "7"))
    file.open().type(text)
    assert (draft.dirty, draft.text) == (False, text.replace("10", "7"))


def test_typing_on_erases_no_new_comment(presets_file):
    file = presets_file(HIT)
    draft = file.open()
    draft.type("hit: {kind: spring, amplitude: 4}\n")
    file.write(HIT.replace("why", "theirs"))
    draft.type(file.open().text.replace("4", "45"))
    file.save(draft)
    assert "# theirs" in file.text and sizes(file.presets()["hit"]) == [45]


def test_a_typed_block_that_cannot_stand_among_braces_keeps_its_comments(presets_file):
    file = presets_file("presets: {hit: {kind: bob}}\n")
    draft = file.open()
    draft.type("hit:\n  kind: bob\n  roll: 2  # why\n")
    file.save(draft)
    assert file.text == "presets: { # why\n          hit: {kind: bob, roll: 2}}\n"


def test_comments_that_are_typed_around_a_preset_are_its_own(presets_file):
    file = presets_file(HIT + OTHER)
    draft, other = file.open(), file.open("other")
    other.set(AMPLITUDE, 4)
    for above in ("# a", "# above"):
        draft.type(f"{above}\n\nhit: {{kind: bob}}\n# below\n")
    file.save(draft)
    assert file.text == f"presets:\n  # above\n  hit: {{kind: bob}}\n    # below\n{OTHER}"


def test_a_value_that_is_set_back_leaves_nothing_to_save(presets_file):
    draft = presets_file(HIT).open()
    for zoom in (0.1, 0):
        draft.set(("layers", 0, "zoom"), zoom)
        assert ("zoom" in draft.text, draft.dirty) == (bool(zoom), bool(zoom))


def test_a_preset_that_a_save_finds_gone_is_not_offered_for_tuning(presets_file):
    file, draft = tuned(presets_file, HIT + OTHER)
    file.write(HIT)
    file.save(draft)
    assert file.drafts.open("other") is None and not file.drafts.has("other")
