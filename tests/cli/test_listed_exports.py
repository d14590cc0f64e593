"""The exports that a workspace's config lists."""

import shutil
import subprocess
from pathlib import Path

import pytest

from showcase.export.targets import Target
from showcase.scene.format.config import Export
from showcase.shake import load_presets, load_stages
from tests.support.files import replace_in, write
from tests.support.windows import words_of

BANK = Path("shake player/presets.lua")
PRESETS = (
    "presets:\n  one: {kind: spring, amplitude: 7.5}\n\n\n  two: {kind: bob, amplitude: 8.5}\n"
)


def listing(*entries):
    write(Path("shakes/config/showcase.yaml"), f"exports: [{', '.join(entries)}]\n")


@pytest.fixture
def mine(showcase):
    listing("{to: love, folder: ../shake player}")
    path = write(Path("shakes/config/presets/mine.yaml"), PRESETS)
    assert showcase("export", "--to", "love", "-o", "shake player")[0] == 0
    return path


def mend(showcase):
    """With the very command that `check` gives."""
    status, out, _ = showcase("check")
    assert status == 1
    assert showcase(*words_of(out.splitlines()[-1])[1:])[0] == 0
    assert showcase("check")[:2] == (0, "All is well.\n")
    return out


def test_every_target_can_be_listed():
    assert set(Export.model_fields["to"].annotation.__args__) == set(Target)


def test_check_finds_one_that_is_out_of_date_and_writes_nothing(showcase, mine):
    replace_in(mine, "7.5", "31.25")
    showcase("check")
    assert "31.25" not in BANK.read_text()
    assert "out of date" in mend(showcase) and "31.25" in BANK.read_text()


@pytest.mark.parametrize("leftover", [None, "notes.txt"])
def test_a_refresh_never_makes_one(showcase, mine, leftover):
    shutil.rmtree(BANK.parent)
    if leftover:
        write(BANK.parent / leftover, "")
    status, _, err = showcase("export", "--force")
    assert status == 1 and "There is no LÖVE export" in err and not BANK.exists()
    assert BANK.parent.exists() == bool(leftover)
    mend(showcase)


def test_an_entry_has_its_own_presets_and_namespace_and_may_be_typed_on_windows(showcase, mine):
    listing(r"{to: csharp, folder: '..\Assets\Fx', presets: [two], namespace: My.Fx}")
    mend(showcase)
    bank = Path("Assets/Fx/Presets.cs").read_text()
    assert "namespace My.Fx" in bank and '"two"' in bank and '"one"' not in bank


def test_one_that_fails_does_not_keep_the_others_back(showcase, mine):
    listing("{to: web, folder: gone}", "{to: love, folder: ../shake player}")
    replace_in(mine, "7.5", "31.25")
    assert showcase("export")[0] == 1 and "31.25" in BANK.read_text()


def test_an_edited_file_stays_until_it_is_forced(showcase, mine):
    replace_in(BANK, "7.5", "99")
    assert showcase("export")[0] == 1 and "99" in BANK.read_text()
    assert "--force" in mend(showcase) and "7.5" in BANK.read_text()


def test_force_replaces_no_file_of_the_users(showcase, mine):
    BANK.write_text("return {}")
    assert showcase("export", "--force")[0] == 1 and BANK.read_text() == "return {}"


def test_a_read_only_file_that_need_not_change_is_no_obstacle(showcase, mine):
    BANK.with_name("shake.lua").chmod(0o444)
    replace_in(mine, "7.5", "31.25")
    assert showcase("export")[0] == 0 and "31.25" in BANK.read_text()


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_bank_that_git_could_not_merge_is_written_again(showcase, mine):
    def git(*words):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        return subprocess.run(["git", *who, *words], capture_output=True).returncode

    git("init", "-b", "start")
    git("add", ".")
    git("commit", "-m", "Start")
    for branch, old, new in (("a", "7.5", "31.25"), ("b", "8.5", "32.25")):
        git("checkout", "-b", branch, "start")
        replace_in(mine, old, new)
        showcase("export")
        git("commit", "-am", "Tune")
    assert git("merge", "a") == 1 and BANK.read_text().startswith("<<<<<<<")
    mend(showcase)
    assert "31.25" in BANK.read_text() and "32.25" in BANK.read_text()


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        (["{to: lvoe, folder: a}"], "love"),
        (["{to: love}"], "folder"),
        (["{to: love, folder: ''}"], "folder"),
        (["{to: love, folder: a, namespace: B}"], "an export to love has none"),
        (["{to: love, folder: a}", "{to: web, folder: ./a/}"], "listed twice"),
        ([f"{{to: love, folder: a{n}}}" for n in range(33)], "32"),
    ],
)
def test_a_wrong_entry_is_named_and_stops_no_game(showcase, mine, entries, message):
    listing(*entries)
    status, out, _ = showcase("check")
    assert status == 1 and "showcase.yaml:1:" in out and message in out
    assert "one" in load_presets("shakes") and load_stages("shakes") == []


def test_an_unknown_preset_is_named(showcase, mine):
    listing("{to: love, folder: ../shake player, presets: [tow]}")
    status, out, _ = showcase("check")
    assert status == 1 and "'tow'" in out


def test_with_none_listed_it_says_how_to_make_one(showcase):
    status, _, err = showcase("export")
    assert status == 1 and "--to and -o" in err


def test_godot_is_refused_in_a_project_of_godot_4(showcase):
    write(Path("project.godot"), "config_version=5\n")
    status, _, err = showcase("export", "--to", "godot", "-o", "addons/fx")
    assert status == 1 and "export to godot4" in err and not Path("addons").exists()
