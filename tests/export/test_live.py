"""The one line in a game: it follows the export and saves logs, but not once it is shipped."""

import os
import shutil
import time
import zipfile
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from showcase.export.logs.importing import import_log
from showcase.export.logs.log_file import read_log
from showcase.export.targets import Target
from showcase.shake import Axes, Limit
from showcase.shake.presets.loading import Defined
from tests.export.engines import (
    AS_FROM_THE_EDITOR,
    DRIVERS,
    answers_in,
    compile_csharp,
    complaints_of_godot,
    godot_command,
    program,
    run,
)
from tests.export.games import NO_WINDOW_IN_LOVE, Browser, plain_server
from tests.export.scripts import push, tiring_presets
from tests.export.texts import AWKWARD
from tests.support.exporting import export
from tests.support.files import wait_for, write

BANKS = {
    Target.godot4: "presets.gd",
    Target.love: "presets.lua",
    Target.web: "presets.js",
    Target.csharp: ".presets.txt",
}
# A hum of 10 px becomes these, one file after the other.
FOLLOWED = [20, 20, 20, 20, 30]


def versions_of(target, folder):
    """A good one; the next cut short, emptied and of another version; and that one whole."""
    texts = []
    for pixels in (20, 30):
        export(target, folder, {"hum": push(pixels), " ".join(AWKWARD): push(1)}, [])
        texts.append((folder / BANKS[target]).read_text("utf-8"))
    good, whole = texts
    newer = whole
    for start in ('"version": ', "version = ", "version: ", "Version\n"):
        newer = newer.replace(f"{start}1", f"{start}22")
    return [good, whole[:-20], "", newer, whole]


def environment_for(target, folder, scratch):
    """For a driver that puts each of the versions in the bank's place."""
    paths = []
    for index, text in enumerate(versions_of(target, scratch / "versions")):
        paths.append(scratch / "versions" / str(index))
        paths[-1].write_bytes(text.encode())
    return os.environ | {
        "VERSIONS": "\n".join(map(str, paths)),
        "BANK": str(folder / BANKS[target]),
    }


def numbers_in(done):
    return [[round(float(word)) for word in line] for line in answers_in(done.stdout)]


def logs_in(workspace):
    return sorted(workspace.rglob("*.log"))


@pytest.fixture
def workspace(tmp_path):
    path = tmp_path / 'a "work" space'.replace('"', "'" if os.name == "nt" else '"')
    path.mkdir()
    return path


@pytest.mark.parametrize("target", Target)
def test_no_absolute_path_is_written_into_a_game(target, tmp_path, workspace):
    export(target, tmp_path / "game/fx", {"hum": push(10)}, [], workspace=workspace)
    texts = [path.read_text("utf-8") for path in (tmp_path / "game/fx").rglob("*.*")]
    assert not any(tmp_path.name in text for text in texts) and not any(workspace.iterdir())


@pytest.mark.parametrize(
    ("name", "is_hidden"), [("game/shakes", True), ("game", False), ("shakes", False)]
)
def test_a_workspace_of_its_own_is_kept_out_of_godots_imports(tmp_path, name, is_hidden):
    write(tmp_path / "game/project.godot", "")
    (tmp_path / name).mkdir(exist_ok=True)
    export(Target.godot4, tmp_path / "game/addons/fx", {}, [], workspace=tmp_path / name)
    assert (tmp_path / name / ".gdignore").exists() == is_hidden


@pytest.mark.parametrize("form", ["folder", "archive", "fused"])
def test_love(tmp_path, form):
    game, love = tmp_path / "game", program("love")
    export(Target.love, game / "lib/fx", {"hum": push(10)}, [])
    shutil.copy(DRIVERS / "live.lua", game / "main.lua")
    write(game / "conf.lua", NO_WINDOW_IN_LOVE)
    with zipfile.ZipFile(archive := tmp_path / "game.love", "w") as packed:
        for path in game.rglob("*"):
            packed.write(path, path.relative_to(game))
    (fused := tmp_path / "fused").write_bytes(Path(love).read_bytes() + archive.read_bytes())
    fused.chmod(0o755)
    command = {"folder": [love, game], "archive": [love, archive], "fused": [fused]}[form]
    environment = environment_for(Target.love, game / "lib/fx", tmp_path)
    done = run(*command, cwd=game, env=environment | {"SDL_VIDEODRIVER": "dummy"})
    *xs, [saved_by], (touched, *has_recorder_and_key) = numbers_in(done)
    assert saved_by == (form == "folder")  # the first shaker keeps the key
    if form == "folder":
        assert xs == [[x, x] for x in FOLLOWED] and touched and all(has_recorder_and_key)
    else:
        assert xs == [[10, 10]] * 5 and not touched and not any(has_recorder_and_key)


@pytest.mark.parametrize("settings", [AS_FROM_THE_EDITOR, ""], ids=["editor", "shipped"])
def test_godot4(tmp_path, workspace, settings):
    game = tmp_path / "game"
    export(Target.godot4, game / "addons/fx", {"hum": push(10)}, [], workspace=workspace)
    command = godot_command(game, DRIVERS / "live.gd", version=4, settings=settings)
    # With its debugger, at which a script that does not load would stop.
    environment = environment_for(Target.godot4, game / "addons/fx", tmp_path)
    done = run(*command, "-d", cwd=game, env=environment)
    *xs, late, (is_editor, has_recorder) = numbers_in(done)
    if settings:
        assert (xs, late) == ([[x, x] for x in FOLLOWED], [30])
        assert all("needs a bank of version 1" in each for each in complaints_of_godot(done))
        [log] = logs_in(workspace / ".shake-logs")
        assert read_log(log).view.reference_height == 720
    elif is_editor:
        pytest.skip("the editor cannot run a game as shipped: set GODOT4 to an export template")
    else:
        assert (xs, late, has_recorder) == ([[10, 10]] * 5, [10], 0)
        assert not any(workspace.iterdir()) and complaints_of_godot(done) == []


@pytest.mark.parametrize("define", ["DEBUG;UNITY_EDITOR", "RELEASE"])
def test_csharp(tmp_path, workspace, define):
    folder, stages = tmp_path / "game/Assets/Fx", [Axes(y=0.5), Limit(pixels=100)]
    presets = tiring_presets(30) | {text: push(1, description=text) for text in [*AWKWARD, ""]}
    export(Target.csharp, folder, presets | {"hum": push(10)}, stages, workspace=workspace)
    mono, built = compile_csharp(
        folder, DRIVERS / "Live.cs", DRIVERS / "UnityEngine.cs", define=define
    )
    environment = environment_for(Target.csharp, folder, tmp_path)
    said = [
        " ".join(words)
        for words in answers_in(run(mono, folder / built, cwd=tmp_path, env=environment).stdout)
    ]
    if define == "RELEASE":
        assert said == ["False True", *["10"] * 5] and not any(workspace.iterdir())
        assert tmp_path.name.encode("utf-16-le") not in (folder / built).read_bytes()
    else:
        assert said == ["disallow", "True True", *map(str, FOLLOWED), "allow", "refresh"]
        assert len(logs_in(workspace / ".shake-logs")) == 1  # though the key was held


@pytest.mark.parametrize("system", ["ENABLE_LEGACY_INPUT_MANAGER", "ENABLE_INPUT_SYSTEM"])
def test_unitys_key_saves_the_first_components_log_with_its_view(tmp_path, workspace, system):
    export(Target.csharp, tmp_path / "fx", {"hum": push(10)}, [], workspace=workspace)
    sources = (DRIVERS / "UnityLive.cs", DRIVERS / "UnityEngine.cs")
    define = f"DEBUG;UNITY_5_3_OR_NEWER;{system}"
    run(*compile_csharp(tmp_path / "fx", *sources, define=define), cwd=tmp_path / "fx")
    [log] = logs_in(workspace)
    assert tuple(read_log(log).view) == (400, 300, 720, 2)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with closing(Browser(tmp_path_factory.mktemp("browser"))) as browser:
        yield browser


@pytest.fixture
def site(tmp_path):
    (tmp_path / "package.json").write_text('{"devDependencies": {"vite": "*"}}')
    export(Target.web, tmp_path / "site/fx", {"hum": push(10)}, [])
    shutil.copy(DRIVERS / "live.html", tmp_path / "site/index.html")
    return tmp_path / "site"


def stands_at(browser, x):
    return abs(browser("evaluate", "window.shake?.offset.x ?? 0") - x) < 1e-6


@pytest.mark.parametrize("server", ["vite", "plain"])
def test_the_web_follows_with_no_reload_and_downloads_one_file(browser, site, tmp_path, server):
    with plain_server(site) as url:
        browser("open", browser("vite", site) if server == "vite" else url)
        wait_for(lambda: stands_at(browser, 10), "the game")
        loads = browser("seen")["loads"]
        for text, x in zip(versions_of(Target.web, tmp_path / "versions"), FOLLOWED, strict=True):
            if server == "vite" and not text:
                continue  # Vite would load the page again, as the file no longer says otherwise
            (tmp_path / "next").write_bytes(text.encode())
            (tmp_path / "next").replace(site / "fx/presets.js")
            time.sleep(0.3)
            wait_for(partial(stands_at, browser, x), f"the hum of {x} px")
        export(Target.web, site / "fx", {"hum": push(40)}, [])
        wait_for(lambda: stands_at(browser, 40), "the next export")
        log = tmp_path / browser("download", "F9", tmp_path)
        assert (browser("seen")["loads"], browser("seen")["errors"]) == (loads, [])
    defined = {"hum": Defined(push(40), tmp_path / "a.yaml", 1, 1)}
    scene, _ = import_log(log, tmp_path / "fight.yaml", defined, [])
    picture = np.asarray(Image.open(scene.with_suffix(".png")))
    assert picture.shape == (100, 200, 3) and np.nonzero(picture[50, :, 0])[0].mean() == 99.5


def test_under_vite_a_game_without_the_line_is_loaded_again_as_before(browser, site):
    browser("open", browser("vite", site) + "?plain")
    wait_for(lambda: stands_at(browser, 10), "the game")
    loads = browser("seen")["loads"]
    export(Target.web, site / "fx", {"hum": push(20)}, [])
    wait_for(lambda: browser("seen")["loads"] > loads, "the reload")


def test_the_web_does_nothing_on_another_host_and_a_build_of_vites_lacks_it(browser, site):
    browser("pretend", "https://game.invalid", site)
    browser("open", "https://game.invalid/index.html")
    wait_for(lambda: stands_at(browser, 10), "the game")
    before = browser("seen")
    browser("key", "F9")
    time.sleep(0.3)
    assert browser("seen") == before and browser("evaluate", "shake.recorder") is None
    browser("build", site)
    [built] = (path.read_text("utf-8") for path in (site / "dist/assets").iterdir())
    words = ("hum", "localhost", "no-store", "shake:bank")
    assert [word for word in words if word in built] == ["hum"]
