"""Give each exported runtime its language's usual checks. The tests compile C# with no warnings."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from showcase.export.engines.engine import RUNTIMES
from showcase.export.service import Destination, Exports
from showcase.export.targets import Target
from showcase.scene.workspace.workspace import Workspace

CI = Path(__file__).resolve().parent
EXAMPLES = CI.parent / "docs" / "examples"
TOOLS = Path(sys.executable).parent
TSC = [
    CI / "node_modules" / ".bin" / "tsc",
    *("--noEmit", "--strict", "--noUnusedLocals", "--noUnusedParameters"),
    *("--target", "es2022", "--module", "nodenext"),
]


def run(*command: object, cwd: Path) -> None:
    subprocess.run([str(word) for word in command], cwd=cwd, check=True)


def main() -> None:
    # Beside node_modules, where the types of Phaser are found.
    with tempfile.TemporaryDirectory(dir=CI) as name:
        folder = Path(name)
        exports = Exports(Workspace(None))
        for target in Target:
            exports.make(Destination(target, folder / target))
        web, love = folder / Target.web, folder / Target.love

        run(*TSC, "--allowJs", "--checkJs", *web.rglob("*.js"), *web.glob("*.d.ts"), cwd=web)
        run(*TSC, "--skipLibCheck", shutil.copy(CI / "game.ts", web), cwd=web)

        luacheck = ["luacheck", "--quiet", "--std", "luajit+love"]
        run(*luacheck, "--max-line-length", "100", RUNTIMES / Target.love, cwd=folder)
        run(*luacheck, "--max-line-length", "100", EXAMPLES / "love" / "main.lua", cwd=folder)
        run(*luacheck, "--no-max-line-length", "presets.lua", cwd=love)

        for target in (Target.godot, Target.godot4):
            run(TOOLS / "gdformat", "--check", RUNTIMES / target, cwd=folder)
            run(TOOLS / "gdlint", RUNTIMES / target, cwd=folder)
        # These tools are for Godot 4. The tests have Godot 3 itself load its export.
        run(TOOLS / "gdparse", *(folder / Target.godot4).rglob("*.gd"), cwd=folder)
        for tool in ([TOOLS / "gdformat", "--check"], [TOOLS / "gdlint"]):
            run(*tool, EXAMPLES / "godot4" / "game.gd", cwd=folder)
    print("The runtimes pass their languages' checks.")


if __name__ == "__main__":
    main()
