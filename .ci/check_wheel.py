"""Install the built wheel far from the checkout, and use it as a newcomer would.

    python .ci/check_wheel.py [PYTHON [REQUIREMENT]]

REQUIREMENT, such as a git URL, is installed instead of the wheel.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from showcase.export.targets import Target

CHECKOUT = Path(__file__).resolve().parents[1]
UV = os.environ.get("UV") or shutil.which("uv") or "uv"

# Tunes a built-in preset in the real screen, saves it, and plays the result in a game.
TUNE_SAVE_AND_PLAY = """
import arcade, showcase
from pathlib import Path
from showcase.scene.workspace.workspace import Workspace
from showcase.shake import CameraShaker, load_presets
from showcase.ui.session.settings import Preferences
from showcase.ui.session.session import Launch
from showcase.ui.screen import Screen, hidden_window

assert "site-packages" in showcase.__file__
assert Path(showcase.__file__).with_name("py.typed").exists()
window = hidden_window()
screen = Screen(Launch(Workspace(None), "explosion"), window, Preferences(None))
ui, bench = screen.ui, screen.ui.bench
for name in bench.session.catalog.scenes:
    bench.session.open_scene(name)
    [picture] = screen.capture((960, 540), "whole", [1.0])
    assert not ui.troubles and len(picture.getcolors(1 << 20)) > 500, name
bench.session.open_scene("explosion")
bench.selection.draft.set(("layers", 0, "amplitude"), 41.5)
bench.save()
bench.questions.answer(bench.questions.current, "Make it in shakes/")

presets = load_presets("shakes")
assert presets["explosion"].layers[0].amplitude == 41.5
assert load_presets()["explosion"].layers[0].amplitude != 41.5
shake = CameraShaker(arcade.Camera2D(arcade.LBWH(0, 0, 1280, 720)), presets)
shake.play("explosion", direction=(1, 0))
assert shake.update(1 / 24).x > 30
"""


def run(*command: object, cwd: Path) -> str:
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    environment["ARCADE_HEADLESS"] = "True"
    words = [str(word) for word in command]
    return subprocess.run(
        words, cwd=cwd, env=environment, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def main(python: str = sys.executable, requirement: str | None = None) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if requirement is None:
            run(UV, "build", "--quiet", "--out-dir", folder / "dist", cwd=CHECKOUT)
        run(UV, "venv", "--quiet", "--python", python, "env", cwd=folder)
        wanted = requirement or next(folder.glob("dist/*.whl"))
        run(
            UV,
            "pip",
            "install",
            "--quiet",
            "--compile-bytecode",
            "--python",
            "env",
            wanted,
            cwd=folder,
        )
        showcase = folder / "env" / "bin" / "showcase"

        def names(program: object, cwd: Path) -> list[list[str]]:
            listed = json.loads(run(program, "list", "--json", cwd=cwd))
            return [sorted(each["name"] for each in listed[sort]) for sort in ("scenes", "presets")]

        def exported(program: object, target: str) -> set[Path]:
            game = Path(tempfile.mkdtemp(dir=folder))
            run(program, "export", "--to", target, "-o", "out", cwd=game)
            return {path.relative_to(game) for path in game.rglob("*")}

        from_source = Path(sys.executable).with_name("showcase")
        assert names(showcase, folder) == names(from_source, CHECKOUT)
        run(showcase, "init", "copy", cwd=folder)
        run(showcase, "check", cwd=folder / "copy")
        for target in Target:
            missing = exported(from_source, target.value) - exported(showcase, target.value)
            assert not missing, f"the wheel's export for {target.value} lacks {missing}"
        for example in ("platformer", "godot4", "love", "phaser"):
            game = folder / "examples" / example
            run(showcase, "init", game, "--example", example, cwd=folder)
            run(showcase, "check", cwd=game)
            for name in run("git", "ls-files", cwd=CHECKOUT / "docs/examples" / example).split():
                assert (game / name).exists(), f"the wheel lacks {example}/{name}"
        (folder / "game").mkdir()
        run(showcase.with_name("python"), "-c", TUNE_SAVE_AND_PLAY, cwd=folder / "game")
    print("The installed copy works.")


if __name__ == "__main__":
    main(*sys.argv[1:])
